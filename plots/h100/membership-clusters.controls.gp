# Written by launchbench. You can edit it, and draw it with: gnuplot membership-clusters.controls.gp
# launchbench checksum c506e06efccbc806
width = 1140; height = 753; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "membership-clusters.controls.svg" }

title_text = "Controls: Do 128 and 256 clusters stand out, and which grid order is fastest?"
answer_text = ""
subtitle_text = "membership: Cluster count and grid order, with a product in place of pow. NVIDIA H100 80GB HBM3; events=524,288, hot cache"

colour_forum = "#D55E00"
colour_diagonal = "#AA4499"
colour_loads_only = "#999933"
colour_padded = "#56B4E9"
colour_copy = "#009E73"
colour_two_pass = "#882255"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 9.975; x_high = 263
time_low = 0.07473; time_high = 42.22
time_2_low = 0.07473; time_2_high = 42.22
time_3_low = 0.07473; time_3_high = 42.22
time_4_low = 19.18; time_4_high = 468
time_5_low = 26.68; time_5_high = 944.6

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_diagonal lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_loads_only lw 1.3 dt 1 pt 8 ps 0.85 * point_zoom
set style line 4 lc rgb colour_padded lw 1.3 dt 1 pt 12 ps 0.85 * point_zoom
set style line 5 lc rgb colour_copy lw 1.3 dt 1 pt 2 ps 0.85 * point_zoom
set style line 6 lc rgb colour_two_pass lw 1.3 dt 1 pt 1 ps 0.65 * point_zoom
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

# diagonal: time in us
$diagonal << END
32 1024.1
64 3936
128 15482
END

# loads-only: time in us
$loads_only << END
32 161.09
64 542.56
128 1772.5
END

# padded: time in us
$padded << END
32 444.77
64 1640.7
124 5926.8
128 6276.4
END

# copy: time in us
$copy << END
16 25.032
17 26.733
32 47.264
33 48.465
48 69.408
49 70.816
64 90.96
65 92.246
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

# two-pass: time in us
$two_pass << END
16 35.92
32 88.328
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

# The words and the key, on an empty plot that shows how much room is left
notes = ""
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
     keyentry with linespoints ls 1 title "forum", \
     keyentry with linespoints ls 2 title "diagonal", \
     keyentry with linespoints ls 3 title "loads-only", \
     keyentry with linespoints ls 4 title "padded", \
     keyentry with lines ls 5 title "copy", \
     keyentry with linespoints ls 6 title "two-pass", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's spike"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 3; cell_height = (top - bottom) / 2
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("diagonal", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum using 1:($2 / 1000.0) with linespoints ls 1, \
     $diagonal using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("loads-only", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum using 1:($2 / 1000.0) with linespoints ls 1, \
     $loads_only using 1:($2 / 1000.0) with linespoints ls 3
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("padded", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum using 1:($2 / 1000.0) with linespoints ls 1, \
     $padded using 1:($2 / 1000.0) with linespoints ls 4
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 2 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("copy", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [time_4_low:time_4_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $copy using 1:($2) with lines ls 5
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 2 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("two-pass", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [time_5_low:time_5_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $two_pass using 1:($2) with linespoints ls 6
unset label; unset arrow

unset multiplot
unset output
