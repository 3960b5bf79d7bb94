# Written by launchbench. You can edit it, and draw it with: gnuplot ceilings-arithmetic.gp
# launchbench checksum 380af359ae018eb9
width = 1140; height = 994; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "ceilings-arithmetic.svg" }

title_text = "How fast can the card compute?"
answer_text = ""
subtitle_text = "ceilings: Arithmetic rates. NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 59.71; x_high = 1097
time_low = 59.28; time_high = 664.8
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 57.05; time_2_high = 1370
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 104.5; time_3_high = 2726
ratio_3_low = 0.94; ratio_3_high = 1.06
time_4_low = 0.3974; time_4_high = 10.97
ratio_4_low = 0.94; ratio_4_high = 1.06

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

# fp16, run 1: time in us
$fp16_run_1 << END
64 72.928
256 144.72
1024 543.5
END

# fp16, run 2: time in us
$fp16_run_2 << END
64 72.511
256 144.38
1024 543.47
END

# fp16, run 2 ratio: of times, low, high
$fp16_run_2_ratio << END
64 0.99429 0.98865 0.99993
256 0.99766 0.98718 1.0081
1024 0.99994 0.993 1.0069
END

# fp32, run 1: time in us
$fp32_run_1 << END
64 74.704
256 271.21
1024 1050.7
END

# fp32, run 2: time in us
$fp32_run_2 << END
64 74.352
256 270.33
1024 1051.2
END

# fp32, run 2 ratio: of times, low, high
$fp32_run_2_ratio << END
64 0.99529 0.98965 1.0009
256 0.99677 0.98854 1.005
1024 1.0005 0.99238 1.0068
END

# fp64, run 1: time in us
$fp64_run_1 << END
64 137.25
256 525.39
1024 2077.3
END

# fp64, run 2: time in us
$fp64_run_2 << END
64 137.09
256 525.07
1024 2077
END

# fp64, run 2 ratio: of times, low, high
$fp64_run_2_ratio << END
64 0.99883 0.98807 1.0096
256 0.99939 0.9924 1.0064
1024 0.99986 0.99387 1.0059
END

# reciprocal, run 1: time in us
$reciprocal_run_1 << END
64 524.27
256 2083.9
1024 8322.6
END

# reciprocal, run 2: time in us
$reciprocal_run_2 << END
64 523.98
256 2083.8
1024 8322.3
END

# reciprocal, run 2 ratio: of times, low, high
$reciprocal_run_2_ratio << END
64 0.99945 0.99246 1.0064
256 0.99997 0.99398 1.006
1024 0.99997 0.99422 1.0057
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
cell_width = 1.0 / 2; cell_height = (top - bottom) / 2
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("fp16", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $fp16_run_1 using 1:($2) with linespoints ls 1, \
     $fp16_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "steps a chain" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $fp16_run_2_ratio using 1:($2) with linespoints ls 2, \
     $fp16_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("fp32", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $fp32_run_1 using 1:($2) with linespoints ls 1, \
     $fp32_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "steps a chain" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $fp32_run_2_ratio using 1:($2) with linespoints ls 2, \
     $fp32_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("fp64", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $fp64_run_1 using 1:($2) with linespoints ls 1, \
     $fp64_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "steps a chain" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $fp64_run_2_ratio using 1:($2) with linespoints ls 2, \
     $fp64_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("reciprocal", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_4_low:time_4_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
plot $reciprocal_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $reciprocal_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "steps a chain" offset 0, 0.6
unset logscale y; set yrange [ratio_4_low:ratio_4_high]
set ytics (); set ytics step(ratio_4_high - ratio_4_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $reciprocal_run_2_ratio using 1:($2) with linespoints ls 2, \
     $reciprocal_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
