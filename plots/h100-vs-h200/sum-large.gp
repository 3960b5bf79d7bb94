# sum: Block count for a long sum
# Does the SM count matter once the launch no longer does?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-large.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1091.0
height = 632.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-large.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # NVIDIA H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95  # NVIDIA H200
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
88 197.38 196.5 198.27
132 139.79 139.28 140.3
133 148.53 147.8 149.26
198 114.11 113.69 114.53
264 104.69 104.21 105.16
265 105.42 104.98 105.87
330 109.53 109.19 109.86
396 100.42 99.954 100.89
397 106.7 106.18 107.23
462 105.59 105.08 106.1
528 96.23 95.861 96.598
529 126.27 125.83 126.71
594 111.39 111 111.78
660 105.84 105.46 106.22
661 105.94 105.57 106.32
726 101.47 101.11 101.83
792 100.59 100.24 100.95
793 100.67 100.25 101.1
858 104.9 104.55 105.25
924 97.884 97.484 98.285
925 104.31 103.97 104.65
990 104.02 103.67 104.38
1056 96.282 95.987 96.577
1057 108.27 107.91 108.63
2112 98.992 98.642 99.342
4224 108.17 107.63 108.7
8448 119.88 119.46 120.3
END

# aligned, run 2: axis value, then median and 95% interval in us
$aligned_run_2 << END
88 188.18 187.56 188.79
132 129.27 128.75 129.8
133 135.37 134.71 136.02
198 96.743 96.273 97.214
264 82.861 82.567 83.155
265 83.575 83.279 83.872
330 85.25 84.866 85.634
396 73.66 73.418 73.902
397 79.527 79.25 79.805
462 77.143 76.893 77.393
528 69.529 69.3 69.757
529 97.793 97.348 98.239
594 87.634 87.349 87.919
660 82.623 82.259 82.987
661 81.849 81.567 82.131
726 77.921 77.651 78.191
792 75.462 75.187 75.736
793 75.338 75.09 75.586
858 77.333 77.072 77.595
924 72.684 72.477 72.891
925 76.676 76.42 76.933
990 75.004 74.749 75.258
1056 70.21 69.888 70.532
1057 80.129 79.829 80.43
2112 73.975 73.721 74.229
4224 83.618 83.32 83.917
8448 96.848 96.491 97.205
END

# aligned, run 2: axis value, then ratio of medians and its interval
$aligned_run_2_ratio << END
88 0.95335 0.946 0.96076
132 0.92479 0.91769 0.93195
133 0.91138 0.90254 0.92031
198 0.84781 0.84061 0.85507
264 0.79152 0.78513 0.79796
265 0.79275 0.78661 0.79894
330 0.77834 0.77247 0.78424
396 0.7335 0.7277 0.73936
397 0.74531 0.73908 0.7516
462 0.7306 0.72474 0.73652
528 0.72253 0.71741 0.72769
529 0.77448 0.76825 0.78075
594 0.78673 0.78143 0.79207
660 0.78062 0.7744 0.78689
661 0.77257 0.76717 0.77801
726 0.76794 0.76258 0.77334
792 0.75017 0.74481 0.75558
793 0.74836 0.74277 0.75399
858 0.73722 0.7323 0.74218
924 0.74255 0.73742 0.74772
925 0.73508 0.73021 0.73998
990 0.72103 0.71615 0.72593
1056 0.72921 0.72364 0.7348
1057 0.74007 0.73486 0.74532
2112 0.74728 0.74209 0.75251
4224 0.77306 0.76652 0.77966
8448 0.80787 0.80207 0.81372
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(852), at screen down(406), at screen down(86)
set xtics ("" 100, "" 200, "" 500, "" 1000, "" 2000, "" 5000, "" 10000)
set xlabel ""
unset logscale y
set yrange [0:209.23]
set ytics 20 format "%g"
set label "time (us)" at screen across(18), graph 0.5 center rotate
set label "aligned" at graph 0, 1 offset 0, 0.7 font ",13"
plot $aligned_run_1 using 1:2 with linespoints ls 1, \
     $aligned_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(852), at screen down(550), at screen down(420)
set xtics ("100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10k" 10000)
set xlabel "blocks"
unset logscale y
set yrange [0.69471:1.0763]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $aligned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "sum: Block count for a long sum" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; n=67,108,864, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(614) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1091), at screen down(632), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "NVIDIA H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "NVIDIA H200"

unset multiplot
unset output
