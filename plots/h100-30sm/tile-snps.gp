# Does the time grow in step with the job?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-snps.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1069
height = 528
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-snps.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 25.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 10.67 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 21.42)
note_font = fitting(font_size, 69.92)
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
set xrange [820.44:3.2571e+05]
set logscale x

# counted: axis value, then median and 95% interval in us
$counted << END
1024 270.42 269.91 270.94
3072 273.48 272.45 274.51
6144 278.8 278.1 279.5
26096 358.5 357.54 359.45
81920 580.96 578.92 583
260960 1310.8 1305.8 1319.3
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1024 331.46 330.83 332.09
3072 826.46 824.89 828.04
6144 1574 1571.1 1577
26096 6585.8 6573.2 6598.3
81920 20594 20554 20633
260960 70603 70336 71232
END

# floor of per-SNP passes: axis value, least time that the card's ceilings allow in us
$floor << END
1024 172.04
3072 510.01
6144 1017
26096 4309.5
81920 13522
260960 43067
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("1,024" 1024, "3,072" 3072, "6,144" 6144, "26,096" 26096, "81,920" 81920, "260,960" 260960)
set xlabel "SNPs"
unset logscale y
set yrange [135.24:89816]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000, "50,000" 50000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $counted using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "Does the time grow in step with the job?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship without scratch, by number of SNPs. NVIDIA H100 80GB HBM3 (30 of 132 SMs); individuals=176, passes=10, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "counted" at screen across(12.00, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "tuned" at screen across(12.00, 1), down(7.67, 0), \
     keyentry with lines ls 3 title "floor of per-SNP passes" at screen across(12.00, 1), down(9.25, 0)

unset multiplot
unset output
