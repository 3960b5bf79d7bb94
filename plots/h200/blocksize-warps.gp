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
1 5942.9 5922.2 5963.7
2 3015.4 3005.3 3025.4
3 2037.7 2030.6 2044.8
4 1550.2 1544.8 1555.6
5 1253.6 1248.5 1258.7
6 1056 1051.5 1060.4
7 913.09 909.77 916.41
8 803.9 801.1 806.71
10 659.46 656.95 661.96
12 560.75 558.38 563.12
14 489.33 487.35 491.31
16 436.53 434.69 438.36
20 362.82 361 364.63
24 316.03 314.6 317.47
28 279.9 278.67 281.14
32 253.81 252.23 255.39
36 231.93 230.71 233.15
40 215.81 214.79 216.82
44 204.48 203.52 205.44
48 195.3 194.38 196.22
52 188.58 187.58 189.57
56 182.99 182.13 183.85
60 179.42 178.47 180.36
64 175.55 173.41 176.9
END

# chain: axis value, then median and 95% interval in us
$chain << END
1 2160.4 2158.4 2162.4
2 1086.1 1085.1 1087.2
3 722.27 721.6 722.95
4 548.99 548.48 549.51
5 439.23 438.82 439.64
6 369.41 368.72 370.13
7 317.22 316.62 319.16
8 282.24 281.98 282.5
10 224.74 224.49 224.98
12 190.32 189.88 191.77
14 170.67 170.14 171.75
16 152.02 151.73 152.31
20 150.49 150.17 150.8
24 152.02 151.7 152.34
28 143.96 143.68 144.25
32 146.38 145.89 146.98
36 146.21 145.92 146.5
40 148.74 148.44 149.03
44 150.92 150.62 151.21
48 150.82 150.52 151.11
52 148.64 148.32 148.96
56 158.88 158.6 159.17
60 154.41 154.12 154.7
64 146.02 145.63 146.4
END

# paired: axis value, then median and 95% interval in us
$paired << END
1 1106.5 1104.4 1108.5
2 559.3 558.26 560.33
3 374.14 373.45 374.83
4 285.7 285.17 286.22
5 229.26 228.78 229.74
6 193.36 192.91 193.81
7 166.4 165.74 167.21
8 148.3 147.61 149.23
10 175.23 174.91 175.56
12 148.82 148.26 149.37
14 160.22 159.73 160.72
16 142.83 142.44 143.22
20 156.05 155.62 156.48
24 159.96 159.3 160.77
28 155.27 154.84 155.71
32 142.29 141.87 142.7
36 159.85 159.41 160.29
40 155.4 154.97 155.83
44 147.05 146.65 147.45
48 159.51 159.07 159.95
52 172.52 172.2 172.83
56 155.1 154.68 155.52
60 168.05 167.42 168.82
64 142.35 141.97 142.74
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 997.52 990 1005
2 562.02 560.61 564.06
3 406.61 403.54 409.67
4 321.04 318.62 323.46
5 272.45 271.65 275.04
6 240.35 239.33 241.44
7 214.25 212.63 215.86
8 197.81 196.32 199.3
10 174.71 173.57 175.2
12 162.98 162.91 164.48
14 157.52 156.62 159.13
16 152.58 151.42 153.95
20 141.17 140.67 142.58
24 135.95 135.18 136.67
28 138.5 134.21 139.68
32 141.04 136.08 141.9
36 140.52 136.99 141.5
40 139.12 136.06 140.08
44 139.39 136.77 140
48 139.74 136.1 140.47
52 137.98 135.17 139.65
56 138.43 136.8 139.74
60 138.78 136.48 139.42
64 139.71 137.95 140.32
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
1 127.94
2 127.94
3 127.94
4 127.94
5 127.94
6 127.94
7 127.94
8 127.94
10 127.94
12 127.94
14 127.94
16 127.94
20 127.94
24 127.94
28 127.94
32 127.94
36 127.94
40 127.94
44 127.94
48 127.94
52 127.94
56 127.94
60 127.94
64 127.94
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
64 175.55
END

# tuned: its best point
$tuned_best << END
24 135.95
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [109.73:6929.2]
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
