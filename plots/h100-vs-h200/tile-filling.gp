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
9 43.441 43.246 43.636
53 9.1798 9.0897 9.3335
132 5.3794 5.3315 5.4356
END

# pool, individuals=256, tile=16, run 2: axis value, then median and 95% interval in ms
$pool_individuals_256_tile_16_run_2 << END
9 43.801 43.579 44.023
53 9.012 8.965 9.059
132 4.9741 4.9363 5.012
END

# H100 80GB HBM3: pool, individuals=256, tile=16: its best point
$data_H100_80GB_HBM3_pool_individuals_256_tile_16_best << END
132 5.3794
END

# H200: pool, individuals=256, tile=16: its best point
$data_H200_pool_individuals_256_tile_16_best << END
132 4.9741
END

# pool, individuals=256, tile=16, run 2: axis value, then ratio of medians and its interval
$pool_individuals_256_tile_16_run_2_ratio << END
9 1.0083 0.99868 1.018
53 0.98172 0.96052 0.99662
132 0.92467 0.90813 0.94008
END

# pool, individuals=512, tile=32, run 1: axis value, then median and 95% interval in ms
$pool_individuals_512_tile_32_run_1 << END
53 46.236 45.947 46.525
67 48.919 48.62 49.218
89 52.175 51.905 52.446
132 105.72 104.79 106.64
END

# pool, individuals=512, tile=32, run 2: axis value, then median and 95% interval in ms
$pool_individuals_512_tile_32_run_2 << END
53 43.913 43.72 44.106
67 37.328 37.139 37.517
89 42.8 42.388 43.211
132 65.436 64.988 65.883
END

# H100 80GB HBM3: pool, individuals=512, tile=32: its best point
$data_H100_80GB_HBM3_pool_individuals_512_tile_32_best << END
53 46.236
END

# H200: pool, individuals=512, tile=32: its best point
$data_H200_pool_individuals_512_tile_32_best << END
67 37.328
END

# pool, individuals=512, tile=32, run 2: axis value, then ratio of medians and its interval
$pool_individuals_512_tile_32_run_2_ratio << END
53 0.94975 0.93971 0.95992
67 0.76306 0.75457 0.77164
89 0.82031 0.80824 0.83251
132 0.61898 0.60941 0.62871
END

# triples, individuals=512, tile=32, run 1: axis value, then median and 95% interval in ms
$triples_individuals_512_tile_32_run_1 << END
53 30.091 29.935 30.247
67 25.85 25.716 25.984
89 21.592 21.48 21.704
132 17.798 17.706 17.89
END

# triples, individuals=512, tile=32, run 2: axis value, then median and 95% interval in ms
$triples_individuals_512_tile_32_run_2 << END
53 27.529 27.389 27.668
67 23.803 23.683 23.924
89 20.062 19.961 20.164
132 15.591 15.512 15.67
END

# H100 80GB HBM3: triples, individuals=512, tile=32: its best point
$data_H100_80GB_HBM3_triples_individuals_512_tile_32_best << END
132 17.798
END

# H200: triples, individuals=512, tile=32: its best point
$data_H200_triples_individuals_512_tile_32_best << END
132 15.591
END

# triples, individuals=512, tile=32, run 2: axis value, then ratio of medians and its interval
$triples_individuals_512_tile_32_run_2_ratio << END
53 0.91484 0.90551 0.92428
67 0.92084 0.91144 0.93034
89 0.92915 0.91966 0.93873
132 0.876 0.86706 0.88504
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 9, "" 53, "" 67, "" 89, "" 132)
set xlabel ""
unset logscale y
set yrange [0:46.429]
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
set yrange [0.91464:1.06]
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
set yrange [0:112.06]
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
set yrange [0.58449:1.0845]
set ytics 0.1 format "%g"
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
set yrange [0:31.897]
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
set yrange [0.86209:1.0639]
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
