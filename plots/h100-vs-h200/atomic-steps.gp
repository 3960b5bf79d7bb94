# Does the step move with the loop's length, or go with the atomics?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot atomic-steps.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1307
height = 772
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "atomic-steps.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 36.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 24.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 35.42)
note_font = fitting(font_size, 71.58)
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
set xrange [18000:1.02e+05]

# forum, threads=640, run 1: axis value, then median and 95% interval in ms
$forum_threads_640_run_1 << END
20000 0.58155 0.57962 0.58348
40000 0.97549 0.97191 0.97907
64100 1.4866 1.4834 1.4898
65535 1.5154 1.5104 1.5204
80000 1.8137 1.8098 1.8176
100000 2.247 2.2413 2.2527
END

# forum, threads=640, run 2: axis value, then median and 95% interval in ms
$forum_threads_640_run_2 << END
20000 0.58606 0.58306 0.58907
40000 0.98262 0.97985 0.9854
64100 1.4998 1.4956 1.504
65535 1.5273 1.5218 1.5329
80000 1.8294 1.8244 1.8345
100000 2.2648 2.2591 2.2704
END

# forum, threads=640, run 2: axis value, then ratio of medians and its interval
$forum_threads_640_run_2_ratio << END
20000 1.0078 0.99928 1.0163
40000 1.0073 1.0008 1.0139
64100 1.0089 1.0038 1.0139
65535 1.0079 1.0009 1.0149
80000 1.0087 1.0037 1.0136
100000 1.0079 1.0028 1.013
END

# forum, threads=641, run 1: axis value, then median and 95% interval in ms
$forum_threads_641_run_1 << END
20000 0.88086 0.87896 0.88277
40000 1.4132 1.4081 1.4182
64100 2.2417 2.2369 2.2465
65535 2.1035 2.0967 2.1102
80000 2.4851 2.4797 2.4904
100000 3.0265 3.0174 3.0356
END

# forum, threads=641, run 2: axis value, then median and 95% interval in ms
$forum_threads_641_run_2 << END
20000 0.88877 0.88378 0.89544
40000 1.4279 1.4199 1.4359
64100 2.2638 2.2526 2.276
65535 2.1197 2.1111 2.1283
80000 2.5097 2.5034 2.516
100000 3.0592 3.0488 3.0697
END

# forum, threads=641, run 2: axis value, then ratio of medians and its interval
$forum_threads_641_run_2_ratio << END
20000 1.009 1.0011 1.0188
40000 1.0104 1.0012 1.0198
64100 1.0099 1.0027 1.0175
65535 1.0077 1.0004 1.015
80000 1.0099 1.0052 1.0146
100000 1.0108 1.0043 1.0173
END

# forum, threads=799, run 1: axis value, then median and 95% interval in ms
$forum_threads_799_run_1 << END
39950 1.3208 1.3151 1.3287
65518 1.9502 1.9431 1.9572
79900 2.3017 2.2918 2.3132
END

# forum, threads=799, run 2: axis value, then median and 95% interval in ms
$forum_threads_799_run_2 << END
39950 1.3325 1.3255 1.3396
65518 1.9654 1.9587 1.9722
79900 2.3194 2.3129 2.3259
END

# forum, threads=799, run 2: axis value, then ratio of medians and its interval
$forum_threads_799_run_2_ratio << END
39950 1.0088 0.99759 1.0186
65518 1.0078 1.0007 1.015
79900 1.0077 0.99986 1.0148
END

# forum, threads=800, run 1: axis value, then median and 95% interval in ms
$forum_threads_800_run_1 << END
39950 1.3212 1.3171 1.3253
65518 1.951 1.9436 1.9585
79900 2.3017 2.2946 2.3088
END

# forum, threads=800, run 2: axis value, then median and 95% interval in ms
$forum_threads_800_run_2 << END
39950 1.332 1.3246 1.3394
65518 1.9656 1.9578 1.9734
79900 2.3208 2.313 2.3286
END

# forum, threads=800, run 2: axis value, then ratio of medians and its interval
$forum_threads_800_run_2_ratio << END
39950 1.0082 0.99949 1.0169
65518 1.0075 0.99966 1.0153
79900 1.0083 1.0018 1.0148
END

# no-atomics, threads=640, run 1: axis value, then median and 95% interval in ms
$no_atomics_threads_640_run_1 << END
20000 0.47482 0.47268 0.47695
40000 0.91085 0.9058 0.91936
64100 1.4437 1.4397 1.4477
65535 1.4728 1.4687 1.4769
80000 1.7828 1.7778 1.7878
100000 2.2312 2.225 2.2374
END

