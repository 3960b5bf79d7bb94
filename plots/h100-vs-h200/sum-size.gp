# How fast can a sum of n floats go?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-size.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1141
height = 1001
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
across(ems, share) = (ems * font_size + share * (width - 28.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 35.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 18.42)
note_font = fitting(font_size, 83.92)
label_font = fitting(font_size, 92.75)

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
set xrange [606.52:4.4258e+08]
set logscale x

# cub, hot, run 1: axis value, then median and 95% interval in us
$cub_hot_run_1 << END
1000 4.1788 4.1334 4.2265
2048 4.4062 4.382 4.4304
4096 3.8712 3.8499 3.8924
8192 6.3536 6.2868 6.4204
10000 6.7753 6.6989 6.8677
16384 6.2925 6.2546 6.3304
32768 6.448 6.4126 6.4834
65536 6.634 6.5958 6.6722
100000 6.8368 6.7878 6.8857
131072 6.5571 6.5086 6.6057
262144 6.589 6.5528 6.6252
524288 6.7686 6.7291 6.8082
1000000 7.077 6.9953 7.1587
1048576 7.0307 6.9735 7.088
2097152 7.8673 7.7858 7.9487
3145728 8.6232 8.53 8.7164
4194304 9.3997 9.304 9.4954
5242880 9.4987 9.3957 9.6016
6291456 10.566 10.323 10.951
7340032 11.16 10.987 11.334
8388608 12.629 12.468 12.79
9437184 13.574 13.242 14.111
10000000 16.131 15.93 16.331
10485760 18.095 17.873 18.317
11534336 22.074 21.802 22.346
12582912 24.045 23.646 24.444
13631488 25.38 25.114 25.646
14680064 26.71 26.409 27.012
15728640 28.346 28.099 28.593
16777216 28.768 28.517 29.019
25165824 39.903 39.555 40.251
33554432 50.079 49.642 50.515
67108864 92.064 91.261 92.867
100000000 132.54 131.39 133.7
134217728 174.75 173.23 176.28
268435456 340.93 337.95 343.9
END

# cub, hot, run 2: axis value, then median and 95% interval in us
$cub_hot_run_2 << END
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

# H100 80GB HBM3: cub, hot: the point after each cliff
$data_H100_80GB_HBM3_cub_hot_cliffs << END
8192 6.3536
11534336 22.074
END

# H200: cub, hot: the point after each cliff
$data_H200_cub_hot_cliffs << END
8192 5.4134
12582912 17.74
END

# cub, hot, run 2: axis value, then ratio of medians and its interval
$cub_hot_run_2_ratio << END
1000 0.87437 0.85781 0.89079
2048 0.90258 0.88869 0.91662
4096 0.88295 0.87094 0.89509
8192 0.85203 0.83665 0.86773
10000 0.87022 0.85124 0.88761
16384 0.86388 0.85101 0.8769
32768 0.85639 0.84513 0.86776
65536 0.84866 0.83723 0.86021
100000 0.87151 0.85398 0.89282
131072 0.86636 0.84692 0.88626
262144 0.87413 0.85971 0.88871
524288 0.87364 0.86165 0.88577
1000000 0.87764 0.85814 0.89759
1048576 0.89087 0.87421 0.90781
2097152 0.88039 0.86074 0.90045
3145728 0.89198 0.87187 0.91253
4194304 0.89814 0.8781 0.91859
5242880 0.88241 0.86264 0.90262
6291456 0.86129 0.8208 0.89234
7340032 0.89189 0.8675 0.91705
8388608 0.87649 0.85034 0.90331
9437184 0.81618 0.77328 0.84922
10000000 0.7303 0.71036 0.75075
10485760 0.68174 0.66024 0.70378
11534336 0.69112 0.66717 0.72051
12582912 0.73776 0.71719 0.75903
13631488 0.7492 0.73322 0.76551
14680064 0.7735 0.75602 0.79137
15728640 0.76662 0.75261 0.78088
16777216 0.7616 0.74768 0.77577
25165824 0.74999 0.73559 0.76464
33554432 0.74298 0.72939 0.75679
67108864 0.72662 0.71268 0.74082
100000000 0.71354 0.7005 0.72682
134217728 0.71617 0.70242 0.73016
268435456 0.70945 0.69648 0.72265
END

# cub, cold, run 1: axis value, then median and 95% interval in us
$cub_cold_run_1 << END
1000 5.172 5.0871 5.2569
2048 5.562 5.4707 5.6533
4096 4.362 4.2904 4.4336
8192 7.608 7.4604 7.7556
10000 8.902 8.7671 9.0369
16384 7.66 7.5511 7.7689
32768 7.488 7.3835 7.5925
65536 7.5535 7.4461 7.6609
100000 8.616 8.4348 8.7972
131072 7.6505 7.5417 7.7593
262144 7.744 7.6365 7.8515
524288 8.188 8.0765 8.2995
1000000 8.912 8.7505 9.0735
1048576 8.849 8.742 8.956
2097152 10.171 10.061 10.281
3145728 11.783 11.655 11.911
4194304 13.246 13.101 13.391
5242880 14.154 13.924 14.384
6291456 15.648 15.465 15.831
7340032 17.064 16.902 17.226
8388608 18.681 18.5 18.861
9437184 19.479 19.324 19.634
10000000 20.92 20.751 21.089
10485760 21.02 20.785 21.255
11534336 22.735 22.523 22.948
12582912 24.358 24.115 24.601
13631488 25.214 24.97 25.458
14680064 26.725 26.51 26.94
15728640 28.2 27.943 28.456
16777216 29.032 28.761 29.303
25165824 39.536 38.972 40.156
33554432 50.208 49.802 50.614
67108864 92.08 91.22 92.94
100000000 132.94 131.86 134.01
134217728 174.9 173.26 176.53
268435456 341.63 338.44 344.82
END

# cub, cold, run 2: axis value, then median and 95% interval in us
$cub_cold_run_2 << END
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

# H100 80GB HBM3: cub, cold: the point after each cliff
$data_H100_80GB_HBM3_cub_cold_cliffs << END
8192 7.608
END

# H200: cub, cold: the point after each cliff
$data_H200_cub_cold_cliffs << END
8192 6.7448
END

# cub, cold, run 2: axis value, then ratio of medians and its interval
$cub_cold_run_2_ratio << END
1000 0.8309 0.8009 0.86189
2048 0.88925 0.85698 0.9226
4096 0.89216 0.86264 0.92267
8192 0.88654 0.85749 0.91674
10000 0.88632 0.86044 0.913
16384 0.89448 0.86958 0.92009
32768 0.88632 0.86188 0.91147
65536 0.89111 0.86603 0.91691
100000 0.87361 0.84301 0.90552
131072 0.88023 0.85573 0.90543
262144 0.88946 0.86232 0.91737
524288 0.87836 0.85226 0.90517
1000000 0.87792 0.84877 0.90814
1048576 0.86699 0.8429 0.89167
2097152 0.85891 0.83124 0.88719
3145728 0.84834 0.81742 0.87994
4194304 0.83557 0.81456 0.85705
5242880 0.81673 0.79148 0.84282
6291456 0.80927 0.78768 0.83136
7340032 0.81179 0.79308 0.83085
8388608 0.79612 0.77637 0.81626
9437184 0.77745 0.75975 0.79544
10000000 0.78636 0.77117 0.8018
10485760 0.78135 0.76174 0.80141
11534336 0.77306 0.75694 0.7895
12582912 0.77051 0.7495 0.79194
13631488 0.76727 0.75111 0.78375
14680064 0.76632 0.74657 0.7864
15728640 0.77733 0.76317 0.79175
16777216 0.75806 0.74339 0.773
25165824 0.75883 0.74018 0.77696
33554432 0.74977 0.73685 0.7629
67108864 0.71998 0.7067 0.73351
100000000 0.71528 0.70233 0.72844
134217728 0.71251 0.69937 0.72591
268435456 0.70712 0.69408 0.72041
END

# tuned, hot, run 1: axis value, then median and 95% interval in us
$tuned_hot_run_1 << END
1000 3.6932 3.6567 3.7298
2048 3.6954 3.6588 3.7319
4096 3.7136 3.6768 3.7504
8192 3.8122 3.7744 3.8499
10000 4.701 4.6544 4.7475
16384 4.6989 4.6524 4.7455
32768 4.7242 4.6774 4.771
65536 4.8259 4.7705 4.8813
100000 4.8258 4.778 4.8735
131072 5.0579 4.9669 5.1488
262144 4.9036 4.8109 4.9962
524288 4.9064 4.8147 4.9981
1000000 5.3937 5.2839 5.5035
1048576 5.2528 5.1461 5.3595
2097152 5.8718 5.7701 5.9735
3145728 6.3018 6.2129 6.3907
4194304 6.8597 6.738 6.9814
5242880 7.6704 7.5181 7.8227
6291456 7.8904 7.7516 8.0293
7340032 8.6786 8.4699 8.8874
8388608 9.2064 9.0629 9.3499
9437184 9.5791 9.4453 9.713
10000000 10.699 10.557 10.841
10485760 12.843 12.512 13.597
11534336 18.693 18.37 19.017
12582912 20.633 20.324 20.943
13631488 22.224 21.953 22.495
14680064 23.393 23.152 23.634
15728640 24.636 24.337 24.935
16777216 25.626 25.365 25.886
25165824 36.318 35.949 36.687
33554432 46.846 46.135 47.557
67108864 88.104 87.208 89
100000000 128.86 127.55 130.17
134217728 171.3 169.55 173.04
268435456 336.61 333.19 340.03
END

# tuned, hot, run 2: axis value, then median and 95% interval in us
$tuned_hot_run_2 << END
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

# H100 80GB HBM3: tuned, hot: the point after each cliff
$data_H100_80GB_HBM3_tuned_hot_cliffs << END
10000 4.701
13631488 22.224
END

# H200: tuned, hot: the point after each cliff
$data_H200_tuned_hot_cliffs << END
10000 4.2849
13631488 16.627
END

# tuned, hot, run 2: axis value, then ratio of medians and its interval
$tuned_hot_run_2_ratio << END
1000 0.8464 0.82783 0.86535
2048 0.88785 0.86688 0.90925
4096 0.88627 0.86683 0.90611
8192 0.90385 0.88402 0.92408
10000 0.91149 0.89149 0.93189
16384 0.91285 0.89283 0.93328
32768 0.9246 0.90431 0.94529
65536 0.91464 0.89317 0.93661
100000 0.93934 0.91343 0.96577
131072 0.90106 0.87284 0.93032
262144 0.95006 0.90608 1.0209
524288 0.90481 0.87191 0.94905
1000000 0.91754 0.88522 0.95121
1048576 0.93962 0.90402 0.97669
2097152 0.92989 0.89932 0.96155
3145728 0.92882 0.90188 0.95654
4194304 0.93539 0.90746 0.96434
5242880 0.9053 0.87712 0.93462
6291456 0.92904 0.89994 0.95919
7340032 0.90626 0.8744 0.93969
8388608 0.89657 0.87152 0.92242
9437184 0.90758 0.88341 0.93243
10000000 0.86703 0.84459 0.89007
10485760 0.73314 0.68361 0.76222
11534336 0.51919 0.50333 0.53561
12582912 0.61244 0.58734 0.6461
13631488 0.74814 0.72136 0.78683
14680064 0.76034 0.74417 0.77684
15728640 0.74822 0.72786 0.76909
16777216 0.75898 0.74207 0.77625
25165824 0.73076 0.71536 0.74647
33554432 0.72668 0.7071 0.74685
67108864 0.71888 0.70373 0.73433
100000000 0.71939 0.70424 0.73486
134217728 0.71049 0.69552 0.72576
268435456 0.70786 0.69295 0.72308
END

# tuned, cold, run 1: axis value, then median and 95% interval in us
$tuned_cold_run_1 << END
1000 4.128 4.0417 4.2143
2048 4.104 4.0151 4.1929
4096 4.18 4.0921 4.2679
8192 4.246 4.1745 4.3175
10000 5.083 4.9974 5.1686
16384 5.1145 5.0284 5.2006
32768 5.121 5.0348 5.2072
65536 5.157 5.0701 5.2439
100000 5.208 5.1136 5.3024
131072 5.228 5.1301 5.3259
262144 5.238 5.0935 5.4097
524288 5.7085 5.6184 5.7986
1000000 6.4 6.3105 6.4895
1048576 6.451 6.3619 6.5401
2097152 7.7 7.5998 7.8002
3145728 8.936 8.8239 9.0481
4194304 10.444 10.292 10.596
5242880 11.574 11.433 11.715
6291456 12.721 12.595 12.847
7340032 14.24 14.083 14.397
8388608 15.496 15.349 15.643
9437184 16.702 16.541 16.863
10000000 17.655 17.494 17.816
10485760 18.214 18.03 18.398
11534336 19.38 19.178 19.582
12582912 20.621 20.409 20.833
13631488 22.264 22.04 22.488
14680064 23.482 23.255 23.709
15728640 24.712 24.337 25.087
16777216 25.609 25.369 25.849
25165824 36.04 35.416 36.664
33554432 45.872 45.063 46.681
67108864 88.408 87.581 89.235
100000000 128.82 127.61 130.02
134217728 171.34 169.74 172.95
268435456 336.8 333.65 339.95
END

# tuned, cold, run 2: axis value, then median and 95% interval in us
$tuned_cold_run_2 << END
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

# H100 80GB HBM3: tuned, cold: the point after each cliff
$data_H100_80GB_HBM3_tuned_cold_cliffs << END
10000 5.083
END

# H200: tuned, cold: the point after each cliff
$data_H200_tuned_cold_cliffs << END
10000 4.768
END

# tuned, cold, run 2: axis value, then ratio of medians and its interval
$tuned_cold_run_2_ratio << END
1000 0.85378 0.81841 0.89065
2048 0.90863 0.87114 0.94777
4096 0.89713 0.86193 0.93384
8192 0.91653 0.8842 0.94997
10000 0.93803 0.906 0.97116
16384 0.94946 0.91482 0.98529
32768 0.93411 0.90117 0.96819
65536 0.94481 0.91385 0.97683
100000 0.95699 0.92348 0.99173
131072 0.94923 0.91381 0.98601
262144 0.95819 0.91078 1.0034
524288 0.91933 0.89185 0.94769
1000000 0.90525 0.8783 0.93296
1048576 0.91361 0.88895 0.93896
2097152 0.87653 0.8534 0.90028
3145728 0.86444 0.84377 0.88563
4194304 0.83646 0.81199 0.86165
5242880 0.81908 0.80093 0.83767
6291456 0.8188 0.80277 0.83516
7340032 0.79287 0.77659 0.80951
8388608 0.78653 0.77246 0.80086
9437184 0.77691 0.76202 0.7921
10000000 0.77349 0.75887 0.78839
10485760 0.77898 0.76005 0.7983
11534336 0.76594 0.75088 0.78133
12582912 0.76385 0.74895 0.77906
13631488 0.7655 0.75087 0.78043
14680064 0.76044 0.74626 0.77489
15728640 0.75202 0.73006 0.77467
16777216 0.7532 0.73647 0.77025
25165824 0.74069 0.7217 0.76034
33554432 0.7411 0.72204 0.76085
67108864 0.71306 0.70025 0.72611
100000000 0.72041 0.70747 0.73359
134217728 0.70922 0.69648 0.7222
268435456 0.71093 0.69816 0.72394
END

set multiplot

# One curve, in each run
set margins at screen across(5.75, 0), at screen across(5.75, 0.5), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.8433:409.84]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "cub, hot" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#444444"
set label "8,192: +60% vs trend" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#444444"
plot $cub_hot_run_1 using 1:2 with lines ls 1, \
     $cub_hot_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_cub_hot_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_cub_hot_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(5.75, 0), at screen across(5.75, 0.5), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3448)
