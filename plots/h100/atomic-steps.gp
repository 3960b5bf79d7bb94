# atomic: The step against the length of the loop
# Does the step move with the loop's length, or go with the atomics?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot atomic-steps.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1107.0
height = 586.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "atomic-steps.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#D96E1A" lw 2 pt 7 ps 0.7  # forum, threads=640
set style line 2 lc rgb "#753400" lw 2 pt 4 ps 0.95  # forum, threads=641
set style line 3 lc rgb "#A2A2A2" lw 1.4 pt 9 ps 0.7  # no-atomics, threads=640
set style line 4 lc rgb "#444444" lw 1.4 pt 12 ps 0.95  # no-atomics, threads=641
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

# forum, threads=640: axis value, then median and 95% interval in ms
$forum_threads_640 << END
20000 0.58541 0.58351 0.58731
40000 0.98106 0.97898 0.98313
64100 1.5002 1.4969 1.5035
65535 1.526 1.5234 1.5285
80000 1.8297 1.8245 1.8349
100000 2.2655 2.2617 2.2693
END

# forum, threads=641: axis value, then median and 95% interval in ms
$forum_threads_641 << END
20000 0.88678 0.88473 0.88884
40000 1.4259 1.4212 1.432
64100 2.2604 2.2561 2.2648
65535 2.1174 2.1136 2.1211
80000 2.5051 2.4969 2.5133
100000 3.0555 3.0482 3.0627
END

# no-atomics, threads=640: axis value, then median and 95% interval in ms
$no_atomics_threads_640 << END
20000 0.47813 0.47652 0.48008
40000 0.91744 0.91589 0.91899
64100 1.4561 1.4537 1.4586
65535 1.484 1.4815 1.4865
80000 1.7973 1.792 1.8026
100000 2.2485 2.2448 2.2523
END

# no-atomics, threads=641: axis value, then median and 95% interval in ms
$no_atomics_threads_641 << END
20000 0.62888 0.62677 0.63239
40000 1.1834 1.1813 1.1855
64100 2.049 2.0444 2.0536
65535 1.902 1.8988 1.9053
80000 2.3048 2.2998 2.3098
100000 2.8727 2.865 2.8804
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("20k" 20000, "30k" 30000, "40k" 40000, "50k" 50000, "60k" 60000, "70k" 70000, "80k" 80000, "90k" 90000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0:3.2388]
set ytics 0.2 format "%g"
set label "time (ms)" at screen across(18), graph 0.5 center rotate
plot $no_atomics_threads_641 using 1:2 with linespoints ls 4, \
     $no_atomics_threads_640 using 1:2 with linespoints ls 3, \
     $forum_threads_641 using 1:2 with linespoints ls 2, \
     $forum_threads_640 using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "atomic: The step against the length of the loop" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; features=1000, n1=500, n2=500, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "The floor is too low to draw: 12.7 us to 51.1 us." at screen across(14), down(568) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1107), at screen down(586), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum, threads=640", \
     keyentry with linespoints ls 2 title "forum, threads=641", \
     keyentry with linespoints ls 3 title "no-atomics, threads=640", \
     keyentry with linespoints ls 4 title "no-atomics, threads=641"

unset multiplot
unset output
