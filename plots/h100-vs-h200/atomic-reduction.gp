# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-reduction.gp
# launchbench checksum 0e2ad5eb71b9985b
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "atomic-reduction.svg" }

title_text = "What do the atomics cost, with no pow() to hide them?"
answer_text = ""
subtitle_text = "atomic: Three ways to finish a cheap loop. NVIDIA H100 80GB HBM3 and NVIDIA H200; sums=1000, terms=65,535, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 0; time_high = 40.13
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 13.36; time_2_high = 225.4
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 0; time_3_high = 23.26
ratio_3_low = 0.94; ratio_3_high = 1.06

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

# global-atomics, run 1: time in us
$global_atomics_run_1 << END
32 15.4
64 15.312
96 15.232
128 15.504
160 15.672
192 15.984
224 16.152
256 16.36
288 16.608
320 16.912
352 17.16
384 17.232
416 17.64
448 17.92
480 18.37
512 19.184
544 19.904
576 20.521
608 21.332
640 22.174
672 22.948
704 25
736 25.497
768 27.115
800 27.688
832 28.334
864 28.787
896 30.235
928 30.872
960 31.802
992 34.048
1024 35.2
END

# global-atomics, run 2: time in us
$global_atomics_run_2 << END
32 15
64 15.136
96 14.856
128 15.048
160 15.319
192 15.591
224 15.704
256 15.964
288 16.288
320 16.608
352 16.752
384 17.048
416 17.32
448 17.672
480 17.918
512 18.24
544 19.057
576 19.544
608 20.375
640 21.164
672 21.808
704 23.989
736 24.785
768 25.985
800 26.579
832 27.496
864 27.857
896 29.263
928 30.195
960 30.613
992 33.193
1024 34.038
END

# global-atomics, run 2 ratio: of times, low, high
$global_atomics_run_2_ratio << END
32 0.97403 0.9644 0.98365
64 0.98849 0.97689 1.0001
96 0.97533 0.9657 0.98496
128 0.9706 0.96079 0.98042
160 0.97751 0.96637 0.98864
192 0.97544 0.96581 0.98508
224 0.97226 0.96193 0.9826
256 0.97578 0.96199 0.98957
288 0.98076 0.97017 0.99135
320 0.98202 0.96987 0.99417
352 0.97625 0.96346 0.98905
384 0.98932 0.97494 1.0037
416 0.98186 0.96625 0.99746
448 0.98616 0.96935 1.003
480 0.97535 0.95804 0.99267
512 0.95082 0.93252 0.96912
544 0.95746 0.92974 0.97138
576 0.95237 0.93291 0.97182
608 0.95513 0.93271 0.97314
640 0.95443 0.93351 0.97338
672 0.95033 0.93255 0.9731
704 0.95956 0.93608 0.97597
736 0.97208 0.95307 0.9865
768 0.95832 0.94309 0.98317
800 0.95996 0.94459 0.97796
832 0.97045 0.95321 1.0001
864 0.96772 0.94772 0.99166
896 0.96786 0.946 0.98427
928 0.97809 0.95279 0.99628
960 0.96261 0.94208 0.98158
992 0.97488 0.96018 0.99409
1024 0.96697 0.94485 0.98458
END

# shared-atomics, run 1: time in us
$shared_atomics_run_1 << END
32 17.224
64 18.264
96 19.784
128 21.8
160 23.727
192 25.592
224 26.96
256 27.886
288 29.855
320 31.861
352 34.808
384 37.653
416 42.264
448 45.158
480 48.152
512 52.569
544 60.866
576 65.2
608 70.744
640 77.216
672 79.984
704 98
736 103.33
768 112.48
800 115.87
832 126.88
864 129.02
896 141.89
928 143.33
960 157.47
992 157.7
1024 178.08
END

# shared-atomics, run 2: time in us
$shared_atomics_run_2 << END
32 16.904
64 17.92
96 19.464
128 21.512
160 23.432
192 25.344
224 26.696
256 27.543
288 29.496
320 31.68
352 34.328
384 37.528
416 41.912
448 44.846
480 47.894
512 52.344
544 60.464
576 64.936
608 70.576
640 77.032
672 79.744
704 97.56
736 103.23
768 112.8
800 116.26
832 126.91
864 128.67
896 141.7
928 143.62
960 157.76
992 157.95
1024 177.76
END

