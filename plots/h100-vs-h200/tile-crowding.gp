# Why does a pair cost several times more in tiles of 32 x 32?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-crowding.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1145
height = 950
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
across(ems, share) = (ems * font_size + share * (width - 28.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 30.83 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 31.58)
note_font = fitting(font_size, 77.33)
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
set xrange [15.6:32.4]

# forum, run 1: axis value, then median and 95% interval in ms
$forum_run_1 << END
16 23.22 23.148 23.291
20 24.119 24.043 24.196
24 29.308 29.215 29.401
28 54.565 54.386 54.744
32 106.18 105.6 107.23
END

# forum, run 2: axis value, then median and 95% interval in ms
$forum_run_2 << END
16 21.698 21.612 21.785
20 21.897 21.809 21.984
24 24.545 24.351 24.805
28 42.32 41.985 42.807
32 66.11 65.578 67.231
END

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
16 23.22
END

# H200: forum: its best point
$data_H200_forum_best << END
16 21.698
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
16 0.93448 0.92789 0.94112
20 0.90786 0.90137 0.91439
24 0.83749 0.82822 0.84905
28 0.7756 0.76694 0.7871
32 0.6226 0.61159 0.63665
END

# interleaved, run 1: axis value, then median and 95% interval in ms
$interleaved_run_1 << END
16 20.716 20.666 20.767
20 15.618 15.578 15.657
24 11.258 11.229 11.286
28 9.5056 9.4793 9.5319
32 6.8434 6.8261 6.8608
END

# interleaved, run 2: axis value, then median and 95% interval in ms
$interleaved_run_2 << END
16 20.09 20.025 20.155
20 14.844 14.81 14.879
24 10.634 10.609 10.66
28 8.65 8.6299 8.67
32 6.0048 5.9909 6.0187
END

# H100 80GB HBM3: interleaved: its best point
$data_H100_80GB_HBM3_interleaved_best << END
32 6.8434
END

# H200: interleaved: its best point
$data_H200_interleaved_best << END
32 6.0048
END

# H100 80GB HBM3: interleaved: the point after each cliff
$data_H100_80GB_HBM3_interleaved_cliffs << END
24 11.258
32 6.8434
END

# H200: interleaved: the point after each cliff
$data_H200_interleaved_cliffs << END
32 6.0048
END

# interleaved, run 2: axis value, then ratio of medians and its interval
$interleaved_run_2_ratio << END
16 0.96978 0.9643 0.97528
20 0.95048 0.94588 0.9551
24 0.94459 0.93994 0.94927
28 0.90998 0.90538 0.91462
32 0.87746 0.87322 0.88173
END

# pool, run 1: axis value, then median and 95% interval in ms
$pool_run_1 << END
16 21.601 21.495 21.708
20 22.607 22.491 22.786
24 28.289 28.11 28.47
28 53.482 53.312 53.651
32 105.56 105.2 105.91
END

# pool, run 2: axis value, then median and 95% interval in ms
$pool_run_2 << END
16 20.082 19.998 20.166
20 20.644 20.512 20.79
24 23.475 23.334 23.615
28 41.497 41.332 41.663
32 65.373 65.111 65.634
END

# H100 80GB HBM3: pool: its best point
$data_H100_80GB_HBM3_pool_best << END
16 21.601
END

# H200: pool: its best point
$data_H200_pool_best << END
16 20.082
END

# pool, run 2: axis value, then ratio of medians and its interval
$pool_run_2_ratio << END
16 0.92967 0.92124 0.93819
20 0.91316 0.9002 0.92437
24 0.82983 0.81961 0.8401
28 0.77592 0.77037 0.7815
32 0.61931 0.61478 0.62387
END

# triples, run 1: axis value, then median and 95% interval in ms
$triples_run_1 << END
16 20.258 20.207 20.31
20 19.752 19.652 19.868
24 18.766 18.718 18.813
28 19.107 19.056 19.159
32 17.732 17.685 17.779
END

# triples, run 2: axis value, then median and 95% interval in ms
$triples_run_2 << END
16 18.817 18.767 18.867
20 17.926 17.884 17.968
24 16.346 16.289 16.402
28 16.658 16.603 16.712
32 15.59 15.539 15.642
END

# H100 80GB HBM3: triples: its best point
$data_H100_80GB_HBM3_triples_best << END
32 17.732
END

# H200: triples: its best point
$data_H200_triples_best << END
32 15.59
END

# triples, run 2: axis value, then ratio of medians and its interval
$triples_run_2_ratio << END
16 0.92883 0.92402 0.93367
20 0.90757 0.90014 0.91427
24 0.87103 0.86581 0.87627
28 0.87179 0.86663 0.87698
32 0.87919 0.87396 0.88445
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [0:112.55]
set ytics 20 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 16, graph 1 to first 16, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 16.566, screen down(7.83, 0) center font label_font
set label "16" at first 16.566, screen down(9.08, 0) center font label_font
set arrow from first 32, graph 1 to first 32, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 31.434, screen down(7.83, 0) center font label_font
set label "32" at first 31.434, screen down(9.08, 0) center font label_font
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_forum_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3448)
set xtics ("16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.58841:1.0842]
set ytics 0.1 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [0:21.959]
set ytics 5 format "%g"
set label "time (ms)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "interleaved" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 16, graph 1 to first 16, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 16.566, screen down(7.83, 0) center font label_font
set label "16" at first 16.566, screen down(9.08, 0) center font label_font
set arrow from first 32, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 32, graph 1 to first 30.909, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "H200" at first 28.83, screen down(7.83, 0) center font label_font textcolor rgb "#AA7500"
set label "32 (as posted): -17% vs trend" at first 28.83, screen down(9.08, 0) center font label_font textcolor rgb "#AA7500"
plot $interleaved_run_1 using 1:2 with linespoints ls 1, \
     $interleaved_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_interleaved_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_interleaved_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H100_80GB_HBM3_interleaved_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_interleaved_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3448)
