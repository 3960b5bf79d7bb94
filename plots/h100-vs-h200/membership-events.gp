# Written by launchbench. You can edit it, and draw it with: gnuplot membership-events.gp
# launchbench checksum 155005302a282739
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "membership-events.svg" }

title_text = "What does an event count that misaligns the rows cost?"
answer_text = ""
subtitle_text = "membership: Misaligned rows. NVIDIA H100 80GB HBM3 and NVIDIA H200; clusters=128, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 524287.2; x_high = 524320.8
time_low = 0; time_high = 7.086
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 0; time_2_high = 267.7
ratio_2_low = 0.6318; ratio_2_high = 1.088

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
524288 6216
524289 6170.5
END

# forum, run 2: time in us
$forum_run_2 << END
524288 6208.9
524289 6153.6
END

# forum, run 2 ratio: of times, low, high
$forum_run_2_ratio << END
524288 0.99885 0.98977 1.0053
524289 0.99725 0.99037 1.0037
END

# tuned, run 1: time in us
$tuned_run_1 << END
524288 191.22
524289 224.61
524292 234.85
524296 206.13
524320 199.17
END

# tuned, run 2: time in us
$tuned_run_2 << END
524288 135.62
524289 153.79
524292 157.3
524296 148.51
524320 145.09
END

# tuned, run 2 ratio: of times, low, high
$tuned_run_2_ratio << END
524288 0.70923 0.6962 0.72226
524289 0.68471 0.6705 0.69893
524292 0.66978 0.6564 0.68315
524296 0.72048 0.70721 0.73376
524320 0.72847 0.71551 0.74143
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
     keyentry with linespoints ls 2 title "H200"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 2; cell_height = (top - bottom) / 1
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
set xlabel "events" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $forum_run_2_ratio using 1:($2) with linespoints ls 2, \
     $forum_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("tuned", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $tuned_run_1 using 1:($2) with linespoints ls 1, \
     $tuned_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "events" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $tuned_run_2_ratio using 1:($2) with linespoints ls 2, \
     $tuned_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
