# Written by launchbench. You can edit it, and draw it with: gnuplot sum-size.gp
# launchbench checksum 65cd08c4aac75ade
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
time_low = 2.187; time_high = 552.6
ratio_low = 0.6437; ratio_high = 1.087
time_2_low = 2.592; time_2_high = 546.1
ratio_2_low = 0.6448; ratio_2_high = 1.087
time_3_low = 2.061; time_3_high = 550
ratio_3_low = 0.4617; ratio_3_high = 1.103
time_4_low = 2.286; time_4_high = 545.4
ratio_4_low = 0.6448; ratio_4_high = 1.087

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
1000 4.0113
2048 4.1462
4096 3.6581
8192 6.016
10000 6.5723
16384 5.9794
32768 6.1191
65536 6.226
100000 6.4715
131072 6.2734
262144 6.1383
524288 6.4063
1000000 6.6306
1048576 6.618
2097152 7.376
3145728 8.2108
4194304 8.8709
5242880 9.2333
6291456 10.266
7340032 11.149
8388608 12.153
9437184 13.848
10000000 15.637
10485760 17.794
11534336 21.933
12582912 24.043
13631488 25.186
14680064 26.791
15728640 28.168
16777216 28.898
25165824 39.96
33554432 50.392
67108864 92
100000000 134.08
134217728 178.34
268435456 348.5
END

# cub, hot cache, run 2: time in us
$cub_hot_cache_run_2 << END
1000 3.668
2048 4.0174
4096 3.4681
8192 5.4987
10000 5.984
16384 5.456
32768 5.5413
65536 5.5888
100000 5.9504
131072 5.652
262144 5.7239
524288 5.9034
1000000 6.1521
1048576 6.1479
2097152 6.8077
3145728 7.4641
4194304 8.304
5242880 8.5854
6291456 9.2896
7340032 9.968
8388608 11.02
9437184 11.098
10000000 12.074
10485760 12.332
11534336 14.96
12582912 17.743
13631488 19.384
14680064 20.542
15728640 21.776
16777216 22.016
25165824 29.56
33554432 37.008
67108864 64.936
100000000 93.824
134217728 122.69
268435456 237.18
END

# cub, hot cache, run 2 ratio: of times, low, high
$cub_hot_cache_run_2_ratio << END
1000 0.91441 0.71689 1.1119
2048 0.96893 0.77743 1.1604
4096 0.94807 0.73794 1.1582
8192 0.91401 0.77738 1.0506
10000 0.91049 0.78359 1.0374
16384 0.91247 0.77754 1.0474
32768 0.90558 0.77337 1.0378
65536 0.89766 0.7669 1.0284
100000 0.91948 0.78135 1.0576
131072 0.90094 0.76975 1.0321
262144 0.9325 0.80084 1.0642
524288 0.92149 0.7945 1.0485
1000000 0.92784 0.79914 1.0565
1048576 0.92897 0.79295 1.065
2097152 0.92296 0.80254 1.0434
3145728 0.90906 0.79271 1.0254
4194304 0.9361 0.82369 1.0485
5242880 0.92983 0.8225 1.0372
6291456 0.90492 0.78318 1.0267
7340032 0.89403 0.79947 0.98859
8388608 0.90673 0.8047 1.0087
9437184 0.80146 0.64906 0.95386
10000000 0.77213 0.62351 0.92076
10485760 0.69307 0.55 0.83613
11534336 0.68207 0.52911 0.83504
12582912 0.73798 0.58458 0.89137
13631488 0.76964 0.66129 0.878
14680064 0.76676 0.66184 0.87169
15728640 0.77308 0.71656 0.8296
16777216 0.76186 0.70971 0.81401
25165824 0.73974 0.69894 0.78054
33554432 0.7344 0.69535 0.77345
67108864 0.70583 0.67542 0.73623
100000000 0.69976 0.67183 0.72769
134217728 0.68796 0.65801 0.71791
268435456 0.68059 0.65615 0.70504
END

# cub, cold cache, run 1: time in us
$cub_cold_cache_run_1 << END
1000 5.04
2048 5.496
4096 4.1544
8192 7.344
10000 8.608
16384 7.296
32768 7.24
65536 7.256
100000 8.032
131072 7.456
262144 7.568
524288 7.72
1000000 8.688
1048576 8.544
2097152 10.096
3145728 11.48
4194304 12.912
5242880 14.056
6291456 15.48
7340032 16.832
8388608 18.784
9437184 19.328
10000000 20.584
10485760 21.112
11534336 22.808
12582912 24.344
13631488 25.064
14680064 26.6
15728640 28.424
16777216 28.696
25165824 39.52
33554432 50.72
67108864 92.744
100000000 134.57
134217728 178.05
268435456 349.65
END

