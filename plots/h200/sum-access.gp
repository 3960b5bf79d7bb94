# sum: Three ways to read a share
# Do interleaving and unrolling pay?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-access.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 983.0
height = 568.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-access.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95  # chunked
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7  # folded
set style line 4 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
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

# forum: axis value, then median and 95% interval in us
$forum << END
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

# chunked: axis value, then median and 95% interval in us
$chunked << END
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

# folded: axis value, then median and 95% interval in us
$folded << END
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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
4 3.6687
8 3.6687
16 3.6687
20 3.6687
32 3.6687
64 3.6687
128 3.6687
256 3.6687
512 3.6687
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("4" 4, "8" 8, "16" 16, "20" 20, "32" 32, "64" 64, "128" 128, "256" 256, "512" 512)
set xlabel "blocks"
unset logscale y
set yrange [3.1551:185.12]
set logscale y
set ytics ("5 us" 5, "7 us" 7, "10 us" 10, "15 us" 15, "20 us" 20, "30 us" 30, "50 us" 50, "70 us" 70, "100 us" 100, "150 us" 150)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 4, \
     $folded using 1:2 with linespoints ls 3, \
     $chunked using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "sum: Three ways to read a share" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; n=1,000,000, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(983), at screen down(568), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum", \
     keyentry with linespoints ls 2 title "chunked", \
     keyentry with linespoints ls 3 title "folded", \
     keyentry with lines ls 4 title "floor"

unset multiplot
unset output
