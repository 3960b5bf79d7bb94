# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-threads.gp
# launchbench checksum 5640b1ab2889d932
width = 1140; height = 554; font_size = 13  # in pixels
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
time_low = 173.7; time_high = 1517
ratio_low = 0.8965; ratio_high = 1.064
time_2_low = 0; time_2_high = 245.1
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 0; time_3_high = 207.2
ratio_3_low = 0.6779; ratio_3_high = 1.084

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
32 1266.2
64 634.53
96 424.06
128 319.52
160 257.09
192 225.06
224 229.18
256 228.61
288 234.56
320 237.5
352 250.94
384 243.62
416 267.33
448 258.27
480 253.34
512 247.2
544 284.93
576 275.39
608 270.59
640 263.26
672 259.97
704 331.65
736 324.13
768 315.07
800 308.86
832 301.79
864 296.61
896 290.18
928 286.37
960 281.28
992 278.4
1024 272.03
END

# forum, run 2: time in us
$forum_run_2 << END
32 1264.9
64 634.24
96 423.78
128 320.16
160 258.59
192 216.42
224 209.28
256 208.13
288 215.97
320 217.5
352 231.17
384 224.1
416 247.17
448 237.73
480 234.14
512 226.94
544 264.86
576 255.84
608 251.26
640 244.48
672 241.09
704 314.43
736 307.62
768 297.82
800 292.13
832 284.67
864 279.1
896 272.48
928 270.08
960 265.09
992 261.92
1024 255.33
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
32 0.99896 0.99276 1.0052
64 0.99955 0.99279 1.0063
96 0.99932 0.99202 1.0066
128 1.002 0.99415 1.0099
160 1.0059 0.99592 1.0158
192 0.96161 0.95295 0.97027
224 0.91315 0.90468 0.92162
256 0.91041 0.90194 0.91889
288 0.92074 0.90832 0.93607
320 0.91579 0.90578 0.92511
352 0.92119 0.91037 0.9315
384 0.91987 0.90922 0.93096
416 0.92459 0.91455 0.93346
448 0.92046 0.91231 0.9286
480 0.92421 0.91351 0.93621
512 0.91806 0.90956 0.92656
544 0.92958 0.92095 0.93821
576 0.929 0.921 0.937
608 0.92857 0.92053 0.93662
640 0.92865 0.91846 0.93884
672 0.92738 0.91613 0.93981
704 0.94809 0.94047 0.95571
736 0.94906 0.94138 0.95673
768 0.94526 0.93753 0.95298
800 0.94581 0.93804 0.95359
832 0.94327 0.93408 0.95428
864 0.94099 0.93167 0.95069
896 0.93902 0.92958 0.95022
928 0.94312 0.93361 0.95278
960 0.94243 0.93445 0.95042
992 0.9408 0.9328 0.94881
1024 0.9386 0.92874 0.94713
END

# empty, run 1: time in us
$empty_run_1 << END
32 1268.2
64 635.62
96 424.58
128 319.2
160 256
192 213.86
224 183.71
256 161.12
288 143.62
320 129.47
352 118.11
384 108.48
416 100.35
448 92.634
480 86.658
512 81.378
544 76.834
576 72.682
608 69.034
640 65.913
672 63.465
704 88.298
736 85.722
768 83.794
800 82.722
832 79.322
864 79.37
896 76.146
928 76.162
960 74.145
992 74.498
1024 73.666
END

# empty, run 2: time in us
$empty_run_2 << END
32 1265.5
64 634.27
96 423.78
128 318.62
160 255.3
192 213.38
224 183.26
256 160.96
288 143.17
320 129.41
352 117.82
384 108.22
416 100.1
448 92.144
480 86.208
512 80.904
544 76.328
576 72.16
608 68.544
640 65.432
672 62.936
704 87.752
736 85.12
768 83.304
800 82.088
832 78.704
864 78.744
896 75.616
928 75.648
960 73.648
992 73.912
1024 73.232
END

