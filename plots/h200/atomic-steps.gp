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
20000 0.58661 0.58515 0.58806
40000 0.98214 0.97864 0.98581
64100 1.499 1.4964 1.5017
65535 1.5266 1.5239 1.5294
80000 1.8285 1.8252 1.8318
100000 2.2643 2.2602 2.2683
END

# forum, threads=641: axis value, then median and 95% interval in ms
$forum_threads_641 << END
20000 0.88867 0.88607 0.89127
40000 1.4269 1.4218 1.4328
64100 2.2606 2.2532 2.2681
65535 2.1189 2.1113 2.1283
80000 2.5055 2.5011 2.51
100000 3.0548 3.0493 3.0603
END

# no-atomics, threads=640: axis value, then median and 95% interval in ms
$no_atomics_threads_640 << END
20000 0.47979 0.47778 0.48195
40000 0.91843 0.9164 0.92046
64100 1.4551 1.4521 1.4582
65535 1.484 1.4778 1.4905
80000 1.797 1.7932 1.8008
100000 2.2487 2.244 2.2535
END

# no-atomics, threads=641: axis value, then median and 95% interval in ms
$no_atomics_threads_641 << END
20000 0.62715 0.625 0.6293
40000 1.1848 1.1799 1.1926
64100 2.0492 2.0432 2.0551
65535 1.9041 1.8977 1.9105
80000 2.3023 2.2975 2.3072
100000 2.8709 2.8649 2.877
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("20k" 20000, "30k" 30000, "40k" 40000, "50k" 50000, "60k" 60000, "70k" 70000, "80k" 80000, "90k" 90000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0:3.2381]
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
set label "NVIDIA H200; features=1000, n1=500, n2=500, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "The floor is too low to draw: 12.5 us to 51.2 us." at screen across(14), down(568) textcolor rgb "#444444"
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
