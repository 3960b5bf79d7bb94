# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-reduction.gp
# launchbench checksum 99af4cd6cf87897f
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
time_low = 3.185; time_high = 256.7

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_global_atomics lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
set style line 2 lc rgb colour_shared_atomics lw 1.3 dt 1 pt 4 ps 0.85 * point_zoom
set style line 3 lc rgb colour_shuffles lw 1.3 dt 1 pt 8 ps 0.85 * point_zoom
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
32 15.4
64 15.312
96 15.232
128 15.504
160 15.672
192 15.984
224 16.152
256 16.36
288 16.608
320 16.912
352 17.16
384 17.232
416 17.64
448 17.92
480 18.37
512 19.184
544 19.904
576 20.521
608 21.332
640 22.174
672 22.948
704 25
736 25.497
768 27.115
800 27.688
832 28.334
864 28.787
896 30.235
928 30.872
960 31.802
992 34.048
1024 35.2
END

# shared-atomics: time in us
$shared_atomics << END
32 17.224
64 18.264
96 19.784
128 21.8
160 23.727
192 25.592
224 26.96
256 27.886
288 29.855
320 31.861
352 34.808
384 37.653
416 42.264
448 45.158
480 48.152
512 52.569
544 60.866
576 65.2
608 70.744
640 77.216
672 79.984
704 98
736 103.33
768 112.48
800 115.87
832 126.88
864 129.02
896 141.89
928 143.33
960 157.47
992 157.7
1024 178.08
END

# shuffles: time in us
$shuffles << END
32 16.452
64 15.856
96 15.632
128 15.744
160 16.128
192 16.288
224 16.592
256 16.079
288 16.672
320 16.748
352 16.936
384 16.6
416 17.42
448 17.296
480 17.416
512 16.928
544 18.016
576 17.664
608 17.824
640 17.64
672 18.392
704 19.192
736 18.84
768 18.264
800 19.832
832 19.656
864 19.136
896 19.06
928 20.404
960 19.88
992 19.924
1024 19.392
END

# floor: time in us
$floor << END
32 4.5911
64 4.5911
96 4.5911
128 4.5911
160 4.5911
192 4.5911
224 4.5911
256 4.5911
288 4.5911
320 4.5911
352 4.5911
384 4.5911
416 4.5911
448 4.5911
480 4.5911
512 4.5911
544 4.5911
576 4.5911
608 4.5911
640 4.5911
672 4.5911
704 4.5911
736 4.5911
768 4.5911
800 4.5911
832 4.5911
864 4.5911
896 4.5911
928 4.5911
960 4.5911
992 4.5911
1024 4.5911
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For global-atomics use 128 threads (32 to 160 tie): 15.5 us.", letters / 0.9) . "\n"
notes = notes . fold("shared-atomics, +14% beyond the trend from 672 to 704 threads: the slow side has more work for L1 and shared memory (busy for 65.6 us, then 78.5 us).", letters / 0.9) . "\n"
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
set label at 128, 15.504 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 704, 98 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $global_atomics using 1:($2) with linespoints ls 1, \
     $shared_atomics using 1:($2) with linespoints ls 2, \
     $shuffles using 1:($2) with linespoints ls 3, \
     $floor using 1:($2) with lines ls 4
unset label; unset arrow

unset multiplot
unset output
