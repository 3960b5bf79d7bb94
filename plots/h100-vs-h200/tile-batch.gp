# tile: Kinship by tiles per launch
# What does it cost to launch only 15 tiles at a time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-batch.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1229.0
height = 862.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "tile-batch.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # NVIDIA H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95  # NVIDIA H200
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

# interleaved, tile=16, run 1: axis value, then median and 95% interval in ms
$interleaved_tile_16_run_1 << END
8 72.227 72.172 72.281
15 39.639 39.579 39.724
18 32.383 32.358 32.407
36 18.532 18.504 18.569
61 9.243 9.2319 9.2541
121 4.7276 4.721 4.7343
END

# interleaved, tile=16, run 2: axis value, then median and 95% interval in ms
$interleaved_tile_16_run_2 << END
8 71.844 71.785 71.903
15 39.567 39.534 39.599
18 32.323 32.289 32.356
36 18.438 18.421 18.454
61 9.1159 9.101 9.1309
121 4.6141 4.6065 4.6301
END

# interleaved, tile=16, run 2: axis value, then ratio of medians and its interval
$interleaved_tile_16_run_2_ratio << END
8 0.99471 0.99314 0.99628
15 0.99818 0.99522 1.0005
18 0.99813 0.99634 0.99993
36 0.9949 0.99203 0.99728
61 0.98625 0.98345 0.98906
121 0.97598 0.973 0.98074
END

# interleaved, tile=32, run 1: axis value, then median and 95% interval in ms
$interleaved_tile_32_run_1 << END
8 26.846 26.825 26.867
15 16.076 16.063 16.089
18 10.714 10.704 10.725
36 5.5006 5.4961 5.5051
61 5.5056 5.5015 5.5098
121 5.5043 5.5002 5.5085
END

# interleaved, tile=32, run 2: axis value, then median and 95% interval in ms
$interleaved_tile_32_run_2 << END
8 26.7 26.675 26.725
15 15.913 15.897 15.929
18 10.559 10.55 10.567
36 5.3717 5.3657 5.3777
61 5.374 5.3689 5.379
121 5.3754 5.3697 5.3811
END

# interleaved, tile=32, run 2: axis value, then ratio of medians and its interval
$interleaved_tile_32_run_2_ratio << END
8 0.99456 0.99284 0.99627
15 0.98989 0.98811 0.99167
18 0.98546 0.9837 0.98723
36 0.97656 0.97466 0.97846
61 0.97609 0.97443 0.97775
121 0.97658 0.97481 0.97834
END

# pool, tile=16, run 1: axis value, then median and 95% interval in ms
$pool_tile_16_run_1 << END
8 106.93 106.82 107.04
15 59.934 59.873 59.995
18 49.68 49.607 49.753
36 28.166 28.109 28.25
61 15.899 15.867 15.966
121 10.55 10.539 10.561
END

# pool, tile=16, run 2: axis value, then median and 95% interval in ms
$pool_tile_16_run_2 << END
8 107.66 107.56 107.76
15 60.216 60.159 60.273
18 47.43 47.385 47.475
36 27.091 27.059 27.123
61 13.854 13.827 13.903
121 9.2749 9.2573 9.3532
END

# pool, tile=16, run 2: axis value, then ratio of medians and its interval
$pool_tile_16_run_2_ratio << END
8 1.0068 1.0049 1.0088
15 1.0047 1.0027 1.0067
18 0.9547 0.9524 0.95701
36 0.96185 0.95785 0.96494
61 0.87133 0.86605 0.87624
121 0.87912 0.87656 0.88745
END

# pool, tile=32, run 1: axis value, then median and 95% interval in ms
$pool_tile_32_run_1 << END
8 128.04 127.91 128.17
15 76.742 76.586 77.017
18 55.44 55.383 55.496
36 27.699 27.671 27.728
61 27.706 27.674 27.739
121 27.7 27.671 27.728
END

# pool, tile=32, run 2: axis value, then median and 95% interval in ms
$pool_tile_32_run_2 << END
8 128.93 128.81 129.05
15 77.268 77.195 77.342
18 52.421 52.322 52.574
36 26.268 26.218 26.322
61 26.246 26.221 26.271
121 26.239 26.21 26.268
END

# pool, tile=32, run 2: axis value, then ratio of medians and its interval
$pool_tile_32_run_2_ratio << END
8 1.007 1.005 1.009
15 1.0069 1.0023 1.0099
18 0.94554 0.9428 0.94927
36 0.94831 0.94555 0.95125
61 0.94729 0.94528 0.94931
121 0.94727 0.94524 0.94929
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(492), at screen down(286), at screen down(86)
set xtics ("" 8, "" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [4.0122:83.061]
set logscale y
set ytics ("5 ms" 5, "10 ms" 10, "20 ms" 20, "50 ms" 50)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "interleaved, tile=16" at graph 0, 1 offset 0, 0.7 font ",13"
plot $interleaved_tile_16_run_1 using 1:2 with linespoints ls 1, \
     $interleaved_tile_16_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(492), at screen down(390), at screen down(300)
set xtics ("8" 8, "15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $interleaved_tile_16_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(590), at screen across(990), at screen down(286), at screen down(86)
set xtics ("" 8, "" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [4.671:30.873]
set logscale y
set ytics ("5 ms" 5, "7 ms" 7, "10 ms" 10, "15 ms" 15, "20 ms" 20, "30 ms" 30)
set label "time (log scale)" at screen across(516), graph 0.5 center rotate
set label "interleaved, tile=32" at graph 0, 1 offset 0, 0.7 font ",13"
plot $interleaved_tile_32_run_1 using 1:2 with linespoints ls 1, \
     $interleaved_tile_32_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(590), at screen across(990), at screen down(390), at screen down(300)
set xtics ("8" 8, "15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(516), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $interleaved_tile_32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(92), at screen across(492), at screen down(676), at screen down(476)
set xtics ("" 8, "" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [8.0651:123.81]
set logscale y
set ytics ("10 ms" 10, "20 ms" 20, "50 ms" 50, "100 ms" 100)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "pool, tile=16" at graph 0, 1 offset 0, 0.7 font ",13"
plot $pool_tile_16_run_1 using 1:2 with linespoints ls 1, \
     $pool_tile_16_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(492), at screen down(780), at screen down(690)
set xtics ("8" 8, "15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.85704:1.0643]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $pool_tile_16_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(590), at screen across(990), at screen down(676), at screen down(476)
set xtics ("" 8, "" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [22.816:148.27]
set logscale y
set ytics ("30 ms" 30, "50 ms" 50, "70 ms" 70, "100 ms" 100)
set label "time (log scale)" at screen across(516), graph 0.5 center rotate
set label "pool, tile=32" at graph 0, 1 offset 0, 0.7 font ",13"
plot $pool_tile_32_run_1 using 1:2 with linespoints ls 1, \
     $pool_tile_32_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(590), at screen across(990), at screen down(780), at screen down(690)
set xtics ("8" 8, "15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.93719:1.0584]
set ytics 0.05 format "%g"
set label "ratio" at screen across(516), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $pool_tile_32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship by tiles per launch" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; individuals=176, passes=2, snps=4096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(844) textcolor rgb "#444444"
set margins at screen across(1004), at screen across(1229), at screen down(862), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "NVIDIA H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "NVIDIA H200"

unset multiplot
unset output
