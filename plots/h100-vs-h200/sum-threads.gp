# Written by launchbench. You can edit it, and draw it with: gnuplot sum-threads.gp
# launchbench checksum 8ec0c9ea4bef3874
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-threads.svg" }

title_text = "Do 20 blocks lack threads, or SMs?"
answer_text = ""
subtitle_text = "sum: Block size, in 20 blocks and in 10,240 threads. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=1,000,000, cold cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 0; time_high = 44.09
ratio_low = 0.8999; ratio_high = 1.064
time_2_low = 0; time_2_high = 22.85
ratio_2_low = 0.9129; ratio_2_high = 1.062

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

# forum, blocks=20, run 1: time in us
$forum_blocks_20_run_1 << END
32 167.6
64 90.046
96 62.475
128 50.206
160 41.083
192 36.105
224 32.601
256 30.734
288 27.752
320 25.768
352 24.428
384 23.516
416 21.322
448 21.37
480 19.827
512 19.856
544 19.268
576 18.752
608 18.231
640 17.839
672 17.522
704 17.341
736 16.814
768 16.272
800 16.211
832 15.464
864 15.504
896 15.653
928 15.111
960 14.644
992 15.12
1024 14.403
END

# forum, blocks=20, run 2: time in us
$forum_blocks_20_run_2 << END
32 161.65
64 88.333
96 60.709
128 48.728
160 39.836
192 35.617
224 32.106
256 29.368
288 26.278
320 24.39
352 22.995
384 22.28
416 20.333
448 20.25
480 18.625
512 18.62
544 18.079
576 17.668
608 16.994
640 16.704
672 16.204
704 16.158
736 15.576
768 15.004
800 15.044
832 14.128
864 14.28
896 14.385
928 13.84
960 13.405
992 13.862
1024 13.175
END

# forum, blocks=20, run 2 ratio: of times, low, high
$forum_blocks_20_run_2_ratio << END
32 0.96449 0.95475 0.97475
64 0.98098 0.9674 0.99456
96 0.97174 0.9582 0.98527
128 0.97056 0.95703 0.98409
160 0.96964 0.95609 0.9832
192 0.98646 0.97285 1.0001
224 0.98483 0.9687 1.0009
256 0.95554 0.93739 0.97368
288 0.94688 0.93226 0.96151
320 0.94653 0.93142 0.96165
352 0.94136 0.93016 0.96014
384 0.94743 0.93099 0.96387
416 0.95365 0.93744 0.96986
448 0.94759 0.93372 0.96147
480 0.93937 0.92519 0.95356
512 0.93779 0.92574 0.94985
544 0.93828 0.92938 0.94719
576 0.9422 0.93205 0.95235
608 0.93213 0.92291 0.94136
640 0.9364 0.92714 0.94565
672 0.92481 0.91554 0.93408
704 0.93178 0.92247 0.94109
736 0.92637 0.91611 0.93662
768 0.92208 0.91268 0.93148
800 0.92804 0.91886 0.93722
832 0.91358 0.9052 0.92197
864 0.92105 0.9106 0.9315
896 0.91898 0.9058 0.93216
928 0.9159 0.9048 0.927
960 0.91541 0.90695 0.92387
992 0.91683 0.90842 0.92523
1024 0.91479 0.90627 0.9233
END

# forum, grid_threads=10,240, run 1: time in us
$forum_grid_threads_10_240_run_1 << END
32 18.464
64 18.579
96 18.718
128 18.511
160 18.528
192 18.436
224 18.756
256 19.491
288 18.861
320 18.948
352 19.26
384 18.816
416 18.679
448 19.087
480 19.384
512 19.691
544 19.209
576 19.326
608 19.292
640 19.537
672 18.796
704 19.601
736 19.56
768 18.988
800 19.356
832 19.156
864 19.47
896 19.161
928 19.076
960 19.892
992 19.422
1024 20.048
END

# forum, grid_threads=10,240, run 2: time in us
$forum_grid_threads_10_240_run_2 << END
32 17.129
64 17.33
96 17.451
128 17.305
160 17.377
192 17.371
224 17.561
256 18.125
288 17.537
320 17.891
352 18
384 17.649
416 17.52
448 17.977
480 18.024
512 18.592
544 18.012
576 17.932
608 17.968
640 18.439
672 17.528
704 18.468
736 18.284
768 17.735
800 17.911
832 17.772
864 18.188
896 17.844
928 17.753
960 18.631
992 18.201
1024 18.71
END

# forum, grid_threads=10,240, run  ratio: of times, low, high
$forum_grid_threads_10_240_run_ratio_2 << END
32 0.92769 0.91894 0.93644
64 0.93277 0.92091 0.94463
96 0.93234 0.92194 0.94274
128 0.93482 0.92436 0.94528
160 0.93788 0.92515 0.95061
192 0.94223 0.92919 0.95527
224 0.93629 0.92723 0.94535
256 0.92991 0.92091 0.9389
288 0.92979 0.92091 0.93868
320 0.94424 0.93595 0.95254
352 0.9346 0.92571 0.94348
384 0.93799 0.92908 0.9469
416 0.93794 0.92939 0.94649
448 0.94181 0.93188 0.95174
480 0.92982 0.92042 0.93922
512 0.94416 0.93076 0.95756
544 0.93767 0.92915 0.94618
576 0.92788 0.91938 0.93637
608 0.93135 0.92296 0.93974
640 0.9438 0.93051 0.95709
672 0.93254 0.92326 0.94183
704 0.94222 0.93171 0.95273
736 0.93476 0.92459 0.94493
768 0.93405 0.92086 0.94724
800 0.92533 0.91554 0.93512
832 0.92774 0.91927 0.93622
864 0.93416 0.92338 0.94494
896 0.93126 0.9231 0.93943
928 0.93068 0.92199 0.93938
960 0.93662 0.92393 0.94931
992 0.93716 0.92694 0.94739
1024 0.93326 0.91992 0.94659
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("Ratio: time over that of H100 80GB HBM3; below 1 is faster.", letters / 0.9) . "\n"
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
     keyentry with lines ls 2 title "H200", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's best"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 2; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum, blocks=20", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
set arrow from 512, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum_blocks_20_run_1 using 1:($2) with lines ls 1, \
     $forum_blocks_20_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 512, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_blocks_20_run_2_ratio using 1:($2) with lines ls 2, \
     $forum_blocks_20_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum, grid_threads=10,240", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
set arrow from 512, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum_grid_threads_10_240_run_1 using 1:($2) with lines ls 1, \
     $forum_grid_threads_10_240_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 512, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_grid_threads_10_240_run_ratio_2 using 1:($2) with lines ls 2, \
     $forum_grid_threads_10_240_run_ratio_2 using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
