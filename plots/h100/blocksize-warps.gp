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

# chain: axis value, then median and 95% interval in us
$chain << END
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

# tuned: axis value, then median and 95% interval in us
$tuned << END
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

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
1 179.67
2 179.67
3 179.67
4 179.67
5 179.67
6 179.67
7 179.67
8 179.67
10 179.67
12 179.67
14 179.67
16 179.67
20 179.67
24 179.67
28 179.67
32 179.67
36 179.67
40 179.67
44 179.67
48 179.67
52 179.67
56 179.67
60 179.67
64 179.67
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
set yrange [123.13:7184.3]
set logscale y
set ytics ("150 us" 150, "200 us" 200, "300 us" 300, "500 us" 500, "700 us" 700, "1 ms" 1000, "1.5 ms" 1500, "2 ms" 2000, "3 ms" 3000, "5 ms" 5000, "7 ms" 7000)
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
set label "NVIDIA H100 80GB HBM3; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
