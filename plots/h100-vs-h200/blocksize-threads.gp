# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-threads.gp
# launchbench checksum 958839d35f29b990
width = 1140; height = 573; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-threads.svg" }

title_text = "How much does the block size matter, and why?"
answer_text = ""
subtitle_text = "blocksize: Time by block size. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=67,108,864, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 169.7; time_high = 1518
ratio_low = 0.8755; ratio_high = 1.066
time_2_low = 0; time_2_high = 244.6
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 0; time_3_high = 206
ratio_3_low = 0.6796; ratio_3_high = 1.084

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

# forum, run 1: time in us
$forum_run_1 << END
32 1264.8
64 634.05
96 424.03
128 319.74
160 257.82
192 224.35
224 228.13
256 228.5
288 233.63
320 236.9
352 249.6
384 243.74
416 266.37
448 257.44
480 252.8
512 247.07
544 284.74
576 274.53
608 270.53
640 262.53
672 259.49
704 331.26
736 324.54
768 314.75
800 308.38
832 301.6
864 296.48
896 290.27
928 286.53
960 280.61
992 278.59
1024 272.06
END

# forum, run 2: time in us
$forum_run_2 << END
32 1263.2
64 633.44
96 423.62
128 319.65
160 257.41
192 215.81
224 205.02
256 203.68
288 210.05
320 212.45
352 224.9
384 218.88
416 240.22
448 232.35
480 229.09
512 221.89
544 258.34
576 249.66
608 246.14
640 238.91
672 236.96
704 304.42
736 298.11
768 288.64
800 282.75
832 276.7
864 272.77
896 266.82
928 263.68
960 258.14
992 255.3
1024 248.86
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
32 0.99871 0.9925 1.0049
64 0.99904 0.99228 1.0058
96 0.99902 0.99171 1.0063
128 0.9997 0.99183 1.0076
160 0.99839 0.98963 1.0071
192 0.96192 0.95325 0.97059
224 0.89872 0.89028 0.90717
256 0.89139 0.88253 0.90025
288 0.89905 0.88898 0.90872
320 0.8968 0.88847 0.90513
352 0.90103 0.89129 0.91076
384 0.89799 0.88974 0.90624
416 0.90185 0.89308 0.91062
448 0.90255 0.89128 0.91321
480 0.9062 0.89804 0.91437
512 0.89807 0.88929 0.90685
544 0.90728 0.89942 0.91514
576 0.90943 0.90147 0.91739
608 0.90987 0.89843 0.91977
640 0.91004 0.90134 0.91875
672 0.91318 0.90314 0.92534
704 0.91895 0.91141 0.9265
736 0.91856 0.91097 0.92614
768 0.91704 0.90863 0.92578
800 0.91688 0.90866 0.92511
832 0.91745 0.90866 0.92649
864 0.92002 0.9109 0.92784
896 0.91919 0.91022 0.92841
928 0.92026 0.91087 0.92824
960 0.91995 0.90982 0.92968
992 0.91638 0.90693 0.92583
1024 0.91473 0.90673 0.92272
END

# empty, run 1: time in us
$empty_run_1 << END
32 1264.7
64 633.76
96 423.71
128 318.5
160 255.46
192 213.28
224 183.33
256 160.8
288 143.36
320 129.31
352 117.73
384 108.35
416 100.29
448 93.248
480 87.36
512 82.004
544 77.4
576 73.352
608 69.64
640 66.536
672 63.952
704 88.864
736 86.256
768 84.296
800 83.2
832 79.88
864 79.892
896 76.632
928 76.592
960 74.692
992 75.02
1024 74.24
END

# empty, run 2: time in us
$empty_run_2 << END
32 1262.6
64 632.77
96 422.82
128 317.92
160 254.85
192 212.99
224 182.94
256 160.29
288 143.01
320 128.96
352 117.31
384 107.81
416 99.84
448 92.928
480 86.88
512 81.688
544 77.048
576 72.885
608 69.168
640 66.315
672 63.648
704 88.608
736 86.016
768 84.117
800 82.984
832 79.592
864 79.597
896 76.408
928 76.352
960 74.472
992 74.768
1024 74.016
END

