# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-threads.controls.gp
# launchbench checksum 66854a56e67352f7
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
time_low = 0; time_high = 2.748
ratio_low = 0.94; ratio_high = 1.06
time_2_low = 0; time_2_high = 2.728
ratio_2_low = 0.94; ratio_2_high = 1.06
time_3_low = 0; time_3_high = 2.735
ratio_3_low = 0.94; ratio_3_high = 1.06
time_4_low = 6.56; time_4_high = 34.67
ratio_4_low = 0.9322; ratio_4_high = 1.061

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
64 2410.3
128 1981.7
192 1744
256 1644.9
320 1650.3
384 1560.7
448 1619.9
512 1555.7
576 1516.9
640 1483.3
641 1901.1
704 1865.3
768 1760.5
832 1750
896 1687.7
960 1625.5
1024 1615.4
END

# no-atomics, run 2: time in us
$no_atomics_run_2 << END
64 2410.1
128 1983.5
192 1745.1
256 1653.8
320 1653.9
384 1563.2
448 1622.3
512 1556.4
576 1519.1
640 1486
641 1908.3
704 1870.8
768 1764.3
832 1755.7
896 1692.1
960 1636
1024 1621
END

# no-atomics, run 2 ratio: of times, low, high
$no_atomics_run_2_ratio << END
64 0.99993 0.99399 1.0059
128 1.0009 0.9835 1.0069
192 1.0006 0.99455 1.0067
256 1.0054 0.99779 1.0154
320 1.0022 0.99458 1.0107
384 1.0016 0.99545 1.0077
448 1.0014 0.99535 1.0075
512 1.0004 0.99428 1.0065
576 1.0014 0.9938 1.0095
640 1.0018 0.9957 1.008
641 1.0038 0.99711 1.0105
704 1.0029 0.99669 1.0091
768 1.0022 0.99612 1.0082
832 1.0033 0.99724 1.0094
896 1.0026 0.99557 1.0096
960 1.0064 0.99989 1.0129
1024 1.0035 0.99741 1.0096
END

# one-block, run 1: time in us
$one_block_run_1 << END
448 2392.8
512 2357.6
576 2268
640 2113.3
641 2116.5
704 2074.4
768 1991.7
832 1973
896 1927
960 1868.6
1024 1862.5
END

# one-block, run 2: time in us
$one_block_run_2 << END
448 2390.4
512 2360.9
576 2271.2
640 2121.4
641 2121.3
704 2078.9
768 1997
832 1981.5
896 1929.4
960 1874.5
1024 1869.1
END

# one-block, run 2 ratio: of times, low, high
$one_block_run_2_ratio << END
448 0.99901 0.99306 1.005
512 1.0014 0.99544 1.0074
576 1.0014 0.99547 1.0074
640 1.0038 0.99783 1.0098
641 1.0023 0.9963 1.0083
704 1.0022 0.99617 1.0088
768 1.0027 0.99664 1.0087
832 1.0043 0.99832 1.0104
896 1.0012 0.99521 1.0073
960 1.0032 0.99711 1.0092
1024 1.0035 0.9975 1.0096
END

# regs40, run 1: time in us
$regs40_run_1 << END
64 2393.9
128 1995.3
192 1778.5
256 1682.2
320 1682.8
384 1588.1
448 1583.7
512 1568.5
576 1602.8
640 1569
641 1570.5
704 1555.3
768 1551.2
769 2042.9
832 2027.2
896 1970.6
960 1913.2
1024 1909.3
END

# regs40, run 2: time in us
$regs40_run_2 << END
64 2398.9
128 1986.1
192 1784.5
256 1684.7
320 1683.7
384 1591.2
448 1586.7
512 1570.7
576 1610.1
640 1571.3
641 1571.4
704 1557.7
768 1552.7
769 2050.9
832 2034.8
896 1979.5
960 1916.4
1024 1916.5
END

# regs40, run 2 ratio: of times, low, high
$regs40_run_2_ratio << END
64 1.0021 0.99616 1.0081
128 0.9954 0.97965 1.0086
192 1.0034 0.99734 1.0095
256 1.0015 0.99229 1.0124
320 1.0005 0.99446 1.0066
384 1.002 0.99537 1.0086
448 1.0018 0.99371 1.01
512 1.0014 0.99225 1.0116
576 1.0046 0.99593 1.0132
640 1.0014 0.99532 1.0075
641 1.0006 0.99445 1.0067
704 1.0015 0.99543 1.0077
768 1.0009 0.99484 1.0071
769 1.0039 0.99791 1.0099
832 1.0038 0.99776 1.0098
896 1.0045 0.99763 1.0114
960 1.0016 0.99541 1.0077
1024 1.0038 0.99604 1.0115
END

# continued-fraction, run 1: time in us
$continued_fraction_run_1 << END
32 9.12
64 8.688
96 8.2882
128 7.9923
160 8.296
192 9.192
224 11.289
256 11.457
288 11.409
320 11.76
352 11.609
384 11.888
416 14.28
448 14.756
480 14.752
512 14.512
544 17.145
576 17.296
608 17.528
640 17.592
672 17.8
704 17.745
736 18.505
768 18.608
800 28.444
832 28.535
864 28.833
896 29.233
928 29.561
960 29.761
992 29.992
1024 30.177
END

# continued-fraction, run 2: time in us
$continued_fraction_run_2 << END
32 8.64
64 8.32
96 7.84
128 7.536
160 7.9037
192 8.7677
224 10.92
256 11.032
288 10.832
320 11.28
352 11.184
384 11.488
416 13.76
448 14.496
480 14.352
512 14.12
544 16.832
576 16.92
608 17.12
640 17.224
672 17.256
704 17.472
736 18.232
768 18.209
800 27.994
832 28.192
864 28.561
896 28.84
928 29.296
960 29.352
992 29.536
1024 29.84
END

# continued-fraction, run 2 ratio: of times, low, high
$continued_fraction_run_2_ratio << END
32 0.94737 0.93646 0.95828
64 0.95764 0.94667 0.96861
96 0.94592 0.9347 0.95714
128 0.94291 0.93203 0.9538
160 0.95272 0.94178 0.96366
192 0.95385 0.9429 0.96479
224 0.96731 0.9499 0.98473
256 0.96293 0.94984 0.97601
288 0.94943 0.93458 0.96427
320 0.95918 0.94617 0.9722
352 0.96341 0.94995 0.97687
384 0.96637 0.95312 0.97962
416 0.9636 0.94967 0.97754
448 0.98236 0.96725 1.005
480 0.97287 0.95569 0.99005
512 0.97297 0.95958 0.98636
544 0.98177 0.96927 0.99427
576 0.97825 0.96583 0.99066
608 0.97671 0.96272 0.99069
640 0.97911 0.96687 0.99135
672 0.96942 0.95722 0.98163
704 0.98463 0.97209 0.99717
736 0.98527 0.97472 0.99583
768 0.97852 0.96959 0.98745
800 0.98421 0.97272 0.9957
832 0.98798 0.98003 0.99594
864 0.99056 0.9826 0.99852
896 0.98658 0.97864 0.99453
928 0.99105 0.98172 1.0004
960 0.98628 0.97834 0.99423
992 0.98478 0.97684 0.99272
1024 0.98884 0.98089 0.9968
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
