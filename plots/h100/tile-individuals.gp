# tile: Kinship without scratch, by number of individuals
# How fast can the job go, and how many pairs does it take to fill the card?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-individuals.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 586.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "tile-individuals.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#CC79A7" lw 1.4 pt 7 ps 0.7  # counted
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor of tuned
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [19.13:644]
set logscale x

# counted: axis value, then median and 95% interval in us
$counted << END
22 37.706 37.401 38.011
44 48.356 47.905 48.807
88 74.974 74.239 75.71
128 127.12 126.09 128.15
176 243.16 241.26 245.06
256 519.66 515.64 523.69
384 1451.6 1439.8 1463.4
560 4551.7 4509.3 4594.2
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
22 482.13 480.56 483.7
44 484.4 482.82 485.98
88 486.99 485.4 488.58
128 1238.2 1230.2 1252.1
176 1541.7 1531.7 1557.4
256 3077.3 3067.3 3087.3
384 6901.5 6866 6937.1
560 14549 14502 14597
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
22 18.91
44 65.128
88 248.62
128 520.79
176 979.83
256 2066
384 4638.7
560 9853.7
END

# tuned: the point after each cliff
$tuned_cliffs << END
128 1238.2
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [14.496:18980]
set logscale y
set ytics ("20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000, "10 ms" 10000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
set label "tuned" at first 128, graph 1 center offset 0, 1.5 textcolor ls 2
set label "128: +21%" at first 128, graph 1 center offset 0, 0.6 textcolor ls 2
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $counted using 1:2 with linespoints ls 1, \
     $tuned_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship without scratch, by number of individuals" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; passes=10, snps=26,096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "tuned from 88 to 128 individuals: +21% beyond the trend; blocks to run on the busiest SM rise from 1 to 3" at screen across(14), down(568) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(586), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "counted", \
     keyentry with linespoints ls 2 title "tuned", \
     keyentry with lines ls 3 title "floor of tuned", \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 title "cliff"

unset multiplot
unset output
