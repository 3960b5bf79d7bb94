# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-reduction.gp
# launchbench checksum 65f8bc59e1021319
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
time_low = 0; time_high = 40
ratio_low = 0.9146; ratio_high = 1.062
time_2_low = 13.3; time_2_high = 225.2
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 0; time_3_high = 23.3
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
32 15.456
64 15.328
96 15.264
128 15.449
160 15.592
192 15.952
224 16.12
256 16.28
288 16.657
320 16.84
352 17.209
384 17.312
416 17.68
448 18.088
480 18.432
512 18.936
544 19.921
576 20.36
608 21.378
640 22.135
672 23.2
704 25.206
736 25.616
768 26.849
800 27.35
832 28.497
864 28.817
896 30.177
928 30.96
960 31.808
992 34.001
1024 35.089
END

# global-atomics, run 2: time in us
$global_atomics_run_2 << END
32 14.952
64 15.064
96 14.808
128 14.976
160 15.272
192 15.544
224 15.8
256 15.964
288 16.288
320 16.601
352 16.76
384 17.048
416 17.24
448 17.706
480 17.837
512 18.319
544 19.175
576 19.328
608 20.304
640 21.142
672 21.504
704 24.003
736 24.816
768 25.678
800 26.576
832 27.232
864 27.688
896 28.97
928 30.04
960 30.64
992 33.024
1024 34.123
END

# global-atomics, run 2 ratio: of times, low, high
$global_atomics_run_2_ratio << END
32 0.96739 0.95733 0.97745
64 0.98276 0.97259 0.99293
96 0.97013 0.96005 0.9802
128 0.96938 0.95931 0.97945
160 0.97945 0.96919 0.9897
192 0.97441 0.9643 0.98452
224 0.98012 0.96923 0.99101
256 0.98059 0.96663 0.99455
288 0.97785 0.96653 0.98917
320 0.98578 0.97356 0.99799
352 0.97392 0.95966 0.98819
384 0.98474 0.96904 1.0004
416 0.9751 0.95852 0.99168
448 0.97885 0.96178 0.99592
480 0.96775 0.95076 0.98473
512 0.9674 0.94949 0.98532
544 0.96255 0.94513 0.97996
576 0.9493 0.92535 0.96789
608 0.94976 0.92952 0.96579
640 0.95511 0.93494 0.97529
672 0.92689 0.90713 0.94665
704 0.95226 0.93303 0.9715
736 0.96876 0.95121 0.99095
768 0.95642 0.93744 0.97134
800 0.9717 0.95018 0.9934
832 0.95561 0.94277 0.97877
864 0.96082 0.94311 0.98249
896 0.96 0.94188 0.97355
928 0.97027 0.95007 0.9844
960 0.96328 0.93356 0.99029
992 0.97127 0.94632 0.98664
1024 0.97246 0.96145 1.0038
END

# shared-atomics, run 1: time in us
$shared_atomics_run_1 << END
32 17.192
64 18.248
96 19.777
128 21.832
160 23.689
192 25.641
224 27.147
256 27.889
288 29.8
320 32.158
352 34.817
384 37.769
416 42.123
448 45.153
480 48.097
512 52.754
544 60.817
576 65.242
608 70.906
640 77.353
672 79.938
704 98.051
736 103.42
768 113.02
800 116.03
832 127.14
864 128.86
896 141.66
928 143.14
960 157.79
992 157.57
1024 177.89
END

# shared-atomics, run 2: time in us
$shared_atomics_run_2 << END
32 16.84
64 17.84
96 19.392
128 21.44
160 23.368
192 25.328
224 26.752
256 27.472
288 29.489
320 31.408
352 34.608
384 37.28
416 41.752
448 44.728
480 47.904
512 52.392
544 60.64
576 64.92
608 70.512
640 77
672 79.597
704 97.664
736 103.49
768 113.22
800 115.94
832 126.62
864 129.15
896 141.6
928 142.85
960 158.08
992 158.32
1024 177.92
END