# empty, run 2 ratio: of times, low, high
$empty_run_2_ratio << END
32 0.99786 0.99165 1.0041
64 0.99789 0.99113 1.0046
96 0.99812 0.99082 1.0054
128 0.9982 0.99035 1.006
160 0.99725 0.98887 1.0056
192 0.99776 0.98883 1.0067
224 0.99756 0.9881 1.007
256 0.99901 0.98901 1.009
288 0.99688 0.98636 1.0074
320 0.99951 0.98844 1.0106
352 0.99756 0.98599 1.0091
384 0.99764 0.98554 1.0097
416 0.99745 0.98482 1.0101
448 0.99471 0.98907 1.0003
480 0.99481 0.98917 1.0005
512 0.99417 0.98853 0.99981
544 0.99342 0.98778 0.99906
576 0.99282 0.98718 0.99846
608 0.99291 0.98727 0.99855
640 0.9927 0.98706 0.99833
672 0.99166 0.98603 0.9973
704 0.99382 0.98818 0.99946
736 0.99298 0.98734 0.99861
768 0.99415 0.98851 0.99979
800 0.99234 0.9867 0.99797
832 0.99221 0.98657 0.99784
864 0.99211 0.98648 0.99775
896 0.99304 0.98741 0.99868
928 0.99326 0.98762 0.9989
960 0.99329 0.98765 0.99893
992 0.99214 0.9865 0.99777
1024 0.99411 0.98847 0.99975
END

# tuned, run 1: time in us
$tuned_run_1 << END
32 180.22
64 181.28
96 181.73
128 181.06
160 180.34
192 181.09
224 181.02
256 180.96
288 180.93
320 180.93
352 181.22
384 180.8
416 180.91
448 180.45
480 181.31
512 181.09
544 181.18
576 180.7
608 180.46
640 180.58
672 181.06
704 180.66
736 181.36
768 181.12
800 180.06
832 181.09
864 180.61
896 181.15
928 181.34
960 180.16
992 180.34
1024 180.67
END

# tuned, run 2: time in us
$tuned_run_2 << END
32 161.7
64 129.6
96 129.34
128 129.31
160 129.31
192 129.98
224 129.71
256 133.46
288 130.67
320 130.3
352 130.82
384 130.82
416 130.46
448 131.04
480 130.46
512 132.48
544 131.74
576 131.07
608 130.72
640 130.43
672 130.93
704 128.7
736 129.79
768 129.34
800 130.75
832 129.73
864 130.37
896 129.73
928 130.38
960 130.43
992 130.34
1024 131.1
END

# tuned, run 2 ratio: of times, low, high
$tuned_run_2_ratio << END
32 0.89719 0.8823 0.91209
64 0.71492 0.70239 0.72744
96 0.71175 0.69946 0.7304
128 0.71421 0.70064 0.72778
160 0.71706 0.70324 0.73088
192 0.71779 0.70553 0.73006
224 0.71655 0.70361 0.72948
256 0.73749 0.72553 0.74945
288 0.72223 0.70927 0.7352
320 0.7202 0.70524 0.73516
352 0.72188 0.71011 0.73364
384 0.72354 0.71132 0.73576
416 0.72115 0.70786 0.73443
448 0.72619 0.71151 0.74088
480 0.71956 0.70446 0.73465
512 0.73158 0.71698 0.74617
544 0.72713 0.71447 0.73979
576 0.72534 0.71147 0.73921
608 0.72436 0.71027 0.73844
640 0.72231 0.709 0.73563
672 0.72314 0.71126 0.73501
704 0.71243 0.69941 0.72948
736 0.71566 0.70276 0.72856
768 0.71413 0.69957 0.72867
800 0.72614 0.7125 0.73979
832 0.71638 0.70426 0.7285
864 0.72183 0.71013 0.73859
896 0.71613 0.70338 0.72887
928 0.71899 0.7083 0.73413
960 0.72398 0.71175 0.74083
992 0.72274 0.70663 0.73885
1024 0.72565 0.71337 0.73793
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
