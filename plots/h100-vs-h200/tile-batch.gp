# What does it cost to launch only 15 tiles at a time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-batch.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1145
height = 1001
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-batch.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 28.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 35.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 26.83)
note_font = fitting(font_size, 67.17)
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
set xrange [13.043:139.15]
set logscale x

# interleaved, tile=16, run 1: axis value, then median and 95% interval in ms
$interleaved_tile_16_run_1 << END
15 20.415 20.384 20.447
18 16.733 16.715 16.751
36 9.6284 9.6149 9.6418
61 4.8204 4.8153 4.8256
121 2.4641 2.4611 2.4671
END

# interleaved, tile=16, run 2: axis value, then median and 95% interval in ms
$interleaved_tile_16_run_2 << END
15 20.195 20.163 20.228
18 16.517 16.49 16.544
36 9.444 9.4248 9.4632
61 4.7016 4.694 4.7093
121 2.3883 2.3806 2.4015
END

# H100 80GB HBM3: interleaved, tile=16: its best point
$data_H100_80GB_HBM3_interleaved_tile_16_best << END
121 2.4641
END

# H200: interleaved, tile=16: its best point
$data_H200_interleaved_tile_16_best << END
121 2.3883
END

# H100 80GB HBM3: interleaved, tile=16: the point after each cliff
$data_H100_80GB_HBM3_interleaved_tile_16_cliffs << END
61 4.8204
END

# H200: interleaved, tile=16: the point after each cliff
$data_H200_interleaved_tile_16_cliffs << END
61 4.7016
END

# interleaved, tile=16, run 2: axis value, then ratio of medians and its interval
$interleaved_tile_16_run_2_ratio << END
15 0.98923 0.98612 0.99235
18 0.98707 0.98442 0.98972
36 0.98086 0.9775 0.98422
61 0.97536 0.97274 0.97798
121 0.96924 0.96494 0.97576
END

# interleaved, tile=32, run 1: axis value, then median and 95% interval in ms
$interleaved_tile_32_run_1 << END
15 8.0014 7.9928 8.0099
18 5.3227 5.317 5.3283
36 2.7259 2.7201 2.7325
61 2.7285 2.7227 2.7355
121 2.7292 2.7234 2.7361
END

# interleaved, tile=32, run 2: axis value, then median and 95% interval in ms
$interleaved_tile_32_run_2 << END
15 7.9346 7.9183 7.9509
18 5.2813 5.2728 5.2899
36 2.6693 2.6638 2.6749
61 2.6713 2.6653 2.6773
121 2.6716 2.6649 2.6783
END

# H100 80GB HBM3: interleaved, tile=32: its best point
$data_H100_80GB_HBM3_interleaved_tile_32_best << END
36 2.7259
END

# H200: interleaved, tile=32: its best point
$data_H200_interleaved_tile_32_best << END
36 2.6693
END

# H100 80GB HBM3: interleaved, tile=32: the point after each cliff
$data_H100_80GB_HBM3_interleaved_tile_32_cliffs << END
18 5.3227
END

# H200: interleaved, tile=32: the point after each cliff
$data_H200_interleaved_tile_32_cliffs << END
18 5.2813
END

# interleaved, tile=32, run 2: axis value, then ratio of medians and its interval
$interleaved_tile_32_run_2_ratio << END
15 0.99166 0.98857 0.99475
18 0.99224 0.98958 0.99491
36 0.97925 0.97484 0.98338
61 0.97901 0.97433 0.9833
121 0.9789 0.97398 0.98345
END

# pool, tile=16, run 1: axis value, then median and 95% interval in ms
$pool_tile_16_run_1 << END
15 25.876 25.743 26.008
18 20.844 20.752 20.936
36 11.896 11.85 11.941
61 7.7712 7.7326 7.8098
121 6.0939 6.0669 6.1208
END

# pool, tile=16, run 2: axis value, then median and 95% interval in ms
$pool_tile_16_run_2 << END
15 25.691 25.587 25.796
18 20.203 20.109 20.298
36 11.461 11.415 11.508
61 6.6018 6.5583 6.6459
121 5.2753 5.2288 5.3218
END

# H100 80GB HBM3: pool, tile=16: its best point
$data_H100_80GB_HBM3_pool_tile_16_best << END
121 6.0939
END

# H200: pool, tile=16: its best point
$data_H200_pool_tile_16_best << END
121 5.2753
END

# pool, tile=16, run 2: axis value, then ratio of medians and its interval
$pool_tile_16_run_2_ratio << END
15 0.99288 0.98382 1.002
18 0.96928 0.9605 0.97813
36 0.96349 0.95593 0.97111
61 0.84951 0.83975 0.85946
121 0.86568 0.85427 0.87719
END

# pool, tile=32, run 1: axis value, then median and 95% interval in ms
$pool_tile_32_run_1 << END
15 35.682 35.525 35.84
18 25.694 25.581 25.808
36 14.213 14.15 14.276
61 14.206 14.143 14.269
121 14.204 14.141 14.266
END

# pool, tile=32, run 2: axis value, then median and 95% interval in ms
$pool_tile_32_run_2 << END
15 35.724 35.556 35.891
18 24.137 24.024 24.25
36 13.04 12.987 13.093
61 13.029 12.976 13.082
121 13.022 12.961 13.082
END

# H100 80GB HBM3: pool, tile=32: its best point
$data_H100_80GB_HBM3_pool_tile_32_best << END
121 14.204
END

