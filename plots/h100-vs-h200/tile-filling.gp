# Why were the part-filled launches so much quicker?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-filling.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1307
height = 438
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-filling.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 36.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 16.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 27.42)
note_font = fitting(font_size, 64.00)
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
set xrange [5.925:135.07]

# pool, individuals=256, tile=16, run 1: axis value, then median and 95% interval in ms
$pool_individuals_256_tile_16_run_1 << END
9 43.849 43.627 44.071
53 9.2851 9.206 9.3642
132 5.3418 5.3061 5.3776
END

# pool, individuals=256, tile=16, run 2: axis value, then median and 95% interval in ms
$pool_individuals_256_tile_16_run_2 << END
9 43.802 43.477 44.128
53 9.087 8.9835 9.1904
132 4.9852 4.9565 5.0139
END

# H100 80GB HBM3: pool, individuals=256, tile=16: its best point
$data_H100_80GB_HBM3_pool_individuals_256_tile_16_best << END
132 5.3418
END

# H200: pool, individuals=256, tile=16: its best point
$data_H200_pool_individuals_256_tile_16_best << END
132 4.9852
END

# pool, individuals=256, tile=16, run 2: axis value, then ratio of medians and its interval
$pool_individuals_256_tile_16_run_2_ratio << END
9 0.99893 0.98651 1.0115
53 0.97866 0.95935 0.9983
132 0.93323 0.9217 0.94492
END

# pool, individuals=512, tile=32, run 1: axis value, then median and 95% interval in ms
$pool_individuals_512_tile_32_run_1 << END
53 46.354 46.06 46.649
67 48.816 48.531 49.102
89 52.163 51.858 52.468
132 105.76 105.14 106.38
END

# pool, individuals=512, tile=32, run 2: axis value, then median and 95% interval in ms
$pool_individuals_512_tile_32_run_2 << END
53 44.028 43.7 44.355
67 37.432 37.126 37.739
89 42.358 42.043 42.672
132 65.246 64.66 65.832
END

# H100 80GB HBM3: pool, individuals=512, tile=32: its best point
$data_H100_80GB_HBM3_pool_individuals_512_tile_32_best << END
53 46.354
END

# H200: pool, individuals=512, tile=32: its best point
$data_H200_pool_individuals_512_tile_32_best << END
67 37.432
END

# pool, individuals=512, tile=32, run 2: axis value, then ratio of medians and its interval
$pool_individuals_512_tile_32_run_2_ratio << END
53 0.94981 0.93679 0.96299
67 0.7668 0.75611 0.77763
89 0.81203 0.80131 0.82287
132 0.61694 0.60785 0.62614
END

# triples, individuals=512, tile=32, run 1: axis value, then median and 95% interval in ms
$triples_individuals_512_tile_32_run_1 << END
53 30.115 29.939 30.291
67 25.831 25.68 25.982
89 21.609 21.483 21.736
132 17.808 17.636 17.979
END

# triples, individuals=512, tile=32, run 2: axis value, then median and 95% interval in ms
$triples_individuals_512_tile_32_run_2 << END
53 27.742 27.563 27.92
67 23.911 23.733 24.088
89 20.032 19.883 20.181
132 15.544 15.429 15.66
END

# H100 80GB HBM3: triples, individuals=512, tile=32: its best point
$data_H100_80GB_HBM3_triples_individuals_512_tile_32_best << END
132 17.808
END

# H200: triples, individuals=512, tile=32: its best point
$data_H200_triples_individuals_512_tile_32_best << END
132 15.544
END

# triples, individuals=512, tile=32, run 2: axis value, then ratio of medians and its interval
$triples_individuals_512_tile_32_run_2_ratio << END
53 0.92119 0.90994 0.93257
67 0.92566 0.91344 0.93803
89 0.92701 0.91477 0.93939
132 0.87291 0.85814 0.88796
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 9, "" 53, "" 67, "" 89, "" 132)
set xlabel ""
unset logscale y
set yrange [0:46.48]
set ytics 10 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "pool, individuals=256, tile=16" at graph 0, screen down(6.17, 0) font label_font
plot $pool_individuals_256_tile_16_run_1 using 1:2 with linespoints ls 1, \
     $pool_individuals_256_tile_16_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_pool_individuals_256_tile_16_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_pool_individuals_256_tile_16_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("9" 9, "53" 53, "67" 67, "89" 89, "132" 132)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.92389:1.0593]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $pool_individuals_256_tile_16_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $pool_individuals_256_tile_16_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 9, "" 53, "" 67, "" 89, "" 132)
set xlabel ""
unset logscale y
set yrange [0:112.1]
set ytics 20 format "%g"
set label "time (ms)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "pool, individuals=512, tile=32" at graph 0, screen down(6.17, 0) font label_font
plot $pool_individuals_512_tile_32_run_1 using 1:2 with linespoints ls 1, \
     $pool_individuals_512_tile_32_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_pool_individuals_512_tile_32_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_pool_individuals_512_tile_32_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("9" 9, "53" 53, "67" 67, "89" 89, "132" 132)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.5823:1.0846]
set ytics 0.2 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $pool_individuals_512_tile_32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 9, "" 53, "" 67, "" 89, "" 132)
set xlabel ""
unset logscale y
set yrange [0:31.922]
set ytics 5 format "%g"
set label "time (ms)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "triples, individuals=512, tile=32" at graph 0, screen down(6.17, 0) font label_font
plot $triples_individuals_512_tile_32_run_1 using 1:2 with linespoints ls 1, \
     $triples_individuals_512_tile_32_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_triples_individuals_512_tile_32_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_triples_individuals_512_tile_32_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("9" 9, "53" 53, "67" 67, "89" 89, "132" 132)
set xlabel "tiles per launch"
unset logscale y
set yrange [0.85874:1.0642]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $triples_individuals_512_tile_32_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $triples_individuals_512_tile_32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Why were the part-filled launches so much quicker?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship with tiles on some of the SMs. NVIDIA H100 80GB HBM3 and NVIDIA H200; passes=10, snps=504, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (pool, individuals=256, tile=16): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.08, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.08, 1), down(9.50, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(26.08, 1), down(11.08, 0)

unset multiplot
unset output
