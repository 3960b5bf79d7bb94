# Written by launchbench. You can edit it, and draw it with: gnuplot membership-clusters.controls.gp
# launchbench checksum f2141fe41cda831a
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
time_low = 0.07459; time_high = 42.22
time_2_low = 0.07459; time_2_high = 42.22
time_3_low = 0.07459; time_3_high = 42.22
time_4_low = 19.45; time_4_high = 471
time_5_low = 26.96; time_5_high = 953.5

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 2.6 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_diagonal lw 1.5 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_loads_only lw 1.5 dt 1 pt 8 ps 0.85 * point_zoom
set style line 4 lc rgb colour_padded lw 1.5 dt 1 pt 12 ps 0.85 * point_zoom
set style line 5 lc rgb colour_copy lw 1.5 dt 1 pt 2 ps 0.85 * point_zoom
set style line 6 lc rgb colour_two_pass lw 1.5 dt 1 pt 1 ps 0.65 * point_zoom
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

# diagonal: time in us
$diagonal << END
32 1035
64 3973.6
128 15591
END

# loads-only: time in us
$loads_only << END
32 161.25
64 541.86
128 1776.7
END

# padded: time in us
$padded << END
32 445.41
64 1643.5
124 5934.5
128 6280.4
END

# copy: time in us
$copy << END
16 25.366
17 26.808
32 47.345
33 48.737
48 69.698
49 71.025
64 91.378
65 92.698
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

# two-pass: time in us
$two_pass << END
16 36.289
32 89.463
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
