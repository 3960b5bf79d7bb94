# tile: Kinship in tiles of 16 x 16 and 32 x 32
# Do tiles four times the size finish the job in a third of the time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-tile.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1397.0
height = 422.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "tile-tile.svg" }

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
set xrange [12:36]

# forum, run 1: axis value, then median and 95% interval in s
$forum_run_1 << END
16 0.9393 0.93314 0.94547
32 1.1057 1.0971 1.1144
END

# forum, run 2: axis value, then median and 95% interval in s
$forum_run_2 << END
16 0.95529 0.95344 0.95877
32 1.1185 1.117 1.1199
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
16 1.017 1.0084 1.0275
32 1.0115 1.0024 1.0208
END

# interleaved, run 1: axis value, then median and 95% interval in ms
$interleaved_run_1 << END
16 1138.9 1133.4 1144.4
32 400.38 398.45 402.31
END

# interleaved, run 2: axis value, then median and 95% interval in ms
$interleaved_run_2 << END
16 1132.1 1130.8 1133.5
32 393.9 393.52 394.29
END

# interleaved, run 2: axis value, then ratio of medians and its interval
$interleaved_run_2_ratio << END
16 0.99407 0.98811 1.0001
32 0.98382 0.97816 0.98954
END

# pool, run 1: axis value, then median and 95% interval in s
$pool_run_1 << END
16 0.89706 0.89013 0.90399
32 1.0141 1.0044 1.0243
END

# pool, run 2: axis value, then median and 95% interval in s
$pool_run_2 << END
16 0.90694 0.90607 0.90782
32 1.0137 1.0127 1.0147
END

# pool, run 2: axis value, then ratio of medians and its interval
$pool_run_2_ratio << END
16 1.011 1.0023 1.0199
32 0.99962 0.98868 1.0102
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(382), at screen down(246), at screen down(86)
set xtics ("" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [0:1.1856]
set ytics 0.2 format "%g"
set label "time (s)" at screen across(18), graph 0.5 center rotate
set label "forum" at graph 0, 1 offset 0, 0.7 font ",13"
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(382), at screen down(340), at screen down(260)
set xtics ("16" 16, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(480), at screen across(770), at screen down(246), at screen down(86)
set xtics ("" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [0:1207.2]
set ytics 200 format "%g"
set label "time (ms)" at screen across(406), graph 0.5 center rotate
set label "interleaved" at graph 0, 1 offset 0, 0.7 font ",13"
plot $interleaved_run_1 using 1:2 with linespoints ls 1, \
     $interleaved_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(480), at screen across(770), at screen down(340), at screen down(260)
set xtics ("16" 16, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(406), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $interleaved_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $interleaved_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(868), at screen across(1158), at screen down(246), at screen down(86)
set xtics ("" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [0:1.075]
set ytics 0.2 format "%g"
set label "time (s)" at screen across(794), graph 0.5 center rotate
set label "pool" at graph 0, 1 offset 0, 0.7 font ",13"
plot $pool_run_1 using 1:2 with linespoints ls 1, \
     $pool_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(868), at screen across(1158), at screen down(340), at screen down(260)
set xtics ("16" 16, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(794), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $pool_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $pool_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship in tiles of 16 x 16 and 32 x 32" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; batch=15, individuals=176, passes=10, snps=26,096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(404) textcolor rgb "#444444"
set margins at screen across(1172), at screen across(1397), at screen down(422), at screen down(86)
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
