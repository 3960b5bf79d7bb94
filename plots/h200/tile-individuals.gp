# How fast can the job go, and how many pairs does it take to fill the card?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-individuals.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1069
height = 584
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-individuals.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 25.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 38.67)
note_font = fitting(font_size, 55.92)
label_font = fitting(font_size, 86.75)

set style line 1 lc rgb "#CC79A7" lw 1.4 pt 7 ps 0.7 * point_zoom  # counted
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95 * point_zoom  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor of per-SNP passes
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [19.13:644]
set logscale x

# counted: axis value, then median and 95% interval in us
$counted << END
22 24.393 24.249 24.537
44 26.572 26.405 26.739
88 37.353 37.027 37.68
128 54.214 53.679 54.75
176 99.484 98.895 100.07
256 217.99 216.7 219.27
384 658.82 654.93 662.7
560 1842 1831.1 1852.8
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
22 481.81 480.15 483.47
44 484.69 482.62 486.75
88 486.22 483.45 489.09
128 1240 1233.7 1246.3
176 1544.8 1538.8 1550.8
256 3079.6 3070.6 3088.5
384 6915.6 6886.9 6944.2
560 14577 14528 14625
END

# floor of per-SNP passes: axis value, least time that the card's ceilings allow in us
$floor << END
22 18.835
44 65.404
88 250.29
128 524.53
176 987.06
256 2081.5
384 4673.7
560 9928.4
END

# tuned: the point after each cliff
$tuned_cliffs << END
128 1240
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [14.435:19020]
set logscale y
set ytics ("20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 128, graph 1 to first 128, screen down(7.92, 0) nohead ls 2 lw 0.6
set label "tuned" at first 128, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "128: +21% vs trend" at first 128, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $counted using 1:2 with linespoints ls 1, \
     $tuned_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "How fast can the job go, and how many pairs does it take to fill the card?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship without scratch, by number of individuals. NVIDIA H200; passes=10, snps=26,096, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "tuned from 88 to 128 individuals: +21% beyond the trend; blocks to run on the busiest SM rise from 1 to 3" at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "counted" at screen across(12.00, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "tuned" at screen across(12.00, 1), down(10.92, 0), \
     keyentry with lines ls 3 title "floor of per-SNP passes" at screen across(12.00, 1), down(12.50, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(12.00, 1), down(14.08, 0)

unset multiplot
unset output