set xtics ("1k" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.65228:1.0795]
set ytics 0.1 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $cub_hot_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $cub_hot_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.42, 0.5), at screen across(13.42, 1), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [3.2538:408.6]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "cub, cold" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#444444"
set label "8,192: +74%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#444444"
plot $cub_cold_run_1 using 1:2 with lines ls 1, \
     $cub_cold_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_cub_cold_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_cub_cold_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.42, 0.5), at screen across(13.42, 1), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3448)
set xtics ("1k" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.67969:1.0774]
set ytics 0.1 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $cub_cold_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $cub_cold_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(5.75, 0), at screen across(5.75, 0.5), \
            at screen down(21.50, 0.8448), at screen down(21.50, 0.5)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.5924:405.89]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "tuned, hot" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 13631488, graph 1 to first 13631488, screen down(20.83, 0.5) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 13631488, screen down(18.92, 0.5) center font label_font textcolor rgb "#444444"
set label "13,631,488: +61% vs trend" at first 13631488, screen down(20.17, 0.5) center font label_font textcolor rgb "#444444"
plot $tuned_hot_run_1 using 1:2 with lines ls 1, \
     $tuned_hot_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_tuned_hot_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_tuned_hot_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(5.75, 0), at screen across(5.75, 0.5), \
            at screen down(22.67, 1), at screen down(22.67, 0.8448)
