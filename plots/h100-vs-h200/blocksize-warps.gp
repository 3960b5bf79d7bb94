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

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
64 221.7
END

# H200: forum: its best point
$data_H200_forum_best << END
64 174.94
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
1 0.96139 0.95404 0.96879
2 0.95772 0.9504 0.9651
3 0.95719 0.95036 0.96405
4 0.95122 0.94432 0.95816
5 0.94721 0.93997 0.95451
6 0.94228 0.9351 0.94952
7 0.92962 0.92162 0.9377
8 0.92621 0.91911 0.93336
10 0.918 0.91016 0.92589
12 0.91835 0.9107 0.92608
14 0.91914 0.91043 0.92793
16 0.9154 0.90796 0.9229
20 0.90674 0.89891 0.91464
24 0.89619 0.88921 0.90324
28 0.90111 0.89333 0.90895
32 0.89076 0.88282 0.89877
36 0.87084 0.8636 0.87813
40 0.84879 0.84055 0.85711
44 0.83416 0.82657 0.84182
48 0.81732 0.81014 0.82457
52 0.79925 0.79197 0.80659
56 0.7888 0.78151 0.79616
60 0.78983 0.7793 0.79949
64 0.78912 0.78173 0.79658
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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
28 144.05
END

# H200: chain: its best point
$data_H200_chain_best << END
28 144.06
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 1.0002 0.99802 1.0025
2 1.0007 0.99857 1.0028
3 1.0004 0.99762 1.0031
4 1.0003 0.99822 1.0025
5 1.0009 0.99752 1.0039
6 1.0009 0.99873 1.003
7 1.0007 0.99747 1.004
8 1.0023 0.99878 1.0073
10 1.0006 0.99816 1.003
12 1.001 0.99818 1.0039
14 1 0.99418 1.0071
16 1.0001 0.99595 1.0034
20 1.0034 0.99917 1.0109
24 1.0021 0.99797 1.0062
28 1.0001 0.99551 1.004
32 1.0004 0.99779 1.003
36 1.0007 0.99804 1.0033
40 1.0006 0.99616 1.0045
44 1.0005 0.99657 1.0072
48 1.0003 0.99767 1.0029
52 1.0003 0.99769 1.0029
56 1.0004 0.99537 1.0054
60 1.0017 0.99868 1.0046
64 1.0004 0.99411 1.0078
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

# H100 80GB HBM3: paired: its best point
$data_H100_80GB_HBM3_paired_best << END
64 142.26
END

# H200: paired: its best point
$data_H200_paired_best << END
64 142.31
END

# paired, run 2: axis value, then ratio of medians and its interval
$paired_run_2_ratio << END
1 1.0003 0.99748 1.0031
2 1.0005 0.99771 1.0033
3 1.0006 0.99779 1.0034
4 1.0011 0.99646 1.0064
5 1.0036 0.99895 1.0089
6 1.0002 0.99697 1.0035
7 1.0036 0.99476 1.0104
8 0.99932 0.99077 1.0063
10 1.0013 0.99419 1.0062
12 1.0012 0.99707 1.0054
14 1.0005 0.99643 1.0045
16 1.0006 0.99559 1.0057
20 1.0012 0.99765 1.0048
24 1.001 0.99576 1.0068
28 1.0009 0.99656 1.0053
32 1.0008 0.99569 1.0059
36 1.0019 0.99671 1.007
40 1.0016 0.99745 1.0058
44 1.0008 0.99649 1.0051
48 1.0013 0.99765 1.005
52 1.0005 0.99765 1.0033
56 1.0009 0.9957 1.0062
60 1.0017 0.99759 1.0056
64 1.0003 0.9949 1.0058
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
20 187.17
END

# H200: tuned: its best point
$data_H200_tuned_best << END
24 136.09
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1 0.94906 0.93722 0.95539
2 0.92851 0.91949 0.93625
3 0.90986 0.89519 0.91989
4 0.90348 0.89431 0.91065
5 0.89896 0.88965 0.90596
6 0.88553 0.87539 0.89312
7 0.86297 0.85278 0.87424
8 0.8454 0.83489 0.85563
10 0.80221 0.79106 0.81058
12 0.77189 0.76421 0.78258
14 0.77837 0.76623 0.78304
16 0.7778 0.77376 0.78513
20 0.75584 0.74784 0.76589
24 0.70762 0.70041 0.72923
28 0.72476 0.69902 0.7341
32 0.74145 0.71133 0.74601
36 0.73557 0.72812 0.74554
40 0.73485 0.72665 0.74519
44 0.7347 0.72837 0.74515
48 0.73641 0.724 0.7423
52 0.734 0.72905 0.75086
56 0.73585 0.72621 0.74518
60 0.73508 0.72103 0.74987
64 0.73774 0.7276 0.74944
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(7.17, 0.3448), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [151.7:7127.8]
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
set yrange [0.76791:1.0709]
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
set yrange [125.26:2485]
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
plot $chain_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $chain_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(15.00, 0.8448), at screen down(15.00, 0.5)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [123.71:1272.9]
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
set yrange [118.34:1214]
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
set yrange [0.68023:1.0774]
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
