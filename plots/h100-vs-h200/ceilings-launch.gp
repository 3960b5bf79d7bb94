# ceilings: An empty launch
# What does a launch cost before it does anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-launch.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1091.0
height = 632.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "ceilings-launch.svg" }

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
set xrange [0.64171:1.0213e+05]
set logscale x

# empty, run 1: axis value, then median and 95% interval in us
$empty_run_1 << END
1 3.0437 3.0351 3.0524
16 3.0471 3.0299 3.0937
256 3.1759 3.158 3.1985
4096 5.4824 5.4669 5.4979
65536 42.457 42.337 42.577
END

# empty, run 2: axis value, then median and 95% interval in us
$empty_run_2 << END
1 2.8027 2.7387 2.8667
16 2.8027 2.7987 2.808
256 2.8368 2.8267 2.8508
4096 5.2 5.196 5.2053
65536 42.18 42.104 42.256
END

# empty, run 2: axis value, then ratio of medians and its interval
$empty_run_2_ratio << END
1 0.9208 0.89723 0.9445
16 0.91979 0.90464 0.92676
256 0.89322 0.88373 0.9027
4096 0.94849 0.94508 0.95216
65536 0.99348 0.9889 0.99809
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(852), at screen down(406), at screen down(86)
set xtics ("" 1, "" 16, "" 256, "" 4096, "" 65536)
set xlabel ""
unset logscale y
set yrange [2.4371:48.825]
set logscale y
set ytics ("3 us" 3, "5 us" 5, "7 us" 7, "10 us" 10, "15 us" 15, "20 us" 20, "30 us" 30)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "empty" at graph 0, 1 offset 0, 0.7 font ",13"
plot $empty_run_1 using 1:2 with linespoints ls 1, \
     $empty_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(852), at screen down(550), at screen down(420)
set xtics ("1" 1, "16" 16, "256" 256, "4,096" 4096, "65,536" 65536)
set xlabel "blocks of one thread"
unset logscale y
set yrange [0.88068:1.0625]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $empty_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $empty_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "ceilings: An empty launch" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
