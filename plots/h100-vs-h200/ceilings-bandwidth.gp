# How fast can the card read, and copy?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-bandwidth.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1315
height = 421
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "ceilings-bandwidth.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 37.08 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 20.33)
note_font = fitting(font_size, 44.25)
label_font = fitting(font_size, 107.25)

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
set xrange [27.096:2418.7]
set logscale x

# copy, run 1: axis value, then median and 95% interval in us
$copy_run_1 << END
32 21.326 21.226 21.426
128 87.099 86.734 87.464
512 354.23 352.75 355.72
2048 1405.6 1399.7 1411.4
END

# copy, run 2: axis value, then median and 95% interval in us
$copy_run_2 << END
32 18.053 17.967 18.136
128 63.723 63.437 64.008
512 254.91 253.89 255.93
2048 1003.6 999.16 1007.9
END

# copy, run 2: axis value, then ratio of medians and its interval
$copy_run_2_ratio << END
32 0.84651 0.83853 0.85443
128 0.73161 0.72529 0.73798
512 0.71962 0.71375 0.72554
2048 0.71399 0.7079 0.72014
END

# move, run 1: axis value, then median and 95% interval in us
$move_run_1 << END
32 21.118 21.023 21.213
128 87.974 87.606 88.342
512 353.28 351.8 354.76
2048 1416.3 1410.3 1422.2
END

# move, run 2: axis value, then median and 95% interval in us
$move_run_2 << END
32 17.711 17.633 17.788
128 66.704 66.412 66.996
512 263.15 262 264.3
2048 1048.9 1044.3 1053.5
END

# move, run 2: axis value, then ratio of medians and its interval
$move_run_2_ratio << END
32 0.83865 0.83124 0.84612
128 0.75822 0.75175 0.76475
512 0.74488 0.73853 0.75129
2048 0.74061 0.73429 0.74698
END

# read, run 1: axis value, then median and 95% interval in us
$read_run_1 << END
32 14.541 14.48 14.602
128 45.368 45.224 46.336
512 170.09 169.38 170.8
2048 666.13 663.34 668.92
END

# read, run 2: axis value, then median and 95% interval in us
$read_run_2 << END
32 11.522 11.495 11.58
128 33.214 33.067 33.362
512 120.26 119.73 120.78
2048 468.08 466.03 470.13
END

# read, run 2: axis value, then ratio of medians and its interval
$read_run_2_ratio << END
32 0.79242 0.78724 0.79976
128 0.73211 0.71363 0.73771
512 0.70702 0.70099 0.71311
2048 0.70269 0.69669 0.70874
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [15.167:1673]
set logscale y
set ytics ("30" 30, "100" 100, "300" 300, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "copy" at graph 0, screen down(6.17, 0) font label_font
plot $copy_run_1 using 1:2 with linespoints ls 1, \
     $copy_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("32" 32, "128" 128, "512" 512, "2,048" 2048)
set xlabel "buffer (MiB)"
unset logscale y
set yrange [0.68711:1.0769]
set ytics 0.1 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $copy_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [14.863:1687.6]
set logscale y
set ytics ("30" 30, "100" 100, "300" 300, "1,000" 1000)
set label "time (us, log scale)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "move" at graph 0, screen down(6.17, 0) font label_font
plot $move_run_1 using 1:2 with linespoints ls 1, \
     $move_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("32" 32, "128" 128, "512" 512, "2,048" 2048)
set xlabel "buffer (MiB)"
unset logscale y
set yrange [0.71586:1.0748]
set ytics 0.1 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $move_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(22.08, 0.6667), at screen across(22.08, 1), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [9.7962:783.5]
set logscale y
set ytics ("10" 10, "20" 20, "50" 50, "100" 100, "200" 200, "500" 500)
set label "time (us, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "read" at graph 0, screen down(6.17, 0) font label_font
plot $read_run_1 using 1:2 with linespoints ls 1, \
     $read_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(22.08, 0.6667), at screen across(22.08, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("32" 32, "128" 128, "512" 512, "2,048" 2048)
set xlabel "buffer (MiB)"
unset logscale y
set yrange [0.67491:1.0778]
set ytics 0.1 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $read_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "How fast can the card read, and copy?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: Memory bandwidth. NVIDIA H100 80GB HBM3 and NVIDIA H200; cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.75, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.75, 1), down(9.50, 0)

unset multiplot
unset output