set xtics ("16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.86366:1.0638]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $interleaved_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(21.50, 0.8448), at screen down(21.50, 0.5)
set xtics ("" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [0:111.89]
set ytics 20 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "pool" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 16, graph 1 to first 16, screen down(20.83, 0.5) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 16.566, screen down(18.92, 0.5) center font label_font
set label "16" at first 16.566, screen down(20.17, 0.5) center font label_font
set arrow from first 32, graph 1 to first 32, screen down(20.83, 0.5) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 31.434, screen down(18.92, 0.5) center font label_font
set label "32" at first 31.434, screen down(20.17, 0.5) center font label_font
plot $pool_run_1 using 1:2 with linespoints ls 1, \
     $pool_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_pool_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_pool_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(22.67, 1), at screen down(22.67, 0.8448)
set xtics ("16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.58485:1.0845]
set ytics 0.1 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $pool_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(21.50, 0.8448), at screen down(21.50, 0.5)
set xtics ("" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [0:21.474]
set ytics 5 format "%g"
set label "time (ms)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "triples" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 16, graph 1 to first 16, screen down(20.83, 0.5) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 16.566, screen down(18.92, 0.5) center font label_font
set label "16" at first 16.566, screen down(20.17, 0.5) center font label_font
set arrow from first 32, graph 1 to first 32, screen down(20.83, 0.5) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 31.434, screen down(18.92, 0.5) center font label_font
set label "32" at first 31.434, screen down(20.17, 0.5) center font label_font
plot $triples_run_1 using 1:2 with linespoints ls 1, \
     $triples_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_triples_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_triples_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(22.67, 1), at screen down(22.67, 0.8448)
set xtics ("16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0.85671:1.0643]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $triples_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Why does a pair cost several times more in tiles of 32 x 32?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship with one tile on every SM. NVIDIA H100 80GB HBM3 and NVIDIA H200; batch=132, individuals=512, passes=10, snps=504, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H200: interleaved from tile=28 to 32: -17% beyond the trend; launches fall from 3 to 2" at screen across(1.17, 0), down(27.83, 1) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(29.25, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(18.42, 1), down(11.17, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(18.42, 1), down(12.75, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(18.42, 1), down(14.33, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(18.42, 1), down(15.92, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(18.42, 1), down(17.50, 0)

unset multiplot
unset output
