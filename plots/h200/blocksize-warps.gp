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
1 5942 5919.4 5964.5
2 3011.1 2999.7 3022.5
3 2040 2032.3 2047.7
4 1547.7 1541.8 1553.6
5 1250.6 1245.9 1255.4
6 1055.5 1051.5 1059.5
7 910.91 907.46 914.37
8 805.31 802.15 808.47
10 657.92 654.67 661.17
12 560.42 558.25 562.58
14 489.25 486.86 491.64
16 435.58 433.71 437.45
20 363.71 362.09 365.34
24 314.94 313.85 316.04
28 281.66 280.55 282.78
32 253.83 252.69 254.97
36 232.2 231.18 233.22
40 215.55 214.48 216.63
44 204.38 203.48 205.27
48 195.25 194.46 196.04
52 188.01 187.19 188.83
56 182.43 181.55 183.32
60 178.98 178.13 180.35
64 174.94 174.13 175.76
END

# chain: axis value, then median and 95% interval in us
$chain << END
1 2160.9 2157.8 2164
2 1086.7 1085.3 1088.2
3 722.59 721.61 723.57
4 549.22 548.47 549.96
5 439.65 439.05 440.24
6 369.7 369.2 370.2
7 317.44 316.89 317.99
8 282.82 282.05 284.02
10 224.88 224.55 225.21
12 189.69 189.31 190.06
14 170.7 170.03 171.6
16 152.17 151.97 152.37
20 150.84 150.49 151.7
24 152.31 151.95 152.68
28 144.06 143.87 144.26
32 146.55 146.36 146.75
36 146.21 146.01 146.4
40 148.83 148.63 149.03
44 151 150.59 151.82
48 150.82 150.61 151.02
52 148.6 148.4 148.8
56 159.1 158.48 159.74
60 154.68 154.37 154.98
64 145.98 145.59 146.69
END

# paired: axis value, then median and 95% interval in us
$paired << END
1 1106.8 1104.8 1108.9
2 559.52 558.47 560.57
3 374.14 373.44 374.84
4 285.92 284.85 287.17
5 230.13 229.27 231.11
6 193.49 193.1 193.88
7 166.78 166.24 167.49
8 148.45 147.96 148.95
10 175.32 174.8 175.83
12 148.93 148.61 149.25
14 160.37 160.07 160.67
16 142.99 142.68 143.3
20 156.19 155.91 156.47
24 160 159.41 160.68
28 155.4 155.07 155.74
32 142.42 142.12 142.73
36 160.14 159.6 160.68
40 155.68 155.39 155.97
44 147.02 146.71 147.34
48 159.72 159.43 160.02
52 172.64 172.32 172.96
56 155.36 155.02 155.7
60 168.3 167.98 168.61
64 142.31 141.86 142.76
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 1001.8 995.52 1008.2
2 561.71 558.17 565.26
3 405.7 403.14 408.26
4 320.94 318.92 322.97
5 274.03 272.3 275.76
6 239.93 238.41 241.44
7 214.48 213.13 215.83
8 197.38 196.14 198.63
10 175.41 174.07 176.75
12 163.18 161.93 164.44
14 157.64 155.93 158.11
16 152 151.52 152.53
20 141.47 140.83 142.51
24 136.09 135.49 137.07
28 139.2 134.83 139.87
32 141.5 136.58 141.97
36 140.69 139.55 141.81
40 139.66 138.45 140.1
44 139.44 139.01 140.11
48 139.58 138.34 140.38
52 139.07 138.37 139.46
56 139.35 137.76 139.86
60 139.09 136.75 140.06
64 139.59 138.26 140.32
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
1 127.87
2 127.87
3 127.87
4 127.87
5 127.87
6 127.87
7 127.87
8 127.87
10 127.87
12 127.87
14 127.87
16 127.87
20 127.87
24 127.87
28 127.87
32 127.87
36 127.87
40 127.87
44 127.87
48 127.87
52 127.87
56 127.87
60 127.87
64 127.87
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
64 174.94
END

# tuned: its best point
$tuned_best << END
24 136.09
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [109.67:6928.1]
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
set label "64: 175 us" at first 61.6420145, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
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
