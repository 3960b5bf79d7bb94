# Written by launchbench. You can edit it, and draw it with: gnuplot sum-large.gp
# launchbench checksum 46784d1a0ddd37ce
width = 900; height = 562; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-large.svg" }

title_text = "Does the SM count matter once the launch no longer does?"
answer_text = ""
subtitle_text = "sum: Block count for a long sum. NVIDIA H100 80GB HBM3; n=67,108,864, threads=512, cold cache"

colour_aligned = "#009E73"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 81.28; x_high = 2287
time_low = 0; time_high = 225.1

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_aligned lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_floor lw 1.5 dt 2 pt 1 ps 0.65 * point_zoom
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

# aligned: time in us
$aligned << END
88 197.43
132 139.82
133 147.46
198 111.76
264 100.78
265 101.3
330 104.88
396 95.89
397 101.79
462 101.39
528 93.06
529 121.98
594 109.14
660 104.24
661 103.95
726 98.408
792 96.488
793 96.571
858 100.34
924 94.935
925 98.588
990 98.371
1056 93.632
1057 104.21
2112 96.449
END

# floor: time in us
$floor << END
88 85.472
132 85.472
133 85.472
198 85.472
264 85.472
265 85.472
330 85.472
396 85.472
397 85.472
462 85.472
528 85.472
529 85.472
594 85.472
660 85.472
661 85.472
726 85.472
792 85.472
793 85.472
858 85.472
924 85.472
925 85.472
990 85.472
1056 85.472
1057 85.472
2112 85.472
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For aligned use 1,056 blocks: 93.6 us.", letters / 0.9) . "\n"
notes = notes . fold("aligned, +31% at 529 blocks: waves rise from 1 to 2.", letters / 0.9) . "\n"
notes = notes . fold("aligned, +11% at 1,057 blocks: waves rise from 2 to 3.", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "aligned: forum, with every share on a 64-byte boundary at any block count", \
     keyentry with lines ls 2 title "floor of aligned"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "blocks" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
set label "+31% at 529 blocks" at 529, 121.98 right offset -1.2, 0.8 front textcolor rgb text_colour
set label at 529, 121.98 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 1056, 93.632 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 529, 121.98 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 1057, 104.21 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $aligned using 1:($2) with linespoints ls 1, \
     $floor using 1:($2) with lines ls 2
unset label; unset arrow

unset multiplot
unset output
