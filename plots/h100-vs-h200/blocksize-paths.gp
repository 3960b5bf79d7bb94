# blocksize: Branches that do and do not split a warp
# Does removing if/else help?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-paths.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1397.0
height = 422.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-paths.svg" }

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
set xrange [0.86957:36.8]
set logscale x

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
1 147.12 146.86 147.38
2 147.12 146.9 147.34
4 147.09 146.87 147.31
8 147.11 146.88 147.33
16 147.13 146.89 147.37
32 147.16 146.94 147.38
END

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
1 148.13 147.85 148.41
2 148.13 147.96 148.29
4 148.13 147.85 148.4
8 148.13 147.8 148.49
16 148.11 147.81 148.41
32 148.16 147.87 148.44
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 1.0069 1.0032 1.0105
2 1.0068 1.0042 1.0095
4 1.0071 1.0037 1.0104
8 1.007 1.0032 1.0109
16 1.0067 1.003 1.0104
32 1.0068 1.0033 1.0102
END

# divergent, run 1: axis value, then median and 95% interval in ms
$divergent_run_1 << END
1 0.14762 0.1473 0.14794
2 0.28791 0.28754 0.28829
4 0.5688 0.56805 0.56955
8 1.1303 1.1288 1.1318
16 2.2533 2.2504 2.2563
32 4.5022 4.4962 4.5081
END

# divergent, run 2: axis value, then median and 95% interval in ms
$divergent_run_2 << END
1 0.14858 0.14841 0.14874
2 0.28995 0.28966 0.29024
4 0.57293 0.57236 0.5735
8 1.1389 1.1378 1.1401
16 2.2703 2.268 2.2726
32 4.5363 4.5318 4.5408
END

# divergent, run 2: axis value, then ratio of medians and its interval
$divergent_run_2_ratio << END
1 1.0065 1.0031 1.0098
2 1.0071 1.0048 1.0094
4 1.0073 1.0049 1.0096
8 1.0076 1.0053 1.0099
16 1.0075 1.0052 1.0099
32 1.0076 1.0052 1.0099
END

# uniform, run 1: axis value, then median and 95% interval in us
$uniform_run_1 << END
1 149.24 149 149.49
2 149.5 149.28 149.72
4 149.51 149.3 149.71
8 165.71 165.28 166.43
16 168.99 168.55 169.53
32 249.89 249.32 250.93
END

# uniform, run 2: axis value, then median and 95% interval in us
$uniform_run_2 << END
1 150.29 150.02 150.55
2 150.57 150.42 150.72
4 150.47 150.31 150.63
8 166.84 166.62 167.07
16 170.26 169.92 170.84
32 250.24 249.74 250.81
END

# uniform, run 2: axis value, then ratio of medians and its interval
$uniform_run_2_ratio << END
1 1.007 1.0035 1.0104
2 1.0072 1.0047 1.0097
4 1.0064 1.004 1.0089
8 1.0068 1.0012 1.0108
16 1.0075 1.0023 1.0136
32 1.0014 0.99527 1.006
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(382), at screen down(246), at screen down(86)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [127.9:170.38]
set logscale y
set ytics ("130 us" 130, "140 us" 140, "150 us" 150, "160 us" 160, "170 us" 170)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "chain" at graph 0, 1 offset 0, 0.7 font ",13"
plot $chain_run_1 using 1:2 with linespoints ls 1, \
     $chain_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(382), at screen down(340), at screen down(260)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $chain_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(480), at screen across(770), at screen down(246), at screen down(86)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [0.12836:5.2167]
set logscale y
set ytics ("200 us" 0.2, "500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5)
set label "time (log scale)" at screen across(406), graph 0.5 center rotate
set label "divergent" at graph 0, 1 offset 0, 0.7 font ",13"
plot $divergent_run_1 using 1:2 with linespoints ls 1, \
     $divergent_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(480), at screen across(770), at screen down(340), at screen down(260)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(406), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $divergent_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(868), at screen across(1158), at screen down(246), at screen down(86)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [129.78:287.78]
set logscale y
set ytics ("150 us" 150, "200 us" 200, "250 us" 250)
set label "time (log scale)" at screen across(794), graph 0.5 center rotate
set label "uniform" at graph 0, 1 offset 0, 0.7 font ",13"
plot $uniform_run_1 using 1:2 with linespoints ls 1, \
     $uniform_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(868), at screen across(1158), at screen down(340), at screen down(260)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(794), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $uniform_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $uniform_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "blocksize: Branches that do and do not split a warp" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; chains=1,048,576, depth=4096, threads=256, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(404) textcolor rgb "#444444"
set margins at screen across(1172), at screen across(1397), at screen down(422), at screen down(86)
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
