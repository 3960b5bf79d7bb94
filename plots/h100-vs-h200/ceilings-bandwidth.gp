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
32 21.353 21.25 21.457
128 87.183 86.761 87.605
512 353.21 351.5 354.92
2048 1406.1 1399.3 1412.9
END

# copy, run 2: axis value, then median and 95% interval in us
$copy_run_2 << END
32 18.003 17.927 18.079
128 63.454 63.154 63.754
512 254.08 252.88 255.28
2048 1002.5 997.75 1007.2
END

# copy, run 2: axis value, then ratio of medians and its interval
$copy_run_2_ratio << END
32 0.84309 0.83548 0.85078
128 0.72783 0.72089 0.73483
512 0.71935 0.7125 0.72627
2048 0.71296 0.70616 0.71981
END

# move, run 1: axis value, then median and 95% interval in us
$move_run_1 << END
32 21.112 21.017 21.207
128 87.984 87.559 88.41
512 353.38 351.67 355.09
2048 1415.6 1408.7 1422.4
END

# move, run 2: axis value, then median and 95% interval in us
$move_run_2 << END
32 17.669 17.586 17.753
128 66.677 66.355 66.999
512 263.1 261.86 264.35
2048 1048.6 1043.6 1053.6
END

# move, run 2: axis value, then ratio of medians and its interval
$move_run_2_ratio << END
32 0.83693 0.82924 0.84468
128 0.75783 0.75053 0.76519
512 0.74453 0.73744 0.75169
2048 0.74078 0.73372 0.7479
END

# read, run 1: axis value, then median and 95% interval in us
$read_run_1 << END
32 14.548 14.477 14.618
128 45.286 45.196 46.201
512 170.1 169.28 170.93
2048 666.05 662.82 669.27
END

# read, run 2: axis value, then median and 95% interval in us
$read_run_2 << END
32 11.516 11.462 11.571
128 33.18 33.107 33.41
512 120.3 119.73 120.87
2048 468.46 466.24 470.67
END

# read, run 2: axis value, then ratio of medians and its interval
$read_run_2_ratio << END
32 0.79164 0.7841 0.79925
128 0.73268 0.71659 0.73922
512 0.70722 0.70048 0.71402
2048 0.70334 0.69664 0.7101
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [15.123:1673.9]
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
set yrange [0.68599:1.077]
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
set yrange [14.828:1686.8]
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
set yrange [0.71604:1.0747]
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
set yrange [9.791:783.41]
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
set yrange [0.67561:1.0777]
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
