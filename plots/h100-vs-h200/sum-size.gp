# How fast can a sum of n floats go?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-size.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1141
height = 1018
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
down(ems, share) = 1 - (ems * font_size + share * (height - 36.50 * font_size)) / height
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

# cub, hot, run 2: axis value, then median and 95% interval in us
$cub_hot_run_2 << END
1000 3.7864 3.7448 3.828
2048 4.043 3.9751 4.1109
4096 3.5639 3.5248 3.6031
8192 5.7107 5.6476 5.7738
10000 6.2186 6.15 6.2872
16384 5.7529 5.6629 5.8429
32768 5.8004 5.7418 5.859
65536 5.8432 5.779 5.9074
100000 6.1163 6.0151 6.2174
131072 5.8804 5.8158 5.945
262144 5.9677 5.8749 6.0604
524288 5.9906 5.924 6.0572
1000000 6.3517 6.2581 6.4452
1048576 6.398 6.3369 6.4591
2097152 7.0417 6.9551 7.1284
3145728 7.7169 7.6264 7.8075
4194304 8.3465 8.2501 8.4428
5242880 8.6359 8.5287 8.7431
6291456 9.3227 9.2088 9.4365
7340032 9.9431 9.8191 10.067
8388608 10.798 10.658 10.937
9437184 11.221 10.939 11.502
10000000 12.075 11.877 12.273
10485760 12.561 12.323 12.799
11534336 15.229 14.951 15.507
12582912 17.85 17.498 18.202
13631488 19.455 19.201 19.71
14680064 20.805 20.513 21.097
15728640 21.904 21.57 22.238
16777216 22.144 21.873 22.415
25165824 30.135 29.766 30.505
33554432 37.248 36.792 37.704
67108864 66.464 65.65 67.278
100000000 94.769 93.608 95.93
134217728 124.99 123.46 126.52
268435456 242.54 239.22 245.87
END

# H100 80GB HBM3: cub, hot: the point after each cliff
$data_H100_80GB_HBM3_cub_hot_cliffs << END
8192 5.993
11534336 21.717
END

# H200: cub, hot: the point after each cliff
$data_H200_cub_hot_cliffs << END
8192 5.7107
12582912 17.85
END

# cub, hot, run 2: axis value, then ratio of medians and its interval
$cub_hot_run_2_ratio << END
1000 0.94991 0.93204 0.96806
2048 0.94485 0.9182 0.97212
4096 0.97061 0.95073 0.99087
8192 0.95289 0.93371 0.97243
10000 0.96057 0.94248 0.97894
16384 0.9585 0.93592 0.98145
32768 0.95824 0.94061 0.97617
65536 0.96038 0.94231 0.97873
100000 0.95535 0.92551 0.98345
131072 0.94668 0.92707 0.96668
262144 0.95512 0.93104 0.97967
524288 0.93472 0.91675 0.95298
1000000 0.94595 0.92323 0.9691
1048576 0.95184 0.93225 0.97188
2097152 0.94517 0.92362 0.9672
3145728 0.94201 0.91801 0.96669
4194304 0.92542 0.90425 0.94709
5242880 0.95136 0.92935 0.97385
6291456 0.94597 0.9224 0.97015
7340032 0.89907 0.86874 0.93076
8388608 0.89102 0.85826 0.92544
9437184 0.8217 0.78809 0.85643
10000000 0.7716 0.73801 0.80635
10485760 0.71339 0.69135 0.73598
11534336 0.70126 0.67914 0.72401
12582912 0.75127 0.72755 0.77557
13631488 0.78297 0.76262 0.80386
14680064 0.79379 0.77263 0.8155
15728640 0.77961 0.76078 0.79879
16777216 0.77599 0.75874 0.7936
25165824 0.76094 0.74481 0.77736
33554432 0.74425 0.72847 0.76031
67108864 0.72775 0.71233 0.74346
100000000 0.71821 0.70299 0.73371
134217728 0.71356 0.69843 0.72895
268435456 0.71109 0.695 0.72747
END

# cub, cold, run 1: axis value, then median and 95% interval in us
$cub_cold_run_1 << END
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

