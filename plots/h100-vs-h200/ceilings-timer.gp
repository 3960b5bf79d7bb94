# ceilings: A kernel of known duration
# Does the timer read true?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-timer.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1091.0
height = 632.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "ceilings-timer.svg" }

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
set xrange [7.5858:13183]
set logscale x

# spin, run 1: axis value, then median and 95% interval in ms
$spin_run_1 << END
10 0.013149 0.013142 0.013193
100 0.10311 0.10308 0.10313
1000 1.003 1.0027 1.0033
10000 10.003 10 10.006
END

# spin, run 2: axis value, then median and 95% interval in ms
$spin_run_2 << END
10 0.012829 0.012816 0.012849
100 0.10287 0.10282 0.10292
1000 1.0028 1.0023 1.0032
10000 10.003 9.9981 10.008
END

# spin, run 2: axis value, then ratio of medians and its interval
$spin_run_2_ratio << END
10 0.97561 0.97148 0.97769
100 0.99771 0.99696 0.99847
1000 0.99974 0.99898 1.0005
10000 0.99998 0.99923 1.0007
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(852), at screen down(406), at screen down(86)
set xtics ("" 10, "" 100, "" 1000, "" 10000)
set xlabel ""
unset logscale y
set yrange [0.0098289:13.056]
set logscale y
set ytics ("10 us" 0.01, "20 us" 0.02, "50 us" 0.05, "100 us" 0.1, "200 us" 0.2, "500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "spin" at graph 0, 1 offset 0, 0.7 font ",13"
plot $spin_run_1 using 1:2 with linespoints ls 1, \
     $spin_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(852), at screen down(550), at screen down(420)
set xtics ("10" 10, "100" 100, "1,000" 1000, "10k" 10000)
set xlabel "kernel's own duration (us)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.02 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $spin_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "ceilings: A kernel of known duration" at screen across(14), down(20) font ",17"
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
