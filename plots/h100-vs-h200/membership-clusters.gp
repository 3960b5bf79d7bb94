# Written by launchbench. You can edit it, and draw it with: gnuplot membership-clusters.gp
# launchbench checksum 7aaf318675810c46
width = 1140; height = 573; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "membership-clusters.svg" }

title_text = "Do 128 and 256 clusters stand out, and which grid order is fastest?"
answer_text = ""
subtitle_text = "membership: Cluster count and grid order, with a product in place of pow. NVIDIA H100 80GB HBM3 and NVIDIA H200; events=524,288, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 9.975; x_high = 263
time_low = 0.0743; time_high = 42.23
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 0.678; time_2_high = 20.65
ratio_2_low = 0.8753; ratio_2_high = 1.066
time_3_low = 16.25; time_3_high = 511.5
ratio_3_low = 0.6679; ratio_3_high = 1.085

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

# forum, run 1: time in us
$forum_run_1 << END
16 126.5
32 443.52
64 1631.1
96 3610.6
124 5889
128 6231.2
160 9790.8
192 14062
224 19133
255 24757
256 24893
END

# forum, run 2: time in us
$forum_run_2 << END
16 126.05
32 441.92
64 1628.8
96 3600.1
124 5872.8
128 6225.8
160 9759.3
192 14014
224 19059
255 24704
256 24817
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
16 0.99646 0.98315 1.0086
32 0.99639 0.98818 1.006
64 0.99859 0.99251 1.0047
96 0.9971 0.98945 1.0047
124 0.99726 0.99106 1.0035
128 0.99914 0.99337 1.0049
160 0.99679 0.99107 1.0025
192 0.99659 0.99089 1.0023
224 0.99613 0.99045 1.0018
255 0.99788 0.9922 1.0036
256 0.99695 0.99127 1.0026
END

# swapped, run 1: time in us
$swapped_run_1 << END
32 1011.3
64 3931.4
96 8756.3
124 14598
128 15532
END

# swapped, run 2: time in us
$swapped_run_2 << END
32 901.28
64 3565.8
96 7914.8
124 13126
128 13977
END

# swapped, run 2 ratio: of times, low, high
$swapped_run_2_ratio << END
32 0.89118 0.88513 0.89723
64 0.907 0.90143 0.91258
96 0.9039 0.89843 0.90937
124 0.89919 0.89376 0.90461
128 0.89994 0.89451 0.90537
END

# tuned, run 1: time in us
$tuned_run_1 << END
16 27.506
17 28.686
32 51.848
33 53.184
48 74.8
49 76.384
64 97.68
65 99.296
80 121.57
81 123.31
96 145.17
97 146.51
112 169.55
113 170.32
128 192.8
129 194.69
144 217.22
145 218.85
160 240.32
161 241.5
176 264.86
177 265.09
192 288.1
193 289.63
208 311.14
209 313.15
224 334.78
225 335.65
240 358.91
241 360.1
256 383.68
257 383.62
END

# tuned, run 2: time in us
$tuned_run_2 << END
16 21.655
17 22.498
32 38.432
33 39.075
48 54.046
49 54.816
64 70.336
65 71.568
80 87.552
81 88.608
96 103.71
97 104.99
112 120.19
113 121.9
128 136.16
129 137.6
144 154.69
145 155.65
160 171.17
161 171.84
176 186.1
177 188.64
192 206.21
193 206.98
208 222.08
209 222.98
224 238.56
225 239.25
240 255.46
241 255.62
256 272.67
257 272.93
END

# tuned, run 2 ratio: of times, low, high
$tuned_run_2_ratio << END
16 0.7873 0.75076 0.82384
17 0.7843 0.74986 0.81873
32 0.74124 0.71682 0.76567
33 0.73472 0.71095 0.75849
48 0.72255 0.70363 0.74146
49 0.71764 0.69861 0.73666
64 0.72007 0.70332 0.73681
65 0.72075 0.70318 0.73833
80 0.72019 0.7045 0.73588
81 0.71857 0.70311 0.73402
96 0.71443 0.70084 0.72802
97 0.71661 0.70033 0.73289
112 0.70888 0.69455 0.72321
113 0.71574 0.70242 0.72905
128 0.70622 0.69355 0.7189
129 0.70677 0.69326 0.72028
144 0.71214 0.69821 0.72607
145 0.71122 0.69754 0.72489
160 0.71225 0.70113 0.72337
161 0.71154 0.69876 0.72432
176 0.70261 0.68932 0.7159
177 0.71161 0.7027 0.72053
192 0.71576 0.70423 0.72726
193 0.71462 0.70672 0.72251
208 0.71377 0.70581 0.72174
209 0.71204 0.70171 0.72236
224 0.71258 0.70504 0.72012
225 0.71279 0.70459 0.721
240 0.71175 0.70196 0.72154
241 0.70986 0.70263 0.71708
256 0.71068 0.70106 0.72029
257 0.71146 0.70387 0.71905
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
cell_width = 1.0 / 3; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $forum_run_2 using 1:($2 / 1000.0) with linespoints ls 2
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
plot $forum_run_2_ratio using 1:($2) with linespoints ls 2, \
     $forum_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("swapped", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $swapped_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $swapped_run_2 using 1:($2 / 1000.0) with linespoints ls 2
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
plot $swapped_run_2_ratio using 1:($2) with linespoints ls 2, \
     $swapped_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tuned", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $tuned_run_1 using 1:($2) with lines ls 1, \
     $tuned_run_2 using 1:($2) with lines ls 2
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
plot $tuned_run_2_ratio using 1:($2) with lines ls 2, \
     $tuned_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
