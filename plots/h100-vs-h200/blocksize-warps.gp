# How many warps does an SM need to hide latency?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-warps.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1153
height = 889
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
across(ems, share) = (ems * font_size + share * (width - 29.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 25.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 27.33)
note_font = fitting(font_size, 62.75)
label_font = fitting(font_size, 93.75)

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
set xrange [0.84675:75.584]
set logscale x

# forum, run 1: axis value, then median and 95% interval in us
$forum_run_1 << END
1 6180.6 6156.6 6204.6
2 3144 3131.8 3156.2
3 2131.2 2124.1 2138.4
4 1627.1 1621.4 1632.8
5 1320.3 1315.2 1325.4
6 1120.1 1115.8 1124.5
7 979.87 975.12 984.63
8 869.47 866.2 872.75
10 716.69 714.09 719.28
12 610.24 607.49 612.99
14 532.29 529.82 534.75
16 475.84 474 477.68
20 401.12 399.43 402.81
24 351.42 349.89 352.95
28 312.58 311.11 314.05
32 284.96 283.69 286.23
36 266.64 265.58 267.7
40 253.95 252.74 255.16
44 245.01 243.84 246.18
48 238.89 237.75 240.03
52 235.23 234.11 236.35
56 231.28 230.25 232.31
60 226.61 225.58 228.58
64 221.7 220.64 222.75
END

# forum, run 2: axis value, then median and 95% interval in us
$forum_run_2 << END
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

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
64 221.7
END

# H200: forum: its best point
$data_H200_forum_best << END
64 175.61
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
1 0.96076 0.95319 0.96839
2 0.95895 0.95139 0.96657
3 0.95613 0.9496 0.96271
4 0.95161 0.94371 0.95956
5 0.94927 0.94161 0.95699
6 0.94238 0.93495 0.94986
7 0.93251 0.92388 0.94124
8 0.92602 0.91883 0.93328
10 0.92055 0.9134 0.92775
12 0.92019 0.91259 0.92786
14 0.92209 0.91392 0.93033
16 0.91641 0.90882 0.92406
20 0.90586 0.89828 0.91351
24 0.89856 0.89095 0.90624
28 0.89681 0.88833 0.90536
32 0.88916 0.88157 0.89683
36 0.86835 0.861 0.87576
40 0.85276 0.84486 0.86073
44 0.8355 0.82776 0.84331
48 0.81635 0.80868 0.82409
52 0.79744 0.79006 0.8049
56 0.78935 0.7823 0.79646
60 0.7869 0.77644 0.79421
64 0.79211 0.78357 0.80073
END

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
1 2160.4 2158.7 2162.1
2 1086 1085.1 1086.8
3 722.34 721.34 723.34
4 549.02 548.6 549.45
5 439.23 438.55 440.14
6 369.38 369.09 369.66
7 317.22 316.74 317.69
8 282.18 281.96 282.4
10 224.75 224.54 224.96
12 189.49 189.32 189.66
14 170.7 170.39 171.02
16 152.16 151.85 152.59
20 150.34 150.05 150.62
24 152 151.74 152.25
28 144.05 143.69 144.52
32 146.49 146.31 146.68
36 146.11 145.93 146.3
40 148.74 148.36 149.21
44 150.92 150.73 151.11
48 150.77 150.58 150.97
52 148.55 148.37 148.74
56 159.05 158.88 159.22
60 154.42 154.27 154.58
64 145.93 145.56 146.46
END

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
28 144.05
END

# H200: chain: its best point
$data_H200_chain_best << END
28 144.22
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 1 0.99732 1.0059
2 1.0001 0.99745 1.0032
3 1 0.99766 1.0023
4 0.99994 0.9982 1.0017
5 1.0003 0.99726 1.0028
6 1.0003 0.99861 1.0021
7 1.0002 0.99774 1.0027
8 1.0005 0.99871 1.0022
10 1.0011 0.99927 1.0029
12 1.0035 1.0009 1.0083
14 1.0006 0.997 1.0053
16 1.001 0.9969 1.0044
20 1.0015 0.99856 1.0044
24 1.0016 0.99887 1.0043
28 1.0012 0.99674 1.005
32 1.002 0.99966 1.0043
36 1.0019 0.99916 1.0046
40 1.0011 0.99672 1.005
44 1.0007 0.9978 1.0037
48 1.0017 0.99916 1.0042
52 1.0016 0.99868 1.0045
56 1.0006 0.99864 1.0025
60 1.0008 0.99883 1.0027
64 1.0015 0.99688 1.0051
END

# paired, run 1: axis value, then median and 95% interval in us
$paired_run_1 << END
1 1106.5 1105.5 1107.6
2 559.23 558.71 559.76
3 373.92 373.57 374.27
4 285.6 285.33 285.87
5 229.3 229.08 229.51
6 193.44 193.2 193.68
7 166.18 165.76 167.11
8 148.55 148.02 149.34
10 175.09 174.76 175.82
12 148.75 148.45 149.04
14 160.3 159.95 160.65
16 142.9 142.49 143.31
20 156 155.73 156.28
24 159.84 159.59 160.09
28 155.26 154.91 155.6
32 142.31 141.9 142.73
36 159.84 159.55 160.13
40 155.43 155.07 155.78
44 146.91 146.6 147.22
48 159.51 159.22 159.8
52 172.56 172.4 172.72
56 155.22 154.74 155.69
60 168.01 167.67 168.39
64 142.26 141.94 142.59
END

# paired, run 2: axis value, then median and 95% interval in us
$paired_run_2 << END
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

# H100 80GB HBM3: paired: its best point
$data_H100_80GB_HBM3_paired_best << END
64 142.26
END

# H200: paired: its best point
$data_H200_paired_best << END
64 142.47
END

# paired, run 2: axis value, then ratio of medians and its interval
$paired_run_2_ratio << END
1 0.99997 0.99707 1.0029
2 1.0001 0.99793 1.0022
3 1.0025 0.99917 1.0074
4 1.0006 0.99826 1.0029
5 1.0008 0.99753 1.0056
6 0.99942 0.99699 1.0019
7 1.0011 0.99318 1.006
8 0.9991 0.9917 1.0053
10 1.0005 0.99509 1.0035
12 1.0011 0.99764 1.0046
14 1.0008 0.99764 1.004
16 1.0016 0.99725 1.0059
20 1.001 0.9981 1.0039
24 1.0011 0.99862 1.0037
28 1.002 0.99866 1.0053
32 1.0011 0.99709 1.0052
36 1.0012 0.99743 1.0061
40 1.0014 0.99775 1.0051
44 1.0035 0.99919 1.009
48 1.0006 0.99773 1.0036
52 1.0005 0.99839 1.0026
56 1.0008 0.9967 1.005
60 1.0012 0.99774 1.0044
64 1.0015 0.99809 1.0049
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
1 1055.6 1055.2 1062.2
2 604.96 603.74 607.04
3 445.89 443.81 450.34
4 355.23 354.66 356.61
5 304.83 304.38 306.08
6 270.94 270.34 272.35
7 248.54 246.88 249.92
8 233.48 232.14 234.93
10 218.66 218.05 220.05
12 211.41 210.13 211.89
14 202.53 201.92 203.5
16 195.42 194.27 195.82
20 187.17 186.07 188.32
24 192.32 187.97 193.44
28 192.06 190.53 192.89
32 190.85 190.3 192
36 191.26 190.21 191.66
40 190.05 188 190.53
44 189.79 188.03 190.85
48 189.54 189.12 191.07
52 189.47 185.73 189.79
56 189.38 187.68 189.7
60 189.22 186.78 189.66
64 189.22 187.23 190.02
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
20 187.17
END

# H200: tuned: its best point
$data_H200_tuned_best << END
24 135.65
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1 0.94878 0.93757 0.95449
2 0.93007 0.92446 0.93433
3 0.90921 0.89888 0.92213
4 0.90041 0.89188 0.90697
5 0.89597 0.89054 0.90349
6 0.88573 0.87986 0.89175
7 0.86188 0.85519 0.87265
8 0.84735 0.83738 0.85704
10 0.80023 0.79226 0.80731
12 0.7756 0.76856 0.78147
14 0.77745 0.7672 0.7855
16 0.77984 0.77278 0.79262
20 0.75422 0.74898 0.76177
24 0.70534 0.69653 0.72463
28 0.72609 0.69877 0.73371
32 0.73776 0.70967 0.74222
36 0.72917 0.72002 0.73822
40 0.7359 0.71994 0.74672
44 0.73428 0.71403 0.74447
48 0.73907 0.72174 0.74374
52 0.73349 0.72425 0.75388
56 0.73445 0.72023 0.74501
60 0.73495 0.73074 0.7479
64 0.73892 0.72541 0.74833
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(7.17, 0.3448), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [152.29:7126.7]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum" at graph 0, screen down(6.17, 0) font label_font
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_forum_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3448)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.76585:1.071]
set ytics 0.1 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.5), at screen across(14.42, 1), \
            at screen down(7.17, 0.3448), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [125.26:2484.5]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "chain" at graph 0, screen down(6.17, 0) font label_font
