# sum: Block count for a long sum
# Does the SM count matter once the launch no longer does?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-large.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 983.0
height = 762.0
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
88 188.18 187.56 188.79
132 129.27 128.75 129.8
133 135.37 134.71 136.02
198 96.743 96.273 97.214
264 82.861 82.567 83.155
265 83.575 83.279 83.872
330 85.25 84.866 85.634
396 73.66 73.418 73.902
397 79.527 79.25 79.805
462 77.143 76.893 77.393
528 69.529 69.3 69.757
529 97.793 97.348 98.239
594 87.634 87.349 87.919
660 82.623 82.259 82.987
661 81.849 81.567 82.131
726 77.921 77.651 78.191
792 75.462 75.187 75.736
793 75.338 75.09 75.586
858 77.333 77.072 77.595
924 72.684 72.477 72.891
925 76.676 76.42 76.933
990 75.004 74.749 75.258
1056 70.21 69.888 70.532
1057 80.129 79.829 80.43
2112 73.975 73.721 74.229
4224 83.618 83.32 83.917
8448 96.848 96.491 97.205
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
88 60.922
8448 60.922
END

# aligned: the point after each cliff
$aligned_cliffs << END
529 97.793
1057 80.129
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(276), at screen down(86)
set xtics ("" 100, "" 200, "" 500, "" 1000, "" 2000, "" 5000, "" 10000)
set xlabel ""
unset logscale y
set yrange [0:199.47]
set ytics 50 format "%g"
set label "time (us)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 2, \
     $aligned using 1:2 with linespoints ls 1
unset label
unset arrow

# A close-up of the panel above
set margins at screen across(92), at screen across(852), at screen down(662), at screen down(322)
set xtics ("100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10k" 10000)
set xlabel "blocks"
unset logscale y
set yrange [65.357:101.97]
set ytics 5 format "%g"
set label "close-up: time (us)" at screen across(18), graph 0.5 center rotate
set arrow from first 529, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "aligned" at first 529, graph 1 center offset 0, 1.5 textcolor ls 1
set label "529: +41%" at first 529, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 1057, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "aligned" at first 1057, graph 1 center offset 0, 1.5 textcolor ls 1
set label "1,057: +14%" at first 1057, graph 1 center offset 0, 0.6 textcolor ls 1
plot $aligned using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $aligned using 1:2 with linespoints ls 1, \
     $aligned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "sum: Block count for a long sum" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; n=67,108,864, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "aligned at 529 blocks: +41%; waves rise from 1 to 2" at screen across(14), down(726) textcolor rgb "#444444"
set label "aligned at 1,057 blocks: +14%; waves rise from 2 to 3" at screen across(14), down(744) textcolor rgb "#444444"
set margins at screen across(866), at screen across(983), at screen down(762), at screen down(86)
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
