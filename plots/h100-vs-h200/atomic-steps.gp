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
20000 0.58514 0.58394 0.58633
40000 0.98115 0.97892 0.98339
64100 1.4982 1.4944 1.5021
65535 1.5263 1.5228 1.5298
80000 1.8267 1.8228 1.8305
100000 2.2644 2.2555 2.2733
END

# forum, threads=640, run 2: axis value, then median and 95% interval in ms
$forum_threads_640_run_2 << END
20000 0.58667 0.58412 0.58922
40000 0.9824 0.9788 0.986
64100 1.5003 1.4963 1.5044
65535 1.5267 1.5207 1.5326
80000 1.8292 1.8242 1.8343
100000 2.2662 2.2609 2.2716
END

# forum, threads=640, run 2: axis value, then ratio of medians and its interval
$forum_threads_640_run_2_ratio << END
20000 1.0026 0.99624 1.009
40000 1.0013 0.99534 1.0072
64100 1.0014 0.99613 1.0067
65535 1.0002 0.994 1.0065
80000 1.0014 0.99655 1.0063
100000 1.0008 0.99455 1.0071
END

# forum, threads=641, run 1: axis value, then median and 95% interval in ms
$forum_threads_641_run_1 << END
20000 0.88691 0.8851 0.88872
40000 1.4235 1.4185 1.4285
64100 2.2579 2.2528 2.2631
65535 2.1181 2.1092 2.1271
80000 2.5021 2.4966 2.5077
100000 3.0535 3.04 3.0684
END

# forum, threads=641, run 2: axis value, then median and 95% interval in ms
$forum_threads_641_run_2 << END
20000 0.88906 0.88435 0.89376
40000 1.427 1.4231 1.4308
64100 2.2607 2.2554 2.266
65535 2.1192 2.1123 2.1262
80000 2.5064 2.5005 2.5123
100000 3.0569 3.0497 3.0641
END

# forum, threads=641, run 2: axis value, then ratio of medians and its interval
$forum_threads_641_run_2_ratio << END
20000 1.0024 0.99509 1.0098
40000 1.0024 0.99622 1.0087
64100 1.0012 0.9966 1.0059
65535 1.0005 0.99306 1.008
80000 1.0017 0.99714 1.0063
100000 1.0011 0.99392 1.0079
END

# forum, threads=799, run 1: axis value, then median and 95% interval in ms
$forum_threads_799_run_1 << END
39950 1.3316 1.3289 1.3343
65518 1.9647 1.957 1.9725
79900 2.3178 2.3112 2.3244
END

# forum, threads=799, run 2: axis value, then median and 95% interval in ms
$forum_threads_799_run_2 << END
39950 1.3316 1.328 1.3352
65518 1.965 1.956 1.9739
79900 2.3183 2.3084 2.3281
END

# forum, threads=799, run 2: axis value, then ratio of medians and its interval
$forum_threads_799_run_2_ratio << END
39950 1 0.99527 1.0048
65518 1.0001 0.99165 1.0087
79900 1.0002 0.99314 1.0073
END

# forum, threads=800, run 1: axis value, then median and 95% interval in ms
$forum_threads_800_run_1 << END
39950 1.3303 1.326 1.3345
65518 1.9628 1.9547 1.9735
79900 2.3173 2.3075 2.3271
END

# forum, threads=800, run 2: axis value, then median and 95% interval in ms
$forum_threads_800_run_2 << END
39950 1.3327 1.3282 1.3373
65518 1.9672 1.9594 1.975
79900 2.3199 2.309 2.3329
END

# forum, threads=800, run 2: axis value, then ratio of medians and its interval
$forum_threads_800_run_2_ratio << END
39950 1.0019 0.99523 1.0085
65518 1.0022 0.99286 1.0104
79900 1.0011 0.99223 1.011
END

# no-atomics, threads=640, run 1: axis value, then median and 95% interval in ms
$no_atomics_threads_640_run_1 << END
20000 0.47773 0.47703 0.47842
40000 0.91654 0.91511 0.91798
64100 1.4558 1.4537 1.4579
65535 1.4834 1.4791 1.4885
80000 1.7956 1.793 1.7983
100000 2.2487 2.245 2.2524
END

# no-atomics, threads=640, run 2: axis value, then median and 95% interval in ms
$no_atomics_threads_640_run_2 << END
20000 0.47853 0.4777 0.47936
40000 0.91696 0.91537 0.91855
64100 1.46 1.4549 1.4706
65535 1.4848 1.4803 1.493
80000 1.7965 1.7934 1.7996
100000 2.2492 2.2453 2.2531
END

# no-atomics, threads=640, run 2: axis value, then ratio of medians and its interval
$no_atomics_threads_640_run_2_ratio << END
20000 1.0017 0.99848 1.0049
40000 1.0005 0.99715 1.0038
64100 1.0029 0.99795 1.0117
65535 1.0009 0.99445 1.0094
80000 1.0005 0.99729 1.0037
100000 1.0002 0.99685 1.0036
END

# no-atomics, threads=641, run 1: axis value, then median and 95% interval in ms
$no_atomics_threads_641_run_1 << END
20000 0.62686 0.62595 0.62778
40000 1.1825 1.1808 1.1842
64100 2.0465 2.0412 2.0517
65535 1.9018 1.8963 1.9081
80000 2.3002 2.2967 2.3038
100000 2.8716 2.8632 2.8835
END

# no-atomics, threads=641, run 2: axis value, then median and 95% interval in ms
$no_atomics_threads_641_run_2 << END
20000 0.6279 0.62573 0.63065
40000 1.1847 1.1806 1.1898
64100 2.0488 2.0453 2.0524
65535 1.9028 1.8963 1.9093
80000 2.3035 2.2995 2.3075
100000 2.8731 2.8681 2.8781
END

# no-atomics, threads=641, run 2: axis value, then ratio of medians and its interval
$no_atomics_threads_641_run_2_ratio << END
20000 1.0017 0.99674 1.0075
40000 1.0018 0.99692 1.0077
64100 1.0011 0.99684 1.0055
65535 1.0005 0.99383 1.0069
80000 1.0014 0.99813 1.0047
100000 1.0005 0.99464 1.0052
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(7.17, 0.3333), at screen down(7.17, 0)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:2.4022]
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
set yrange [0:3.2403]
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
set yrange [0:2.4574]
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
set yrange [0:2.4591]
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
set yrange [0:2.3842]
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
set yrange [0:3.0454]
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
