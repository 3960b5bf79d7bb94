# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-threads.controls.gp
# launchbench checksum c26577df6ba5092f
width = 1140; height = 994; font_size = 13  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "atomic-threads.controls.svg" }

title_text = "Controls: Why does the time zig-zag, and jump at 641 threads?"
answer_text = ""
subtitle_text = "atomic: Welch p-values at every thread count. NVIDIA H100 80GB HBM3 and NVIDIA H200; features=1000, n1=500, n2=500, steps=65,535, hot cache"

colour_H100_80GB_HBM3 = "#333333"
colour_H200 = "#E69F00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = -24.58; x_high = 1050
time_low = 0; time_high = 2.749
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 0; time_2_high = 2.724
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 0; time_3_high = 2.738
ratio_3_low = 0.94; ratio_3_high = 1.06
time_4_low = 6.559; time_4_high = 34.72
ratio_4_low = 0.9346; ratio_4_high = 1.06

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

# no-atomics, run 1: time in us
$no_atomics_run_1 << END
64 2411.1
128 1982
192 1744.5
256 1645.6
320 1651.9
384 1561
448 1618.9
512 1556.1
576 1515.4
640 1484.9
641 1900.1
704 1865.5
768 1761
832 1749.5
896 1687.5
960 1625.8
1024 1614
END

# no-atomics, run 2: time in us
$no_atomics_run_2 << END
64 2409.7
128 1981.8
192 1743.6
256 1646.4
320 1650.4
384 1561.8
448 1621.1
512 1555.9
576 1517.1
640 1484.2
641 1899.8
704 1866
768 1761.8
832 1751.4
896 1690.1
960 1627
1024 1616.1
END

# no-atomics, run 2 ratio: of times, low, high
$no_atomics_run_2_ratio << END
64 0.9994 0.99346 1.0053
128 0.9999 0.99119 1.0151
192 0.99943 0.99337 1.0055
256 1.0005 0.99439 1.0091
320 0.99905 0.99297 1.0051
384 1.0005 0.99439 1.0066
448 1.0013 0.99525 1.0074
512 0.9999 0.99379 1.006
576 1.0011 0.995 1.0072
640 0.99955 0.99342 1.0057
641 0.99987 0.99384 1.0059
704 1.0003 0.99388 1.0066
768 1.0005 0.99442 1.0065
832 1.0011 0.99385 1.0079
896 1.0016 0.9955 1.0077
960 1.0007 0.99359 1.0068
1024 1.0013 0.99517 1.0074
END

# one-block, run 1: time in us
$one_block_run_1 << END
448 2389.5
512 2357.6
576 2265.4
640 2118.3
641 2115.9
704 2074.7
768 1992.2
832 1972.7
896 1923.5
960 1867.4
1024 1863.9
END

# one-block, run 2: time in us
$one_block_run_2 << END
448 2389.8
512 2360.4
576 2268.7
640 2116.9
641 2117
704 2077.6
768 1993.8
832 1974.5
896 1924.8
960 1866.6
1024 1866.4
END

# one-block, run 2 ratio: of times, low, high
$one_block_run_2_ratio << END
448 1.0001 0.99416 1.0061
512 1.0012 0.9952 1.0071
576 1.0014 0.99547 1.0074
640 0.99934 0.99335 1.0053
641 1.0005 0.99456 1.0065
704 1.0014 0.99541 1.008
768 1.0008 0.99481 1.0068
832 1.0009 0.99489 1.0073
896 1.0007 0.99468 1.0068
960 0.99955 0.99352 1.0056
1024 1.0014 0.99532 1.0074
END

# regs40, run 1: time in us
$regs40_run_1 << END
64 2401.9
128 1995.3
192 1782.6
256 1679.7
320 1683
384 1588.7
448 1586.3
512 1568.9
576 1602.2
640 1568.7
641 1569.7
704 1554
768 1550
769 2046.4
832 2027.3
896 1975.9
960 1910.3
1024 1910.6
END

# regs40, run 2: time in us
$regs40_run_2 << END
64 2395.5
128 1994.2
192 1784.1
256 1682.8
320 1682.2
384 1588.2
448 1583.4
512 1569.4
576 1605.6
640 1571.7
641 1574.1
704 1555.1
768 1552.6
769 2046.5
832 2032.9
896 1980.9
960 1908.6
1024 1913.6
END

# regs40, run 2 ratio: of times, low, high
$regs40_run_2_ratio << END
64 0.99735 0.99141 1.0033
128 0.99946 0.98719 1.0084
192 1.0008 0.99428 1.0074
256 1.0019 0.99482 1.0089
320 0.99952 0.99345 1.0056
384 0.99968 0.9931 1.0063
448 0.99818 0.99163 1.0047
512 1.0003 0.9942 1.0064
576 1.0021 0.99598 1.0082
640 1.0019 0.99491 1.0095
641 1.0028 0.99672 1.0089
704 1.0007 0.99384 1.0076
768 1.0017 0.99554 1.0078
769 1 0.9934 1.0067
832 1.0027 0.99512 1.0129
896 1.0025 0.99649 1.0085
960 0.99913 0.99307 1.0052
1024 1.0016 0.99538 1.0078
END

