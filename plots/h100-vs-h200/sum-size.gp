# Written by launchbench. You can edit it, and draw it with: gnuplot sum-size.gp
# launchbench checksum e176c78b97dce17a
width = 1140; height = 1013; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-size.svg" }

title_text = "How fast can a sum of n floats go?"
answer_text = ""
subtitle_text = "sum: The tuned sum and CUB. NVIDIA H100 80GB HBM3 and NVIDIA H200"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 731.6; x_high = 3.669e+08
time_low = 2.336; time_high = 536.4
ratio_low = 0.6622; ratio_high = 1.085
time_2_low = 2.586; time_2_high = 531.8
ratio_2_low = 0.6781; ratio_2_high = 1.084
time_3_low = 2.19; time_3_high = 537
ratio_3_low = 0.4793; ratio_3_high = 1.102
time_4_low = 2.434; time_4_high = 530.5
ratio_4_low = 0.6753; ratio_4_high = 1.084

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_H100_80GB_HBM3 lw 2.2 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_H200 lw 1.4 dt 1 pt 4 ps 0.85 * point_zoom
font_of(scale) = sprintf("%s,%.1f", font_name, scale * font_size)
small_font = font_of(0.9)
letters = (width - 2.0 * font_size) / (0.54 * font_size)  # that a line of text holds
line = 1.5 * font_size / height
gap(s, n, tries) = n < 1 || tries < 1 ? 0 : strstrt(" _", s[n:n]) ? n : gap(s, n - 1, tries - 1)
cut(s, at, n) = at > 0 ? s[1:at] . "\n" . fold(s[at + 1:*], n) : s
fold(s, n) = strlen(s) <= n ? s : cut(s, gap(s, int(n), 60), n)
lines_in(s) = strstrt(s, "\n") ? 1 + lines_in(s[strstrt(s, "\n") + 1:*]) : s ne ""
round_up(x, ten) = ten * (x <= ten ? 1 : x <= 2 * ten ? 2 : x <= 5 * ten ? 5 : 10)
step(span, ticks) = round_up(1.0 * span / ticks, 10.0 ** floor(log10(1.0 * span / ticks)))
set tics nomirror out scale 0.6, 0 textcolor rgb text_colour
set title offset 0, -0.6; set xtics offset 0, 0.3
set clip two

# cub, hot cache, run 1: time in us
$cub_hot_cache_run_1 << END
1000 4.0297
2048 4.2801
4096 3.7249
8192 6.2656
10000 6.6304
16384 6.1888
32768 6.1813
65536 6.2184
100000 6.5548
131072 6.3312
262144 6.416
524288 6.4686
1000000 6.8217
1048576 6.8267
2097152 7.4896
3145728 8.313
4194304 9.047
5242880 9.3707
6291456 10.266
7340032 11.301
8388608 12.267
9437184 13.727
10000000 15.55
10485760 17.86
11534336 21.644
12582912 23.871
13631488 25.076
14680064 26.615
15728640 28.081
16777216 28.707
25165824 39.632
33554432 50.148
67108864 91.456
100000000 132.64
134217728 174.14
268435456 340.98
END

# cub, hot cache, run 2: time in us
$cub_hot_cache_run_2 << END
1000 3.9582
2048 4.2065
4096 3.6751
8192 5.8636
10000 6.2876
16384 5.8702
32768 5.9567
65536 6.0804
100000 6.4114
131072 6.128
262144 6.112
524288 6.3644
1000000 6.6361
1048576 6.6414
2097152 7.356
3145728 8.0887
4194304 8.8337
5242880 8.8917
6291456 9.5368
7340032 10.277
8388608 11.224
9437184 11.177
10000000 12.362
10485760 12.456
11534336 15.579
12582912 17.999
13631488 19.64
14680064 21.096
15728640 22.289
16777216 22.3
25165824 30.128
33554432 37.6
67108864 66.848
100000000 95.12
134217728 125.73
268435456 242.53
END

