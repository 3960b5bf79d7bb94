# How fast can a sum of n floats go?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-size.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1075
height = 741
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
across(ems, share) = (ems * font_size + share * (width - 17.08 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 20.92 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 18.42)
note_font = fitting(font_size, 41.83)
label_font = fitting(font_size, 87.25)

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
1000 3.9813 3.9302 4.0323
2048 4.2067 4.1689 4.2445
4096 3.6773 3.6443 3.7104
8192 5.9762 5.9072 6.0452
10000 6.4298 6.3501 6.5095
16384 6.016 5.9171 6.1149
32768 6.0806 6.0259 6.1353
65536 6.0821 6.0274 6.1368
100000 6.3794 6.3023 6.4565
131072 6.229 6.1729 6.285
262144 6.443 6.3793 6.5068
524288 6.8623 6.7925 6.9321
1000000 7.5002 7.411 7.5894
1048576 7.5443 7.4646 7.6241
2097152 9.2206 9.1303 9.3108
3145728 10.842 10.747 10.936
4194304 12.353 12.262 12.444
5242880 13.591 13.466 13.717
6291456 15.186 15.055 15.316
7340032 17.145 16.971 17.32
8388608 19.232 19.037 19.427
9437184 20.615 20.437 20.794
10000000 22.584 22.387 22.78
10485760 23.162 22.96 23.365
11534336 25.508 25.217 25.814
12582912 27.327 27.128 27.525
13631488 28.4 28.217 28.584
14680064 30.242 30.05 30.435
15728640 32.264 32.059 32.469
16777216 32.734 32.526 32.943
25165824 44.809 44.524 45.094
33554432 54.842 54.4 55.283
67108864 97.98 97.357 98.603
100000000 141.39 140.05 142.73
134217728 186 184.15 187.85
268435456 362.11 359.81 364.42
END

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
1000 3.5094 3.46 3.5587
2048 3.5239 3.4712 3.5765
4096 3.5418 3.492 3.5916
8192 3.7095 3.6573 3.7616
10000 4.5619 4.4977 4.6261
16384 4.5383 4.4487 4.6279
32768 4.5821 4.5176 4.6466
65536 4.6127 4.524 4.7013
100000 4.8145 4.7321 4.8969
131072 4.84 4.7519 4.9281
262144 4.9864 4.8833 5.0895
524288 5.3414 5.2685 5.4144
1000000 6.0393 5.9405 6.138
1048576 6.1847 6.1034 6.2661
2097152 7.6263 7.5371 7.7156
3145728 9.5853 9.4743 9.6962
4194304 11.347 11.228 11.466
5242880 12.872 12.736 13.009
6291456 14.777 14.509 15.08
7340032 15.933 15.775 16.092
8388608 17.289 17.12 17.457
9437184 18.799 18.64 18.957
10000000 20.467 20.263 20.67
10485760 20.74 20.492 20.989
11534336 22.531 22.301 22.762
12582912 24.127 23.894 24.361
13631488 25.785 25.567 26.002
14680064 27.945 27.692 28.199
15728640 29.431 29.201 29.661
16777216 30.848 30.569 31.127
25165824 43.368 42.976 43.76
33554432 54.972 54.311 55.634
67108864 106.63 105.59 107.67
100000000 155.34 153.94 156.75
134217728 206.72 204.67 208.77
268435456 407.65 403.96 411.33
END

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
1000 4.7686 4.6983 4.8389
2048 5.2506 5.1764 5.3248
4096 4.168 4.108 4.228
8192 7.24 7.1579 7.3221
10000 8.16 8.0732 8.2468
16384 7.288 7.2054 7.3706
32768 7.12 7.023 7.217
65536 7.176 7.0951 7.2569
100000 8.038 7.9175 8.1585
131072 7.244 7.1586 7.3294
262144 7.456 7.3605 7.5515
524288 7.952 7.8653 8.0387
1000000 8.88 8.7932 8.9668
1048576 8.7013 8.6137 8.7889
2097152 10.66 10.565 10.755
3145728 12.399 12.281 12.516
4194304 14.012 13.869 14.155
5242880 15.499 15.356 15.641
6291456 17.107 16.946 17.268
7340032 18.936 18.758 19.114
8388608 20.584 20.408 20.76
9437184 21.776 21.567 21.985
10000000 23.84 23.496 24.184
10485760 23.632 23.335 23.929
11534336 25.344 25.125 25.563
12582912 27.224 26.964 27.484
13631488 28.336 28.066 28.606
14680064 30.48 30.179 30.781
15728640 32.32 32.015 32.625
16777216 32.672 32.335 33.009
25165824 44.64 44.218 45.062
33554432 54.912 54.448 55.376
67108864 97.688 96.765 98.611
100000000 140.86 139.53 142.2
134217728 186.1 184.34 187.85
268435456 362.63 359.2 366.06
END

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
1000 3.832 3.741 3.923
2048 4.0206 3.9532 4.088
4096 4.0412 3.9735 4.1089
8192 4.1464 4.0769 4.2159
10000 4.944 4.8611 5.0269
16384 4.9772 4.8938 5.0606
32768 5.0324 4.945 5.1198
65536 5.0486 4.9507 5.1465
100000 5.2087 5.1185 5.2989
131072 5.2448 5.1715 5.3181
262144 5.407 5.298 5.516
524288 5.8746 5.7799 5.9693
1000000 6.5338 6.4365 6.6311
1048576 6.6707 6.5718 6.7696
2097152 8.2 8.0734 8.3266
3145728 10.06 9.9431 10.177
4194304 11.905 11.781 12.028
5242880 13.472 13.316 13.628
6291456 15.316 15.045 15.587
7340032 16.396 16.237 16.556
8388608 17.849 17.67 18.028
9437184 19.253 19.051 19.455
10000000 20.752 20.559 20.945
10485760 21.085 20.864 21.306
11534336 22.613 22.315 22.91
12582912 24.109 23.847 24.371
13631488 25.6 25.367 25.833
14680064 27.68 27.347 28.013
15728640 29.409 29.152 29.666
16777216 30.72 30.451 30.989
25165824 43.536 42.893 44.179
33554432 55.728 55.054 56.402
67108864 106.64 105.35 107.93
100000000 155.58 154.22 156.94
134217728 206.83 205.02 208.64
268435456 407.02 403.46 410.58
END

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.88146 0.85806 0.90547
2048 0.83768 0.8178 0.85791
4096 0.96315 0.94113 0.98556
8192 0.6207 0.60498 0.63679
10000 0.7095 0.69095 0.7285
16384 0.75438 0.72753 0.78212
32768 0.75356 0.73634 0.7711
65536 0.7584 0.73719 0.78
100000 0.75469 0.73291 0.777
131072 0.77702 0.75608 0.79834
262144 0.77392 0.75049 0.79782
524288 0.77837 0.76001 0.79711
1000000 0.80521 0.78274 0.82823
1048576 0.81978 0.80054 0.83944
2097152 0.8271 0.80949 0.84505
3145728 0.88412 0.86634 0.90222
4194304 0.91859 0.90229 0.93513
5242880 0.94708 0.92843 0.96607
6291456 0.97311 0.9473 1.0016
7340032 0.92931 0.91079 0.9482
8388608 0.89895 0.88125 0.91701
9437184 0.91188 0.89641 0.92761
10000000 0.90626 0.88951 0.9233
10485760 0.89543 0.87703 0.91415
11534336 0.88333 0.86391 0.90263
12582912 0.88293 0.86809 0.89799
13631488 0.90789 0.89446 0.9215
14680064 0.92405 0.90989 0.9384
15728640 0.91219 0.89933 0.92522
16777216 0.94237 0.92795 0.95698
25165824 0.96784 0.95303 0.98284
33554432 1.0024 0.98241 1.0227
67108864 1.0883 1.0708 1.1059
100000000 1.0987 1.0785 1.1192
134217728 1.1114 1.0896 1.1337
268435456 1.1258 1.1085 1.1432
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
13631488 20.908
14680064 22.281
15728640 23.654
16777216 25.027
25165824 36.009
33554432 46.992
67108864 90.923
100000000 133.98
134217728 178.78
268435456 354.51
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.80359 0.77311 0.83498
2048 0.76574 0.74241 0.78974
4096 0.96958 0.9398 1.0002
8192 0.57271 0.55679 0.58899
10000 0.60588 0.58945 0.62267
16384 0.68293 0.66395 0.70234
32768 0.7068 0.68519 0.72901
65536 0.70354 0.68221 0.72535
100000 0.64801 0.62738 0.66927
131072 0.72402 0.70559 0.74289
262144 0.72519 0.70159 0.7494
524288 0.73876 0.71902 0.75894
1000000 0.73579 0.71781 0.75412
1048576 0.76663 0.74773 0.78592
2097152 0.76923 0.75068 0.78812
3145728 0.8114 0.79441 0.82871
4194304 0.84961 0.83232 0.86727
5242880 0.86924 0.85135 0.88746
6291456 0.8953 0.87129 0.91975
7340032 0.86589 0.8495 0.88258
8388608 0.86714 0.85118 0.88338
9437184 0.88413 0.86656 0.90204
10000000 0.87047 0.85011 0.89143
10485760 0.89221 0.8719 0.91304
11534336 0.89223 0.87295 0.91185
12582912 0.88557 0.86767 0.90381
13631488 0.90344 0.88677 0.92044
14680064 0.90814 0.88845 0.92821
15728640 0.90993 0.89352 0.92664
16777216 0.94025 0.92252 0.95836
25165824 0.97527 0.95187 0.99911
33554432 1.0149 0.99418 1.0359
67108864 1.0916 1.0684 1.1153
100000000 1.1045 1.0846 1.1248
134217728 1.1114 1.0914 1.1318
268435456 1.1224 1.1022 1.143
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 3.0626
2048 3.064
4096 3.0667
8192 3.0721
10000 3.0744
16384 3.0828
32768 3.1042
65536 3.1471
100000 3.1923
131072 3.2329
262144 3.4045
524288 3.7478
1000000 4.3706
1048576 4.4342
2097152 5.807
3145728 7.1798
4194304 8.5527
5242880 9.9255
6291456 11.298
7340032 12.671
8388608 14.044
9437184 15.417
10000000 16.154
10485760 16.79
11534336 18.163
12582912 19.535
13631488 20.908
14680064 22.281
15728640 23.654
16777216 25.027
25165824 36.009
33554432 46.992
67108864 90.923
100000000 133.98
134217728 178.78
268435456 354.51
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 5.9762
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.5619
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 7.24
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 4.944
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 0.5), \
            at screen down(10.42, 0.6122), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.5184:495.74]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "hot cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +61% vs trend" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