# cub, cold, run 2: axis value, then median and 95% interval in us
$cub_cold_run_2 << END
1000 4.5642 4.4827 4.6457
2048 5.07 4.9753 5.1647
4096 4.0696 3.9857 4.1535
8192 7.032 6.9198 7.1442
10000 8.1756 8.0392 8.312
16384 7.024 6.9119 7.1361
32768 6.936 6.7393 7.1327
65536 6.9517 6.8276 7.0758
100000 7.792 7.6305 7.9535
131072 6.92 6.7553 7.0847
262144 7.128 7.0121 7.2439
524288 7.368 7.2477 7.4883
1000000 8.104 7.9955 8.2125
1048576 7.844 7.7144 7.9736
2097152 9.119 8.8852 9.3528
3145728 10.016 9.8064 10.225
4194304 11.06 10.898 11.223
5242880 11.856 11.674 12.038
6291456 12.904 12.718 13.09
7340032 13.944 13.714 14.174
8388608 15.021 14.73 15.313
9437184 15.592 15.251 15.933
10000000 16.636 16.41 16.861
10485760 16.608 16.398 16.818
11534336 17.949 17.499 18.399
12582912 18.816 18.572 19.06
13631488 19.696 19.442 19.95
14680064 20.801 20.549 21.054
15728640 21.8 21.561 22.039
16777216 22.006 21.764 22.248
25165824 29.92 29.578 30.262
33554432 36.992 36.235 37.749
67108864 66.742 65.923 67.562
100000000 95.296 94.249 96.343
134217728 124.96 123.59 126.33
268435456 242 239.34 244.66
END

# H100 80GB HBM3: cub, cold: the point after each cliff
$data_H100_80GB_HBM3_cub_cold_cliffs << END
8192 7.28
END

# H200: cub, cold: the point after each cliff
$data_H200_cub_cold_cliffs << END
8192 7.032
END

# cub, cold, run 2: axis value, then ratio of medians and its interval
$cub_cold_run_2_ratio << END
1000 0.91047 0.87971 0.94226
2048 0.9204 0.88854 0.95332
4096 0.9486 0.9099 0.98897
8192 0.96593 0.9367 0.99605
10000 0.96501 0.93483 0.99612
16384 0.94714 0.91382 0.98182
32768 0.97197 0.93068 1.0145
65536 0.95701 0.91954 0.99617
100000 0.95327 0.91977 0.98778
131072 0.95792 0.92152 0.9954
262144 0.95961 0.92889 0.99135
524288 0.93788 0.90793 0.96882
1000000 0.93021 0.89863 0.96316
1048576 0.92413 0.89355 0.95578
2097152 0.92447 0.88719 0.96292
3145728 0.87249 0.84296 0.90282
4194304 0.85926 0.83463 0.88461
5242880 0.85863 0.8335 0.8845
6291456 0.84495 0.82253 0.86793
7340032 0.82882 0.80529 0.85293
8388608 0.80934 0.78343 0.83594
9437184 0.81446 0.78851 0.84095
10000000 0.80649 0.78797 0.82537
10485760 0.79146 0.77342 0.80988
11534336 0.79692 0.76849 0.82599
12582912 0.78372 0.76573 0.80208
13631488 0.79496 0.77784 0.8124
14680064 0.78751 0.77068 0.80467
15728640 0.78094 0.76529 0.79689
16777216 0.77649 0.76093 0.79235
25165824 0.76078 0.73764 0.78222
33554432 0.73933 0.71757 0.7615
67108864 0.72946 0.7139 0.74531
100000000 0.72067 0.70623 0.73539
134217728 0.7153 0.70096 0.72991
268435456 0.70873 0.69354 0.72425
END

# tuned, hot, run 1: axis value, then median and 95% interval in us
$tuned_hot_run_1 << END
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

# tuned, hot, run 2: axis value, then median and 95% interval in us
$tuned_hot_run_2 << END
1000 3.3833 3.316 3.4506
2048 3.3818 3.3001 3.4634
4096 3.4518 3.3832 3.5205
8192 3.5449 3.4744 3.6154
10000 4.4848 4.3956 4.574
16384 4.478 4.3889 4.5671
32768 4.4928 4.4034 4.5822
65536 4.5312 4.4411 4.6213
100000 4.5629 4.4652 4.6605
131072 4.7073 4.6154 4.7991
262144 4.6682 4.5572 4.7791
524288 4.6285 4.5201 4.7369
1000000 5.0944 4.9966 5.1922
1048576 5.1322 5.0229 5.2414
2097152 5.5582 5.4639 5.6524
3145728 5.972 5.8694 6.0746
4194304 6.4512 6.2791 6.6233
5242880 7.0464 6.933 7.1598
6291456 7.4764 7.3334 7.6194
7340032 8.032 7.8718 8.1922
8388608 8.4069 8.2458 8.568
9437184 8.7404 8.5631 8.9177
10000000 9.4882 9.3148 9.6617
10485760 9.5317 9.3591 9.7044
11534336 10.041 9.8072 10.274
12582912 13.467 13.012 14.643
13631488 16.866 16.416 17.317
14680064 17.973 17.694 18.252
15728640 18.554 18.277 18.831
16777216 19.493 19.202 19.784
25165824 26.924 26.521 27.326
33554432 34.089 33.519 34.658
67108864 63.7 62.535 64.865
100000000 92.655 91.271 94.039
134217728 121.75 119.72 123.79
268435456 239.84 236.26 243.42
END

