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
16 23.223 23.131 23.315
20 24.131 24.065 24.198
24 29.323 29.242 29.404
28 54.451 54.28 54.623
32 105.94 105.35 106.89
END

# forum, run 2: axis value, then median and 95% interval in ms
$forum_run_2 << END
16 21.638 21.458 21.818
20 21.891 21.719 22.064
24 24.449 24.211 24.688
28 42.623 42.27 42.976
32 66.766 65.961 67.613
END

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
16 23.223
END

# H200: forum: its best point
$data_H200_forum_best << END
16 21.638
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
16 0.93175 0.92035 0.94325
20 0.90718 0.89755 0.91685
24 0.83381 0.82341 0.84426
28 0.78277 0.77384 0.79175
32 0.63025 0.61711 0.64177
END

# interleaved, run 1: axis value, then median and 95% interval in ms
$interleaved_run_1 << END
16 20.633 20.59 20.675
20 15.622 15.589 15.655
24 11.242 11.218 11.265
28 9.5298 9.5098 9.5499
32 6.8405 6.815 6.8661
END

# interleaved, run 2: axis value, then median and 95% interval in ms
$interleaved_run_2 << END
16 20.193 20.099 20.287
20 14.76 14.724 14.796
24 10.609 10.583 10.634
28 8.6423 8.6215 8.6632
32 5.987 5.9663 6.0076
END

# H100 80GB HBM3: interleaved: its best point
$data_H100_80GB_HBM3_interleaved_best << END
32 6.8405
END

# H200: interleaved: its best point
$data_H200_interleaved_best << END
32 5.987
END

# H100 80GB HBM3: interleaved: the point after each cliff
$data_H100_80GB_HBM3_interleaved_cliffs << END
24 11.242
32 6.8405
END

# H200: interleaved: the point after each cliff
$data_H200_interleaved_cliffs << END
32 5.987
END

# interleaved, run 2: axis value, then ratio of medians and its interval
$interleaved_run_2_ratio << END
16 0.97867 0.97212 0.98526
20 0.94484 0.94058 0.94912
24 0.94368 0.93943 0.94795
28 0.90687 0.90279 0.91098
32 0.87522 0.86896 0.88153
END

# pool, run 1: axis value, then median and 95% interval in ms
$pool_run_1 << END
16 21.433 21.353 21.513
20 22.635 22.532 22.744
24 28.324 28.246 28.402
28 53.419 53.271 53.566
32 105.97 105.6 106.35
END

# pool, run 2: axis value, then median and 95% interval in ms
$pool_run_2 << END
16 20.096 19.984 20.27
20 20.646 20.506 20.787
24 23.483 23.298 23.668
28 40.665 40.12 41.209
32 64.961 64.278 65.644
END

# H100 80GB HBM3: pool: its best point
$data_H100_80GB_HBM3_pool_best << END
16 21.433
END

# H200: pool: its best point
$data_H200_pool_best << END
16 20.096
END

# pool, run 2: axis value, then ratio of medians and its interval
$pool_run_2_ratio << END
16 0.9376 0.92889 0.94931
20 0.91216 0.90159 0.92256
24 0.82909 0.82029 0.83794
28 0.76125 0.74899 0.77357
32 0.61299 0.60443 0.62161
END

# triples, run 1: axis value, then median and 95% interval in ms
$triples_run_1 << END
16 20.313 20.262 20.364
20 19.709 19.644 19.775
24 18.753 18.714 18.792
28 19.075 18.996 19.162
32 17.76 17.723 17.798
END

# triples, run 2: axis value, then median and 95% interval in ms
$triples_run_2 << END
16 18.821 18.772 18.87
20 18.018 17.974 18.061
24 16.362 16.322 16.401
28 16.657 16.577 16.769
32 15.603 15.538 15.67
END

# H100 80GB HBM3: triples: its best point
$data_H100_80GB_HBM3_triples_best << END
32 17.76
END

# H200: triples: its best point
$data_H200_triples_best << END
32 15.603
END

# triples, run 2: axis value, then ratio of medians and its interval
$triples_run_2_ratio << END
16 0.92654 0.92183 0.93127
20 0.91418 0.90895 0.91944
24 0.87248 0.86855 0.87643
28 0.8732 0.8651 0.8828
32 0.87851 0.87302 0.88414
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [0:112.29]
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
set yrange [0.59667:1.0836]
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
set yrange [0:21.871]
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
set label "32 (as posted): -16% vs trend" at first 28.83, screen down(9.08, 0) center font label_font textcolor rgb "#AA7500"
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
set yrange [0.86124:1.064]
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
set yrange [0:112.33]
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
set yrange [0.57803:1.085]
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
set yrange [0:21.532]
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
set yrange [0.85828:1.0642]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 16, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 32, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $triples_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $triples_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Why does a pair cost several times more in tiles of 32 x 32?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship with one tile on every SM. NVIDIA H100 80GB HBM3 and NVIDIA H200; batch=132, individuals=512, passes=10, snps=504, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H200: interleaved from tile=28 to 32: -16% beyond the trend; launches fall from 3 to 2" at screen across(1.17, 0), down(27.83, 1) font note_font textcolor rgb "#444444"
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
