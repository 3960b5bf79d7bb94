# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-reduction.gp
# launchbench checksum 33e2f87ee051eecd
width = 900; height = 571; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "atomic-reduction.svg" }

title_text = "What do the atomics cost, with no pow() to hide them?"
answer_text = ""
subtitle_text = "atomic: Three ways to finish a cheap loop. NVIDIA H100 80GB HBM3; sums=1000, terms=65,535, hot cache"

colour_global_atomics = "#882255"
colour_shared_atomics = "#44AA99"
colour_shuffles = "#664411"
colour_floor = "#888888"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 3.178; time_high = 256.5

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_global_atomics lw 2.6 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_shared_atomics lw 1.5 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_shuffles lw 1.5 dt 1 pt 8 ps 0.85 * point_zoom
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

# global-atomics: time in us
$global_atomics << END
32 15.456
64 15.328
96 15.264
128 15.449
160 15.592
192 15.952
224 16.12
256 16.28
288 16.657
320 16.84
352 17.209
384 17.312
416 17.68
448 18.088
480 18.432
512 18.936
544 19.921
576 20.36
608 21.378
640 22.135
672 23.2
704 25.206
736 25.616
768 26.849
800 27.35
832 28.497
864 28.817
896 30.177
928 30.96
960 31.808
992 34.001
1024 35.089
END

# shared-atomics: time in us
$shared_atomics << END
32 17.192
64 18.248
96 19.777
128 21.832
160 23.689
192 25.641
224 27.147
256 27.889
288 29.8
320 32.158
352 34.817
384 37.769
416 42.123
448 45.153
480 48.097
512 52.754
544 60.817
576 65.242
608 70.906
640 77.353
672 79.938
704 98.051
736 103.42
768 113.02
800 116.03
832 127.14
864 128.86
896 141.66
928 143.14
960 157.79
992 157.57
1024 177.89
END

# shuffles: time in us
$shuffles << END
32 16.473
64 15.816
96 15.64
128 15.728
160 16.209
192 16.265
224 16.672
256 16.056
288 16.672
320 16.788
352 16.945
384 16.616
416 17.44
448 17.296
480 17.416
512 16.928
544 18.056
576 17.665
608 17.896
640 17.672
672 18.376
704 19.233
736 18.888
768 18.305
800 19.84
832 19.681
864 19.176
896 19.064
928 20.441
960 19.913
992 19.928
1024 19.408
END

# floor: time in us
$floor << END
32 4.5822
64 4.5822
96 4.5822
128 4.5822
160 4.5822
192 4.5822
224 4.5822
256 4.5822
288 4.5822
320 4.5822
352 4.5822
384 4.5822
416 4.5822
448 4.5822
480 4.5822
512 4.5822
544 4.5822
576 4.5822
608 4.5822
640 4.5822
672 4.5822
704 4.5822
736 4.5822
768 4.5822
800 4.5822
832 4.5822
864 4.5822
896 4.5822
928 4.5822
960 4.5822
992 4.5822
1024 4.5822
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For global-atomics use 128 threads (32 to 160 tie): 15.4 us.", letters / 0.9) . "\n"
notes = notes . fold("shared-atomics, +14% beyond the trend from 672 to 704 threads: the slow side has more work for L1 and shared memory (busy for 65.7 us, then 78.6 us).", letters / 0.9) . "\n"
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
     keyentry with linespoints ls 1 title "global-atomics: the same loop, finished by an atomic add a thread to global memory", \
     keyentry with linespoints ls 2 title "shared-atomics: a cheap loop, finished by an atomic add a thread to shared memory", \
     keyentry with linespoints ls 3 title "shuffles: the same loop, finished by warp shuffles", \
     keyentry with lines ls 4 title "floor of global-atomics"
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
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [time_low:time_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set label at 128, 15.449 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 704, 98.051 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $global_atomics using 1:($2) with linespoints ls 1, \
     $shared_atomics using 1:($2) with linespoints ls 2, \
     $shuffles using 1:($2) with linespoints ls 3, \
     $floor using 1:($2) with lines ls 4
unset label; unset arrow

unset multiplot
unset output