# cub, hot cache, run 2 ratio: of times, low, high
$cub_hot_cache_run_2_ratio << END
1000 0.98224 0.79457 1.1699
2048 0.9828 0.80012 1.1751
4096 0.98664 0.78383 1.1894
8192 0.93583 0.81037 1.0613
10000 0.94831 0.82646 1.0701
16384 0.94852 0.82323 1.0738
32768 0.96365 0.83813 1.0892
65536 0.97781 0.85243 1.1032
100000 0.97812 0.84917 1.1099
131072 0.96791 0.844 1.0918
262144 0.95262 0.83157 1.0737
524288 0.98389 0.86294 1.1048
1000000 0.97279 0.85305 1.0925
1048576 0.97286 0.85372 1.092
2097152 0.98216 0.86918 1.0951
3145728 0.97302 0.86724 1.0788
4194304 0.97642 0.87549 1.0774
5242880 0.94889 0.84534 1.0524
6291456 0.92897 0.81996 1.038
7340032 0.90947 0.81576 1.0032
8388608 0.91492 0.8271 1.0027
9437184 0.81419 0.66154 0.96683
10000000 0.795 0.64846 0.94154
10485760 0.69741 0.55399 0.84325
11534336 0.71978 0.56423 0.87533
12582912 0.754 0.59944 0.90857
13631488 0.78323 0.67413 0.89232
14680064 0.79262 0.68519 0.90005
15728640 0.79376 0.7457 0.84183
16777216 0.77682 0.7222 0.83145
25165824 0.76019 0.71985 0.80053
33554432 0.74978 0.71329 0.78628
67108864 0.73093 0.70099 0.76087
100000000 0.71713 0.68975 0.74451
134217728 0.72198 0.69254 0.75142
268435456 0.71128 0.6872 0.73535
END

# cub, cold cache, run 1: time in us
$cub_cold_cache_run_1 << END
1000 5.114
2048 5.664
4096 4.2
8192 7.464
10000 8.752
16384 7.488
32768 7.368
65536 7.44
100000 8.336
131072 7.432
262144 7.632
524288 7.92
1000000 8.8
1048576 8.656
2097152 10.144
3145728 11.552
4194304 13.056
5242880 14.016
6291456 15.504
7340032 17.058
8388608 18.448
9437184 19.416
10000000 20.72
10485760 20.8
11534336 22.488
12582912 24.056
13631488 25.2
14680064 26.6
15728640 28
16777216 28.776
25165824 39.816
33554432 49.792
67108864 91.968
100000000 132.35
134217728 174.89
268435456 341.2
END

# cub, cold cache, run 2: time in us
$cub_cold_cache_run_2 << END
1000 4.5876
2048 5.108
4096 4.0304
8192 7.128
10000 8.36
16384 7.232
32768 7.056
65536 7.128
100000 8.04
131072 7.176
262144 7.24
524288 7.568
1000000 8.264
1048576 8.112
2097152 9.128
3145728 10.424
4194304 11.816
5242880 11.912
6291456 12.96
7340032 14.16
8388608 15.224
9437184 15.376
10000000 16.688
10485760 16.768
11534336 17.936
12582912 19.112
13631488 19.974
14680064 20.808
15728640 22.2
16777216 22.184
25165824 30.08
33554432 37.496
67108864 67.088
100000000 95.328
134217728 125.09
268435456 242.89
END

# cub, cold cache, run 2 ratio: of times, low, high
$cub_cold_cache_run_2_ratio << END
1000 0.89707 0.71994 1.0742
2048 0.90184 0.74069 1.063
4096 0.95962 0.7422 1.177
8192 0.95498 0.82772 1.0823
10000 0.95521 0.84073 1.0697
16384 0.96581 0.83864 1.093
32768 0.95765 0.82446 1.0908
65536 0.95806 0.8147 1.1014
100000 0.96449 0.84592 1.0831
131072 0.96555 0.83768 1.0934
262144 0.94864 0.82005 1.0772
524288 0.95556 0.81644 1.1082
1000000 0.93909 0.82954 1.0486
1048576 0.93715 0.80635 1.0634
2097152 0.89984 0.7918 1.0079
3145728 0.90235 0.8061 0.99861
4194304 0.90502 0.81427 0.99578
5242880 0.84989 0.77552 0.92426
6291456 0.83591 0.76177 0.91006
7340032 0.83011 0.75481 0.90541
8388608 0.82524 0.75452 0.89908
9437184 0.79192 0.73456 0.84929
10000000 0.80541 0.7506 0.86021
10485760 0.80615 0.75245 0.85986
11534336 0.79758 0.74487 0.8503
12582912 0.79448 0.74081 0.84815
13631488 0.7926 0.74214 0.84306
14680064 0.78226 0.73568 0.82884
15728640 0.79286 0.74628 0.83943
16777216 0.77092 0.72108 0.82076
25165824 0.75548 0.71617 0.79478
33554432 0.75305 0.71913 0.78698
67108864 0.72947 0.70717 0.75177
100000000 0.72026 0.70035 0.74017
134217728 0.71525 0.69583 0.73466
268435456 0.71186 0.69525 0.72848
END

