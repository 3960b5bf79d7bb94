# How fast can a sum of n floats go?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-size.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1079
height = 775
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-size.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 17.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 23.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 18.42)
note_font = fitting(font_size, 78.42)
label_font = fitting(font_size, 87.58)

set style line 1 lc rgb "#009E73" lw 1.4 pt 7 ps 0.7 * point_zoom  # cub
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95 * point_zoom  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [606.52:4.4258e+08]
set logscale x

# cub, hot: axis value, then median and 95% interval in us
$cub_hot << END
1000 3.6538 3.6256 3.682
2048 3.9769 3.9372 4.0166
4096 3.418 3.3901 3.446
8192 5.4134 5.3716 5.4552
10000 5.896 5.8461 5.946
16384 5.4359 5.3872 5.4847
32768 5.522 5.4793 5.5646
65536 5.63 5.5862 5.6738
100000 5.9583 5.8802 6.0603
131072 5.6809 5.5945 5.7683
262144 5.7596 5.6957 5.8236
524288 5.9133 5.8663 5.9604
1000000 6.2111 6.1432 6.2789
1048576 6.2635 6.1964 6.3305
2097152 6.9262 6.8418 7.0107
3145728 7.6917 7.5995 7.7839
4194304 8.4422 8.3379 8.5465
5242880 8.3817 8.2827 8.4808
6291456 9.1002 8.9889 9.2115
7340032 9.9539 9.8319 10.076
8388608 11.069 10.876 11.263
9437184 11.078 10.912 11.245
10000000 11.78 11.601 11.96
10485760 12.336 12.094 12.579
11534336 15.256 14.909 15.708
12582912 17.74 17.531 17.948
13631488 19.015 18.805 19.225
14680064 20.66 20.421 20.899
15728640 21.731 21.52 21.942
16777216 21.91 21.697 22.123
25165824 29.927 29.609 30.246
33554432 37.207 36.846 37.569
67108864 66.896 66.184 67.608
100000000 94.576 93.657 95.495
134217728 125.15 123.82 126.48
268435456 241.87 239.52 244.22
END

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
1000 3.126 3.0876 3.1643
2048 3.2809 3.2351 3.3267
4096 3.2913 3.2509 3.3316
8192 3.4456 3.4034 3.4879
10000 4.2849 4.2323 4.3374
16384 4.2895 4.2369 4.342
32768 4.368 4.3145 4.4215
65536 4.414 4.3599 4.4681
100000 4.533 4.4516 4.6144
131072 4.5575 4.4941 4.6208
262144 4.6587 4.527 4.9115
524288 4.4394 4.3579 4.5694
1000000 4.9489 4.8718 5.026
1048576 4.9356 4.8451 5.0261
2097152 5.4602 5.3721 5.5482
3145728 5.8532 5.7636 5.9428
4194304 6.4165 6.3354 6.4977
5242880 6.944 6.8615 7.0265
6291456 7.3306 7.2259 7.4352
7340032 7.8651 7.7711 7.9591
8388608 8.2542 8.1486 8.3598
9437184 8.6938 8.5805 8.8071
10000000 9.2765 9.1566 9.3965
10485760 9.4161 9.2952 9.5369
11534336 9.7053 9.5717 9.839
12582912 12.637 12.301 13.131
13631488 16.627 16.227 17.273
14680064 17.786 17.587 17.986
15728640 18.433 18.149 18.718
16777216 19.449 19.209 19.69
25165824 26.54 26.245 26.835
33554432 34.042 33.627 34.456
67108864 63.336 62.632 64.04
100000000 92.704 91.674 93.734
134217728 121.7 120.35 123.06
268435456 238.27 235.62 240.92
END

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
1000 4.2974 4.2103 4.3845
2048 4.946 4.8447 5.0473
4096 3.8916 3.8246 3.9586
8192 6.7448 6.6503 6.8393
10000 7.89 7.7756 8.0044
16384 6.8517 6.7557 6.9477
32768 6.6368 6.5438 6.7298
65536 6.731 6.6345 6.8275
100000 7.527 7.4161 7.6379
131072 6.7342 6.6398 6.8286
262144 6.888 6.7705 7.0055
524288 7.192 7.0734 7.3106
1000000 7.824 7.7013 7.9467
1048576 7.672 7.549 7.795
2097152 8.736 8.5464 8.9256
3145728 9.996 9.7366 10.255
4194304 11.068 10.907 11.229
5242880 11.56 11.385 11.735
6291456 12.663 12.469 12.857
7340032 13.852 13.661 14.043
8388608 14.872 14.643 15.101
9437184 15.144 14.917 15.371
10000000 16.451 16.263 16.638
10485760 16.424 16.191 16.657
11534336 17.576 17.37 17.782
12582912 18.768 18.439 19.097
13631488 19.346 19.122 19.57
14680064 20.48 20.113 20.847
15728640 21.92 21.717 22.124
16777216 22.008 21.784 22.232
25165824 30.001 29.723 30.28
33554432 37.644 37.295 37.994
67108864 66.296 65.68 66.912
100000000 95.088 94.121 96.055
134217728 124.62 123.46 125.77
268435456 241.58 239.33 243.82
END

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
1000 3.5244 3.449 3.5998
2048 3.729 3.6526 3.8054
4096 3.75 3.6787 3.8213
8192 3.8916 3.8176 3.9656
10000 4.768 4.6828 4.8532
16384 4.856 4.7576 4.9544
32768 4.7836 4.6926 4.8746
65536 4.8724 4.7921 4.9527
100000 4.984 4.8967 5.0713
131072 4.9626 4.8669 5.0583
262144 5.019 4.9271 5.1109
524288 5.248 5.1715 5.3245
1000000 5.7936 5.6997 5.8875
1048576 5.8937 5.8138 5.9736
2097152 6.7493 6.6566 6.842
3145728 7.7246 7.6345 7.8147
4194304 8.736 8.6035 8.8685
5242880 9.48 9.3833 9.5767
6291456 10.416 10.313 10.519
7340032 11.29 11.181 11.4
8388608 12.188 12.084 12.292
9437184 12.976 12.85 13.102
10000000 13.656 13.52 13.792
10485760 14.188 13.983 14.394
11534336 14.844 14.704 14.984
12582912 15.751 15.603 15.9
13631488 17.043 16.886 17.201
14680064 17.857 17.693 18.02
15728640 18.584 18.315 18.853
16777216 19.289 19.037 19.541
25165824 26.694 26.46 26.929
33554432 33.996 33.705 34.286
67108864 63.04 62.487 63.593
100000000 92.8 91.986 93.614
134217728 121.52 120.45 122.59
268435456 239.44 237.34 241.54
END

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.85554 0.83858 0.87277
2048 0.82499 0.80544 0.84494
4096 0.96291 0.94338 0.98276
8192 0.6365 0.62388 0.64932
10000 0.72673 0.7118 0.74193
16384 0.78909 0.77249 0.80599
32768 0.79102 0.77534 0.80695
65536 0.78401 0.76842 0.79984
100000 0.7608 0.73456 0.78474
131072 0.80225 0.7791 0.82596
262144 0.80885 0.77736 0.86232
524288 0.75074 0.73114 0.77892
1000000 0.79679 0.77589 0.81815
1048576 0.788 0.76535 0.81114
2097152 0.78833 0.76627 0.81094
3145728 0.76098 0.74046 0.782
4194304 0.76005 0.74128 0.77929
5242880 0.82847 0.80906 0.84834
6291456 0.80554 0.78445 0.82715
7340032 0.79015 0.77125 0.80952
8388608 0.7457 0.7235 0.76868
9437184 0.78475 0.76305 0.80711
10000000 0.78745 0.76561 0.80997
10485760 0.76329 0.73897 0.78859
11534336 0.63616 0.60933 0.65994
12582912 0.71234 0.68535 0.74902
13631488 0.8744 0.84405 0.91857
14680064 0.8609 0.84152 0.88073
15728640 0.84826 0.82713 0.86979
16777216 0.8877 0.8683 0.90748
25165824 0.88682 0.86772 0.90632
33554432 0.91493 0.89509 0.93515
67108864 0.94678 0.9264 0.9676
100000000 0.98021 0.95998 1.0008
134217728 0.97245 0.95151 0.99384
268435456 0.98512 0.96479 1.0058
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
15728640 16.622
16777216 17.531
25165824 24.804
33554432 32.077
67108864 61.169
100000000 89.686
134217728 119.35
268435456 235.72
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.82012 0.78663 0.855
2048 0.75394 0.72368 0.78547
4096 0.96361 0.92928 0.99915
8192 0.57698 0.55818 0.59631
10000 0.60431 0.58503 0.62416
16384 0.70873 0.68478 0.73336
32768 0.72077 0.69729 0.74492
65536 0.72387 0.70189 0.7465
100000 0.66215 0.64111 0.68382
131072 0.73692 0.71272 0.76181
262144 0.72866 0.70332 0.75488
524288 0.7297 0.7074 0.75275
1000000 0.74049 0.71724 0.76448
1048576 0.76821 0.74584 0.79131
2097152 0.77258 0.74579 0.80057
3145728 0.77277 0.74443 0.80262
4194304 0.7893 0.76622 0.81307
5242880 0.82007 0.79958 0.84119
6291456 0.82253 0.80213 0.84356
7340032 0.81506 0.79616 0.83448
8388608 0.81953 0.80021 0.83945
9437184 0.85684 0.83598 0.87834
10000000 0.83012 0.81262 0.84802
10485760 0.86388 0.83947 0.88899
11534336 0.84456 0.82688 0.86266
12582912 0.83927 0.81704 0.86229
13631488 0.88097 0.86282 0.89954
14680064 0.8719 0.8487 0.89596
15728640 0.8478 0.82782 0.86815
16777216 0.87644 0.85627 0.89704
25165824 0.88977 0.87385 0.90599
33554432 0.90308 0.88713 0.91933
67108864 0.95089 0.93387 0.96822
100000000 0.97594 0.95763 0.99462
134217728 0.97516 0.95771 0.99293
268435456 0.99116 0.97342 1.0092
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 2.9862
2048 2.9871
4096 2.9889
8192 2.9924
10000 2.994
16384 2.9995
32768 3.0137
65536 3.0422
100000 3.072
131072 3.099
262144 3.2126
524288 3.4399
1000000 3.8523
1048576 3.8945
2097152 4.8036
3145728 5.7127
4194304 6.6218
5242880 7.5309
6291456 8.4401
7340032 9.3492
8388608 10.258
9437184 11.167
10000000 11.655
10485760 12.077
11534336 12.986
12582912 13.895
13631488 14.804
14680064 15.713
15728640 16.622
16777216 17.531
25165824 24.804
33554432 32.077
67108864 61.169
100000000 89.686
134217728 119.35
268435456 235.72
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 5.4134
12582912 17.74
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.2849
13631488 16.627
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 6.7448
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 4.768
END