# H100 80GB HBM3: tuned, hot: the point after each cliff
$data_H100_80GB_HBM3_tuned_hot_cliffs << END
10000 4.4611
13631488 22.136
END

# H200: tuned, hot: the point after each cliff
$data_H200_tuned_hot_cliffs << END
10000 4.4848
13631488 16.866
END

# tuned, hot, run 2: axis value, then ratio of medians and its interval
$tuned_hot_run_2_ratio << END
1000 0.9516 0.91833 0.98593
2048 0.9538 0.91646 0.99232
4096 0.95823 0.92473 0.9928
8192 0.95879 0.92527 0.99337
10000 1.0053 0.97017 1.0416
16384 1.0044 0.96925 1.0406
32768 0.99941 0.96447 1.0355
65536 0.97723 0.94306 1.0125
100000 0.96199 0.92354 1.002
131072 0.98716 0.94632 1.0299
262144 0.96707 0.91143 1.0251
524288 0.98311 0.94046 1.0276
1000000 0.98411 0.94844 1.0211
1048576 1.0053 0.96673 1.0454
2097152 0.99485 0.95901 1.0322
3145728 0.96451 0.91904 1.0129
4194304 0.94485 0.90141 0.99009
5242880 0.94494 0.91111 0.98017
6291456 0.95478 0.91828 0.99276
7340032 0.95236 0.91737 0.98859
8388608 0.93194 0.89852 0.96653
9437184 0.9279 0.89341 0.96363
10000000 0.89944 0.86851 0.93142
10485760 0.76475 0.70335 0.80298
11534336 0.53619 0.51356 0.55974
12582912 0.6587 0.62745 0.72669
13631488 0.76194 0.73152 0.79321
14680064 0.76939 0.74753 0.79184
15728640 0.75305 0.73259 0.77403
16777216 0.75343 0.73329 0.77405
25165824 0.74422 0.72433 0.76459
33554432 0.73414 0.71325 0.75555
67108864 0.7198 0.69819 0.74195
100000000 0.71866 0.69946 0.73833
134217728 0.70997 0.68977 0.73068
268435456 0.71083 0.69184 0.73029
END

# tuned, cold, run 1: axis value, then median and 95% interval in us
$tuned_cold_run_1 << END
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

# tuned, cold, run 2: axis value, then median and 95% interval in us
$tuned_cold_run_2 << END
1000 3.7188 3.651 3.7866
2048 3.8464 3.7763 3.9165
4096 3.888 3.817 3.959
8192 4.039 3.9449 4.1331
10000 4.8477 4.7712 4.9242
16384 4.9098 4.8203 4.9993
32768 4.876 4.7871 4.9649
65536 4.9497 4.8716 5.0278
100000 5.084 4.9928 5.1752
131072 5.164 5.0732 5.2548
262144 5.192 5.064 5.32
524288 5.378 5.2953 5.4607
1000000 6.008 5.9243 6.0917
1048576 5.9894 5.9076 6.0712
2097152 6.8624 6.7382 6.9866
3145728 7.9004 7.8099 7.9909
4194304 8.9024 8.7989 9.0059
5242880 9.5962 9.47 9.7224
6291456 10.488 10.38 10.597
7340032 11.312 11.165 11.459
8388608 12.287 12.158 12.415
9437184 13.227 13.096 13.358
10000000 13.813 13.696 13.93
10485760 14.15 14.019 14.28
11534336 15.02 14.859 15.181
12582912 15.922 15.757 16.088
13631488 17.209 17.032 17.386
14680064 17.973 17.801 18.144
15728640 18.6 18.436 18.763
16777216 19.456 19.262 19.65
25165824 26.632 26.385 26.88
33554432 34.073 33.516 34.706
67108864 64.012 63.276 64.747
100000000 92.78 91.918 93.642
134217728 121.58 120.45 122.71
268435456 238.6 236.38 240.82
END