# tuned, hot cache, run 1: time in us
$tuned_hot_cache_run_1 << END
1000 3.6111
2048 3.6286
4096 3.6149
8192 3.6709
10000 4.4847
16384 4.5227
32768 4.5899
65536 4.6996
100000 4.7634
131072 4.8787
262144 4.7451
524288 4.7651
1000000 5.1676
1048576 5.1834
2097152 5.7135
3145728 6.224
4194304 6.8653
5242880 7.4953
6291456 7.9164
7340032 8.617
8388608 9.0722
9437184 9.4885
10000000 10.264
10485760 12.475
11534336 18.968
12582912 20.685
13631488 22.315
14680064 23.418
15728640 24.845
16777216 25.865
25165824 36.31
33554432 46.608
67108864 88.472
100000000 128.82
134217728 170.74
268435456 339.49
END

# tuned, hot cache, run 2: time in us
$tuned_hot_cache_run_2 << END
1000 3.4642
2048 3.4681
4096 3.5594
8192 3.664
10000 4.5237
16384 4.5056
32768 4.5554
65536 4.576
100000 4.7556
131072 4.746
262144 4.6942
524288 4.7988
1000000 5.0667
1048576 5.1549
2097152 5.78
3145728 6.216
4194304 6.7142
5242880 7.2384
6291456 7.7312
7340032 8.258
8388608 8.6809
9437184 8.9668
10000000 9.5204
10485760 9.7297
11534336 10.076
12582912 12.872
13631488 17.145
14680064 18.059
15728640 18.945
16777216 19.734
25165824 27.051
33554432 34.109
67108864 63.504
100000000 91.736
134217728 121.41
268435456 240.69
END

# tuned, hot cache, run 2 ratio: of times, low, high
$tuned_hot_cache_run_2_ratio << END
1000 0.95932 0.74564 1.173
2048 0.95575 0.7431 1.1684
4096 0.98465 0.77107 1.1982
8192 0.99813 0.78744 1.2088
10000 1.0087 0.83255 1.1848
16384 0.99623 0.82147 1.171
32768 0.9925 0.82002 1.165
65536 0.97371 0.80491 1.1425
100000 0.99836 0.82844 1.1683
131072 0.9728 0.80587 1.1406
262144 0.98925 0.76661 1.2092
524288 1.0071 0.82239 1.2041
1000000 0.98048 0.81882 1.1421
1048576 0.9945 0.83223 1.1568
2097152 1.0116 0.86361 1.1597
3145728 0.99871 0.862 1.1354
4194304 0.97799 0.85566 1.1003
5242880 0.96573 0.85342 1.078
6291456 0.9766 0.85243 1.1036
7340032 0.95834 0.85538 1.0613
8388608 0.95687 0.86041 1.0533
9437184 0.94501 0.77046 1.1196
10000000 0.92755 0.75873 1.0964
10485760 0.77996 0.62341 0.9365
11534336 0.53121 0.38107 0.68135
12582912 0.62232 0.47069 0.77394
13631488 0.76831 0.65931 0.8773
14680064 0.77116 0.66281 0.87952
15728640 0.76252 0.71464 0.8104
16777216 0.76296 0.72434 0.80159
25165824 0.74499 0.71426 0.77572
33554432 0.73182 0.70543 0.75821
67108864 0.71779 0.69859 0.73698
100000000 0.71215 0.69546 0.72883
134217728 0.71109 0.69505 0.72712
268435456 0.70897 0.69568 0.72227
END

# tuned, cold cache, run 1: time in us
$tuned_cold_cache_run_1 << END
1000 4.128
2048 4.052
4096 4.156
8192 4.224
10000 4.966
16384 5.048
32768 4.992
65536 5.07
100000 5.1
131072 5.138
262144 5.222
524288 5.634
1000000 6.304
1048576 6.368
2097152 7.656
3145728 8.904
4194304 10.42
5242880 11.47
6291456 12.796
7340032 14.134
8388608 15.408
9437184 16.74
10000000 17.55
10485760 18.028
11534336 19.468
12582912 20.684
13631488 22.2
14680064 23.344
15728640 24.616
16777216 25.712
25165824 35.952
33554432 47.052
67108864 88.272
100000000 128.36
134217728 171.14
268435456 338.72
END

# tuned, cold cache, run 2: time in us
$tuned_cold_cache_run_2 << END
1000 3.812
2048 3.816
4096 3.9704
8192 4.008
10000 4.7704
16384 4.9024
32768 4.976
65536 4.9624
100000 5.056
131072 5.1008
262144 5.0636
524288 5.4116
1000000 5.908
1048576 5.932
2097152 6.9764
3145728 7.844
4194304 9.084
5242880 9.612
6291456 10.592
7340032 11.636
8388608 12.452
9437184 13.774
10000000 13.94
10485760 14.434
11534336 15.358
12582912 16.13
13631488 17.188
14680064 17.9
15728640 18.942
16777216 19.72
25165824 26.964
33554432 34.64
67108864 63.31
100000000 92.038
134217728 121.39
268435456 240.46
END

