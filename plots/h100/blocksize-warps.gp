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
note_font = fitting(font_size, 53.50)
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
1 6181.9 6153.6 6210.1
2 3140.5 3125.4 3155.6
3 2131.4 2121.6 2141.1
4 1626.8 1619.4 1634.2
5 1322.6 1316.6 1328.7
6 1119.7 1115.3 1124.1
7 978.69 974.22 983.16
8 867.68 863.72 871.64
10 717.25 713.69 720.8
12 609.25 606.6 611.89
14 533.44 531 535.88
16 476.94 474.71 479.18
20 400.85 399 402.69
24 349.78 348.09 351.46
28 313.5 311.58 315.84
32 286.08 284.67 287.49
36 267.25 265.97 268.53
40 253.35 252.26 254.44
44 244.91 243.82 246.01
48 239.44 238.37 240.51
52 234.9 233.77 236.02
56 230.66 229.62 231.69
60 226.61 225.59 227.62
64 222.51 221.44 223.58
END

# chain: axis value, then median and 95% interval in us
$chain << END
1 2160.8 2153.1 2168.6
2 1086.3 1082.3 1090.3
3 723.73 720.93 726.52
4 549.14 547.36 550.91
5 439.28 437.67 440.89
6 369.5 368.45 370.56
7 317.34 316.11 318.58
8 282.48 281.61 283.35
10 224.91 223.91 225.91
12 189.53 188.67 190.39
14 170.67 170.05 171.29
16 152.24 151.72 152.75
20 150.72 150.16 151.27
24 152.23 151.57 152.88
28 144.08 143.37 144.8
32 146.55 146.16 146.95
36 146.62 145.98 147.27
40 148.84 148.38 149.3
44 151.5 150.95 152.04
48 150.93 150.46 151.39
52 148.65 148.18 149.13
56 159.27 158.75 159.8
60 154.68 154.03 155.33
64 146.06 145.41 146.72
END

# paired: axis value, then median and 95% interval in us
$paired << END
1 1108.6 1104.8 1112.5
2 559.34 557.03 561.66
3 374.16 373.11 375.21
4 286.45 285.49 287.4
5 229.42 228.48 230.37
6 193.89 192.94 194.83
7 166.24 165.58 166.9
8 148.6 148.12 149.09
10 175.3 174.72 175.89
12 148.93 148.5 149.36
14 160.77 160.08 161.46
16 143.46 142.79 144.12
20 156.3 155.76 156.83
24 160.19 159.62 160.75
28 155.85 155.16 156.54
32 142.42 141.78 143.07
36 160.15 159.47 160.83
40 156.16 155.46 156.86
44 147.38 146.75 148.01
48 159.9 159.19 160.61
52 173.25 172.57 173.94
56 155.7 155.07 156.34
60 168.41 167.83 168.99
64 142.35 141.85 142.86
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 1057 1054.4 1059.7
2 606.7 603.76 609.65
3 444.96 443.52 447.81
4 355.71 355.04 356.67
5 305.09 303.97 306.3
6 271.49 271.07 272.26
7 248.3 247.09 249.5
8 233.16 232.03 234.29
10 219.38 218.08 220.61
12 211.38 210.7 212.02
14 202.53 201.98 203.04
16 195.22 194.67 195.54
20 187.26 186.57 188.22
24 192.29 188.16 192.8
28 191.71 186.82 193.5
32 191.46 190.4 192.17
36 190.37 189.18 191.07
40 189.74 187.78 190.72
44 189.76 189.5 190.67
48 188.83 187.3 189.95
52 189.41 188.67 190.08
56 188.7 186.85 189.76
60 188.87 186.82 189.73
64 189.38 188.19 189.79
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
1 178.45
2 178.45
3 178.45
4 178.45
5 178.45
6 178.45
7 178.45
8 178.45
10 178.45
12 178.45
14 178.45
16 178.45
20 178.45
24 178.45
28 178.45
32 178.45
36 178.45
40 178.45
44 178.45
48 178.45
52 178.45
56 178.45
60 178.45
64 178.45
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
64 222.51
END

# tuned: its best point
$tuned_best << END
20 187.26
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [122.42:7188.4]
set logscale y
set ytics ("150" 150, "200" 200, "300" 300, "500" 500, "700" 700, "1,000" 1000, "1,500" 1500, "2,000" 2000, "3,000" 3000, "5,000" 5000, "7,000" 7000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 20, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 20, graph 1 to first 20, screen down(7.92, 0) nohead ls 4 lw 0.6
set label "best: tuned" at first 20, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "20: 187 us" at first 20, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 64, graph 1 to first 64, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of forum" at first 61.6420145, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "64: 223 us" at first 61.6420145, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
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
set arrow from first 20, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $tuned_resident using 1:2 with linespoints ls 4, \
     $paired_resident using 1:2 with linespoints ls 3, \
     $chain_resident using 1:2 with linespoints ls 2, \
     $forum_resident using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How many warps does an SM need to hide latency?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by resident warps. NVIDIA H100 80GB HBM3; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
