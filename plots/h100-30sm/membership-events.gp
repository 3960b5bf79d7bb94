# membership: Misaligned rows
# What does an event count that misaligns the rows cost?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-events.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 968.0
height = 586.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "membership-events.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95  # copy
set style line 3 lc rgb "#0072B2" lw 2 pt 9 ps 0.7  # tuned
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
set xrange [524287.2:524320.8]

# forum: axis value, then median and 95% interval in ms
$forum << END
524288 27.961 27.916 28.007
524289 27.754 27.708 27.799
524290 27.697 27.651 27.742
524292 27.715 27.67 27.76
524296 27.701 27.656 27.747
524304 27.865 27.819 27.911
524320 28.21 28.163 28.256
END

# copy: axis value, then median and 95% interval in ms
$copy << END
524288 0.27568 0.27385 0.27751
524289 0.27856 0.27669 0.28043
524290 0.27854 0.27684 0.28025
524292 0.27837 0.27575 0.2812
524296 0.27824 0.27562 0.28103
524304 0.27514 0.27383 0.27644
524320 0.27597 0.27411 0.27783
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
524288 0.28131 0.27998 0.28265
524289 0.3992 0.3979 0.40356
524290 0.39766 0.39605 0.40109
524292 0.30909 0.30781 0.31037
524296 0.29027 0.28898 0.29157
524304 0.28835 0.28703 0.28967
524320 0.28464 0.2833 0.28598
END

# floor: axis value, least time that the card's ceilings allow in ms
$floor << END
524288 0.19562
524289 0.19562
524290 0.19562
524292 0.19562
524296 0.19562
524304 0.19562
524320 0.19563
END

# tuned: the point after each cliff
$tuned_cliffs << END
524289 0.3992
524292 0.30909
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("524,288" 524288, "524,292" 524292, "524,296" 524296, "524,300" 524300, "524,304" 524304, "524,308" 524308, "524,312" 524312, "524,316" 524316, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.16034:34.416]
set logscale y
set ytics ("200 us" 0.2, "500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 524289, graph 0 rto graph 0, 1 nohead back ls 3 lw 1 dt (2, 4)
set label "tuned" at first 524289, graph 1 center offset 0, 1.5 textcolor ls 3
set label "524,289: +42%" at first 524289, graph 1 center offset 0, 0.6 textcolor ls 3
plot $floor using 1:2 with lines ls 4, \
     $tuned using 1:2 with linespoints ls 3, \
     $copy using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $tuned_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "membership: Misaligned rows" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); clusters=128, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "tuned at 524,289 events: +42%; the data is misaligned (the size is no longer a multiple of 8)" at screen across(14), down(568) textcolor rgb "#444444"
set margins at screen across(866), at screen across(968), at screen down(586), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum", \
     keyentry with linespoints ls 2 title "copy", \
     keyentry with linespoints ls 3 title "tuned", \
     keyentry with lines ls 4 title "floor", \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 title "cliff"

unset multiplot
unset output