set multiplot

# Every curve
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.6122), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.5048:288.35]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "hot cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +56% vs trend" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 13631488, graph 1 to first 13631488, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "tuned" at first 13631488, screen down(7.83, 0) center font label_font textcolor rgb "#0072B2"
set label "13,631,488: +45% vs trend" at first 13631488, screen down(9.08, 0) center font label_font textcolor rgb "#0072B2"
plot $floor using 1:2 with lines ls 3, \
     $tuned_hot using 1:2 with lines ls 2, \
     $cub_hot using 1:2 with lines ls 1, \
     $cub_hot_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $tuned_hot_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(12.75, 1), at screen down(12.75, 0.6122)
set xtics ("1k" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.53914:1.0878]
set ytics 0.05 format "%g"
set label "time / cub" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
plot $tuned_hot_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_hot_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Every curve
set margins at screen across(8.58, 0.5), at screen across(8.58, 1), \
            at screen down(10.42, 0.6122), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.5048:288.35]
set logscale y
set ytics ("" 5, "" 10, "" 20, "" 50, "" 100, "" 200)
set label "cold cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +73%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
plot $floor_2 using 1:2 with lines ls 3, \
     $tuned_cold using 1:2 with lines ls 2, \
     $cub_cold using 1:2 with lines ls 1, \
     $cub_cold_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $tuned_cold_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(8.58, 0.5), at screen across(8.58, 1), \
            at screen down(12.75, 1), at screen down(12.75, 0.6122)
set xtics ("1k" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.53914:1.0878]
set ytics 0.05 format ""
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $tuned_cold_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_cold_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "How fast can a sum of n floats go?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: The tuned sum and CUB. NVIDIA H200" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "cub, hot from n=4,096 to 8,192: +56% beyond the trend; blocks rise from 1 to 2" at screen across(1.17, 0), down(17.92, 1) font note_font textcolor rgb "#444444"
set label "tuned, hot from n=11,534,336 to 13,631,488: +45% beyond the trend; the working set outgrows half of L2 (46.1 MB, then 54.5 MB; L2 holds 62.9 MB)" at screen across(1.17, 0), down(19.33, 1) font note_font textcolor rgb "#444444"
set label "cub, cold from n=4,096 to 8,192: +73%; blocks rise from 1 to 2" at screen across(1.17, 0), down(20.75, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the top panel (hot cache): floor under tuned." at screen across(1.17, 0), down(22.17, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "cub" at screen across(13.25, 1), down(11.17, 0), \
     keyentry with lines ls 2 title "tuned" at screen across(13.25, 1), down(12.75, 0), \
     keyentry with lines ls 3 title "floor" at screen across(13.25, 1), down(14.33, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(13.25, 1), down(15.92, 0)

unset multiplot
unset output
