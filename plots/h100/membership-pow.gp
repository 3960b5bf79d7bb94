# Does the grid order matter in the code as today's compiler reads it?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-pow.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 981
height = 545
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
across(ems, share) = (ems * font_size + share * (width - 18.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 12.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 35.67)
note_font = fitting(font_size, 54.58)
label_font = fitting(font_size, 79.42)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # pow
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95 * point_zoom  # pow-swapped
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key
set boxwidth 0.36 absolute
count_text(n) = sprintf("%g", n)
time_text(t) = sprintf(t < 99.95 ? "%#.3g ms" : "%.0f ms", t)

# The stretch of the axis that every panel shows
unset logscale x
set xrange [-0.5:0.5]

# pow: axis value, then median and 95% interval in ms
$pow << END
-0.2 64.077 63.963 64.192
END

# pow-swapped: axis value, then median and 95% interval in ms
$pow_swapped << END
0.2 64.148 64.005 64.29
END

set multiplot

# A bar for each curve, at each axis value's place
set margins at screen across(5.17, 0), at screen across(5.17, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("128" 0)
set xlabel "clusters"
unset logscale y
set yrange [0:68.242]
set ytics 5 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $pow using 1:2 with boxes ls 1 dt solid fill solid noborder, \
     $pow using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels font label_font offset 0, 0.6, \
     $pow_swapped using 1:2 with boxes ls 2 dt solid fill solid noborder, \
     $pow_swapped using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels font label_font offset 0, 0.6
unset label
unset arrow

# Title, notes and legend
set label "Does the grid order matter in the code as today's compiler reads it?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "membership: Grid order with the posted pow line. NVIDIA H100 80GB HBM3; events=524,288, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "The floor is too low to draw: 178 us." at screen across(1.17, 0), down(10.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with boxes ls 1 fill solid 1 noborder title "pow" at screen across(9.83, 1), down(6.08, 0), \
     keyentry with boxes ls 2 fill solid 1 noborder title "pow-swapped" at screen across(9.83, 1), down(7.67, 0)

unset multiplot
unset output
