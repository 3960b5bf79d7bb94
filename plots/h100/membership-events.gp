# membership: Misaligned rows
# What does an event count that misaligns the rows cost?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-events.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 968.0
height = 604.0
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
524288 6.2646 6.2424 6.2867
524289 6.1782 6.1564 6.2001
524290 6.1685 6.1467 6.1903
524292 6.1704 6.1462 6.1947
524296 6.1751 6.1481 6.2021
524304 6.206 6.184 6.2279
524320 6.2936 6.2713 6.3158
END

# copy: axis value, then median and 95% interval in ms
$copy << END
524288 0.1802 0.1796 0.1808
524289 0.18295 0.1824 0.1835
524290 0.18298 0.18237 0.18358
524292 0.1828 0.18207 0.18353
524296 0.1827 0.1819 0.1835
524304 0.18021 0.17961 0.18081
524320 0.18021 0.17949 0.18093
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
524288 0.1938 0.19316 0.19445
524289 0.22747 0.22665 0.2283
524290 0.22149 0.22044 0.22254
524292 0.23659 0.23566 0.23753
524296 0.2084 0.20773 0.20907
524304 0.20644 0.20567 0.20721
524320 0.20212 0.20137 0.20287
END

# floor: axis value, least time that the card's ceilings allow in ms
$floor << END
524288 0.17967
524289 0.17967
524290 0.17967
524292 0.17967
524296 0.17967
524304 0.17967
524320 0.17968
END

# tuned: the point after each cliff
$tuned_cliffs << END
524289 0.22747
524296 0.2084
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("524,288" 524288, "524,292" 524292, "524,296" 524296, "524,300" 524300, "524,304" 524304, "524,308" 524308, "524,312" 524312, "524,316" 524316, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.15584:7.2556]
set logscale y
set ytics ("200 us" 0.2, "300 us" 0.3, "500 us" 0.5, "700 us" 0.7, "1 ms" 1, "1.5 ms" 1.5, "2 ms" 2, "3 ms" 3, "5 ms" 5, "7 ms" 7)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 524289, graph 0 rto graph 0, 1 nohead back ls 3 lw 1 dt (2, 4)
set label "tuned" at first 524289, graph 1 center offset 0, 1.5 textcolor ls 3
set label "524,289: +17%" at first 524289, graph 1 center offset 0, 0.6 textcolor ls 3
set arrow from first 524296, graph 0 rto graph 0, 1 nohead back ls 3 lw 1 dt (2, 4)
set label "tuned" at first 524296, graph 1 center offset 0, 1.5 textcolor ls 3
set label "524,296: -12%" at first 524296, graph 1 center offset 0, 0.6 textcolor ls 3
plot $floor using 1:2 with lines ls 4, \
     $tuned using 1:2 with linespoints ls 3, \
     $copy using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $tuned_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "membership: Misaligned rows" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; clusters=128, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "tuned at 524,289 events: +17%; the data is misaligned (the size is no longer a multiple of 8)" at screen across(14), down(568) textcolor rgb "#444444"
set label "tuned from 524,292 to 524,296 events: -12%; alignment returns (the size is again a multiple of 8)" at screen across(14), down(586) textcolor rgb "#444444"
set margins at screen across(866), at screen across(968), at screen down(604), at screen down(104)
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
