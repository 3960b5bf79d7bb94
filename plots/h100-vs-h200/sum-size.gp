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
1000 3.7616 3.7319 3.7913
2048 3.9831 3.9291 4.0371
4096 3.4171 3.364 3.4716
8192 5.4796 5.4364 5.5229
10000 5.9819 5.9374 6.0263
16384 5.5135 5.4383 5.5888
32768 5.632 5.5876 5.6764
65536 5.6361 5.5809 5.6912
100000 5.9185 5.8326 6.0044
131072 5.6661 5.6215 5.7108
262144 5.7005 5.6166 5.8141
524288 5.9282 5.8481 6.0084
1000000 6.132 6.0729 6.1911
1048576 6.17 6.0956 6.2443
2097152 6.8896 6.8062 6.973
3145728 7.5337 7.4386 7.6288
4194304 8.208 8.1123 8.3037
5242880 8.4928 8.3827 8.6029
6291456 9.0786 8.9554 9.2017
7340032 10.028 9.8272 10.229
8388608 10.921 10.781 11.062
9437184 11.077 10.917 11.237
10000000 11.867 11.696 12.037
10485760 12.462 12.267 12.657
11534336 15.088 14.652 15.543
12582912 17.484 17.216 17.752
13631488 19.131 18.849 19.413
14680064 20.69 20.415 20.965
15728640 21.902 21.626 22.178
16777216 21.967 21.69 22.243
25165824 29.763 29.329 30.198
33554432 37.226 36.757 37.695
67108864 66.5 65.662 67.337
100000000 94.976 93.884 96.068
134217728 124.3 122.74 125.87
268435456 241.6 238.56 244.64
END

# H100 80GB HBM3: cub, hot: the point after each cliff
$data_H100_80GB_HBM3_cub_hot_cliffs << END
8192 6.3536
11534336 22.074
END

# H200: cub, hot: the point after each cliff
$data_H200_cub_hot_cliffs << END
8192 5.4796
END

# cub, hot, run 2: axis value, then ratio of medians and its interval
$cub_hot_run_2_ratio << END
1000 0.90017 0.88298 0.91723
2048 0.90399 0.88687 0.9213
4096 0.88269 0.86424 0.90173
8192 0.86245 0.84675 0.87849
10000 0.88289 0.86454 0.8996
16384 0.87621 0.85908 0.89355
32768 0.87345 0.86183 0.8852
65536 0.84957 0.83644 0.86286
100000 0.86569 0.84707 0.88458
131072 0.86412 0.851 0.87743
262144 0.86516 0.84777 0.88727
524288 0.87584 0.85898 0.8929
1000000 0.86647 0.84832 0.88503
1048576 0.87757 0.85999 0.89544
2097152 0.87573 0.85626 0.8956
3145728 0.87366 0.85341 0.89434
4194304 0.87322 0.85434 0.89249
5242880 0.8941 0.87306 0.91561
6291456 0.85924 0.81775 0.8914
7340032 0.89852 0.86709 0.93094
8388608 0.8648 0.84296 0.88719
9437184 0.8161 0.77367 0.84865
10000000 0.73565 0.7162 0.75559
10485760 0.68871 0.66971 0.70819
11534336 0.68353 0.65569 0.71294
12582912 0.72712 0.70429 0.75072
13631488 0.75379 0.73497 0.773
14680064 0.7746 0.75579 0.79385
15728640 0.77266 0.75633 0.78927
16777216 0.76358 0.74744 0.77999
25165824 0.74589 0.72864 0.76345
33554432 0.74335 0.72764 0.75933
67108864 0.72232 0.70706 0.73785
100000000 0.71656 0.7022 0.73118
134217728 0.71132 0.69629 0.72661
268435456 0.70865 0.69368 0.72389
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
1000 4.7437 4.6531 4.8343
2048 5.3104 5.2184 5.4024
4096 3.9724 3.893 4.0518
8192 6.8 6.6947 6.9053
10000 7.7243 7.599 7.8496
16384 6.816 6.6702 6.9618
32768 6.632 6.5293 6.7347
65536 6.728 6.6238 6.8322
100000 7.696 7.4974 7.8946
131072 6.804 6.7078 6.9002
262144 6.896 6.7865 7.0055
524288 7.152 7.0304 7.2736
1000000 7.8746 7.6911 8.0581
1048576 7.68 7.5257 7.8343
2097152 8.8 8.6404 8.9596
3145728 9.864 9.541 10.187
4194304 10.872 10.696 11.048
5242880 11.64 11.4 11.88
6291456 12.736 12.52 12.952
7340032 13.768 13.548 13.988
8388608 14.784 14.548 15.02
9437184 15.542 15.32 15.764
10000000 16.424 16.189 16.659
10485760 16.416 16.17 16.662
11534336 17.44 17.163 17.717
12582912 18.584 18.315 18.853
13631488 19.577 19.301 19.852
14680064 20.805 20.521 21.088
15728640 21.687 21.392 21.983
16777216 21.948 21.649 22.247
25165824 30.112 29.461 30.763
33554432 36.904 36.095 37.713
67108864 66.512 65.607 67.417
100000000 95.184 93.888 96.48
134217728 124.75 123.05 126.45
268435456 241.73 238.44 245.02
END

