# ceilings: Arithmetic rates
# How fast can the card compute?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-arithmetic.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1397.0
height = 422.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "ceilings-arithmetic.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # NVIDIA H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95  # NVIDIA H200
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

# fp32, run 1: axis value, then median and 95% interval in us
$fp32_run_1 << END
64 74.513 74.475 74.608
256 268.03 267.96 268.1
1024 1042.2 1041.9 1042.6
END

# fp32, run 2: axis value, then median and 95% interval in us
$fp32_run_2 << END
64 74.978 74.934 75.074
256 269.97 269.89 270.05
1024 1049.8 1049.2 1051.4
END

# fp32, run 2: axis value, then ratio of medians and its interval
$fp32_run_2_ratio << END
64 1.0062 1.0044 1.008
256 1.0072 1.0067 1.0078
1024 1.0072 1.0064 1.0091
END

# fp64, run 1: axis value, then median and 95% interval in us
$fp64_run_1 << END
64 136.05 136.01 136.08
256 521.23 521.06 521.4
1024 2061.6 2060.8 2062.5
END

# fp64, run 2: axis value, then median and 95% interval in us
$fp64_run_2 << END
64 137.02 136.96 137.07
256 525.09 524.78 525.4
1024 2076.8 2076.2 2077.4
END

# fp64, run 2: axis value, then ratio of medians and its interval
$fp64_run_2_ratio << END
64 1.0071 1.0065 1.0078
256 1.0074 1.0065 1.0083
1024 1.0074 1.0067 1.0081
END

# reciprocal, run 1: axis value, then median and 95% interval in ms
$reciprocal_run_1 << END
64 0.52005 0.51992 0.52018
256 2.0682 2.0675 2.0688
1024 8.26 8.2579 8.2621
END

# reciprocal, run 2: axis value, then median and 95% interval in ms
$reciprocal_run_2 << END
64 0.52397 0.52381 0.52412
256 2.0836 2.083 2.0842
1024 8.3224 8.32 8.3248
END

# reciprocal, run 2: axis value, then ratio of medians and its interval
$reciprocal_run_2_ratio << END
64 1.0075 1.007 1.0081
256 1.0075 1.0068 1.0081
1024 1.0076 1.007 1.0081
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(382), at screen down(246), at screen down(86)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [64.794:1207.3]
set logscale y
set ytics ("100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "fp32" at graph 0, 1 offset 0, 0.7 font ",13"
plot $fp32_run_1 using 1:2 with linespoints ls 1, \
     $fp32_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(382), at screen down(340), at screen down(260)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $fp32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(480), at screen across(770), at screen down(246), at screen down(86)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [118.3:2388.4]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000)
set label "time (log scale)" at screen across(406), graph 0.5 center rotate
set label "fp64" at graph 0, 1 offset 0, 0.7 font ",13"
plot $fp64_run_1 using 1:2 with linespoints ls 1, \
     $fp64_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(480), at screen across(770), at screen down(340), at screen down(260)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(406), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $fp64_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(868), at screen across(1158), at screen down(246), at screen down(86)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.45222:9.5708]
set logscale y
set ytics ("500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5)
set label "time (log scale)" at screen across(794), graph 0.5 center rotate
set label "reciprocal" at graph 0, 1 offset 0, 0.7 font ",13"
plot $reciprocal_run_1 using 1:2 with linespoints ls 1, \
     $reciprocal_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(868), at screen across(1158), at screen down(340), at screen down(260)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(794), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $reciprocal_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "ceilings: Arithmetic rates" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(404) textcolor rgb "#444444"
set margins at screen across(1172), at screen across(1397), at screen down(422), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "NVIDIA H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "NVIDIA H200"

unset multiplot
unset output
