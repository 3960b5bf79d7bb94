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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 10.982
33 10.982
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [9.1462:1277.6]
set logscale y
set ytics ("10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 2, \
     $shared using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: Shared memory read at a stride" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; chains=1,048,576, depth=256, paths=32, threads=256, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