set xtics ("1k" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.47673:1.0925]
set ytics 0.2 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_hot_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_hot_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.42, 0.5), at screen across(13.42, 1), \
            at screen down(21.50, 0.8448), at screen down(21.50, 0.5)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.9368:404.19]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tuned, cold" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 10000, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 10000, graph 1 to first 10000, screen down(20.83, 0.5) nohead ls 2 lw 0.6
set label "H200" at first 10000, screen down(18.92, 0.5) center font label_font textcolor rgb "#AA7500"
set label "10,000: +21% vs trend" at first 10000, screen down(20.17, 0.5) center font label_font textcolor rgb "#AA7500"
plot $tuned_cold_run_1 using 1:2 with lines ls 1, \
     $tuned_cold_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_tuned_cold_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_tuned_cold_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.42, 0.5), at screen across(13.42, 1), \
            at screen down(22.67, 1), at screen down(22.67, 0.8448)
set xtics ("1k" 1000, "10k" 10000, "100k" 100000, "1M" 1000000, "10M" 10000000, "100M" 100000000)
set xlabel "floats"
unset logscale y
set yrange [0.68195:1.0773]
set ytics 0.1 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_cold_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $tuned_cold_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "How fast can a sum of n floats go?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: The tuned sum and CUB. NVIDIA H100 80GB HBM3 and NVIDIA H200" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H100 80GB HBM3: cub, hot from n=4,096 to 8,192: +60% beyond the trend; blocks rise from 1 to 2" at screen across(1.17, 0), down(27.83, 1) font note_font textcolor rgb "#444444"
set label "H100 80GB HBM3: cub, cold from n=4,096 to 8,192: +74%; blocks rise from 1 to 2" at screen across(1.17, 0), down(29.25, 1) font note_font textcolor rgb "#444444"
set label "H100 80GB HBM3: tuned, hot from n=9,437,184 to 13,631,488: +61% beyond the trend; the working set outgrows L2 (37.7 MB, then 54.5 MB; L2 holds 52.4 MB)" at screen across(1.17, 0), down(30.67, 1) font note_font textcolor rgb "#444444"
set label "H200: tuned, cold from n=8,192 to 10,000: +21% beyond the trend; blocks rise from 1 to 3" at screen across(1.17, 0), down(32.08, 1) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(33.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "H100 80GB HBM3" at screen across(18.08, 1), down(11.17, 0), \
     keyentry with lines ls 2 title "H200" at screen across(18.08, 1), down(12.75, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(18.08, 1), down(14.33, 0)

unset multiplot
unset output
