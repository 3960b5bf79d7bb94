# sum: The tuned sum and CUB
# How fast can a sum of n floats go?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-size.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1108.0
height = 776.0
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
1000 3.9173 3.9013 3.944
2048 4.1627 4.1467 4.1787
4096 3.6587 3.6427 3.6747
8192 5.7573 5.7413 5.7733
10000 6.2427 6.2267 6.2587
16384 5.7573 5.7413 5.776
32768 5.7947 5.7627 5.8267
65536 5.816 5.8 5.9013
100000 6.1173 6.072 6.1653
131072 5.8133 5.7973 5.8293
262144 5.8507 5.8133 5.8693
524288 6.0347 6.0107 6.0587
1000000 6.4533 6.3947 6.4773
1048576 6.44 6.4107 6.4853
2097152 7.1707 7.1147 7.2053
3145728 7.8587 7.8 7.9333
4194304 8.5973 8.5707 8.6267
5242880 8.96 8.9333 8.976
6291456 9.8507 9.76 9.9227
7340032 10.803 10.731 10.837
8388608 11.816 11.659 11.984
9437184 13.312 12.768 13.517
10000000 15.413 15.235 15.672
10485760 17.795 17.723 17.979
11534336 21.368 21.301 21.499
12582912 23.272 23.123 23.389
13631488 24.491 24.371 24.597
14680064 25.955 25.931 26.096
15728640 27.36 27.259 27.675
16777216 27.971 27.803 28.165
25165824 38.973 38.907 39.088
33554432 49.389 49.267 49.499
67108864 91.028 90.924 91.196
100000000 131.79 131.49 131.88
134217728 174.03 173.61 174.55
268435456 340.7 340.53 341.6
END

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
1000 3.4853 3.4693 3.5013
2048 3.4907 3.4747 3.5067
4096 3.488 3.472 3.504
8192 3.6507 3.6347 3.6667
10000 4.512 4.496 4.528
16384 4.6773 4.6613 4.6933
32768 4.5093 4.4933 4.5253
65536 4.5307 4.5147 4.5707
100000 4.5867 4.5013 4.6853
131072 4.584 4.52 4.6613
262144 4.5093 4.3573 4.5893
524288 4.6267 4.5253 4.6853
1000000 5.0933 5.0133 5.1947
1048576 5.1653 5.1067 5.184
2097152 5.6693 5.488 5.7387
3145728 6.1573 6.0853 6.2587
4194304 6.7147 6.624 6.8213
5242880 7.344 7.2933 7.4
6291456 7.8027 7.7493 7.976
7340032 8.44 8.416 8.6027
8388608 9 8.9227 9.024
9437184 9.4533 9.4107 9.6667
10000000 10.059 9.9467 10.299
10485760 13.515 12.232 15.125
11534336 18.848 18.821 19.059
12582912 20.208 20.165 20.664
13631488 21.757 21.525 21.867
14680064 22.827 22.789 22.885
15728640 24.357 24.037 24.603
16777216 25.291 25.267 25.821
25165824 35.659 35.501 36.003
33554432 46.296 46.107 46.405
67108864 88.278 88.067 88.368
100000000 128.62 128.33 128.95
134217728 171.05 170.94 171.76
268435456 336.99 336.75 337.55
END

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
1000 4.5707 4.5307 4.6053
2048 5.1493 5.1227 5.1973
4096 4.032 3.9947 4.072
8192 7.0427 6.9867 7.096
10000 7.9467 7.8987 7.992
16384 7.032 6.9733 7.0933
32768 6.8587 6.8107 6.9307
65536 6.872 6.856 6.9013
100000 7.8213 7.648 7.944
131072 6.9307 6.88 6.9467
262144 7.0747 7.0027 7.096
524288 7.472 7.448 7.544
1000000 8.3253 8.2533 8.4027
1048576 8.136 8.0933 8.232
2097152 9.5493 9.5173 9.5813
3145728 11 10.901 11.101
4194304 12.448 12.371 12.464
5242880 13.587 13.536 13.68
6291456 15.029 14.939 15.085
7340032 16.499 16.395 16.629
8388608 17.837 17.805 18.067
9437184 18.771 18.691 19.12
10000000 20.243 20.067 20.403
10485760 20.445 20.296 20.56
11534336 21.891 21.816 21.963
12582912 23.35 23.28 23.389
13631488 24.464 24.368 24.534
14680064 25.894 25.798 26.118
15728640 27.443 27.274 27.549
16777216 28.026 27.917 28.115
25165824 39.088 38.829 39.315
33554432 49.368 48.992 49.468
67108864 91.083 91.008 91.168
100000000 131.82 131.61 131.94
134217728 174.29 174.1 174.62
268435456 341.6 341.14 342.7
END

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
1000 3.736 3.6907 3.7733
2048 3.8587 3.8293 3.8933
4096 3.9387 3.8587 3.9867
8192 4 3.9787 4.0427
10000 4.9467 4.912 4.968
16384 4.992 4.9493 5.0373
32768 4.9973 4.936 5.016
65536 5.0187 5.0027 5.0347
100000 4.9973 4.9013 5.1173
131072 5.0667 4.9947 5.1173
262144 5.0027 4.8773 5.088
524288 5.464 5.416 5.5253
1000000 6.1333 6.0587 6.2187
1048576 6.2373 6.1387 6.2667
2097152 7.384 7.344 7.512
3145728 8.7973 8.64 8.864
4194304 10.069 9.9733 10.109
5242880 11.229 11.197 11.371
6291456 12.48 12.443 12.651
7340032 13.957 13.736 14.013
8388608 15.067 15.032 15.229
9437184 16.373 16.309 16.539
10000000 17.072 17.029 17.221
10485760 17.699 17.643 17.829
11534336 18.931 18.859 19.211
12582912 20.192 20.171 20.536
13631488 21.728 21.48 21.821
14680064 22.872 22.765 23.085
15728640 24.339 24.056 24.477
16777216 25.312 25.248 25.715
25165824 35.606 35.549 35.974
33554432 45.96 45.668 47.112
67108864 88.027 87.888 88.256
100000000 128.61 128.31 128.99
134217728 171.04 170.48 171.7
268435456 337.52 336.98 338.8
END

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.88972 0.87965 0.89747
2048 0.83857 0.83153 0.84566
4096 0.95335 0.94485 0.96193
8192 0.63409 0.62956 0.63864
10000 0.72277 0.71836 0.72719
16384 0.81241 0.80702 0.81746
32768 0.77819 0.77117 0.78528
65536 0.779 0.76502 0.78805
100000 0.74978 0.7301 0.77163
131072 0.78853 0.77539 0.80405
262144 0.77074 0.74239 0.78945
524288 0.76668 0.74692 0.7795
1000000 0.78926 0.77398 0.81234
1048576 0.80207 0.78742 0.80865
2097152 0.79063 0.76166 0.8066
3145728 0.78351 0.76706 0.80239
4194304 0.78102 0.76785 0.79589
5242880 0.81964 0.81254 0.82836
6291456 0.7921 0.78097 0.81721
7340032 0.78129 0.77657 0.80169
8388608 0.76168 0.74455 0.77402
9437184 0.71014 0.69619 0.7571
10000000 0.6526 0.63468 0.676
10485760 0.75948 0.68036 0.85345
11534336 0.88207 0.87547 0.89472
12582912 0.86834 0.86216 0.89367
13631488 0.88839 0.87511 0.89725
14680064 0.87948 0.87329 0.88256
15728640 0.89025 0.86857 0.90256
16777216 0.90419 0.89708 0.92874
25165824 0.91495 0.90824 0.92536
33554432 0.93737 0.93147 0.94192
67108864 0.96979 0.96569 0.97189
100000000 0.97599 0.97305 0.98069
134217728 0.98286 0.97928 0.98935
268435456 0.9891 0.98581 0.99126
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
13631488 19.99
14680064 21.285
15728640 22.579
16777216 23.874
25165824 34.233
33554432 44.591
67108864 86.025
100000000 126.64
134217728 168.89
268435456 334.63
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.81739 0.80139 0.83284
2048 0.74935 0.73679 0.76002
4096 0.97685 0.94761 0.998
8192 0.56797 0.56069 0.57863
10000 0.62248 0.61461 0.62897
16384 0.7099 0.69774 0.72237
32768 0.72862 0.7122 0.73649
65536 0.73031 0.72488 0.73434
100000 0.63894 0.61699 0.66911
131072 0.73105 0.719 0.7438
262144 0.70712 0.68734 0.72658
524288 0.73126 0.71792 0.74185
1000000 0.73671 0.72104 0.75347
1048576 0.76663 0.74571 0.7743
2097152 0.77325 0.76649 0.7893
3145728 0.79976 0.77828 0.81311
4194304 0.80891 0.80017 0.8172
5242880 0.82646 0.81852 0.84003
6291456 0.83038 0.82482 0.84684
7340032 0.84597 0.82601 0.85475
8388608 0.84467 0.83203 0.85532
9437184 0.87228 0.853 0.88486
10000000 0.84337 0.83466 0.85821
10485760 0.86566 0.85811 0.87847
11534336 0.86478 0.85867 0.88058
12582912 0.86474 0.86241 0.88213
13631488 0.88816 0.87551 0.89549
14680064 0.88328 0.87162 0.89484
15728640 0.88687 0.87321 0.89747
16777216 0.90317 0.89802 0.92112
25165824 0.91093 0.9042 0.92649
33554432 0.93097 0.92318 0.96163
67108864 0.96645 0.96402 0.96976
100000000 0.97566 0.97247 0.98012
134217728 0.98136 0.97627 0.98621
268435456 0.98806 0.98329 0.99315
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 3.1586
2048 3.1599
4096 3.1624
8192 3.1675
10000 3.1697
16384 3.1776
32768 3.1978
65536 3.2383
100000 3.2808
131072 3.3192
262144 3.481
524288 3.8047
1000000 4.3922
1048576 4.4521
2097152 5.7469
3145728 7.0417
4194304 8.3365
5242880 9.6313
6291456 10.926
7340032 12.221
8388608 13.516
9437184 14.811
10000000 15.506
10485760 16.105
11534336 17.4
12582912 18.695
13631488 19.99
14680064 21.285
15728640 22.579
16777216 23.874
25165824 34.233
33554432 44.591
67108864 86.025
100000000 126.64
134217728 168.89
268435456 334.63
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 5.7573
11534336 21.368
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.512
11534336 18.848
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 7.0427
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 4.9467
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(527), at screen down(422), at screen down(122)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.619:411.98]
set logscale y
set ytics ("5 us" 5, "10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "hot cache" at graph 0, 1 offset 0, 2.6 font ",13"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "cub" at first 8192, graph 1 center offset 0, 1.5 textcolor ls 1
set label "8,192: +56%" at first 8192, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 11534336, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
set label "tuned" at first 11534336, graph 1 center offset 0, 1.5 textcolor ls 2
set label "11,534,336: +62%" at first 11534336, graph 1 center offset 0, 0.6 textcolor ls 2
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
set yrange [0.5294:1.0886]
set ytics 0.05 format "%g"
set label "time / cub" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set arrow from first 11534336, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
plot $tuned_hot_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_hot_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Every curve
set margins at screen across(557), at screen across(992), at screen down(422), at screen down(122)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.619:411.98]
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
set yrange [0.5294:1.0886]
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
set label "cub, hot from n=4,096 to 8,192: +56%; blocks rise from 1 to 2" at screen across(14), down(704) textcolor rgb "#444444"
set label "tuned, hot from n=10,000,000 to 11,534,336: +62% beyond the trend; the working set outgrows half of L2" at screen across(14), down(722) textcolor rgb "#444444"
set label "(40.0 MB, then 46.1 MB; L2 holds 52.4 MB)" at screen across(14), down(740) textcolor rgb "#444444"
set label "cub, cold from n=4,096 to 8,192: +75%; blocks rise from 1 to 2" at screen across(14), down(758) textcolor rgb "#444444"
set margins at screen across(1006), at screen across(1108), at screen down(776), at screen down(122)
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
