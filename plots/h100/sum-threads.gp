# Written by launchbench. You can edit it, and draw it with: gnuplot sum-threads.gp
# launchbench checksum 8a9bb70aacdd7586
width = 900; height = 533; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-threads.svg" }

title_text = "Do 20 blocks lack threads, or SMs?"
answer_text = ""
subtitle_text = "sum: Block size, in 20 blocks and in 10,240 threads. NVIDIA H100 80GB HBM3; n=1,000,000, cold cache"

colour_forum = "#D55E00"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 0; time_high = 44.73

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 2.6 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_forum lw 1.5 dt 2 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_floor lw 1.5 dt 2 pt 1 ps 0.65 * point_zoom
font_of(scale) = sprintf("%s,%.1f", font_name, scale * font_size)
small_font = font_of(0.9)
letters = (width - 2.0 * font_size) / (0.54 * font_size)  # that a line of text holds
line = 1.5 * font_size / height
gap(s, n, tries) = n < 1 || tries < 1 ? 0 : strstrt(" _", s[n:n]) ? n : gap(s, n - 1, tries - 1)
cut(s, at, n) = at > 0 ? s[1:at] . "\n" . fold(s[at + 1:*], n) : s
fold(s, n) = strlen(s) <= n ? s : cut(s, gap(s, int(n), 60), n)
lines_in(s) = strstrt(s, "\n") ? 1 + lines_in(s[strstrt(s, "\n") + 1:*]) : s ne ""
round_up(x, ten) = ten * (x <= ten ? 1 : x <= 2 * ten ? 2 : x <= 5 * ten ? 5 : 10)
step(span, ticks) = round_up(1.0 * span / ticks, 10.0 ** floor(log10(1.0 * span / ticks)))
set tics nomirror out scale 0.6, 0 textcolor rgb text_colour
set title offset 0, -0.6; set xtics offset 0, 0.3
set clip two

# forum, blocks=20: time in us, low, high
$forum_blocks_20 << END
32 166.91 166.24 167.58
64 90.146 89.266 91.026
96 62.528 61.918 63.139
128 50.261 49.77 50.752
160 41.005 40.604 41.405
192 36.265 35.82 36.71
224 33.131 32.699 33.563
256 30.954 30.606 31.302
288 27.613 27.303 27.922
320 25.663 25.334 25.991
352 24.273 24.031 24.514
384 23.291 23.05 23.533
416 21.391 21.133 21.649
448 21.448 21.233 21.663
480 19.9 19.722 20.079
512 19.88 19.705 20.056
544 19.255 19.041 19.469
576 18.696 18.435 18.958
608 18.238 18.055 18.422
640 17.795 17.635 17.954
672 17.505 17.367 17.643
704 17.356 17.228 17.485
736 16.678 16.555 16.802
768 16.256 16.14 16.373
800 16.248 16.056 16.439
832 15.451 15.337 15.565
864 15.431 15.317 15.545
896 15.542 15.427 15.657
928 15.107 14.976 15.238
960 14.662 14.553 14.77
992 15.04 14.928 15.151
1024 14.389 14.262 14.516
END

# forum, grid_threads=10,240: time in us
$forum_grid_threads_10_240 << END
32 18.522
64 18.53
96 18.71
128 18.697
160 18.624
192 18.537
224 18.804
256 19.496
288 18.788
320 19.041
352 19.46
384 18.888
416 18.716
448 19.145
480 19.485
512 19.736
544 19.155
576 19.22
608 19.18
640 19.36
672 18.693
704 19.602
736 19.46
768 19.038
800 19.416
832 19.036
864 19.541
896 19.128
928 19.012
960 19.843
992 19.353
1024 19.941
END

# floor: time in us
$floor << END
32 3.8396
64 3.8396
96 3.8396
128 3.8396
160 3.8396
192 3.8396
224 3.8396
256 3.8396
288 3.8396
320 3.8396
352 3.8396
384 3.8396
416 3.8396
448 3.8396
480 3.8396
512 3.8396
544 3.8396
576 3.8396
608 3.8396
640 3.8396
672 3.8396
704 3.8396
736 3.8396
768 3.8396
800 3.8396
832 3.8396
864 3.8396
896 3.8396
928 3.8396
960 3.8396
992 3.8396
1024 3.8396
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For forum, blocks=20 use 1,024 threads (960 to 1,024 tie): 14.4 us.", letters / 0.9) . "\n"
top = 1 - 0.9 * line
folded = fold(title_text, letters / 1.5)
set label folded at character 2, screen top font font_of(1.4) textcolor rgb text_colour
top = top - (1.4 * lines_in(folded) - 0.1) * line
folded = fold(answer_text, letters)
set label folded at character 2, screen top font font_of(1) textcolor rgb text_colour
top = top - 1.05 * lines_in(folded) * line
folded = fold(subtitle_text, letters / 0.9)
set label folded at character 2, screen top font small_font textcolor rgb frame_colour
top = top - (0.9 * lines_in(folded) - 0.3) * line
bottom = (0.9 * lines_in(notes) + 0.5) * line
set label notes at character 2, screen bottom - 0.4 * line font small_font textcolor rgb frame_colour
set multiplot
set size 1, top; set lmargin 2; set border 0; set tics scale 0 format ""
set key tmargin left horizontal Left reverse samplen 2.5 width 1
plot [0:1] [0.1:0.11] NaN notitle, \
     keyentry with linespoints ls 1 title "forum, blocks=20: the poster's method: each block sums its own share of the array", \
     keyentry with linespoints ls 2 title "forum, grid_threads=10,240", \
     keyentry with lines ls 3 title "floor of forum, blocks=20", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's best"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
set arrow from 512, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set label at 1024, 14.389 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum_blocks_20 using 1:($2) with linespoints ls 1, \
     $forum_blocks_20 using 1:($3):(0):(($4 - $3)) with vectors nohead ls 1 lw 1 dt solid, \
     $forum_grid_threads_10_240 using 1:($2) with linespoints ls 2, \
     $floor using 1:($2) with lines ls 3
unset label; unset arrow

unset multiplot
unset output
