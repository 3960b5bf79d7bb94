# Written by launchbench. You can edit it, and draw it with: gnuplot membership-clusters.gp
# launchbench checksum 86943b89ea3db0d4
width = 900; height = 720; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "membership-clusters.svg" }

title_text = "Why did a fuzzy-membership kernel double its time at 128 clusters?"
answer_text = "The forum blamed partition camping: on the poster's card, blocks queued for a few memory channels. This card has no such spike. The posted pow call costs 10.3x. Without pow, the old remedy of swapping the grid costs 2.48x."
subtitle_text = "membership: Cluster count and grid order, with a product in place of pow. NVIDIA H100 80GB HBM3; events=524,288, hot cache"

colour_forum = "#D55E00"
colour_swapped = "#332288"
colour_tuned = "#0072B2"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 9.975; x_high = 263
time_low = 12.3; time_high = 4.975e+04
cause_low = 0.02178; cause_high = 107.3

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_swapped lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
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
16 126.72
32 443.04
64 1631.6
96 3601.5
124 5888.3
128 6225.1
160 9766
192 14040
224 19122
255 24772
256 24901
END

# swapped: time in us
$swapped << END
32 1001.4
64 3895.3
96 8683.4
124 14496
128 15430
END

# tuned: time in us
$tuned << END
16 26.802
17 28.006
32 50.33
33 51.856
48 73.16
49 74.368
64 95.6
65 96.92
80 119.33
81 120.22
96 143.58
97 144.5
112 166.82
113 168.5
128 189.5
129 191.1
144 213.65
145 215.42
160 236.45
161 238.82
176 260.13
177 262.22
192 284.42
193 284.61
208 306.69
209 308.16
224 329.58
225 330.59
240 353.41
241 353.28
256 376.61
257 378.56
END

# floor: time in us
$floor << END
16 24.571
32 46.549
64 90.506
96 134.46
124 172.93
128 178.42
160 222.38
192 266.33
224 310.29
255 352.87
256 354.25
END

# forum dram_bytes: DRAM traffic
$forum_dram_bytes << END
16 6.7108e+07
124 5.066e+08
128 5.3682e+08
256 1.0616e+09
END

# swapped dram_bytes: DRAM traffic
$swapped_dram_bytes << END
32 2.2222e+09
124 3.2701e+10
128 3.4818e+10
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
     keyentry with linespoints ls 1 title "forum: the posted kernel and grid, with a product in place of its pow call", \
     keyentry with linespoints ls 2 title "swapped: the old remedy: the grid's x and y exchanged, so that neighbouring blocks share no data", \
     keyentry with linespoints ls 3 title "tuned: each distance read once and kept in a register", \
     keyentry with lines ls 4 title "floor of forum: the least time that the card's limits allow", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's spike"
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
unset logscale y; set yrange [time_low:time_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set label "no cliff at 128 clusters" at 128, 6225.1 left offset 1.2, -0.8 front textcolor rgb text_colour
set label at 128, 6225.1 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum using 1:($2) with linespoints ls 1, \
     $swapped using 1:($2) with linespoints ls 2, \
     $tuned using 1:($2) with linespoints ls 3, \
     $floor using 1:($2) with lines ls 4
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xlabel "clusters" offset 0, 0.6
unset logscale y; set yrange [cause_low:cause_high]; set logscale y 10
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("DRAM traffic (GB)", 40) offset 0, 0
set arrow from 128, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $forum_dram_bytes using 1:($2 / 1000000000.0) with linespoints ls 1, \
     $swapped_dram_bytes using 1:($2 / 1000000000.0) with linespoints ls 2
unset label; unset arrow

unset multiplot
unset output
