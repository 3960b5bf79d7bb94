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
15 20.524 20.505 20.543
18 16.822 16.803 16.842
36 9.6304 9.6215 9.6394
61 4.8247 4.8158 4.836
121 2.466 2.4614 2.4713
END

# interleaved, tile=16, run 2: axis value, then median and 95% interval in ms
$interleaved_tile_16_run_2 << END
15 20.221 20.2 20.243
18 16.561 16.544 16.579
36 9.4697 9.456 9.4835
61 4.7022 4.6973 4.7072
121 2.3837 2.3796 2.3878
END

# H100 80GB HBM3: interleaved, tile=16: its best point
$data_H100_80GB_HBM3_interleaved_tile_16_best << END
121 2.466
END

# H200: interleaved, tile=16: its best point
$data_H200_interleaved_tile_16_best << END
121 2.3837
END

# H100 80GB HBM3: interleaved, tile=16: the point after each cliff
$data_H100_80GB_HBM3_interleaved_tile_16_cliffs << END
61 4.8247
END

# H200: interleaved, tile=16: the point after each cliff
$data_H200_interleaved_tile_16_cliffs << END
61 4.7022
END

# interleaved, tile=16, run 2: axis value, then ratio of medians and its interval
$interleaved_tile_16_run_2_ratio << END
15 0.98525 0.9833 0.9872
18 0.9845 0.98232 0.98668
36 0.98331 0.98098 0.98565
61 0.97462 0.97132 0.97745
121 0.96664 0.96288 0.9701
END

# interleaved, tile=32, run 1: axis value, then median and 95% interval in ms
$interleaved_tile_32_run_1 << END
15 8.0197 8.0065 8.033
18 5.3369 5.3319 5.3418
36 2.7383 2.7355 2.7412
61 2.7412 2.7379 2.7445
121 2.7394 2.7367 2.7422
END

# interleaved, tile=32, run 2: axis value, then median and 95% interval in ms
$interleaved_tile_32_run_2 << END
15 7.9242 7.9159 7.9325
18 5.2772 5.2716 5.2827
36 2.6828 2.6772 2.6889
61 2.6846 2.6814 2.6879
121 2.6844 2.6788 2.6962
END

# H100 80GB HBM3: interleaved, tile=32: its best point
$data_H100_80GB_HBM3_interleaved_tile_32_best << END
36 2.7383
END

# H200: interleaved, tile=32: its best point
$data_H200_interleaved_tile_32_best << END
36 2.6828
END

# H100 80GB HBM3: interleaved, tile=32: the point after each cliff
$data_H100_80GB_HBM3_interleaved_tile_32_cliffs << END
18 5.3369
END

# H200: interleaved, tile=32: the point after each cliff
$data_H200_interleaved_tile_32_cliffs << END
18 5.2772
END

# interleaved, tile=32, run 2: axis value, then ratio of medians and its interval
$interleaved_tile_32_run_2_ratio << END
15 0.98809 0.98542 0.99077
18 0.98882 0.98686 0.99077
36 0.97971 0.97664 0.98299
61 0.97937 0.97702 0.98173
121 0.97991 0.97687 0.98522
END

# pool, tile=16, run 1: axis value, then median and 95% interval in ms
$pool_tile_16_run_1 << END
15 25.558 25.474 25.643
18 20.988 20.918 21.057
36 12.015 11.959 12.071
61 7.786 7.7554 7.8167
121 6.1202 6.0912 6.1493
END

# pool, tile=16, run 2: axis value, then median and 95% interval in ms
$pool_tile_16_run_2 << END
15 25.65 25.538 25.761
18 20.33 20.174 20.496
36 11.459 11.401 11.516
61 6.5642 6.526 6.6023
121 5.272 5.2398 5.3043
END

# H100 80GB HBM3: pool, tile=16: its best point
$data_H100_80GB_HBM3_pool_tile_16_best << END
121 6.1202
END

# H200: pool, tile=16: its best point
$data_H200_pool_tile_16_best << END
121 5.272
END

# pool, tile=16, run 2: axis value, then ratio of medians and its interval
$pool_tile_16_run_2_ratio << END
15 1.0036 0.99593 1.0112
18 0.96869 0.95807 0.97982
36 0.95369 0.9445 0.96297
61 0.84307 0.83488 0.85133
121 0.86141 0.8521 0.87081
END

# pool, tile=32, run 1: axis value, then median and 95% interval in ms
$pool_tile_32_run_1 << END
15 35.664 35.547 35.781
18 25.695 25.611 25.78
36 14.224 14.173 14.276
61 14.205 14.158 14.252
121 14.198 14.151 14.245
END

# pool, tile=32, run 2: axis value, then median and 95% interval in ms
$pool_tile_32_run_2 << END
15 35.723 35.544 35.902
18 24.141 24.02 24.262
36 12.984 12.914 13.055
61 13.047 12.991 13.104
121 13.052 12.987 13.118
END

# H100 80GB HBM3: pool, tile=32: its best point
$data_H100_80GB_HBM3_pool_tile_32_best << END
121 14.198
END

# H200: pool, tile=32: its best point
$data_H200_pool_tile_32_best << END
36 12.984
END

# H100 80GB HBM3: pool, tile=32: the point after each cliff
$data_H100_80GB_HBM3_pool_tile_32_cliffs << END
18 25.695
END

# H200: pool, tile=32: the point after each cliff
$data_H200_pool_tile_32_cliffs << END
18 24.141
END

# pool, tile=32, run 2: axis value, then ratio of medians and its interval
$pool_tile_32_run_2_ratio << END
15 1.0017 0.99337 1.01
18 0.9395 0.93172 0.94732
36 0.91281 0.90457 0.92112
61 0.91852 0.91153 0.92555
121 0.9193 0.9117 0.92696
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [2.0728:23.603]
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
plot $interleaved_tile_16_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [2.3329:9.2227]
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
plot $interleaved_tile_32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(21.50, 0.8448), at screen down(21.50, 0.5)
set xtics ("" 15, "" 18, "" 36, "" 61, "" 121)
set xlabel ""
unset logscale y
set yrange [4.5844:29.497]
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
set yrange [0.82652:1.0666]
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
set yrange [11.291:41.082]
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
set yrange [0.90184:1.061]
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
