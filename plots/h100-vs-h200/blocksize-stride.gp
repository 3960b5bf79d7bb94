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
1 37.293 37.269 37.317
2 70.155 70.127 70.182
3 37.296 37.279 37.313
4 136.48 136.4 136.56
5 37.291 37.211 37.371
6 70.155 70.102 70.267
7 37.293 37.213 37.373
8 268.8 268.71 268.89
9 37.291 37.263 37.319
10 70.162 70.118 70.207
11 37.285 37.205 37.365
12 136.47 136.39 136.55
13 37.288 37.208 37.368
14 70.208 70.181 70.235
15 37.299 37.282 37.315
16 533.92 533.74 534.1
17 37.293 37.213 37.373
18 70.15 70.096 70.222
19 37.293 37.262 37.331
20 136.47 136.42 136.52
21 37.288 37.265 37.311
22 70.187 70.138 70.237
23 37.296 37.279 37.313
24 268.8 268.71 268.89
25 37.291 37.261 37.345
26 70.121 70.058 70.234
27 37.292 37.278 37.307
28 136.48 136.39 136.71
29 37.293 37.213 37.373
30 70.183 70.154 70.211
31 37.291 37.275 37.306
32 1064 1063.6 1064.4
33 37.293 37.266 37.321
END

# shared, run 2: axis value, then ratio of medians and its interval
$shared_run_2_ratio << END
1 1.0001 0.99692 1.0029
2 1.0005 0.99964 1.0013
3 0.99914 0.99758 1.0007
4 1.0009 0.99977 1.0019
5 0.99843 0.99234 1.0029
6 1.0005 0.99945 1.0024
7 1.0002 0.99687 1.0034
8 0.99964 0.99895 1.0003
9 0.99894 0.99699 1.0009
10 1.0006 0.99925 1.0019
11 0.99801 0.99334 1.0019
12 1.0008 0.99996 1.0016
13 0.99912 0.99487 1.0034
14 1.0014 1.0003 1.0024
15 0.99804 0.9944 1.0001
16 1.0002 0.99943 1.0009
17 0.99844 0.9952 1.0017
18 1.0004 0.99918 1.0019
19 0.99868 0.9966 1.0009
20 1.0007 1 1.0014
21 0.99844 0.99623 1.0007
22 1.0011 0.99967 1.0025
23 0.99909 0.99754 1.0006
24 0.99964 0.99907 1.0002
25 0.99942 0.99706 1.0025
26 1.0001 0.99872 1.0023
27 0.99789 0.99517 1.0001
28 1.0008 0.99956 1.0029
29 0.9997 0.99617 1.0032
30 1.0009 0.99993 1.0018
31 0.99829 0.99692 0.99966
32 0.99997 0.9994 1.0005
33 0.99928 0.99745 1.0011
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(7.17, 0.7111), at screen down(7.17, 0)
set xtics ("" 4, "" 8, "" 12, "" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [32.422:1223.6]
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
