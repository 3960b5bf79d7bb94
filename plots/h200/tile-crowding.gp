# Why does a pair cost several times more in tiles of 32 x 32?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-crowding.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 963
height = 776
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-crowding.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 16.92 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 20.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 31.58)
note_font = fitting(font_size, 61.67)
label_font = fitting(font_size, 77.92)

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7 * point_zoom  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # interleaved
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7 * point_zoom  # pool
set style line 4 lc rgb "#009E73" lw 1.4 pt 12 ps 0.95 * point_zoom  # triples
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [15.6:32.4]

# forum: axis value, then median and 95% interval in ms
$forum << END
16 21.638 21.458 21.818
20 21.891 21.719 22.064
24 24.449 24.211 24.688
28 42.623 42.27 42.976
32 66.766 65.961 67.613
END

# interleaved: axis value, then median and 95% interval in ms
$interleaved << END
16 20.193 20.099 20.287
20 14.76 14.724 14.796
24 10.609 10.583 10.634
28 8.6423 8.6215 8.6632
32 5.987 5.9663 6.0076
END

# pool: axis value, then median and 95% interval in ms
$pool << END
16 20.096 19.984 20.27
20 20.646 20.506 20.787
24 23.483 23.298 23.668
28 40.665 40.12 41.209
32 64.961 64.278 65.644
END

# triples: axis value, then median and 95% interval in ms
$triples << END
16 18.821 18.772 18.87
20 18.018 17.974 18.061
24 16.362 16.322 16.401
28 16.657 16.577 16.769
32 15.603 15.538 15.67
END

# triples: axis value, resident blocks
$triples_resident << END
16 5
20 3
24 2
28 1
32 1
END

# pool: axis value, resident blocks
$pool_resident << END
16 4
20 2
24 2
28 1
32 1
END

# interleaved: axis value, resident blocks
$interleaved_resident << END
16 4
20 2
24 1
28 1
32 1
END

# forum: axis value, resident blocks
$forum_resident << END
16 4
20 2
24 2
28 1
32 1
END

# forum: its best point
$forum_best << END
16 21.638
END

# interleaved: its best point
$interleaved_best << END
32 5.987
END

# interleaved: the point after each cliff
$interleaved_cliffs << END
32 5.987
END

set multiplot

# Every curve
set margins at screen across(5.17, 0), at screen across(5.17, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [0:70.772]
set ytics 5 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 16, graph 1 to first 16.1802632, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of forum" at first 17.07, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "16 (as posted): 21.6 ms" at first 17.07, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
set arrow from first 32, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 32, graph 1 to first 27.5202632, screen down(7.92, 0) nohead ls 2 lw 0.6
set label "interleaved" at first 26.8405263, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "32: -16% vs trend" at first 26.8405263, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
set arrow from first 32, graph 1 to first 29.6092105, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "as posted" at first 29.1394737, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "32: 66.8 ms" at first 29.1394737, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
set arrow from first 32, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 32, graph 1 to first 32, screen down(7.92, 0) nohead ls 2 lw 0.6
set label "best: interleaved" at first 31.3942105, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "32: 5.99 ms" at first 31.3942105, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
plot $triples using 1:2 with linespoints ls 4, \
     $pool using 1:3:(0):($4 - $3) with vectors nohead ls 3 lw 1, \
     $pool using 1:2 with linespoints ls 3, \
     $interleaved using 1:2 with linespoints ls 2, \
     $forum using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $interleaved_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $interleaved_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(5.17, 0), at screen across(5.17, 1), \
            at screen down(10.92, 1), at screen down(10.92, 0.7547)
set xtics ("16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.76923:6.5]
set logscale y
set ytics ("1" 1, "2" 2, "4" 4)
set label "resident blocks / SM" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 32, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
plot $triples_resident using 1:2 with linespoints ls 4, \
     $pool_resident using 1:2 with linespoints ls 3, \
     $interleaved_resident using 1:2 with linespoints ls 2, \
     $forum_resident using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "Why does a pair cost several times more in tiles of 32 x 32?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship with one tile on every SM. NVIDIA H200; batch=132, individuals=512, passes=10, snps=504, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "interleaved from tile=28 to 32: -16% beyond the trend; launches fall from 3 to 2" at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set label "The floor of per-SNP passes is too low to draw: 163 us." at screen across(1.17, 0), down(17.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the resident blocks: interleaved, pool and triples under forum." at screen across(1.17, 0), down(18.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum" at screen across(9.83, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "interleaved" at screen across(9.83, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "pool" at screen across(9.83, 1), down(12.50, 0), \
     keyentry with linespoints ls 4 title "triples" at screen across(9.83, 1), down(14.08, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(9.83, 1), down(15.67, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(9.83, 1), down(17.25, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(9.83, 1), down(18.83, 0)

unset multiplot
unset output
