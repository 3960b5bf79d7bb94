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
note_font = fitting(font_size, 52.67)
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
88 197.12 196.24 198
132 140.15 139.61 140.7
133 148.18 147.48 148.87
198 111.42 110.95 111.88
264 100.31 99.817 100.8
265 101.44 101.09 101.79
330 105.77 105.25 106.28
396 96.104 95.689 96.52
397 101.8 101.44 102.17
462 100.35 100.03 100.67
528 93.657 93.355 93.96
529 121.69 121.14 122.23
594 109.36 108.86 109.85
660 104.14 103.76 104.53
661 104.18 103.76 104.61
726 99.214 98.755 99.673
792 97.556 97.195 97.917
793 97.066 96.707 97.426
858 100.52 100.14 100.9
924 95.765 95.41 96.119
925 99.215 98.855 99.576
990 99.089 98.755 99.423
1056 93.96 93.543 94.377
1057 103.44 102.96 103.93
2112 96.484 96.02 96.949
4224 105.02 104.63 105.41
8448 116.08 115.62 116.53
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
88 86.023
8448 86.023
END

# aligned: its best point
$aligned_best << END
528 93.657
END

# aligned: the point after each cliff
$aligned_cliffs << END
529 121.69
1057 103.44
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 0.3585), at screen down(5.33, 0)
set xtics ("" 100, "" 200, "" 500, "" 1000, "" 2000, "" 5000, "" 10000)
set xlabel ""
unset logscale y
set yrange [0:208.95]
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
set yrange [88.038:127.31]
set ytics 5 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 528, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 528, graph 1 to first 463.449411, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "best" at first 401.167782, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "528: 93.7 us" at first 401.167782, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
set arrow from first 529, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 529, graph 1 to first 610.549787, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "cliff" at first 696.247336, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "529: +30%" at first 696.247336, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
set arrow from first 1057, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 1057, graph 1 to first 1122.31733, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "cliff" at first 1304.99505, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "1,057: +10%" at first 1304.99505, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
plot $aligned using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $aligned using 1:2 with linespoints ls 1, \
     $aligned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $aligned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Does the SM count matter once the launch no longer does?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Block count for a long sum. NVIDIA H100 80GB HBM3; n=67,108,864, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "aligned at 529 blocks: +30%; waves rise from 1 to 2" at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set label "aligned at 1,057 blocks: +10%; waves rise from 2 to 3" at screen across(1.17, 0), down(17.50, 1) font note_font textcolor rgb "#444444"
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
