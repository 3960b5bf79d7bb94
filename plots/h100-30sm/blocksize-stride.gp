# blocksize: Shared memory read at a stride
# Do shared-memory access patterns matter?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-stride.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 976.0
height = 568.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-stride.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # shared
set style line 2 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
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

# shared: axis value, then median and 95% interval in us
$shared << END
1 148.28 148.14 148.41
2 288.93 288.81 289.05
3 148.28 148.16 148.4
4 572.74 572.62 572.85
5 148.25 148.14 148.36
6 288.9 288.78 289.02
7 148.25 148.17 148.32
8 1139.8 1139.5 1140
9 148.26 148.19 148.33
10 288.96 288.85 289.07
11 148.23 148.09 148.38
12 572.77 572.65 572.88
13 148.22 148.08 148.36
14 288.96 288.83 289.09
15 148.27 148.21 148.34
16 2274.2 2273.8 2274.7
17 148.27 148.14 148.42
18 289.06 288.94 289.27
19 148.26 148.12 148.41
20 572.8 572.58 573.02
21 148.27 148.2 148.33
22 288.93 288.69 289.24
23 148.3 148.23 148.36
24 1139.7 1139.5 1140
25 148.26 148.19 148.33
26 288.93 288.69 289.19
27 148.25 148.18 148.32
28 572.86 572.75 572.98
29 148.29 148.17 148.41
30 289.02 288.9 289.23
31 148.27 148.19 148.34
32 4544.2 4543.3 4545.1
33 148.26 148.12 148.42
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 38.564
33 38.564
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [31.866:5499.3]
set logscale y
set ytics ("50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 2, \
     $shared using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: Shared memory read at a stride" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); chains=1,048,576, depth=256, paths=32, threads=256, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(976), at screen down(568), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "shared", \
     keyentry with lines ls 2 title "floor"

unset multiplot
unset output
