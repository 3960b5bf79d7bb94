# Written by launchbench. You can edit it, and draw it with: gnuplot membership-clusters.gp
# launchbench checksum adf771dae93944a6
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
time_low = 0.07388; time_high = 42.27
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 0.6628; time_2_high = 20.54
ratio_2_low = 0.8643; ratio_2_high = 1.067
time_3_low = 16.16; time_3_high = 504.3
ratio_3_low = 0.6835; ratio_3_high = 1.083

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
16 126.72
32 443.04
64 1631.6
96 3601.5
124 5888.3
128 6225.1
160 9766
192 14040
224 19122
255 24772
256 24901
END

# forum, run 2: time in us
$forum_run_2 << END
16 125.41
32 439.68
64 1627.6
96 3607.3
124 5893.1
128 6237.9
160 9740
192 13982
224 19016
255 24559
256 24728
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
16 0.98965 0.9749 1.0033
32 0.99242 0.98012 0.99963
64 0.99753 0.99094 1.0041
96 1.0016 0.99576 1.0075
124 1.0008 0.99503 1.0066
128 1.002 0.99627 1.0078
160 0.99734 0.99162 1.0031
192 0.99585 0.99016 1.0015
224 0.99442 0.98874 1.0001
255 0.99143 0.98577 0.99709
256 0.99303 0.98737 0.9987
END

# swapped, run 1: time in us
$swapped_run_1 << END
32 1001.4
64 3895.3
96 8683.4
124 14496
128 15430
END

# swapped, run 2: time in us
$swapped_run_2 << END
32 882.4
64 3497.2
96 7768.2
124 12883
128 13718
END

# swapped, run 2 ratio: of times, low, high
$swapped_run_2_ratio << END
32 0.88116 0.87513 0.88748
64 0.89778 0.89223 0.90334
96 0.8946 0.88915 0.90004
124 0.8887 0.8833 0.8941
128 0.88906 0.88366 0.89446
END

# tuned, run 1: time in us
$tuned_run_1 << END
16 27.184
17 28.65
32 51.068
33 52.416
48 73.696
49 74.792
64 96.704
65 97.552
80 119.33
81 120.22
96 143.58
97 144.5
112 166.82
113 168.5
128 189.5
129 191.1
144 213.65
145 215.42
160 236.45
161 238.82
176 260.13
177 262.22
192 284.42
193 284.61
208 306.69
209 308.16
224 329.58
225 330.59
240 353.41
241 353.28
256 376.61
257 378.56
END

# tuned, run 2: time in us
$tuned_run_2 << END
16 21.521
17 22.576
32 37.966
33 38.992
48 53.656
49 54.768
64 70.56
65 71.496
80 87.456
81 88.544
96 103.55
97 104.7
112 120.38
113 121.63
128 135.84
129 137.02
144 154.43
145 154.72
160 171.06
161 171.84
176 187.17
177 188.19
192 206.53
193 207.36
208 222.78
209 223.68
224 239.74
225 240.1
240 256.77
241 257.7
256 273.31
257 273.98
END

# tuned, run 2 ratio: of times, low, high
$tuned_run_2_ratio << END
16 0.79166 0.75495 0.82837
17 0.78798 0.75129 0.82467
32 0.74345 0.7194 0.7675
33 0.74389 0.71879 0.769
48 0.72807 0.70767 0.74848
49 0.73227 0.71237 0.75217
64 0.72965 0.71101 0.74829
65 0.7329 0.7149 0.7509
80 0.7329 0.71691 0.74889
81 0.73649 0.72009 0.7529
96 0.72119 0.70511 0.73728
97 0.72462 0.70851 0.74072
112 0.72166 0.70668 0.73664
113 0.72187 0.70792 0.73582
128 0.71682 0.70364 0.72999
129 0.71701 0.70437 0.72966
144 0.72283 0.71094 0.73473
145 0.71821 0.70661 0.72982
160 0.72344 0.71188 0.735
161 0.71955 0.70794 0.73116
176 0.71952 0.70776 0.73129
177 0.71768 0.70772 0.72763
192 0.72615 0.71733 0.73497
193 0.72858 0.71756 0.7396
208 0.72642 0.71866 0.73418
209 0.72586 0.71838 0.73334
224 0.72741 0.71792 0.73691
225 0.72626 0.71635 0.73617
240 0.72655 0.71802 0.73508
241 0.72944 0.72064 0.73824
256 0.72572 0.71726 0.73418
257 0.72375 0.71564 0.73187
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
