# How fast can the job go, and how many pairs does it take to fill the card?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-individuals.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1160
height = 544
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-individuals.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 30.00 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 21.17 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 38.67)
note_font = fitting(font_size, 71.67)
label_font = fitting(font_size, 94.33)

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
set xrange [19.13:644]
set logscale x

# counted, run 1: axis value, then median and 95% interval in us
$counted_run_1 << END
22 24.533 24.41 24.657
44 26.692 26.503 26.967
88 37.331 37.109 37.553
128 55.333 55.054 55.612
176 100.06 99.559 100.57
256 218.11 217.01 219.21
384 658.75 655.43 662.07
560 1839.9 1830.6 1849.2
END

# counted, run 2: axis value, then median and 95% interval in us
$counted_run_2 << END
22 24.417 24.312 24.522
44 26.451 26.226 26.722
88 37.313 36.995 37.696
128 54.17 53.711 54.629
176 98.731 98.306 99.155
256 217.35 216.41 218.28
384 657.15 653.93 660.38
560 1838.8 1830.9 1846.7
END

# counted, run 2: axis value, then ratio of medians and its interval
$counted_run_2_ratio << END
22 0.99526 0.98601 1.0046
44 0.99097 0.97252 1.0082
88 0.99951 0.98513 1.0158
128 0.97897 0.9658 0.99228
176 0.98668 0.97751 0.99595
256 0.99649 0.98723 1.0059
384 0.99757 0.98769 1.0075
560 0.99941 0.99012 1.0088
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
22 481.26 480.28 482.25
44 483.92 482.96 484.88
88 486.56 486 487.12
128 1238.4 1235.9 1241
176 1543.4 1540.9 1545.8
256 3077.1 3073.9 3080.2
384 6901.8 6894.7 6908.9
560 14549 14534 14564
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
22 483.28 481.75 484.81
44 484 482.47 485.53
88 486.13 483.79 488.46
128 1240.7 1236.8 1244.7
176 1543.6 1534.3 1552.9
256 3092.7 3073.2 3119.1
384 6902.3 6865.9 6938.8
560 14557 14511 14603
END

# H100 80GB HBM3: tuned: the point after each cliff
$data_H100_80GB_HBM3_tuned_cliffs << END
128 1238.4
END

# H200: tuned: the point after each cliff
$data_H200_tuned_cliffs << END
128 1240.7
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
22 1.0042 0.99895 1.0094
44 1.0002 0.99503 1.0053
88 0.99911 0.99316 1.0051
128 1.0019 0.99665 1.0071
176 1.0002 0.99252 1.0078
256 1.0051 0.99772 1.0147
384 1.0001 0.99377 1.0064
560 1.0005 0.99633 1.0047
END

set multiplot

# One curve, in each run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(10.42, 0.6897), at screen down(10.42, 0)
set xtics ("" 22, "" 44, "" 88, "" 128, "" 176, "" 256, "" 384, "" 560)
set xlabel ""
unset logscale y
set yrange [20.54:2187.2]
set logscale y
set ytics ("50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "counted" at graph 0, screen down(6.17, 0) font label_font
plot $counted_run_1 using 1:2 with linespoints ls 1, \
     $counted_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(11.58, 1), at screen down(11.58, 0.6897)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $counted_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $counted_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(15.00, 0.5), at screen across(15.00, 1), \
            at screen down(10.42, 0.6897), at screen down(10.42, 0)
set xtics ("" 22, "" 44, "" 88, "" 128, "" 176, "" 256, "" 384, "" 560)
set xlabel ""
unset logscale y
set yrange [418.49:16740]
set logscale y
set ytics ("500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 128, graph 1 to first 128, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "H200" at first 128, screen down(7.83, 0) center font label_font textcolor rgb "#AA7500"
set label "128: +21% vs trend" at first 128, screen down(9.08, 0) center font label_font textcolor rgb "#AA7500"
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_tuned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_tuned_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(15.00, 0.5), at screen across(15.00, 1), \
            at screen down(11.58, 1), at screen down(11.58, 0.6897)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "How fast can the job go, and how many pairs does it take to fill the card?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship without scratch, by number of individuals. NVIDIA H100 80GB HBM3 and NVIDIA H200; passes=10, snps=26,096, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H200: tuned from 88 to 128 individuals: +21% beyond the trend; blocks to run on the busiest SM rise from 1 to 3" at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(18.17, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(19.58, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(19.67, 1), down(11.17, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(19.67, 1), down(12.75, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(19.67, 1), down(14.33, 0)

unset multiplot
unset output
