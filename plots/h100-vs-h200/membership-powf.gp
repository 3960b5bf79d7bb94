# Does the grid order still matter when m is a run-time value?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-powf.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1307
height = 477
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "membership-powf.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 36.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 31.50)
note_font = fitting(font_size, 56.00)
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
set xrange [13.913:147.2]
set logscale x

# powf, run 1: axis value, then median and 95% interval in ms
$powf_run_1 << END
16 0.42621 0.42599 0.42642
32 1.6543 1.6535 1.6551
64 6.5245 6.5213 6.5278
128 25.941 25.924 25.958
END

# powf, run 2: axis value, then median and 95% interval in ms
$powf_run_2 << END
16 0.42716 0.4254 0.42892
32 1.6565 1.6523 1.6607
64 6.5303 6.5137 6.5469
128 25.951 25.885 26.017
END

# powf, run 2: axis value, then ratio of medians and its interval
$powf_run_2_ratio << END
16 1.0022 0.9976 1.0069
32 1.0013 0.99829 1.0044
64 1.0009 0.99784 1.0039
128 1.0004 0.99718 1.0036
END

# powf-diagonal, run 1: axis value, then median and 95% interval in ms
$powf_diagonal_run_1 << END
16 0.47196 0.47171 0.47221
32 1.8272 1.8254 1.8339
64 7.1196 7.1161 7.1232
128 28.126 28.112 28.14
END

# powf-diagonal, run 2: axis value, then median and 95% interval in ms
$powf_diagonal_run_2 << END
16 0.47125 0.47005 0.47245
32 1.8409 1.8328 1.8509
64 7.129 7.1109 7.1471
128 28.154 28.083 28.226
END

# powf-diagonal, run 2: axis value, then ratio of medians and its interval
$powf_diagonal_run_2_ratio << END
16 0.9985 0.99543 1.0016
32 1.0075 0.99937 1.014
64 1.0013 0.99827 1.0044
128 1.001 0.99797 1.0041
END

# powf-swapped, run 1: axis value, then median and 95% interval in ms
$powf_swapped_run_1 << END
16 0.42854 0.42812 0.42909
32 1.6941 1.6924 1.6972
64 6.6457 6.6423 6.649
128 26.354 26.341 26.367
END

# powf-swapped, run 2: axis value, then median and 95% interval in ms
$powf_swapped_run_2 << END
16 0.42794 0.42649 0.4294
32 1.6994 1.6944 1.7044
64 6.6482 6.6313 6.6651
128 26.352 26.285 26.419
END

# powf-swapped, run 2: axis value, then ratio of medians and its interval
$powf_swapped_run_2_ratio << END
16 0.99859 0.99392 1.003
32 1.0031 0.99837 1.0071
64 1.0004 0.99734 1.0034
128 0.99992 0.99688 1.003
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.36161:30.587]
set logscale y
set ytics ("0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "powf" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 128, graph 1 to first 128, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 122.083086, screen down(7.83, 0) center font label_font
set label "128" at first 122.083086, screen down(9.08, 0) center font label_font
plot $powf_run_1 using 1:2 with linespoints ls 1, \
     $powf_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("16" 16, "32" 32, "64" 64, "128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 128, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $powf_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.40013:33.159]
set logscale y
set ytics ("0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
set label "time (ms, log scale)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "powf-diagonal" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 128, graph 1 to first 128, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 122.083086, screen down(7.83, 0) center font label_font
set label "128" at first 122.083086, screen down(9.08, 0) center font label_font
plot $powf_diagonal_run_1 using 1:2 with linespoints ls 1, \
     $powf_diagonal_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("16" 16, "32" 32, "64" 64, "128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 128, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $powf_diagonal_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $powf_diagonal_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.36292:31.076]
set logscale y
set ytics ("0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
set label "time (ms, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "powf-swapped" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 128, graph 1 to first 128, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 122.083086, screen down(7.83, 0) center font label_font
set label "128" at first 122.083086, screen down(9.08, 0) center font label_font
plot $powf_swapped_run_1 using 1:2 with linespoints ls 1, \
     $powf_swapped_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("16" 16, "32" 32, "64" 64, "128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 128, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $powf_swapped_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Does the grid order still matter when m is a run-time value?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "membership: Grid order with powf. NVIDIA H100 80GB HBM3 and NVIDIA H200; events=524,288, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(18.17, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.08, 1), down(11.17, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.08, 1), down(12.75, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(26.08, 1), down(14.33, 0)

unset multiplot
unset output
