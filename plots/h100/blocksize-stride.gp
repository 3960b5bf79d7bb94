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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 11.162
33 11.162
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [9.305:1267.3]
set logscale y
set ytics ("10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 2, \
     $shared using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: Shared memory read at a stride" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; chains=1,048,576, depth=256, paths=32, threads=256, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
