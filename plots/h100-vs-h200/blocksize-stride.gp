# blocksize: Shared memory read at a stride
# Do shared-memory access patterns matter?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-stride.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1091.0
height = 632.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-stride.svg" }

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
set xrange [0.2:33.8]

# shared, run 1: axis value, then median and 95% interval in us
$shared_run_1 << END
1 37.242 37.124 37.36
2 69.744 69.497 69.99
3 37.228 37.088 37.368
4 135.54 135.23 135.85
5 37.234 37.107 37.362
6 69.719 69.45 69.988
7 37.246 37.126 37.366
8 266.94 266.51 267.38
9 37.237 37.107 37.367
10 69.736 69.476 69.995
11 37.248 37.067 37.429
12 135.56 135.29 135.83
13 37.248 37.131 37.365
14 69.723 69.503 69.943
15 37.25 37.147 37.353
16 530.02 529.15 530.88
17 37.244 37.101 37.387
18 69.746 69.496 70.004
19 37.225 37.086 37.364
20 135.54 135.32 135.76
21 37.24 37.135 37.345
22 69.746 69.504 69.989
23 37.248 37.094 37.402
24 267.01 266.55 267.46
25 37.24 37.117 37.363
26 69.74 69.522 69.958
27 37.247 37.137 37.356
28 135.54 135.32 135.76
29 37.24 37.122 37.359
30 69.733 69.545 69.922
31 37.232 37.114 37.349
32 1056.4 1054.7 1058.1
33 37.233 37.101 37.365
END

# shared, run 2: axis value, then median and 95% interval in us
$shared_run_2 << END
1 37.373 37.323 37.423
2 70.101 70.043 70.159
3 37.37 37.317 37.443
4 136.43 136.33 136.52
5 37.368 37.341 37.395
6 70.08 69.997 70.163
7 37.371 37.333 37.409
8 268.86 268.68 269.04
9 37.371 37.275 37.467
10 70.101 69.981 70.238
11 37.382 37.286 37.478
12 136.49 136.39 136.59
13 37.371 37.275 37.467
14 70.101 69.995 70.242
15 37.392 37.296 37.488
16 533.73 533.37 534.09
17 37.388 37.292 37.484
18 70.098 70.038 70.159
19 37.373 37.277 37.469
20 136.49 136.4 136.58
21 37.392 37.296 37.488
22 70.071 69.945 70.197
23 37.37 37.274 37.466
24 268.96 268.78 269.14
25 37.397 37.301 37.493
26 70.101 69.987 70.221
27 37.369 37.315 37.428
28 136.46 136.36 136.55
29 37.392 37.296 37.488
30 70.071 69.947 70.214
31 37.372 37.345 37.399
32 1064 1063.3 1064.7
33 37.376 37.338 37.414
END

# shared, run 2: axis value, then ratio of medians and its interval
$shared_run_2_ratio << END
1 1.0035 0.99901 1.0081
2 1.0051 1.0007 1.0095
3 1.0038 0.99863 1.0095
4 1.0065 1.0036 1.0095
5 1.0036 0.99944 1.0078
6 1.0052 1.0001 1.0103
7 1.0034 0.99912 1.0076
8 1.0072 1.0049 1.0095
9 1.0036 0.99752 1.0097
10 1.0052 0.9998 1.011
11 1.0036 0.99617 1.0111
12 1.0068 1.0041 1.0096
13 1.0033 0.99759 1.009
14 1.0054 1.0007 1.0106
15 1.0038 0.99847 1.0092
16 1.007 1.0047 1.0093
17 1.0039 0.99745 1.0103
18 1.005 1.0005 1.0095
19 1.004 0.99768 1.0103
20 1.007 1.0047 1.0093
21 1.0041 0.99868 1.0095
22 1.0047 0.99938 1.01
23 1.0033 0.99658 1.01
24 1.0073 1.0049 1.0097
25 1.0042 0.99836 1.0101
26 1.0052 1.0004 1.0101
27 1.0033 0.99891 1.0078
28 1.0068 1.0044 1.0091
29 1.0041 0.99832 1.0099
30 1.0048 1.0004 1.0096
31 1.0038 0.9999 1.0077
32 1.0072 1.0049 1.0095
33 1.0038 0.99928 1.0084
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(852), at screen down(406), at screen down(86)
set xtics ("" 4, "" 8, "" 12, "" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [32.37:1223.6]
set logscale y
set ytics ("50 us" 50, "70 us" 70, "100 us" 100, "150 us" 150, "200 us" 200, "300 us" 300, "500 us" 500, "700 us" 700, "1 ms" 1000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "shared" at graph 0, 1 offset 0, 0.7 font ",13"
plot $shared_run_1 using 1:2 with linespoints ls 1, \
     $shared_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(852), at screen down(550), at screen down(420)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.02 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $shared_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $shared_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "blocksize: Shared memory read at a stride" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; chains=1,048,576, depth=256, paths=32, threads=256, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
