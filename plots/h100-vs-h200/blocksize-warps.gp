# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-warps.gp
# launchbench checksum c401e4a2d3063bef
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-warps.svg" }

title_text = "How many warps does an SM need to hide latency?"
answer_text = ""
subtitle_text = "blocksize: A stream and a multiply-add chain, by resident warps. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=67,108,864, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 1.834; x_high = 69.79
time_low = 131.2; time_high = 4192
ratio_low = 0.7632; ratio_high = 1.076
time_2_low = 117.6; time_2_high = 1329
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 115.8; time_3_high = 701.4
ratio_3_low = 0.6798; ratio_3_high = 1.084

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
2 3141.2
4 1624.1
8 867.81
12 609.73
16 477.38
20 402.46
24 350.27
28 313.57
32 285.6
36 264.77
40 253.66
44 246.94
48 238.69
52 235.06
56 230.21
60 226.14
64 221.06
END

# forum, run 2: time in us
$forum_run_2 << END
2 3011.7
4 1544.1
8 803.49
12 560.51
16 434.72
20 362.75
24 314.24
28 280.83
32 254.38
36 232.03
40 216.14
44 204.69
48 194.53
52 188.3
56 182.42
60 178.5
64 175.15
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
2 0.95877 0.94972 0.96783
4 0.9507 0.94149 0.95992
8 0.92588 0.91409 0.93768
12 0.91928 0.90955 0.92902
16 0.91064 0.90055 0.92074
20 0.90133 0.89111 0.91154
24 0.89713 0.8854 0.90887
28 0.8956 0.88414 0.90706
32 0.8907 0.87951 0.90189
36 0.87636 0.86292 0.8898
40 0.85209 0.83992 0.86426
44 0.82888 0.81478 0.84299
48 0.81499 0.80208 0.8279
52 0.8011 0.78728 0.81493
56 0.7924 0.77765 0.80714
60 0.7893 0.77579 0.80282
64 0.79234 0.77838 0.8063
END

# chain, run 1: time in us
$chain_run_1 << END
2 1086.2
4 548.96
8 282.34
12 189.47
16 152.1
20 150.37
24 152.1
28 144.06
32 146.66
36 146.21
40 148.83
44 151.01
48 151.01
52 148.61
56 159.1
60 154.66
64 145.92
END

# chain, run 2: time in us
$chain_run_2 << END
2 1086.2
4 549.02
8 282.18
12 189.28
16 152.13
20 150.46
24 151.97
28 143.94
32 146.5
36 146.14
40 148.67
44 150.85
48 150.69
52 148.7
56 159.01
60 154.5
64 145.92
END

# chain, run 2 ratio: of times, low, high
$chain_run_2_ratio << END
2 1 0.99373 1.0063
4 1.0001 0.99318 1.007
8 0.99943 0.9913 1.0076
12 0.99899 0.98964 1.0083
16 1.0002 0.98995 1.0105
20 1.0006 0.99032 1.011
24 0.99916 0.9889 1.0094
28 0.99911 0.9886 1.0096
32 0.99891 0.98848 1.0093
36 0.99956 0.98912 1.01
40 0.99893 0.98857 1.0093
44 0.99894 0.98865 1.0092
48 0.99788 0.98759 1.0082
52 1.0006 0.99028 1.011
56 0.9994 0.98934 1.0095
60 0.99897 0.98879 1.0091
64 1 0.98955 1.0105
END

# tuned, run 1: time in us
$tuned_run_1 << END
2 603.63
4 354.66
8 233.12
12 211.71
16 195.39
20 187.71
24 186.51
28 188.53
32 191.14
36 188.77
40 189.73
44 189.06
48 187.68
52 188.54
56 188.19
60 187.81
64 188.83
END

# tuned, run 2: time in us
$tuned_run_2 << END
2 560.85
4 320.42
8 197.5
12 163.6
16 153.07
20 141.55
24 135.09
28 134.51
32 139.02
36 139.55
40 137.06
44 136.61
48 137.63
52 137.57
56 137.02
60 137.22
64 137.31
END

# tuned, run 2 ratio: of times, low, high
$tuned_run_2_ratio << END
2 0.92912 0.91207 0.94618
4 0.90346 0.88585 0.92106
8 0.84722 0.83135 0.86351
12 0.77275 0.75509 0.79041
16 0.78341 0.76537 0.80145
20 0.75409 0.73818 0.76867
24 0.72429 0.69931 0.74926
28 0.71349 0.69115 0.73583
32 0.72736 0.7104 0.76454
36 0.73928 0.7106 0.75615
40 0.72238 0.70344 0.75731
44 0.72258 0.70623 0.75622
48 0.73333 0.71266 0.7537
52 0.72963 0.70782 0.74946
56 0.72811 0.70998 0.7484
60 0.73062 0.70955 0.75169
64 0.72716 0.70774 0.74685
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("Ratio: time over that of H100 80GB HBM3; below 1 is faster.", letters / 0.9) . "\n"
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
     keyentry with lines ls 1 title "H100 80GB HBM3", \
     keyentry with lines ls 2 title "H200"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 3; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $forum_run_1 using 1:($2) with lines ls 1, \
     $forum_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "resident warps per SM" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_run_2_ratio using 1:($2) with lines ls 2, \
     $forum_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("chain", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $chain_run_1 using 1:($2) with lines ls 1, \
     $chain_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "resident warps per SM" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $chain_run_2_ratio using 1:($2) with lines ls 2, \
     $chain_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tuned", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $tuned_run_1 using 1:($2) with lines ls 1, \
     $tuned_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "resident warps per SM" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $tuned_run_2_ratio using 1:($2) with lines ls 2, \
     $tuned_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