plot $floor using 1:2 with lines ls 3, \
     $tuned_hot using 1:2 with lines ls 2, \
     $cub_hot using 1:2 with lines ls 1, \
     $cub_hot_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $tuned_hot_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(5.75, 0), at screen across(5.75, 0.5), \
            at screen down(12.75, 1), at screen down(12.75, 0.6122)
set xtics ("1k" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.52846:1.17]
set ytics 0.1 format "%g"
set label "time / cub" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $tuned_hot_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_hot_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Every curve
set margins at screen across(8.25, 0.5), at screen across(8.25, 1), \
            at screen down(10.42, 0.6122), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.5184:495.74]
set logscale y
set ytics ("" 5, "" 10, "" 20, "" 50, "" 100, "" 200)
set label "cold cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +74%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
plot $floor_2 using 1:2 with lines ls 3, \
     $tuned_cold using 1:2 with lines ls 2, \
     $cub_cold using 1:2 with lines ls 1, \
     $cub_cold_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $tuned_cold_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(8.25, 0.5), at screen across(8.25, 1), \
            at screen down(12.75, 1), at screen down(12.75, 0.6122)
set xtics ("1k" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.52846:1.17]
set ytics 0.1 format ""
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $tuned_cold_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_cold_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "How fast can a sum of n floats go?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: The tuned sum and CUB. NVIDIA H100 80GB HBM3 (30 of 132 SMs)" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "cub, hot from n=4,096 to 8,192: +61% beyond the trend; blocks rise from 1 to 2" at screen across(1.17, 0), down(17.92, 1) font note_font textcolor rgb "#444444"
set label "cub, cold from n=4,096 to 8,192: +74%; blocks rise from 1 to 2" at screen across(1.17, 0), down(19.33, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "cub" at screen across(12.92, 1), down(11.17, 0), \
     keyentry with lines ls 2 title "tuned" at screen across(12.92, 1), down(12.75, 0), \
     keyentry with lines ls 3 title "floor" at screen across(12.92, 1), down(14.33, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(12.92, 1), down(15.92, 0)

unset multiplot
unset output
