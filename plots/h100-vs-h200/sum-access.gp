# sum: Three ways to read a share
# Do interleaving and unrolling pay?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-access.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1397.0
height = 422.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-access.svg" }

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
set xrange [3.2944:621.67]
set logscale x

# forum, run 1: axis value, then median and 95% interval in us
$forum_run_1 << END
4 64.416 63.864 64.968
8 36.261 35.533 36.41
16 22.351 22.159 22.543
20 19.968 19.912 20.086
32 15.227 15.097 15.358
64 12.295 12.19 12.4
128 10.892 10.799 10.985
256 10.321 10.233 10.41
512 10.76 10.667 10.852
END

# forum, run 2: axis value, then median and 95% interval in us
$forum_run_2 << END
4 64.584 63.95 65.218
8 35.775 35.424 36.126
16 21.744 21.531 21.958
20 19.152 19.024 19.339
32 14.588 14.443 14.734
64 11.61 11.496 11.724
128 10.157 10.058 10.257
256 9.6381 9.4535 9.7291
512 9.9093 9.8667 10.13
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
4 1.0026 0.98433 1.0212
8 0.98661 0.97292 1.0167
16 0.97286 0.95512 0.9909
20 0.95913 0.94713 0.97122
32 0.95805 0.94042 0.97598
64 0.94429 0.92708 0.96181
128 0.93255 0.91555 0.94985
256 0.93383 0.90815 0.9508
512 0.92098 0.90921 0.94958
END

# chunked, run 1: axis value, then median and 95% interval in us
$chunked_run_1 << END
4 68.84 68.189 69.491
8 37.99 37.815 38.416
16 23.455 23.233 23.677
20 20.112 20.064 20.325
32 15.456 15.31 15.602
64 12.178 12.063 12.293
128 10.868 10.765 10.971
256 10.152 10.064 10.208
512 10.264 10.128 10.338
END

# chunked, run 2: axis value, then median and 95% interval in us
$chunked_run_2 << END
4 69.728 69.424 70.192
8 38.07 37.691 38.449
16 22.915 22.687 23.143
20 19.723 19.555 19.784
32 14.838 14.696 14.896
64 11.424 11.269 11.77
128 9.96 9.8609 10.059
256 9.352 9.256 9.5626
512 9.608 9.5124 9.7036
END

# chunked, run 2: axis value, then ratio of medians and its interval
$chunked_run_2_ratio << END
4 1.0129 0.99904 1.0294
8 1.0021 0.98114 1.0168
16 0.97698 0.9582 0.99611
20 0.98064 0.96213 0.98604
32 0.96002 0.94192 0.97297
64 0.93811 0.91674 0.97578
128 0.91645 0.89884 0.9344
256 0.9212 0.90674 0.95018
512 0.93609 0.92016 0.95809
END

# folded, run 1: axis value, then median and 95% interval in us
$folded_run_1 << END
4 157.36 156 158.72
8 83.192 82.471 83.913
16 45.016 44.626 45.406
20 37.696 37.488 37.984
32 25.797 25.573 26.02
64 17.448 17.297 17.599
128 13.04 12.935 13.145
256 11.036 10.945 11.127
512 11.042 10.941 11.144
END

# folded, run 2: axis value, then median and 95% interval in us
$folded_run_2 << END
4 159.21 157.86 160.55
8 82.136 81.443 82.829
16 43.953 43.582 44.324
20 36.896 36.675 36.984
32 25.366 25.115 25.618
64 16.952 16.809 17.095
128 12.538 12.431 12.644
256 10.368 10.28 10.456
512 10.339 10.258 10.419
END

# folded, run 2: axis value, then ratio of medians and its interval
$folded_run_2_ratio << END
4 1.0117 0.99458 1.0292
8 0.98731 0.97056 1.0043
16 0.97639 0.95983 0.99324
20 0.97878 0.96555 0.98656
32 0.98332 0.96521 1.0018
64 0.97157 0.95509 0.98834
128 0.96147 0.94562 0.97757
256 0.93947 0.92391 0.95529
512 0.93629 0.92054 0.95232
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(382), at screen down(246), at screen down(86)
set xtics ("" 4, "" 16, "" 64, "" 256)
set xlabel ""
unset logscale y
set yrange [8.381:74.272]
set logscale y
set ytics ("10 us" 10, "20 us" 20, "50 us" 50)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "forum" at graph 0, 1 offset 0, 0.7 font ",13"
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(382), at screen down(340), at screen down(260)
set xtics ("4" 4, "16" 16, "64" 64, "256" 256)
set xlabel "blocks"
unset logscale y
set yrange [0.91065:1.0603]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(480), at screen across(770), at screen down(246), at screen down(86)
set xtics ("" 4, "" 16, "" 64, "" 256)
set xlabel ""
unset logscale y
set yrange [8.1322:80.187]
set logscale y
set ytics ("10 us" 10, "20 us" 20, "50 us" 50)
set label "time (log scale)" at screen across(406), graph 0.5 center rotate
set label "chunked" at graph 0, 1 offset 0, 0.7 font ",13"
plot $chunked_run_1 using 1:2 with linespoints ls 1, \
     $chunked_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(480), at screen across(770), at screen down(340), at screen down(260)
set xtics ("4" 4, "16" 16, "64" 64, "256" 256)
set xlabel "blocks"
unset logscale y
set yrange [0.90577:1.0607]
set ytics 0.05 format "%g"
set label "ratio" at screen across(406), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $chunked_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $chunked_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(868), at screen across(1158), at screen down(246), at screen down(86)
set xtics ("" 4, "" 16, "" 64, "" 256)
set xlabel ""
unset logscale y
set yrange [8.9901:183.09]
set logscale y
set ytics ("10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100)
set label "time (log scale)" at screen across(794), graph 0.5 center rotate
set label "folded" at graph 0, 1 offset 0, 0.7 font ",13"
plot $folded_run_1 using 1:2 with linespoints ls 1, \
     $folded_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(868), at screen across(1158), at screen down(340), at screen down(260)
set xtics ("4" 4, "16" 16, "64" 64, "256" 256)
set xlabel "blocks"
unset logscale y
set yrange [0.92719:1.0591]
set ytics 0.05 format "%g"
set label "ratio" at screen across(794), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $folded_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $folded_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "sum: Three ways to read a share" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; n=1,000,000, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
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
