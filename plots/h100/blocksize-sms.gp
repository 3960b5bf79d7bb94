# blocksize: A stream and a multiply-add chain, by SMs in use
# Does speed follow the number of cores?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-sms.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 586.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-sms.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # chain
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor of tuned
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

# chain: axis value, then median and 95% interval in us
$chain << END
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

# tuned: axis value, then median and 95% interval in us
$tuned << END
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

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
1 179.67
2 179.67
4 179.67
8 179.67
13 179.67
16 179.67
25 179.67
32 179.67
37 179.67
49 179.67
61 179.67
64 179.67
66 179.67
73 179.67
85 179.67
97 179.67
109 179.67
121 179.67
128 179.67
132 179.67
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [120.23:22055]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000, "10 ms" 10000, "20 ms" 20000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: A stream and a multiply-add chain, by SMs in use" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; warps=32, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "chains=1,048,576, depth=4096 for chain. n=67,108,864 for tuned. " at screen across(14), down(568) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(586), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain", \
     keyentry with linespoints ls 2 title "tuned", \
     keyentry with lines ls 3 title "floor of tuned"

unset multiplot
unset output
