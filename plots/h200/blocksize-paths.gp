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
1 148.13 147.85 148.41
2 148.13 147.96 148.29
4 148.13 147.85 148.4
8 148.13 147.8 148.49
16 148.11 147.81 148.41
32 148.16 147.87 148.44
END

# divergent: axis value, then median and 95% interval in us
$divergent << END
1 148.58 148.41 148.74
2 289.95 289.66 290.24
4 572.93 572.36 573.5
8 1138.9 1137.8 1140.1
16 2270.3 2268 2272.6
32 4536.3 4531.8 4540.8
END

# uniform: axis value, then median and 95% interval in us
$uniform << END
1 150.29 150.02 150.55
2 150.57 150.42 150.72
4 150.47 150.31 150.63
8 166.84 166.62 167.07
16 170.26 169.92 170.84
32 250.24 249.74 250.81
END

# uniform: axis value, then ratio of medians and its interval
$uniform_ratio << END
1 1.0146 1.0109 1.0183
2 1.0165 1.0144 1.0187
4 1.0158 1.0128 1.0188
8 1.1263 1.1221 1.1303
16 1.1495 1.1449 1.1558
32 1.689 1.6825 1.6961
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 133.68
2 133.68
4 133.68
8 133.68
16 133.68
32 133.68
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(404), at screen down(104)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [116.1:5223]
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
set yrange [0.89088:1.7482]
set ytics 0.1 format "%g"
set label "time / chain" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $uniform_ratio using 1:2 with linespoints ls 3
unset label
unset arrow

# Title, notes and legend
set label "blocksize: Branches that do and do not split a warp" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; chains=1,048,576, depth=4096, threads=256, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
