# Written by launchbench. You can edit it, and draw it with: gnuplot sum-size.gp
# launchbench checksum 2eb24a7b1b5b61c1
width = 900; height = 590; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-size.svg" }

title_text = "How fast can a sum of n floats go?"
answer_text = ""
subtitle_text = "sum: The tuned sum and CUB. NVIDIA H100 80GB HBM3"

colour_cub = "#333333"
colour_tuned = "#0072B2"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 731.6; x_high = 3.669e+08
time_low = 1.592; time_high = 555.8

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_cub lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_cub lw 1.3 dt 2 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_tuned lw 1.3 dt 1 pt 8 ps 0.85 * point_zoom
set style line 4 lc rgb colour_tuned lw 1.3 dt 2 pt 12 ps 0.85 * point_zoom
set style line 5 lc rgb colour_floor lw 1.5 dt 2 pt 1 ps 0.65 * point_zoom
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

# cub, hot cache: time in us
$cub_hot_cache << END
1000 3.536
2048 3.792
4096 3.2519
8192 6.4082
10000 6.8
16384 6.416
32768 6.44
65536 6.48
100000 6.7678
131072 6.584
262144 6.592
524288 6.712
1000000 7.0323
1048576 7.0405
2097152 7.768
3145728 8.452
4194304 9.256
5242880 9.5655
6291456 10.286
7340032 11.128
8388608 12.458
9437184 13.082
10000000 15.685
10485760 17.349
11534336 21.216
12582912 23.408
13631488 24.577
14680064 26.262
15728640 27.512
16777216 27.997
25165824 39.117
33554432 49.606
67108864 91.194
100000000 132.64
134217728 174.14
268435456 340.98
END

# cub, cold cache: time in us
$cub_cold_cache << END
1000 4.5841
2048 5.0559
4096 3.7161
8192 7.2768
10000 8.5126
16384 7.2897
32768 7.16
65536 7.1719
100000 8.0223
131072 7.2717
262144 7.3987
524288 7.7947
1000000 8.6606
1048576 8.4603
2097152 9.8676
3145728 11.238
4194304 12.79
5242880 13.858
6291456 15.28
7340032 16.728
8388608 18.231
9437184 19.078
10000000 20.336
10485760 20.676
11534336 21.918
12582912 23.436
13631488 24.566
14680064 25.866
15728640 27.374
16777216 27.894
25165824 39.004
33554432 49.576
67108864 91.304
100000000 132.35
134217728 174.89
268435456 341.2
END

# tuned, hot cache: time in us
$tuned_hot_cache << END
1000 3.096
2048 3.096
4096 3.1277
8192 3.2955
10000 3.968
16384 4.0237
32768 4.04
65536 4.2322
100000 4.256
131072 4.344
262144 4.3705
524288 4.368
1000000 4.704
1048576 4.6803
2097152 5.232
3145728 5.792
4194304 6.4277
5242880 7.0557
6291456 7.4322
7340032 8.1442
8388608 8.616
9437184 8.968
10000000 9.768
10485760 12.186
11534336 18.432
12582912 20.285
13631488 21.652
14680064 23.024
15728640 24.08
16777216 25.654
25165824 35.992
33554432 46.128
67108864 87.6
100000000 128.82
134217728 170.74
268435456 339.49
END

# tuned, cold cache: time in us
$tuned_cold_cache << END
1000 3.5061
2048 3.54
4096 3.598
8192 3.664
10000 4.496
16384 4.504
32768 4.464
65536 4.524
100000 4.648
131072 4.6401
262144 4.6516
524288 5.044
1000000 5.7119
1048576 5.812
2097152 7.0429
3145728 8.496
4194304 10.001
5242880 10.948
6291456 12.262
7340032 13.635
8388608 14.924
9437184 16.164
10000000 17.015
10485760 17.652
11534336 18.824
12582912 20.484
13631488 21.652
14680064 22.768
15728640 23.9
16777216 25.184
25165824 35.715
33554432 46.096
67108864 87.608
100000000 128.36
134217728 171.14
268435456 338.72
END

# floor: time in us
$floor << END
1000 2.5932
2048 2.5945
4096 2.5971
8192 2.6021
10000 2.6044
16384 2.6122
32768 2.6325
65536 2.6729
100000 2.7155
131072 2.7539
262144 2.9158
524288 3.2395
1000000 3.827
1048576 3.887
2097152 5.182
3145728 6.477
4194304 7.772
5242880 9.067
6291456 10.362
7340032 11.657
8388608 12.952
9437184 14.247
10000000 14.942
10485760 15.542
11534336 16.837
12582912 18.132
13631488 19.427
14680064 20.722
15728640 22.017
16777216 23.312
25165824 33.672
33554432 44.032
67108864 85.472
100000000 126.09
134217728 168.35
268435456 334.11
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("cub, hot cache, +96% from n=4,096 to 8,192: the job takes a second launch.", letters / 0.9) . "\n"
notes = notes . fold("cub, cold cache, +96% from n=4,096 to 8,192: the job takes a second launch.", letters / 0.9) . "\n"
notes = notes . fold("tuned, hot cache, +70% beyond the trend from n=9,437,184 to 12,582,912: the working set nears the size of L2 (37.7 MB, then 50.3 MB; L2 holds 52.4 MB).", letters / 0.9) . "\n"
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
     keyentry with lines ls 1 title "cub, hot cache: cub::DeviceReduce::Sum", \
     keyentry with lines ls 2 title "cub, cold cache", \
     keyentry with lines ls 3 title "tuned, hot cache: one launch, 16-byte loads, block sums collected in a fixed order", \
     keyentry with lines ls 4 title "tuned, cold cache", \
     keyentry with lines ls 5 title "floor of tuned, cold cache"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.0s%c"
set xlabel "floats" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set label "+96% from n=4,096 to 8,192" at 8192, 6.4082 left offset 1.2, 1.6 front textcolor rgb text_colour
set label at 8192, 6.4082 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 8192, 6.4082 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 8192, 7.2768 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 12582912, 20.285 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $cub_hot_cache using 1:($2) with lines ls 1, \
     $cub_cold_cache using 1:($2) with lines ls 2, \
     $tuned_hot_cache using 1:($2) with lines ls 3, \
     $tuned_cold_cache using 1:($2) with lines ls 4, \
     $floor using 1:($2) with lines ls 5
unset label; unset arrow

unset multiplot
unset output
