# tile: Kinship without scratch, by number of individuals
# How fast can the job go, and how many pairs does it take to fill the card?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-individuals.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 568.0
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
22 42.174 41.774 42.575
44 73.728 73.024 74.56
88 166.99 165.4 168.59
128 333.09 329.92 336.25
176 759.46 752.24 766.68
256 1847.8 1830.2 1865.3
384 5846.1 5790.5 5901.7
560 19165 18983 19347
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
22 484.48 483.74 485.22
44 777.02 776.2 777.85
88 2010.8 2008.8 2293.7
128 3840.1 3832 3862.7
176 6588.7 6581.7 6595.7
256 13765 13750 13779
384 30204 30172 30236
560 63371 63304 63438
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
22 72.484
44 274.72
88 1077.6
128 2268.5
176 4277.1
256 9029.8
384 20287
560 43106
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [31.476:84911]
set logscale y
set ytics ("50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000, "10 ms" 10000, "20 ms" 20000, "50 ms" 50000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $counted using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship without scratch, by number of individuals" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); passes=10, snps=26,096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(568), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "counted", \
     keyentry with linespoints ls 2 title "tuned", \
     keyentry with lines ls 3 title "floor of tuned"

unset multiplot
unset output
