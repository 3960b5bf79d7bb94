# Written by launchbench. You can edit it, and draw it with: gnuplot ceilings-tensor.gp
# launchbench checksum 1f94f1814ef6f3c3
width = 900; height = 514; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "ceilings-tensor.svg" }

title_text = "How fast can the card multiply matrices?"
answer_text = ""
subtitle_text = "ceilings: Tensor cores. NVIDIA H100 80GB HBM3; hot cache"

colour_tensor_fp16 = "#CC79A7"
colour_tensor_fp64 = "#117733"
colour_tensor_int8 = "#E69F00"
colour_tensor_tf32 = "#CC6677"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 247.3; x_high = 1060
rate_low = 0; rate_high = 1084

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_tensor_fp16 lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_tensor_fp64 lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_tensor_int8 lw 1.3 dt 1 pt 8 ps 0.85 * point_zoom
set style line 4 lc rgb colour_tensor_tf32 lw 1.3 dt 1 pt 12 ps 0.85 * point_zoom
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

# tensor-fp16: trillion operations a second
$tensor_fp16 << END
256 473.54
1024 476.38
END

# tensor-fp64: trillion operations a second
$tensor_fp64 << END
256 32.489
1024 33.004
END

# tensor-int8: trillion operations a second
$tensor_int8 << END
256 941.96
1024 950.83
END

# tensor-tf32: trillion operations a second
$tensor_tf32 << END
256 236.65
1024 239.05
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
     keyentry with linespoints ls 1 title "tensor-fp16: matrix products of halves", \
     keyentry with linespoints ls 2 title "tensor-fp64: matrix products of doubles", \
     keyentry with linespoints ls 3 title "tensor-int8: matrix products of 8-bit integers", \
     keyentry with linespoints ls 4 title "tensor-tf32: matrix products in TF32"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "steps a chain" offset 0, 0.6
unset logscale y; set yrange [rate_low:rate_high]
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("trillion operations a second", 40) offset 0, 0
plot $tensor_fp16 using 1:($2) with linespoints ls 1, \
     $tensor_fp64 using 1:($2) with linespoints ls 2, \
     $tensor_int8 using 1:($2) with linespoints ls 3, \
     $tensor_tf32 using 1:($2) with linespoints ls 4
unset label; unset arrow

unset multiplot
unset output
