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

# tuned, hot: axis value, then median and 95% interval in us
$tuned_hot << END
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

# cub, cold: axis value, then median and 95% interval in us
$cub_cold << END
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

# tuned, cold: axis value, then median and 95% interval in us
$tuned_cold << END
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

# tuned, hot: axis value, then ratio of medians and its interval
$tuned_hot_ratio << END
1000 0.87474 0.84458 0.90538
2048 0.82428 0.79433 0.85504
4096 0.97238 0.93484 1.0107
8192 0.63123 0.60946 0.65334
10000 0.71832 0.69643 0.74053
16384 0.78106 0.75261 0.8103
32768 0.76559 0.74192 0.78963
65536 0.79042 0.76444 0.81692
100000 0.76358 0.73552 0.79247
131072 0.79746 0.77312 0.82218
262144 0.75601 0.71612 0.79331
524288 0.77055 0.73181 0.81036
1000000 0.8097 0.78549 0.83439
1048576 0.822 0.79559 0.84906
2097152 0.7916 0.76853 0.81524
3145728 0.7863 0.76243 0.81077
4194304 0.79005 0.76874 0.81187
5242880 0.83223 0.80731 0.85781
6291456 0.804 0.77616 0.83261
7340032 0.78158 0.74854 0.81597
8388608 0.7554 0.72938 0.78209
9437184 0.78634 0.76067 0.81277
10000000 0.80072 0.77532 0.82686
10485760 0.76816 0.74308 0.79404
11534336 0.64791 0.6189 0.67784
12582912 0.78375 0.74825 0.84289
13631488 0.86945 0.83081 0.92632
14680064 0.8621 0.83822 0.88662
15728640 0.85741 0.83555 0.87983
16777216 0.89464 0.87285 0.91699
25165824 0.89573 0.87217 0.91999
33554432 0.90905 0.88691 0.93176
67108864 0.95497 0.93062 0.97994
100000000 0.97388 0.95008 0.99823
134217728 0.97904 0.9552 1.0035
268435456 0.98728 0.96211 1.0131
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
15728640 16.425
16777216 17.335
25165824 24.616
33554432 31.896
67108864 61.018
100000000 89.564
134217728 119.26
268435456 235.75
END

# tuned, cold: axis value, then ratio of medians and its interval
$tuned_cold_ratio << END
1000 0.78917 0.76024 0.81923
2048 0.71697 0.6919 0.74293
4096 0.96576 0.92078 1.0155
8192 0.58432 0.56298 0.60634
10000 0.62391 0.60248 0.64605
16384 0.71369 0.68769 0.74082
32768 0.72648 0.70071 0.75306
65536 0.72542 0.70131 0.75028
100000 0.65418 0.62687 0.68295
131072 0.72663 0.70356 0.75036
262144 0.72941 0.70297 0.7567
524288 0.74273 0.71741 0.76892
1000000 0.74229 0.71479 0.77109
1048576 0.77372 0.74928 0.79917
2097152 0.77991 0.75652 0.80416
3145728 0.79238 0.75875 0.82828
4194304 0.81902 0.79522 0.8436
5242880 0.82526 0.79963 0.85196
6291456 0.81501 0.79306 0.83772
7340032 0.81929 0.79797 0.84131
8388608 0.82817 0.80643 0.85061
9437184 0.85159 0.8295 0.87432
10000000 0.84756 0.8265 0.86924
10485760 0.86455 0.84238 0.88738
11534336 0.85944 0.83094 0.88886
12582912 0.85297 0.83266 0.87388
13631488 0.87209 0.85097 0.89382
14680064 0.85666 0.83537 0.87854
15728640 0.86613 0.84608 0.88673
16777216 0.8905 0.86733 0.9143
25165824 0.87976 0.8531 0.90759
33554432 0.91567 0.88721 0.94542
67108864 0.94756 0.92449 0.97126
100000000 0.97453 0.95198 0.99771
134217728 0.97588 0.95412 0.99825
268435456 0.98951 0.96744 1.0122
END

# floor: axis value, least time that the card's ceilings allow in us
$floor_2 << END
1000 2.7755
2048 2.7764
4096 2.7782
8192 2.7818
10000 2.7833
16384 2.7889
32768 2.8031
65536 2.8315
100000 2.8615
131072 2.8884
262144 3.0022
524288 3.2297
1000000 3.6426
1048576 3.6847
2097152 4.5948
3145728 5.5048
4194304 6.4149
5242880 7.3249
6291456 8.235
7340032 9.145
8388608 10.055
9437184 10.965
10000000 11.454
10485760 11.875
11534336 12.785
12582912 13.695
13631488 14.605
14680064 15.515
15728640 16.425
16777216 17.335
25165824 24.616
33554432 31.896
67108864 61.018
100000000 89.564
134217728 119.26
268435456 235.75
END

# cub, hot: the point after each cliff
$cub_hot_cliffs << END
8192 5.4796
END

# tuned, hot: the point after each cliff
$tuned_hot_cliffs << END
10000 4.2969
13631488 16.634
END

# cub, cold: the point after each cliff
$cub_cold_cliffs << END
8192 6.8
END

# tuned, cold: the point after each cliff
$tuned_cold_cliffs << END
10000 4.8193
END

set multiplot

# Every curve
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.6122), at screen down(10.42, 0)
set xtics ("" 1000, "" 10000, "" 100000, "" 1000000, "" 10000000, "" 100000000)
set xlabel ""
unset logscale y
set yrange [2.3214:289.02]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "hot cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +57% vs trend" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
set arrow from first 13631488, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 13631488, graph 1 to first 13631488, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "tuned" at first 13631488, screen down(7.83, 0) center font label_font textcolor rgb "#0072B2"
set label "13,631,488: +44% vs trend" at first 13631488, screen down(9.08, 0) center font label_font textcolor rgb "#0072B2"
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
set yrange [0.54707:1.0873]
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
set yrange [2.3214:289.02]
set logscale y
set ytics ("" 5, "" 10, "" 20, "" 50, "" 100, "" 200)
set label "cold cache" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 8192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 8192, graph 1 to first 8192, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "cub" at first 8192, screen down(7.83, 0) center font label_font textcolor rgb "#009E73"
set label "8,192: +71%" at first 8192, screen down(9.08, 0) center font label_font textcolor rgb "#009E73"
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
set yrange [0.54707:1.0873]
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
set label "cub, hot from n=4,096 to 8,192: +57% beyond the trend; blocks rise from 1 to 2" at screen across(1.17, 0), down(17.92, 1) font note_font textcolor rgb "#444444"
set label "tuned, hot from n=11,534,336 to 13,631,488: +44% beyond the trend; the working set outgrows half of L2 (46.1 MB, then 54.5 MB; L2 holds 62.9 MB)" at screen across(1.17, 0), down(19.33, 1) font note_font textcolor rgb "#444444"
set label "cub, cold from n=4,096 to 8,192: +71%; blocks rise from 1 to 2" at screen across(1.17, 0), down(20.75, 1) font note_font textcolor rgb "#444444"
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
