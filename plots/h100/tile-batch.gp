# tile: Kinship by tiles per launch
# What does it cost to launch only 15 tiles at a time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-batch.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1084.0
height = 622.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "tile-batch.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#A2A2A2" lw 1.4 pt 7 ps 0.7  # interleaved, tile=16
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95  # interleaved, tile=32
set style line 3 lc rgb "#67BCEB" lw 1.4 pt 9 ps 0.7  # pool, tile=16
set style line 4 lc rgb "#2F6380" lw 1.4 pt 12 ps 0.95  # pool, tile=32
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [6.9565:139.15]
set logscale x

# interleaved, tile=16: axis value, then median and 95% interval in ms
$interleaved_tile_16 << END
8 72.227 72.172 72.281
15 39.639 39.579 39.724
18 32.383 32.358 32.407
36 18.532 18.504 18.569
61 9.243 9.2319 9.2541
121 4.7276 4.721 4.7343
END

# interleaved, tile=32: axis value, then median and 95% interval in ms
$interleaved_tile_32 << END
8 26.846 26.825 26.867
15 16.076 16.063 16.089
18 10.714 10.704 10.725
36 5.5006 5.4961 5.5051
61 5.5056 5.5015 5.5098
121 5.5043 5.5002 5.5085
END

# pool, tile=16: axis value, then median and 95% interval in ms
$pool_tile_16 << END
8 106.93 106.82 107.04
15 59.934 59.873 59.995
18 49.68 49.607 49.753
36 28.166 28.109 28.25
61 15.899 15.867 15.966
121 10.55 10.539 10.561
END

# pool, tile=32: axis value, then median and 95% interval in ms
$pool_tile_32 << END
8 128.04 127.91 128.17
15 76.742 76.586 77.017
18 55.44 55.383 55.496
36 27.699 27.671 27.728
61 27.706 27.674 27.739
121 27.7 27.671 27.728
END

# interleaved, tile=16: the point after each cliff
$interleaved_tile_16_cliffs << END
61 9.243
END

# interleaved, tile=32: the point after each cliff
$interleaved_tile_32_cliffs << END
18 10.714
END

# pool, tile=32: the point after each cliff
$pool_tile_32_cliffs << END
18 55.44
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("8" 8, "15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [4.111:147.24]
set logscale y
set ytics ("5 ms" 5, "7 ms" 7, "10 ms" 10, "15 ms" 15, "20 ms" 20, "30 ms" 30, "50 ms" 50, "70 ms" 70, "100 ms" 100)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 61, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "interleaved, tile=16" at first 61, graph 1 center offset 0, 1.5 textcolor ls 1
set label "61: -15%" at first 61, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 18, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
set label "interleaved, tile=32" at first 18, graph 1 center offset 0, 1.5 textcolor ls 2
set label "18: -20%" at first 18, graph 1 center offset 0, 0.6 textcolor ls 2
plot $pool_tile_32 using 1:2 with linespoints ls 4, \
     $pool_tile_16 using 1:2 with linespoints ls 3, \
     $interleaved_tile_32 using 1:2 with linespoints ls 2, \
     $interleaved_tile_16 using 1:2 with linespoints ls 1, \
     $interleaved_tile_16_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6, \
     $interleaved_tile_32_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6, \
     $pool_tile_32_cliffs using 1:2 with points ls 4 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship by tiles per launch" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; individuals=176, passes=2, snps=4096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "interleaved, tile=16 from batch=36 to 61: -15% beyond the trend; launches fall from 4 to 2" at screen across(14), down(568) textcolor rgb "#444444"
set label "interleaved, tile=32 from batch=15 to 18: -20% beyond the trend; launches fall from 3 to 2" at screen across(14), down(586) textcolor rgb "#444444"
set label "The floor is too low to draw: 33.7 us." at screen across(14), down(604) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1084), at screen down(622), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "interleaved, tile=16", \
     keyentry with linespoints ls 2 title "interleaved, tile=32", \
     keyentry with linespoints ls 3 title "pool, tile=16", \
     keyentry with linespoints ls 4 title "pool, tile=32", \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 title "cliff"

unset multiplot
unset output
