# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-threads.controls.gp
# launchbench checksum d5eb3753bba385d0
width = 1140; height = 414; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-threads.controls.svg" }

title_text = "Controls: How much does the block size matter, and why?"
answer_text = ""
subtitle_text = "blocksize: Time by block size. NVIDIA H100 80GB HBM3; n=67,108,864, hot cache"

colour_forum = "#D55E00"
colour_chain = "#009E73"
colour_persistent = "#999933"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 115.7; time_high = 1574
time_2_low = 188.7; time_2_high = 1505

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 2.6 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_chain lw 1.5 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_persistent lw 1.5 dt 1 pt 12 ps 0.85 * point_zoom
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
32 1266.2
64 634.53
96 424.06
128 319.52
160 257.09
192 225.06
224 229.18
256 228.61
288 234.56
320 237.5
352 250.94
384 243.62
416 267.33
448 258.27
480 253.34
512 247.2
544 284.93
576 275.39
608 270.59
640 263.26
672 259.97
704 331.65
736 324.13
768 315.07
800 308.86
832 301.79
864 296.61
896 290.18
928 286.37
960 281.28
992 278.4
1024 272.03
END

# chain: time in us
$chain << END
32 146.91
64 146.82
96 146.94
128 146.98
160 147.26
192 146.5
224 147.49
256 147.94
288 146.66
320 144.93
352 147.49
384 145.34
416 150.02
448 145.73
480 146.24
512 146.4
544 146.34
576 144.1
608 152.64
640 148.29
672 143.81
704 150.5
736 146.08
768 150.5
800 143.9
832 148.45
864 155.04
896 144
928 150.69
960 155.1
992 159.39
1024 146.14
END

# persistent: time in us
$persistent << END
32 287.07
64 224.96
96 226.54
128 226.08
160 229.68
192 229.92
224 228.03
256 224.38
288 226.02
320 230.46
352 234.88
384 228.96
416 237.36
448 233.28
480 229.44
512 224.38
544 238.85
576 236.29
608 232.9
640 229.09
672 226.72
704 247.9
736 244.06
768 242.14
800 241.18
832 237.31
864 236.24
896 233.38
928 231.23
960 228.98
992 227.55
1024 225.25
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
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
     keyentry with lines ls 1 title "forum", \
     keyentry with lines ls 2 title "chain", \
     keyentry with lines ls 3 title "persistent"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 2; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("chain", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $forum using 1:($2) with lines ls 1, \
     $chain using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("persistent", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $forum using 1:($2) with lines ls 1, \
     $persistent using 1:($2) with lines ls 3
unset label; unset arrow

unset multiplot
unset output
