# Written by launchbench. You can edit it, and draw it with: gnuplot ceilings-tensor.gp
# launchbench checksum e6a3b92978b9a3e4
width = 1140; height = 994; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "ceilings-tensor.svg" }

title_text = "How fast can the card multiply matrices?"
answer_text = ""
subtitle_text = "ceilings: Tensor cores. NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 247.3; x_high = 1060
time_low = 0.5048; time_high = 2.696
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 0; time_2_high = 1.205
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 0.5078; time_3_high = 2.696
ratio_3_low = 0.94; ratio_3_high = 1.06
time_4_low = 0.5051; time_4_high = 2.695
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

# tensor-fp16, run 1: time in us
$tensor_fp16_run_1 << END
256 580.47
1024 2308
END

# tensor-fp16, run 2: time in us
$tensor_fp16_run_2 << END
256 596.32
1024 2344.4
END

# tensor-fp16, run 2 ratio: of times, low, high
$tensor_fp16_run_2_ratio << END
256 1.0273 1.017 1.0376
1024 1.0157 1.0034 1.0281
END

# tensor-fp64, run 1: time in us
$tensor_fp64_run_1 << END
256 264.39
1024 1041.1
END

# tensor-fp64, run 2: time in us
$tensor_fp64_run_2 << END
256 268.27
1024 1056.6
END

# tensor-fp64, run 2 ratio: of times, low, high
$tensor_fp64_run_2_ratio << END
256 1.0147 1.0028 1.0265
1024 1.0149 1.0048 1.025
END

# tensor-int8, run 1: time in us
$tensor_int8_run_1 << END
256 583.63
1024 2312.8
END

# tensor-int8, run 2: time in us
$tensor_int8_run_2 << END
256 598.18
1024 2346
END

# tensor-int8, run 2 ratio: of times, low, high
$tensor_int8_run_2_ratio << END
256 1.0249 1.0147 1.0352
1024 1.0144 1.0047 1.024
END

# tensor-tf32, run 1: time in us
$tensor_tf32_run_1 << END
256 580.77
1024 2299.7
END

# tensor-tf32, run 2: time in us
$tensor_tf32_run_2 << END
256 596.48
1024 2344.4
END

# tensor-tf32, run 2 ratio: of times, low, high
$tensor_tf32_run_2_ratio << END
256 1.0271 1.0168 1.0373
1024 1.0194 1.0056 1.0333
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
set title fold("tensor-fp16", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
plot $tensor_fp16_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $tensor_fp16_run_2 using 1:($2 / 1000.0) with linespoints ls 2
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
plot $tensor_fp16_run_2_ratio using 1:($2) with linespoints ls 2, \
     $tensor_fp16_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tensor-fp64", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
plot $tensor_fp64_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $tensor_fp64_run_2 using 1:($2 / 1000.0) with linespoints ls 2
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
plot $tensor_fp64_run_2_ratio using 1:($2) with linespoints ls 2, \
     $tensor_fp64_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tensor-int8", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
plot $tensor_int8_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $tensor_int8_run_2 using 1:($2 / 1000.0) with linespoints ls 2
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
plot $tensor_int8_run_2_ratio using 1:($2) with linespoints ls 2, \
     $tensor_int8_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tensor-tf32", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_4_low:time_4_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
plot $tensor_tf32_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $tensor_tf32_run_2 using 1:($2 / 1000.0) with linespoints ls 2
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
plot $tensor_tf32_run_2_ratio using 1:($2) with linespoints ls 2, \
     $tensor_tf32_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
