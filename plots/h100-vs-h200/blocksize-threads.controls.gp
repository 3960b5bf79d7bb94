# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-threads.controls.gp
# launchbench checksum 480a1cfe6738759e
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-threads.controls.svg" }

title_text = "Controls: How much does the block size matter, and why?"
answer_text = ""
subtitle_text = "blocksize: Time by block size. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=67,108,864, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 7.2; x_high = 1049
time_low = 0; time_high = 182
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 0; time_2_high = 327.3
ratio_2_low = 0.7586; ratio_2_high = 1.076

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

# chain, run 1: time in us
$chain_run_1 << END
32 146.91
64 146.82
96 146.94
128 146.98
160 147.26
192 146.5
224 147.49
256 147.94
288 146.66
320 144.93
352 147.49
384 145.34
416 150.02
448 145.73
480 146.24
512 146.4
544 146.34
576 144.1
608 152.64
640 148.29
672 143.81
704 150.5
736 146.08
768 150.5
800 143.9
832 148.45
864 155.04
896 144
928 150.69
960 155.1
992 159.39
1024 146.14
END

# chain, run 2: time in us
$chain_run_2 << END
32 147.23
64 147.04
96 147.2
128 147.04
160 147.46
192 146.78
224 147.68
256 148.19
288 146.82
320 145.12
352 147.68
384 145.47
416 150.21
448 145.92
480 146.59
512 146.59
544 146.59
576 144.32
608 152.74
640 148.42
672 144
704 150.62
736 146.34
768 150.69
800 144.13
832 148.61
864 155.26
896 144.32
928 150.82
960 155.23
992 159.68
1024 146.27
END

# chain, run 2 ratio: of times, low, high
$chain_run_2_ratio << END
32 1.0022 0.99175 1.0126
64 1.0015 0.9911 1.012
96 1.0017 0.99132 1.0122
128 1.0004 0.99001 1.0109
160 1.0013 0.99089 1.0117
192 1.002 0.99153 1.0124
224 1.0013 0.9909 1.0117
256 1.0017 0.99134 1.0121
288 1.0011 0.99066 1.0115
320 1.0013 0.99083 1.0118
352 1.0013 0.9909 1.0117
384 1.0009 0.99041 1.0114
416 1.0013 0.99095 1.0116
448 1.0013 0.99085 1.0118
480 1.0024 0.99196 1.0129
512 1.0013 0.99087 1.0118
544 1.0017 0.9913 1.0122
576 1.0016 0.99104 1.0121
608 1.0006 0.99038 1.0109
640 1.0009 0.99048 1.0112
672 1.0013 0.99081 1.0119
704 1.0009 0.99054 1.0112
736 1.0018 0.9913 1.0122
768 1.0013 0.99096 1.0116
800 1.0016 0.99103 1.0121
832 1.0011 0.9907 1.0115
864 1.0014 0.99127 1.0116
896 1.0022 0.9917 1.0127
928 1.0008 0.99054 1.0112
960 1.0008 0.99065 1.011
992 1.0018 0.99175 1.0119
1024 1.0009 0.99043 1.0113
END

# persistent, run 1: time in us
$persistent_run_1 << END
32 287.07
64 224.96
96 226.54
128 226.08
160 229.68
192 229.92
224 228.03
256 224.38
288 226.02
320 230.46
352 234.88
384 228.96
416 237.36
448 233.28
480 229.44
512 224.38
544 238.85
576 236.29
608 232.9
640 229.09
672 226.72
704 247.9
736 244.06
768 242.14
800 241.18
832 237.31
864 236.24
896 233.38
928 231.23
960 228.98
992 227.55
1024 225.25
END

# persistent, run 2: time in us
$persistent_run_2 << END
32 259.71
64 178.11
96 180.21
128 178.06
160 180.7
192 180.51
224 180.26
256 178.11
288 180.51
320 181.82
352 186.72
384 181.66
416 191.04
448 185.34
480 181.34
512 178.08
544 193.57
576 188.91
608 184.69
640 181.38
672 179.71
704 208.98
736 203.73
768 198.21
800 195.71
832 192.34
864 188.22
896 186.56
928 184.1
960 181.82
992 180.03
1024 177.86
END

# persistent, run 2 ratio: of times, low, high
$persistent_run_2_ratio << END
32 0.90469 0.89562 0.91253
64 0.79175 0.78139 0.80092
96 0.79547 0.78272 0.80821
128 0.78761 0.77476 0.80002
160 0.78676 0.77195 0.80158
192 0.78511 0.77165 0.79857
224 0.79049 0.77736 0.80362
256 0.79378 0.78013 0.80308
288 0.79867 0.78476 0.81258
320 0.78895 0.77412 0.80378
352 0.79496 0.78094 0.80898
384 0.79343 0.78073 0.80664
416 0.80485 0.79113 0.81858
448 0.79451 0.78096 0.80807
480 0.79038 0.77634 0.80442
512 0.79364 0.77892 0.80836
544 0.81042 0.79687 0.82397
576 0.7995 0.78604 0.81296
608 0.79301 0.78062 0.8054
640 0.79173 0.77754 0.80593
672 0.79266 0.78032 0.805
704 0.84297 0.82904 0.8569
736 0.83473 0.82309 0.84638
768 0.81855 0.80367 0.83344
800 0.81146 0.7985 0.82443
832 0.81048 0.79736 0.82359
864 0.79675 0.78258 0.81091
896 0.7994 0.78547 0.81332
928 0.79615 0.78186 0.81045
960 0.79407 0.78071 0.80744
992 0.79117 0.77549 0.80684
1024 0.7896 0.776 0.8032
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
     keyentry with lines ls 1 title "H100 80GB HBM3", \
     keyentry with lines ls 2 title "H200"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 2; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("chain", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $chain_run_1 using 1:($2) with lines ls 1, \
     $chain_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $chain_run_2_ratio using 1:($2) with lines ls 2, \
     $chain_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("persistent", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $persistent_run_1 using 1:($2) with lines ls 1, \
     $persistent_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $persistent_run_2_ratio using 1:($2) with lines ls 2, \
     $persistent_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
