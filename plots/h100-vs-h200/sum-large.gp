# Does the SM count matter once the launch no longer does?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-large.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1013
height = 687
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-large.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 21.08 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 31.17)
note_font = fitting(font_size, 61.83)
label_font = fitting(font_size, 82.08)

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
set xrange [73.315:10140]
set logscale x

# aligned, run 1: axis value, then median and 95% interval in us
$aligned_run_1 << END
88 197.12 196.24 198
132 140.15 139.61 140.7
133 148.18 147.48 148.87
198 111.42 110.95 111.88
264 100.31 99.817 100.8
265 101.44 101.09 101.79
330 105.77 105.25 106.28
396 96.104 95.689 96.52
397 101.8 101.44 102.17
462 100.35 100.03 100.67
528 93.657 93.355 93.96
529 121.69 121.14 122.23
594 109.36 108.86 109.85
660 104.14 103.76 104.53
661 104.18 103.76 104.61
726 99.214 98.755 99.673
792 97.556 97.195 97.917
793 97.066 96.707 97.426
858 100.52 100.14 100.9
924 95.765 95.41 96.119
925 99.215 98.855 99.576
990 99.089 98.755 99.423
1056 93.96 93.543 94.377
1057 103.44 102.96 103.93
2112 96.484 96.02 96.949
4224 105.02 104.63 105.41
8448 116.08 115.62 116.53
END

# aligned, run 2: axis value, then median and 95% interval in us
$aligned_run_2 << END
88 188.43 187.6 189.26
132 129.12 128.55 129.69
133 135.52 134.92 136.11
198 97.291 96.862 97.72
264 82.883 82.503 83.263
265 83.987 83.624 84.349
330 84.896 84.521 85.27
396 73.744 73.426 74.062
397 79.865 79.487 80.243
462 78.18 77.809 78.55
528 69.785 69.451 70.119
529 98.455 98.021 98.889
594 87.915 87.527 88.302
660 83.16 82.791 83.529
661 82.387 82.024 82.75
726 78.32 77.982 78.658
792 75.551 75.189 75.912
793 75.778 75.464 76.092
858 77.911 77.555 78.267
924 72.939 72.59 73.288
925 76.956 76.623 77.289
990 75.456 75.095 75.817
1056 70.365 70.073 70.656
1057 80.788 80.447 81.129
2112 74.629 74.313 74.944
4224 83.848 83.44 84.119
8448 97.723 97.292 98.154
END

# H100 80GB HBM3: aligned: its best point
$data_H100_80GB_HBM3_aligned_best << END
528 93.657
END

# H200: aligned: its best point
$data_H200_aligned_best << END
528 69.785
END

# H100 80GB HBM3: aligned: the point after each cliff
$data_H100_80GB_HBM3_aligned_cliffs << END
529 121.69
1057 103.44
END

# H200: aligned: the point after each cliff
$data_H200_aligned_cliffs << END
529 98.455
1057 80.788
END

# aligned, run 2: axis value, then ratio of medians and its interval
$aligned_run_2_ratio << END
88 0.95593 0.94748 0.96445
132 0.92128 0.91365 0.92896
133 0.91456 0.90628 0.92292
198 0.87322 0.86576 0.88074
264 0.82628 0.81849 0.83416
265 0.82796 0.82156 0.83441
330 0.80267 0.79526 0.81016
396 0.76733 0.76074 0.77398
397 0.78451 0.77801 0.79105
462 0.77909 0.77292 0.78529
528 0.74511 0.73916 0.7511
529 0.80909 0.80191 0.81633
594 0.80393 0.7968 0.81113
660 0.79853 0.79206 0.80505
661 0.79078 0.78411 0.7975
726 0.7894 0.78238 0.79649
792 0.77443 0.76789 0.78103
793 0.78068 0.77458 0.78683
858 0.7751 0.76865 0.7816
924 0.76165 0.75521 0.76813
925 0.77564 0.76949 0.78184
990 0.7615 0.75531 0.76773
1056 0.74888 0.74248 0.75533
1057 0.781 0.77408 0.78798
2112 0.77348 0.76652 0.78051
4224 0.79842 0.79159 0.80398
8448 0.84188 0.83492 0.84891
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(10.42, 0.7111), at screen down(10.42, 0)
set xtics ("" 100, "" 200, "" 500, "" 1000, "" 2000, "" 5000, "" 10000)
set xlabel ""
unset logscale y
set yrange [0:208.95]
set ytics 20 format "%g"
set label "time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "aligned" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 529, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 529, graph 1 to first 529, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "H200" at first 529, screen down(7.83, 0) center font label_font textcolor rgb "#AA7500"
set label "529: +41%" at first 529, screen down(9.08, 0) center font label_font textcolor rgb "#AA7500"
plot $aligned_run_1 using 1:2 with linespoints ls 1, \
     $aligned_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_aligned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_aligned_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H100_80GB_HBM3_aligned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_aligned_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(11.58, 1), at screen down(11.58, 0.7111)
set xtics ("100" 100, "200" 200, "500" 500, "1k" 1000, "2k" 2000, "5k" 5000, "10k" 10000)
set xlabel "blocks"
unset logscale y
set yrange [0.72072:1.0744]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $aligned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Does the SM count matter once the launch no longer does?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Block count for a long sum. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=67,108,864, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H200: aligned at 529 blocks: +41%; waves rise from 1 to 2" at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(18.17, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(10.75, 1), down(11.17, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(10.75, 1), down(12.75, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(10.75, 1), down(14.33, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.75, 1), down(15.92, 0)

unset multiplot
unset output
