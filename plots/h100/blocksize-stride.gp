# Do shared-memory access patterns matter?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-stride.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 954
height = 528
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
across(ems, share) = (ems * font_size + share * (width - 16.17 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 10.67 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 23.25)
note_font = fitting(font_size, 71.92)
label_font = fitting(font_size, 77.17)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # shared
set style line 2 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor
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
1 37.293 37.277 37.309
2 70.109 70.054 70.163
3 37.302 37.272 37.342
4 136.38 136.28 136.47
5 37.307 37.29 37.324
6 70.124 70.078 70.17
7 37.291 37.259 37.326
8 268.8 268.61 268.99
9 37.299 37.278 37.319
10 70.132 70.04 70.259
11 37.296 37.27 37.322
12 136.38 136.25 136.51
13 37.299 37.281 37.316
14 70.149 70.052 70.263
15 37.304 37.288 37.32
16 533.82 533.46 534.19
17 37.301 37.269 37.334
18 70.176 70.097 70.254
19 37.304 37.256 37.352
20 136.4 136.22 136.58
21 37.303 37.288 37.319
22 70.149 70.052 70.284
23 37.301 37.269 37.349
24 268.83 268.61 269.05
25 37.309 37.29 37.328
26 70.152 70.073 70.231
27 37.312 37.288 37.336
28 136.38 136.28 136.47
29 37.307 37.29 37.324
30 70.129 70.083 70.175
31 37.301 37.285 37.317
32 1064.1 1063.3 1064.8
33 37.304 37.289 37.319
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 11.336
33 11.336
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [9.4524:1276.1]
set logscale y
set ytics ("10" 10, "20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 2, \
     $shared using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "Do shared-memory access patterns matter?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Shared memory read at a stride. NVIDIA H100 80GB HBM3; chains=1,048,576, depth=256, paths=32, threads=256, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "shared" at screen across(11.42, 1), down(6.08, 0), \
     keyentry with lines ls 2 title "floor" at screen across(11.42, 1), down(7.67, 0)

unset multiplot
unset output
