# What does an event count that misaligns the rows cost?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-events.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 933
height = 618
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "membership-events.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 14.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 18.17 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 29.75)
note_font = fitting(font_size, 50.83)
label_font = fitting(font_size, 75.42)

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7 * point_zoom  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # copy
set style line 3 lc rgb "#0072B2" lw 2 pt 9 ps 0.7 * point_zoom  # tuned
set style line 4 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor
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
524288 6.2312 6.2032 6.2591
524289 6.1737 6.1485 6.1988
524290 6.1687 6.1425 6.195
524292 6.1788 6.154 6.2036
524296 6.1793 6.1545 6.2041
524304 6.2266 6.1881 6.2652
524320 6.3114 6.2861 6.3368
END

# copy: axis value, then median and 95% interval in ms
$copy << END
524288 0.1795 0.17874 0.18026
524289 0.18246 0.18102 0.18391
524290 0.18193 0.18111 0.18274
524292 0.18162 0.18083 0.18241
524296 0.18226 0.18145 0.18308
524304 0.17949 0.17862 0.18035
524320 0.1795 0.17863 0.18036
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
524288 0.19062 0.18981 0.19142
524289 0.22307 0.22214 0.22399
524290 0.2181 0.21718 0.21901
524292 0.23293 0.23182 0.23404
524296 0.20443 0.20369 0.20516
524304 0.20262 0.20186 0.20338
524320 0.19798 0.19721 0.19876
END

# floor: axis value, least time that the card's ceilings allow in ms
$floor << END
524288 0.17845
524289 0.17845
524290 0.17845
524292 0.17845
524296 0.17845
524304 0.17846
524320 0.17846
END

# tuned: the point after each cliff
$tuned_cliffs << END
524289 0.22307
524296 0.20443
END

set multiplot

# Every curve
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("524,288" 524288, "524,292" 524292, "524,296" 524296, "524,300" 524300, "524,304" 524304, "524,308" 524308, "524,312" 524312, "524,316" 524316, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.15473:7.279]
set logscale y
set ytics ("0.2" 0.2, "0.3" 0.3, "0.5" 0.5, "0.7" 0.7, "1" 1, "1.5" 1.5, "2" 2, "3" 3, "5" 5, "7" 7)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 524289, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 524289, graph 1 to first 524289, screen down(7.92, 0) nohead ls 3 lw 0.6
set label "tuned" at first 524289, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "524,289: +17%" at first 524289, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
set arrow from first 524296, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 524296, graph 1 to first 524296, screen down(7.92, 0) nohead ls 3 lw 0.6
set label "tuned" at first 524296, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "524,296: -12%" at first 524296, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
plot $floor using 1:2 with lines ls 4, \
     $tuned using 1:2 with linespoints ls 3, \
     $copy using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $tuned_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "What does an event count that misaligns the rows cost?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "membership: Misaligned rows. NVIDIA H100 80GB HBM3; clusters=128, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "tuned at 524,289 events: +17%; the data is misaligned (the size is no longer a multiple of 8)" at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set label "tuned from 524,292 to 524,296 events: -12%; alignment returns (the size is again a multiple of 8)" at screen across(1.17, 0), down(15.17, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the plot: floor under copy." at screen across(1.17, 0), down(16.58, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum" at screen across(10.17, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "copy" at screen across(10.17, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "tuned" at screen across(10.17, 1), down(12.50, 0), \
     keyentry with lines ls 4 title "floor" at screen across(10.17, 1), down(14.08, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(10.17, 1), down(15.67, 0)

unset multiplot
unset output
