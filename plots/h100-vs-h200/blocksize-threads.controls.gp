# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-threads.controls.gp
# launchbench checksum adf4ba61331e525a
width = 1140; height = 573; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-threads.controls.svg" }

title_text = "Controls: How much does the block size matter, and why?"
answer_text = ""
subtitle_text = "blocksize: Time by block size. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=67,108,864, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 0; time_high = 181.9
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 0; time_2_high = 324.6
ratio_2_low = 0.7573; ratio_2_high = 1.077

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

# chain, run 1: time in us
$chain_run_1 << END
32 147.07
64 146.88
96 146.88
128 146.91
160 147.3
192 146.66
224 147.52
256 148
288 146.62
320 144.93
352 147.52
384 145.34
416 150.18
448 145.76
480 146.27
512 146.43
544 146.43
576 144.19
608 152.77
640 148.19
672 143.81
704 150.59
736 146.24
768 150.56
800 144.03
832 148.42
864 155.14
896 144.03
928 150.78
960 155.2
992 159.55
1024 146.24
END

# chain, run 2: time in us
$chain_run_2 << END
32 147.14
64 146.98
96 147.17
128 146.94
160 147.36
192 146.72
224 147.58
256 148.03
288 146.72
320 144.99
352 147.58
384 145.44
416 150.18
448 145.86
480 146.53
512 146.5
544 146.5
576 144.13
608 152.8
640 148.26
672 143.94
704 150.62
736 146.27
768 150.59
800 144.35
832 148.45
864 155.14
896 144.13
928 150.85
960 155.14
992 159.46
1024 146.3
END

# chain, run 2 ratio: of times, low, high
$chain_run_2_ratio << END
32 1.0004 0.99002 1.0109
64 1.0007 0.99023 1.0111
96 1.002 0.99153 1.0124
128 1.0002 0.9898 1.0106
160 1.0004 0.99002 1.0108
192 1.0004 0.99001 1.0109
224 1.0004 0.99003 1.0108
256 1.0002 0.98983 1.0106
288 1.0007 0.99022 1.0111
320 1.0004 0.98995 1.0109
352 1.0004 0.99003 1.0108
384 1.0007 0.99019 1.0111
416 1 0.98968 1.0103
448 1.0007 0.9902 1.0111
480 1.0018 0.9913 1.0122
512 1.0004 0.99 1.0109
544 1.0004 0.99 1.0109
576 0.99956 0.98905 1.0101
608 1.0002 0.98997 1.0104
640 1.0004 0.99005 1.0108
672 1.0009 0.99036 1.0114
704 1.0002 0.98991 1.0105
736 1.0002 0.98977 1.0107
768 1.0002 0.98991 1.0105
800 1.0022 0.9917 1.0133
832 1.0002 0.98984 1.0106
864 1 0.98983 1.0102
896 1.0007 0.99015 1.0112
928 1.0004 0.99012 1.0107
960 0.99959 0.98942 1.0098
992 0.9994 0.98936 1.0094
1024 1.0004 0.98999 1.0109
END

# persistent, run 1: time in us
$persistent_run_1 << END
32 284.75
64 222.02
96 223.78
128 221.76
160 225.66
192 226.59
224 223.33
256 222.46
288 223.47
320 226.24
352 231.71
384 226.3
416 234.69
448 230
480 226.24
512 222.75
544 235.33
576 232.77
608 230.75
640 226.14
672 223.87
704 244.62
736 241.36
768 240.02
800 237.18
832 235.95
864 233.7
896 231.23
928 229.87
960 226.18
992 224.51
1024 222.34
END

# persistent, run 2: time in us
$persistent_run_2 << END
32 253.86
64 175.55
96 177.82
128 174.08
160 177.76
192 177.82
224 177.34
256 175.36
288 177.25
320 178.43
352 183.7
384 177.79
416 188.99
448 183.2
480 179.2
512 176.06
544 189.25
576 184.54
608 180.9
640 179.55
672 176.99
704 203.84
736 200.22
768 194.66
800 191.94
832 187.94
864 186.05
896 182.27
928 180.86
960 178.94
992 177.31
1024 176.86
END

# persistent, run 2 ratio: of times, low, high
$persistent_run_2_ratio << END
32 0.8915 0.88228 0.90013
64 0.79072 0.78072 0.79973
96 0.79465 0.78049 0.80881
128 0.78499 0.77212 0.79787
160 0.78772 0.77422 0.80121
192 0.78478 0.7733 0.79625
224 0.7941 0.78096 0.80723
256 0.78826 0.77683 0.80053
288 0.79316 0.78028 0.80603
320 0.78868 0.77397 0.8034
352 0.79278 0.78029 0.80526
384 0.78563 0.77318 0.79809
416 0.80529 0.79212 0.81846
448 0.79652 0.78288 0.81016
480 0.79208 0.77981 0.80434
512 0.7904 0.7775 0.8033
544 0.80419 0.78998 0.8184
576 0.79282 0.78061 0.80504
608 0.78394 0.77199 0.79589
640 0.79397 0.78132 0.80662
672 0.79059 0.77766 0.80353
704 0.83328 0.82126 0.8453
736 0.82957 0.81571 0.84342
768 0.81101 0.7988 0.82322
800 0.80923 0.79587 0.82258
832 0.7965 0.7826 0.81041
864 0.79611 0.78388 0.80834
896 0.78826 0.77459 0.80194
928 0.7868 0.7719 0.80171
960 0.79117 0.7789 0.80344
992 0.78977 0.77467 0.80486
1024 0.79548 0.78176 0.8092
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
cell_width = 1.0 / 2; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("chain", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $chain_run_1 using 1:($2) with lines ls 1, \
     $chain_run_2 using 1:($2) with lines ls 2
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
plot $chain_run_2_ratio using 1:($2) with lines ls 2, \
     $chain_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("persistent", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $persistent_run_1 using 1:($2) with lines ls 1, \
     $persistent_run_2 using 1:($2) with lines ls 2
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
plot $persistent_run_2_ratio using 1:($2) with lines ls 2, \
     $persistent_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
