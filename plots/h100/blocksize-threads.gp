# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-threads.gp
# launchbench checksum 3ed478cec6e3f432
width = 900; height = 739; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-threads.svg" }

title_text = "Why can a program be slower on a card with more cores in fewer SMs?"
answer_text = "No code was posted. Small blocks could do it, since an SM can take only so many. Here blocks of 32 threads take 5.63x the best time. This card cannot start small blocks fast enough. Use 256 threads (192 to 256 tie)."
subtitle_text = "blocksize: Time by block size. NVIDIA H100 80GB HBM3; n=67,108,864, hot cache"

colour_forum = "#D55E00"
colour_empty = "#AA4499"
colour_tuned = "#0072B2"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 47.04; time_high = 1711
cause_low = 0.03512; cause_high = 3.913

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 2.6 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_empty lw 1.5 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_tuned lw 1.5 dt 1 pt 8 ps 0.85 * point_zoom
set style line 4 lc rgb colour_floor lw 1.5 dt 2 pt 1 ps 0.65 * point_zoom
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

# forum: time in us
$forum << END
32 1266.2
64 634.53
96 424.06
128 319.52
160 257.09
192 225.06
224 229.18
256 228.61
288 234.56
320 237.5
352 250.94
384 243.62
416 267.33
448 258.27
480 253.34
512 247.2
544 284.93
576 275.39
608 270.59
640 263.26
672 259.97
704 331.65
736 324.13
768 315.07
800 308.86
832 301.79
864 296.61
896 290.18
928 286.37
960 281.28
992 278.4
1024 272.03
END

# empty: time in us
$empty << END
32 1268.2
64 635.62
96 424.58
128 319.2
160 256
192 213.86
224 183.71
256 161.12
288 143.62
320 129.47
352 118.11
384 108.48
416 100.35
448 92.634
480 86.658
512 81.378
544 76.834
576 72.682
608 69.034
640 65.913
672 63.465
704 88.298
736 85.722
768 83.794
800 82.722
832 79.322
864 79.37
896 76.146
928 76.162
960 74.145
992 74.498
1024 73.666
END

# tuned: time in us
$tuned << END
32 180.22
64 181.28
96 181.73
128 181.06
160 180.34
192 181.09
224 181.02
256 180.96
288 180.93
320 180.93
352 181.22
384 180.8
416 180.91
448 180.45
480 181.31
512 181.09
544 181.18
576 180.7
608 180.46
640 180.58
672 181.06
704 180.66
736 181.36
768 181.12
800 180.06
832 181.09
864 180.61
896 181.15
928 181.34
960 180.16
992 180.34
1024 180.67
END

# floor: time in us
$floor << END
32 179.6
64 179.6
96 179.6
128 179.6
160 179.6
192 179.6
224 179.6
256 179.6
288 179.6
320 179.6
352 179.6
384 179.6
416 179.6
448 179.6
480 179.6
512 179.6
544 179.6
576 179.6
608 179.6
640 179.6
672 179.6
704 179.6
736 179.6
768 179.6
800 179.6
832 179.6
864 179.6
896 179.6
928 179.6
960 179.6
992 179.6
1024 179.6
END

# forum blocks: blocks to start
$forum_blocks << END
32 2.0972e+06
64 1.0486e+06
96 6.9905e+05
128 5.2429e+05
160 4.1943e+05
192 3.4953e+05
224 2.9959e+05
256 2.6214e+05
288 2.3302e+05
320 2.0972e+05
352 1.9065e+05
384 1.7476e+05
416 1.6132e+05
448 1.498e+05
480 1.3981e+05
512 1.3107e+05
544 1.2336e+05
576 1.1651e+05
608 1.1038e+05
640 1.0486e+05
672 99865
704 95326
736 91181
768 87382
800 83887
832 80660
864 77673
896 74899
928 72316
960 69906
992 67651
1024 65536
END

# empty blocks: blocks to start
$empty_blocks << END
32 2.0972e+06
64 1.0486e+06
96 6.9905e+05
128 5.2429e+05
160 4.1943e+05
192 3.4953e+05
224 2.9959e+05
256 2.6214e+05
288 2.3302e+05
320 2.0972e+05
352 1.9065e+05
384 1.7476e+05
416 1.6132e+05
448 1.498e+05
480 1.3981e+05
512 1.3107e+05
544 1.2336e+05
576 1.1651e+05
608 1.1038e+05
640 1.0486e+05
672 99865
704 95326
736 91181
768 87382
800 83887
832 80660
864 77673
896 74899
928 72316
960 69906
992 67651
1024 65536
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For forum use 256 threads (192 to 256 tie): 229 us.  * For tuned use 256 threads (32 to 1,024 tie): 181 us.", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "forum: our stand-in for the poster's program: each thread scales one float of an array", \
     keyentry with linespoints ls 2 title "empty: the same grid with no work in it, which shows the cost of starting the blocks", \
     keyentry with linespoints ls 3 title "tuned: the same job with eight floats a thread, and so an eighth of the blocks", \
     keyentry with lines ls 4 title "floor of forum: the least time that the card's limits allow"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set label "32 threads: 5.63x the best time" at 32, 1266.2 left offset 1.2, 0.8 front textcolor rgb text_colour
set label at 32, 1266.2 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 256, 228.61 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 256, 180.96 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum using 1:($2) with linespoints ls 1, \
     $empty using 1:($2) with linespoints ls 2, \
     $tuned using 1:($2) with linespoints ls 3, \
     $floor using 1:($2) with lines ls 4
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [cause_low:cause_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("blocks to start (millions)", 40) offset 0, 0
set label "2,097,152 blocks" at 32, 2.0972 left offset 1.2, 0.8 front textcolor rgb text_colour
set label at 32, 2.0972 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label "262,144 blocks" at 256, 0.26214 right offset -1.2, -0.8 front textcolor rgb text_colour
set label at 256, 0.26214 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum_blocks using 1:($2 / 1000000.0) with linespoints ls 1, \
     $empty_blocks using 1:($2 / 1000000.0) with linespoints ls 2
unset label; unset arrow

unset multiplot
unset output
