# atomic: The step against the length of the loop
# Does the step move with the loop's length, or go with the atomics?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot atomic-steps.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1229.0
height = 862.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "atomic-steps.svg" }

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
set xrange [18000:1.02e+05]

# forum, threads=640, run 1: axis value, then median and 95% interval in ms
$forum_threads_640_run_1 << END
20000 0.58541 0.58351 0.58731
40000 0.98106 0.97898 0.98313
64100 1.5002 1.4969 1.5035
65535 1.526 1.5234 1.5285
80000 1.8297 1.8245 1.8349
100000 2.2655 2.2617 2.2693
END

# forum, threads=640, run 2: axis value, then median and 95% interval in ms
$forum_threads_640_run_2 << END
20000 0.58661 0.58515 0.58806
40000 0.98214 0.97864 0.98581
64100 1.499 1.4964 1.5017
65535 1.5266 1.5239 1.5294
80000 1.8285 1.8252 1.8318
100000 2.2643 2.2602 2.2683
END

# forum, threads=640, run 2: axis value, then ratio of medians and its interval
$forum_threads_640_run_2_ratio << END
20000 1.002 0.99633 1.0078
40000 1.0011 0.99543 1.007
64100 0.99925 0.99527 1.0033
65535 1.0004 0.99699 1.0039
80000 0.99934 0.99473 1.004
100000 0.99945 0.996 1.0029
END

# forum, threads=641, run 1: axis value, then median and 95% interval in ms
$forum_threads_641_run_1 << END
20000 0.88678 0.88473 0.88884
40000 1.4259 1.4212 1.432
64100 2.2604 2.2561 2.2648
65535 2.1174 2.1136 2.1211
80000 2.5051 2.4969 2.5133
100000 3.0555 3.0482 3.0627
END

# forum, threads=641, run 2: axis value, then median and 95% interval in ms
$forum_threads_641_run_2 << END
20000 0.88867 0.88607 0.89127
40000 1.4269 1.4218 1.4328
64100 2.2606 2.2532 2.2681
65535 2.1189 2.1113 2.1283
80000 2.5055 2.5011 2.51
100000 3.0548 3.0493 3.0603
END

# forum, threads=641, run 2: axis value, then ratio of medians and its interval
$forum_threads_641_run_2_ratio << END
20000 1.0021 0.99689 1.0074
40000 1.0007 0.99286 1.0081
64100 1.0001 0.9949 1.0053
65535 1.0007 0.99538 1.0069
80000 1.0002 0.99514 1.0052
100000 0.99978 0.99562 1.004
END

# no-atomics, threads=640, run 1: axis value, then median and 95% interval in ms
$no_atomics_threads_640_run_1 << END
20000 0.47813 0.47652 0.48008
40000 0.91744 0.91589 0.91899
64100 1.4561 1.4537 1.4586
65535 1.484 1.4815 1.4865
80000 1.7973 1.792 1.8026
100000 2.2485 2.2448 2.2523
END

# no-atomics, threads=640, run 2: axis value, then median and 95% interval in ms
$no_atomics_threads_640_run_2 << END
20000 0.47979 0.47778 0.48195
40000 0.91843 0.9164 0.92046
64100 1.4551 1.4521 1.4582
65535 1.484 1.4778 1.4905
80000 1.797 1.7932 1.8008
100000 2.2487 2.244 2.2535
END

# no-atomics, threads=640, run 2: axis value, then ratio of medians and its interval
$no_atomics_threads_640_run_2_ratio << END
20000 1.0035 0.9952 1.0114
40000 1.0011 0.99719 1.005
64100 0.99932 0.99554 1.0031
65535 1 0.99413 1.0061
80000 0.99984 0.99482 1.0049
100000 1.0001 0.9963 1.0039
END

# no-atomics, threads=641, run 1: axis value, then median and 95% interval in ms
$no_atomics_threads_641_run_1 << END
20000 0.62888 0.62677 0.63239
40000 1.1834 1.1813 1.1855
64100 2.049 2.0444 2.0536
65535 1.902 1.8988 1.9053
80000 2.3048 2.2998 2.3098
100000 2.8727 2.865 2.8804
END

# no-atomics, threads=641, run 2: axis value, then median and 95% interval in ms
$no_atomics_threads_641_run_2 << END
20000 0.62715 0.625 0.6293
40000 1.1848 1.1799 1.1926
64100 2.0492 2.0432 2.0551
65535 1.9041 1.8977 1.9105
80000 2.3023 2.2975 2.3072
100000 2.8709 2.8649 2.877
END

# no-atomics, threads=641, run 2: axis value, then ratio of medians and its interval
$no_atomics_threads_641_run_2_ratio << END
20000 0.99725 0.98832 1.004
40000 1.0012 0.99522 1.0096
64100 1.0001 0.99497 1.0052
65535 1.0011 0.99603 1.0061
80000 0.99893 0.99469 1.0032
100000 0.99937 0.9946 1.0042
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(492), at screen down(286), at screen down(86)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:2.4014]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(18), graph 0.5 center rotate
set label "forum, threads=640" at graph 0, 1 offset 0, 0.7 font ",13"
plot $forum_threads_640_run_1 using 1:2 with linespoints ls 1, \
     $forum_threads_640_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(492), at screen down(390), at screen down(300)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_threads_640_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_threads_640_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(590), at screen across(990), at screen down(286), at screen down(86)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:3.2388]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(516), graph 0.5 center rotate
set label "forum, threads=641" at graph 0, 1 offset 0, 0.7 font ",13"
plot $forum_threads_641_run_1 using 1:2 with linespoints ls 1, \
     $forum_threads_641_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(590), at screen across(990), at screen down(390), at screen down(300)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(516), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_threads_641_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_threads_641_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(92), at screen across(492), at screen down(676), at screen down(476)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:2.3837]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(18), graph 0.5 center rotate
set label "no-atomics, threads=640" at graph 0, 1 offset 0, 0.7 font ",13"
plot $no_atomics_threads_640_run_1 using 1:2 with linespoints ls 1, \
     $no_atomics_threads_640_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(492), at screen down(780), at screen down(690)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $no_atomics_threads_640_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $no_atomics_threads_640_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(590), at screen across(990), at screen down(676), at screen down(476)
set xtics ("" 20000, "" 40000, "" 60000, "" 80000, "" 100000)
set xlabel ""
unset logscale y
set yrange [0:3.0451]
set ytics 0.5 format "%g"
set label "time (ms)" at screen across(516), graph 0.5 center rotate
set label "no-atomics, threads=641" at graph 0, 1 offset 0, 0.7 font ",13"
plot $no_atomics_threads_641_run_1 using 1:2 with linespoints ls 1, \
     $no_atomics_threads_641_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(590), at screen across(990), at screen down(780), at screen down(690)
set xtics ("20k" 20000, "40k" 40000, "60k" 60000, "80k" 80000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(516), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $no_atomics_threads_641_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $no_atomics_threads_641_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "atomic: The step against the length of the loop" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; features=1000, n1=500, n2=500, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(844) textcolor rgb "#444444"
set margins at screen across(1004), at screen across(1229), at screen down(862), at screen down(86)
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
