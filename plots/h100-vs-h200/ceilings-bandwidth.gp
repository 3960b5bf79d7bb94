# Written by launchbench. You can edit it, and draw it with: gnuplot ceilings-bandwidth.gp
# launchbench checksum 85d2bb6a5a41e632
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "ceilings-bandwidth.svg" }

title_text = "How fast can the card read, and copy?"
answer_text = ""
subtitle_text = "ceilings: Memory bandwidth. NVIDIA H100 80GB HBM3 and NVIDIA H200; cold cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 28.84; x_high = 2272
time_low = 10.96; time_high = 2191
ratio_low = 0.6745; ratio_high = 1.084
time_2_low = 10.93; time_2_high = 2203
ratio_2_low = 0.7094; ratio_2_high = 1.081
time_3_low = 7.004; time_3_high = 1007
ratio_3_low = 0.6686; ratio_3_high = 1.085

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

# copy, run 1: time in us
$copy_run_1 << END
32 21.072
128 86.498
512 353.79
2048 1409.2
END

# copy, run 2: time in us
$copy_run_2 << END
32 17.044
128 62.827
512 251.61
2048 998.56
END

# copy, run 2 ratio: of times, low, high
$copy_run_2_ratio << END
32 0.80883 0.79586 0.82173
128 0.72634 0.71472 0.73796
512 0.71117 0.704 0.71835
2048 0.70859 0.70314 0.71405
END

# move, run 1: time in us
$move_run_1 << END
32 20.812
128 87.389
512 353.31
2048 1415.8
END

# move, run 2: time in us
$move_run_2 << END
32 17.008
128 65.722
512 262.66
2048 1048.2
END

# move, run 2 ratio: of times, low, high
$move_run_2_ratio << END
32 0.81723 0.80453 0.82993
128 0.75206 0.74026 0.76385
512 0.74341 0.73639 0.75043
2048 0.74035 0.73483 0.74588
END

# read, run 1: time in us
$read_run_1 << END
32 14.024
128 45.193
512 169.48
2048 665.63
END

# read, run 2: time in us
$read_run_2 << END
32 10.596
128 32.152
512 120.01
2048 468.1
END

# read, run 2 ratio: of times, low, high
$read_run_2_ratio << END
32 0.75558 0.74374 0.76742
128 0.71143 0.70598 0.73634
512 0.70808 0.69905 0.71712
2048 0.70324 0.69724 0.70923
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
cell_width = 1.0 / 3; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("copy", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $copy_run_1 using 1:($2) with linespoints ls 1, \
     $copy_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xlabel "buffer (MiB)" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $copy_run_2_ratio using 1:($2) with linespoints ls 2, \
     $copy_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("move", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $move_run_1 using 1:($2) with linespoints ls 1, \
     $move_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xlabel "buffer (MiB)" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $move_run_2_ratio using 1:($2) with linespoints ls 2, \
     $move_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("read", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $read_run_1 using 1:($2) with linespoints ls 1, \
     $read_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xlabel "buffer (MiB)" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $read_run_2_ratio using 1:($2) with linespoints ls 2, \
     $read_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
