# sum: More threads than fit
# Do threads beyond what the card holds cost anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-oversubscribed.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1091.0
height = 632.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-oversubscribed.svg" }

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
set xrange [111.77:9977]
set logscale x

# aligned, run 1: axis value, then median and 95% interval in us
$aligned_run_1 << END
132 10.834 10.734 10.934
264 10.606 10.563 10.804
528 10.892 10.822 10.923
1056 11.634 11.526 11.741
2112 14.56 14.467 14.586
4224 21.568 21.369 21.767
8448 34.952 34.63 35.275
END

# aligned, run 2: axis value, then median and 95% interval in us
$aligned_run_2 << END
132 10.081 10.012 10.149
264 10.026 9.968 10.126
528 10.118 10.079 10.164
1056 11.048 10.974 11.123
2112 14.14 14.115 14.152
4224 21.119 20.976 21.262
8448 34.428 34.195 34.661
END

# aligned, run 2: axis value, then ratio of medians and its interval
$aligned_run_2_ratio << END
132 0.93042 0.91568 0.94544
264 0.9453 0.92262 0.95866
528 0.92892 0.92277 0.93914
1056 0.9497 0.93466 0.96503
2112 0.97114 0.96769 0.97821
4224 0.97919 0.96367 0.99499
8448 0.985 0.96939 1.0009
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(852), at screen down(406), at screen down(86)
set xtics ("" 132, "" 264, "" 528, "" 1056, "" 2112, "" 4224, "" 8448)
set xlabel ""
unset logscale y
set yrange [0:37.049]
set ytics 5 format "%g"
set label "time (us)" at screen across(18), graph 0.5 center rotate
set label "aligned" at graph 0, 1 offset 0, 0.7 font ",13"
plot $aligned_run_1 using 1:2 with linespoints ls 1, \
     $aligned_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(852), at screen down(550), at screen down(420)
set xtics ("132" 132, "264" 264, "528" 528, "1,056" 1056, "2,112" 2112, "4,224" 4224, "8,448" 8448)
set xlabel "blocks"
unset logscale y
set yrange [0.91923:1.0597]
set ytics 0.02 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $aligned_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $aligned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "sum: More threads than fit" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; n=1,000,000, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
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
