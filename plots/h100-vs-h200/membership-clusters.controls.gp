# Written by launchbench. You can edit it, and draw it with: gnuplot membership-clusters.controls.gp
# launchbench checksum eb4cd1367b6c2d79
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
x_low = 9.975; x_high = 263; time_low = 0.6766; time_high = 20.58
ratio_low = 0.861; ratio_high = 1.067; time_2_low = 118.3; time_2_high = 2283
ratio_2_low = 0.9286; ratio_2_high = 1.061; time_3_low = 0.3376; time_3_high = 8.186
ratio_3_low = 0.94; ratio_3_high = 1.06; time_4_low = 14.27; time_4_high = 480.7
ratio_4_low = 0.6764; ratio_4_high = 1.084; time_5_low = 22.96; time_5_high = 957.5
ratio_5_low = 0.8133; ratio_5_high = 1.072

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
32 1024.1
64 3936
128 15482
END

# diagonal, run 2: time in us
$diagonal_run_2 << END
32 899.33
64 3526.2
128 13758
END

# diagonal, run 2 ratio: of times, low, high
$diagonal_run_2_ratio << END
32 0.87814 0.87213 0.88415
64 0.89587 0.89032 0.90142
128 0.88866 0.88326 0.89406
END

# loads-only, run 1: time in us
$loads_only_run_1 << END
32 161.09
64 542.56
128 1772.5
END

# loads-only, run 2: time in us
$loads_only_run_2 << END
32 151.36
64 510.85
128 1783.8
END

# loads-only, run 2 ratio: of times, low, high
$loads_only_run_2_ratio << END
32 0.93961 0.92955 0.95262
64 0.94155 0.93429 0.95101
128 1.0064 1.0003 1.0124
END

# padded, run 1: time in us
$padded_run_1 << END
32 444.77
64 1640.7
124 5926.8
128 6276.4
END

# padded, run 2: time in us
$padded_run_2 << END
32 440.38
64 1635.6
124 5910.9
128 6251.9
END

# padded, run 2 ratio: of times, low, high
$padded_run_2_ratio << END
32 0.99014 0.98294 0.99807
64 0.99688 0.9908 1.003
124 0.99732 0.99155 1.0031
128 0.9961 0.99035 1.0019
END

# copy, run 1: time in us
$copy_run_1 << END
16 25.871
17 27.122
32 47.504
33 49.328
48 69.688
49 71.431
64 91.808
65 92.928
80 113.28
81 114.54
96 136.19
97 136.29
112 156.67
113 158.94
128 179.74
129 181.06
144 201.06
145 202.59
160 224.13
161 224.35
176 245.47
177 246.05
192 267.52
193 267.42
208 288.9
209 290.5
224 310.72
225 312.74
240 332.06
241 333.73
256 357.09
257 358.59
END

# copy, run 2: time in us
$copy_run_2 << END
16 19.127
17 20.149
32 35.272
33 35.524
48 50.088
49 51.504
64 65.776
65 66.824
80 81.888
81 82.792
96 97.28
97 98.08
112 112.42
113 113.47
128 128
129 128.61
144 143.2
145 146.51
160 160.7
161 161.58
176 175.81
177 176.93
192 190.91
193 191.97
208 206.08
209 207.33
224 221.94
225 222.82
240 237.34
241 237.79
256 255.3
257 258.4
END

# copy, run 2 ratio: of times, low, high
$copy_run_2_ratio << END
16 0.73932 0.70198 0.77665
17 0.7429 0.70571 0.78008
32 0.74251 0.7169 0.76811
33 0.72017 0.69486 0.74547
48 0.71875 0.69814 0.73935
49 0.72103 0.69772 0.74418
64 0.71645 0.69773 0.73517
65 0.71909 0.70045 0.73774
80 0.72288 0.70034 0.73733
81 0.7228 0.70697 0.73862
96 0.71429 0.69803 0.73054
97 0.71965 0.70381 0.73549
112 0.71752 0.70299 0.73206
113 0.71391 0.69795 0.72987
128 0.71212 0.69818 0.72607
129 0.71032 0.69851 0.72984
144 0.71224 0.6987 0.72578
145 0.72319 0.71034 0.73604
160 0.71702 0.70223 0.73181
161 0.72023 0.70864 0.73181
176 0.7162 0.70141 0.72913
177 0.71908 0.70356 0.73165
192 0.71364 0.70351 0.72376
193 0.71784 0.70769 0.72799
208 0.71334 0.70305 0.72363
209 0.7137 0.70342 0.72398
224 0.71426 0.70489 0.72363
225 0.71247 0.7001 0.72432
240 0.71475 0.70271 0.7268
241 0.71253 0.70257 0.72249
256 0.71494 0.70231 0.72686
257 0.7206 0.71072 0.73048
END

# two-pass, run 1: time in us
$two_pass_run_1 << END
16 36.288
32 88.928
64 181.54
96 268.77
124 343.74
128 354.5
160 440.96
192 527.33
224 614.05
255 699.17
256 701.7
END

# two-pass, run 2: time in us
$two_pass_run_2 << END
16 31.337
32 74.56
64 152.06
96 224.38
124 287.84
128 296.74
160 369.73
192 442.91
224 515.39
255 588.9
256 589.86
END

# two-pass, run 2 ratio: of times, low, high
$two_pass_run_2_ratio << END
16 0.86355 0.83456 0.89296
32 0.83843 0.82118 0.85568
64 0.83765 0.82528 0.85003
96 0.83486 0.82367 0.84605
124 0.83737 0.82723 0.84751
128 0.83706 0.82789 0.84624
160 0.83846 0.82982 0.8471
192 0.83992 0.83209 0.84774
224 0.83934 0.83189 0.84678
255 0.84228 0.83497 0.8496
256 0.84061 0.82881 0.8517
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
