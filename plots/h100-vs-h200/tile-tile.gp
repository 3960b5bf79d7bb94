# Do tiles four times the size finish the job in a third of the time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-tile.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1307
height = 477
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
across(ems, share) = (ems * font_size + share * (width - 36.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 33.17)
note_font = fitting(font_size, 81.50)
label_font = fitting(font_size, 106.58)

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
set xrange [12:36]

# forum, run 1: axis value, then median and 95% interval in ms
$forum_run_1 << END
16 25.737 25.652 25.886
32 35.639 35.576 35.703
END

# forum, run 2: axis value, then median and 95% interval in ms
$forum_run_2 << END
16 26.134 26.049 26.219
32 35.682 35.566 35.798
END

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
16 25.737
END

# H200: forum: its best point
$data_H200_forum_best << END
16 26.134
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
16 1.0154 1.0063 1.0221
32 1.0012 0.99616 1.0063
END

# interleaved, run 1: axis value, then median and 95% interval in ms
$interleaved_run_1 << END
16 20.432 20.398 20.466
32 7.9918 7.9785 8.0051
END

# interleaved, run 2: axis value, then median and 95% interval in ms
$interleaved_run_2 << END
16 20.25 20.184 20.316
32 7.9304 7.9046 7.9563
END

# H100 80GB HBM3: interleaved: its best point
$data_H100_80GB_HBM3_interleaved_best << END
32 7.9918
END

# H200: interleaved: its best point
$data_H200_interleaved_best << END
32 7.9304
END

# interleaved, run 2: axis value, then ratio of medians and its interval
$interleaved_run_2_ratio << END
16 0.99113 0.98625 0.99602
32 0.99232 0.98744 0.99722
END

# pool, run 1: axis value, then median and 95% interval in ms
$pool_run_1 << END
16 25.846 25.76 26.154
32 35.673 35.614 35.733
END

# pool, run 2: axis value, then median and 95% interval in ms
$pool_run_2 << END
16 25.695 25.528 26.028
32 35.738 35.617 35.859
END

# H100 80GB HBM3: pool: its best point
$data_H100_80GB_HBM3_pool_best << END
16 25.846
END

# H200: pool: its best point
$data_H200_pool_best << END
16 25.695
END

# pool, run 2: axis value, then ratio of medians and its interval
$pool_run_2_ratio << END
16 0.99416 0.97608 1.0104
32 1.0018 0.99675 1.0069
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [0:37.823]
set ytics 10 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 16, graph 1 to first 16, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 16, screen down(7.83, 0) center font label_font
set label "16" at first 16, screen down(9.08, 0) center font label_font
set arrow from first 32, graph 1 to first 32, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 32, screen down(7.83, 0) center font label_font
set label "32" at first 32, screen down(9.08, 0) center font label_font
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_forum_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("16" 16, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $forum_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [0:21.658]
set ytics 5 format "%g"
set label "time (ms)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "interleaved" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 16, graph 1 to first 16, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 16, screen down(7.83, 0) center font label_font
set label "16" at first 16, screen down(9.08, 0) center font label_font
set arrow from first 32, graph 1 to first 32, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 32, screen down(7.83, 0) center font label_font
set label "32" at first 32, screen down(9.08, 0) center font label_font
plot $interleaved_run_1 using 1:2 with linespoints ls 1, \
     $interleaved_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_interleaved_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_interleaved_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("16" 16, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $interleaved_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [0:37.882]
set ytics 10 format "%g"
set label "time (ms)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "pool" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 16, graph 1 to first 16, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 16, screen down(7.83, 0) center font label_font
set label "16" at first 16, screen down(9.08, 0) center font label_font
set arrow from first 32, graph 1 to first 32, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 32, screen down(7.83, 0) center font label_font
set label "32" at first 32, screen down(9.08, 0) center font label_font
plot $pool_run_1 using 1:2 with linespoints ls 1, \
     $pool_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_pool_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_pool_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("16" 16, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $pool_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $pool_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Do tiles four times the size finish the job in a third of the time?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship in the poster's launches of 15 tiles. NVIDIA H100 80GB HBM3 and NVIDIA H200; batch=15, individuals=176, passes=2, snps=2040, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(18.17, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.08, 1), down(11.17, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.08, 1), down(12.75, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(26.08, 1), down(14.33, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(26.08, 1), down(15.92, 0)

unset multiplot
unset output
