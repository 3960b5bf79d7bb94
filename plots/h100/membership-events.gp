# Written by launchbench. You can edit it, and draw it with: gnuplot membership-events.gp
# launchbench checksum d93661450d5ac482
width = 900; height = 562; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "membership-events.svg" }

title_text = "What does an event count that misaligns the rows cost?"
answer_text = ""
subtitle_text = "membership: Misaligned rows. NVIDIA H100 80GB HBM3; clusters=128, hot cache"

colour_forum = "#D55E00"
colour_tuned = "#0072B2"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 524287.2; x_high = 524320.8
time_low = 0.1251; time_high = 8.866

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_tuned lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_floor lw 1.5 dt 2 pt 1 ps 0.65 * point_zoom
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

# forum: time in us
$forum << END
524288 6216
524289 6170.5
END

# tuned: time in us
$tuned << END
524288 191.22
524289 224.61
524292 234.85
524296 206.13
524320 199.17
END

# floor: time in us
$floor << END
524288 178.42
524289 178.42
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("tuned, +17% at 524,289 events: the data is misaligned (the size is no longer a multiple of 8).", letters / 0.9) . "\n"
notes = notes . fold("tuned, -12% from 524,292 to 524,296 events: alignment returns (the size is again a multiple of 8).", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "forum: the posted kernel and grid, with a product in place of its pow call", \
     keyentry with linespoints ls 2 title "tuned: each distance read once and kept in a register", \
     keyentry with lines ls 3 title "floor of forum"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xlabel "events" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms, log)", 40) offset 0, 0
set label at 524289, 0.22461 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 524292, 0.23485 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum using 1:($2 / 1000.0) with linespoints ls 1, \
     $tuned using 1:($2 / 1000.0) with linespoints ls 2, \
     $floor using 1:($2 / 1000.0) with lines ls 3
unset label; unset arrow

unset multiplot
unset output
