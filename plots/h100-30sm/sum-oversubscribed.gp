# Do threads beyond what the card holds cost anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-oversubscribed.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 938
height = 567
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-oversubscribed.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 14.83 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 13.92 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 28.75)
note_font = fitting(font_size, 57.67)
label_font = fitting(font_size, 75.83)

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
set xrange [25.402:2267.5]
set logscale x

# aligned: axis value, then median and 95% interval in us
$aligned << END
30 15.778 15.707 15.848
60 12.047 11.99 12.104
120 10.968 10.931 11.093
240 12.374 12.319 12.429
480 15.939 15.776 16.015
960 25.982 25.865 26.098
1920 38.852 38.678 39.026
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
30 4.3706
60 4.3706
120 4.3706
240 4.3706
480 4.3706
960 4.3706
1920 4.3706
END

# aligned: its best point
$aligned_best << END
120 10.968
END

set multiplot

# Every curve
set margins at screen across(5.17, 0), at screen across(5.17, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("30" 30, "60" 60, "120" 120, "240" 240, "480" 480, "960" 960, "1,920" 1920)
set xlabel "blocks"
unset logscale y
set yrange [0:41.183]
set ytics 5 format "%g"
set label "time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 120, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 120, graph 1 to first 120, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best" at first 120, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "120: 11.0 us" at first 120, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
plot $floor using 1:2 with lines ls 2, \
     $aligned using 1:2 with linespoints ls 1, \
     $aligned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Do threads beyond what the card holds cost anything?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: More threads than fit. NVIDIA H100 80GB HBM3 (30 of 132 SMs); n=1,000,000, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "aligned" at screen across(9.83, 1), down(9.33, 0), \
     keyentry with lines ls 2 title "floor" at screen across(9.83, 1), down(10.92, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(9.83, 1), down(12.50, 0)

unset multiplot
unset output
