# blocksize: A stream and a multiply-add chain, by resident warps
# How many warps does an SM need to hide latency?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-warps.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1397.0
height = 440.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-warps.svg" }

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
set xrange [0.84675:75.584]
set logscale x

# forum, run 1: axis value, then median and 95% interval in us
$forum_run_1 << END
1 6179.8 6154.8 6204.9
2 3141.6 3128.8 3154.3
3 2128.6 2120 2137.2
4 1625 1618.4 1631.6
5 1318.8 1313.4 1324.1
6 1119.7 1115.8 1123.6
7 974.53 970.82 978.23
8 867.58 864.03 871.14
10 715.87 712.86 718.89
12 609.23 606.46 612
14 533.81 531.46 536.16
16 478.14 475.89 480.4
20 400.94 399.11 402.78
24 349.95 348.43 351.47
28 313.36 311.77 314.95
32 286.27 284.87 287.68
36 268.38 267.23 269.54
40 256.3 255.33 259.12
44 248.15 246.96 249.34
48 242.08 240.99 243.17
52 237.58 236.43 238.72
56 234.51 233.5 235.52
60 229.05 227.95 230.15
64 224.98 223.63 226.32
END

# forum, run 2: axis value, then median and 95% interval in us
$forum_run_2 << END
1 5951 5932 5970.1
2 3018.4 3009.9 3026.8
3 2047 2041.3 2052.7
4 1551.5 1547.1 1555.8
5 1257.4 1251.9 1262.9
6 1056.8 1053.8 1059.9
7 913.18 910.63 915.74
8 807.23 804.98 809.49
10 660.22 658.36 662.09
12 560.93 558.1 563.76
14 490.05 486.85 493.24
16 436.32 434.54 438.1
20 365.15 363.69 366.61
24 315.01 313.56 316.45
28 281.02 279.61 282.44
32 253.44 252.19 254.69
36 231.7 230.53 232.88
40 216.05 215.16 216.94
44 205.1 204.16 206.05
48 195.38 194.48 196.27
52 188.54 187.32 189.77
56 182.46 181.41 183.52
60 178.97 178.15 179.79
64 175.81 174.82 176.79
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
1 0.96298 0.95602 0.96999
2 0.96078 0.95423 0.96739
3 0.96168 0.95512 0.96829
4 0.95475 0.94824 0.96131
5 0.95346 0.94548 0.9615
6 0.94386 0.93786 0.9499
7 0.93705 0.93089 0.94326
8 0.93044 0.92405 0.93688
10 0.92227 0.9158 0.92878
12 0.92071 0.91193 0.92958
14 0.91802 0.90803 0.9281
16 0.91253 0.90453 0.9206
20 0.91073 0.90296 0.91858
24 0.90015 0.89214 0.90822
28 0.89681 0.88778 0.90593
32 0.88531 0.87664 0.89407
36 0.86333 0.85528 0.87145
40 0.84294 0.83035 0.84964
44 0.82653 0.81879 0.83434
48 0.80707 0.79976 0.81445
52 0.79362 0.7847 0.80262
56 0.77806 0.77025 0.78593
60 0.78136 0.77405 0.78874
64 0.78145 0.77244 0.79057
END

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
1 2148.1 2140.8 2155.4
2 1080 1076.5 1083.5
3 718.27 715.8 720.74
4 545.06 542.36 547.75
5 436.88 435.34 438.42
6 368.1 366.28 369.91
7 314.9 314.01 315.79
8 280.82 279.96 281.67
10 223.59 222.86 224.32
12 188.48 187.79 189.17
14 169.69 169.02 170.36
16 151.15 150.53 151.77
20 149.41 148.71 150.11
24 151.38 150.91 151.85
28 143.14 142.71 143.57
32 145.79 145.32 146.26
36 145.55 144.83 146.27
40 147.78 147.37 148.19
44 150.03 149.32 150.75
48 149.86 149.45 150.27
52 148.06 147.61 148.51
56 158.55 158.06 159.04
60 153.6 153.13 154.06
64 145.41 144.8 146.02
END

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
1 2160.7 2155.1 2173.2
2 1086.5 1083.3 1090.5
3 722.43 721.36 723.51
4 549.06 548.24 549.87
5 439.26 438.61 439.92
6 369.6 369.05 370.15
7 317.41 316.87 317.95
8 282.21 281.79 282.63
10 225.49 224.89 226.67
12 189.66 189.35 189.97
14 170.63 170.41 170.84
16 152.02 151.58 152.51
20 150.4 150.05 150.75
24 152.1 151.64 152.56
28 144.19 143.75 145.07
32 146.59 146.14 147.05
36 146.57 146.34 146.8
40 148.87 148.48 149.26
44 151.04 150.81 151.27
48 150.82 150.59 151.06
52 148.64 148.41 148.87
56 159.03 158.81 159.25
60 154.62 154.41 154.84
64 145.97 145.57 146.36
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 1.0059 0.99987 1.0151
2 1.006 0.99978 1.013
3 1.0058 1.0009 1.0108
4 1.0073 1.0009 1.0139
5 1.0055 1.0004 1.0105
6 1.0041 0.99767 1.0106
7 1.008 1.0034 1.0126
8 1.005 1.0004 1.0095
10 1.0085 1.0026 1.0171
12 1.0063 1.001 1.0116
14 1.0056 1.0003 1.0108
16 1.0058 0.99869 1.0132
20 1.0066 0.9996 1.0137
24 1.0047 0.99857 1.0109
28 1.0073 1.0013 1.0165
32 1.0055 0.99916 1.0119
36 1.007 1.0005 1.0136
40 1.0074 1.002 1.0129
44 1.0067 1.0004 1.0131
48 1.0064 1.0021 1.0108
52 1.0039 0.99934 1.0086
56 1.003 0.99854 1.0075
60 1.0067 1.0022 1.0112
64 1.0038 0.99692 1.0108
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
1 1056.8 1049.4 1064.2
2 604.42 600.19 608.64
3 444.86 441.75 447.98
4 355.01 352.52 357.49
5 305.73 303.34 308.12
6 272.69 270.78 274.6
7 249.74 247.79 251.7
8 234.54 232.71 236.38
10 221.89 220.32 223.46
12 213.98 212.47 215.5
14 204.82 203.21 206.43
16 196.8 195.25 198.35
20 189.18 187.7 190.67
24 195.01 190.91 196
28 194.91 192.58 195.75
32 193.55 192.29 194.81
36 193.38 191.74 195.01
40 192.85 191.47 194.23
44 192.48 191.1 193.86
48 192.42 190.91 193.93
52 191.14 189.52 192.76
56 191.92 190.55 193.3
60 191.58 190.08 193.09
64 192.59 191.21 193.97
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
1 997.31 990.09 1004.5
2 561.5 557.87 565.14
3 407.3 404.35 410.25
4 321.14 318.81 323.46
5 273.06 271.09 275.04
6 239.97 237.96 241.97
7 214.45 212.9 216
8 197.97 196.53 199.4
10 175.1 173.82 176.39
12 163.78 162.39 165.17
14 158.19 156.94 159.44
16 152.48 151.71 152.93
20 141.33 140.6 142.18
24 136.19 135.82 136.46
28 139.1 135.49 139.84
32 141.01 138.64 141.57
36 141.22 140.54 141.82
40 139.79 136.7 140.51
44 138.93 137.97 140.34
48 140.02 138.98 140.86
52 139.39 137.71 139.87
56 139.26 138.18 139.92
60 139.46 137.71 140.03
64 139.82 138.14 140.26
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1 0.94368 0.93034 0.95721
2 0.929 0.91657 0.94161
3 0.91555 0.90261 0.92868
4 0.90459 0.8918 0.91756
5 0.89316 0.87981 0.90672
6 0.88001 0.86659 0.89362
7 0.85867 0.84584 0.87171
8 0.84405 0.83143 0.85686
10 0.78915 0.77786 0.80061
12 0.76537 0.75354 0.77736
14 0.77236 0.76029 0.78462
16 0.7748 0.76488 0.78324
20 0.74704 0.73741 0.75747
24 0.69839 0.69298 0.7148
28 0.71367 0.69214 0.72615
32 0.72853 0.71167 0.7362
36 0.73027 0.7207 0.73966
40 0.72488 0.70382 0.73388
44 0.72178 0.71169 0.73436
48 0.72771 0.71664 0.73787
52 0.72928 0.71444 0.73805
56 0.72559 0.71484 0.73431
60 0.72795 0.71321 0.7367
64 0.72602 0.71219 0.73352
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(382), at screen down(246), at screen down(86)
set xtics ("" 1, "" 4, "" 16, "" 64)
set xlabel ""
unset logscale y
set yrange [152.48:7125.5]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "forum" at graph 0, 1 offset 0, 0.7 font ",13"
plot $forum_run_1 using 1:2 with lines ls 1, \
     $forum_run_2 using 1:2 with lines ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(382), at screen down(340), at screen down(260)
