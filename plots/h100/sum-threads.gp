# Written by launchbench. You can edit it, and draw it with: gnuplot sum-threads.gp
# launchbench checksum 57d2b5cb8635fa43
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
time_low = 0; time_high = 44.09

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_forum lw 1.3 dt 2 pt 4 ps 0.85 * point_zoom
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
32 167.6 166.93 168.27
64 90.046 89.075 91.017
96 62.475 61.802 63.149
128 50.206 49.665 50.747
160 41.083 40.64 41.526
192 36.105 35.716 36.495
224 32.601 32.25 32.952
256 30.734 30.323 31.146
288 27.752 27.412 28.092
320 25.768 25.49 26.047
352 24.428 24.016 24.612
384 23.516 23.183 23.849
416 21.322 21.024 21.619
448 21.37 21.131 21.609
480 19.827 19.621 20.034
512 19.856 19.649 20.062
544 19.268 19.123 19.412
576 18.752 18.619 18.884
608 18.231 18.114 18.347
640 17.839 17.731 17.947
672 17.522 17.416 17.627
704 17.341 17.238 17.444
736 16.814 16.691 16.936
768 16.272 16.161 16.382
800 16.211 16.11 16.311
832 15.464 15.381 15.547
864 15.504 15.421 15.587
896 15.653 15.547 15.759
928 15.111 15.03 15.192
960 14.644 14.564 14.724
992 15.12 15.039 15.201
1024 14.403 14.323 14.483
END

# forum, grid_threads=10,240: time in us
$forum_grid_threads_10_240 << END
32 18.464
64 18.579
96 18.718
128 18.511
160 18.528
192 18.436
224 18.756
256 19.491
288 18.861
320 18.948
352 19.26
384 18.816
416 18.679
448 19.087
480 19.384
512 19.691
544 19.209
576 19.326
608 19.292
640 19.537
672 18.796
704 19.601
736 19.56
768 18.988
800 19.356
832 19.156
864 19.47
896 19.161
928 19.076
960 19.892
992 19.422
1024 20.048
END

# floor: time in us
$floor << END
32 3.827
64 3.827
96 3.827
128 3.827
160 3.827
192 3.827
224 3.827
256 3.827
288 3.827
320 3.827
352 3.827
384 3.827
416 3.827
448 3.827
480 3.827
512 3.827
544 3.827
576 3.827
608 3.827
640 3.827
672 3.827
704 3.827
736 3.827
768 3.827
800 3.827
832 3.827
864 3.827
896 3.827
928 3.827
960 3.827
992 3.827
1024 3.827
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For forum, blocks=20 use 1,024 threads: 14.4 us.", letters / 0.9) . "\n"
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
set label at 1024, 14.403 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum_blocks_20 using 1:($2) with linespoints ls 1, \
     $forum_blocks_20 using 1:($3):(0):(($4 - $3)) with vectors nohead ls 1 lw 1 dt solid, \
     $forum_grid_threads_10_240 using 1:($2) with linespoints ls 2, \
     $floor using 1:($2) with lines ls 3
unset label; unset arrow

unset multiplot
unset output