# no-atomics, threads=640, run 2: axis value, then median and 95% interval in ms
$no_atomics_threads_640_run_2 << END
20000 0.47962 0.47839 0.48084
40000 0.91981 0.91639 0.92322
64100 1.4555 1.4523 1.4587
65535 1.4839 1.4806 1.4872
80000 1.8015 1.7936 1.8105
100000 2.2494 2.2431 2.2558
END

# no-atomics, threads=640, run 2: axis value, then ratio of medians and its interval
$no_atomics_threads_640_run_2_ratio << END
20000 1.0101 1.003 1.0173
40000 1.0098 0.99677 1.0192
64100 1.0082 1.0031 1.0132
65535 1.0075 1.0025 1.0126
80000 1.0105 1.0033 1.0184
100000 1.0082 1.0026 1.0139
END

# no-atomics, threads=641, run 1: axis value, then median and 95% interval in ms
$no_atomics_threads_641_run_1 << END
20000 0.62411 0.62065 0.62776
40000 1.1731 1.1685 1.1777
64100 2.0292 2.0235 2.0348
65535 1.8887 1.8814 1.896
80000 2.2822 2.2749 2.2895
100000 2.8526 2.8408 2.8643
END

# no-atomics, threads=641, run 2: axis value, then median and 95% interval in ms
$no_atomics_threads_641_run_2 << END
20000 0.62803 0.62568 0.63038
40000 1.1849 1.1801 1.1897
64100 2.0495 2.0405 2.0604
65535 1.9033 1.8979 1.9087
80000 2.3056 2.3006 2.3107
100000 2.8749 2.865 2.8849
END

# no-atomics, threads=641, run 2: axis value, then ratio of medians and its interval
$no_atomics_threads_641_run_2_ratio << END
20000 1.0063 0.99668 1.0157
40000 1.0101 1.002 1.0181
64100 1.01 1.0028 1.0182
65535 1.0077 1.001 1.0145
80000 1.0102 1.0048 1.0157
100000 1.0078 1.0002 1.0155
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(7.17, 0.3333), at screen down(7.17, 0)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:2.4007]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum, threads=640" at graph 0, screen down(6.17, 0) font label_font
plot $forum_threads_640_run_1 using 1:2 with linespoints ls 1, \
     $forum_threads_640_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3333)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_threads_640_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_threads_640_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(7.17, 0.3333), at screen down(7.17, 0)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:3.2428]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "forum, threads=641" at graph 0, screen down(6.17, 0) font label_font
plot $forum_threads_641_run_1 using 1:2 with linespoints ls 1, \
     $forum_threads_641_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3333)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_threads_641_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_threads_641_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(7.17, 0.3333), at screen down(7.17, 0)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:2.4586]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "forum, threads=799" at graph 0, screen down(6.17, 0) font label_font
plot $forum_threads_799_run_1 using 1:2 with linespoints ls 1, \
     $forum_threads_799_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3333)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_threads_799_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_threads_799_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(15.00, 0.8333), at screen down(15.00, 0.5)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:2.46]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum, threads=800" at graph 0, screen down(14.00, 0.5) font label_font
plot $forum_threads_800_run_1 using 1:2 with linespoints ls 1, \
     $forum_threads_800_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(16.17, 1), at screen down(16.17, 0.8333)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_threads_800_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_threads_800_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(15.00, 0.8333), at screen down(15.00, 0.5)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:2.3844]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "no-atomics, threads=640" at graph 0, screen down(14.00, 0.5) font label_font
plot $no_atomics_threads_640_run_1 using 1:2 with linespoints ls 1, \
     $no_atomics_threads_640_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(16.17, 1), at screen down(16.17, 0.8333)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $no_atomics_threads_640_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $no_atomics_threads_640_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(15.00, 0.8333), at screen down(15.00, 0.5)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:3.0474]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "no-atomics, threads=641" at graph 0, screen down(14.00, 0.5) font label_font
plot $no_atomics_threads_641_run_1 using 1:2 with linespoints ls 1, \
     $no_atomics_threads_641_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(16.17, 1), at screen down(16.17, 0.8333)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $no_atomics_threads_641_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $no_atomics_threads_641_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Does the step move with the loop's length, or go with the atomics?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "atomic: The step against the length of the loop. NVIDIA H100 80GB HBM3 and NVIDIA H200; features=1000, n1=500, n2=500, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(21.33, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(22.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.08, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.08, 1), down(9.50, 0)

unset multiplot
unset output