# H100 80GB HBM3: cub, cold: the point after each cliff
$data_H100_80GB_HBM3_cub_cold_cliffs << END
8192 7.608
END

# H200: cub, cold: the point after each cliff
$data_H200_cub_cold_cliffs << END
8192 6.8
END

# cub, cold, run 2: axis value, then ratio of medians and its interval
$cub_cold_run_2_ratio << END
1000 0.91719 0.88514 0.9503
2048 0.95476 0.92308 0.98751
4096 0.91068 0.87806 0.94439
8192 0.8938 0.86321 0.92559
10000 0.8677 0.84089 0.89534
16384 0.88982 0.85858 0.92196
32768 0.88568 0.85996 0.91213
65536 0.89071 0.86463 0.91755
100000 0.89322 0.85226 0.93595
131072 0.88935 0.86449 0.91493
262144 0.8905 0.86436 0.91737
524288 0.87347 0.84708 0.90059
1000000 0.8836 0.84765 0.92087
1048576 0.86789 0.8403 0.89616
2097152 0.8652 0.84038 0.89057
3145728 0.83714 0.801 0.87407
4194304 0.82078 0.7988 0.84324
5242880 0.82238 0.79257 0.85318
6291456 0.81391 0.7909 0.83746
7340032 0.80684 0.78648 0.8276
8388608 0.79141 0.77131 0.81191
9437184 0.79788 0.78025 0.8158
10000000 0.78509 0.76763 0.80283
10485760 0.78097 0.76074 0.80166
11534336 0.76708 0.74793 0.7866
12582912 0.76295 0.74446 0.78182
13631488 0.77642 0.75816 0.79503
14680064 0.77847 0.76172 0.79549
15728640 0.76907 0.75176 0.7867
16777216 0.75599 0.73881 0.7735
25165824 0.76163 0.73367 0.78934
33554432 0.73502 0.71315 0.75726
67108864 0.72233 0.70591 0.73906
100000000 0.716 0.70059 0.73166
134217728 0.71329 0.69708 0.72981
268435456 0.70757 0.69148 0.72396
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
1000 3.2904 3.202 3.3788
2048 3.2832 3.2068 3.3596
4096 3.3227 3.2454 3.4
8192 3.4589 3.366 3.5518
10000 4.2969 4.1969 4.3969
16384 4.3064 4.2062 4.4066
32768 4.3118 4.2115 4.4121
65536 4.4549 4.3506 4.5592
100000 4.5193 4.4163 4.6222
131072 4.5185 4.4152 4.6219
262144 4.3097 4.1636 4.4557
524288 4.568 4.397 4.739
1000000 4.9651 4.863 5.0672
1048576 5.0717 4.9679 5.1755
2097152 5.4538 5.3589 5.5487
3145728 5.9237 5.8164 6.031
4194304 6.4847 6.3833 6.5861
5242880 7.068 6.9452 7.1908
6291456 7.2992 7.142 7.4564
7340032 7.8376 7.6565 8.0187
8388608 8.25 8.0683 8.4318
9437184 8.7106 8.548 8.8732
10000000 9.5019 9.3324 9.6713
10485760 9.573 9.4055 9.7405
11534336 9.7759 9.6199 9.9319
12582912 13.703 13.283 14.511
13631488 16.634 16.129 17.461
14680064 17.837 17.573 18.1
15728640 18.779 18.53 19.027
16777216 19.652 19.415 19.89
25165824 26.66 26.338 26.982
33554432 33.84 33.432 34.249
67108864 63.505 62.666 64.345
100000000 92.495 91.272 93.718
134217728 121.7 120.23 123.17
268435456 238.53 235.37 241.68
END

