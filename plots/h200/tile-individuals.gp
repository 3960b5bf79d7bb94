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
22 37.208 36.877 37.54
44 46.655 46.24 47.071
88 73.238 72.586 73.89
128 123.24 122.15 124.34
176 237.32 235 239.65
256 513.81 509.23 518.38
384 1453.9 1440.4 1467.3
560 4528.4 4488.1 4568.8
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
22 482.32 481.49 483.15
44 483.65 482.81 484.48
88 486.59 484.92 488.67
128 1240.4 1236.6 1244.3
176 1544.5 1539.9 1549.2
256 3080 3069.4 3090.9
384 6902 6890.1 6913.9
560 14547 14522 14573
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
22 18.789
44 65.358
88 250.24
128 524.47
176 987
256 2081.4
384 4673.6
560 9928.2
END

# tuned: the point after each cliff
$tuned_cliffs << END
128 1240.4
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [14.399:18982]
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
set label "NVIDIA H200; passes=10, snps=26,096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
