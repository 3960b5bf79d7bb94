# How fast can the card multiply matrices?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-tensor.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1010
height = 663
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "ceilings-tensor.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 20.83 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 14.42 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 21.83)
note_font = fitting(font_size, 40.25)
label_font = fitting(font_size, 81.83)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # tensor-fp16
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95 * point_zoom  # tensor-fp64
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7 * point_zoom  # tensor-int8
set style line 4 lc rgb "#332288" lw 1.4 pt 12 ps 0.95 * point_zoom  # tensor-tf32
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [222.61:1177.6]
set logscale x

# tensor-fp16: axis value, then median and 95% interval in ms
$tensor_fp16 << END
256 0.59146 0.59068 0.59223
1024 2.3247 2.3232 2.3262
END

# tensor-fp64: axis value, then median and 95% interval in ms
$tensor_fp64 << END
256 0.26839 0.26821 0.26857
1024 1.0568 1.0561 1.0575
END

# tensor-int8: axis value, then median and 95% interval in ms
$tensor_int8 << END
256 0.59267 0.59189 0.59391
1024 2.3268 2.3252 2.3283
END

# tensor-tf32: axis value, then median and 95% interval in ms
$tensor_tf32 << END
256 0.5911 0.59033 0.59272
1024 2.3249 2.3233 2.3264
END

# tensor-tf32: axis value, billions a second
$tensor_tf32_rate << END
256 2.3251e+05
1024 2.3647e+05
END

# tensor-int8: axis value, billions a second
$tensor_int8_rate << END
256 9.2759e+05
1024 9.451e+05
END

# tensor-fp64: axis value, billions a second
$tensor_fp64_rate << END
256 32005
1024 32514
END

# tensor-fp16: axis value, billions a second
$tensor_fp16_rate << END
256 4.6475e+05
1024 4.7297e+05
END

set multiplot

# Every curve
set margins at screen across(8.92, 0), at screen across(8.92, 1), \
            at screen down(5.33, 0.3878), at screen down(5.33, 0)
set xtics ("" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.23338:2.6758]
set logscale y
set ytics ("0.5" 0.5, "1" 1, "2" 2)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $tensor_tf32 using 1:2 with linespoints ls 4, \
     $tensor_int8 using 1:2 with linespoints ls 3, \
     $tensor_fp64 using 1:2 with linespoints ls 2, \
     $tensor_fp16 using 1:2 with linespoints ls 1
unset label
unset arrow

# The rates that those times amount to
set margins at screen across(8.92, 0), at screen across(8.92, 1), \
            at screen down(7.67, 1), at screen down(7.67, 0.3878)
set xtics ("256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0:1.0207e+06]
set ytics ("0" 0, "100,000" 100000, "200,000" 200000, "300,000" 300000, "400,000" 400000, "500,000" 500000, "600,000" 600000, "700,000" 700000, "800,000" 800000, "900,000" 900000, "1,000,000" 1000000)
set label "billion operations / s" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $tensor_tf32_rate using 1:2 with linespoints ls 4, \
     $tensor_int8_rate using 1:2 with linespoints ls 3, \
     $tensor_fp64_rate using 1:2 with linespoints ls 2, \
     $tensor_fp16_rate using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How fast can the card multiply matrices?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: Tensor cores. NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Partly hidden in the top panel: tensor-int8 and tensor-tf32 under tensor-fp16." at screen across(1.17, 0), down(12.83, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "tensor-fp16" at screen across(13.58, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "tensor-fp64" at screen across(13.58, 1), down(7.67, 0), \
     keyentry with linespoints ls 3 title "tensor-int8" at screen across(13.58, 1), down(9.25, 0), \
     keyentry with linespoints ls 4 title "tensor-tf32" at screen across(13.58, 1), down(10.83, 0)

unset multiplot
unset output
