# blocksize: A stream and a multiply-add chain, by SMs in use
# Does speed follow the number of cores?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-sms.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1229.0
height = 490.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-sms.svg" }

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
set xrange [0.82258:160.47]
set logscale x

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
1 18183 18121 18246
2 9076.6 9054.8 9098.4
4 4540.3 4529.4 4551.2
8 2271.8 2263.4 2280.2
13 1403.5 1398.6 1408.3
16 1137.7 1133.7 1141.7
25 731.58 728.91 734.26
32 570.56 569.07 572.05
37 500.93 499.03 502.83
49 375.87 374.57 377.18
61 305.72 304.39 307.05
64 287.87 287.1 288.64
66 287.51 286.64 288.37
73 270.2 269.45 270.94
85 234.66 233.99 235.33
97 198.67 197.83 199.51
109 181.5 180.67 182.33
121 163.76 163.23 164.29
128 146.15 145.63 146.67
132 145.83 145.35 146.31
END

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
1 18284 18268 18300
2 9143.6 9135.6 9151.6
4 4573.8 4569.7 4577.8
8 2288.9 2286.9 2290.9
13 1414 1412.8 1415.3
16 1146.8 1144.8 1150.6
25 736.54 735.61 737.48
32 575.23 574.22 577.94
37 503.39 502.92 503.87
49 378.94 378.15 379.82
61 307.59 306.9 308.62
64 289.79 289.46 290.12
66 289.18 288.85 289.52
73 271.26 270.95 271.57
85 235.57 235.3 235.84
97 199.89 199.66 200.12
109 182.16 181.95 182.37
121 164.3 164.07 164.53
128 146.62 146.45 146.79
132 146.63 146.47 146.8
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 1.0055 1.0012 1.0099
2 1.0074 1.0041 1.0107
4 1.0074 1.0041 1.0107
8 1.0076 1.003 1.0122
13 1.0075 1.0032 1.0119
16 1.008 1.0027 1.0149
25 1.0068 1.0018 1.0118
32 1.0082 1.0038 1.0156
37 1.0049 1.0002 1.0097
49 1.0082 1.0026 1.014
61 1.0061 0.99952 1.0139
64 1.0067 1.0028 1.0105
66 1.0058 1.0017 1.01
73 1.0039 1 1.0079
85 1.0039 0.99989 1.0079
97 1.0062 1.0008 1.0116
109 1.0036 0.99789 1.0094
121 1.0033 0.99866 1.0079
128 1.0032 0.9985 1.008
132 1.0055 1.0011 1.01
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
1 5541.1 5516 5566.1
2 2770.7 2756.2 2785.1
4 1395.1 1387.8 1402.3
8 709.47 706.27 712.68
13 462.96 460.87 465.05
16 388.19 386.17 390.22
25 282.66 281.38 283.93
32 242.5 241.4 243.59
37 228.82 227.68 229.95
49 214.62 213.6 215.65
61 201.35 200.32 202.39
64 197.99 197.08 198.9
66 197.1 196.09 198.11
73 191.74 190.76 192.73
85 192.81 189.43 194.24
97 200.42 199.89 201.23
109 197.64 196.62 198.65
121 196.32 195.31 197.33
128 194.59 193.6 195.59
132 193.75 192.76 194.75
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
1 5580.5 5553.8 5607.3
2 2799.7 2786.3 2813.1
4 1407.3 1400.5 1414
8 709.12 705.72 712.52
13 441.58 439.84 443.32
16 364.19 362.45 365.94
25 253.61 252.39 254.82
32 209.93 209.06 210.81
37 190.99 190.06 191.92
49 165.47 164.53 165.9
61 155.59 155.55 155.94
64 153.47 153.29 153.82
66 152.7 151.8 153.12
73 147.77 146.44 147.83
85 139.94 139.61 140.23
97 135.91 135.49 136.38
109 135.72 134.77 138.08
121 142.53 139.78 142.91
128 141.32 139.7 141.45
132 140.86 140.21 141.49
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1 1.0071 0.99779 1.0165
2 1.0105 1.0004 1.0206
4 1.0087 0.9987 1.0189
8 0.9995 0.99024 1.0089
13 0.95383 0.9458 0.96193
16 0.93817 0.92883 0.94761
25 0.89723 0.88891 0.90562
32 0.86572 0.85825 0.87326
37 0.8347 0.82653 0.84295
49 0.77097 0.76298 0.77666
61 0.77271 0.76858 0.77845
64 0.77515 0.7707 0.78051
66 0.77474 0.76623 0.78087
73 0.77066 0.75984 0.77496
85 0.72577 0.71874 0.74031
97 0.67813 0.67329 0.68225
109 0.68672 0.67841 0.70229
121 0.72602 0.70836 0.73171
128 0.72624 0.71425 0.73065
132 0.72702 0.71996 0.73403
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(492), at screen down(286), at screen down(86)
set xtics ("" 1, "" 2, "" 5, "" 10, "" 20, "" 50, "" 100)
set xlabel ""
unset logscale y
set yrange [120.2:22182]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000, "10 ms" 10000, "20 ms" 20000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "chain" at graph 0, 1 offset 0, 0.7 font ",13"
plot $chain_run_1 using 1:2 with linespoints ls 1, \
     $chain_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(492), at screen down(390), at screen down(300)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $chain_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $chain_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(590), at screen across(990), at screen down(286), at screen down(86)
set xtics ("" 1, "" 2, "" 5, "" 10, "" 20, "" 50, "" 100)
set xlabel ""
unset logscale y
set yrange [116.97:6474.9]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000)
set label "time (log scale)" at screen across(516), graph 0.5 center rotate
set label "tuned" at graph 0, 1 offset 0, 0.7 font ",13"
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(590), at screen across(990), at screen down(390), at screen down(300)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [0.64838:1.0797]
set ytics 0.1 format "%g"
set label "ratio" at screen across(516), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "blocksize: A stream and a multiply-add chain, by SMs in use" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; warps=32, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(454) textcolor rgb "#444444"
set label "chains=1,048,576, depth=4096 for chain. n=67,108,864 for tuned. " at screen across(14), down(472) textcolor rgb "#444444"
set margins at screen across(1004), at screen across(1229), at screen down(490), at screen down(86)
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
