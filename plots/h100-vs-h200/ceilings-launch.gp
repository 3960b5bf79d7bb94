# What does a launch cost before it does anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-launch.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1013
height = 631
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
across(ems, share) = (ems * font_size + share * (width - 21.08 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 26.00)
note_font = fitting(font_size, 42.42)
label_font = fitting(font_size, 82.08)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95 * point_zoom  # H200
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

# empty, run 1: axis value, then median and 95% interval in us
$empty_run_1 << END
1 3.1507 3.0707 3.2307
16 3.1547 3.0747 3.2347
256 3.276 3.2662 3.2971
4096 5.5707 5.4907 5.6507
65536 42.451 42.387 42.514
END

# empty, run 2: axis value, then median and 95% interval in us
$empty_run_2 << END
1 2.848 2.768 2.928
16 2.848 2.768 2.928
256 3.0613 2.9813 3.1413
4096 5.372 5.3562 5.4058
65536 42.276 42.196 42.356
END

# empty, run 2: axis value, then ratio of medians and its interval
$empty_run_2_ratio << END
1 0.90394 0.85679 0.95354
16 0.90279 0.85573 0.9523
256 0.93447 0.90424 0.96177
4096 0.96434 0.94789 0.98455
65536 0.99589 0.99251 0.99927
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(7.17, 0.7111), at screen down(7.17, 0)
set xtics ("" 1, "" 16, "" 256, "" 4096, "" 65536)
set xlabel ""
unset logscale y
set yrange [2.4765:48.818]
set logscale y
set ytics ("3" 3, "5" 5, "7" 7, "10" 10, "15" 15, "20" 20, "30" 30)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "empty" at graph 0, screen down(6.17, 0) font label_font
plot $empty_run_1 using 1:2 with linespoints ls 1, \
     $empty_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.7111)
set xtics ("1" 1, "16" 16, "256" 256, "4,096" 4096, "65,536" 65536)
set xlabel "blocks of one thread"
unset logscale y
set yrange [0.89101:1.0618]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $empty_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $empty_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "What does a launch cost before it does anything?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: An empty launch. NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(10.75, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(10.75, 1), down(9.50, 0)

unset multiplot
unset output
