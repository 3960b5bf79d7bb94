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
524288 6.2508 6.2232 6.2785
524289 6.178 6.1506 6.2053
524290 6.1737 6.1463 6.201
524292 6.1669 6.1439 6.1899
524296 6.1684 6.1411 6.1957
524304 6.2066 6.1797 6.2336
524320 6.2776 6.2498 6.3053
END

# copy: axis value, then median and 95% interval in ms
$copy << END
524288 0.12768 0.12706 0.1283
524289 0.13043 0.12989 0.13098
524290 0.13028 0.12974 0.13083
524292 0.13054 0.13 0.13109
524296 0.13045 0.12984 0.13106
524304 0.12787 0.12725 0.12849
524320 0.1276 0.12698 0.12822
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
524288 0.13619 0.13553 0.13685
524289 0.15539 0.15469 0.15608
524290 0.15339 0.15274 0.15404
524292 0.16126 0.15864 0.16229
524296 0.14987 0.14915 0.15059
524304 0.14938 0.14866 0.1501
524320 0.14598 0.14527 0.14669
END

# floor: axis value, least time that the card's ceilings allow in ms
$floor << END
524288 0.12779
524289 0.12779
524290 0.12779
524292 0.12779
524296 0.12779
524304 0.1278
524320 0.1278
END

# tuned: the point after each cliff
$tuned_cliffs << END
524289 0.15539
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("524,288" 524288, "524,292" 524292, "524,296" 524296, "524,300" 524300, "524,304" 524304, "524,308" 524308, "524,312" 524312, "524,316" 524316, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.10919:7.3362]
set logscale y
set ytics ("150 us" 0.15, "200 us" 0.2, "300 us" 0.3, "500 us" 0.5, "700 us" 0.7, "1 ms" 1, "1.5 ms" 1.5, "2 ms" 2, "3 ms" 3, "5 ms" 5, "7 ms" 7)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 524289, graph 0 rto graph 0, 1 nohead back ls 3 lw 1 dt (2, 4)
set label "tuned" at first 524289, graph 1 center offset 0, 1.5 textcolor ls 3
set label "524,289: +14%" at first 524289, graph 1 center offset 0, 0.6 textcolor ls 3
plot $floor using 1:2 with lines ls 4, \
     $tuned using 1:2 with linespoints ls 3, \
     $copy using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $tuned_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "membership: Misaligned rows" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; clusters=128, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "tuned at 524,289 events: +14%; another kernel runs (72 registers a thread, after 71)" at screen across(14), down(568) textcolor rgb "#444444"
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