# H100 80GB HBM3: tuned, cold: the point after each cliff
$data_H100_80GB_HBM3_tuned_cold_cliffs << END
10000 4.9684
END

# H200: tuned, cold: the point after each cliff
$data_H200_tuned_cold_cliffs << END
10000 4.8477
END

# tuned, cold, run 2: axis value, then ratio of medians and its interval
$tuned_cold_run_2_ratio << END
1000 0.92859 0.89434 0.96418
2048 0.94358 0.90781 0.98084
4096 0.95669 0.92061 0.99426
8192 0.96782 0.92366 1.0141
10000 0.97571 0.94447 1.008
16384 0.98976 0.95326 1.0277
32768 0.96307 0.92992 0.99735
65536 0.97135 0.93661 1.0076
100000 0.97346 0.93945 1.0087
131072 0.99167 0.95907 1.0253
262144 0.99693 0.94618 1.0505
524288 0.96428 0.93337 0.99628
1000000 0.94967 0.92197 0.97825
1048576 0.94785 0.91544 0.98168
2097152 0.89067 0.86368 0.91833
3145728 0.88292 0.86257 0.90377
4194304 0.8608 0.84161 0.88042
5242880 0.83947 0.82112 0.85816
6291456 0.82681 0.80989 0.84408
7340032 0.80419 0.78431 0.82455
8388608 0.80835 0.78737 0.83001
9437184 0.7924 0.77739 0.80768
10000000 0.78826 0.77435 0.80242
10485760 0.78276 0.76803 0.79779
11534336 0.7793 0.76373 0.79518
12582912 0.7799 0.76266 0.79757
13631488 0.77759 0.76167 0.79385
14680064 0.77295 0.75819 0.788
15728640 0.75786 0.74306 0.77298
16777216 0.76247 0.74781 0.7774
25165824 0.7357 0.71806 0.75388
33554432 0.73631 0.71472 0.76015
67108864 0.7249 0.70909 0.74105
100000000 0.71893 0.7058 0.7323
134217728 0.70976 0.69679 0.72296
268435456 0.70796 0.69503 0.72113
END

set multiplot

# One curve, in each run
set margins at screen across(5.75, 0), at screen across(5.75, 0.5), \
            at screen down(10.42, 0.3448), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.9696:409.36]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "cub, hot" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#444444"
set label "8,192: +62%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#444444"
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
set yrange [0.67336:1.0779]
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
set yrange [3.4088:407.65]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "cub, cold" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "H200" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#AA7500"
set label "8,192: +73%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#AA7500"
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
set yrange [0.68143:1.0773]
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
set yrange [2.8131:405.62]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "tuned, hot" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 13631488, graph 1 to first 13631488, screen down(20.83, 0.5) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 13631488, screen down(18.92, 0.5) center font label_font textcolor rgb "#444444"
set label "13,631,488: +63% vs trend" at first 13631488, screen down(20.17, 0.5) center font label_font textcolor rgb "#444444"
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
set yrange [0.49509:1.0911]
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
set yrange [3.1054:403.6]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tuned, cold" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 10000, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 10000, graph 1 to first 10000, screen down(20.83, 0.5) nohead ls 2 lw 0.6
set label "H200" at first 10000, screen down(18.92, 0.5) center font label_font textcolor rgb "#AA7500"
set label "10,000: +19%" at first 10000, screen down(20.17, 0.5) center font label_font textcolor rgb "#AA7500"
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
set yrange [0.6806:1.0774]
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
set label "H100 80GB HBM3: cub, hot from n=4,096 to 8,192: +62%; blocks rise from 1 to 2" at screen across(1.17, 0), down(27.83, 1) font note_font textcolor rgb "#444444"
set label "H200: cub, cold from n=4,096 to 8,192: +73%; blocks rise from 1 to 2" at screen across(1.17, 0), down(29.25, 1) font note_font textcolor rgb "#444444"
set label "H100 80GB HBM3: tuned, hot from n=9,437,184 to 13,631,488: +63% beyond the trend; the working set outgrows L2 (37.7 MB, then 54.5 MB; L2 holds 52.4 MB)" at screen across(1.17, 0), down(30.67, 1) font note_font textcolor rgb "#444444"
set label "H200: tuned, cold from n=8,192 to 10,000: +19%; blocks rise from 1 to 3" at screen across(1.17, 0), down(32.08, 1) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(33.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (tuned, hot; tuned, cold): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(34.92, 1) font note_font textcolor rgb "#444444"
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
