# What does a launch cost before it does anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-launch.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 939
height = 528
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "ceilings-launch.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 14.92 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 10.67 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 26.00)
note_font = fitting(font_size, 41.92)
label_font = fitting(font_size, 75.92)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # empty
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [0.64171:1.0213e+05]
set logscale x

# empty: axis value, then median and 95% interval in us
$empty << END
1 3.0613 3.0133 3.1093
16 3.064 3.0585 3.0695
256 3.4044 3.3992 3.4096
4096 10.36 10.349 10.37
65536 122.43 122.31 122.56
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("1" 1, "16" 16, "256" 256, "4,096" 4096, "65,536" 65536)
set xlabel "blocks of one thread"
unset logscale y
set yrange [2.6414:141.9]
set logscale y
set ytics ("3" 3, "5" 5, "7" 7, "10" 10, "15" 15, "20" 20, "30" 30, "50" 50, "70" 70, "100" 100)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $empty using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "What does a launch cost before it does anything?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: An empty launch. NVIDIA H100 80GB HBM3 (30 of 132 SMs); hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "empty" at screen across(10.42, 1), down(6.08, 0)

unset multiplot
unset output