# shared-atomics, run 2 ratio: of times, low, high
$shared_atomics_run_2_ratio << END
32 0.98144 0.97376 0.98912
64 0.98117 0.97349 0.98884
96 0.98384 0.97615 0.99153
128 0.9868 0.9791 0.9945
160 0.98755 0.97984 0.99525
192 0.99031 0.98259 0.99803
224 0.99021 0.97749 1.0037
256 0.98769 0.97837 0.99701
288 0.98796 0.97518 1.0001
320 0.99431 0.98298 1.0056
352 0.98622 0.97624 0.9962
384 0.99667 0.9888 1.0045
416 0.99168 0.98341 0.99995
448 0.99308 0.98545 1.0007
480 0.99463 0.98669 1.0026
512 0.99572 0.98893 1.0025
544 0.99339 0.98661 1.0002
576 0.99595 0.98916 1.0027
608 0.99763 0.99083 1.0044
640 0.99762 0.99082 1.0044
672 0.997 0.9902 1.0038
704 0.99551 0.98872 1.0023
736 0.99907 0.98368 1.0145
768 1.0028 0.9901 1.0156
800 1.0033 0.99105 1.0156
832 1.0003 0.98888 1.0116
864 0.99727 0.9862 1.0083
896 0.99865 0.98725 1.01
928 1.002 0.98745 1.0161
960 1.0018 0.98922 1.0165
992 1.0016 0.98904 1.014
1024 0.9982 0.98589 1.0105
END

# shuffles, run 1: time in us
$shuffles_run_1 << END
32 16.452
64 15.856
96 15.632
128 15.744
160 16.128
192 16.288
224 16.592
256 16.079
288 16.672
320 16.748
352 16.936
384 16.6
416 17.42
448 17.296
480 17.416
512 16.928
544 18.016
576 17.664
608 17.824
640 17.64
672 18.392
704 19.192
736 18.84
768 18.264
800 19.832
832 19.656
864 19.136
896 19.06
928 20.404
960 19.88
992 19.924
1024 19.392
END

# shuffles, run 2: time in us
$shuffles_run_2 << END
32 16.152
64 15.5
96 15.344
128 15.384
160 15.777
192 15.904
224 16.36
256 15.775
288 16.344
320 16.432
352 16.656
384 16.28
416 17.136
448 16.912
480 17.096
512 16.624
544 17.72
576 17.352
608 17.576
640 17.336
672 18.096
704 18.904
736 18.552
768 18
800 19.52
832 19.368
864 18.84
896 18.768
928 20.12
960 19.632
992 19.672
1024 19.088
END

# shuffles, run 2 ratio: of times, low, high
$shuffles_run_2_ratio << END
32 0.98176 0.97615 0.98736
64 0.97756 0.97189 0.98323
96 0.98158 0.97525 0.9879
128 0.97713 0.97147 0.9828
160 0.97825 0.96844 0.99278
192 0.97642 0.95925 0.99472
224 0.98602 0.97952 0.99251
256 0.98109 0.97542 0.98677
288 0.98036 0.97417 0.98654
320 0.98113 0.97544 0.98682
352 0.98345 0.97784 0.98906
384 0.98072 0.97497 0.98648
416 0.9837 0.97809 0.98931
448 0.97778 0.97219 0.98338
480 0.98163 0.97602 0.98723
512 0.98206 0.97582 0.98829
544 0.98358 0.97797 0.98919
576 0.98234 0.97673 0.98794
608 0.98607 0.98045 0.99169
640 0.98277 0.97716 0.98837
672 0.98391 0.97829 0.98952
704 0.98499 0.97938 0.99061
736 0.98473 0.97911 0.99034
768 0.98552 0.9799 0.99113
800 0.98426 0.97841 0.9901
832 0.98535 0.97973 0.99096
864 0.98453 0.97892 0.99015
896 0.98468 0.97907 0.99029
928 0.98609 0.98047 0.9917
960 0.98753 0.9819 0.99315
992 0.98736 0.9815 0.99323
1024 0.98432 0.978 0.99065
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
     keyentry with lines ls 2 title "H200"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 3; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("global-atomics", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $global_atomics_run_1 using 1:($2) with lines ls 1, \
     $global_atomics_run_2 using 1:($2) with lines ls 2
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
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $global_atomics_run_2_ratio using 1:($2) with lines ls 2, \
     $global_atomics_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("shared-atomics", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $shared_atomics_run_1 using 1:($2) with lines ls 1, \
     $shared_atomics_run_2 using 1:($2) with lines ls 2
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
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $shared_atomics_run_2_ratio using 1:($2) with lines ls 2, \
     $shared_atomics_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("shuffles", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]
set ytics (); set ytics step(time_3_high - time_3_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $shuffles_run_1 using 1:($2) with lines ls 1, \
     $shuffles_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $shuffles_run_2_ratio using 1:($2) with lines ls 2, \
     $shuffles_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
