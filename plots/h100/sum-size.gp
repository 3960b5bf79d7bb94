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
note_font = fitting(font_size, 74.08)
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
1000 3.9861 3.9543 4.0179
2048 4.279 4.2288 4.3292
4096 3.6719 3.6363 3.7074
8192 5.993 5.9375 6.0486
10000 6.4739 6.4224 6.5254
16384 6.0019 5.9533 6.0506
32768 6.0532 6.002 6.1043
65536 6.0843 6.0357 6.1328
100000 6.4021 6.3221 6.4993
131072 6.2115 6.1498 6.2733
262144 6.2481 6.1861 6.3101
524288 6.409 6.3561 6.4619
1000000 6.7146 6.6507 6.7785
1048576 6.7217 6.646 6.7974
2097152 7.4502 7.3701 7.5303
3145728 8.192 8.0764 8.3076
4194304 9.0191 8.9144 9.1237
5242880 9.0775 8.9778 9.1771
6291456 9.8552 9.7269 9.9835
7340032 11.059 10.816 11.303
8388608 12.118 11.818 12.418
9437184 13.655 13.431 13.88
10000000 15.649 15.221 16.093
10485760 17.608 17.39 17.825
11534336 21.717 21.418 22.015
12582912 23.76 23.47 24.05
13631488 24.848 24.52 25.177
14680064 26.21 25.87 26.55
15728640 28.096 27.839 28.353
16777216 28.536 28.245 28.828
25165824 39.603 39.242 39.965
33554432 50.048 49.591 50.505
67108864 91.328 90.494 92.162
100000000 131.95 130.75 133.16
134217728 175.17 173.57 176.77
268435456 341.09 337.97 344.2
END

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
1000 3.5553 3.4998 3.6109
2048 3.5456 3.4902 3.601
4096 3.6023 3.546 3.6586
8192 3.6973 3.6395 3.755
10000 4.4611 4.3914 4.5307
16384 4.4585 4.3889 4.5282
32768 4.4955 4.4252 4.5657
65536 4.6368 4.5644 4.7092
100000 4.7432 4.6514 4.8349
131072 4.7685 4.6598 4.8772
262144 4.8271 4.6622 5.0001
524288 4.708 4.6097 4.8063
1000000 5.1766 5.085 5.2682
1048576 5.1049 5.014 5.1958
2097152 5.5869 5.4763 5.6975
3145728 6.1917 5.997 6.3865
4194304 6.8277 6.6896 6.9659
5242880 7.457 7.3046 7.6094
6291456 7.8305 7.6749 7.986
7340032 8.4338 8.2868 8.5808
8388608 9.0209 8.8647 9.1771
9437184 9.4195 9.2543 9.5847
10000000 10.549 10.373 10.725
10485760 12.464 12.085 13.306
11534336 18.726 18.355 19.096
12582912 20.445 20.15 20.739
13631488 22.136 21.831 22.441
14680064 23.36 23.05 23.67
15728640 24.638 24.328 24.948
16777216 25.873 25.56 26.186
25165824 36.177 35.739 36.615
33554432 46.433 45.871 46.995
67108864 88.496 87.425 89.567
100000000 128.93 127.37 130.49
134217728 171.49 169.41 173.56
268435456 337.41 333.32 341.49
END

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
1000 5.013 4.9303 5.0957
2048 5.5085 5.4176 5.5994
4096 4.2901 4.1998 4.3804
8192 7.28 7.1726 7.3874
10000 8.472 8.3443 8.5997
16384 7.416 7.2683 7.5637
32768 7.136 7.0307 7.2413
65536 7.264 7.103 7.425
100000 8.174 8.0519 8.2961
131072 7.224 7.1174 7.3306
262144 7.428 7.3071 7.5489
524288 7.856 7.7293 7.9827
1000000 8.712 8.5266 8.8974
1048576 8.488 8.3425 8.6335
2097152 9.864 9.713 10.015
3145728 11.48 11.326 11.633
4194304 12.872 12.687 13.057
5242880 13.808 13.609 14.007
6291456 15.272 15.082 15.462
7340032 16.824 16.618 17.03
8388608 18.56 18.318 18.802
9437184 19.144 18.946 19.342
10000000 20.627 20.428 20.826
10485760 20.984 20.766 21.202
11534336 22.523 22.276 22.77
12582912 24.009 23.764 24.254
13631488 24.776 24.557 24.995
14680064 26.414 26.164 26.664
15728640 27.915 27.657 28.173
16777216 28.34 28.078 28.602
25165824 39.328 38.688 40.098
33554432 50.034 49.572 50.497
67108864 91.496 90.65 92.342
100000000 132.23 131.01 133.46
134217728 174.7 173.08 176.31
268435456 341.46 337.81 345.1
END

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
1000 4.0048 3.9273 4.0823
2048 4.0764 3.993 4.1598
4096 4.064 3.9819 4.1461
8192 4.1733 4.0757 4.2709
10000 4.9684 4.8851 5.0517
16384 4.9606 4.8645 5.0567
32768 5.063 4.9781 5.1479
65536 5.0957 4.9902 5.2012
100000 5.2226 5.1306 5.3146
131072 5.2074 5.1251 5.2897
262144 5.208 5.0641 5.3521
524288 5.5772 5.481 5.6734
1000000 6.3264 6.2271 6.4257
1048576 6.3189 6.1845 6.4533
2097152 7.7048 7.6079 7.8017
3145728 8.948 8.8417 9.0543
4194304 10.342 10.229 10.455
5242880 11.431 11.329 11.533
6291456 12.685 12.555 12.816
7340032 14.066 13.897 14.236
8388608 15.2 14.958 15.441
9437184 16.692 16.539 16.845
10000000 17.524 17.36 17.688
10485760 18.077 17.9 18.254
11534336 19.274 19.092 19.455
12582912 20.416 20.171 20.661
13631488 22.131 21.901 22.361
14680064 23.252 23.026 23.479
15728640 24.542 24.274 24.811
16777216 25.517 25.277 25.757
25165824 36.2 35.655 36.745
33554432 46.275 45.657 46.894
67108864 88.304 87.372 89.236
100000000 129.05 127.87 130.23
134217728 171.3 169.74 172.87
268435456 337.02 333.94 340.1
END

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.89194 0.87106 0.91315
2048 0.82861 0.8062 0.85154
4096 0.98105 0.95646 1.0061
8192 0.61693 0.60171 0.63242
10000 0.68908 0.67297 0.70546
16384 0.74285 0.72537 0.76062
32768 0.74266 0.72494 0.76069
65536 0.7621 0.74426 0.78022
100000 0.74087 0.71569 0.76477
131072 0.76768 0.7428 0.79306
262144 0.77258 0.73886 0.80827
524288 0.73459 0.71336 0.75617
1000000 0.77095 0.75017 0.79213
1048576 0.75946 0.73763 0.78179
2097152 0.7499 0.72724 0.77305
3145728 0.75583 0.72187 0.79075
4194304 0.75703 0.73321 0.78142
5242880 0.82149 0.79596 0.84758
6291456 0.79455 0.76877 0.82102
7340032 0.76259 0.73317 0.79334
8388608 0.74442 0.71386 0.77652
9437184 0.6898 0.66673 0.71364
10000000 0.67409 0.64457 0.70464
10485760 0.70787 0.67801 0.76516
11534336 0.86228 0.83375 0.89161
12582912 0.86046 0.83784 0.88364
13631488 0.89085 0.86711 0.91522
14680064 0.89126 0.86818 0.91495
15728640 0.87693 0.85807 0.89614
16777216 0.90666 0.88664 0.9271
25165824 0.91349 0.89427 0.93307
33554432 0.92777 0.90825 0.94766
67108864 0.96899 0.9486 0.98976
100000000 0.97708 0.95652 0.99802
134217728 0.97899 0.95839 0.99997
268435456 0.98921 0.96839 1.0104
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
13631488 19.984
14680064 21.279
15728640 22.574
16777216 23.869
25165824 34.228
33554432 44.587
67108864 86.023
100000000 126.64
134217728 168.89
268435456 334.64
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.79888 0.7707 0.82801
2048 0.74002 0.71312 0.76782
4096 0.9473 0.90901 0.98723
8192 0.57326 0.5517 0.59545
10000 0.58645 0.56805 0.60541
16384 0.66891 0.64314 0.69571
32768 0.7095 0.68746 0.7322
65536 0.7015 0.67207 0.73226
100000 0.63893 0.61844 0.66004
131072 0.72085 0.69914 0.74321
262144 0.70113 0.67084 0.73245
524288 0.70993 0.68661 0.73401
1000000 0.72617 0.69988 0.7536
1048576 0.74445 0.71634 0.77355
2097152 0.7811 0.75965 0.80322
3145728 0.77947 0.76004 0.79943
4194304 0.80345 0.78341 0.82408
5242880 0.82787 0.80887 0.84742
6291456 0.83063 0.81196 0.84977
7340032 0.83609 0.81602 0.85666
8388608 0.81894 0.79556 0.84295
9437184 0.87192 0.85508 0.88911
10000000 0.84956 0.83359 0.86583
10485760 0.86145 0.84424 0.87902
11534336 0.85573 0.83844 0.8734
12582912 0.85036 0.83169 0.86942
13631488 0.89325 0.87621 0.91059
14680064 0.88031 0.86356 0.89737
15728640 0.87918 0.8616 0.8971
16777216 0.90038 0.88372 0.91734
25165824 0.92047 0.88921 0.94978
33554432 0.92487 0.90415 0.94598
67108864 0.96511 0.94618 0.9844
100000000 0.97596 0.95818 0.99408
134217728 0.98058 0.96272 0.99878
268435456 0.98702 0.96766 1.0068
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 3.1519
2048 3.1532
4096 3.1557
8192 3.1608
10000 3.163
16384 3.1709
32768 3.1911
65536 3.2316
100000 3.2742
131072 3.3125
262144 3.4744
524288 3.7981
1000000 4.3856
1048576 4.4455
2097152 5.7404
3145728 7.0353
4194304 8.3302
5242880 9.625
6291456 10.92
7340032 12.215
8388608 13.51
9437184 14.805
10000000 15.5
10485760 16.099
11534336 17.394
12582912 18.689
13631488 19.984
14680064 21.279
15728640 22.574
16777216 23.869
25165824 34.228
33554432 44.587
67108864 86.023
100000000 126.64
134217728 168.89
268435456 334.64
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 5.993
11534336 21.717
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.4611
13631488 22.136
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 7.28
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 4.9684
END