# empty, run 2 ratio: of times, low, high
$empty_run_2_ratio << END
32 0.99836 0.99215 1.0046
64 0.99843 0.99168 1.0052
96 0.99789 0.99058 1.0052
128 0.99819 0.99034 1.006
160 0.99762 0.98923 1.006
192 0.99865 0.98971 1.0076
224 0.99791 0.98844 1.0074
256 0.99682 0.98681 1.0068
288 0.99754 0.98701 1.0081
320 0.99728 0.98622 1.0083
352 0.99647 0.98487 1.0081
384 0.99498 0.98288 1.0071
416 0.99553 0.98251 1.0082
448 0.99657 0.98341 1.0097
480 0.99451 0.98085 1.0082
512 0.99615 0.98196 1.0103
544 0.99545 0.98076 1.0101
576 0.99363 0.97845 1.0088
608 0.99322 0.97753 1.0089
640 0.99668 0.98051 1.0128
672 0.99525 0.97866 1.0118
704 0.99712 0.98359 1.0106
736 0.99722 0.98345 1.011
768 0.99787 0.98392 1.0118
800 0.9974 0.98334 1.0115
832 0.99639 0.98198 1.0108
864 0.99631 0.9819 1.0107
896 0.99708 0.98229 1.0119
928 0.99687 0.98208 1.0126
960 0.99705 0.98203 1.0121
992 0.99664 0.98139 1.0116
1024 0.99698 0.98191 1.0121
END

# tuned, run 1: time in us
$tuned_run_1 << END
32 179.62
64 180.29
96 179.42
128 180
160 180
192 180.16
224 180.67
256 179.97
288 180.03
320 179.65
352 179.86
384 180.19
416 180.58
448 180.13
480 180.03
512 178.67
544 180.29
576 179.49
608 179.39
640 179.98
672 180.1
704 179.17
736 180
768 180.13
800 180.21
832 180
864 180.35
896 180.22
928 179.58
960 180.03
992 180.03
1024 180.08
END

# tuned, run 2: time in us
$tuned_run_2 << END
32 161.63
64 128.7
96 128.99
128 129.31
160 129.38
192 130.19
224 129.7
256 132.99
288 130.21
320 130.19
352 130.72
384 130.16
416 130.75
448 130.64
480 130.78
512 131.17
544 130.19
576 130.45
608 130.5
640 130.14
672 131.36
704 128.53
736 129.25
768 128.48
800 129.34
832 130.91
864 130.14
896 129.7
928 130.7
960 129.46
992 130.86
1024 130.16
END

# tuned, run 2 ratio: of times, low, high
$tuned_run_2_ratio << END
32 0.89988 0.88696 0.91279
64 0.71388 0.70249 0.73092
96 0.71892 0.7059 0.73491
128 0.7184 0.70684 0.73306
160 0.71876 0.70851 0.73279
192 0.72265 0.70955 0.73575
224 0.71785 0.70576 0.72995
256 0.73898 0.72718 0.75077
288 0.72325 0.71101 0.73548
320 0.72471 0.71167 0.73775
352 0.7268 0.7147 0.73891
384 0.72234 0.7106 0.73408
416 0.72408 0.71246 0.7357
448 0.72526 0.7138 0.73672
480 0.72645 0.71519 0.73771
512 0.73413 0.72054 0.74772
544 0.72213 0.71001 0.73426
576 0.72678 0.71185 0.74171
608 0.72743 0.71533 0.74281
640 0.72309 0.7085 0.73767
672 0.72939 0.71808 0.74069
704 0.71736 0.70495 0.73231
736 0.71804 0.70611 0.73312
768 0.71327 0.70304 0.72359
800 0.71775 0.70616 0.73551
832 0.72729 0.71547 0.73911
864 0.72161 0.70957 0.73365
896 0.71964 0.70721 0.73207
928 0.72782 0.7143 0.74133
960 0.71907 0.70613 0.73202
992 0.72689 0.71543 0.73836
1024 0.72279 0.71077 0.73481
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
cell_width = 1.0 / 3; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $forum_run_1 using 1:($2) with lines ls 1, \
     $forum_run_2 using 1:($2) with lines ls 2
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
plot $forum_run_2_ratio using 1:($2) with lines ls 2, \
     $forum_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("empty", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $empty_run_1 using 1:($2) with lines ls 1, \
     $empty_run_2 using 1:($2) with lines ls 2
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
plot $empty_run_2_ratio using 1:($2) with lines ls 2, \
     $empty_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tuned", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]
set ytics (); set ytics step(time_3_high - time_3_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $tuned_run_1 using 1:($2) with lines ls 1, \
     $tuned_run_2 using 1:($2) with lines ls 2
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
plot $tuned_run_2_ratio using 1:($2) with lines ls 2, \
     $tuned_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
