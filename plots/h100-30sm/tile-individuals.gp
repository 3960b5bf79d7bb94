# How fast can the job go, and how many pairs does it take to fill the card?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-individuals.gp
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
if (!exists("piped")) { set output "tile-individuals.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 25.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 10.67 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 38.67)
note_font = fitting(font_size, 71.17)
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
22 26.279 26.072 26.486
44 42.312 42 42.656
88 86.88 86.108 87.652
128 175.98 174.29 177.68
176 358.91 355.67 362.15
256 886.27 878.39 894.15
384 2809.6 2784.6 2834.5
560 7975.6 7904.7 8046.6
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
22 482.82 482.07 483.84
44 776.29 775.1 777.53
88 2009.1 2006.8 2011.3
128 3839.1 3834.5 3843.7
176 6585.2 6580.2 6590.3
256 13761 13750 13771
384 30200 30177 30223
560 63340 63291 63389
END

# floor of per-SNP passes: axis value, least time that the card's ceilings allow in us
$floor << END
22 73.01
44 276.78
88 1085.8
128 2285.7
176 4309.5
256 9098.1
384 20440
560 43432
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [19.246:86489]
set logscale y
set ytics ("20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000, "50,000" 50000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $counted using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How fast can the job go, and how many pairs does it take to fill the card?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship without scratch, by number of individuals. NVIDIA H100 80GB HBM3 (30 of 132 SMs); passes=10, snps=26,096, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
