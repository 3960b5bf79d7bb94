# How fast can the card compute?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-arithmetic.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 982
height = 646
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "ceilings-arithmetic.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 18.50 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 13.00 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 17.17)
note_font = fitting(font_size, 26.42)
label_font = fitting(font_size, 79.50)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # fp16
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95 * point_zoom  # fp32
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7 * point_zoom  # fp64
set style line 4 lc rgb "#332288" lw 1.4 pt 12 ps 0.95 * point_zoom  # reciprocal
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [55.652:1177.6]
set logscale x

# fp16: axis value, then median and 95% interval in us
$fp16 << END
64 73.323 73.261 73.423
256 144.61 144.49 144.76
1024 543.46 543.1 543.81
END

# fp32: axis value, then median and 95% interval in us
$fp32 << END
64 75.195 75.152 75.238
256 270.21 270.09 270.32
1024 1050.8 1050 1055.4
END

# fp64: axis value, then median and 95% interval in us
$fp64 << END
64 137.15 137.1 137.21
256 525.23 525.01 525.45
1024 2077.2 2076.3 2078
END

# reciprocal: axis value, then median and 95% interval in us
$reciprocal << END
64 524.16 523.94 524.38
256 2084 2083.1 2084.9
1024 8322.6 8319.1 8326.1
END

# reciprocal: axis value, billions a second
$reciprocal_rate << END
64 4097
256 4121.8
1024 4128.5
END

# fp64: axis value, billions a second
$fp64_rate << END
64 15657
256 16355
1024 16542
END

# fp32: axis value, billions a second
$fp32_rate << END
64 28559
256 31790
1024 32697
END

# fp16: axis value, billions a second
$fp16_rate << END
64 29288
256 59402
1024 63225
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(5.33, 0.3878), at screen down(5.33, 0)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [60.679:10057]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $reciprocal using 1:2 with linespoints ls 4, \
     $fp64 using 1:2 with linespoints ls 3, \
     $fp32 using 1:2 with linespoints ls 2, \
     $fp16 using 1:2 with linespoints ls 1
unset label
unset arrow

# The rates that those times amount to
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(7.67, 1), at screen down(7.67, 0.3878)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0:68282]
set ytics ("0" 0, "10,000" 10000, "20,000" 20000, "30,000" 30000, "40,000" 40000, "50,000" 50000, "60,000" 60000)
set label "billion operations / s" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $reciprocal_rate using 1:2 with linespoints ls 4, \
     $fp64_rate using 1:2 with linespoints ls 3, \
     $fp32_rate using 1:2 with linespoints ls 2, \
     $fp16_rate using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How fast can the card compute?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: Arithmetic rates. NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "fp16" at screen across(12.00, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "fp32" at screen across(12.00, 1), down(7.67, 0), \
     keyentry with linespoints ls 3 title "fp64" at screen across(12.00, 1), down(9.25, 0), \
     keyentry with linespoints ls 4 title "reciprocal" at screen across(12.00, 1), down(10.83, 0)

unset multiplot
unset output
