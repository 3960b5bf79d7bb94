# Does the grid order matter in the code as today's compiler reads it?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-pow.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1145
height = 488
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "membership-pow.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 28.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 16.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 35.67)
note_font = fitting(font_size, 63.75)
label_font = fitting(font_size, 93.08)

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
set xrange [64:192]

# pow, run 1: axis value, then median and 95% interval in ms
$pow_run_1 << END
128 64.077 63.963 64.192
END

# pow, run 2: axis value, then median and 95% interval in ms
$pow_run_2 << END
128 64.075 63.883 64.267
END

# pow, run 2: axis value, then ratio of medians and its interval
$pow_run_2_ratio << END
128 0.99997 0.99519 1.0048
END

# pow-swapped, run 1: axis value, then median and 95% interval in ms
$pow_swapped_run_1 << END
128 64.148 64.005 64.29
END

# pow-swapped, run 2: axis value, then median and 95% interval in ms
$pow_swapped_run_2 << END
128 64.177 64.021 64.333
END

# pow-swapped, run 2: axis value, then ratio of medians and its interval
$pow_swapped_run_2_ratio << END
128 1.0005 0.99581 1.0051
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 128)
set xlabel ""
unset logscale y
set yrange [0:67.922]
set ytics 10 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "pow" at graph 0, screen down(6.17, 0) font label_font
plot $pow_run_1 using 1:2 with linespoints ls 1, \
     $pow_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(8.33, 1), at screen down(8.33, 0.6897)
set xtics ("128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $pow_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $pow_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 128)
set xlabel ""
unset logscale y
set yrange [0:68.027]
set ytics 10 format "%g"
set label "time (ms)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "pow-swapped" at graph 0, screen down(6.17, 0) font label_font
plot $pow_swapped_run_1 using 1:2 with linespoints ls 1, \
     $pow_swapped_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.6897)
set xtics ("128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $pow_swapped_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $pow_swapped_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Does the grid order matter in the code as today's compiler reads it?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "membership: Grid order with the posted pow line. NVIDIA H100 80GB HBM3 and NVIDIA H200; events=524,288, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(18.42, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(18.42, 1), down(9.50, 0)

unset multiplot
unset output
