# ceilings: Arithmetic rates
# How fast can the card compute?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-arithmetic.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1007.0
height = 686.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "ceilings-arithmetic.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # fp32
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95  # fp64
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7  # reciprocal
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

# fp32: axis value, then median and 95% interval in ms
$fp32 << END
64 0.3144 0.3143 0.3145
256 1.1609 1.1605 1.1634
1024 4.5476 4.5468 4.5483
END

# fp64: axis value, then median and 95% interval in ms
$fp64 << END
64 0.58366 0.58357 0.58376
256 2.2691 2.2683 2.2731
1024 9.0078 9.0063 9.0093
END

# reciprocal: axis value, then median and 95% interval in ms
$reciprocal << END
64 2.2648 2.2645 2.2652
256 9.038 9.035 9.0596
1024 36.133 36.127 36.139
END

# reciprocal: axis value, billions a second
$reciprocal_rate << END
64 948.19
256 950.42
1024 950.93
END

# fp64: axis value, billions a second
$fp64_rate << END
64 3679.3
256 3785.6
1024 3814.4
END

# fp32: axis value, billions a second
$fp32_rate << END
64 6830.4
256 7399.6
1024 7555.6
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(294), at screen down(104)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.26006:43.683]
set logscale y
set ytics ("500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $reciprocal using 1:2 with linespoints ls 3, \
     $fp64 using 1:2 with linespoints ls 2, \
     $fp32 using 1:2 with linespoints ls 1
unset label
unset arrow

# The rates that those times amount to
set margins at screen across(92), at screen across(852), at screen down(622), at screen down(322)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0:8160.1]
set ytics 1000 format "%g"
set label "billion operations / s" at screen across(18), graph 0.5 center rotate
plot $reciprocal_rate using 1:2 with linespoints ls 3, \
     $fp64_rate using 1:2 with linespoints ls 2, \
     $fp32_rate using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "ceilings: Arithmetic rates" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1007), at screen down(686), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "fp32", \
     keyentry with linespoints ls 2 title "fp64", \
     keyentry with linespoints ls 3 title "reciprocal"

unset multiplot
unset output
