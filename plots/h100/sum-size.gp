# Written by launchbench. You can edit it, and draw it with: gnuplot sum-size.gp
# launchbench checksum a907e27299af2412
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
time_low = 1.583; time_high = 571.1

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_cub lw 2.6 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_cub lw 1.5 dt 2 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_tuned lw 1.5 dt 1 pt 8 ps 0.85 * point_zoom
set style line 4 lc rgb colour_tuned lw 1.5 dt 2 pt 12 ps 0.85 * point_zoom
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
1000 3.548
2048 3.84
4096 3.216
8192 6.392
10000 6.912
16384 6.392
32768 6.48
65536 6.472
100000 6.84
131072 6.52
262144 6.584
524288 6.712
1000000 7.04
1048576 7.056
2097152 7.7685
3145728 8.48
4194304 9.272
5242880 9.68
6291456 10.248
7340032 11.08
8388608 12.048
9437184 13.328
10000000 15.551
10485760 17.464
11534336 21.378
12582912 23.449
13631488 24.768
14680064 26.102
15728640 27.889
16777216 28.272
25165824 39.297
33554432 49.599
67108864 92.33
100000000 134.08
134217728 178.34
268435456 348.5
END

# cub, cold cache: time in us
$cub_cold_cache << END
1000 4.5561
2048 5.0241
4096 3.6881
8192 7.296
10000 8.4481
16384 7.2839
32768 7.1801
65536 7.1852
100000 8.0911
131072 7.2283
262144 7.4001
524288 7.816
1000000 8.631
1048576 8.4588
2097152 9.8484
3145728 11.31
4194304 12.81
5242880 13.914
6291456 15.329
7340032 16.763
8388608 18.356
9437184 19.181
10000000 20.536
10485760 20.919
11534336 22.057
12582912 23.518
13631488 24.698
14680064 26.015
15728640 27.524
16777216 28.137
25165824 39.374
33554432 49.781
67108864 92.475
100000000 134.57
134217728 178.05
268435456 349.65
END

# tuned, hot cache: time in us
$tuned_hot_cache << END
1000 3.0805
2048 3.128
4096 3.12
8192 3.2643
10000 3.944
16384 4.112
32768 4.1283
65536 4.2002
100000 4.296
131072 4.304
262144 4.432
524288 4.328
1000000 4.6803
1048576 4.7203
2097152 5.208
3145728 5.816
4194304 6.4002
5242880 7.016
6291456 7.4361
7340032 8.1605
8388608 8.5801
9437184 9.056
10000000 9.7605
10485760 12.265
11534336 19.031
12582912 20.52
13631488 22.03
14680064 23.241
15728640 24.448
16777216 25.672
25165824 36.203
33554432 46.755
67108864 88.945
100000000 130.56
134217728 172.93
268435456 345.28
END

# tuned, cold cache: time in us
$tuned_cold_cache << END
1000 3.4922
2048 3.5121
4096 3.5641
8192 3.6481
10000 4.452
16384 4.46
32768 4.5321
65536 4.5521
100000 4.6161
131072 4.6241
262144 4.6361
524288 5.0641
1000000 5.7431
1048576 5.8241
2097152 7.124
3145728 8.476
4194304 9.9629
5242880 11.088
6291456 12.428
7340032 13.884
8388608 15.053
9437184 16.476
10000000 17.316
10485760 17.88
11534336 19.192
12582912 20.44
13631488 22.088
14680064 23.111
15728640 24.238
16777216 25.648
25165824 36.3
33554432 46.603
67108864 88.965
100000000 130.49
134217728 173.44
268435456 345.63
END

# floor: time in us
$floor << END
1000 2.5853
2048 2.5866
4096 2.5891
8192 2.5943
10000 2.5966
16384 2.6046
32768 2.6251
65536 2.6663
100000 2.7096
131072 2.7486
262144 2.9131
524288 3.2423
1000000 3.8396
1048576 3.9006
2097152 5.2172
3145728 6.5337
4194304 7.8503
5242880 9.1669
6291456 10.483
7340032 11.8
8388608 13.117
9437184 14.433
10000000 15.14
10485760 15.75
11534336 17.066
12582912 18.383
13631488 19.7
14680064 21.016
15728640 22.333
16777216 23.649
25165824 34.182
33554432 44.715
67108864 86.845
100000000 128.14
134217728 171.11
268435456 339.63
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("cub, hot cache, +96% beyond the trend from n=4,096 to 8,192: the job takes a second launch.", letters / 0.9) . "\n"
notes = notes . fold("cub, cold cache, +98% from n=4,096 to 8,192: the job takes a second launch.", letters / 0.9) . "\n"
notes = notes . fold("tuned, hot cache, +69% beyond the trend from n=10,000,000 to 11,534,336: the working set nears the size of L2 (40.0 MB, then 46.1 MB; L2 holds 52.4 MB).", letters / 0.9) . "\n"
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
set label at 8192, 6.392 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 8192, 6.392 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 8192, 7.296 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 11534336, 19.031 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $cub_hot_cache using 1:($2) with lines ls 1, \
     $cub_cold_cache using 1:($2) with lines ls 2, \
     $tuned_hot_cache using 1:($2) with lines ls 3, \
     $tuned_cold_cache using 1:($2) with lines ls 4, \
     $floor using 1:($2) with lines ls 5
unset label; unset arrow

unset multiplot
unset output
