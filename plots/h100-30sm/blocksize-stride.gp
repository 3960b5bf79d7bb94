# Do shared-memory access patterns matter?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-stride.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 954
height = 545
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
down(ems, share) = 1 - (ems * font_size + share * (height - 12.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 23.25)
note_font = fitting(font_size, 77.08)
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
1 148.33 148.28 148.41
2 289.02 288.94 289.11
3 148.35 148.27 148.43
4 572.8 572.58 573.14
5 148.35 148.27 148.43
6 289.06 288.97 289.14
7 148.35 148.3 148.43
8 1139.8 1139.6 1140.1
9 148.34 148.26 148.42
10 289.02 288.94 289.1
11 148.35 148.27 148.43
12 572.83 572.61 573.13
13 148.35 148.27 148.43
14 289.02 288.94 289.1
15 148.35 148.27 148.43
16 2274 2273.6 2274.5
17 148.32 148.24 148.4
18 288.99 288.9 289.09
19 148.37 148.29 148.45
20 572.96 572.74 573.2
21 148.36 148.28 148.44
22 289.06 288.98 289.14
23 148.34 148.26 148.42
24 1139.8 1139.6 1140
25 148.33 148.28 148.38
26 288.99 288.9 289.09
27 148.35 148.27 148.43
28 572.77 572.55 573.13
29 148.36 148.28 148.44
30 289.06 288.98 289.14
31 148.37 148.29 148.45
32 4544.2 4543.3 4545.1
33 148.35 148.27 148.43
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 38.834
33 38.834
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(6.75, 1), at screen down(6.75, 0)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [32.099:5497.8]
set logscale y
set ytics ("50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 2, \
     $shared using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "Do shared-memory access patterns matter?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Shared memory read at a stride. NVIDIA H100 80GB HBM3 (30 of 132 SMs); chains=1,048,576, depth=256, paths=32, threads=256, hot" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "cache" at screen across(1.17, 0), down(4.83, 0) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "shared" at screen across(11.42, 1), down(7.50, 0), \
     keyentry with lines ls 2 title "floor" at screen across(11.42, 1), down(9.08, 0)

unset multiplot
unset output
