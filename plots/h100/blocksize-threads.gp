# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-threads.gp
# launchbench checksum 79955223a38ff9dc
width = 900; height = 739; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-threads.svg" }

title_text = "Why can a program be slower on a card with more cores in fewer SMs?"
answer_text = "No code was posted. Small blocks could do it, since an SM can take only so many. Here blocks of 32 threads take 5.64x the best time. This card cannot start small blocks fast enough. Use 256 threads (192 to 256 tie)."
subtitle_text = "blocksize: Time by block size. NVIDIA H100 80GB HBM3; n=67,108,864, hot cache"

colour_forum = "#D55E00"
colour_empty = "#AA4499"
colour_tuned = "#0072B2"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 46.98; time_high = 1706
cause_low = 0.03512; cause_high = 3.913

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_empty lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_tuned lw 1.3 dt 1 pt 8 ps 0.85 * point_zoom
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
32 1264.8
64 634.05
96 424.03
128 319.74
160 257.82
192 224.35
224 228.13
256 228.5
288 233.63
320 236.9
352 249.6
384 243.74
416 266.37
448 257.44
480 252.8
512 247.07
544 284.74
576 274.53
608 270.53
640 262.53
672 259.49
704 331.26
736 324.54
768 314.75
800 308.38
832 301.6
864 296.48
896 290.27
928 286.53
960 280.61
992 278.59
1024 272.06
END

# empty: time in us
$empty << END
32 1264.7
64 633.76
96 423.71
128 318.5
160 255.46
192 213.28
224 183.33
256 160.8
288 143.36
320 129.31
352 117.73
384 108.35
416 100.29
448 92.688
480 86.704
512 81.456
544 76.856
576 72.72
608 69.064
640 65.928
672 63.376
704 88.24
736 85.64
768 83.735
800 82.672
832 79.28
864 79.272
896 76.072
928 76.024
960 74.112
992 74.36
1024 73.784
END

# tuned: time in us
$tuned << END
32 179.62
64 180.29
96 179.42
128 180
160 180
192 180.16
224 180.67
256 179.97
288 180.03
320 179.65
352 179.86
384 180.19
416 180.58
448 180.13
480 180.03
512 178.67
544 180.29
576 179.49
608 179.39
640 179.98
672 180.1
704 179.17
736 180
768 180.13
800 180.21
832 180
864 180.35
896 180.22
928 179.58
960 180.03
992 180.03
1024 180.08
END

# floor: time in us
$floor << END
32 178.42
64 178.42
96 178.42
128 178.42
160 178.42
192 178.42
224 178.42
256 178.42
288 178.42
320 178.42
352 178.42
384 178.42
416 178.42
448 178.42
480 178.42
512 178.42
544 178.42
576 178.42
608 178.42
640 178.42
672 178.42
704 178.42
736 178.42
768 178.42
800 178.42
832 178.42
864 178.42
896 178.42
928 178.42
960 178.42
992 178.42
1024 178.42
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
notes = notes . fold("* For forum use 256 threads (192 to 256 tie): 228 us.  * For tuned use 256 threads (32 to 1,024 tie): 180 us.", letters / 0.9) . "\n"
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
set label "32 threads: 5.64x the best time" at 32, 1264.8 left offset 1.2, 0.8 front textcolor rgb text_colour
set label at 32, 1264.8 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 256, 228.5 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 256, 179.97 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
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
