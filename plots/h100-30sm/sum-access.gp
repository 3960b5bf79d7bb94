# sum: Three ways to read a share
# Do interleaving and unrolling pay?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-access.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 983.0
height = 586.0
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
4 63.576 63.197 63.955
8 35.776 35.542 36.01
16 22.302 22.168 22.519
20 19.84 19.712 19.9
32 15.386 15.32 15.554
64 12.659 12.584 12.735
128 14.627 14.54 14.714
256 16.032 15.872 16.176
512 20.72 20.596 20.844
END

# chunked: axis value, then median and 95% interval in us
$chunked << END
4 68.632 68.217 69.047
8 37.584 37.335 37.833
16 23.296 23.114 23.478
20 20.16 19.968 20.24
32 18.601 18.478 18.724
64 15.472 15.424 15.656
128 19.2 19.084 19.316
256 16.688 16.577 16.799
512 19.584 19.454 19.714
END

# folded: axis value, then median and 95% interval in us
$folded << END
4 158.02 157.01 159.02
8 83.072 82.482 83.662
16 44.816 44.531 45.101
20 37.72 37.552 37.856
32 28.688 28.457 28.919
64 20.24 20.096 20.496
128 19.808 19.674 19.942
256 19.327 19.204 19.45
512 21.056 20.89 21.222
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
4 4.3875
8 4.3875
16 4.3875
20 4.3875
32 4.3875
64 4.3875
128 4.3875
256 4.3875
512 4.3875
END

# chunked: the point after each cliff
$chunked_cliffs << END
128 19.2
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("4" 4, "8" 8, "16" 16, "20" 20, "32" 32, "64" 64, "128" 128, "256" 256, "512" 512)
set xlabel "blocks"
unset logscale y
set yrange [3.8015:182.37]
set logscale y
set ytics ("5 us" 5, "7 us" 7, "10 us" 10, "15 us" 15, "20 us" 20, "30 us" 30, "50 us" 50, "70 us" 70, "100 us" 100, "150 us" 150)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
set label "chunked" at first 128, graph 1 center offset 0, 1.5 textcolor ls 2
set label "128: +24%" at first 128, graph 1 center offset 0, 0.6 textcolor ls 2
plot $floor using 1:2 with lines ls 4, \
     $folded using 1:2 with linespoints ls 3, \
     $chunked using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $chunked_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "sum: Three ways to read a share" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); n=1,000,000, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "chunked from 64 to 128 blocks: +24%; unexplained" at screen across(14), down(568) textcolor rgb "#444444"
set margins at screen across(866), at screen across(983), at screen down(586), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum", \
     keyentry with linespoints ls 2 title "chunked", \
     keyentry with linespoints ls 3 title "folded", \
     keyentry with lines ls 4 title "floor", \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 title "cliff"

unset multiplot
unset output
