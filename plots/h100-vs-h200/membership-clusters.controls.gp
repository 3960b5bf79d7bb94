# Written by launchbench. You can edit it, and draw it with: gnuplot membership-clusters.controls.gp
# launchbench checksum c3bd3973bb32ec1a
width = 1140; height = 1013; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "membership-clusters.controls.svg" }

title_text = "Controls: Do 128 and 256 clusters stand out, and which grid order is fastest?"
answer_text = ""
subtitle_text = "membership: Cluster count and grid order, with a product in place of pow. NVIDIA H100 80GB HBM3 and NVIDIA H200; events=524,288, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 9.975; x_high = 263; time_low = 0.6916; time_high = 20.7
ratio_low = 0.8708; ratio_high = 1.066; time_2_low = 121.5; time_2_high = 2274
ratio_2_low = 0.94; ratio_2_high = 1.06; time_3_low = 0.3396; time_3_high = 8.188
ratio_3_low = 0.94; ratio_3_high = 1.06; time_4_low = 14.29; time_4_high = 484.3
ratio_4_low = 0.6777; ratio_4_high = 1.084; time_5_low = 23.37; time_5_high = 966
ratio_5_low = 0.8214; ratio_5_high = 1.071

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_H100_80GB_HBM3 lw 2.2 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_H200 lw 1.4 dt 1 pt 4 ps 0.85 * point_zoom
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

# diagonal, run 1: time in us
$diagonal_run_1 << END
32 1035
64 3973.6
128 15591
END

# diagonal, run 2: time in us
$diagonal_run_2 << END
32 918.08
64 3595.2
128 14019
END

# diagonal, run 2 ratio: of times, low, high
$diagonal_run_2_ratio << END
32 0.88705 0.87882 0.89309
64 0.90477 0.8992 0.91034
128 0.89921 0.89379 0.90464
END

# loads-only, run 1: time in us
$loads_only_run_1 << END
32 161.25
64 541.86
128 1776.7
END

# loads-only, run 2: time in us
$loads_only_run_2 << END
32 155.14
64 518.4
128 1781.4
END

# loads-only, run 2 ratio: of times, low, high
$loads_only_run_2_ratio << END
32 0.9621 0.9522 0.97369
64 0.95671 0.94988 0.96429
128 1.0027 0.99661 1.0095
END

# padded, run 1: time in us
$padded_run_1 << END
32 445.41
64 1643.5
124 5934.5
128 6280.4
END

# padded, run 2: time in us
$padded_run_2 << END
32 442.69
64 1637.5
124 5917.4
128 6264.8
END

# padded, run 2 ratio: of times, low, high
$padded_run_2_ratio << END
32 0.99389 0.98668 1.0011
64 0.99636 0.99001 1.0024
124 0.99711 0.99068 1.0029
128 0.99751 0.99175 1.0049
END

# copy, run 1: time in us
$copy_run_1 << END
16 25.86
17 27.23
32 47.928
33 49.44
48 69.216
49 70.832
64 91.808
65 93.6
80 113.57
81 115.14
96 135.92
97 136.64
112 158.42
113 158.53
128 180.1
129 181.49
144 202.02
145 203.2
160 223.65
161 225.02
176 247.17
177 247.9
192 267.68
193 270.46
208 289.82
209 291.87
224 312.29
225 313.79
240 333.81
241 335.42
256 358.82
257 361.12
END

# copy, run 2: time in us
$copy_run_2 << END
16 19.168
17 20.29
32 35.232
33 35.751
48 50.848
49 51.832
64 66.947
65 67.934
80 82.24
81 83.136
96 97.696
97 98.784
112 113.17
113 113.98
128 128.35
129 129.14
144 143.82
145 144.67
160 159.33
161 161.46
176 176.93
177 177.76
192 192.38
193 192.93
208 207.65
209 208.74
224 222.94
225 223.65
240 238.43
241 240.51
256 256.86
257 259.58
END

