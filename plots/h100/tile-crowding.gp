# Written by launchbench. You can edit it, and draw it with: gnuplot tile-crowding.gp
# launchbench checksum d5598feb6b3d16de
width = 900; height = 720; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "tile-crowding.svg" }

title_text = "Why did 32x32 tiles make a kinship kernel slower than 16x16?"
answer_text = "In our reconstruction they take 4.57x as long, since their threads' scratch overflows the cache. Interleaved scratch makes them 3.39x as fast as 16x16."
subtitle_text = "tile: Kinship, reconstructed, with one tile on every SM. NVIDIA H100 80GB HBM3; batch=132, individuals=512, passes=10, snps=504, hot cache"

colour_forum = "#D55E00"
colour_interleaved = "#009E73"
colour_triples = "#AA4499"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 15.6; x_high = 32.4
time_low = 0; time_high = 120.9
cause_low = 0; cause_high = 193.8

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_interleaved lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_triples lw 1.3 dt 1 pt 8 ps 0.85 * point_zoom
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
16 23229
24 29333
28 54242
32 1.0609e+05
END

# interleaved: time in us
$interleaved << END
16 20566
24 11245
32 6854.1
END

# triples: time in us
$triples << END
16 20254
24 18754
32 17772
END

# forum dram_bytes: DRAM traffic
$forum_dram_bytes << END
16 1.9743e+10
32 1.5504e+11
END

# interleaved dram_bytes: DRAM traffic
$interleaved_dram_bytes << END
16 1.7446e+10
32 1.7443e+10
END

# triples dram_bytes: DRAM traffic
$triples_dram_bytes << END
16 1.8323e+10
32 2.0423e+10
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For forum use tile=16: 23.2 ms.  * For interleaved use tile=32: 6.85 ms.", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "forum: our reconstruction: each thread takes a pair of people, and mallocs three scratch arrays", \
     keyentry with linespoints ls 2 title "interleaved: scratch interleaved across threads, so that access is coalesced", \
     keyentry with linespoints ls 3 title "triples: scratch as one array of triples: still uncoalesced, but a third of the cache lines in use", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's sizes"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
set arrow from 16, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from 32, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set label "tile=32: 4.57x the time of tile=16" at 32, 106.09 right offset -1.2, 0.8 front textcolor rgb text_colour
set label at 32, 106.09 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 16, 23.229 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 32, 6.8541 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum using 1:($2 / 1000.0) with linespoints ls 1, \
     $interleaved using 1:($2 / 1000.0) with linespoints ls 2, \
     $triples using 1:($2 / 1000.0) with linespoints ls 3
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xlabel "tile width and height (threads)" offset 0, 0.6
unset logscale y; set yrange [cause_low:cause_high]
set ytics (); set ytics step(cause_high - cause_low, 5) format "%.10g"
set ylabel fold("DRAM traffic (GB)", 40) offset 0, 0
set arrow from 16, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from 32, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set label "155 GB" at 32, 155.04 right offset -1.2, 0.8 front textcolor rgb text_colour
set label at 32, 155.04 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label "19.7 GB" at 16, 19.743 left offset 1.2, 1.6 front textcolor rgb text_colour
set label at 16, 19.743 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum_dram_bytes using 1:($2 / 1000000000.0) with linespoints ls 1, \
     $interleaved_dram_bytes using 1:($2 / 1000000000.0) with linespoints ls 2, \
     $triples_dram_bytes using 1:($2 / 1000000000.0) with linespoints ls 3
unset label; unset arrow

unset multiplot
unset output
