# How many warps does an SM need to hide latency?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-warps.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 997
height = 759
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "blocksize-warps.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 19.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 27.33)
note_font = fitting(font_size, 47.00)
label_font = fitting(font_size, 80.75)

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7 * point_zoom  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # chain
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7 * point_zoom  # paired
set style line 4 lc rgb "#0072B2" lw 2 pt 12 ps 0.95 * point_zoom  # tuned
set style line 5 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor of forum
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [0.84675:75.584]
set logscale x

# forum: axis value, then median and 95% interval in us
$forum << END
1 5938.1 5914.1 5962
2 3015 3002.8 3027.1
3 2037.8 2030.6 2044.9
4 1548.4 1540.9 1555.8
5 1253.3 1248.1 1258.6
6 1055.6 1051.3 1059.8
7 913.74 909.67 917.81
8 805.15 801.9 808.4
10 659.74 656.99 662.5
12 561.54 559.41 563.67
14 490.82 488.72 492.91
16 436.06 434.13 438
20 363.36 361.84 364.88
24 315.78 314.46 317.09
28 280.32 278.98 281.66
32 253.38 252.33 254.42
36 231.54 230.49 232.59
40 216.56 215.58 217.54
44 204.7 203.78 205.63
48 195.02 194.1 195.93
52 187.58 186.73 188.43
56 182.56 181.73 183.39
60 178.32 177.47 179.16
64 175.61 174.54 176.67
END

# chain: axis value, then median and 95% interval in us
$chain << END
1 2160.4 2156.3 2171.4
2 1086.1 1084 1088.6
3 722.34 721.64 723.03
4 548.99 548.47 549.52
5 439.36 438.94 439.78
6 369.5 369.15 369.86
7 317.28 316.98 317.58
8 282.3 282.03 282.57
10 224.99 224.8 225.19
12 190.14 189.83 190.9
14 170.79 170.51 171.28
16 152.31 152.11 152.52
20 150.56 150.4 150.72
24 152.24 152.08 152.4
28 144.22 144.05 144.4
32 146.78 146.63 146.94
36 146.38 146.17 146.59
40 148.91 148.72 149.1
44 151.03 150.78 151.28
48 151.03 150.84 151.22
52 148.79 148.55 149.03
56 159.14 159 159.27
60 154.54 154.39 154.68
64 146.15 146 146.31
END

# paired: axis value, then median and 95% interval in us
$paired << END
1 1106.5 1104.3 1108.7
2 559.26 558.6 559.93
3 374.85 373.96 376.33
4 285.76 285.37 286.15
5 229.49 228.94 230.38
6 193.33 193.1 193.56
7 166.36 165.97 166.76
8 148.42 148.1 148.79
10 175.17 174.96 175.38
12 148.91 148.69 149.13
14 160.43 160.27 160.59
16 143.13 142.92 143.34
20 156.16 155.98 156.34
24 160.02 159.87 160.17
28 155.56 155.39 155.73
32 142.47 142.32 142.63
36 160.04 159.72 160.53
40 155.65 155.43 155.86
44 147.42 147.1 147.92
48 159.62 159.44 159.79
52 172.65 172.45 172.86
56 155.35 155.18 155.52
60 168.21 168.01 168.41
64 142.47 142.32 142.63
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 1001.6 995.9 1007.2
2 562.66 561.18 564.1
3 405.41 404.8 409.25
4 319.86 318.05 321.66
5 273.12 272.58 275.01
6 239.98 239.63 241.07
7 214.21 213.73 215.44
8 197.84 196.72 198.96
10 174.98 174.34 176.03
12 163.97 162.85 164.21
14 157.46 156.13 158.61
16 152.4 151.33 153.98
20 141.17 141.05 141.74
24 135.65 134.74 136.21
28 139.46 134.78 139.79
32 140.8 136.26 141.25
36 139.46 138 140.42
40 139.86 137.17 140.38
44 139.36 136.27 139.98
48 140.08 137.9 140.66
52 138.98 137.46 140.02
56 139.09 136.62 139.82
60 139.06 138.59 139.7
64 139.82 137.84 140.11
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
1 127.92
2 127.92
3 127.92
4 127.92
5 127.92
6 127.92
7 127.92
8 127.92
10 127.92
12 127.92
14 127.92
16 127.92
20 127.92
24 127.92
28 127.92
32 127.92
36 127.92
40 127.92
44 127.92
48 127.92
52 127.92
56 127.92
60 127.92
64 127.92
END

# tuned: axis value, resident blocks
$tuned_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# paired: axis value, resident blocks
$paired_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# chain: axis value, resident blocks
$chain_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# forum: axis value, resident blocks
$forum_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# forum: its best point
$forum_best << END
64 175.61
END

# tuned: its best point
$tuned_best << END
24 135.65
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [109.72:6923.3]
set logscale y
set ytics ("150" 150, "200" 200, "300" 300, "500" 500, "700" 700, "1,000" 1000, "1,500" 1500, "2,000" 2000, "3,000" 3000, "5,000" 5000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 24, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 24, graph 1 to first 24, screen down(7.92, 0) nohead ls 4 lw 0.6
set label "best: tuned" at first 24, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "24: 136 us" at first 24, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 64, graph 1 to first 64, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of forum" at first 61.6420145, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "64: 176 us" at first 61.6420145, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
plot $floor using 1:2 with lines ls 5, \
     $tuned using 1:2 with linespoints ls 4, \
     $paired using 1:2 with linespoints ls 3, \
     $chain using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $tuned_best using 1:2 with points ls 4 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(10.92, 1), at screen down(10.92, 0.7547)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.76923:2.6]
set logscale y
set ytics ("1" 1, "2" 2)
set label "resident blocks / SM" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 24, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $tuned_resident using 1:2 with linespoints ls 4, \
     $paired_resident using 1:2 with linespoints ls 3, \
     $chain_resident using 1:2 with linespoints ls 2, \
     $forum_resident using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How many warps does an SM need to hide latency?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by resident warps. NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Partly hidden in the resident blocks: chain, paired and tuned under forum." at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set label "n=67,108,864 for forum, tuned. chains=1,048,576, depth=4096 for chain, paired. " at screen across(1.17, 0), down(17.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum" at screen across(11.42, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "chain" at screen across(11.42, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "paired" at screen across(11.42, 1), down(12.50, 0), \
     keyentry with linespoints ls 4 title "tuned" at screen across(11.42, 1), down(14.08, 0), \
     keyentry with lines ls 5 title "floor of forum" at screen across(11.42, 1), down(15.67, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(11.42, 1), down(17.25, 0)

unset multiplot
unset output
