# Does the SM count matter once the launch no longer does?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-large.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 945
height = 759
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-large.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 15.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 31.17)
note_font = fitting(font_size, 46.08)
label_font = fitting(font_size, 76.42)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # aligned
set style line 2 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [73.315:10140]
set logscale x

# aligned: axis value, then median and 95% interval in us
$aligned << END
88 188.43 187.6 189.26
132 129.12 128.55 129.69
133 135.52 134.92 136.11
198 97.291 96.862 97.72
264 82.883 82.503 83.263
265 83.987 83.624 84.349
330 84.896 84.521 85.27
396 73.744 73.426 74.062
397 79.865 79.487 80.243
462 78.18 77.809 78.55
528 69.785 69.451 70.119
529 98.455 98.021 98.889
594 87.915 87.527 88.302
660 83.16 82.791 83.529
661 82.387 82.024 82.75
726 78.32 77.982 78.658
792 75.551 75.189 75.912
793 75.778 75.464 76.092
858 77.911 77.555 78.267
924 72.939 72.59 73.288
925 76.956 76.623 77.289
990 75.456 75.095 75.817
1056 70.365 70.073 70.656
1057 80.788 80.447 81.129
2112 74.629 74.313 74.944
4224 83.848 83.44 84.119
8448 97.723 97.292 98.154
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
88 61.002
8448 61.002
END

# aligned: its best point
$aligned_best << END
528 69.785
END

# aligned: the point after each cliff
$aligned_cliffs << END
529 98.455
1057 80.788
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 0.3585), at screen down(5.33, 0)
set xtics ("" 100, "" 200, "" 500, "" 1000, "" 2000, "" 5000, "" 10000)
set xlabel ""
unset logscale y
set yrange [0:199.74]
set ytics 50 format "%g"
set label "time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 2, \
     $aligned using 1:2 with linespoints ls 1
unset label
unset arrow

# A close-up of the leading curve and those near it
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(10.92, 1), at screen down(10.92, 0.3585)
set xtics ("100" 100, "200" 200, "500" 500, "1k" 1000, "2k" 2000, "5k" 5000, "10k" 10000)
set xlabel "blocks"
unset logscale y
set yrange [65.598:102.64]
set ytics 5 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 528, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 528, graph 1 to first 463.449411, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "best" at first 401.167782, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "528: 69.8 us" at first 401.167782, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
set arrow from first 529, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 529, graph 1 to first 610.549787, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "cliff" at first 696.247336, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "529: +41%" at first 696.247336, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
set arrow from first 1057, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 1057, graph 1 to first 1122.31733, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "cliff" at first 1304.99505, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "1,057: +15%" at first 1304.99505, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
plot $aligned using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $aligned using 1:2 with linespoints ls 1, \
     $aligned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $aligned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Does the SM count matter once the launch no longer does?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Block count for a long sum. NVIDIA H200; n=67,108,864, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "aligned at 529 blocks: +41%; waves rise from 1 to 2" at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set label "aligned at 1,057 blocks: +15%; waves rise from 2 to 3" at screen across(1.17, 0), down(17.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "aligned" at screen across(10.42, 1), down(6.08, 0), \
     keyentry with lines ls 2 title "floor" at screen across(10.42, 1), down(7.67, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(10.42, 1), down(9.25, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.42, 1), down(10.83, 0)

unset multiplot
unset output
