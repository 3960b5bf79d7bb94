# What does an event count that misaligns the rows cost?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-events.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 933
height = 601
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
down(ems, share) = 1 - (ems * font_size + share * (height - 16.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 29.75)
note_font = fitting(font_size, 52.00)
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
524288 27.734 27.691 27.777
524289 27.503 27.46 27.546
524290 27.45 27.407 27.493
524292 27.481 27.438 27.524
524296 27.502 27.459 27.545
524304 27.662 27.619 27.705
524320 28.017 27.974 28.061
END

# copy: axis value, then median and 95% interval in ms
$copy << END
524288 0.27459 0.27333 0.27586
524289 0.27728 0.27589 0.27867
524290 0.27779 0.2767 0.27888
524292 0.27843 0.27679 0.28007
524296 0.27728 0.27632 0.27824
524304 0.27488 0.27373 0.27603
524320 0.27488 0.27352 0.27624
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
524288 0.28122 0.28025 0.28219
524289 0.40205 0.40097 0.40747
524290 0.39619 0.39482 0.39757
524292 0.3087 0.30755 0.30986
524296 0.29059 0.2889 0.29238
524304 0.2887 0.28781 0.2896
524320 0.28432 0.28338 0.28526
END

# floor: axis value, least time that the card's ceilings allow in ms
$floor << END
524288 0.19667
524289 0.19667
524290 0.19667
524292 0.19667
524296 0.19667
524304 0.19667
524320 0.19668
END

# tuned: the point after each cliff
$tuned_cliffs << END
524289 0.40205
524292 0.3087
END

set multiplot

# Every curve
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("524,288" 524288, "524,292" 524292, "524,296" 524296, "524,300" 524300, "524,304" 524304, "524,308" 524308, "524,312" 524312, "524,316" 524316, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.16128:34.164]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 524289, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 524289, graph 1 to first 524289, screen down(7.92, 0) nohead ls 3 lw 0.6
set label "tuned" at first 524289, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "524,289: +43%" at first 524289, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
set arrow from first 524292, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 524292, graph 1 to first 524292.488, screen down(7.92, 0) nohead ls 3 lw 0.6
set label "tuned" at first 524293.604, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "524,292: -22%" at first 524293.604, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
plot $floor using 1:2 with lines ls 4, \
     $tuned using 1:2 with linespoints ls 3, \
     $copy using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $tuned_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "What does an event count that misaligns the rows cost?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "membership: Misaligned rows. NVIDIA H100 80GB HBM3 (30 of 132 SMs); clusters=128, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "tuned at 524,289 events: +43%; the data is misaligned (the size is no longer a multiple of 8)" at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set label "tuned from 524,290 to 524,292 events: -22%; another kernel runs (71 registers a thread, after 72)" at screen across(1.17, 0), down(15.17, 1) font note_font textcolor rgb "#444444"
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
