# Written by launchbench. You can edit it, and draw it with: gnuplot sum-grid.gp
# launchbench checksum 6b1f2467f425785a
width = 1140; height = 914; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "sum-grid.svg" }

title_text = "Which block count and block size are fastest together?"
answer_text = ""
subtitle_text = "sum: Blocks by threads. NVIDIA H100 80GB HBM3 and NVIDIA H200; forum, n=1,000,000, cold cache"

text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"
best_colour = "#D55E00"; marked_colour = "#FF4FD8"
set palette defined (0 "#FDE725", 1 "#5EC962", 2 "#21918C", 3 "#3B528B", 4 "#440154")
slowest = 4  # the darkest cell, as a multiple of its map's best time

# The ends of each axis, in the unit of its label
x_low = -0.5; x_high = 13.5
y_low = -0.5; y_high = 5.5
x_2_low = -0.5; x_2_high = 13.5
y_2_low = -0.5; y_2_high = 5.5

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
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

if (slowest >= 4) { set cbtics add (sprintf("%gx+", slowest) slowest) }
set cbrange [1:slowest]
set cblabel "time over the best"
ink(multiple) = multiple - 1 > 0.4 * (slowest - 1) ? 0xFFFFFF : 0

# Column, line, time over the best, share of the settings with no time, whether it is marked, and the time
$map1 << END
12 2 1 0 0 "9.77 us"
12 3 1.0112 0 0 "9.88 us"
8 4 1.0391 0 0 "10.2 us"
10 3 1.0509 0 0 "10.3 us"
9 4 1.0533 0 0 "10.3 us"
7 5 1.0539 0 0 "10.3 us"
13 2 1.0641 0 0 "10.4 us"
13 1 1.0661 0 0 "10.4 us"
6 5 1.0685 0 0 "10.4 us"
12 1 1.0727 0 0 "10.5 us"
9 3 1.0736 0 0 "10.5 us"
11 3 1.0738 0 0 "10.5 us"
11 4 1.0795 0 0 "10.5 us"
10 4 1.0815 0 0 "10.6 us"
8 5 1.0817 0 0 "10.6 us"
8 3 1.0879 0 0 "10.6 us"
11 2 1.0914 0 0 "10.7 us"
9 5 1.0955 0 0 "10.7 us"
7 4 1.0986 0 0 "10.7 us"
6 4 1.1015 0 0 "10.8 us"
10 2 1.1119 0 0 "10.9 us"
5 5 1.1287 0 0 "11.0 us"
13 0 1.1315 0 0 "11.1 us"
13 3 1.1569 0 0 "11.3 us"
12 4 1.1639 0 0 "11.4 us"
9 2 1.1729 0 0 "11.5 us"
8 2 1.194 0 0 "11.7 us"
7 3 1.1944 0 0 "11.7 us"
12 0 1.2105 0 0 "11.8 us"
11 1 1.2106 0 0 "11.8 us"
6 3 1.213 0 0 "11.9 us"
10 1 1.235 0 0 "12.1 us"
5 4 1.2355 0 0 "12.1 us"
10 5 1.2445 0 0 "12.2 us"
11 5 1.2644 0 0 "12.4 us"
4 5 1.2912 0 0 "12.6 us"
6 2 1.459 0 0 "14.3 us"
3 5 1.4592 0 0 "14.3 us"
8 1 1.4693 0 0 "14.4 us"
13 4 1.4791 0 0 "14.5 us"
5 3 1.4946 0 0 "14.6 us"
10 0 1.5024 0 0 "14.7 us"
7 2 1.509 0 0 "14.7 us"
4 4 1.5329 0 0 "15.0 us"
9 1 1.5382 0 0 "15.0 us"
12 5 1.5544 0 0 "15.2 us"
2 5 1.59 0 0 "15.5 us"
11 0 1.599 0 0 "15.6 us"
3 4 2.0162 0 1 "19.7 us"
9 0 2.1027 0 0 "20.5 us"
8 0 2.1392 0 0 "20.9 us"
7 1 2.1507 0 0 "21.0 us"
5 2 2.1564 0 0 "21.1 us"
6 1 2.1595 0 0 "21.1 us"
4 3 2.214 0 0 "21.6 us"
2 4 2.2827 0 0 "22.3 us"
1 5 2.3315 0 0 "22.8 us"
13 5 2.3893 0 0 "23.3 us"
3 3 3.1259 0 0 "30.5 us"
7 0 3.3139 0 0 "32.4 us"
6 0 3.3369 0 0 "32.6 us"
4 2 3.4339 0 0 "33.6 us"
5 1 3.4356 0 0 "33.6 us"
2 3 3.5347 0 0 "34.5 us"
1 4 3.671 0 0 "35.9 us"
0 5 3.6959 0 0 "36.1 us"
3 2 5.1034 0 0 "49.9 us"
5 0 5.9442 0 0 "58.1 us"
2 2 6.0271 0 0 "58.9 us"
4 1 6.0988 0 0 "59.6 us"
1 3 6.2941 0 0 "61.5 us"
0 4 6.5755 0 0 "64.2 us"
3 1 9.168 0 0 "89.6 us"
4 0 11.039 0 0 "109 us"
2 1 11.093 0 0 "109 us"
1 2 11.138 0 0 "110 us"
0 3 11.69 0 0 "115 us"
3 0 16.899 0 0 "167 us"
2 0 20.878 0 0 "206 us"
0 2 21.372 0 0 "211 us"
1 1 21.526 0 0 "212 us"
1 0 40.7 0 0 "401 us"
0 1 42.349 0 0 "417 us"
0 0 80.502 0 0 "793 us"
END

