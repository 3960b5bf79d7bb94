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
22 24.558 24.358 24.779
44 26.394 26.242 26.712
88 37.343 37.189 37.496
128 55.112 54.744 55.479
176 100.02 99.612 100.43
256 217.98 217.09 218.87
384 658.85 656.14 661.55
560 1839.6 1832 1847.1
END

# counted, run 2: axis value, then median and 95% interval in us
$counted_run_2 << END
22 24.393 24.249 24.537
44 26.572 26.405 26.739
88 37.353 37.027 37.68
128 54.214 53.679 54.75
176 99.484 98.895 100.07
256 217.99 216.7 219.27
384 658.82 654.93 662.7
560 1842 1831.1 1852.8
END

# counted, run 2: axis value, then ratio of medians and its interval
$counted_run_2_ratio << END
22 0.9933 0.97863 1.0074
44 1.0067 0.9885 1.0189
88 1.0003 0.98749 1.0132
128 0.98372 0.96756 1.0001
176 0.99461 0.98469 1.0046
256 1 0.99009 1.0101
384 0.99995 0.99 1.01
560 1.0013 0.99132 1.0113
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
22 480.19 477.83 482.56
44 483.81 482.41 485.21
88 486.7 485.29 488.11
128 1241.5 1235.1 1247.9
176 1546.7 1540.1 1553.2
256 3092 3074.2 3114.9
384 6903.5 6879.7 6927.2
560 14550 14508 14592
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
22 481.81 480.15 483.47
44 484.69 482.62 486.75
88 486.22 483.45 489.09
128 1240 1233.7 1246.3
176 1544.8 1538.8 1550.8
256 3079.6 3070.6 3088.5
384 6915.6 6886.9 6944.2
560 14577 14528 14625
END

# H100 80GB HBM3: tuned: the point after each cliff
$data_H100_80GB_HBM3_tuned_cliffs << END
128 1241.5
END

# H200: tuned: the point after each cliff
$data_H200_tuned_cliffs << END
128 1240
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
22 1.0034 0.99501 1.0118
44 1.0018 0.99467 1.009
88 0.99901 0.99044 1.0078
128 0.99881 0.98867 1.0091
176 0.9988 0.99076 1.0069
256 0.99598 0.98578 1.0047
384 1.0017 0.99418 1.0094
560 1.0019 0.99561 1.0081
END

set multiplot

# One curve, in each run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(10.42, 0.6897), at screen down(10.42, 0)
set xtics ("" 22, "" 44, "" 88, "" 128, "" 176, "" 256, "" 384, "" 560)
set xlabel ""
unset logscale y
set yrange [20.519:2189.8]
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
set yrange [417.56:16763]
set logscale y
set ytics ("500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 128, graph 1 to first 128, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 128, screen down(7.83, 0) center font label_font textcolor rgb "#444444"
set label "128: +21% vs trend" at first 128, screen down(9.08, 0) center font label_font textcolor rgb "#444444"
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
set label "H100 80GB HBM3: tuned from 88 to 128 individuals: +21% beyond the trend; blocks to run on the busiest SM rise from 1 to 3" at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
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
