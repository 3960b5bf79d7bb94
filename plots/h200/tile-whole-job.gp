# How much faster than the forum's kernel can the job go?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-whole-job.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1050
height = 584
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-whole-job.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 24.17 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 29.92)
note_font = fitting(font_size, 48.08)
label_font = fitting(font_size, 85.17)

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7 * point_zoom  # forum
set style line 2 lc rgb "#CC79A7" lw 1.4 pt 4 ps 0.95 * point_zoom  # counted
set style line 3 lc rgb "#0072B2" lw 2 pt 9 ps 0.7 * point_zoom  # tuned
set style line 4 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor of per-SNP passes
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key
set boxwidth 0.18 absolute
count_text(n) = sprintf("%g", n)
time_text(t) = sprintf(t < 99.95 ? "%#.3g ms" : "%.0f ms", t)

# The stretch of the axis that every panel shows
unset logscale x
set xrange [-0.5:0.5]

# forum: axis value, then median and 95% interval in ms
$forum << END
-0.3 128.86 128.05 129.67
END

# counted: axis value, then median and 95% interval in ms
$counted << END
-0.1 0.099378 0.098977 0.09978
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
0.1 1.545 1.5383 1.5516
END

# floor of per-SNP passes: axis value, least time that the card's ceilings allow in ms
$floor << END
0.3 0.98706
END

set multiplot

# A bar for each curve, at each axis value's place
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("176" 0)
set xlabel "individuals"
unset logscale y
set yrange [0:137.09]
set ytics 10 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first -0.1, graph 1 to first -0.1, screen down(7.92, 0) nohead ls 2 lw 0.6
set label "best: counted" at first -0.1, screen down(6.00, 0) center font label_font textcolor rgb "#A26085"
set label "0.0994 ms at 176 individuals" at first -0.1, screen down(7.25, 0) center font label_font textcolor rgb "#A26085"
plot $forum using 1:2 with boxes ls 1 dt solid fill solid noborder, \
     $forum using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels font label_font offset 0, 0.6, \
     $counted using 1:2 with boxes ls 2 dt solid fill solid noborder, \
     $counted using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels font label_font offset 0, 0.6, \
     $tuned using 1:2 with boxes ls 3 dt solid fill solid noborder, \
     $tuned using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels font label_font offset 0, 0.6, \
     $floor using 1:2 with boxes ls 4 fill empty, \
     $floor using 1:2:(time_text($2)) with labels font label_font offset 0, 0.6
unset label
unset arrow

# Title, notes and legend
set label "How much faster than the forum's kernel can the job go?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: The poster's job on the whole card. NVIDIA H200; passes=10, snps=26,096, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "batch=132, tile=16 for forum. " at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with boxes ls 1 fill solid 1 noborder title "forum" at screen across(10.42, 1), down(9.33, 0), \
     keyentry with boxes ls 2 fill solid 1 noborder title "counted" at screen across(10.42, 1), down(10.92, 0), \
     keyentry with boxes ls 3 fill solid 1 noborder title "tuned" at screen across(10.42, 1), down(12.50, 0), \
     keyentry with boxes ls 4 fill empty title "floor of per-SNP passes" at screen across(10.42, 1), down(14.08, 0)

unset multiplot
unset output