# continued-fraction, run 1: time in us
$continued_fraction_run_1 << END
32 9.0002
64 8.744
96 8.3123
128 7.96
160 8.272
192 9.216
224 11.356
256 11.528
288 11.304
320 11.72
352 11.616
384 11.888
416 14.184
448 14.975
480 14.776
512 14.504
544 17.32
576 17.352
608 17.608
640 17.576
672 17.736
704 17.849
736 18.52
768 18.6
800 28.311
832 28.608
864 28.934
896 29.112
928 29.672
960 29.744
992 29.952
1024 30.216
END

# continued-fraction, run 2: time in us
$continued_fraction_run_2 << END
32 8.656
64 8.288
96 7.856
128 7.5358
160 7.872
192 8.744
224 10.824
256 11.104
288 10.92
320 11.272
352 11.176
384 11.504
416 13.816
448 14.235
480 14.384
512 14.2
544 16.8
576 16.944
608 17.096
640 17.168
672 17.496
704 17.456
736 18.12
768 18.216
800 28.104
832 28.088
864 28.624
896 28.896
928 29.216
960 29.24
992 29.576
1024 29.832
END

# continued-fraction, run 2 ratio: of times, low, high
$continued_fraction_run_2_ratio << END
32 0.96175 0.94821 0.97529
64 0.94785 0.93443 0.96127
96 0.94511 0.93171 0.95851
128 0.9467 0.93329 0.96012
160 0.95164 0.93819 0.9651
192 0.94878 0.93535 0.96222
224 0.95316 0.93619 0.97014
256 0.96322 0.94712 0.97932
288 0.96603 0.95107 0.98099
320 0.96177 0.94603 0.97752
352 0.96214 0.94663 0.97766
384 0.9677 0.95166 0.98374
416 0.97404 0.95723 0.99487
448 0.95054 0.93198 0.9691
480 0.97349 0.95616 0.99533
512 0.97904 0.96263 0.99545
544 0.96998 0.95472 0.98524
576 0.97646 0.96071 0.99221
608 0.97092 0.95571 0.98613
640 0.97679 0.96068 0.99289
672 0.98645 0.97023 1.0027
704 0.978 0.9646 0.99139
736 0.97844 0.96597 0.99091
768 0.97937 0.96964 0.98909
800 0.99271 0.97999 1.0054
832 0.98182 0.97065 0.993
864 0.98927 0.98019 0.99835
896 0.99258 0.98349 1.0017
928 0.98462 0.97557 0.99368
960 0.98305 0.974 0.9921
992 0.98744 0.97837 0.99651
1024 0.98729 0.97822 0.99636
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
     keyentry with lines ls 2 title "H200", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's step"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 2; cell_height = (top - bottom) / 2
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 10; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("no-atomics", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $no_atomics_run_1 using 1:($2 / 1000.0) with lines ls 1, \
     $no_atomics_run_2 using 1:($2 / 1000.0) with lines ls 2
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
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $no_atomics_run_2_ratio using 1:($2) with lines ls 2, \
     $no_atomics_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 0.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("one-block", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_2_low:time_2_high]
set ytics (); set ytics step(time_2_high - time_2_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $one_block_run_1 using 1:($2 / 1000.0) with linespoints ls 1, \
     $one_block_run_2 using 1:($2 / 1000.0) with linespoints ls 2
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
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $one_block_run_2_ratio using 1:($2) with linespoints ls 2, \
     $one_block_run_2_ratio using 1:($3):(0):(($4 - $3)) with vectors nohead ls 2 lw 1 dt solid
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("regs40", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_3_low:time_3_high]
set ytics (); set ytics step(time_3_high - time_3_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $regs40_run_1 using 1:($2 / 1000.0) with lines ls 1, \
     $regs40_run_2 using 1:($2 / 1000.0) with lines ls 2
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [ratio_3_low:ratio_3_high]
set ytics (); set ytics step(ratio_3_high - ratio_3_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $regs40_run_2_ratio using 1:($2) with lines ls 2, \
     $regs40_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 1.6 * cell_height
set size cell_width, 0.6 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("continued-fraction", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_4_low:time_4_high]; set logscale y 2
set ytics (); set ytics autofreq format "%.10g"
set ylabel fold("time (us, log)", 40) offset 0, 0
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
plot $continued_fraction_run_1 using 1:($2) with lines ls 1, \
     $continued_fraction_run_2 using 1:($2) with lines ls 2
unset label; unset arrow

# A panel
set origin 1 * cell_width, top - 2 * cell_height
set size cell_width, 0.4 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics ceil(step(x_high - x_low, 5)) format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [ratio_4_low:ratio_4_high]
set ytics (); set ytics step(ratio_4_high - ratio_4_low, 4) format "%.10g"
set ylabel fold("ratio", 40) offset 0, 0
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb frame_colour
plot $continued_fraction_run_2_ratio using 1:($2) with lines ls 2, \
     $continued_fraction_run_2_ratio using 1:($3):($4) with filledcurves ls 2 fill transparent solid 0.25 noborder
unset label; unset arrow

unset multiplot
unset output
