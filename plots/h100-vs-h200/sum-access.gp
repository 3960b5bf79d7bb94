# Written by launchbench. You can edit it, and draw it with: gnuplot sum-access.gp
# launchbench checksum 119ded75e946321f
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
time_low = 7.38; time_high = 78.17
ratio_low = 0.8556; ratio_high = 1.068
time_2_low = 6.98; time_2_high = 84.86
ratio_2_low = 0.8432; ratio_2_high = 1.069
time_3_low = 7.309; time_3_high = 208.8
ratio_3_low = 0.8672; ratio_3_high = 1.067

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
4 64.214
8 35.646
16 22.29
20 19.792
32 15.15
64 12.132
128 10.856
256 10.288
512 10.635
END

# forum, run 2: time in us
$forum_run_2 << END
4 62.968
8 34.943
16 21.024
20 18.58
32 13.954
64 10.965
128 9.6283
256 8.9839
512 9.2876
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
4 0.9806 0.97004 0.99116
8 0.98029 0.96498 0.99559
16 0.9432 0.93289 0.9535
20 0.93877 0.92781 0.94972
32 0.92106 0.91091 0.93122
64 0.90383 0.89352 0.91415
128 0.88692 0.87617 0.89767
256 0.87328 0.86228 0.88427
512 0.87333 0.86269 0.88397
END

# chunked, run 1: time in us
$chunked_run_1 << END
4 68.8
8 38.016
16 23.459
20 20.164
32 15.358
64 12.076
128 10.74
256 9.9718
512 10.08
END

# chunked, run 2: time in us
$chunked_run_2 << END
4 68.911
8 36.796
16 22.318
20 18.938
32 14.202
64 10.807
128 9.424
256 8.5958
512 9.0162
END

# chunked, run 2 ratio: of times, low, high
$chunked_run_2_ratio << END
4 1.0016 0.99225 1.011
8 0.96789 0.95872 0.97707
16 0.95133 0.93935 0.96331
20 0.9392 0.92845 0.94996
32 0.92472 0.9158 0.93364
64 0.89495 0.88554 0.90436
128 0.87746 0.86692 0.88799
256 0.86201 0.85039 0.87363
512 0.89446 0.88323 0.90568
END

# folded, run 1: time in us
$folded_run_1 << END
4 157.53
8 82.999
16 44.817
20 37.812
32 25.703
64 17.442
128 12.928
256 10.999
512 10.934
END

# folded, run 2: time in us
$folded_run_2 << END
4 157.88
8 80.508
16 43.27
20 36.116
32 24.436
64 16.221
128 11.804
256 9.7758
512 9.664
END

# folded, run 2 ratio: of times, low, high
$folded_run_2_ratio << END
4 1.0022 0.98153 1.0229
8 0.97 0.96223 0.97777
16 0.96547 0.95772 0.97322
20 0.95514 0.94486 0.96542
32 0.95071 0.94255 0.95888
64 0.93003 0.91906 0.941
128 0.91309 0.90434 0.92184
256 0.88881 0.87852 0.89909
512 0.88381 0.87266 0.89496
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