set xtics ("1" 1, "4" 4, "16" 16, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.7563:1.0718]
set ytics 0.1 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(480), at screen across(770), at screen down(246), at screen down(86)
set xtics ("" 1, "" 4, "" 16, "" 64)
set xlabel ""
unset logscale y
set yrange [124.47:2484.8]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000)
set label "time (log scale)" at screen across(406), graph 0.5 center rotate
set label "chain" at graph 0, 1 offset 0, 0.7 font ",13"
plot $chain_run_1 using 1:2 with lines ls 1, \
     $chain_run_2 using 1:2 with lines ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(480), at screen across(770), at screen down(340), at screen down(260)
set xtics ("1" 1, "4" 4, "16" 16, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(406), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $chain_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $chain_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(868), at screen across(1158), at screen down(246), at screen down(86)
set xtics ("" 1, "" 4, "" 16, "" 64)
set xlabel ""
unset logscale y
set yrange [118.43:1215.4]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000)
set label "time (log scale)" at screen across(794), graph 0.5 center rotate
set label "tuned" at graph 0, 1 offset 0, 0.7 font ",13"
plot $tuned_run_1 using 1:2 with lines ls 1, \
     $tuned_run_2 using 1:2 with lines ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(868), at screen across(1158), at screen down(340), at screen down(260)
set xtics ("1" 1, "4" 4, "16" 16, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.67026:1.0781]
set ytics 0.1 format "%g"
set label "ratio" at screen across(794), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "blocksize: A stream and a multiply-add chain, by resident warps" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(404) textcolor rgb "#444444"
set label "n=67,108,864 for forum, tuned. chains=1,048,576, depth=4096 for chain. " at screen across(14), down(422) textcolor rgb "#444444"
set margins at screen across(1172), at screen across(1397), at screen down(440), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "NVIDIA H100 80GB HBM3", \
     keyentry with lines ls 2 title "NVIDIA H200"

unset multiplot
unset output
