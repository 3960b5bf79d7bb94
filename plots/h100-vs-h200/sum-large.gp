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
88 188.22 187.38 189.06
132 128.95 128.44 129.45
133 135.35 134.73 135.96
198 96.911 96.495 97.327
264 82.968 82.619 83.318
265 83.759 83.408 84.111
330 84.333 83.927 84.739
396 73.714 73.392 74.036
397 79.982 79.616 80.347
462 77.976 77.597 78.355
528 69.593 69.246 69.939
529 97.818 97.336 98.3
594 87.784 87.385 88.183
660 82.849 82.52 83.178
661 82.616 82.235 82.997
726 77.813 77.503 78.123
792 75.558 75.228 75.888
793 75.584 75.249 75.919
858 77.775 77.439 78.11
924 72.748 72.473 73.024
925 76.704 76.413 76.995
990 75.312 74.946 75.678
1056 70.112 69.806 70.418
1057 80.619 80.225 81.014
2112 74.277 73.956 74.598
4224 83.588 83.171 84.005
8448 97.455 97.05 97.859
END

# H100 80GB HBM3: aligned: its best point
$data_H100_80GB_HBM3_aligned_best << END
528 93.888
END

# H200: aligned: its best point
$data_H200_aligned_best << END
528 69.593
END

# H100 80GB HBM3: aligned: the point after each cliff
$data_H100_80GB_HBM3_aligned_cliffs << END
529 122.04
END

# H200: aligned: the point after each cliff
$data_H200_aligned_cliffs << END
529 97.818
1057 80.619
END

# aligned, run 2: axis value, then ratio of medians and its interval
$aligned_run_2_ratio << END
88 0.95363 0.94579 0.96153
132 0.92053 0.91264 0.92848
133 0.91131 0.90322 0.91947
198 0.86714 0.86043 0.8739
264 0.82379 0.81759 0.83002
265 0.82488 0.81838 0.83144
330 0.79583 0.78882 0.8029
396 0.76101 0.75409 0.76801
397 0.78272 0.77575 0.78975
462 0.77431 0.76772 0.78095
528 0.74123 0.73495 0.74755
529 0.8015 0.79398 0.80908
594 0.79908 0.79207 0.80615
660 0.79314 0.7871 0.79923
661 0.79254 0.78641 0.79872
726 0.78262 0.77668 0.78861
792 0.7734 0.76704 0.77981
793 0.7744 0.76847 0.78037
858 0.77091 0.76517 0.77668
924 0.75748 0.7519 0.7631
925 0.77049 0.76494 0.77607
990 0.7573 0.75103 0.76362
1056 0.7437 0.737 0.75047
1057 0.77771 0.77032 0.78518
2112 0.76574 0.7597 0.77184
4224 0.79344 0.7864 0.80053
8448 0.83642 0.82973 0.84316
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
set yrange [0.71653:1.0747]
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
