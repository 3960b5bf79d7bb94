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
88 197.38 196.63 198.12
132 140.08 139.43 140.73
133 148.52 147.87 149.17
198 111.76 111.37 112.15
264 100.72 100.38 101.05
265 101.54 101.16 101.92
330 105.97 105.54 106.4
396 96.863 96.4 97.326
397 102.18 101.74 102.63
462 100.7 100.33 101.07
528 93.888 93.557 94.219
529 122.04 121.5 122.59
594 109.86 109.39 110.33
660 104.46 104.07 104.84
661 104.24 103.91 104.57
726 99.426 99.064 99.788
792 97.696 97.316 98.076
793 97.603 97.285 97.921
858 100.89 100.57 101.21
924 96.04 95.694 96.386
925 99.552 99.211 99.893
990 99.448 99.105 99.791
1056 94.274 93.833 94.715
1057 103.66 103.18 104.15
2112 97 96.65 97.35
4224 105.35 104.94 105.76
8448 116.51 116.06 116.97
END

# aligned, run 2: axis value, then median and 95% interval in us
$aligned_run_2 << END
88 188.7 187.93 189.48
132 128.86 128.22 129.49
133 135.26 134.74 135.77
198 97.211 96.783 97.638
264 82.539 82.195 82.882
265 83.608 83.223 83.992
330 84.632 84.23 85.034
396 73.576 73.316 73.836
397 79.94 79.641 80.238
462 78.01 77.646 78.375
528 69.642 69.429 69.855
529 97.874 97.47 98.279
594 87.488 87.103 87.873
660 82.771 82.391 83.151
661 82.448 82.073 82.823
726 77.869 77.57 78.168
792 75.31 75.044 75.577
793 75.266 75 75.531
858 77.787 77.533 78.041
924 72.913 72.653 73.173
925 76.79 76.45 77.13
990 75.393 75.127 75.659
1056 70.047 69.791 70.304
1057 80.38 80.021 80.74
2112 73.981 73.754 74.207
4224 83.461 83.092 83.83
8448 96.915 96.517 97.314
END

# H100 80GB HBM3: aligned: its best point
$data_H100_80GB_HBM3_aligned_best << END
528 93.888
END

# H200: aligned: its best point
$data_H200_aligned_best << END
528 69.642
END

# H100 80GB HBM3: aligned: the point after each cliff
$data_H100_80GB_HBM3_aligned_cliffs << END
529 122.04
END

# H200: aligned: the point after each cliff
$data_H200_aligned_cliffs << END
529 97.874
1057 80.38
END

# aligned, run 2: axis value, then ratio of medians and its interval
$aligned_run_2_ratio << END
88 0.95606 0.94855 0.96364
132 0.91989 0.91111 0.92875
133 0.9107 0.90328 0.91819
198 0.86982 0.86299 0.87669
264 0.81952 0.8134 0.82568
265 0.82339 0.81656 0.83027
330 0.79866 0.79167 0.8057
396 0.75959 0.75331 0.76593
397 0.78231 0.77599 0.78868
462 0.77465 0.7682 0.78115
528 0.74176 0.7369 0.74666
529 0.80196 0.79508 0.80891
594 0.79639 0.78951 0.80332
660 0.7924 0.78588 0.79898
661 0.79093 0.78485 0.79705
726 0.78318 0.77735 0.78906
792 0.77087 0.76517 0.77661
793 0.77114 0.76592 0.77639
858 0.77103 0.7661 0.776
924 0.75919 0.75377 0.76465
925 0.77136 0.76532 0.77744
990 0.75811 0.75284 0.76342
1056 0.74302 0.73685 0.74924
1057 0.77541 0.76836 0.78252
2112 0.76269 0.75762 0.76779
4224 0.79223 0.78565 0.79886
8448 0.83179 0.82517 0.83846
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(10.42, 0.7111), at screen down(10.42, 0)
set xtics ("" 100, "" 200, "" 500, "" 1000, "" 2000, "" 5000, "" 10000)
set xlabel ""
unset logscale y
set yrange [0:209.22]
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
set yrange [0.7171:1.0747]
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
