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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 11.195
33 11.195
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [9.3303:1276.6]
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