# shared-atomics, run 2 ratio: of times, low, high
$shared_atomics_run_2_ratio << END
32 0.9795 0.97129 0.9877
64 0.97764 0.96944 0.98584
96 0.98055 0.97234 0.98875
128 0.98202 0.97381 0.99023
160 0.98647 0.97825 0.9947
192 0.9878 0.97957 0.99603
224 0.98545 0.97593 0.99496
256 0.98506 0.96843 1.0001
288 0.98956 0.98039 0.99874
320 0.97667 0.96708 0.98626
352 0.994 0.98122 1.0089
384 0.98705 0.97842 0.99569
416 0.99122 0.98104 1.0014
448 0.99058 0.98201 0.99914
480 0.99598 0.98789 1.0041
512 0.99314 0.98443 1.0019
544 0.99709 0.98899 1.0052
576 0.99507 0.98698 1.0032
608 0.99445 0.98636 1.0025
640 0.99543 0.98734 1.0035
672 0.99574 0.98765 1.0038
704 0.99606 0.98796 1.0041
736 1.0006 0.98636 1.0149
768 1.0017 0.98488 1.0185
800 0.99917 0.98691 1.0114
832 0.99597 0.98086 1.0105
864 1.0022 0.99078 1.0137
896 0.99955 0.98612 1.013
928 0.99799 0.98219 1.0139
960 1.0018 0.99058 1.0131
992 1.0048 0.99317 1.0164
1024 1.0002 0.98939 1.011
END

# shuffles, run 1: time in us
$shuffles_run_1 << END
32 16.473
64 15.816
96 15.64
128 15.728
160 16.209
192 16.265
224 16.672
256 16.056
288 16.672
320 16.788
352 16.945
384 16.616
416 17.44
448 17.296
480 17.416
512 16.928
544 18.056
576 17.665
608 17.896
640 17.672
672 18.376
704 19.233
736 18.888
768 18.305
800 19.84
832 19.681
864 19.176
896 19.064
928 20.441
960 19.913
992 19.928
1024 19.408
END

# shuffles, run 2: time in us
$shuffles_run_2 << END
32 16.104
64 15.448
96 15.272
128 15.328
160 15.88
192 15.872
224 16.232
256 15.68
288 16.296
320 16.376
352 16.576
384 16.2
416 17.056
448 16.864
480 16.992
512 16.544
544 17.664
576 17.296
608 17.504
640 17.288
672 18.04
704 18.848
736 18.488
768 17.928
800 19.456
832 19.296
864 18.76
896 18.704
928 20.08
960 19.544
992 19.584
1024 19.032
END

# shuffles, run 2 ratio: of times, low, high
$shuffles_run_2_ratio << END
32 0.97761 0.97202 0.98321
64 0.97673 0.97097 0.9825
96 0.97646 0.97076 0.98216
128 0.97455 0.96897 0.98014
160 0.97972 0.97334 0.99242
192 0.97587 0.96522 0.9866
224 0.97362 0.968 0.97923
256 0.97655 0.97095 0.98215
288 0.97742 0.97182 0.98301
320 0.97545 0.96986 0.98104
352 0.97825 0.97266 0.98385
384 0.97496 0.96906 0.98087
416 0.97798 0.97239 0.98358
448 0.97502 0.96944 0.98082
480 0.97563 0.97004 0.98121
512 0.97729 0.97169 0.98288
544 0.97825 0.97265 0.98384
576 0.97914 0.97354 0.98474
608 0.9781 0.9725 0.98369
640 0.97827 0.97267 0.98387
672 0.98172 0.97611 0.98732
704 0.97999 0.97439 0.9856
736 0.97882 0.97323 0.98442
768 0.97942 0.97382 0.98502
800 0.98062 0.97485 0.98622
832 0.98045 0.97485 0.98605
864 0.97829 0.9727 0.98389
896 0.9811 0.9755 0.98671
928 0.98235 0.97634 0.98796
960 0.98149 0.97589 0.9871
992 0.98271 0.97711 0.98832
1024 0.9806 0.975 0.9862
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