# Column, line, time over the best, share of the settings with no time, whether it is marked, and the time
$map2 << END
12 2 1 0 0 "8.43 us"
12 3 1.0152 0 0 "8.56 us"
13 2 1.0649 0 0 "8.98 us"
13 1 1.0749 0 0 "9.06 us"
8 4 1.0778 0 0 "9.09 us"
7 5 1.0822 0 0 "9.12 us"
10 3 1.0877 0 0 "9.17 us"
6 5 1.0911 0 0 "9.20 us"
12 1 1.0925 0 0 "9.21 us"
11 3 1.0959 0 0 "9.24 us"
10 4 1.1025 0 0 "9.30 us"
8 5 1.1091 0 0 "9.35 us"
9 3 1.1115 0 0 "9.37 us"
9 4 1.1129 0 0 "9.38 us"
11 4 1.1221 0 0 "9.46 us"
8 3 1.1285 0 0 "9.52 us"
7 4 1.1299 0 0 "9.53 us"
11 2 1.1352 0 0 "9.57 us"
6 4 1.1371 0 0 "9.59 us"
13 0 1.147 0 0 "9.67 us"
9 5 1.1504 0 0 "9.70 us"
10 2 1.157 0 0 "9.76 us"
5 5 1.1722 0 0 "9.88 us"
13 3 1.1974 0 0 "10.1 us"
12 4 1.2168 0 0 "10.3 us"
7 3 1.2544 0 0 "10.6 us"
9 2 1.2566 0 0 "10.6 us"
12 0 1.2604 0 0 "10.6 us"
8 2 1.2666 0 0 "10.7 us"
11 1 1.2742 0 0 "10.7 us"
6 3 1.286 0 0 "10.8 us"
10 1 1.31 0 0 "11.0 us"
5 4 1.3168 0 0 "11.1 us"
10 5 1.3179 0 0 "11.1 us"
11 5 1.3475 0 0 "11.4 us"
4 5 1.361 0 0 "11.5 us"
6 2 1.5631 0 0 "13.2 us"
3 5 1.5695 0 0 "13.2 us"
13 4 1.5721 0 0 "13.3 us"
8 1 1.5845 0 0 "13.4 us"
5 3 1.6125 0 0 "13.6 us"
10 0 1.6134 0 0 "13.6 us"
7 2 1.6223 0 0 "13.7 us"
4 4 1.6632 0 0 "14.0 us"
9 1 1.685 0 0 "14.2 us"
12 5 1.6956 0 0 "14.3 us"
11 0 1.7012 0 0 "14.3 us"
2 5 1.707 0 0 "14.4 us"
3 4 2.2077 0 1 "18.6 us"
9 0 2.3175 0 0 "19.5 us"
8 0 2.3209 0 0 "19.6 us"
7 1 2.3668 0 0 "20.0 us"
6 1 2.3733 0 0 "20.0 us"
5 2 2.3733 0 0 "20.0 us"
4 3 2.4545 0 0 "20.7 us"
2 4 2.5106 0 0 "21.2 us"
1 5 2.5467 0 0 "21.5 us"
13 5 2.6391 0 0 "22.3 us"
3 3 3.5758 0 0 "30.2 us"
7 0 3.6985 0 0 "31.2 us"
6 0 3.7351 0 0 "31.5 us"
4 2 3.8582 0 0 "32.5 us"
5 1 3.8947 0 0 "32.8 us"
2 3 3.9882 0 0 "33.6 us"
1 4 4.1141 0 0 "34.7 us"
0 5 4.2315 0 0 "35.7 us"
3 2 5.8453 0 0 "49.3 us"
5 0 6.6433 0 0 "56.0 us"
4 1 6.8793 0 0 "58.0 us"
2 2 6.8824 0 0 "58.0 us"
1 3 7.1541 0 0 "60.3 us"
0 4 7.4936 0 0 "63.2 us"
3 1 10.481 0 0 "88.4 us"
4 0 11.254 0 0 "106 us"
2 1 11.614 0 0 "109 us"
1 2 11.631 0 0 "109 us"
0 3 12.239 0 0 "115 us"
3 0 17.382 0 0 "163 us"
2 0 21.237 0 0 "199 us"
1 1 22.224 0 0 "208 us"
0 2 22.346 0 0 "210 us"
1 0 41.287 0 0 "387 us"
0 1 43.58 0 0 "409 us"
0 0 81.266 0 0 "762 us"
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("H100 80GB HBM3: best at blocks=1024 threads=128, 9.77 us; poster's best, blocks=20 threads=512, 19.7 us; cub 8.61 us; floor 3.83 us.", letters / 0.9) . "\n"
notes = notes . fold("H200: best at blocks=1024 threads=128, 8.43 us; poster's best, blocks=20 threads=512, 18.6 us; cub 7.26 us; floor 2.80 us.", letters / 0.9) . "\n"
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
     keyentry with boxes lc rgb best_colour lw 3 fill empty title "the best", \
     keyentry with boxes lc rgb marked_colour lw 3 fill empty title "poster's best"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 2
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set cbtics format "%gx"

