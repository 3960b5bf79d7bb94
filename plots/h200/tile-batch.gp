# What does it cost to launch only 15 tiles at a time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-batch.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1018
height = 618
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
across(ems, share) = (ems * font_size + share * (width - 21.50 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 18.17 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 26.83)
note_font = fitting(font_size, 51.42)
label_font = fitting(font_size, 82.50)

set style line 1 lc rgb "#A2A2A2" lw 1.4 pt 7 ps 0.7 * point_zoom  # interleaved, tile=16
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # interleaved, tile=32
set style line 3 lc rgb "#67BCEB" lw 1.4 pt 9 ps 0.7 * point_zoom  # pool, tile=16
set style line 4 lc rgb "#2F6380" lw 1.4 pt 12 ps 0.95 * point_zoom  # pool, tile=32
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

# interleaved, tile=16: axis value, then median and 95% interval in ms
$interleaved_tile_16 << END
15 20.195 20.163 20.228
18 16.517 16.49 16.544
36 9.444 9.4248 9.4632
61 4.7016 4.694 4.7093
121 2.3883 2.3806 2.4015
END

# interleaved, tile=32: axis value, then median and 95% interval in ms
$interleaved_tile_32 << END
15 7.9346 7.9183 7.9509
18 5.2813 5.2728 5.2899
36 2.6693 2.6638 2.6749
61 2.6713 2.6653 2.6773
121 2.6716 2.6649 2.6783
END

# pool, tile=16: axis value, then median and 95% interval in ms
$pool_tile_16 << END
15 25.691 25.587 25.796
18 20.203 20.109 20.298
36 11.461 11.415 11.508
61 6.6018 6.5583 6.6459
121 5.2753 5.2288 5.3218
END

# pool, tile=32: axis value, then median and 95% interval in ms
$pool_tile_32 << END
15 35.724 35.556 35.891
18 24.137 24.024 24.25
36 13.04 12.987 13.093
61 13.029 12.976 13.082
121 13.022 12.961 13.082
END

# interleaved, tile=16: its best point
$interleaved_tile_16_best << END
121 2.3883
END

# interleaved, tile=16: the point after each cliff
$interleaved_tile_16_cliffs << END
61 4.7016
END

# interleaved, tile=32: the point after each cliff
$interleaved_tile_32_cliffs << END
18 5.2813
END

# pool, tile=32: the point after each cliff
$pool_tile_32_cliffs << END
18 24.137
END

set multiplot

# Every curve
set margins at screen across(5.17, 0), at screen across(5.17, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("15" 15, "18" 18, "36" 36, "61" 61, "121" 121)
set xlabel "tiles per launch"
unset logscale y
set yrange [2.0768:41.082]
set logscale y
set ytics ("3" 3, "5" 5, "7" 7, "10" 10, "15" 15, "20" 20, "30" 30)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 15, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 15, graph 1 to first 15, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "interleaved, tile=16" at first 16.0454269, screen down(6.00, 0) center font label_font textcolor rgb "#787878"
set label "15 (as posted): 20.2 ms" at first 16.0454269, screen down(7.25, 0) center font label_font textcolor rgb "#787878"
set arrow from first 18, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 18, graph 1 to first 22.9571247, screen down(7.92, 0) nohead ls 2 lw 0.6
set label "interleaved, tile=32" at first 25.5615603, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "18: -20% vs trend" at first 25.5615603, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
set arrow from first 61, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 61, graph 1 to first 61, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "interleaved, tile=16" at first 61, screen down(6.00, 0) center font label_font textcolor rgb "#787878"
set label "61: -16% vs trend" at first 61, screen down(7.25, 0) center font label_font textcolor rgb "#787878"
set arrow from first 121, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 121, graph 1 to first 121, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of interleaved, tile=16" at first 108.796765, screen down(6.00, 0) center font label_font textcolor rgb "#787878"
set label "121: 2.39 ms" at first 108.796765, screen down(7.25, 0) center font label_font textcolor rgb "#787878"
plot $pool_tile_32 using 1:2 with linespoints ls 4, \
     $pool_tile_16 using 1:2 with linespoints ls 3, \
     $interleaved_tile_32 using 1:2 with linespoints ls 2, \
     $interleaved_tile_16 using 1:2 with linespoints ls 1, \
     $interleaved_tile_16_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $interleaved_tile_16_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $interleaved_tile_32_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $pool_tile_32_cliffs using 1:2 with points ls 4 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "What does it cost to launch only 15 tiles at a time?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship by tiles per launch. NVIDIA H200; individuals=176, passes=2, snps=2040, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "interleaved, tile=32 from batch=15 to 18: -20% beyond the trend; launches fall from 3 to 2" at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set label "interleaved, tile=16 from batch=36 to 61: -16% beyond the trend; launches fall from 4 to 2" at screen across(1.17, 0), down(15.17, 1) font note_font textcolor rgb "#444444"
set label "The floor of per-SNP passes is too low to draw: 18.2 us." at screen across(1.17, 0), down(16.58, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "interleaved, tile=16" at screen across(9.83, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "interleaved, tile=32" at screen across(9.83, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "pool, tile=16" at screen across(9.83, 1), down(12.50, 0), \
     keyentry with linespoints ls 4 title "pool, tile=32" at screen across(9.83, 1), down(14.08, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(9.83, 1), down(15.67, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(9.83, 1), down(17.25, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(9.83, 1), down(18.83, 0)

unset multiplot
unset output
