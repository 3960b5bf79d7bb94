# sum: Block count for a long sum
# Does the SM count matter once the launch no longer does?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-large.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 983.0
height = 604.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-large.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # aligned
set style line 2 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [73.315:10140]
set logscale x

# aligned: axis value, then median and 95% interval in us
$aligned << END
88 197.38 196.5 198.27
132 139.79 139.28 140.3
133 148.53 147.8 149.26
198 114.11 113.69 114.53
264 104.69 104.21 105.16
265 105.42 104.98 105.87
330 109.53 109.19 109.86
396 100.42 99.954 100.89
397 106.7 106.18 107.23
462 105.59 105.08 106.1
528 96.23 95.861 96.598
529 126.27 125.83 126.71
594 111.39 111 111.78
660 105.84 105.46 106.22
661 105.94 105.57 106.32
726 101.47 101.11 101.83
792 100.59 100.24 100.95
793 100.67 100.25 101.1
858 104.9 104.55 105.25
924 97.884 97.484 98.285
925 104.31 103.97 104.65
990 104.02 103.67 104.38
1056 96.282 95.987 96.577
1057 108.27 107.91 108.63
2112 98.992 98.642 99.342
4224 108.17 107.63 108.7
8448 119.88 119.46 120.3
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
88 87.263
8448 87.263
END

# aligned: the point after each cliff
$aligned_cliffs << END
529 126.27
1057 108.27
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10k" 10000)
set xlabel "blocks"
unset logscale y
set yrange [0:209.23]
set ytics 20 format "%g"
set label "time (us)" at screen across(18), graph 0.5 center rotate
set arrow from first 529, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "aligned" at first 529, graph 1 center offset 0, 1.5 textcolor ls 1
set label "529: +31%" at first 529, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 1057, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "aligned" at first 1057, graph 1 center offset 0, 1.5 textcolor ls 1
set label "1,057: +12%" at first 1057, graph 1 center offset 0, 0.6 textcolor ls 1
plot $floor using 1:2 with lines ls 2, \
     $aligned using 1:2 with linespoints ls 1, \
     $aligned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "sum: Block count for a long sum" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; n=67,108,864, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "aligned at 529 blocks: +31%; waves rise from 1 to 2" at screen across(14), down(568) textcolor rgb "#444444"
set label "aligned at 1,057 blocks: +12%; waves rise from 2 to 3" at screen across(14), down(586) textcolor rgb "#444444"
set margins at screen across(866), at screen across(983), at screen down(604), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "aligned", \
     keyentry with lines ls 2 title "floor", \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 title "cliff"

unset multiplot
unset output