# H100 80GB HBM3: tuned, hot: the point after each cliff
$data_H100_80GB_HBM3_tuned_hot_cliffs << END
10000 4.701
13631488 22.224
END

# H200: tuned, hot: the point after each cliff
$data_H200_tuned_hot_cliffs << END
10000 4.2969
13631488 16.634
END

# tuned, hot, run 2: axis value, then ratio of medians and its interval
$tuned_hot_run_2_ratio << END
1000 0.89094 0.8585 0.92402
2048 0.88847 0.85929 0.91823
4096 0.89473 0.86534 0.9247
8192 0.90733 0.8743 0.94103
10000 0.91404 0.88402 0.94466
16384 0.91647 0.88637 0.94717
32768 0.9127 0.88272 0.94327
65536 0.92312 0.89127 0.95571
100000 0.93649 0.90619 0.9674
131072 0.89336 0.85751 0.93054
262144 0.87888 0.83335 0.92617
524288 0.93103 0.87973 0.98429
1000000 0.92054 0.88362 0.95899
1048576 0.96553 0.92695 1.0057
2097152 0.92881 0.89712 0.96162
3145728 0.94001 0.91015 0.97073
4194304 0.94533 0.91433 0.97746
5242880 0.92146 0.88782 0.95647
6291456 0.92507 0.88949 0.96192
7340032 0.90309 0.8615 0.94673
8388608 0.89612 0.86293 0.93036
9437184 0.90933 0.88006 0.93943
10000000 0.88809 0.86081 0.9161
10485760 0.74536 0.69172 0.77849
11534336 0.52297 0.50587 0.54067
12582912 0.66411 0.63423 0.714
13631488 0.74846 0.717 0.79536
14680064 0.76249 0.74357 0.7818
15728640 0.76225 0.74316 0.78181
16777216 0.7669 0.75002 0.78413
25165824 0.73407 0.71791 0.75056
33554432 0.72237 0.70298 0.74235
67108864 0.7208 0.70411 0.73784
100000000 0.71777 0.70115 0.73473
134217728 0.71046 0.69482 0.72642
268435456 0.70862 0.69221 0.72537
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
1000 3.7436 3.6752 3.812
2048 3.8074 3.7379 3.8769
4096 3.8364 3.7309 3.9535
8192 3.9734 3.8875 4.0593
10000 4.8193 4.7293 4.9093
16384 4.8645 4.7876 4.9414
32768 4.818 4.7191 4.9169
65536 4.8806 4.7915 4.9697
100000 5.0346 4.9488 5.1204
131072 4.944 4.8547 5.0333
262144 5.03 4.9246 5.1354
524288 5.312 5.2182 5.4058
1000000 5.8452 5.7599 5.9305
1048576 5.9422 5.8701 6.0143
2097152 6.8632 6.7782 6.9482
3145728 7.816 7.7293 7.9027
4194304 8.9044 8.7853 9.0235
5242880 9.606 9.4993 9.7127
6291456 10.38 10.271 10.489
7340032 11.28 11.162 11.398
8388608 12.244 12.113 12.374
9437184 13.235 13.077 13.394
10000000 13.92 13.769 14.072
10485760 14.192 14.036 14.349
11534336 14.989 14.722 15.256
12582912 15.852 15.698 16.005
13631488 17.073 16.893 17.252
14680064 17.822 17.616 18.028
15728640 18.784 18.599 18.969
16777216 19.545 19.295 19.794
25165824 26.491 26.243 26.739
33554432 33.792 33.459 34.125
67108864 63.024 62.327 63.721
100000000 92.76 91.846 93.674
134217728 121.74 120.65 122.84
268435456 239.19 237.04 241.34
END

