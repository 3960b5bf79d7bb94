# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-stride.gp
# launchbench checksum b290ac732e5bb04e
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
time_low = 26.06; time_high = 1491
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
1 36.833
2 69.626
3 36.825
4 136.45
5 36.833
6 69.641
7 36.801
8 268.9
9 36.817
10 69.634
11 36.793
12 136.45
13 36.857
14 69.626
15 36.825
16 533.79
17 36.801
18 69.594
19 36.841
20 136.45
21 36.833
22 69.633
23 36.865
24 268.9
25 36.801
26 69.666
27 36.825
28 136.45
29 36.833
30 69.626
31 36.817
32 1064
33 36.841
END

# shared, run 2: time in us
$shared_run_2 << END
1 36.512
2 69.256
3 36.528
4 136.42
5 36.544
6 69.24
7 36.52
8 268.86
9 36.536
10 69.256
11 36.513
12 136.42
13 36.512
14 69.256
15 36.528
16 533.82
17 36.544
18 69.256
19 36.52
20 136.42
21 36.536
22 69.256
23 36.52
24 268.86
25 36.536
26 69.248
27 36.536
28 136.38
29 36.544
30 69.248
31 36.52
32 1064.1
33 36.528
END

# shared, run 2 ratio: of times, low, high
$shared_run_2_ratio << END
1 0.99128 0.98565 0.99692
2 0.99469 0.98905 1.0003
3 0.99194 0.98631 0.99758
4 0.99977 0.98898 1.0106
5 0.99215 0.98652 0.99779
6 0.99423 0.98859 0.99988
7 0.99236 0.98673 0.998
8 0.99988 0.99162 1.0081
9 0.99237 0.98673 0.998
10 0.99458 0.98893 1.0002
11 0.99237 0.98673 0.998
12 0.99977 0.98898 1.0106
13 0.99064 0.98501 0.99627
14 0.99469 0.98905 1.0003
15 0.99194 0.98631 0.99758
16 1.0001 0.99309 1.007
17 0.99302 0.98738 0.99865
18 0.99514 0.9895 1.0008
19 0.99129 0.98565 0.99692
20 0.99977 0.98898 1.0106
21 0.99194 0.9863 0.99757
22 0.99458 0.98894 1.0002
23 0.99065 0.98502 0.99628
24 0.99988 0.99162 1.0081
25 0.99281 0.98718 0.99845
26 0.99401 0.98837 0.99965
27 0.99215 0.98652 0.99779
28 0.99953 0.98875 1.0103
29 0.99216 0.98653 0.9978
30 0.99457 0.98893 1.0002
31 0.99193 0.9863 0.99757
32 1.0001 0.99375 1.0064
33 0.9915 0.98587 0.99714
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
