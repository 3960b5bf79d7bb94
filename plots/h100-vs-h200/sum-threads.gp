# Written by launchbench. You can edit it, and draw it with: gnuplot sum-threads.gp
# launchbench checksum 25703035888e50bf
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
time_low = 0; time_high = 44.73
ratio_low = 0.9164; ratio_high = 1.062
time_2_low = 0; time_2_high = 22.73
ratio_2_low = 0.9328; ratio_2_high = 1.061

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
32 166.91
64 90.146
96 62.528
128 50.261
160 41.005
192 36.265
224 33.131
256 30.954
288 27.613
320 25.663
352 24.273
384 23.291
416 21.391
448 21.448
480 19.9
512 19.88
544 19.255
576 18.696
608 18.238
640 17.795
672 17.505
704 17.356
736 16.678
768 16.256
800 16.248
832 15.451
864 15.431
896 15.542
928 15.107
960 14.662
992 15.04
1024 14.389
END

# forum, blocks=20, run 2: time in us
$forum_blocks_20_run_2 << END
32 168.51
64 91.408
96 62.688
128 50.307
160 41.037
192 36.596
224 32.665
256 30.148
288 27.008
320 24.989
352 23.66
384 22.798
416 20.726
448 20.876
480 19.02
512 18.956
544 18.499
576 17.996
608 17.409
640 16.992
672 16.609
704 16.481
736 15.888
768 15.37
800 15.33
832 14.47
864 14.587
896 14.565
928 14.04
960 13.694
992 14.119
1024 13.361
END

# forum, blocks=20, run 2 ratio: of times, low, high
$forum_blocks_20_run_2_ratio << END
32 1.0096 0.99971 1.0195
64 1.014 0.99824 1.0298
96 1.0025 0.9869 1.0182
128 1.0009 0.98527 1.0165
160 1.0008 0.98517 1.0164
192 1.0091 0.99175 1.0265
224 0.98593 0.96819 1.0037
256 0.97396 0.9576 0.99031
288 0.9781 0.96126 0.99494
320 0.97377 0.94936 0.98868
352 0.97478 0.95931 0.99025
384 0.97881 0.96264 0.99498
416 0.9689 0.95153 0.98627
448 0.97334 0.95725 0.98942
480 0.95576 0.94037 0.97116
512 0.95349 0.93823 0.96876
544 0.96074 0.94427 0.97721
576 0.96253 0.94545 0.97961
608 0.95454 0.93902 0.97005
640 0.95488 0.9425 0.96727
672 0.94879 0.93801 0.95957
704 0.94959 0.93741 0.96177
736 0.95261 0.94029 0.96492
768 0.94544 0.93547 0.9554
800 0.94353 0.92965 0.9574
832 0.93648 0.92613 0.94684
864 0.94529 0.93489 0.95569
896 0.93711 0.92676 0.94747
928 0.92938 0.91812 0.94064
960 0.93397 0.92363 0.94432
992 0.93879 0.92842 0.94916
1024 0.92856 0.91445 0.94268
END

# forum, grid_threads=10,240, run 1: time in us
$forum_grid_threads_10_240_run_1 << END
32 18.522
64 18.53
96 18.71
128 18.697
160 18.624
192 18.537
224 18.804
256 19.496
288 18.788
320 19.041
352 19.46
384 18.888
416 18.716
448 19.145
480 19.485
512 19.736
544 19.155
576 19.22
608 19.18
640 19.36
672 18.693
704 19.602
736 19.46
768 19.038
800 19.416
832 19.036
864 19.541
896 19.128
928 19.012
960 19.843
992 19.353
1024 19.941
END

# forum, grid_threads=10,240, run 2: time in us, low, high
$forum_grid_threads_10_240_run_2 << END
32 17.632 17.424 17.839
64 17.738 17.495 17.98
96 17.675 17.509 17.842
128 17.64 17.47 17.809
160 17.664 17.494 17.834
192 17.728 17.52 17.937
224 17.936 17.775 18.098
256 18.596 18.452 18.905
288 17.97 17.802 18.137
320 18.257 18.08 18.434
352 18.361 18.172 18.549
384 17.948 17.784 18.111
416 17.811 17.598 18.024
448 18.403 18.17 18.636
480 18.493 18.256 18.729
512 19.037 18.793 19.282
544 18.342 18.162 18.522
576 18.354 18.172 18.535
608 18.372 18.233 18.624
640 18.604 18.371 18.836
672 17.836 17.677 17.996
704 18.736 18.464 19.008
736 18.52 18.249 18.791
768 18.052 17.89 18.213
800 18.448 18.212 18.684
832 18.124 17.955 18.293
864 18.603 18.368 18.838
896 18.254 18.027 18.481
928 18.068 17.891 18.245
960 19.025 18.781 19.269
992 18.397 18.169 18.625
1024 19.212 19.016 19.526
END

# forum, grid_threads=10,240, run  ratio: of times, low, high
$forum_grid_threads_10_240_run_ratio_2 << END
32 0.95193 0.93804 0.96583
64 0.95727 0.94209 0.97246
96 0.94472 0.9329 0.95654
128 0.94347 0.93038 0.95655
160 0.94849 0.93667 0.96031
192 0.9564 0.94231 0.97049
224 0.95386 0.94195 0.96577
256 0.95385 0.94252 0.97188
288 0.95644 0.94422 0.96867
320 0.95885 0.9462 0.97149
352 0.94349 0.93016 0.95681
384 0.9502 0.93584 0.96456
416 0.95163 0.93781 0.96545
448 0.96124 0.94577 0.97671
480 0.94907 0.93427 0.96388
512 0.96458 0.94983 0.97932
544 0.95754 0.94404 0.97104
576 0.95493 0.94175 0.96811
608 0.95786 0.94452 0.97509
640 0.96091 0.94265 0.97916
672 0.95418 0.94256 0.9658
704 0.95582 0.93965 0.97198
736 0.95168 0.93526 0.9681
768 0.9482 0.93632 0.96008
800 0.95014 0.93421 0.96607
832 0.95209 0.94003 0.96416
864 0.95203 0.93729 0.96677
896 0.95431 0.93722 0.9714
928 0.95035 0.93503 0.96567
960 0.9588 0.94419 0.97341
992 0.95058 0.93562 0.96554
1024 0.96347 0.94996 0.98173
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
     $forum_grid_threads_10_240_run_2 using 1:($2) with lines ls 2, \
     $forum_grid_threads_10_240_run_2 using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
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
