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
1000 3.776 3.76 3.792
2048 3.9973 3.9813 4.0133
4096 3.5493 3.5333 3.5653
8192 5.536 5.52 5.552
10000 5.9707 5.952 5.9867
16384 5.536 5.52 5.552
32768 5.536 5.52 5.552
65536 5.544 5.528 5.584
100000 5.976 5.8987 5.992
131072 5.6533 5.6373 5.672
262144 5.76 5.7387 5.776
524288 5.76 5.744 5.8373
1000000 6.208 6.184 6.2267
1048576 6.224 6.208 6.24
2097152 6.9707 6.9333 6.992
3145728 7.5067 7.464 7.5387
4194304 8.1627 8.1467 8.1787
5242880 8.3893 8.3573 8.4187
6291456 9.0187 8.992 9.0373
7340032 9.856 9.7467 10.096
8388608 10.659 10.389 10.731
9437184 11.016 10.955 11.085
10000000 11.853 11.784 11.957
10485760 12.28 12.101 12.344
11534336 14.941 14.64 15.141
12582912 17.531 17.424 17.744
13631488 19.213 19.144 19.325
14680064 20.445 20.336 20.576
15728640 21.581 21.555 21.733
16777216 21.781 21.624 21.843
25165824 29.627 29.469 29.901
33554432 36.976 36.888 37.032
67108864 66.321 66.228 66.537
100000000 94.693 94.597 94.834
134217728 124.35 124.23 124.71
268435456 241.6 241.3 241.88
END

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
1000 3.328 3.312 3.344
2048 3.328 3.312 3.344
4096 3.3307 3.3147 3.3467
8192 3.552 3.536 3.568
10000 4.4213 4.4053 4.4373
16384 4.4267 4.4107 4.4427
32768 4.4267 4.4107 4.4427
65536 4.432 4.416 4.448
100000 4.48 4.4267 4.648
131072 4.64 4.432 4.656
262144 4.4347 4.2533 4.664
524288 4.4507 4.4347 4.6533
1000000 4.9253 4.9093 5.1387
1048576 5.0827 4.928 5.136
2097152 5.488 5.3867 5.648
3145728 5.9413 5.9093 6.0533
4194304 6.552 6.344 6.6107
5242880 7.0507 6.8533 7.2773
6291456 7.4427 7.2373 7.5067
7340032 7.9413 7.784 7.9733
8388608 8.392 8.3013 8.4267
9437184 8.76 8.6853 8.808
10000000 9.4053 9.2027 9.52
10485760 9.4453 9.376 9.624
11534336 9.9307 9.8933 10.069
12582912 13.712 10.973 14.325
13631488 16.731 16.691 17.067
14680064 17.896 17.491 17.971
15728640 18.376 18.331 18.787
16777216 19.621 19.229 19.709
25165824 26.824 26.472 26.963
33554432 33.64 33.584 34.323
67108864 63.32 63.064 63.757
100000000 92.59 92.238 92.768
134217728 121.53 121.15 121.66
268435456 238.69 238.49 239.44
END

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
1000 4.4133 4.3627 4.4533
2048 5.0533 4.976 5.0933
4096 4 3.9387 4.016
8192 6.7547 6.68 6.8187
10000 7.9387 7.7973 8.0507
16384 6.7013 6.68 6.808
32768 6.5973 6.5627 6.6747
65536 6.648 6.6213 6.7573
100000 7.496 7.368 7.6267
131072 6.8 6.7253 6.904
262144 6.8187 6.7573 6.8853
524288 7.0987 7.04 7.1947
1000000 7.784 7.7307 7.928
1048576 7.672 7.5573 7.7867
2097152 8.7253 8.648 8.8213
3145728 9.824 9.7947 9.944
4194304 10.824 10.704 10.984
5242880 11.605 11.568 11.693
6291456 12.824 12.688 12.939
7340032 13.653 13.563 13.795
8388608 14.731 14.715 14.877
9437184 15.219 15.139 15.36
10000000 16.411 16.317 16.688
10485760 16.328 16.256 16.552
11534336 17.584 17.368 17.728
12582912 18.68 18.64 18.827
13631488 19.405 19.264 19.496
14680064 20.48 20.365 20.669
15728640 21.464 21.36 21.755
16777216 21.64 21.539 21.864
25165824 29.69 29.469 29.837
33554432 36.922 36.822 37.059
67108864 66.32 66.168 66.428
100000000 94.779 94.645 94.987
134217728 124.57 124.46 124.67
268435456 242.11 240.74 242.99
END

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
1000 3.6347 3.5707 3.6667
2048 3.76 3.704 3.8133
4096 3.7893 3.7733 3.8613
8192 3.976 3.8533 4
10000 4.752 4.7067 4.7947
16384 4.7813 4.7413 4.8
32768 4.7867 4.7707 4.8667
65536 4.8773 4.8613 4.912
100000 4.9013 4.8853 5.0533
131072 4.92 4.9013 5.088
262144 4.936 4.8293 5.0533
524288 5.216 5.1813 5.3653
1000000 5.784 5.7173 5.9067
1048576 5.936 5.7707 5.992
2097152 6.8027 6.7333 6.84
3145728 7.6533 7.6373 7.8133
4194304 8.6667 8.6 8.8293
5242880 9.5093 9.3893 9.5893
6291456 10.413 10.269 10.429
7340032 11.288 11.173 11.453
8388608 12.085 12.069 12.427
9437184 12.989 12.973 13.2
10000000 13.717 13.627 13.795
10485760 14.085 13.923 14.195
11534336 14.923 14.76 15.075
12582912 15.68 15.653 15.939
13631488 17.04 16.856 17.173
14680064 17.685 17.584 17.907
15728640 18.4 18.352 18.976
16777216 19.523 19.24 19.896
25165824 26.52 26.368 26.843
33554432 33.862 33.536 34.134
67108864 63.268 63.076 63.536
100000000 92.571 92.427 93.403
134217728 121.28 121.26 121.77
268435456 238.96 238.05 240.22
END

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.88136 0.87342 0.88936
2048 0.83255 0.82525 0.83992
4096 0.93839 0.92969 0.94717
8192 0.64162 0.63689 0.64638
10000 0.74051 0.73586 0.74552
16384 0.79961 0.79443 0.80483
32768 0.79961 0.79443 0.80483
65536 0.79942 0.79083 0.80463
100000 0.74967 0.73876 0.78797
131072 0.82075 0.78138 0.82592
262144 0.76991 0.73638 0.81273
524288 0.77269 0.75971 0.81012
1000000 0.79338 0.78844 0.83096
1048576 0.81662 0.78974 0.82732
2097152 0.7873 0.7704 0.81462
3145728 0.79147 0.78387 0.811
4194304 0.80268 0.77568 0.81146
5242880 0.84043 0.81406 0.87077
6291456 0.82525 0.80083 0.83482
7340032 0.80574 0.771 0.81806
8388608 0.78734 0.77361 0.81109
9437184 0.79521 0.7835 0.80404
10000000 0.79348 0.76963 0.80788
10485760 0.76916 0.75956 0.79528
11534336 0.66464 0.6534 0.6878
12582912 0.78217 0.61843 0.82216
13631488 0.87078 0.86367 0.89149
14680064 0.87531 0.85005 0.88369
15728640 0.85148 0.84344 0.87158
16777216 0.90083 0.88036 0.91146
25165824 0.9054 0.88531 0.91494
33554432 0.90978 0.90689 0.93046
67108864 0.95474 0.94781 0.96269
100000000 0.9778 0.97263 0.98067
134217728 0.97728 0.9714 0.97931
268435456 0.98795 0.98598 0.99231
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
15728640 16.547
16777216 17.457
25165824 24.729
33554432 32.001
67108864 61.09
100000000 89.604
134217728 119.27
268435456 235.62
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.82356 0.8018 0.84046
2048 0.74406 0.72723 0.76635
4096 0.94733 0.93958 0.98037
8192 0.58863 0.56512 0.5988
10000 0.59859 0.58463 0.61491
16384 0.71349 0.69644 0.71856
32768 0.72555 0.71474 0.74157
65536 0.73365 0.71942 0.74184
100000 0.65386 0.64056 0.68585
131072 0.72353 0.70993 0.75654
262144 0.7239 0.70139 0.74783
524288 0.73479 0.72016 0.76212
1000000 0.74306 0.72116 0.76406
1048576 0.77372 0.7411 0.79287
2097152 0.77965 0.7633 0.79093
3145728 0.77904 0.76803 0.79771
4194304 0.80069 0.78296 0.82486
5242880 0.81939 0.80296 0.82895
6291456 0.81202 0.79369 0.82198
7340032 0.82676 0.80997 0.84448
8388608 0.82042 0.81126 0.84451
9437184 0.85351 0.84462 0.87194
10000000 0.83588 0.81655 0.8454
10485760 0.86265 0.84115 0.8732
11534336 0.84865 0.83258 0.86796
12582912 0.8394 0.83144 0.85508
13631488 0.87811 0.86459 0.89147
14680064 0.86354 0.85073 0.87927
15728640 0.85725 0.84359 0.88839
16777216 0.90216 0.87999 0.92373
25165824 0.89324 0.88374 0.91088
33554432 0.91714 0.90493 0.927
67108864 0.95398 0.94954 0.96022
100000000 0.9767 0.97305 0.98687
134217728 0.9736 0.97266 0.9784
268435456 0.98698 0.97965 0.99787
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 2.9129
2048 2.9138
4096 2.9156
8192 2.9191
10000 2.9207
16384 2.9262
32768 2.9404
65536 2.9688
100000 2.9987
131072 3.0256
262144 3.1393
524288 3.3665
1000000 3.7789
1048576 3.821
2097152 4.7301
3145728 5.6391
4194304 6.5481
5242880 7.4572
6291456 8.3662
7340032 9.2752
8388608 10.184
9437184 11.093
10000000 11.581
10485760 12.002
11534336 12.911
12582912 13.82
13631488 14.729
14680064 15.638
15728640 16.547
16777216 17.457
25165824 24.729
33554432 32.001
67108864 61.09
100000000 89.604
134217728 119.27
268435456 235.62
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 5.536
12582912 17.531
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.4213
13631488 16.731
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 6.7547
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 4.752
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(527), at screen down(422), at screen down(122)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.4408:288.94]
set logscale y
set ytics ("5 us" 5, "10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "hot cache" at graph 0, 1 offset 0, 2.6 font ",13"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "cub" at first 8192, graph 1 center offset 0, 1.5 textcolor ls 1
set label "8,192: +56%" at first 8192, graph 1 center offset 0, 0.6 textcolor ls 1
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
set yrange [0.55172:1.0869]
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
set yrange [2.4408:288.94]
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
set yrange [0.55172:1.0869]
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
set label "cub, hot from n=4,096 to 8,192: +56%; blocks rise from 1 to 2" at screen across(14), down(704) textcolor rgb "#444444"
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