# A heat map
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("H100 80GB HBM3", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics ("4" 0, "8" 1, "16" 2, "20" 3, "32" 4, "64" 5, "128" 6, "132" 7, "256" 8, "264" 9, "512" 10, "528" 11, "1024" 12, "2048" 13)
set xlabel "blocks" offset 0, 0.6
unset logscale y; set yrange [y_low:y_high]
set ytics ("32" 0, "64" 1, "128" 2, "256" 3, "512" 4, "1024" 5)
set ylabel fold("threads", 40) offset 0, 0
plot $map1 using 1:2:(0.5):(0.5):3 with boxxyerror fill solid noborder lc palette, \
     '' using 1:2:6:(ink($3)) with labels font small_font textcolor rgb variable, \
     '' using 1:($5 > 0 ? $2 : NaN):(0.45):(0.43) with boxxyerror lc rgb marked_colour lw 3 fill empty, \
     '' every ::0::0 using 1:2:(0.5):(0.5) with boxxyerror lc rgb best_colour lw 3 fill empty

# A heat map
set origin 0 * cell_width, top - 2 * cell_height
set size cell_width, 1 * cell_height
set tmargin -1; set bmargin 2.9
set title fold("H200", cell_width * letters - 12)
unset logscale x; set xrange [x_2_low:x_2_high]
set xtics ("4" 0, "8" 1, "16" 2, "20" 3, "32" 4, "64" 5, "128" 6, "132" 7, "256" 8, "264" 9, "512" 10, "528" 11, "1024" 12, "2048" 13)
set xlabel "blocks" offset 0, 0.6
unset logscale y; set yrange [y_2_low:y_2_high]
set ytics ("32" 0, "64" 1, "128" 2, "256" 3, "512" 4, "1024" 5)
set ylabel fold("threads", 40) offset 0, 0
plot $map2 using 1:2:(0.5):(0.5):3 with boxxyerror fill solid noborder lc palette, \
     '' using 1:2:6:(ink($3)) with labels font small_font textcolor rgb variable, \
     '' using 1:($5 > 0 ? $2 : NaN):(0.45):(0.43) with boxxyerror lc rgb marked_colour lw 3 fill empty, \
     '' every ::0::0 using 1:2:(0.5):(0.5) with boxxyerror lc rgb best_colour lw 3 fill empty

unset multiplot
unset output
