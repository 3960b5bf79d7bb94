# ceilings: Memory bandwidth
# How fast can the card read, and copy?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-bandwidth.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1397.0
height = 422.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "ceilings-bandwidth.svg" }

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
set xrange [27.096:2418.7]
set logscale x

# copy, run 1: axis value, then median and 95% interval in us
$copy_run_1 << END
32 21.238 21.15 21.327
128 87.304 86.941 87.667
512 355.6 354.12 357.08
2048 1416 1410.1 1421.9
END

# copy, run 2: axis value, then median and 95% interval in us
$copy_run_2 << END
32 17.886 17.8 17.972
128 63.526 63.243 63.809
512 254.19 253.08 255.31
2048 1002.7 997.88 1007.6
END

# copy, run 2: axis value, then ratio of medians and its interval
$copy_run_2_ratio << END
32 0.84215 0.83462 0.84975
128 0.72764 0.7214 0.73394
512 0.71483 0.70875 0.72095
2048 0.70812 0.70179 0.71451
END

# move, run 1: axis value, then median and 95% interval in us
$move_run_1 << END
32 21.012 20.933 21.091
128 88.631 88.312 88.95
512 356.77 355.29 358.25
2048 1429.6 1423.7 1435.6
END

# move, run 2: axis value, then median and 95% interval in us
$move_run_2 << END
32 17.657 17.571 17.743
128 66.519 66.224 66.814
512 263.06 261.78 264.33
2048 1048.6 1043.6 1053.7
END

# move, run 2: axis value, then ratio of medians and its interval
$move_run_2_ratio << END
32 0.84033 0.83308 0.84763
128 0.75052 0.74451 0.75656
512 0.73733 0.73072 0.744
2048 0.7335 0.72694 0.74012
END

# read, run 1: axis value, then median and 95% interval in us
$read_run_1 << END
32 14.581 14.519 14.644
128 46.073 45.723 46.725
512 172.59 171.87 173.3
2048 676.8 673.99 679.61
END

# read, run 2: axis value, then median and 95% interval in us
$read_run_2 << END
32 11.37 11.315 11.425
128 33.083 32.931 33.235
512 120.11 119.53 120.69
2048 467.76 465.5 470.02
END

# read, run 2: axis value, then ratio of medians and its interval
$read_run_2_ratio << END
32 0.77975 0.77267 0.78689
128 0.71805 0.70478 0.72688
512 0.69596 0.68973 0.70223
2048 0.69113 0.68495 0.69737
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(382), at screen down(246), at screen down(86)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [15.017:1686.6]
set logscale y
set ytics ("30 us" 30, "100 us" 100, "300 us" 300, "1 ms" 1000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "copy" at graph 0, 1 offset 0, 0.7 font ",13"
plot $copy_run_1 using 1:2 with linespoints ls 1, \
     $copy_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(382), at screen down(340), at screen down(260)
set xtics ("32" 32, "128" 128, "512" 512, "2,048" 2048)
set xlabel "buffer (MiB)"
unset logscale y
set yrange [0.68077:1.0774]
set ytics 0.1 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $copy_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(480), at screen across(770), at screen down(246), at screen down(86)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [14.811:1704.3]
set logscale y
set ytics ("30 us" 30, "100 us" 100, "300 us" 300, "1 ms" 1000)
set label "time (log scale)" at screen across(406), graph 0.5 center rotate
set label "move" at graph 0, 1 offset 0, 0.7 font ",13"
plot $move_run_1 using 1:2 with linespoints ls 1, \
     $move_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(480), at screen across(770), at screen down(340), at screen down(260)
set xtics ("32" 32, "128" 128, "512" 512, "2,048" 2048)
set xlabel "buffer (MiB)"
unset logscale y
set yrange [0.70818:1.0753]
set ytics 0.1 format "%g"
set label "ratio" at screen across(406), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $move_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(868), at screen across(1158), at screen down(246), at screen down(86)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [9.6553:796.98]
set logscale y
set ytics ("10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500)
set label "time (log scale)" at screen across(794), graph 0.5 center rotate
set label "read" at graph 0, 1 offset 0, 0.7 font ",13"
plot $read_run_1 using 1:2 with linespoints ls 1, \
     $read_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(868), at screen across(1158), at screen down(340), at screen down(260)
set xtics ("32" 32, "128" 128, "512" 512, "2,048" 2048)
set xlabel "buffer (MiB)"
unset logscale y
set yrange [0.66243:1.0787]
set ytics 0.1 format "%g"
set label "ratio" at screen across(794), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $read_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "ceilings: Memory bandwidth" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; cold cache" at screen across(14), down(43) textcolor rgb "#444444"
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
