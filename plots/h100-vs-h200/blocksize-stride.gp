# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-stride.gp
# launchbench checksum c2156ae89d6b69d1
width = 900; height = 644; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-stride.svg" }

title_text = "Do shared-memory access patterns matter?"
answer_text = ""
subtitle_text = "blocksize: Shared memory read at a stride. NVIDIA H100 80GB HBM3 and NVIDIA H200; chains=1,048,576, depth=256, paths=32, threads=256, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 0.2; x_high = 33.8
time_low = 25.97; time_high = 1491
ratio_low = 0.94; ratio_high = 1.06

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_H100_80GB_HBM3 lw 2.2 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_H200 lw 1.4 dt 1 pt 4 ps 0.85 * point_zoom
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

# shared, run 1: time in us
$shared_run_1 << END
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

# shared, run 2: time in us
$shared_run_2 << END
1 36.4
2 69.192
3 36.408
4 136.38
5 36.408
6 69.192
7 36.416
8 268.96
9 36.416
10 69.216
11 36.416
12 136.42
13 36.432
14 69.207
15 36.424
16 533.89
17 36.44
18 69.208
19 36.432
20 136.38
21 36.424
22 69.2
23 36.408
24 268.96
25 36.424
26 69.192
27 36.408
28 136.38
29 36.432
30 69.2
31 36.408
32 1064.1
33 36.408
END

# shared, run 2 ratio: of times, low, high
$shared_run_2_ratio << END
1 0.98869 0.98306 0.99431
2 0.99379 0.98815 0.99943
3 0.98871 0.98308 0.99433
4 0.99883 0.98805 1.0096
5 0.98807 0.98244 0.99369
6 0.99356 0.98792 0.9992
7 0.98892 0.98329 0.99455
8 1 0.99174 1.0083
9 0.98914 0.98351 0.99476
10 0.99414 0.9885 0.99978
11 0.98913 0.9835 0.99475
12 0.99883 0.98805 1.0096
13 0.98869 0.98307 0.99432
14 0.99345 0.98781 0.99909
15 0.98916 0.98353 0.99478
16 1.0001 0.99315 1.0071
17 0.98977 0.98415 0.9954
18 0.99403 0.98839 0.99967
19 0.98935 0.98373 0.99498
20 0.99883 0.98805 1.0096
21 0.98957 0.98395 0.9952
22 0.99391 0.98827 0.99955
23 0.98913 0.98351 0.99476
24 1.0005 0.99221 1.0087
25 0.99 0.98437 0.99563
26 0.99311 0.98747 0.99875
27 0.98872 0.98309 0.99434
28 0.99906 0.98828 1.0098
29 0.98956 0.98394 0.99519
30 0.9938 0.98816 0.99944
31 0.98892 0.98329 0.99454
32 1.0001 0.99375 1.0064
33 0.9887 0.98307 0.99432
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("Ratio: time over that of H100 80GB HBM3; below 1 is faster.", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "H200"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("shared", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $shared_run_1 using 1:($2) with linespoints ls 1, \
     $shared_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xlabel "stride between lanes (words)" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $shared_run_2_ratio using 1:($2) with linespoints ls 2, \
     $shared_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
