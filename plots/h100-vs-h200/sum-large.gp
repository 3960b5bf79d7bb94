# Written by launchbench. You can edit it, and draw it with: gnuplot sum-large.gp
# launchbench checksum b75245e2045674a3
width = 900; height = 663; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-large.svg" }

title_text = "Does the SM count matter once the launch no longer does?"
answer_text = ""
subtitle_text = "sum: Block count for a long sum. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=67,108,864, threads=512, cold cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 81.28; x_high = 2287
time_low = 0; time_high = 225.1
ratio_low = 0.7134; ratio_high = 1.081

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

# aligned, run 1: time in us
$aligned_run_1 << END
88 197.43
132 139.82
133 147.46
198 111.76
264 100.78
265 101.3
330 104.88
396 96.608
397 101.79
462 101.39
528 93.696
529 121.98
594 109.14
660 104.24
661 103.95
726 99.192
792 96.992
793 97.28
858 100.34
924 95.68
925 99.328
990 98.688
1056 94.336
1057 104.21
2112 96.976
END

# aligned, run 2: time in us
$aligned_run_2 << END
88 188.26
132 129.21
133 135.74
198 97.472
264 83.23
265 83.728
330 84.848
396 73.964
397 80.224
462 77.592
528 69.706
529 98.368
594 87.712
660 83.08
661 82.576
726 78.119
792 75.76
793 75.52
858 78.056
924 72.912
925 76.792
990 75.734
1056 70.497
1057 80.72
2112 74.576
END

# aligned, run 2 ratio: of times, low, high
$aligned_run_2_ratio << END
88 0.95352 0.94178 0.96527
132 0.92408 0.91271 0.93544
133 0.92052 0.90548 0.93557
198 0.87215 0.85418 0.89013
264 0.82582 0.80927 0.84238
265 0.82657 0.80998 0.84315
330 0.80903 0.79295 0.82511
396 0.76561 0.75195 0.77927
397 0.78812 0.77231 0.80392
462 0.76527 0.74965 0.78089
528 0.74396 0.73108 0.75685
529 0.80645 0.79497 0.81794
594 0.80369 0.78887 0.81851
660 0.79701 0.7838 0.81021
661 0.79437 0.77927 0.80946
726 0.78756 0.77257 0.80254
792 0.7811 0.76728 0.79491
793 0.77632 0.76155 0.79109
858 0.77788 0.76304 0.79273
924 0.76204 0.74469 0.77939
925 0.77312 0.75605 0.79018
990 0.76741 0.7522 0.78262
1056 0.74729 0.73039 0.7642
1057 0.7746 0.75979 0.78942
2112 0.76902 0.75498 0.78305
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
     keyentry with linespoints ls 1 title "H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "H200"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("aligned", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $aligned_run_1 using 1:($2) with linespoints ls 1, \
     $aligned_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "blocks" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $aligned_run_2_ratio using 1:($2) with linespoints ls 2, \
     $aligned_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
