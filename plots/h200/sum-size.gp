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
1000 3.7864 3.6968 3.8775
2048 3.9972 3.9022 4.0922
4096 3.5035 3.4371 3.5699
8192 5.4844 5.4077 5.5612
10000 6.0223 5.9586 6.0861
16384 5.5061 5.4291 5.5832
32768 5.544 5.4664 5.6216
65536 5.5758 5.4944 5.6573
100000 5.8827 5.8271 5.9382
131072 5.6701 5.5908 5.7494
262144 5.7158 5.6194 5.8123
524288 5.8558 5.7901 5.9214
1000000 6.1043 6.0027 6.2233
1048576 6.1283 6.0563 6.2002
2097152 6.8801 6.7987 6.9616
3145728 7.4431 7.3576 7.5285
4194304 8.1493 8.0524 8.2462
5242880 8.4355 8.33 8.541
6291456 9.0756 8.9735 9.1777
7340032 9.8466 9.7263 9.9669
8388608 10.8 10.685 10.915
9437184 10.823 10.715 10.931
10000000 11.777 11.567 11.988
10485760 12.191 12.057 12.325
11534336 15.145 14.813 15.528
12582912 17.593 17.413 17.773
13631488 19.41 19.194 19.627
14680064 20.684 20.466 20.902
15728640 21.668 21.439 21.898
16777216 21.974 21.75 22.198
25165824 29.774 29.471 30.077
33554432 37.118 36.74 37.496
67108864 66.135 65.519 66.75
100000000 94.45 93.571 95.329
134217728 124.93 123.77 126.09
268435456 241.33 239.08 243.57
END

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
1000 3.2618 3.1952 3.3284
2048 3.3272 3.2634 3.3909
4096 3.376 3.3113 3.4407
8192 3.5158 3.4458 3.5858
10000 4.3286 4.2456 4.4116
16384 4.285 4.2029 4.3672
32768 4.3031 4.2206 4.3856
65536 4.4262 4.3279 4.5245
100000 4.4979 4.4145 4.5814
131072 4.4999 4.4087 4.5912
262144 4.5051 4.4153 4.595
524288 4.5348 4.4437 4.6259
1000000 4.957 4.8729 5.041
1048576 4.9061 4.7875 5.0247
2097152 5.472 5.3904 5.5536
3145728 5.8759 5.78 5.9718
4194304 6.4346 6.3375 6.5317
5242880 6.984 6.8751 7.0929
6291456 7.3251 7.1932 7.457
7340032 7.9996 7.858 8.1412
8388608 8.4064 8.2704 8.5424
9437184 8.7246 8.5799 8.8693
10000000 9.3684 9.2187 9.5181
10485760 9.5182 9.3439 9.6925
11534336 9.9684 9.786 10.151
12582912 13.144 12.775 13.79
13631488 16.891 16.674 17.107
14680064 17.901 17.673 18.129
15728640 18.653 18.365 18.942
16777216 19.243 18.982 19.505
25165824 26.54 26.052 27.029
33554432 33.869 33.45 34.289
67108864 63.76 62.97 64.55
100000000 92.8 91.541 94.059
134217728 121.94 120.28 123.59
268435456 240.16 237.18 243.14
END

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
1000 4.464 4.377 4.551
2048 5.0496 4.9646 5.1346
4096 3.9647 3.8748 4.0546
8192 6.736 6.6373 6.8347
10000 7.8816 7.7698 7.9934
16384 6.696 6.5979 6.7941
32768 6.7121 6.6106 6.8136
65536 6.656 6.5585 6.7535
100000 7.48 7.3714 7.5886
131072 6.768 6.6688 6.8672
262144 6.8 6.6966 6.9034
524288 7.216 7.0807 7.3513
1000000 7.88 7.7427 8.0173
1048576 7.7036 7.5816 7.8256
2097152 8.72 8.5849 8.8551
3145728 9.788 9.5222 10.059
4194304 10.8 10.635 10.965
5242880 11.544 11.371 11.717
6291456 12.709 12.522 12.897
7340032 13.704 13.494 13.914
8388608 14.72 14.503 14.937
9437184 15.248 15.025 15.471
10000000 16.468 16.252 16.684
10485760 16.531 16.347 16.715
11534336 17.776 17.547 18.004
12582912 18.808 18.611 19.005
13631488 19.288 18.918 19.658
14680064 20.63 20.419 20.841
15728640 21.584 21.306 21.862
16777216 21.808 21.574 22.042
25165824 29.845 29.553 30.137
33554432 36.68 36.099 37.261
67108864 66.728 66.075 67.381
100000000 95.088 94.069 96.107
134217728 124.9 123.56 126.23
268435456 241.8 239.43 244.17
END

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
1000 3.6125 3.5448 3.6802
2048 3.824 3.7357 3.9123
4096 3.8204 3.7617 3.8791
8192 3.968 3.907 4.029
10000 4.7332 4.6605 4.8059
16384 4.788 4.7223 4.8537
32768 4.7928 4.7134 4.8722
65536 4.784 4.7105 4.8575
100000 4.9378 4.8731 5.0025
131072 5.0516 4.9636 5.1396
262144 5.0202 4.9353 5.1051
524288 5.2515 5.1539 5.3491
1000000 5.7474 5.6543 5.8405
1048576 5.8366 5.7491 5.9241
2097152 6.7764 6.6872 6.8656
3145728 7.696 7.5962 7.7958
4194304 8.792 8.6778 8.9062
5242880 9.528 9.3734 9.6826
6291456 10.409 10.287 10.532
7340032 11.27 11.139 11.402
8388608 12.304 12.106 12.502
9437184 13.028 12.871 13.186
10000000 13.832 13.663 14.001
10485760 14.285 13.999 14.571
11534336 14.872 14.7 15.044
12582912 15.885 15.697 16.072
13631488 17.222 17.049 17.396
14680064 17.879 17.692 18.067
15728640 18.592 18.412 18.772
16777216 19.296 19.06 19.532
25165824 26.511 26.255 26.767
33554432 33.985 33.685 34.284
67108864 63.152 62.425 63.879
100000000 93.008 92.11 93.906
134217728 121.49 120.31 122.66
268435456 238.66 236.35 240.96
END

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.86147 0.82404 0.90036
2048 0.83237 0.79746 0.86898
4096 0.96362 0.92756 1.0011
8192 0.64105 0.61961 0.66309
10000 0.71876 0.6976 0.74037
16384 0.77823 0.75278 0.8044
32768 0.77617 0.75078 0.80227
65536 0.79382 0.76501 0.82348
100000 0.76461 0.74339 0.78622
131072 0.79362 0.7668 0.82121
262144 0.78818 0.75964 0.8177
524288 0.77442 0.75045 0.79894
1000000 0.81204 0.78302 0.8398
1048576 0.80057 0.77215 0.82966
2097152 0.79534 0.7743 0.81687
3145728 0.78945 0.76775 0.81165
4194304 0.78959 0.76853 0.81115
5242880 0.82793 0.80495 0.85148
6291456 0.80712 0.78377 0.831
7340032 0.81242 0.78841 0.83703
8388608 0.77836 0.75768 0.79948
9437184 0.8061 0.78492 0.82772
10000000 0.79546 0.76902 0.82287
10485760 0.78076 0.75813 0.8039
11534336 0.65818 0.63022 0.68526
12582912 0.74711 0.71879 0.79196
13631488 0.87019 0.84954 0.89131
14680064 0.86545 0.84552 0.88582
15728640 0.86086 0.83865 0.88355
16777216 0.87574 0.85514 0.89676
25165824 0.89139 0.86615 0.91715
33554432 0.91247 0.89208 0.93329
67108864 0.96409 0.94337 0.9852
100000000 0.98253 0.96026 1.0052
134217728 0.97605 0.95393 0.99859
268435456 0.99516 0.97377 1.017
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
15728640 16.424
16777216 17.333
25165824 24.598
33554432 31.863
67108864 60.922
100000000 89.408
134217728 119.04
268435456 235.28
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.80925 0.77891 0.8408
2048 0.75729 0.72756 0.78804
4096 0.9636 0.92775 1.0011
8192 0.58907 0.57165 0.60702
10000 0.60054 0.58304 0.61854
16384 0.71505 0.69506 0.73564
32768 0.71405 0.69176 0.73703
65536 0.71875 0.69749 0.74065
100000 0.66013 0.64216 0.67863
131072 0.74639 0.7228 0.77069
262144 0.73826 0.71491 0.76234
524288 0.72776 0.70109 0.75544
1000000 0.72937 0.70526 0.75433
1048576 0.75765 0.73466 0.78137
2097152 0.77711 0.75518 0.79973
3145728 0.78627 0.75517 0.81869
4194304 0.81407 0.79142 0.83743
5242880 0.82536 0.8 0.8515
6291456 0.81903 0.7976 0.84111
7340032 0.82242 0.8006 0.84491
8388608 0.83584 0.81042 0.86203
9437184 0.85443 0.83196 0.87758
10000000 0.83993 0.81893 0.8615
10485760 0.86413 0.83751 0.89135
11534336 0.83665 0.81645 0.85738
12582912 0.84457 0.82598 0.86355
13631488 0.8929 0.86726 0.91954
14680064 0.86667 0.8489 0.88481
15728640 0.86138 0.8422 0.88106
16777216 0.88481 0.86472 0.90534
25165824 0.8883 0.87119 0.90574
33554432 0.92652 0.90403 0.94974
67108864 0.94641 0.92645 0.96677
100000000 0.97813 0.9584 0.99827
134217728 0.97271 0.9531 0.99275
268435456 0.987 0.96799 1.0064
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 2.8035
2048 2.8044
4096 2.8062
8192 2.8098
10000 2.8113
16384 2.8169
32768 2.831
65536 2.8594
100000 2.8893
131072 2.9162
262144 3.0297
524288 3.2567
1000000 3.6687
1048576 3.7108
2097152 4.6189
3145728 5.527
4194304 6.4351
5242880 7.3433
6291456 8.2514
7340032 9.1595
8388608 10.068
9437184 10.976
10000000 11.463
10485760 11.884
11534336 12.792
12582912 13.7
13631488 14.608
14680064 15.516
15728640 16.424
16777216 17.333
25165824 24.598
33554432 31.863
67108864 60.922
100000000 89.408
134217728 119.04
268435456 235.28
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 5.4844
12582912 17.593
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.3286
13631488 16.891
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 6.736
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 4.7332
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(527), at screen down(422), at screen down(122)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.3457:288.99]
set logscale y
set ytics ("5 us" 5, "10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "hot cache" at graph 0, 1 offset 0, 2.6 font ",13"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "cub" at first 8192, graph 1 center offset 0, 1.5 textcolor ls 1
set label "8,192: +55%" at first 8192, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 2 lw 1 dt (2, 4)
set label "tuned" at first 13631488, graph 1 center offset 0, 1.5 textcolor ls 2
set label "13,631,488: +43%" at first 13631488, graph 1 center offset 0, 0.6 textcolor ls 2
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
set yrange [0.5522:1.0869]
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
set yrange [2.3457:288.99]
set logscale y
set ytics ("" 5, "" 10, "" 20, "" 50, "" 100, "" 200)
set label "cold cache" at graph 0, 1 offset 0, 2.6 font ",13"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "cub" at first 8192, graph 1 center offset 0, 1.5 textcolor ls 1
set label "8,192: +69%" at first 8192, graph 1 center offset 0, 0.6 textcolor ls 1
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
set yrange [0.5522:1.0869]
set ytics 0.05 format ""
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
plot $tuned_cold_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_cold_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "sum: The tuned sum and CUB" at screen across(14), down(20) font ",17"
set label "NVIDIA H200" at screen across(14), down(43) textcolor rgb "#444444"
set label "cub, hot from n=4,096 to 8,192: +55%; blocks rise from 1 to 2" at screen across(14), down(704) textcolor rgb "#444444"
set label "tuned, hot from n=11,534,336 to 13,631,488: +43% beyond the trend; the working set outgrows half of L2" at screen across(14), down(722) textcolor rgb "#444444"
set label "(46.1 MB, then 54.5 MB; L2 holds 62.9 MB)" at screen across(14), down(740) textcolor rgb "#444444"
set label "cub, cold from n=4,096 to 8,192: +69%; blocks rise from 1 to 2" at screen across(14), down(758) textcolor rgb "#444444"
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
