# Is 512 the best block size, and what slows small blocks?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-threads.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1145
height = 510
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-threads.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 28.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 18.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 30.25)
note_font = fitting(font_size, 48.83)
label_font = fitting(font_size, 93.08)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95 * point_zoom  # H200
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [7.2:1048.8]

# blocks=20, run 1: axis value, then median and 95% interval in us
$blocks_20_run_1 << END
32 167.86 167.12 168.35
64 90.336 89.984 90.688
96 62.816 62.672 63.264
128 50.384 49.744 50.976
160 41.248 40.816 42.032
192 36.72 36.288 37.424
224 33.556 33.032 33.881
256 30.731 30.48 30.936
288 27.778 27.671 28.044
320 25.848 25.588 26.024
352 24.664 24.554 24.778
384 23.67 23.48 23.836
416 21.724 21.616 21.866
448 21.702 21.486 21.918
480 20.093 19.92 20.266
512 20.112 19.982 20.178
544 19.584 19.446 19.722
576 19.21 19.04 19.38
608 18.576 18.417 18.735
640 18.176 18.021 18.331
672 17.736 17.611 17.865
704 17.609 17.456 17.762
736 17.064 16.916 17.212
768 16.503 16.358 16.649
800 16.65 16.501 16.799
832 15.648 15.513 15.783
864 15.802 15.67 15.934
896 15.98 15.766 15.992
928 15.416 15.283 15.549
960 14.96 14.831 15.089
992 15.408 15.275 15.541
1024 14.66 14.516 14.804
END

# blocks=20, run 2: axis value, then median and 95% interval in us
$blocks_20_run_2 << END
32 161.86 160.35 163.36
64 89.008 88.432 89.472
96 61.568 60.997 62.139
128 49.496 49.052 49.94
160 40.496 40.16 41.072
192 36.168 35.832 36.504
224 32.75 32.446 33.054
256 30.04 29.752 30.323
288 26.926 26.686 27.165
320 25.184 24.938 25.43
352 23.696 23.464 23.928
384 22.864 22.643 23.085
416 20.92 20.732 21.108
448 20.844 20.64 21.047
480 19.298 19.103 19.493
512 19.252 19.168 19.488
544 18.683 18.499 18.867
576 18.306 18.184 18.424
608 17.642 17.492 17.791
640 17.316 17.224 17.433
672 16.917 16.767 17.067
704 16.752 16.603 16.901
736 16.277 16.133 16.421
768 15.818 15.616 15.88
800 15.656 15.518 15.794
832 14.8 14.663 14.937
864 14.896 14.765 15.027
896 15.012 14.885 15.139
928 14.666 14.537 14.795
960 14.136 14.012 14.26
992 14.48 14.353 14.607
1024 13.824 13.702 13.946
END

# H100 80GB HBM3: blocks=20: its best point
$data_H100_80GB_HBM3_blocks_20_best << END
1024 14.66
END

# H200: blocks=20: its best point
$data_H200_blocks_20_best << END
1024 13.824
END

# blocks=20, run 2: axis value, then ratio of medians and its interval
$blocks_20_run_2_ratio << END
32 0.96426 0.95249 0.97749
64 0.9853 0.97512 0.99431
96 0.98013 0.96416 0.9915
128 0.98238 0.96226 1.0039
160 0.98177 0.95546 1.0063
192 0.98497 0.95747 1.0059
224 0.97598 0.95765 1.0007
256 0.9775 0.96173 0.99486
288 0.96931 0.95157 0.98172
320 0.97431 0.95826 0.99384
352 0.96075 0.94696 0.97452
384 0.96595 0.94995 0.98318
416 0.96299 0.94814 0.9765
448 0.96045 0.94171 0.97957
480 0.96043 0.94261 0.97857
512 0.95722 0.94995 0.97528
544 0.95399 0.93796 0.97025
576 0.95296 0.93829 0.96764
608 0.9497 0.93363 0.96604
640 0.95268 0.9396 0.96736
672 0.9538 0.93851 0.96909
704 0.95133 0.93476 0.96819
736 0.95389 0.93734 0.97073
768 0.95846 0.93797 0.97076
800 0.9403 0.92379 0.95711
832 0.94581 0.92908 0.96282
864 0.94267 0.92666 0.95894
896 0.93942 0.93076 0.96024
928 0.95132 0.93492 0.96802
960 0.94492 0.92862 0.9615
992 0.93977 0.92356 0.95626
1024 0.94297 0.9256 0.96069
END

# grid_threads=10,240, run 1: axis value, then median and 95% interval in us
$grid_threads_10_240_run_1 << END
32 18.678 18.523 18.8
64 18.953 18.831 19.064
96 18.938 18.779 19.097
128 18.92 18.753 19.087
160 18.925 18.768 19.082
192 18.772 18.604 18.94
224 19.179 18.988 19.37
256 19.636 19.463 19.809
288 19.098 18.931 19.264
320 19.36 19.207 19.513
352 19.524 19.345 19.703
384 19.24 19.052 19.428
416 19.008 18.853 19.163
448 19.551 19.399 19.703
480 19.738 19.576 19.9
512 20.104 19.984 20.22
544 19.542 19.394 19.69
576 19.629 19.494 19.764
608 19.584 19.448 19.72
640 19.908 19.716 20.1
672 18.996 18.827 19.166
704 19.865 19.727 20.002
736 20.001 19.851 20.151
768 19.351 19.187 19.515
800 19.703 19.556 19.85
832 19.333 19.143 19.523
864 19.873 19.681 20.066
896 19.594 19.403 19.785
928 19.531 19.348 19.715
960 20.152 19.978 20.326
992 19.712 19.549 19.875
1024 20.317 20.137 20.497
END