# tuned, cold cache, run 2 ratio: of times, low, high
$tuned_cold_cache_run_2_ratio << END
1000 0.92345 0.71708 1.1298
2048 0.94176 0.73806 1.1455
4096 0.95534 0.74695 1.1637
8192 0.94886 0.74429 1.1534
10000 0.96061 0.77893 1.1423
16384 0.97116 0.80284 1.1395
32768 0.99679 0.81847 1.1751
65536 0.97878 0.81159 1.146
100000 0.99137 0.8241 1.1586
131072 0.99276 0.82835 1.1572
262144 0.96967 0.79482 1.1445
524288 0.96053 0.79069 1.1289
1000000 0.93718 0.79911 1.0753
1048576 0.93153 0.79685 1.0662
2097152 0.91123 0.78803 1.0344
3145728 0.88095 0.77845 0.98345
4194304 0.87179 0.7662 0.97832
5242880 0.83801 0.75339 0.92263
6291456 0.82776 0.74583 0.90969
7340032 0.82329 0.74957 0.89701
8388608 0.80815 0.74311 0.8732
9437184 0.8228 0.74647 0.90564
10000000 0.7943 0.73588 0.85272
10485760 0.80067 0.74215 0.85918
11534336 0.7889 0.72219 0.86198
12582912 0.77981 0.72888 0.83074
13631488 0.77423 0.72584 0.82263
14680064 0.76681 0.72117 0.81245
15728640 0.76952 0.72095 0.81803
16777216 0.76697 0.7249 0.80905
25165824 0.75001 0.7159 0.78412
33554432 0.73621 0.70223 0.7699
67108864 0.71722 0.69354 0.74089
100000000 0.71703 0.69735 0.7367
134217728 0.70933 0.68972 0.72894
268435456 0.70991 0.69371 0.72611
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("Ratio: time over that of H100 80GB HBM3; below 1 is faster.", letters / 0.9) . "\n"
notes = notes . fold("All times are by events, and include the launch: the runs' kernel times cannot be compared.", letters / 0.9) . "\n"
top = 1 - 0.9 * line
folded = fold(title_text, letters / 1.5)
set label folded at character 2, screen top font font_of(1.4) textcolor rgb text_colour
top = top - (1.4 * lines_in(folded) - 0.1) * line
folded = fold(answer_text, letters)
set label folded at character 2, screen top font font_of(1) textcolor rgb text_colour
top = top - 1.05 * lines_in(folded) * line
folded = fold(subtitle_text, letters / 0.9)
set label folded at character 2, screen top font small_font textcolor rgb frame_colour
top = top - (0.9 * lines_in(folded) - 0.3) * line
bottom = (0.9 * lines_in(notes) + 0.5) * line
set label notes at character 2, screen bottom - 0.4 * line font small_font textcolor rgb frame_colour
set multiplot
set size 1, top; set lmargin 2; set border 0; set tics scale 0 format ""
set key tmargin left horizontal Left reverse samplen 2.5 width 1
plot [0:1] [0.1:0.11] NaN notitle, \
     keyentry with lines ls 1 title "H100 80GB HBM3", \
     keyentry with lines ls 2 title "H200"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 2; cell_height = (top - bottom) / 2
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("cub, hot cache", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $cub_hot_cache_run_1 using 1:($2) with lines ls 1, \
     $cub_hot_cache_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xlabel "floats" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $cub_hot_cache_run_2_ratio using 1:($2) with lines ls 2, \
     $cub_hot_cache_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("cub, cold cache", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $cub_cold_cache_run_1 using 1:($2) with lines ls 1, \
     $cub_cold_cache_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xlabel "floats" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $cub_cold_cache_run_2_ratio using 1:($2) with lines ls 2, \
     $cub_cold_cache_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tuned, hot cache", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $tuned_hot_cache_run_1 using 1:($2) with lines ls 1, \
     $tuned_hot_cache_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xlabel "floats" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $tuned_hot_cache_run_2_ratio using 1:($2) with lines ls 2, \
     $tuned_hot_cache_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tuned, cold cache", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_4_low:time_4_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $tuned_cold_cache_run_1 using 1:($2) with lines ls 1, \
     $tuned_cold_cache_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xlabel "floats" offset 0, 0.6
unset logscale y; set yrange [ratio_4_low:ratio_4_high]
set ytics (); set ytics step(ratio_4_high - ratio_4_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $tuned_cold_cache_run_2_ratio using 1:($2) with lines ls 2, \
     $tuned_cold_cache_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