# cub, cold cache, run 2: time in us
$cub_cold_cache_run_2 << END
1000 4.43
2048 5.136
4096 4.048
8192 6.888
10000 8.016
16384 6.856
32768 6.704
65536 6.72
100000 7.64
131072 6.8
262144 6.896
524288 7.176
1000000 8.048
1048576 7.824
2097152 8.864
3145728 10.152
4194304 11.04
5242880 11.56
6291456 12.784
7340032 13.736
8388608 14.864
9437184 15.392
10000000 16.528
10485760 16.296
11534336 17.456
12582912 18.832
13631488 19.408
14680064 20.352
15728640 21.824
16777216 21.76
25165824 29.576
33554432 37.792
67108864 65.408
100000000 93.616
134217728 122.7
268435456 238.34
END

# cub, cold cache, run 2 ratio: of times, low, high
$cub_cold_cache_run_2_ratio << END
1000 0.87897 0.69182 1.0734
2048 0.9345 0.7703 1.0987
4096 0.97439 0.76733 1.1814
8192 0.93791 0.78723 1.0886
10000 0.93123 0.80926 1.0532
16384 0.93969 0.79474 1.0846
32768 0.92597 0.79056 1.0614
65536 0.92613 0.79365 1.0586
100000 0.9512 0.82557 1.0768
131072 0.91202 0.77256 1.0515
262144 0.91121 0.75732 1.0618
524288 0.92953 0.80391 1.0552
1000000 0.92634 0.79491 1.0578
1048576 0.91573 0.79563 1.0358
2097152 0.87797 0.77669 0.97926
3145728 0.88432 0.78738 0.98126
4194304 0.85502 0.75648 0.95349
5242880 0.82242 0.74595 0.8989
6291456 0.82584 0.74462 0.90706
7340032 0.81606 0.74927 0.88286
8388608 0.79131 0.72447 0.85815
9437184 0.79636 0.73344 0.85927
10000000 0.80295 0.74499 0.86092
10485760 0.77188 0.70981 0.83396
11534336 0.76535 0.70362 0.82707
12582912 0.77358 0.71841 0.82875
13631488 0.77434 0.72493 0.82374
14680064 0.76511 0.71133 0.81889
15728640 0.7678 0.7226 0.81301
16777216 0.75829 0.71535 0.80123
25165824 0.74838 0.70186 0.79579
33554432 0.74511 0.71161 0.77861
67108864 0.70525 0.68014 0.73036
100000000 0.69568 0.67304 0.71832
134217728 0.68916 0.66519 0.71313
268435456 0.68167 0.66241 0.70093
END

# tuned, hot cache, run 1: time in us
$tuned_hot_cache_run_1 << END
1000 3.4853
2048 3.5147
4096 3.5227
8192 3.6217
10000 4.3449
16384 4.5245
32768 4.5351
65536 4.5787
100000 4.7565
131072 4.8552
262144 4.8808
524288 4.85
1000000 5.1124
1048576 5.1317
2097152 5.6801
3145728 6.2298
4194304 6.8472
5242880 7.496
6291456 7.8667
7340032 8.578
8388608 9.0812
9437184 9.5002
10000000 10.204
10485760 12.944
11534336 19.231
12582912 21
13631488 22.449
14680064 23.896
15728640 24.932
16777216 26.164
25165824 36.912
33554432 46.896
67108864 89.584
100000000 130.56
134217728 172.93
268435456 345.28
END

# tuned, hot cache, run 2: time in us
$tuned_hot_cache_run_2 << END
1000 3.2825
2048 3.3067
4096 3.2917
8192 3.4731
10000 4.3392
16384 4.3321
32768 4.3442
65536 4.3591
100000 4.535
131072 4.4943
262144 4.453
524288 4.4778
1000000 4.9423
1048576 4.9917
2097152 5.4571
3145728 6.0097
4194304 6.5356
5242880 7.1234
6291456 7.5732
7340032 7.9902
8388608 8.5
9437184 8.7757
10000000 9.5131
10485760 9.7619
11534336 9.9084
12582912 12.581
13631488 15.757
14680064 17.571
15728640 18.632
16777216 19.544
25165824 26.704
33554432 33.488
67108864 62.768
100000000 90.4
134217728 119.68
268435456 236.54
END