set multiplot

# Every curve
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.6122), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.6133:411.84]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "hot cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +62%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 13631488, graph 1 to first 13631488, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "tuned" at first 13631488, screen down(7.83, 0) center font label_font textcolor rgb "#0072B2"
set label "13,631,488: +63% vs trend" at first 13631488, screen down(9.08, 0) center font label_font textcolor rgb "#0072B2"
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
set yrange [0.53512:1.0881]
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
set yrange [2.6133:411.84]
set logscale y
set ytics ("" 5, "" 10, "" 20, "" 50, "" 100, "" 200)
set label "cold cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +70%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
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
set yrange [0.53512:1.0881]
set ytics 0.05 format ""
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $tuned_cold_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_cold_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "How fast can a sum of n floats go?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: The tuned sum and CUB. NVIDIA H100 80GB HBM3" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "tuned, hot from n=9,437,184 to 13,631,488: +63% beyond the trend; the working set outgrows L2 (37.7 MB, then 54.5 MB; L2 holds 52.4 MB)" at screen across(1.17, 0), down(17.92, 1) font note_font textcolor rgb "#444444"
set label "cub, hot from n=4,096 to 8,192: +62%; blocks rise from 1 to 2" at screen across(1.17, 0), down(19.33, 1) font note_font textcolor rgb "#444444"
set label "cub, cold from n=4,096 to 8,192: +70%; blocks rise from 1 to 2" at screen across(1.17, 0), down(20.75, 1) font note_font textcolor rgb "#444444"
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
