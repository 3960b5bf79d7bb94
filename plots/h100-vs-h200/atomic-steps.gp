# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-steps.gp
# launchbench checksum 9ef6c9114a9f3586
width = 1140; height = 994; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "atomic-steps.svg" }

title_text = "Does the step move with the loop's length, or go with the atomics?"
answer_text = ""
subtitle_text = "atomic: The step against the length of the loop. NVIDIA H100 80GB HBM3 and NVIDIA H200; features=1000, n1=500, n2=500, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 1.8e+04; x_high = 1.02e+05; time_low = 0; time_high = 2.583
ratio_low = 0.94; ratio_high = 1.06; time_2_low = 0; time_2_high = 3.488
ratio_2_low = 0.94; ratio_2_high = 1.06; time_3_low = 0; time_3_high = 2.244
ratio_3_low = 0.94; ratio_3_high = 1.06; time_4_low = 0; time_4_high = 2.245
ratio_4_low = 0.94; ratio_4_high = 1.06; time_5_low = 0; time_5_high = 2.566
ratio_5_low = 0.94; ratio_5_high = 1.06; time_6_low = 0; time_6_high = 3.279
ratio_6_low = 0.94; ratio_6_high = 1.06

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

# forum, threads=640, run 1: time in us
$forum_threads_640_run_1 << END
20000 585.2
65535 1526
100000 2263.1
END

# forum, threads=640, run 2: time in us
$forum_threads_640_run_2 << END
20000 587.92
65535 1530.5
100000 2266.1
END

# forum, threads=640, run 2 ratio: of times, low, high
$forum_threads_640_run_2_ratio << END
20000 1.0046 0.99775 1.0139
65535 1.0029 0.99674 1.0099
100000 1.0013 0.99536 1.0073
END

# forum, threads=641, run 1: time in us
$forum_threads_641_run_1 << END
20000 887.46
65535 2117.3
100000 3051.9
END

# forum, threads=641, run 2: time in us
$forum_threads_641_run_2 << END
20000 889.41
65535 2123.1
100000 3059.3
END

# forum, threads=641, run 2 ratio: of times, low, high
$forum_threads_641_run_2_ratio << END
20000 1.0022 0.99575 1.0087
65535 1.0027 0.99673 1.0087
100000 1.0024 0.99655 1.0083
END

# forum, threads=799, run 1: time in us
$forum_threads_799_run_1 << END
65518 1960.8
END

# forum, threads=799, run 2: time in us
$forum_threads_799_run_2 << END
65518 1968.1
END

# forum, threads=799, run 2 ratio: of times, low, high
$forum_threads_799_run_2_ratio << END
65518 1.0037 0.9977 1.0097
END

# forum, threads=800, run 1: time in us
$forum_threads_800_run_1 << END
65518 1961
END

# forum, threads=800, run 2: time in us
$forum_threads_800_run_2 << END
65518 1969
END

# forum, threads=800, run 2 ratio: of times, low, high
$forum_threads_800_run_2_ratio << END
65518 1.0041 0.99805 1.0101
END

# no-atomics, threads=640, run 1: time in us
$no_atomics_threads_640_run_1 << END
20000 477.47
65535 1484
100000 2248.3
END

# no-atomics, threads=640, run 2: time in us
$no_atomics_threads_640_run_2 << END
20000 479.23
65535 1487.8
100000 2250.6
END

# no-atomics, threads=640, run 2 ratio: of times, low, high
$no_atomics_threads_640_run_2_ratio << END
20000 1.0037 0.99522 1.0122
65535 1.0026 0.99601 1.0092
100000 1.001 0.99505 1.007
END

# no-atomics, threads=641, run 1: time in us
$no_atomics_threads_641_run_1 << END
20000 626.22
65535 1900.3
100000 2868.8
END

# no-atomics, threads=641, run 2: time in us
$no_atomics_threads_641_run_2 << END
20000 629.12
65535 1905.4
100000 2876.5
END

# no-atomics, threads=641, run 2 ratio: of times, low, high
$no_atomics_threads_641_run_2_ratio << END
20000 1.0046 0.99705 1.0122
65535 1.0027 0.99648 1.0089
100000 1.0027 0.9968 1.0086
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
     keyentry with linespoints ls 1 title "H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "H200"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 3; cell_height = (top - bottom) / 2
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum, threads=640", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
plot $forum_threads_640_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $forum_threads_640_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "Simpson steps" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_threads_640_run_2_ratio using 1:($2) with linespoints ls 2, \
     $forum_threads_640_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum, threads=641", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
plot $forum_threads_641_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $forum_threads_641_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "Simpson steps" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_threads_641_run_2_ratio using 1:($2) with linespoints ls 2, \
     $forum_threads_641_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum, threads=799", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]
set ytics (); set ytics step(time_3_high - time_3_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
plot $forum_threads_799_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $forum_threads_799_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "Simpson steps" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_threads_799_run_2_ratio using 1:($2) with linespoints ls 2, \
     $forum_threads_799_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum, threads=800", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_4_low:time_4_high]
set ytics (); set ytics step(time_4_high - time_4_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
plot $forum_threads_800_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $forum_threads_800_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "Simpson steps" offset 0, 0.6
unset logscale y; set yrange [ratio_4_low:ratio_4_high]
set ytics (); set ytics step(ratio_4_high - ratio_4_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_threads_800_run_2_ratio using 1:($2) with linespoints ls 2, \
     $forum_threads_800_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("no-atomics, threads=640", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_5_low:time_5_high]
set ytics (); set ytics step(time_5_high - time_5_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
plot $no_atomics_threads_640_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $no_atomics_threads_640_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "Simpson steps" offset 0, 0.6
unset logscale y; set yrange [ratio_5_low:ratio_5_high]
set ytics (); set ytics step(ratio_5_high - ratio_5_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $no_atomics_threads_640_run_2_ratio using 1:($2) with linespoints ls 2, \
     $no_atomics_threads_640_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("no-atomics, threads=641", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_6_low:time_6_high]
set ytics (); set ytics step(time_6_high - time_6_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
plot $no_atomics_threads_641_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $no_atomics_threads_641_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "Simpson steps" offset 0, 0.6
unset logscale y; set yrange [ratio_6_low:ratio_6_high]
set ytics (); set ytics step(ratio_6_high - ratio_6_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $no_atomics_threads_641_run_2_ratio using 1:($2) with linespoints ls 2, \
     $no_atomics_threads_641_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
