# blocksize: Branches that do and do not split a warp
# Does removing if/else help?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-paths.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 999.0
height = 686.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-paths.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # chain
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95  # divergent
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7  # uniform
set style line 4 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [0.86957:36.8]
set logscale x

# chain: axis value, then median and 95% interval in us
$chain << END
1 147.12 146.86 147.38
2 147.12 146.9 147.34
4 147.09 146.87 147.31
8 147.11 146.88 147.33
16 147.13 146.89 147.37
32 147.16 146.94 147.38
END

# divergent: axis value, then median and 95% interval in us
$divergent << END
1 147.62 147.3 147.94
2 287.91 287.54 288.29
4 568.8 568.05 569.55
8 1130.3 1128.8 1131.8
16 2253.3 2250.4 2256.3
32 4502.2 4496.2 4508.1
END

# uniform: axis value, then median and 95% interval in us
$uniform << END
1 149.24 149 149.49
2 149.5 149.28 149.72
4 149.51 149.3 149.71
8 165.71 165.28 166.43
16 168.99 168.55 169.53
32 249.89 249.32 250.93
END

# uniform: axis value, then ratio of medians and its interval
$uniform_ratio << END
1 1.0144 1.011 1.0179
2 1.0161 1.0131 1.0192
4 1.0164 1.0135 1.0193
8 1.1265 1.1218 1.133
16 1.1486 1.1437 1.1541
32 1.6981 1.6917 1.7077
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 132.94
2 132.94
4 132.94
8 132.94
16 132.94
32 132.94
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(404), at screen down(104)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [115.47:5183.4]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 4, \
     $uniform using 1:2 with linespoints ls 3, \
     $divergent using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(92), at screen across(852), at screen down(622), at screen down(432)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.89015:1.7579]
set ytics 0.1 format "%g"
set label "time / chain" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $uniform_ratio using 1:2 with linespoints ls 3
unset label
unset arrow

# Title, notes and legend
set label "blocksize: Branches that do and do not split a warp" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; chains=1,048,576, depth=4096, threads=256, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(999), at screen down(686), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain", \
     keyentry with linespoints ls 2 title "divergent", \
     keyentry with linespoints ls 3 title "uniform", \
     keyentry with lines ls 4 title "floor"

unset multiplot
unset output
