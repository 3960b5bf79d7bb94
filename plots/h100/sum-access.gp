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

# chunked: axis value, then median and 95% interval in us
$chunked << END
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

# folded: axis value, then median and 95% interval in us
$folded << END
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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
4 4.2987
8 4.2987
16 4.2987
20 4.2987
32 4.2987
64 4.2987
128 4.2987
256 4.2987
512 4.2987
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("4" 4, "8" 8, "16" 16, "20" 20, "32" 32, "64" 64, "128" 128, "256" 256, "512" 512)
set xlabel "blocks"
unset logscale y
set yrange [3.7222:181.73]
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
set label "NVIDIA H100 80GB HBM3; n=1,000,000, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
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
