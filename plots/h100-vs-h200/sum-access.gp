# Written by launchbench. You can edit it, and draw it with: gnuplot sum-access.gp
# launchbench checksum 222be71d4bfb74f9
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-access.svg" }

title_text = "Do interleaving and unrolling pay?"
answer_text = ""
subtitle_text = "sum: Three ways to read a share. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=1,000,000, threads=512, cold cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 3.543; x_high = 578
time_low = 7.418; time_high = 79.11
ratio_low = 0.8551; ratio_high = 1.068
time_2_low = 7.035; time_2_high = 86.74
ratio_2_low = 0.8478; ratio_2_high = 1.068
time_3_low = 7.386; time_3_high = 213.5
ratio_3_low = 0.8765; ratio_3_high = 1.066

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
4 64.29
8 35.645
16 22.309
20 19.752
32 15.173
64 12.217
128 10.866
256 10.273
512 10.66
END

# forum, run 2: time in us
$forum_run_2 << END
4 64.946
8 35.7
16 21.599
20 19.08
32 14.197
64 11.112
128 9.6638
256 9.0356
512 9.3045
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
4 1.0102 0.99449 1.0259
8 1.0015 0.98594 1.0172
16 0.96819 0.95013 0.98625
20 0.96594 0.95379 0.98342
32 0.93566 0.92081 0.9505
64 0.90957 0.89502 0.92412
128 0.8894 0.87319 0.9056
256 0.87956 0.86485 0.89427
512 0.87284 0.85871 0.88698
END

# chunked, run 1: time in us
$chunked_run_1 << END
4 68.698
8 37.784
16 23.352
20 20.094
32 15.365
64 12.072
128 10.739
256 10.012
512 10.12
END

# chunked, run 2: time in us
$chunked_run_2 << END
4 70.355
8 37.52
16 22.616
20 19.228
32 14.348
64 10.884
128 9.388
256 8.6726
512 9.0674
END

# chunked, run 2 ratio: of times, low, high
$chunked_run_2_ratio << END
4 1.0241 1.0136 1.0347
8 0.993 0.98264 1.0034
16 0.96847 0.95597 0.98097
20 0.95693 0.94188 0.97198
32 0.93383 0.92298 0.94469
64 0.90162 0.89167 0.91157
128 0.8742 0.86204 0.88637
256 0.86621 0.85491 0.87751
512 0.89596 0.88465 0.90728
END

# folded, run 1: time in us
$folded_run_1 << END
4 156.21
8 82.127
16 44.636
20 37.638
32 25.987
64 17.377
128 12.945
256 11.048
512 10.957
END

# folded, run 2: time in us
$folded_run_2 << END
4 161.31
8 82.375
16 44.123
20 36.749
32 24.938
64 16.648
128 11.924
256 9.9056
512 9.776
END

# folded, run 2 ratio: of times, low, high
$folded_run_2_ratio << END
4 1.0327 1.008 1.0574
8 1.003 0.99248 1.0136
16 0.98851 0.97808 0.99893
20 0.97638 0.96606 0.9867
32 0.95962 0.95081 0.97737
64 0.9581 0.94779 0.9684
128 0.92112 0.9104 0.93183
256 0.8966 0.88542 0.90778
512 0.89226 0.88107 0.90344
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
     keyentry with linespoints ls 1 title "H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "H200", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's best"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 3; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("forum", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 20, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum_run_1 using 1:($2) with linespoints ls 1, \
     $forum_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xlabel "blocks" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 20, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_run_2_ratio using 1:($2) with linespoints ls 2, \
     $forum_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("chunked", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 20, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $chunked_run_1 using 1:($2) with linespoints ls 1, \
     $chunked_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xlabel "blocks" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 20, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $chunked_run_2_ratio using 1:($2) with linespoints ls 2, \
     $chunked_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("folded", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 20, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $folded_run_1 using 1:($2) with linespoints ls 1, \
     $folded_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 10
set xtics (); set xtics autofreq format "%.10g"
set xlabel "blocks" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 20, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $folded_run_2_ratio using 1:($2) with linespoints ls 2, \
     $folded_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
