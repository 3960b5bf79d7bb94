# sum: More threads than fit
# Do threads beyond what the card holds cost anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-oversubscribed.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 983.0
height = 568.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-oversubscribed.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # aligned
set style line 2 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [111.77:9977]
set logscale x

# aligned: axis value, then median and 95% interval in us
$aligned << END
132 10.081 10.012 10.149
264 10.026 9.968 10.126
528 10.118 10.079 10.164
1056 11.048 10.974 11.123
2112 14.14 14.115 14.152
4224 21.119 20.976 21.262
8448 34.428 34.195 34.661
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
132 3.6687
264 3.6687
528 3.6687
1056 3.6687
2112 3.6687
4224 3.6687
8448 3.6687
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("132" 132, "264" 264, "528" 528, "1,056" 1056, "2,112" 2112, "4,224" 4224, "8,448" 8448)
set xlabel "blocks"
unset logscale y
set yrange [0:36.494]
set ytics 5 format "%g"
set label "time (us)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 2, \
     $aligned using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "sum: More threads than fit" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; n=1,000,000, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(983), at screen down(568), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "aligned", \
     keyentry with lines ls 2 title "floor"

unset multiplot
unset output
