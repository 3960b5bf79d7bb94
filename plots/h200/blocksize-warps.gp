# blocksize: A stream and a multiply-add chain, by resident warps
# How many warps does an SM need to hide latency?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-warps.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 744.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-warps.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95  # chain
set style line 3 lc rgb "#0072B2" lw 2 pt 9 ps 0.7  # tuned
set style line 4 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor of forum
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

# forum: axis value, then median and 95% interval in us
$forum << END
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

# chain: axis value, then median and 95% interval in us
$chain << END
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

# tuned: axis value, then median and 95% interval in us
$tuned << END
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

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
1 127.79
2 127.79
3 127.79
4 127.79
5 127.79
6 127.79
7 127.79
8 127.79
10 127.79
12 127.79
14 127.79
16 127.79
20 127.79
24 127.79
28 127.79
32 127.79
36 127.79
40 127.79
44 127.79
48 127.79
52 127.79
56 127.79
60 127.79
64 127.79
END

# tuned: axis value, resident blocks
$tuned_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# chain: axis value, resident blocks
$chain_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# forum: axis value, resident blocks
$forum_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [109.59:6939.3]
set logscale y
set ytics ("150 us" 150, "200 us" 200, "300 us" 300, "500 us" 500, "700 us" 700, "1 ms" 1000, "1.5 ms" 1500, "2 ms" 2000, "3 ms" 3000, "5 ms" 5000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 4, \
     $tuned using 1:2 with linespoints ls 3, \
     $chain using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(92), at screen across(852), at screen down(662), at screen down(532)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.76923:2.6]
set logscale y
set ytics ("1" 1, "2" 2)
set label "resident blocks / SM" at screen across(18), graph 0.5 center rotate
plot $tuned_resident using 1:2 with linespoints ls 3, \
     $chain_resident using 1:2 with linespoints ls 2, \
     $forum_resident using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: A stream and a multiply-add chain, by resident warps" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "n=67,108,864 for forum, tuned. chains=1,048,576, depth=4096 for chain. " at screen across(14), down(726) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(744), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum", \
     keyentry with linespoints ls 2 title "chain", \
     keyentry with linespoints ls 3 title "tuned", \
     keyentry with lines ls 4 title "floor of forum"

unset multiplot
unset output
