# Written by launchbench. You can edit it, and draw it with: gnuplot blocksize-paths.gp
# launchbench checksum 771909d264505826
width = 1140; height = 554; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "blocksize-paths.svg" }

title_text = "Does removing if/else help?"
answer_text = ""
subtitle_text = "blocksize: Branches that do and do not split a warp. NVIDIA H100 80GB HBM3 and NVIDIA H200; chains=1,048,576, depth=4096, threads=256, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 0.917; x_high = 34.9
time_low = 0; time_high = 168.9
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 105.5; time_2_high = 6385
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 0; time_3_high = 286.1
ratio_3_low = 0.94; ratio_3_high = 1.06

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
1 148.16
2 148.16
4 148.19
8 148.16
16 148.16
32 148.13
END

# chain, run 2: time in us
$chain_run_2 << END
1 148.06
2 148.06
4 148.06
8 148.03
16 148.06
32 148.06
END

# chain, run 2 ratio: of times, low, high
$chain_run_2_ratio << END
1 0.99935 0.98897 1.0097
2 0.99935 0.98897 1.0097
4 0.99914 0.98876 1.0095
8 0.99914 0.98876 1.0095
16 0.99935 0.98897 1.0097
32 0.99957 0.98919 1.0099
END

# divergent, run 1: time in us
$divergent_run_1 << END
1 148.61
2 290.11
4 572.9
8 1139
16 2270.3
32 4536.1
END

# divergent, run 2: time in us
$divergent_run_2 << END
1 148.51
2 289.95
4 572.83
8 1139
16 2270.3
32 4535.7
END

# divergent, run 2 ratio: of times, low, high
$divergent_run_2_ratio << END
1 0.99935 0.98899 1.0097
2 0.99945 0.99138 1.0075
4 0.99989 0.99301 1.0068
8 0.99997 0.9937 1.0062
16 1 0.99403 1.006
32 0.99992 0.9941 1.0057
END

# uniform, run 1: time in us
$uniform_run_1 << END
1 150.4
2 150.56
4 150.4
8 166.62
16 169.89
32 250.98
END

# uniform, run 2: time in us
$uniform_run_2 << END
1 150.21
2 150.46
4 150.56
8 166.75
16 170.37
32 249.6
END

# uniform, run 2 ratio: of times, low, high
$uniform_run_2_ratio << END
1 0.99872 0.98842 1.009
2 0.99936 0.98906 1.0097
4 1.0011 0.99075 1.0114
8 1.0008 0.98568 1.0106
16 1.0028 0.98944 1.0244
32 0.99452 0.9801 1.0094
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
cell_width = 1.0 / 3; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("chain", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $chain_run_1 using 1:($2) with linespoints ls 1, \
     $chain_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "paths per warp" offset 0, 0.6
unset logscale y; set yrange [ratio_low:ratio_high]
set ytics (); set ytics step(ratio_high - ratio_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $chain_run_2_ratio using 1:($2) with linespoints ls 2, \
     $chain_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("divergent", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
plot $divergent_run_1 using 1:($2) with linespoints ls 1, \
     $divergent_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "paths per warp" offset 0, 0.6
unset logscale y; set yrange [ratio_2_low:ratio_2_high]
set ytics (); set ytics step(ratio_2_high - ratio_2_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $divergent_run_2_ratio using 1:($2) with linespoints ls 2, \
     $divergent_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("uniform", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]
set ytics (); set ytics step(time_3_high - time_3_low, 6) format "%.10g"
set ylabel fold("time (us)", 40) offset 0, 0
plot $uniform_run_1 using 1:($2) with linespoints ls 1, \
     $uniform_run_2 using 1:($2) with linespoints ls 2
unset label; unset arrow

# A panel
set origin 2 * cell_width, top - 1 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]; set logscale x 2
set xtics (); set xtics autofreq format "%.10g"
set xlabel "paths per warp" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $uniform_run_2_ratio using 1:($2) with linespoints ls 2, \
     $uniform_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

unset multiplot
unset output
