# How fast can the card multiply matrices?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-tensor.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 999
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
across(ems, share) = (ems * font_size + share * (width - 19.92 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 14.42 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 21.83)
note_font = fitting(font_size, 40.25)
label_font = fitting(font_size, 80.92)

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
256 2.4497 2.3998 2.4996
1024 9.7509 9.5522 9.9495
END

# tensor-fp64: axis value, then median and 95% interval in ms
$tensor_fp64 << END
256 1.116 1.0901 1.142
1024 4.5341 4.3304 4.842
END

# tensor-int8: axis value, then median and 95% interval in ms
$tensor_int8 << END
256 2.4787 2.4282 2.5292
1024 9.8179 9.4875 10.148
END

# tensor-tf32: axis value, then median and 95% interval in ms
$tensor_tf32 << END
256 2.4315 2.3872 2.4758
1024 9.8233 9.588 10.059
END

# tensor-tf32: axis value, billions a second
$tensor_tf32_rate << END
256 56525
1024 55965
END

# tensor-int8: axis value, billions a second
$tensor_int8_rate << END
256 2.2179e+05
1024 2.2398e+05
END

# tensor-fp64: axis value, billions a second
$tensor_fp64_rate << END
256 7696.9
1024 7578
END

# tensor-fp16: axis value, billions a second
$tensor_fp16_rate << END
256 1.1221e+05
1024 1.1276e+05
END

set multiplot

# Every curve
set margins at screen across(8.00, 0), at screen across(8.00, 1), \
            at screen down(5.33, 0.3878), at screen down(5.33, 0)
set xtics ("" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.97046:11.297]
set logscale y
set ytics ("1" 1, "2" 2, "5" 5, "10" 10)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $tensor_tf32 using 1:2 with linespoints ls 4, \
     $tensor_int8 using 1:2 with linespoints ls 3, \
     $tensor_fp64 using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $tensor_fp64 using 1:2 with linespoints ls 2, \
     $tensor_fp16 using 1:2 with linespoints ls 1
unset label
unset arrow

# The rates that those times amount to
set margins at screen across(8.00, 0), at screen across(8.00, 1), \
            at screen down(7.67, 1), at screen down(7.67, 0.3878)
set xtics ("256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0:2.419e+05]
set ytics ("0" 0, "20,000" 20000, "40,000" 40000, "60,000" 60000, "80,000" 80000, "100,000" 100000, "120,000" 120000, "140,000" 140000, "160,000" 160000, "180,000" 180000, "200,000" 200000, "220,000" 220000, "240,000" 240000)
set label "billion operations / s" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $tensor_tf32_rate using 1:2 with linespoints ls 4, \
     $tensor_int8_rate using 1:2 with linespoints ls 3, \
     $tensor_fp64_rate using 1:2 with linespoints ls 2, \
     $tensor_fp16_rate using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How fast can the card multiply matrices?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: Tensor cores. NVIDIA H100 80GB HBM3 (30 of 132 SMs); hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Partly hidden in the top panel: tensor-int8 and tensor-tf32 under tensor-fp16." at screen across(1.17, 0), down(12.83, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "tensor-fp16" at screen across(12.67, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "tensor-fp64" at screen across(12.67, 1), down(7.67, 0), \
     keyentry with linespoints ls 3 title "tensor-int8" at screen across(12.67, 1), down(9.25, 0), \
     keyentry with linespoints ls 4 title "tensor-tf32" at screen across(12.67, 1), down(10.83, 0)

unset multiplot
unset output
