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

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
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

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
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

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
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

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.89353 0.86625 0.92143
2048 0.83646 0.80278 0.87128
4096 0.96855 0.93897 0.99878
8192 0.62075 0.60175 0.64016
10000 0.72119 0.69914 0.74374
16384 0.77839 0.75116 0.80649
32768 0.77457 0.75157 0.79804
65536 0.77547 0.75178 0.79967
100000 0.74602 0.71818 0.77481
131072 0.80051 0.77636 0.82519
262144 0.78224 0.75196 0.81348
524288 0.77262 0.74624 0.7996
1000000 0.80206 0.77524 0.82968
1048576 0.80215 0.77765 0.82713
2097152 0.78931 0.76651 0.81269
3145728 0.77388 0.75177 0.79652
4194304 0.77293 0.74373 0.80281
5242880 0.81594 0.79298 0.83949
6291456 0.80196 0.77713 0.8274
7340032 0.8078 0.78193 0.83432
8388608 0.7786 0.75393 0.80392
9437184 0.77896 0.74445 0.81524
10000000 0.78577 0.75895 0.81349
10485760 0.75883 0.73124 0.78749
11534336 0.65931 0.63245 0.68717
12582912 0.75443 0.71488 0.83684
13631488 0.86692 0.83285 0.9019
14680064 0.86386 0.83868 0.88976
15728640 0.84705 0.82188 0.87301
16777216 0.8803 0.85665 0.90453
25165824 0.89342 0.86942 0.91801
33554432 0.91518 0.889 0.94201
67108864 0.95841 0.92949 0.98805
100000000 0.97769 0.95143 1.0046
134217728 0.97408 0.94622 1.0026
268435456 0.98885 0.96092 1.0176
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
15728640 16.478
16777216 17.387
25165824 24.656
33554432 31.925
67108864 61.002
100000000 89.504
134217728 119.16
268435456 235.46
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.81478 0.7859 0.8447
2048 0.75866 0.73117 0.7872
4096 0.95538 0.91899 0.99329
8192 0.57437 0.55218 0.59729
10000 0.59295 0.57401 0.61252
16384 0.699 0.67548 0.72329
32768 0.703 0.67115 0.73671
65536 0.71201 0.68849 0.7364
100000 0.65246 0.62775 0.67822
131072 0.74624 0.71608 0.77787
262144 0.7284 0.69908 0.75868
524288 0.72991 0.70715 0.75343
1000000 0.74136 0.72138 0.76189
1048576 0.76356 0.7409 0.78699
2097152 0.75254 0.72044 0.78632
3145728 0.78879 0.76379 0.81486
4194304 0.80489 0.78402 0.82638
5242880 0.8094 0.7867 0.8328
6291456 0.8128 0.79295 0.83324
7340032 0.81124 0.78774 0.83554
8388608 0.81794 0.79397 0.84286
9437184 0.8483 0.82192 0.87586
10000000 0.83035 0.81231 0.84889
10485760 0.85198 0.83359 0.87084
11534336 0.83681 0.80756 0.86757
12582912 0.84622 0.82669 0.86627
13631488 0.87374 0.85374 0.89426
14680064 0.86402 0.84553 0.88297
15728640 0.85319 0.8365 0.87025
16777216 0.88412 0.86579 0.90286
25165824 0.89012 0.87188 0.90879
33554432 0.92109 0.88787 0.95779
67108864 0.95908 0.93656 0.98216
100000000 0.9736 0.95408 0.99355
134217728 0.97298 0.95347 0.99293
268435456 0.98595 0.96618 1.0062
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 2.8489
2048 2.8498
4096 2.8516
8192 2.8551
10000 2.8567
16384 2.8622
32768 2.8764
65536 2.9048
100000 2.9347
131072 2.9616
262144 3.0752
524288 3.3023
1000000 3.7146
1048576 3.7567
2097152 4.6653
3145728 5.574
4194304 6.4826
5242880 7.3913
6291456 8.2999
7340032 9.2086
8388608 10.117
9437184 11.026
10000000 11.514
10485760 11.935
11534336 12.843
12582912 13.752
13631488 14.661
14680064 15.569
15728640 16.478
16777216 17.387
25165824 24.656
33554432 31.925
67108864 61.002
100000000 89.504
134217728 119.16
268435456 235.46
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 5.7107
12582912 17.85
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.4848
13631488 16.866
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 7.032
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 4.8477
END

set multiplot

# Every curve
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.6122), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.3849:289.73]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "hot cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +59%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 13631488, graph 1 to first 13631488, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "tuned" at first 13631488, screen down(7.83, 0) center font label_font textcolor rgb "#0072B2"
set label "13,631,488: +42% vs trend" at first 13631488, screen down(9.08, 0) center font label_font textcolor rgb "#0072B2"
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
set yrange [0.53632:1.0881]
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
set yrange [2.3849:289.73]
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
set yrange [0.53632:1.0881]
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
set label "cub, hot from n=4,096 to 8,192: +59%; blocks rise from 1 to 2" at screen across(1.17, 0), down(17.92, 1) font note_font textcolor rgb "#444444"
set label "tuned, hot from n=11,534,336 to 13,631,488: +42% beyond the trend; the working set outgrows half of L2 (46.1 MB, then 54.5 MB; L2 holds 62.9 MB)" at screen across(1.17, 0), down(19.33, 1) font note_font textcolor rgb "#444444"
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
