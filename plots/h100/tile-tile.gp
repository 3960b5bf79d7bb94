# Do tiles four times the size finish the job in a third of the time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-tile.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 963
height = 642
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-tile.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 16.92 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 17.67 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 33.17)
note_font = fitting(font_size, 72.33)
label_font = fitting(font_size, 77.92)

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7 * point_zoom  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # interleaved
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7 * point_zoom  # pool
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key
set boxwidth 0.24 absolute
count_text(n) = sprintf("%g", n)
time_text(t) = sprintf(t < 99.95 ? "%#.3g ms" : "%.0f ms", t)

# The stretch of the axis that every panel shows
unset logscale x
set xrange [-0.5:1.5]

# forum: axis value, then median and 95% interval in ms
$forum << END
-0.267 25.737 25.652 25.886
0.733 35.639 35.576 35.703
END

# interleaved: axis value, then median and 95% interval in ms
$interleaved << END
0 20.432 20.398 20.466
1 7.9918 7.9785 8.0051
END

# pool: axis value, then median and 95% interval in ms
$pool << END
0.267 25.846 25.76 26.154
1.267 35.673 35.614 35.733
END

# forum: axis value, resident blocks
$forum_resident << END
-0.267 4
0.733 1
END

# interleaved: axis value, resident blocks
$interleaved_resident << END
0 4
1 1
END

# pool: axis value, resident blocks
$pool_resident << END
0.267 4
1.267 1
END

set multiplot

# A bar for each curve, at each axis value's place
set margins at screen across(5.17, 0), at screen across(5.17, 1), \
            at screen down(8.58, 0.6977), at screen down(8.58, 0)
set xtics ("" 0, "" 1)
set xlabel ""
unset logscale y
set yrange [0:38.776]
set ytics 5 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 1, graph 1 to first 1, screen down(7.92, 0) nohead ls 2 lw 0.6
set label "best: interleaved" at first 1, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "7.99 ms at tile=32" at first 1, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
plot $forum using 1:2 with boxes ls 1 dt solid fill solid noborder, \
     $forum using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels font label_font offset 0, 0.6, \
     $interleaved using 1:2 with boxes ls 2 dt solid fill solid noborder, \
     $interleaved using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels font label_font offset 0, 0.6, \
     $pool using 1:2 with boxes ls 3 dt solid fill solid noborder, \
     $pool using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels font label_font offset 0, 0.6
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(5.17, 0), at screen across(5.17, 1), \
            at screen down(10.92, 1), at screen down(10.92, 0.6977)
set xtics ("16 (as posted)" 0, "32 (as posted)" 1)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0:5.2]
set ytics 1 format "%g"
set label "resident blocks / SM" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $forum_resident using 1:2 with boxes ls 1 dt solid fill solid noborder, \
     $forum_resident using 1:2:(count_text($2)) with labels font label_font offset 0, 0.6, \
     $interleaved_resident using 1:2 with boxes ls 2 dt solid fill solid noborder, \
     $interleaved_resident using 1:2:(count_text($2)) with labels font label_font offset 0, 0.6, \
     $pool_resident using 1:2 with boxes ls 3 dt solid fill solid noborder, \
     $pool_resident using 1:2:(count_text($2)) with labels font label_font offset 0, 0.6
unset label
unset arrow

# Title, notes and legend
set label "Do tiles four times the size finish the job in a third of the time?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship in the poster's launches of 15 tiles. NVIDIA H100 80GB HBM3; batch=15, individuals=176, passes=2, snps=2040, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "The floor of per-SNP passes is too low to draw: 18.5 us." at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with boxes ls 1 fill solid 1 noborder title "forum" at screen across(9.83, 1), down(9.33, 0), \
     keyentry with boxes ls 2 fill solid 1 noborder title "interleaved" at screen across(9.83, 1), down(10.92, 0), \
     keyentry with boxes ls 3 fill solid 1 noborder title "pool" at screen across(9.83, 1), down(12.50, 0)

unset multiplot
unset output
