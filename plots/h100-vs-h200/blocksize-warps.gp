# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-warps.gp
# launchbench checksum 6946554ac75a1659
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
time_low = 133.7; time_high = 4200
ratio_low = 0.7627; ratio_high = 1.076
time_2_low = 117.5; time_2_high = 1332
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 116.7; time_3_high = 703.3
ratio_3_low = 0.6763; ratio_3_high = 1.084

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
2 3151.3
4 1625.6
8 869.98
12 611.65
16 479.14
20 400.13
24 350.94
28 314.27
32 285.82
36 269.86
40 257.2
44 249.82
48 243.07
52 238.56
56 234.46
60 229.82
64 225.95
END

# forum, run 2: time in us
$forum_run_2 << END
2 3126.6
4 1606.4
8 844.38
12 588.74
16 457.44
20 376.9
24 325.6
28 288.06
32 259.55
36 237.89
40 220.9
44 208.35
48 198.14
52 192.9
56 185.54
60 181.62
64 178.24
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
2 0.99216 0.98269 1.0016
4 0.98815 0.9785 0.9978
8 0.97057 0.96066 0.98048
12 0.96254 0.95024 0.97484
16 0.95472 0.94348 0.96596
20 0.94194 0.92981 0.95406
24 0.92778 0.91697 0.9386
28 0.91661 0.90563 0.92758
32 0.90808 0.89641 0.91976
36 0.88154 0.86863 0.89445
40 0.85885 0.84559 0.87211
44 0.834 0.82196 0.84603
48 0.81517 0.79996 0.83037
52 0.80858 0.7962 0.82097
56 0.79132 0.77776 0.80488
60 0.79024 0.7778 0.80268
64 0.78884 0.77765 0.80003
END

# chain, run 1: time in us
$chain_run_1 << END
2 1086
4 548.96
8 282.18
12 189.22
16 152
20 150.24
24 151.97
28 143.87
32 146.3
36 146.02
40 148.58
44 151.01
48 150.66
52 148.42
56 158.91
60 154.43
64 145.82
END

# chain, run 2: time in us
$chain_run_2 << END
2 1088.3
4 549.18
8 282.46
12 189.82
16 152.42
20 150.56
24 152.19
28 144.32
32 146.62
36 146.3
40 149.06
44 151.3
48 151.07
52 148.83
56 159.17
60 154.88
64 146.08
END

# chain, run 2 ratio: of times, low, high
$chain_run_2_ratio << END
2 1.0021 0.99578 1.0084
4 1.0004 0.99347 1.0073
8 1.001 0.99288 1.0092
12 1.0032 0.99385 1.0126
16 1.0027 0.99247 1.013
20 1.0021 0.99181 1.0125
24 1.0015 0.99121 1.0117
28 1.0031 0.99258 1.0136
32 1.0022 0.99174 1.0126
36 1.002 0.99152 1.0124
40 1.0032 0.99285 1.0136
44 1.0019 0.99161 1.0122
48 1.0028 0.99245 1.0131
52 1.0028 0.99242 1.0132
56 1.0016 0.99154 1.0117
60 1.0029 0.9927 1.0131
64 1.0018 0.99129 1.0122
END

# tuned, run 1: time in us
$tuned_run_1 << END
2 605.49
4 355.81
8 235.01
12 214.5
16 196.66
20 188.93
24 188.22
28 189.86
32 192.99
36 192.38
40 190.27
44 190.46
48 191.68
52 192.29
56 191.58
60 191.55
64 191.33
END

# tuned, run 2: time in us, low, high
$tuned_run_2 << END
2 585.94 577.15 594.72
4 332.74 327.75 337.73
8 201.28 200.47 202.59
12 166.37 163.87 168.86
16 154.74 152.42 157.06
20 142.94 141.92 144.64
24 136.11 134.03 138.19
28 135.54 133.46 137.61
32 137.5 136.26 144.19
36 139.36 136.99 141.73
40 136.99 135.17 140.99
44 137.98 135.07 142.11
48 137.22 134.75 141.22
52 136.58 135.42 140
56 137.06 134.75 139.81
60 136.11 133.82 138.4
64 137.06 135.49 140.22
END

# tuned, run 2 ratio: of times, low, high
$tuned_run_2_ratio << END
2 0.96771 0.94889 0.98652
4 0.93516 0.91593 0.95438
8 0.85648 0.84287 0.87097
12 0.77562 0.75698 0.79427
16 0.78684 0.76777 0.8059
20 0.75661 0.74616 0.77107
24 0.72314 0.67665 0.73861
28 0.71389 0.6722 0.7334
32 0.71249 0.70049 0.76037
36 0.72438 0.70568 0.74522
40 0.71998 0.69796 0.74595
44 0.72446 0.70229 0.75055
48 0.71586 0.69631 0.74123
52 0.71027 0.69942 0.7502
56 0.71538 0.69906 0.73912
60 0.71057 0.69431 0.73357
64 0.71634 0.69863 0.74011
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
     $tuned_run_2 using 1:($2) with lines ls 2, \
     $tuned_run_2 using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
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