# H200: pool, tile=32: its best point
$data_H200_pool_tile_32_best << END
121 13.022
END

# H100 80GB HBM3: pool, tile=32: the point after each cliff
$data_H100_80GB_HBM3_pool_tile_32_cliffs << END
18 25.694
END

# H200: pool, tile=32: the point after each cliff
$data_H200_pool_tile_32_cliffs << END
18 24.137
END

# pool, tile=32, run 2: axis value, then ratio of medians and its interval
$pool_tile_32_run_2_ratio << END
15 1.0012 0.99209 1.0103
18 0.93938 0.93087 0.94796
36 0.91749 0.90975 0.92529
61 0.91718 0.90944 0.92498
121 0.91678 0.90851 0.92513
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [2.0768:23.478]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "interleaved, tile=16" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 15, graph 1 to first 15, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 15, screen down(7.83, 0) center font label_font
set label "15" at first 15, screen down(9.08, 0) center font label_font
set arrow from first 61, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 61, graph 1 to first 61, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "H200" at first 61, screen down(7.83, 0) center font label_font textcolor rgb "#AA7500"
set label "61: -16% vs trend" at first 61, screen down(9.08, 0) center font label_font textcolor rgb "#AA7500"
plot $interleaved_tile_16_run_1 using 1:2 with linespoints ls 1, \
     $interleaved_tile_16_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_interleaved_tile_16_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_interleaved_tile_16_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H100_80GB_HBM3_interleaved_tile_16_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_interleaved_tile_16_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3448)
set xtics ("15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $interleaved_tile_16_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $interleaved_tile_16_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [2.3212:9.2016]
set logscale y
set ytics ("4" 4, "6" 6, "8" 8)
set label "time (ms, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "interleaved, tile=32" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 15, graph 1 to first 15, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 15, screen down(7.83, 0) center font label_font
set label "15" at first 15, screen down(9.08, 0) center font label_font
set arrow from first 18, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 18, graph 1 to first 22.3579834, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 26.82051, screen down(7.83, 0) center font label_font textcolor rgb "#444444"
set label "18: -20% vs trend" at first 26.82051, screen down(9.08, 0) center font label_font textcolor rgb "#444444"
plot $interleaved_tile_32_run_1 using 1:2 with linespoints ls 1, \
     $interleaved_tile_32_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_interleaved_tile_32_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_interleaved_tile_32_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H100_80GB_HBM3_interleaved_tile_32_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_interleaved_tile_32_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3448)
set xtics ("15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $interleaved_tile_32_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $interleaved_tile_32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(21.50, 0.8448), at screen down(21.50, 0.5)
set xtics ("" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [4.5872:29.757]
set logscale y
set ytics ("5" 5, "7" 7, "10" 10, "15" 15, "20" 20)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "pool, tile=16" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 15, graph 1 to first 15, screen down(20.83, 0.5) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 15, screen down(18.92, 0.5) center font label_font
set label "15" at first 15, screen down(20.17, 0.5) center font label_font
plot $pool_tile_16_run_1 using 1:2 with linespoints ls 1, \
     $pool_tile_16_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_pool_tile_16_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_pool_tile_16_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(22.67, 1), at screen down(22.67, 0.8448)
set xtics ("15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.83347:1.066]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $pool_tile_16_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $pool_tile_16_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(21.50, 0.8448), at screen down(21.50, 0.5)
set xtics ("" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [11.323:41.082]
set logscale y
set ytics ("20" 20, "30" 30, "40" 40)
set label "time (ms, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "pool, tile=32" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 15, graph 1 to first 15, screen down(20.83, 0.5) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 15, screen down(18.92, 0.5) center font label_font
set label "15" at first 15, screen down(20.17, 0.5) center font label_font
set arrow from first 18, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 18, graph 1 to first 22.3579834, screen down(20.83, 0.5) nohead ls 2 lw 0.6
set label "H200" at first 26.82051, screen down(18.92, 0.5) center font label_font textcolor rgb "#AA7500"
set label "18: -19% vs trend" at first 26.82051, screen down(20.17, 0.5) center font label_font textcolor rgb "#AA7500"
plot $pool_tile_32_run_1 using 1:2 with linespoints ls 1, \
     $pool_tile_32_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_pool_tile_32_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_pool_tile_32_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H100_80GB_HBM3_pool_tile_32_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_pool_tile_32_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(22.67, 1), at screen down(22.67, 0.8448)
set xtics ("15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.90612:1.0607]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $pool_tile_32_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $pool_tile_32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "What does it cost to launch only 15 tiles at a time?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship by tiles per launch. NVIDIA H100 80GB HBM3 and NVIDIA H200; individuals=176, passes=2, snps=2040, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H200: interleaved, tile=16 from batch=36 to 61: -16% beyond the trend; launches fall from 4 to 2" at screen across(1.17, 0), down(27.83, 1) font note_font textcolor rgb "#444444"
set label "H100 80GB HBM3: interleaved, tile=32 from batch=15 to 18: -20% beyond the trend; launches fall from 3 to 2" at screen across(1.17, 0), down(29.25, 1) font note_font textcolor rgb "#444444"
set label "H200: pool, tile=32 from batch=15 to 18: -19% beyond the trend; launches fall from 3 to 2" at screen across(1.17, 0), down(30.67, 1) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(32.08, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (interleaved, tile=16): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(33.50, 1) font note_font textcolor rgb "#444444"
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
