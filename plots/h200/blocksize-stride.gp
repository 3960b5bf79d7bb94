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
note_font = fitting(font_size, 65.42)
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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 10.956
33 10.956
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [9.1237:1277.7]
set logscale y
set ytics ("10" 10, "20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 2, \
     $shared using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "Do shared-memory access patterns matter?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Shared memory read at a stride. NVIDIA H200; chains=1,048,576, depth=256, paths=32, threads=256, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
