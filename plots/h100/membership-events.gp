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
524288 6.2307 6.2264 6.2449
524289 6.1843 6.1749 6.1901
524290 6.1767 6.1658 6.2062
524292 6.1716 6.1629 6.2182
524296 6.1821 6.1756 6.2192
524304 6.2117 6.2025 6.226
524320 6.3063 6.2883 6.3346
END

# copy: axis value, then median and 95% interval in ms
$copy << END
524288 0.17949 0.17884 0.17966
524289 0.18218 0.18142 0.18244
524290 0.1821 0.18107 0.18235
524292 0.18232 0.18113 0.18239
524296 0.182 0.18125 0.18258
524304 0.17919 0.17885 0.17955
524320 0.17961 0.17855 0.17971
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
524288 0.19019 0.1899 0.19066
524289 0.2214 0.22053 0.22282
524290 0.2166 0.2153 0.21693
524292 0.22996 0.22928 0.2306
524296 0.20279 0.20251 0.2031
524304 0.2015 0.20102 0.2019
524320 0.19758 0.1971 0.19816
END

# floor: axis value, least time that the card's ceilings allow in ms
$floor << END
524288 0.17835
524289 0.17835
524290 0.17835
524292 0.17835
524296 0.17835
524304 0.17836
524320 0.17836
END

# tuned: the point after each cliff
$tuned_cliffs << END
524289 0.2214
524296 0.20279
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("524,288" 524288, "524,292" 524292, "524,296" 524296, "524,300" 524300, "524,304" 524304, "524,308" 524308, "524,312" 524312, "524,316" 524316, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.15464:7.2731]
set logscale y
set ytics ("200 us" 0.2, "300 us" 0.3, "500 us" 0.5, "700 us" 0.7, "1 ms" 1, "1.5 ms" 1.5, "2 ms" 2, "3 ms" 3, "5 ms" 5, "7 ms" 7)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 524289, graph 0 rto graph 0, 1 nohead back ls 3 lw 1 dt (2, 4)
set label "tuned" at first 524289, graph 1 center offset 0, 1.5 textcolor ls 3
set label "524,289: +16%" at first 524289, graph 1 center offset 0, 0.6 textcolor ls 3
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
set label "tuned at 524,289 events: +16%; the data is misaligned (the size is no longer a multiple of 8)" at screen across(14), down(568) textcolor rgb "#444444"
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
