# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-warps.gp
# launchbench checksum fb420ace0653d6c4
width = 900; height = 552; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-warps.svg" }

title_text = "How many warps does an SM need to hide latency?"
answer_text = ""
subtitle_text = "blocksize: A stream and a multiply-add chain, by resident warps. NVIDIA H100 80GB HBM3; n=67,108,864, hot cache"

colour_forum = "#D55E00"
colour_chain = "#009E73"
colour_tuned = "#0072B2"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 1.834; x_high = 69.79
time_low = 105.9; time_high = 4275

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_chain lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_tuned lw 1.3 dt 1 pt 8 ps 0.85 * point_zoom
set style line 4 lc rgb colour_floor lw 1.5 dt 2 pt 1 ps 0.65 * point_zoom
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
2 3141.2
4 1624.1
8 867.81
12 609.73
16 477.38
20 402.46
24 350.27
28 313.57
32 285.6
36 264.77
40 253.66
44 246.94
48 238.69
52 235.06
56 230.21
60 226.14
64 221.06
END

# chain: time in us
$chain << END
2 1086.2
4 548.96
8 282.34
12 189.47
16 152.1
20 150.37
24 152.1
28 144.06
32 146.66
36 146.21
40 148.83
44 151.01
48 151.01
52 148.61
56 159.1
60 154.66
64 145.92
END

# tuned: time in us
$tuned << END
2 603.63
4 354.66
8 233.12
12 211.71
16 195.39
20 187.71
24 186.51
28 188.53
32 191.14
36 188.77
40 189.73
44 189.06
48 187.68
52 188.54
56 188.19
60 187.81
64 188.83
END

# floor: time in us
$floor << END
2 178.42
4 178.42
8 178.42
12 178.42
16 178.42
20 178.42
24 178.42
28 178.42
32 178.42
36 178.42
40 178.42
44 178.42
48 178.42
52 178.42
56 178.42
60 178.42
64 178.42
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For forum use 64 warps (56 to 64 tie): 221 us.  * For tuned use 64 warps (16 to 64 tie): 189 us.", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "forum: our stand-in for the poster's program: each thread scales one float of an array", \
     keyentry with linespoints ls 2 title "chain: dependent multiply-adds, with no branch", \
     keyentry with linespoints ls 3 title "tuned: the same job with eight floats a thread, and so an eighth of the blocks", \
     keyentry with lines ls 4 title "floor of forum"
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
set xlabel "resident warps per SM" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set label at 64, 221.06 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 64, 188.83 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum using 1:($2) with linespoints ls 1, \
     $chain using 1:($2) with linespoints ls 2, \
     $tuned using 1:($2) with linespoints ls 3, \
     $floor using 1:($2) with lines ls 4
unset label; unset arrow

unset multiplot
unset output
