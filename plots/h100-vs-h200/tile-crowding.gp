# Written by launchbench. You can edit it, and draw it with: gnuplot tile-crowding.gp
# launchbench checksum 09e001b8cf766dcd
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "tile-crowding.svg" }

title_text = "Why does a pair cost several times more in tiles of 32 x 32?"
answer_text = ""
subtitle_text = "tile: Kinship, reconstructed, with one tile on every SM. NVIDIA H100 80GB HBM3 and NVIDIA H200; batch=132, individuals=512, passes=10, snps=504, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 15.6; x_high = 32.4
time_low = 0; time_high = 120.9
ratio_low = 0.5828; ratio_high = 1.092
time_2_low = 0; time_2_high = 23.45
ratio_2_low = 0.8567; ratio_2_high = 1.068
time_3_low = 0; time_3_high = 23.09
ratio_3_low = 0.8557; ratio_3_high = 1.068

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
16 23229
24 29333
28 54242
32 1.0609e+05
END

# forum, run 2: time in us
$forum_run_2 << END
16 21648
24 24313
28 42694
32 66332
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
16 0.93192 0.92642 0.93741
24 0.82887 0.82107 0.83795
28 0.78711 0.77933 0.79459
32 0.62524 0.61358 0.63343
END

# interleaved, run 1: time in us
$interleaved_run_1 << END
16 20566
24 11245
32 6854.1
END

# interleaved, run 2: time in us
$interleaved_run_2 << END
16 20140
24 10620
32 5992.5
END

# interleaved, run 2 ratio: of times, low, high
$interleaved_run_2_ratio << END
16 0.97926 0.97357 0.98494
24 0.94443 0.93881 0.95004
32 0.8743 0.86884 0.87976
END

# triples, run 1: time in us
$triples_run_1 << END
16 20254
24 18754
32 17772
END

# triples, run 2: time in us
$triples_run_2 << END
16 18789
24 16379
32 15527
END

# triples, run 2 ratio: of times, low, high
$triples_run_2_ratio << END
16 0.92769 0.92215 0.93323
24 0.87335 0.86791 0.87879
32 0.87369 0.86826 0.87912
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
     keyentry with lines lw 9 lc rgb mark_colour title "poster's sizes"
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
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
set arrow from 16, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from 32, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $forum_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "tile width and height (threads)" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 16, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from 32, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_run_2_ratio using 1:($2) with linespoints ls 2, \
     $forum_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("interleaved", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
set arrow from 16, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from 32, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $interleaved_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $interleaved_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "tile width and height (threads)" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 16, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from 32, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $interleaved_run_2_ratio using 1:($2) with linespoints ls 2, \
     $interleaved_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("triples", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]
set ytics (); set ytics step(time_3_high - time_3_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
set arrow from 16, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from 32, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $triples_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $triples_run_2 using 1:($2 / 1000.0) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "tile width and height (threads)" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 16, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from 32, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $triples_run_2_ratio using 1:($2) with linespoints ls 2, \
     $triples_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
