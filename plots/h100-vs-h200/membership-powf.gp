# membership: Grid order with powf
# Does the grid order still matter when m is a run-time value?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-powf.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1397.0
height = 422.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "membership-powf.svg" }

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
set xrange [13.913:147.2]
set logscale x

# powf, run 1: axis value, then median and 95% interval in ms
$powf_run_1 << END
16 0.42608 0.42594 0.42622
32 1.6536 1.653 1.6541
64 6.5248 6.5227 6.5269
128 25.94 25.931 25.948
END

# powf, run 2: axis value, then median and 95% interval in ms
$powf_run_2 << END
16 0.42614 0.4253 0.42708
32 1.6536 1.652 1.6553
64 6.5273 6.5174 6.5372
128 25.94 25.914 25.966
END

# powf, run 2: axis value, then ratio of medians and its interval
$powf_run_2_ratio << END
16 1.0002 0.99785 1.0027
32 1 0.99873 1.0014
64 1.0004 0.99856 1.0022
128 1 0.99871 1.0013
END

# powf-diagonal, run 1: axis value, then median and 95% interval in ms
$powf_diagonal_run_1 << END
16 0.47177 0.47149 0.47206
32 1.8254 1.8243 1.829
64 7.1206 7.1183 7.1229
128 28.123 28.114 28.132
END

# powf-diagonal, run 2: axis value, then median and 95% interval in ms
$powf_diagonal_run_2 << END
16 0.47119 0.47026 0.47263
32 1.8267 1.8231 1.8306
64 7.1287 7.1217 7.1358
128 28.141 28.113 28.169
END

# powf-diagonal, run 2: axis value, then ratio of medians and its interval
$powf_diagonal_run_2_ratio << END
16 0.99878 0.9962 1.0024
32 1.0007 0.99678 1.0035
64 1.0011 0.99983 1.0025
128 1.0007 0.99934 1.002
END

# powf-swapped, run 1: axis value, then median and 95% interval in ms
$powf_swapped_run_1 << END
16 0.42838 0.42811 0.43075
32 1.6915 1.6904 1.6932
64 6.6456 6.6418 6.6494
128 26.347 26.338 26.355
END

# powf-swapped, run 2: axis value, then median and 95% interval in ms
$powf_swapped_run_2 << END
16 0.42747 0.42662 0.42899
32 1.6898 1.6881 1.6915
64 6.6466 6.64 6.6532
128 26.342 26.316 26.368
END

# powf-swapped, run 2: axis value, then ratio of medians and its interval
$powf_swapped_run_2_ratio << END
16 0.99787 0.99041 1.0021
32 0.999 0.997 1.0006
64 1.0002 0.99859 1.0017
128 0.99982 0.99851 1.0011
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(382), at screen down(246), at screen down(86)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.3615:30.574]
set logscale y
set ytics ("500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "powf" at graph 0, 1 offset 0, 0.7 font ",13"
plot $powf_run_1 using 1:2 with linespoints ls 1, \
     $powf_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(382), at screen down(340), at screen down(260)
set xtics ("16" 16, "32" 32, "64" 64, "128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $powf_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(480), at screen across(770), at screen down(246), at screen down(86)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.40009:33.143]
set logscale y
set ytics ("500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20)
set label "time (log scale)" at screen across(406), graph 0.5 center rotate
set label "powf-diagonal" at graph 0, 1 offset 0, 0.7 font ",13"
plot $powf_diagonal_run_1 using 1:2 with linespoints ls 1, \
     $powf_diagonal_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(480), at screen across(770), at screen down(340), at screen down(260)
set xtics ("16" 16, "32" 32, "64" 64, "128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(406), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $powf_diagonal_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(868), at screen across(1158), at screen down(246), at screen down(86)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.3625:31.068]
set logscale y
set ytics ("500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20)
set label "time (log scale)" at screen across(794), graph 0.5 center rotate
set label "powf-swapped" at graph 0, 1 offset 0, 0.7 font ",13"
plot $powf_swapped_run_1 using 1:2 with linespoints ls 1, \
     $powf_swapped_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(868), at screen across(1158), at screen down(340), at screen down(260)
set xtics ("16" 16, "32" 32, "64" 64, "128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(794), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $powf_swapped_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $powf_swapped_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "membership: Grid order with powf" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; events=524,288, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
