# tile: Kinship by tiles per launch
# What does it cost to launch only 15 tiles at a time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-batch.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1084.0
height = 640.0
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
8 19.351 19.346 19.358
15 10.885 10.881 10.887
18 8.4866 8.477 8.5005
36 8.6456 8.6385 8.6581
61 4.9079 4.9022 4.918
121 2.4788 2.4762 2.4876
END

# interleaved, tile=32: axis value, then median and 95% interval in ms
$interleaved_tile_32 << END
8 9.7036 9.6945 9.7144
15 7.278 7.276 7.2855
18 5.185 5.1786 5.1871
36 2.6477 2.6464 2.6521
61 2.6476 2.6458 2.6556
121 2.6499 2.6471 2.6517
END

# pool, tile=16: axis value, then median and 95% interval in ms
$pool_tile_16 << END
8 39.115 39.112 39.246
15 21.999 21.993 22.004
18 17.223 17.214 17.27
36 9.9976 9.985 10.007
61 5.0634 5.0508 5.0683
121 2.8169 2.8072 2.827
END

# pool, tile=32: axis value, then median and 95% interval in ms
$pool_tile_32 << END
8 48.026 48.01 48.065
15 28.84 28.816 28.856
18 19.371 19.35 19.377
36 9.6793 9.674 9.6883
61 9.6811 9.6792 9.6859
121 9.6793 9.6771 9.7225
END

# interleaved, tile=16: the point after each cliff
$interleaved_tile_16_cliffs << END
36 8.6456
END

# interleaved, tile=32: the point after each cliff
$interleaved_tile_32_cliffs << END
18 5.185
END

# pool, tile=16: the point after each cliff
$pool_tile_16_cliffs << END
61 5.0634
END

# pool, tile=32: the point after each cliff
$pool_tile_32_cliffs << END
18 19.371
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("8" 8, "15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [2.1554:55.23]
set logscale y
set ytics ("3 ms" 3, "5 ms" 5, "7 ms" 7, "10 ms" 10, "15 ms" 15, "20 ms" 20, "30 ms" 30, "50 ms" 50)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 36, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "interleaved, tile=16" at first 36, graph 1 center offset 0, 1.5 textcolor ls 1
set label "36: +92%" at first 36, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 18, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
set label "interleaved, tile=32" at first 18, graph 1 center offset 0, 1.5 textcolor ls 2
set label "18: -15%" at first 18, graph 1 center offset 0, 0.6 textcolor ls 2
set arrow from first 61, graph 0 rto graph 0, 1 nohead back ls 3 lw 1 dt (2, 4)
set label "pool, tile=16" at first 61, graph 1 center offset 0, 1.5 textcolor ls 3
set label "61: -14%" at first 61, graph 1 center offset 0, 0.6 textcolor ls 3
plot $pool_tile_32 using 1:2 with linespoints ls 4, \
     $pool_tile_16 using 1:2 with linespoints ls 3, \
     $interleaved_tile_32 using 1:2 with linespoints ls 2, \
     $interleaved_tile_16 using 1:2 with linespoints ls 1, \
     $interleaved_tile_16_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6, \
     $interleaved_tile_32_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6, \
     $pool_tile_16_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6, \
     $pool_tile_32_cliffs using 1:2 with points ls 4 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship by tiles per launch" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; individuals=176, passes=10, snps=512, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "interleaved, tile=16 from batch=18 to 36: +92% beyond the trend; unexplained" at screen across(14), down(568) textcolor rgb "#444444"
set label "interleaved, tile=32 from batch=15 to 18: -15% beyond the trend; launches fall from 3 to 2" at screen across(14), down(586) textcolor rgb "#444444"
set label "pool, tile=16 from batch=36 to 61: -14% beyond the trend; launches fall from 4 to 2" at screen across(14), down(604) textcolor rgb "#444444"
set label "The floor is too low to draw: 22.2 us." at screen across(14), down(622) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1084), at screen down(640), at screen down(104)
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
