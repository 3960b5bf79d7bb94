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
16 0.42579 0.4253 0.42629
32 1.6535 1.6519 1.655
64 6.5247 6.5187 6.5308
128 25.941 25.917 25.965
END

# powf, run 2: axis value, then median and 95% interval in ms
$powf_run_2 << END
16 0.42611 0.42561 0.42661
32 1.6568 1.6529 1.6629
64 6.526 6.5107 6.5988
128 25.94 25.909 25.97
END

# powf, run 2: axis value, then ratio of medians and its interval
$powf_run_2_ratio << END
16 1.0007 0.99842 1.0031
32 1.002 0.99871 1.0066
64 1.0002 0.99692 1.0123
128 0.99996 0.99785 1.0021
END

# powf-diagonal, run 1: axis value, then median and 95% interval in ms
$powf_diagonal_run_1 << END
16 0.47181 0.47098 0.47264
32 1.8268 1.8234 1.8326
64 7.1194 7.1121 7.1266
128 28.128 28.101 28.154
END

# powf-diagonal, run 2: axis value, then median and 95% interval in ms
$powf_diagonal_run_2 << END
16 0.47097 0.47041 0.47152
32 1.8294 1.8273 1.8316
64 7.1284 7.1139 7.1699
128 28.141 28.108 28.175
END

# powf-diagonal, run 2: axis value, then ratio of medians and its interval
$powf_diagonal_run_2_ratio << END
16 0.99821 0.99528 1.0012
32 1.0014 0.99712 1.0045
64 1.0013 0.99822 1.0081
128 1.0005 0.99839 1.0026
END

# powf-swapped, run 1: axis value, then median and 95% interval in ms
$powf_swapped_run_1 << END
16 0.42829 0.42749 0.4295
32 1.6925 1.6894 1.6957
64 6.6454 6.6393 6.6516
128 26.355 26.33 26.379
END

# powf-swapped, run 2: axis value, then median and 95% interval in ms
$powf_swapped_run_2 << END
16 0.42746 0.42695 0.42796
32 1.6943 1.6903 1.7014
64 6.6467 6.6388 6.6545
128 26.343 26.312 26.374
END

# powf-swapped, run 2: axis value, then ratio of medians and its interval
$powf_swapped_run_2_ratio << END
16 0.99806 0.99408 1.0011
32 1.001 0.99683 1.0071
64 1.0002 0.99808 1.0023
128 0.99954 0.99744 1.0017
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.36125:30.575]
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
plot $powf_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $powf_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.39988:33.144]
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
plot $powf_diagonal_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.36249:31.078]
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
plot $powf_swapped_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $powf_swapped_run_2_ratio using 1:2 with linespoints ls 2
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