# grid_threads=10,240, run 2: axis value, then median and 95% interval in us
$grid_threads_10_240_run_2 << END
32 17.837 17.66 18.013
64 18.036 17.936 18.154
96 18.096 17.938 18.254
128 18.039 17.886 18.193
160 18.079 17.903 18.256
192 18.263 18.111 18.414
224 18.234 18.073 18.395
256 18.715 18.564 18.866
288 18.306 18.124 18.488
320 18.644 18.469 18.819
352 18.8 18.621 18.978
384 18.408 18.229 18.587
416 18.301 18.139 18.463
448 18.68 18.515 18.845
480 18.696 18.538 18.854
512 19.288 19.176 19.394
544 18.843 18.64 19.045
576 18.828 18.66 18.996
608 18.816 18.634 18.998
640 18.997 18.795 19.198
672 18.236 18.088 18.384
704 19.072 18.87 19.274
736 19.005 18.807 19.202
768 18.499 18.328 18.67
800 18.888 18.705 19.071
832 18.436 18.271 18.601
864 18.838 18.661 19.015
896 18.511 18.342 18.68
928 18.412 18.25 18.574
960 19.45 19.289 19.612
992 18.779 18.622 18.935
1024 19.523 19.333 19.713
END

# H100 80GB HBM3: grid_threads=10,240: its best point
$data_H100_80GB_HBM3_grid_threads_10_240_best << END
32 18.678
END

# H200: grid_threads=10,240: its best point
$data_H200_grid_threads_10_240_best << END
32 17.837
END

# grid_threads=10,240, run 2: axis value, then ratio of medians and its interval
$grid_threads_10_240_run_2_ratio << END
32 0.95495 0.93937 0.97247
64 0.9516 0.94081 0.96403
96 0.95554 0.93931 0.97204
128 0.95346 0.93707 0.97014
160 0.95532 0.93824 0.9727
192 0.97286 0.95623 0.98979
224 0.95073 0.93305 0.96876
256 0.9531 0.93713 0.96935
288 0.95855 0.94083 0.97659
320 0.96302 0.94652 0.97978
352 0.9629 0.94509 0.98104
384 0.95676 0.93831 0.97557
416 0.96281 0.94653 0.97934
448 0.95547 0.9397 0.97147
480 0.94721 0.93158 0.96309
512 0.95941 0.94837 0.97046
544 0.96421 0.94666 0.98203
576 0.95919 0.94414 0.97446
608 0.96078 0.94491 0.97688
640 0.95422 0.93508 0.97373
672 0.95997 0.94377 0.97645
704 0.9601 0.94343 0.97701
736 0.95018 0.93333 0.96729
768 0.95597 0.93918 0.97304
800 0.95864 0.94231 0.97521
832 0.9536 0.93586 0.9717
864 0.94788 0.92997 0.96614
896 0.94474 0.92707 0.96275
928 0.94268 0.92568 0.96001
960 0.96518 0.949 0.98166
992 0.95265 0.93696 0.9686
1024 0.96092 0.9432 0.97895
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.6897), at screen down(10.42, 0)
set xtics ("" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [12.021:193.03]
set logscale y
set ytics ("20" 20, "50" 50, "100" 100)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "blocks=20" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 512, screen down(7.83, 0) center font label_font
set label "512" at first 512, screen down(9.08, 0) center font label_font
plot $blocks_20_run_1 using 1:2 with lines ls 1, \
     $blocks_20_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_blocks_20_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_blocks_20_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(11.58, 1), at screen down(11.58, 0.6897)
set xtics ("256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.93058:1.0588]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $blocks_20_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $blocks_20_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(10.42, 0.6897), at screen down(10.42, 0)
set xtics ("" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [15.51:23.365]
set logscale y
set ytics ("16" 16, "18" 18, "20" 20, "22" 22)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "grid_threads=10,240" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 512, screen down(7.83, 0) center font label_font
set label "512" at first 512, screen down(9.08, 0) center font label_font
plot $grid_threads_10_240_run_1 using 1:3:4 with filledcurves ls 1 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_1 using 1:2 with lines ls 1, \
     $grid_threads_10_240_run_2 using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_grid_threads_10_240_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_grid_threads_10_240_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(11.58, 1), at screen down(11.58, 0.6897)
set xtics ("256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.9341:1.0586]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $grid_threads_10_240_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "Is 512 the best block size, and what slows small blocks?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Block size. NVIDIA H100 80GB HBM3 and NVIDIA H200; forum, n=1,000,000, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "H100 80GB HBM3" at screen across(18.42, 1), down(11.17, 0), \
     keyentry with lines ls 2 title "H200" at screen across(18.42, 1), down(12.75, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(18.42, 1), down(14.33, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(18.42, 1), down(15.92, 0)

unset multiplot
unset output
