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
16 21.656 21.559 21.754
20 21.84 21.742 21.938
24 24.516 24.327 24.72
28 42.184 41.858 42.675
32 66.133 65.676 67.135
END

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
16 23.22
END

# H200: forum: its best point
$data_H200_forum_best << END
16 21.656
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
16 0.93267 0.92563 0.93975
20 0.9055 0.89858 0.91246
24 0.83649 0.82741 0.84616
28 0.7731 0.76463 0.78467
32 0.62282 0.6125 0.63573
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
16 20.105 20.045 20.164
20 14.789 14.753 14.826
24 10.63 10.604 10.657
28 8.6564 8.6139 8.6989
32 5.9943 5.9791 6.0096
END

# H100 80GB HBM3: interleaved: its best point
$data_H100_80GB_HBM3_interleaved_best << END
32 6.8434
END

# H200: interleaved: its best point
$data_H200_interleaved_best << END
32 5.9943
END

# H100 80GB HBM3: interleaved: the point after each cliff
$data_H100_80GB_HBM3_interleaved_cliffs << END
24 11.258
32 6.8434
END

# H200: interleaved: the point after each cliff
$data_H200_interleaved_cliffs << END
32 5.9943
END

# interleaved, run 2: axis value, then ratio of medians and its interval
$interleaved_run_2_ratio << END
16 0.97046 0.96523 0.97573
20 0.94694 0.94221 0.95169
24 0.94426 0.93955 0.949
28 0.91066 0.90369 0.91767
32 0.87593 0.87149 0.88038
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
16 20.214 20.075 20.451
20 20.592 20.429 20.756
24 23.52 23.414 23.626
28 41.339 41.153 41.525
32 65.327 64.887 65.766
END

# H100 80GB HBM3: pool: its best point
$data_H100_80GB_HBM3_pool_best << END
16 21.601
END

# H200: pool: its best point
$data_H200_pool_best << END
16 20.214
END

# pool, run 2: axis value, then ratio of medians and its interval
$pool_run_2_ratio << END
16 0.9358 0.92476 0.95146
20 0.91086 0.89658 0.92284
24 0.83142 0.82242 0.84046
28 0.77296 0.76705 0.7789
32 0.61887 0.61266 0.62513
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
16 18.795 18.738 18.852
20 17.963 17.918 18.007
24 16.432 16.379 16.486
28 16.658 16.608 16.708
32 15.5 15.434 15.565
END

# H100 80GB HBM3: triples: its best point
$data_H100_80GB_HBM3_triples_best << END
32 17.732
END

# H200: triples: its best point
$data_H200_triples_best << END
32 15.5
END

# triples, run 2: axis value, then ratio of medians and its interval
$triples_run_2_ratio << END
16 0.92778 0.92263 0.93296
20 0.90942 0.90184 0.91629
24 0.87566 0.8706 0.88073
28 0.87182 0.86687 0.8768
32 0.87408 0.86807 0.88013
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
set yrange [0.58865:1.0842]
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
set yrange [0.862:1.0639]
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
set yrange [0.58438:1.0845]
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
set yrange [0.85756:1.0643]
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
