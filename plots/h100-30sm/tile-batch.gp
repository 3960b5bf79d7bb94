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
8 72.387 72.277 72.498
15 39.719 39.686 39.751
18 32.469 32.443 32.495
36 18.695 18.679 18.711
61 9.6999 9.6842 9.7166
121 7.9427 7.9299 7.9623
END

# interleaved, tile=32: axis value, then median and 95% interval in ms
$interleaved_tile_32 << END
8 26.935 26.913 26.957
15 16.124 16.111 16.138
18 10.75 10.737 10.763
36 10.695 10.686 10.704
61 10.703 10.688 10.719
121 10.692 10.681 10.704
END

# pool, tile=16: axis value, then median and 95% interval in ms
$pool_tile_16 << END
8 107.81 107.75 107.87
15 60.37 60.335 60.404
18 49.966 49.909 50.395
36 49.428 49.371 49.513
61 37.247 37.205 37.356
121 32.236 32.199 32.308
END

# pool, tile=32: axis value, then median and 95% interval in ms
$pool_tile_32 << END
8 128.93 128.85 129
15 77.273 77.229 77.317
18 55.63 55.566 55.826
36 51.217 51.187 51.246
61 51.237 51.208 51.267
121 51.218 51.189 51.248
END

# interleaved, tile=16: the point after each cliff
$interleaved_tile_16_cliffs << END
61 9.6999
END

# interleaved, tile=32: the point after each cliff
$interleaved_tile_32_cliffs << END
18 10.75
END

# pool, tile=32: the point after each cliff
$pool_tile_32_cliffs << END
18 55.63
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("8" 8, "15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [6.9067:148.27]
set logscale y
set ytics ("7 ms" 7, "10 ms" 10, "15 ms" 15, "20 ms" 20, "30 ms" 30, "50 ms" 50, "70 ms" 70, "100 ms" 100)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 61, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "interleaved, tile=16" at first 61, graph 1 center offset 0, 1.5 textcolor ls 1
set label "61: -12%" at first 61, graph 1 center offset 0, 0.6 textcolor ls 1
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
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); individuals=176, passes=2, snps=4096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "interleaved, tile=16 from batch=36 to 61: -12% beyond the trend; blocks to run on the busiest SM rise from 2 to 3" at screen across(14), down(568) textcolor rgb "#444444"
set label "interleaved, tile=32 from batch=15 to 18: -20% beyond the trend; launches fall from 3 to 2" at screen across(14), down(586) textcolor rgb "#444444"
set label "The floor is too low to draw: 137 us." at screen across(14), down(604) textcolor rgb "#444444"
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
