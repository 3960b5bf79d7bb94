# Do shared-memory access patterns matter?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-stride.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1021
height = 648
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "blocksize-stride.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 21.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 16.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 23.25)
note_font = fitting(font_size, 81.08)
label_font = fitting(font_size, 82.75)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95 * point_zoom  # H200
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
1 37.289 37.208 37.385
2 70.121 70.09 70.152
3 37.328 37.286 37.37
4 136.36 136.3 136.43
5 37.349 37.264 37.498
6 70.121 70.101 70.141
7 37.288 37.245 37.33
8 268.9 268.8 268.99
9 37.33 37.285 37.375
10 70.123 70.075 70.171
11 37.36 37.293 37.455
12 136.36 136.33 136.39
13 37.321 37.242 37.4
14 70.112 70.066 70.158
15 37.372 37.311 37.492
16 533.82 533.61 534.04
17 37.351 37.31 37.393
18 70.121 70.089 70.153
19 37.343 37.296 37.389
20 136.37 136.33 136.42
21 37.346 37.286 37.406
22 70.112 70.063 70.161
23 37.33 37.289 37.371
24 268.9 268.83 268.96
25 37.312 37.253 37.371
26 70.112 70.076 70.148
27 37.371 37.305 37.458
28 136.37 136.31 136.45
29 37.305 37.253 37.356
30 70.121 70.083 70.159
31 37.355 37.319 37.39
32 1064 1063.8 1064.3
33 37.32 37.279 37.361
END

# shared, run 2: axis value, then median and 95% interval in us
$shared_run_2 << END
1 37.269 37.173 37.365
2 70.085 70.047 70.123
3 37.277 37.181 37.373
4 136.39 136.27 136.52
5 37.28 37.242 37.318
6 70.071 69.975 70.167
7 37.267 37.171 37.363
8 268.8 268.63 268.97
9 37.285 37.262 37.309
10 70.098 70.045 70.152
11 37.268 37.172 37.364
12 136.39 136.33 136.46
13 37.283 37.262 37.304
14 70.085 69.989 70.181
15 37.275 37.254 37.295
16 533.89 533.43 534.35
17 37.274 37.234 37.329
18 70.094 70.018 70.185
19 37.272 37.176 37.368
20 136.41 136.28 136.59
21 37.293 37.256 37.338
22 70.094 70.058 70.129
23 37.277 37.256 37.299
24 268.9 268.77 269.02
25 37.268 37.228 37.318
26 70.085 69.989 70.181
27 37.275 37.179 37.371
28 136.39 136.26 136.52
29 37.303 37.267 37.348
30 70.075 70.026 70.125
31 37.277 37.255 37.3
32 1064 1063.5 1064.5
33 37.274 37.234 37.336
END

# shared, run 2: axis value, then ratio of medians and its interval
$shared_run_2_ratio << END
1 0.99946 0.99435 1.0042
2 0.99949 0.9985 1.0005
3 0.99864 0.99496 1.0023
4 1.0002 0.99882 1.0016
5 0.99816 0.99318 1.0015
6 0.99928 0.99763 1.0009
7 0.99944 0.99573 1.0032
8 0.99964 0.99865 1.0006
9 0.9988 0.99697 1.0006
10 0.99965 0.99821 1.0011
11 0.99756 0.99246 1.0019
12 1.0002 0.99951 1.001
13 0.99897 0.99631 1.0017
14 0.99961 0.99759 1.0016
15 0.9974 0.99367 0.99957
16 1.0001 0.99885 1.0014
17 0.99793 0.99575 1.0005
18 0.99961 0.99807 1.0014
19 0.99811 0.9943 1.0019
20 1.0002 0.99893 1.0019
21 0.99859 0.99598 1.0014
22 0.99974 0.99853 1.001
23 0.99859 0.99692 1.0003
24 1 0.99929 1.0007
25 0.99882 0.99616 1.0017
26 0.99961 0.99773 1.0015
27 0.99742 0.99253 1.0018
28 1.0001 0.99863 1.0016
29 0.99996 0.9976 1.0026
30 0.99935 0.99811 1.0006
31 0.99793 0.99637 0.99949
32 0.99997 0.99926 1.0007
33 0.99877 0.99658 1.0015
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(7.17, 0.7111), at screen down(7.17, 0)
set xtics ("" 4, "" 8, "" 12, "" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [32.406:1223.6]
set logscale y
set ytics ("50" 50, "70" 70, "100" 100, "150" 150, "200" 200, "300" 300, "500" 500, "700" 700, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "shared" at graph 0, screen down(6.17, 0) font label_font
plot $shared_run_1 using 1:2 with linespoints ls 1, \
     $shared_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.7111)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.02 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $shared_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $shared_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Do shared-memory access patterns matter?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Shared memory read at a stride. NVIDIA H100 80GB HBM3 and NVIDIA H200; chains=1,048,576, depth=256, paths=32, threads=256, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(11.42, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(11.42, 1), down(9.50, 0)

unset multiplot
unset output
