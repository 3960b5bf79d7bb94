# sum: The tuned sum and CUB
# How fast can a sum of n floats go?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-size.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1108.0
height = 758.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-size.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#009E73" lw 1.4 pt 7 ps 0.7  # cub
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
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
1000 4.0085 3.9663 4.0508
2048 4.2811 4.24 4.3222
4096 3.6437 3.6152 3.6722
8192 6.011 5.964 6.058
10000 6.5619 6.5004 6.6234
16384 6.0026 5.9556 6.0496
32768 6.123 6.0544 6.1915
65536 6.3149 6.2655 6.3643
100000 6.4908 6.4185 6.563
131072 6.3468 6.2947 6.3989
262144 6.3375 6.2879 6.3871
524288 6.5647 6.4911 6.6383
1000000 6.7682 6.6927 6.8437
1048576 6.7806 6.6858 6.8754
2097152 7.4527 7.3643 7.5411
3145728 8.3592 8.2481 8.4703
4194304 9.0905 8.9692 9.2119
5242880 9.229 9.1088 9.3493
6291456 10.102 9.9032 10.3
7340032 11.206 11.002 11.41
8388608 12.176 11.984 12.368
9437184 13.867 13.669 14.065
10000000 15.818 15.455 16.18
10485760 18.271 18.033 18.509
11534336 22.096 21.814 22.378
12582912 24.235 23.925 24.545
13631488 25.041 24.737 25.345
14680064 26.676 26.386 26.967
15728640 28.37 28.051 28.688
16777216 28.673 28.385 28.961
25165824 39.932 39.531 40.333
33554432 50.456 49.89 51.023
67108864 93.04 91.995 94.085
100000000 134.3 132.8 135.81
134217728 178.06 176.06 180.06
268435456 349.55 345.63 353.48
END

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
1000 3.5262 3.4695 3.5828
2048 3.5615 3.5043 3.6187
4096 3.6401 3.5817 3.6986
8192 3.6687 3.6097 3.7276
10000 4.5507 4.4776 4.6238
16384 4.534 4.4612 4.6068
32768 4.5353 4.4624 4.6081
65536 4.6653 4.5903 4.7402
100000 4.7133 4.6345 4.7922
131072 4.7574 4.6041 4.9196
262144 4.8128 4.6789 4.9467
524288 4.8465 4.7563 4.9368
1000000 5.1952 5.0997 5.2907
1048576 5.2107 5.1159 5.3056
2097152 5.7791 5.6374 5.9209
3145728 6.1792 6.0648 6.2936
4194304 6.8171 6.6633 6.971
5242880 7.406 7.2358 7.5762
6291456 7.9567 7.7983 8.1151
7340032 8.445 8.2905 8.5994
8388608 9.0571 8.8849 9.2293
9437184 9.632 9.4362 9.8278
10000000 10.676 10.505 10.847
10485760 13.334 12.92 14.59
11534336 19.148 18.854 19.441
12582912 20.567 20.189 20.945
13631488 22.556 22.246 22.866
14680064 23.483 23.164 23.803
15728640 24.481 24.114 24.848
16777216 25.797 25.45 26.144
25165824 36.55 36.058 37.042
33554432 47.396 46.758 48.035
67108864 89.814 88.604 91.023
100000000 131.68 129.91 133.45
134217728 174.56 172.21 176.91
268435456 344.9 340.25 349.54
END

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
1000 5.0392 4.9602 5.1182
2048 5.552 5.465 5.639
4096 4.2613 4.1819 4.3407
8192 7.456 7.2997 7.6123
10000 8.576 8.4785 8.6735
16384 7.416 7.326 7.506
32768 7.296 7.2011 7.3909
65536 7.408 7.318 7.498
100000 8.432 8.3337 8.5303
131072 7.428 7.3272 7.5288
262144 7.628 7.5283 7.7277
524288 7.984 7.88 8.088
1000000 8.768 8.6722 8.8638
1048576 8.696 8.5196 8.8724
2097152 10 9.8901 10.11
3145728 11.584 11.472 11.696
4194304 13.16 13.009 13.311
5242880 13.952 13.817 14.087
6291456 15.552 15.402 15.702
7340032 17.048 16.888 17.208
8388608 18.618 18.455 18.781
9437184 19.386 19.24 19.533
10000000 20.776 20.57 20.982
10485760 21.134 20.938 21.33
11534336 22.512 22.236 22.788
12582912 24.296 24.083 24.509
13631488 25.13 24.938 25.322
14680064 26.731 26.496 26.966
15728640 28.354 28.078 28.631
16777216 28.641 28.39 28.892
25165824 39.744 39.22 40.268
33554432 50.816 50.32 51.312
67108864 92.864 91.957 93.771
100000000 135.02 133.71 136.34
134217728 178.27 176.53 180.01
268435456 349.79 346.38 353.21
END

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
1000 4.038 3.9662 4.1098
2048 4.0338 3.9338 4.1338
4096 4.048 3.9658 4.1302
8192 4.1948 4.121 4.2686
10000 5.015 4.9193 5.1107
16384 5.0185 4.9302 5.1068
32768 5.0812 4.9918 5.1706
65536 5.1119 5.022 5.2018
100000 5.1288 5.0454 5.2122
131072 5.192 5.0944 5.2896
262144 5.1656 5.0238 5.3074
524288 5.6331 5.5443 5.7219
1000000 6.3049 6.208 6.4018
1048576 6.4536 6.3601 6.5471
2097152 7.5502 7.3963 7.7041
3145728 8.91 8.7747 9.0453
4194304 10.304 10.164 10.444
5242880 11.581 11.449 11.713
6291456 12.73 12.585 12.876
7340032 14.28 14.118 14.442
8388608 15.551 15.224 15.877
9437184 16.876 16.693 17.059
10000000 17.58 17.39 17.771
10485760 18.224 18.046 18.402
11534336 19.264 19.069 19.459
12582912 20.582 20.381 20.783
13631488 22.494 22.273 22.714
14680064 23.333 23.111 23.556
15728640 24.73 24.515 24.945
16777216 26.048 25.814 26.282
25165824 36.512 35.94 37.084
33554432 46.864 46.242 47.486
67108864 89.96 89.126 90.794
100000000 131.72 130.5 132.94
134217728 174.5 172.88 176.11
268435456 344.69 341.49 347.89
END

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.87967 0.85651 0.90332
2048 0.83193 0.81078 0.85348
4096 0.99902 0.97534 1.0231
8192 0.61032 0.59586 0.62502
10000 0.69351 0.67603 0.71131
16384 0.75534 0.73744 0.77353
32768 0.7407 0.72074 0.76112
65536 0.73877 0.72126 0.75656
100000 0.72616 0.70615 0.74662
131072 0.74957 0.7195 0.78156
262144 0.75942 0.73255 0.7867
524288 0.73828 0.71649 0.76055
1000000 0.76759 0.74517 0.79052
1048576 0.76848 0.74408 0.79356
2097152 0.77544 0.74756 0.804
3145728 0.73921 0.71601 0.76304
4194304 0.74992 0.72333 0.77722
5242880 0.80247 0.77394 0.83174
6291456 0.78765 0.75708 0.81944
7340032 0.75359 0.72658 0.78161
8388608 0.74385 0.71839 0.77012
9437184 0.69461 0.67091 0.719
10000000 0.67497 0.6493 0.70185
10485760 0.72979 0.69806 0.80907
11534336 0.86657 0.84253 0.89122
12582912 0.84865 0.82253 0.87545
13631488 0.90077 0.87773 0.92437
14680064 0.88031 0.85899 0.9021
15728640 0.86293 0.84055 0.88581
16777216 0.89968 0.87874 0.92105
25165824 0.91532 0.89401 0.93705
33554432 0.93936 0.91642 0.96282
67108864 0.96532 0.94175 0.98943
100000000 0.98046 0.95652 1.0049
134217728 0.98032 0.95638 1.0048
268435456 0.98668 0.96259 1.0113
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
13631488 20.151
14680064 21.467
15728640 22.783
16777216 24.099
25165824 34.626
33554432 45.154
67108864 87.263
100000000 128.54
134217728 171.48
268435456 339.92
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.80132 0.77491 0.82856
2048 0.72655 0.69761 0.75641
4096 0.94994 0.91364 0.98763
8192 0.56261 0.54136 0.58476
10000 0.58477 0.56716 0.60279
16384 0.67671 0.65684 0.69708
32768 0.69644 0.67541 0.71802
65536 0.69005 0.66978 0.71082
100000 0.60825 0.59147 0.62543
131072 0.69898 0.67665 0.72191
262144 0.67719 0.6501 0.705
524288 0.70555 0.68549 0.72614
1000000 0.71908 0.70038 0.7382
1048576 0.74213 0.71684 0.76847
2097152 0.75502 0.73159 0.77897
3145728 0.76916 0.75023 0.78847
4194304 0.78298 0.76356 0.80284
5242880 0.83007 0.81275 0.84773
6291456 0.81856 0.80144 0.83601
7340032 0.83763 0.82046 0.85513
8388608 0.83526 0.81064 0.86031
9437184 0.87052 0.85464 0.88663
10000000 0.84619 0.82879 0.86393
10485760 0.8623 0.84604 0.87887
11534336 0.85572 0.8368 0.87511
12582912 0.84712 0.83155 0.86297
13631488 0.8951 0.87961 0.91083
14680064 0.87289 0.85704 0.88902
15728640 0.87218 0.85624 0.88842
16777216 0.90947 0.89347 0.92575
25165824 0.91868 0.89253 0.94552
33554432 0.92223 0.90119 0.94368
67108864 0.96873 0.95046 0.98736
100000000 0.97552 0.95713 0.99428
134217728 0.97882 0.96036 0.99764
268435456 0.98541 0.96683 1.0044
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 3.045
2048 3.0463
4096 3.0489
8192 3.054
10000 3.0563
16384 3.0643
32768 3.0849
65536 3.126
100000 3.1692
131072 3.2082
262144 3.3727
524288 3.7017
1000000 4.2987
1048576 4.3597
2097152 5.6756
3145728 6.9915
4194304 8.3075
5242880 9.6234
6291456 10.939
7340032 12.255
8388608 13.571
9437184 14.887
10000000 15.593
10485760 16.203
11534336 17.519
12582912 18.835
13631488 20.151
14680064 21.467
15728640 22.783
16777216 24.099
25165824 34.626
33554432 45.154
67108864 87.263
100000000 128.54
134217728 171.48
268435456 339.92
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 6.011
11534336 22.096
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.5507
13631488 22.556
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 7.456
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 5.015
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(527), at screen down(422), at screen down(122)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.5187:422.88]
set logscale y
set ytics ("5 us" 5, "10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "hot cache" at graph 0, 1 offset 0, 2.6 font ",13"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "cub" at first 8192, graph 1 center offset 0, 1.5 textcolor ls 1
set label "8,192: +62%" at first 8192, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
set label "tuned" at first 13631488, graph 1 center offset 0, 1.5 textcolor ls 2
set label "13,631,488: +62%" at first 13631488, graph 1 center offset 0, 0.6 textcolor ls 2
plot $floor using 1:2 with lines ls 3, \
     $tuned_hot using 1:2 with lines ls 2, \
     $cub_hot using 1:2 with lines ls 1, \
     $cub_hot_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6, \
     $tuned_hot_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(92), at screen across(527), at screen down(640), at screen down(450)
set xtics ("1,000" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.52362:1.089]
set ytics 0.05 format "%g"
set label "time / cub" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
plot $tuned_hot_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_hot_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Every curve
set margins at screen across(557), at screen across(992), at screen down(422), at screen down(122)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.5187:422.88]
set logscale y
set ytics ("" 5, "" 10, "" 20, "" 50, "" 100, "" 200)
set label "cold cache" at graph 0, 1 offset 0, 2.6 font ",13"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "cub" at first 8192, graph 1 center offset 0, 1.5 textcolor ls 1
set label "8,192: +75%" at first 8192, graph 1 center offset 0, 0.6 textcolor ls 1
plot $floor_2 using 1:2 with lines ls 3, \
     $tuned_cold using 1:2 with lines ls 2, \
     $cub_cold using 1:2 with lines ls 1, \
     $cub_cold_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6, \
     $tuned_cold_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(557), at screen across(992), at screen down(640), at screen down(450)
set xtics ("1,000" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.52362:1.089]
set ytics 0.05 format ""
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
plot $tuned_cold_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_cold_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "sum: The tuned sum and CUB" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3" at screen across(14), down(43) textcolor rgb "#444444"
set label "cub, hot from n=4,096 to 8,192: +62% beyond the trend; blocks rise from 1 to 2" at screen across(14), down(704) textcolor rgb "#444444"
set label "tuned, hot from n=9,437,184 to 13,631,488: +62% beyond the trend; the working set outgrows L2 (37.7 MB, then 54.5 MB; L2 holds 52.4 MB)" at screen across(14), down(722) textcolor rgb "#444444"
set label "cub, cold from n=4,096 to 8,192: +75%; blocks rise from 1 to 2" at screen across(14), down(740) textcolor rgb "#444444"
set margins at screen across(1006), at screen across(1108), at screen down(758), at screen down(122)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "cub", \
     keyentry with lines ls 2 title "tuned", \
     keyentry with lines ls 3 title "floor", \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 title "cliff"

unset multiplot
unset output