plot $chain_run_1 using 1:2 with linespoints ls 1, \
     $chain_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_chain_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_chain_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(14.42, 0.5), at screen across(14.42, 1), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3448)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $chain_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(15.00, 0.8448), at screen down(15.00, 0.5)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [123.71:1272.5]
set logscale y
set ytics ("150" 150, "200" 200, "300" 300, "500" 500, "700" 700, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "paired" at graph 0, screen down(14.00, 0.5) font label_font
plot $paired_run_1 using 1:2 with linespoints ls 1, \
     $paired_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_paired_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_paired_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(16.17, 1), at screen down(16.17, 0.8448)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $paired_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $paired_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.5), at screen across(14.42, 1), \
            at screen down(15.00, 0.8448), at screen down(15.00, 0.5)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [117.95:1214]
set logscale y
set ytics ("150" 150, "200" 200, "300" 300, "500" 500, "700" 700, "1,000" 1000)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(14.00, 0.5) font label_font
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_tuned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_tuned_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(14.42, 0.5), at screen across(14.42, 1), \
            at screen down(16.17, 1), at screen down(16.17, 0.8448)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.67776:1.0776]
set ytics 0.1 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "How many warps does an SM need to hide latency?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by resident warps. NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(21.33, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (chain; paired): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(22.75, 1) font note_font textcolor rgb "#444444"
set label "n=67,108,864 for forum, tuned. chains=1,048,576, depth=4096 for chain, paired. " at screen across(1.17, 0), down(24.17, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(19.08, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(19.08, 1), down(9.50, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(19.08, 1), down(11.08, 0)

unset multiplot
unset output