# H100 80GB HBM3: tuned, cold: the point after each cliff
$data_H100_80GB_HBM3_tuned_cold_cliffs << END
10000 5.083
END

# H200: tuned, cold: the point after each cliff
$data_H200_tuned_cold_cliffs << END
10000 4.8193
END

# tuned, cold, run 2: axis value, then ratio of medians and its interval
$tuned_cold_run_2_ratio << END
1000 0.90688 0.8721 0.94315
2048 0.92773 0.89148 0.96559
4096 0.9178 0.87417 0.96613
8192 0.9358 0.90041 0.9724
10000 0.94812 0.915 0.98238
16384 0.95112 0.92057 0.98271
32768 0.94083 0.90625 0.9766
65536 0.9464 0.91373 0.98019
100000 0.96671 0.93331 1.0013
131072 0.94568 0.91153 0.98113
262144 0.96029 0.91033 1.0082
524288 0.93054 0.8999 0.96217
1000000 0.91331 0.88757 0.93978
1048576 0.92113 0.89756 0.94536
2097152 0.89132 0.86898 0.91426
3145728 0.87466 0.85425 0.89559
4194304 0.85259 0.82915 0.87671
5242880 0.82996 0.81084 0.84957
6291456 0.81597 0.79951 0.83276
7340032 0.79213 0.7753 0.80934
8388608 0.79011 0.77431 0.80622
9437184 0.79244 0.77547 0.80975
10000000 0.78847 0.77282 0.80441
10485760 0.7792 0.76292 0.79581
11534336 0.77341 0.7518 0.79547
12582912 0.76871 0.75351 0.78423
13631488 0.76683 0.75122 0.78274
14680064 0.75898 0.74303 0.77524
15728640 0.76012 0.74139 0.77942
16777216 0.76319 0.74647 0.78023
25165824 0.73505 0.71579 0.75499
33554432 0.73666 0.71677 0.75726
67108864 0.71288 0.69846 0.72757
100000000 0.7201 0.7064 0.73406
134217728 0.71052 0.69761 0.72368
268435456 0.71019 0.69728 0.72334
END

set multiplot

# One curve, in each run
set margins at screen across(5.75, 0), at screen across(5.75, 0.5), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.8424:409.85]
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
set yrange [0.65421:1.0793]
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
set yrange [3.3241:408.26]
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
set yrange [0.68017:1.0774]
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
set yrange [2.7281:405.1]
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
set yrange [0.48081:1.0922]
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
set yrange [3.127:403.21]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tuned, cold" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 10000, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 10000, graph 1 to first 10000, screen down(20.83, 0.5) nohead ls 2 lw 0.6
set label "H200" at first 10000, screen down(18.92, 0.5) center font label_font textcolor rgb "#AA7500"
set label "10,000: +21%" at first 10000, screen down(20.17, 0.5) center font label_font textcolor rgb "#AA7500"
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
set yrange [0.68301:1.0772]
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
set label "H200: tuned, cold from n=8,192 to 10,000: +21%; blocks rise from 1 to 3" at screen across(1.17, 0), down(32.08, 1) font note_font textcolor rgb "#444444"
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
