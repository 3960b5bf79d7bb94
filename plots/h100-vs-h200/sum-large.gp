# Written by launchbench. You can edit it, and draw it with: gnuplot sum-large.gp
# launchbench checksum bce8c61a9f03f933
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
time_low = 0; time_high = 225
ratio_low = 0.6731; ratio_high = 1.084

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
88 197.38
132 139.68
133 148.45
198 114.3
264 105.22
265 105.5
330 109.55
396 100.54
397 107.17
462 105.97
528 95.696
529 126.69
594 111.63
660 105.79
661 105.9
726 101.09
792 100.14
793 100.08
858 105.44
924 98.08
925 104
990 103.84
1056 96.256
1057 109.04
2112 98.8
END

# aligned, run 2: time in us
$aligned_run_2 << END
88 192.61
132 131.17
133 137.26
198 97.12
264 82.672
265 83.12
330 82.672
396 72.68
397 78.256
462 74.96
528 68.171
529 96.752
594 87.232
660 82.568
661 81.712
726 77.328
792 74.96
793 74.512
858 75.936
924 71.68
925 75.032
990 73.744
1056 69.232
1057 79.24
2112 73.344
END

# aligned, run 2 ratio: of times, low, high
$aligned_run_2_ratio << END
88 0.97584 0.9628 0.98889
132 0.93906 0.92759 0.95053
133 0.92461 0.91048 0.93874
198 0.84966 0.83493 0.8644
264 0.78574 0.76979 0.80168
265 0.78784 0.77496 0.80071
330 0.75464 0.74167 0.7676
396 0.72287 0.70825 0.73749
397 0.73022 0.71763 0.74281
462 0.70738 0.693 0.72177
528 0.71237 0.69996 0.72654
529 0.7637 0.75275 0.77465
594 0.78142 0.76847 0.79438
660 0.78047 0.76811 0.79284
661 0.77157 0.75925 0.78389
726 0.76496 0.74975 0.78016
792 0.74852 0.73451 0.76253
793 0.74456 0.73097 0.75815
858 0.72018 0.70255 0.73618
924 0.73083 0.71521 0.74646
925 0.72146 0.70886 0.73407
990 0.71017 0.69659 0.72375
1056 0.71925 0.70478 0.73372
1057 0.72671 0.70969 0.74373
2112 0.74235 0.72664 0.75806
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