# tuned, hot cache, run 2 ratio: of times, low, high
$tuned_hot_cache_run_2_ratio << END
1000 0.94181 0.71508 1.1685
2048 0.94082 0.71578 1.1659
4096 0.93443 0.70995 1.1589
8192 0.95896 0.73953 1.1784
10000 0.99869 0.8108 1.1866
16384 0.95747 0.77662 1.1383
32768 0.9579 0.77884 1.137
65536 0.95204 0.77311 1.131
100000 0.95344 0.77849 1.1284
131072 0.92567 0.73016 1.128
262144 0.91234 0.72124 1.1034
524288 0.92326 0.72318 1.1149
1000000 0.96673 0.77891 1.1701
1048576 0.97273 0.80896 1.1365
2097152 0.96073 0.80972 1.1117
3145728 0.96468 0.82642 1.1029
4194304 0.9545 0.81681 1.0922
5242880 0.95029 0.83335 1.0672
6291456 0.96269 0.84776 1.0776
7340032 0.93148 0.82886 1.0341
8388608 0.936 0.83943 1.0326
9437184 0.92374 0.74888 1.0986
10000000 0.93224 0.76239 1.1021
10485760 0.75417 0.48114 0.909
11534336 0.51522 0.36633 0.66411
12582912 0.59907 0.44916 0.74897
13631488 0.70193 0.59969 0.80416
14680064 0.7353 0.63139 0.8392
15728640 0.7473 0.70349 0.79112
16777216 0.74699 0.69926 0.79472
25165824 0.72345 0.68826 0.75864
33554432 0.71409 0.67245 0.75573
67108864 0.70066 0.67387 0.72744
100000000 0.6924 0.67122 0.71358
134217728 0.69208 0.67076 0.7134
268435456 0.68508 0.66733 0.70283
END

# tuned, cold cache, run 1: time in us
$tuned_cold_cache_run_1 << END
1000 3.968
2048 3.952
4096 4.072
8192 4.1592
10000 4.936
16384 5.024
32768 5.048
65536 4.992
100000 5.128
131072 5.168
262144 5.184
524288 5.512
1000000 6.304
1048576 6.256
2097152 7.528
3145728 8.992
4194304 10.408
5242880 11.528
6291456 12.84
7340032 14.208
8388608 15.444
9437184 16.912
10000000 17.784
10485760 18.304
11534336 19.616
12582912 20.96
13631488 22.4
14680064 23.704
15728640 24.682
16777216 26.068
25165824 36.64
33554432 46.808
67108864 89.576
100000000 130.49
134217728 173.44
268435456 345.63
END

# tuned, cold cache, run 2: time in us
$tuned_cold_cache_run_2 << END
1000 3.6076
2048 3.812
4096 3.866
8192 4
10000 4.7156
16384 4.796
32768 4.794
65536 4.828
100000 4.8764
131072 4.9496
262144 4.936
524288 5.2396
1000000 5.824
1048576 5.8464
2097152 6.7616
3145728 7.8876
4194304 8.768
5242880 9.608
6291456 10.452
7340032 11.272
8388608 12.172
9437184 12.994
10000000 13.828
10485760 14.216
11534336 14.96
12582912 15.952
13631488 16.962
14680064 17.634
15728640 18.504
16777216 19.342
25165824 26.772
33554432 34.176
67108864 62.528
100000000 90.352
134217728 119.25
268435456 235.58
END

# tuned, cold cache, run 2 ratio: of times, low, high
$tuned_cold_cache_run_2_ratio << END
1000 0.90917 0.68301 1.1353
2048 0.96457 0.73268 1.1965
4096 0.94941 0.74094 1.1579
8192 0.96172 0.75487 1.1686
10000 0.95535 0.76267 1.1462
16384 0.95462 0.78091 1.1283
32768 0.94968 0.76397 1.1348
65536 0.96715 0.79351 1.1408
100000 0.95094 0.77163 1.1302
131072 0.95774 0.79149 1.124
262144 0.95216 0.78932 1.115
524288 0.95058 0.79081 1.1104
1000000 0.92386 0.78777 1.0599
1048576 0.93453 0.79739 1.0717
2097152 0.89819 0.78174 1.0146
3145728 0.87718 0.77946 0.9749
4194304 0.84243 0.74428 0.94058
5242880 0.83345 0.75619 0.91071
6291456 0.81405 0.74138 0.88671
7340032 0.79336 0.72597 0.86075
8388608 0.78814 0.72451 0.85176
9437184 0.76835 0.71267 0.82403
10000000 0.77755 0.72417 0.83093
10485760 0.77668 0.72275 0.83062
11534336 0.76263 0.70941 0.81584
12582912 0.76107 0.71284 0.8093
13631488 0.75721 0.70602 0.80841
14680064 0.74394 0.69414 0.79374
15728640 0.74968 0.70967 0.7897
16777216 0.74196 0.70269 0.78122
25165824 0.73067 0.69534 0.766
33554432 0.73013 0.69376 0.77466
67108864 0.69804 0.67893 0.71716
100000000 0.69242 0.67579 0.70904
134217728 0.68755 0.67055 0.70455
268435456 0.6816 0.66839 0.69482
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