# copy, run 2 ratio: of times, low, high
$copy_run_2_ratio << END
16 0.74122 0.70285 0.7796
17 0.74514 0.71023 0.78781
32 0.7351 0.70977 0.76044
33 0.72312 0.69823 0.74802
48 0.73463 0.71327 0.75598
49 0.73176 0.71109 0.75243
64 0.72921 0.70118 0.74543
65 0.72579 0.70756 0.74402
80 0.72415 0.70965 0.73865
81 0.72207 0.70639 0.73774
96 0.71878 0.70399 0.73356
97 0.72295 0.70863 0.73727
112 0.71437 0.70137 0.72737
113 0.71901 0.706 0.73203
128 0.71269 0.70233 0.73209
129 0.71154 0.69853 0.72455
144 0.71194 0.69901 0.72487
145 0.71197 0.70051 0.72343
160 0.71241 0.70083 0.72398
161 0.71751 0.7057 0.72931
176 0.71582 0.70075 0.72923
177 0.71705 0.70369 0.73041
192 0.71871 0.70762 0.72979
193 0.71332 0.70403 0.72262
208 0.71646 0.70592 0.727
209 0.71516 0.70581 0.72451
224 0.71391 0.70472 0.72309
225 0.71273 0.70356 0.7219
240 0.71428 0.7043 0.72426
241 0.71704 0.70842 0.72566
256 0.71587 0.70669 0.72504
257 0.71883 0.70512 0.73173
END

# two-pass, run 1: time in us
$two_pass_run_1 << END
16 36.944
32 89.888
64 183.74
96 270.82
124 347.81
128 359.1
160 446.46
192 533.15
224 620.64
255 704.96
256 708.42
END

# two-pass, run 2: time in us
$two_pass_run_2 << END
16 31.872
32 75.712
64 154.75
96 228.45
124 293.12
128 302.53
160 376.77
192 450.27
224 524.86
255 597.76
256 599.2
END

# two-pass, run 2 ratio: of times, low, high
$two_pass_run_2_ratio << END
16 0.86271 0.83353 0.89189
32 0.84229 0.8279 0.86208
64 0.84222 0.82905 0.85538
96 0.84355 0.83076 0.85635
124 0.84276 0.82853 0.85674
128 0.84245 0.83117 0.85374
160 0.84389 0.83267 0.85511
192 0.84455 0.83438 0.85472
224 0.84568 0.83389 0.85748
255 0.84793 0.83806 0.85781
256 0.84583 0.83598 0.85568
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("Ratio: time over that of H100 80GB HBM3; below 1 is faster.", letters / 0.9) . "\n"
notes = notes . fold("All times are by events, and include the launch: the runs' kernel times cannot be compared.", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "H200", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's spike"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 3; cell_height = (top - bottom) / 2
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("diagonal", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $diagonal_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $diagonal_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $diagonal_run_2_ratio using 1:($2) with linespoints ls 2, \
     $diagonal_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("loads-only", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $loads_only_run_1 using 1:($2) with linespoints ls 1, \
     $loads_only_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $loads_only_run_2_ratio using 1:($2) with linespoints ls 2, \
     $loads_only_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("padded", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $padded_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $padded_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $padded_run_2_ratio using 1:($2) with linespoints ls 2, \
     $padded_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("copy", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_4_low:time_4_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $copy_run_1 using 1:($2) with lines ls 1, \
     $copy_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [ratio_4_low:ratio_4_high]
set ytics (); set ytics step(ratio_4_high - ratio_4_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $copy_run_2_ratio using 1:($2) with lines ls 2, \
     $copy_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("two-pass", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_5_low:time_5_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $two_pass_run_1 using 1:($2) with linespoints ls 1, \
     $two_pass_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [ratio_5_low:ratio_5_high]
set ytics (); set ytics step(ratio_5_high - ratio_5_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $two_pass_run_2_ratio using 1:($2) with linespoints ls 2, \
     $two_pass_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
