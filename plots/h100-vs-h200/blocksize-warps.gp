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

# forum, run 2: axis value, then median and 95% interval in us
$forum_run_2 << END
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

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
64 222.51
END

# H200: forum: its best point
$data_H200_forum_best << END
64 175.55
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
1 0.96135 0.95363 0.96913
2 0.96017 0.95239 0.96802
3 0.95605 0.94838 0.9638
4 0.95291 0.94526 0.96063
5 0.94784 0.93969 0.95606
6 0.9431 0.93543 0.95083
7 0.93297 0.92535 0.94066
8 0.9265 0.91906 0.934
10 0.91943 0.91142 0.92751
12 0.9204 0.91255 0.92832
14 0.91731 0.90943 0.92526
16 0.91526 0.90717 0.92343
20 0.90512 0.89647 0.91385
24 0.90353 0.8951 0.91204
28 0.89282 0.88231 0.90229
32 0.88719 0.87734 0.89714
36 0.86784 0.85914 0.87662
40 0.85181 0.84417 0.85952
44 0.83491 0.82727 0.84262
48 0.81564 0.80818 0.82316
52 0.80281 0.79477 0.81092
56 0.79335 0.7861 0.80068
60 0.79175 0.78407 0.7995
64 0.78896 0.77558 0.79885
END

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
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

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
28 144.08
END

# H200: chain: its best point
$data_H200_chain_best << END
28 143.96
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 0.99979 0.9953 1.0043
2 0.99987 0.99524 1.0045
3 0.99799 0.99322 1.0028
4 0.99974 0.99558 1.0039
5 0.99989 0.99531 1.0045
6 0.99974 0.99504 1.0046
7 0.9996 0.99386 1.0097
8 0.99915 0.99513 1.0032
10 0.99922 0.99371 1.0048
12 1.0042 0.99729 1.0164
14 1 0.99333 1.01
16 0.99858 0.99332 1.0039
20 0.99845 0.99268 1.0043
24 0.99865 0.99227 1.0051
28 0.99918 0.99228 1.0061
32 0.99886 0.9928 1.0056
36 0.99716 0.99083 1.0036
40 0.99929 0.99425 1.0044
44 0.99618 0.99066 1.0017
48 0.99926 0.99423 1.0043
52 0.9999 0.99456 1.0053
56 0.99755 0.9925 1.0026
60 0.99828 0.99225 1.0044
64 0.99967 0.9926 1.0068
END

# paired, run 1: axis value, then median and 95% interval in us
$paired_run_1 << END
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

# paired, run 2: axis value, then median and 95% interval in us
$paired_run_2 << END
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

# H100 80GB HBM3: paired: its best point
$data_H100_80GB_HBM3_paired_best << END
64 142.35
END

# H200: paired: its best point
$data_H200_paired_best << END
32 142.29
END

# paired, run 2: axis value, then ratio of medians and its interval
$paired_run_2_ratio << END
1 0.99807 0.99278 1.0034
2 0.99991 0.99396 1.0059
3 0.99996 0.99533 1.0046
4 0.99737 0.99222 1.0026
5 0.9993 0.99312 1.0055
6 0.99728 0.99012 1.0045
7 1.001 0.99306 1.0098
8 0.99795 0.99005 1.0075
10 0.9996 0.99445 1.0048
12 0.99924 0.99262 1.0059
14 0.9966 0.9893 1.004
16 0.99563 0.98834 1.003
20 0.99841 0.99227 1.0046
24 0.99855 0.99097 1.0071
28 0.9963 0.9891 1.0036
32 0.99905 0.99163 1.0065
36 0.99812 0.99116 1.0051
40 0.99515 0.98795 1.0024
44 0.99775 0.9908 1.0048
48 0.99755 0.99044 1.0047
52 0.99576 0.99001 1.0016
56 0.99616 0.98943 1.003
60 0.99783 0.99071 1.0059
64 0.99999 0.99377 1.0063
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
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

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
20 187.26
END

# H200: tuned: its best point
$data_H200_tuned_best << END
24 135.95
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1 0.94376 0.93422 0.95318
2 0.92634 0.91956 0.93425
3 0.91381 0.90116 0.92368
4 0.90253 0.89332 0.91105
5 0.89301 0.88686 0.90483
6 0.88531 0.87906 0.89069
7 0.86287 0.85224 0.87361
8 0.84838 0.83792 0.85894
10 0.79637 0.78677 0.80336
12 0.77102 0.76839 0.78062
14 0.77777 0.77139 0.78784
16 0.78158 0.7744 0.79083
20 0.75384 0.74736 0.76419
24 0.70702 0.70116 0.72636
28 0.72242 0.69357 0.74769
32 0.73667 0.70811 0.74529
36 0.73813 0.71697 0.74797
40 0.7332 0.71343 0.746
44 0.73457 0.71729 0.73877
48 0.74004 0.71648 0.74996
52 0.72849 0.71111 0.74016
56 0.73358 0.72091 0.7479
60 0.73483 0.71935 0.74628
64 0.73775 0.72686 0.74562
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(7.17, 0.3448), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [152.24:7128.4]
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
set yrange [0.76807:1.0709]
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
set yrange [125.19:2485]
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
set yrange [123.73:1274.9]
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
set yrange [118.22:1215.5]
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
set yrange [0.67958:1.0774]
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
