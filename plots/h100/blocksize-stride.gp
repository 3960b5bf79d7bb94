# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-stride.gp
# launchbench checksum c87d0cf639dbb08f
width = 900; height = 562; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-stride.svg" }

title_text = "Do shared-memory access patterns matter?"
answer_text = ""
subtitle_text = "blocksize: Shared memory read at a stride. NVIDIA H100 80GB HBM3; chains=1,048,576, depth=256, paths=32, threads=256, hot cache"

colour_shared = "#882255"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 0.2; x_high = 33.8
time_low = 6.811; time_high = 1684

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_shared lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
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

# shared: time in us
$shared << END
1 36.816
2 69.624
3 36.824
4 136.54
5 36.848
6 69.64
7 36.824
8 268.96
9 36.816
10 69.624
11 36.816
12 136.58
13 36.849
14 69.664
15 36.824
16 533.82
17 36.816
18 69.624
19 36.824
20 136.54
21 36.808
22 69.624
23 36.808
24 268.83
25 36.792
26 69.672
27 36.824
28 136.51
29 36.816
30 69.632
31 36.816
32 1064
33 36.824
END

# floor: time in us
$floor << END
1 10.78
2 10.78
3 10.78
4 10.78
5 10.78
6 10.78
7 10.78
8 10.78
9 10.78
10 10.78
11 10.78
12 10.78
13 10.78
14 10.78
15 10.78
16 10.78
17 10.78
18 10.78
19 10.78
20 10.78
21 10.78
22 10.78
23 10.78
24 10.78
25 10.78
26 10.78
27 10.78
28 10.78
29 10.78
30 10.78
31 10.78
32 10.78
33 10.78
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("shared, 28.9x at stride=32: the share of bank conflicts goes from 0% to 97%.", letters / 0.9) . "\n"
notes = notes . fold("shared, -97% at stride=33: the share of bank conflicts goes from 97% to 0%.", letters / 0.9) . "\n"
notes = notes . fold("shared, 14.5x at stride=16: the share of bank conflicts goes from 0% to 94%.", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "shared: the chains, reading shared memory at every step", \
     keyentry with lines ls 2 title "floor of shared"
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
set xlabel "stride between lanes (words)" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set label "28.9x at stride=32" at 32, 1064 right offset -1.2, 0.8 front textcolor rgb text_colour
set label at 32, 1064 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 32, 1064 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 32, 1064 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 16, 533.82 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $shared using 1:($2) with linespoints ls 1, \
     $floor using 1:($2) with lines ls 2
unset label; unset arrow

unset multiplot
unset output
