# Written by launchbench. You can edit it, and draw it with: gnuplot sum-access.gp
# launchbench checksum b195a5af4535f7fa
width = 900; height = 542; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-access.svg" }

title_text = "Do interleaving and unrolling pay?"
answer_text = ""
subtitle_text = "sum: Three ways to read a share. NVIDIA H100 80GB HBM3; n=1,000,000, threads=512, cold cache"

colour_forum = "#D55E00"
colour_chunked = "#AA4499"
colour_folded = "#999933"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 3.543; x_high = 578
time_low = 2.639; time_high = 228.5

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_chunked lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_folded lw 1.3 dt 1 pt 8 ps 0.85 * point_zoom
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

# chunked: time in us
$chunked << END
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

# folded: time in us
$folded << END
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

# floor: time in us
$floor << END
4 3.827
8 3.827
16 3.827
20 3.827
32 3.827
64 3.827
128 3.827
256 3.827
512 3.827
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For forum use 256 blocks (256 to 512 tie): 10.3 us.", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "forum: the poster's method: each block sums its own share of the array", \
     keyentry with linespoints ls 2 title "chunked: a contiguous run a thread", \
     keyentry with linespoints ls 3 title "folded: pairwise passes through global memory", \
     keyentry with lines ls 4 title "floor of forum", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's best"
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
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 20, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set label at 256, 10.288 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum using 1:($2) with linespoints ls 1, \
     $chunked using 1:($2) with linespoints ls 2, \
     $folded using 1:($2) with linespoints ls 3, \
     $floor using 1:($2) with lines ls 4
unset label; unset arrow

unset multiplot
unset output
