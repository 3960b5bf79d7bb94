# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-threads.controls.gp
# launchbench checksum deb34671e1c58151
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
time_low = 115.7; time_high = 1572
time_2_low = 186.3; time_2_high = 1505

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_chain lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_persistent lw 1.3 dt 1 pt 12 ps 0.85 * point_zoom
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
32 1264.8
64 634.05
96 424.03
128 319.74
160 257.82
192 224.35
224 228.13
256 228.5
288 233.63
320 236.9
352 249.6
384 243.74
416 266.37
448 257.44
480 252.8
512 247.07
544 284.74
576 274.53
608 270.53
640 262.53
672 259.49
704 331.26
736 324.54
768 314.75
800 308.38
832 301.6
864 296.48
896 290.27
928 286.53
960 280.61
992 278.59
1024 272.06
END

# chain: time in us
$chain << END
32 147.07
64 146.88
96 146.88
128 146.91
160 147.3
192 146.66
224 147.52
256 148
288 146.62
320 144.93
352 147.52
384 145.34
416 150.18
448 145.76
480 146.27
512 146.43
544 146.43
576 144.19
608 152.77
640 148.19
672 143.81
704 150.59
736 146.24
768 150.56
800 144.03
832 148.42
864 155.14
896 144.03
928 150.78
960 155.2
992 159.55
1024 146.24
END

# persistent: time in us
$persistent << END
32 284.75
64 222.02
96 223.78
128 221.76
160 225.66
192 226.59
224 223.33
256 222.46
288 223.47
320 226.24
352 231.71
384 226.3
416 234.69
448 230
480 226.24
512 222.75
544 235.33
576 232.77
608 230.75
640 226.14
672 223.87
704 244.62
736 241.36
768 240.02
800 237.18
832 235.95
864 233.7
896 231.23
928 229.87
960 226.18
992 224.51
1024 222.34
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
