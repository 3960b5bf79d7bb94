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
32 162.38 160.99 163.76
64 89.104 88.448 89.68
96 61.936 61.361 62.511
128 49.696 49.273 50.119
160 40.759 40.412 41.106
192 36.073 35.766 36.38
224 32.644 32.329 32.959
256 30.044 29.788 30.3
288 26.84 26.609 27.07
320 25.083 24.87 25.296
352 23.784 23.589 23.979
384 22.644 22.425 22.863
416 20.795 20.609 20.981
448 20.672 20.484 20.86
480 19.305 19.141 19.469
512 19.202 19.118 19.355
544 18.631 18.432 18.8
576 18.253 18.077 18.429
608 17.712 17.554 17.869
640 17.288 17.135 17.441
672 16.704 16.544 16.864
704 16.796 16.649 16.943
736 16.152 15.952 16.741
768 15.532 15.39 15.674
800 15.608 15.468 15.748
832 14.805 14.662 14.948
864 14.931 14.795 15.068
896 14.939 14.803 15.076
928 14.494 14.362 14.627
960 14.038 13.91 14.167
992 14.411 14.279 14.543
1024 13.776 13.65 13.902
END

# H100 80GB HBM3: blocks=20: its best point
$data_H100_80GB_HBM3_blocks_20_best << END
1024 14.66
END

# H200: blocks=20: its best point
$data_H200_blocks_20_best << END
1024 13.776
END

# blocks=20, run 2: axis value, then ratio of medians and its interval
$blocks_20_run_2_ratio << END
32 0.96735 0.95629 0.97989
64 0.98636 0.9753 0.99662
96 0.98599 0.96993 0.99742
128 0.98634 0.96659 1.0075
160 0.98814 0.96145 1.0071
192 0.98237 0.95568 1.0025
224 0.97282 0.95418 0.9978
256 0.97764 0.96289 0.99409
288 0.96621 0.94884 0.97827
320 0.97039 0.95564 0.98857
352 0.96432 0.95203 0.97656
384 0.95665 0.94081 0.97372
416 0.95722 0.9425 0.97061
448 0.95254 0.93459 0.97084
480 0.96076 0.94447 0.97734
512 0.95475 0.94747 0.9686
544 0.95136 0.93457 0.9668
576 0.95018 0.93277 0.9679
608 0.95347 0.93694 0.97029
640 0.95113 0.93472 0.96783
672 0.94181 0.92607 0.95756
704 0.95383 0.93737 0.97058
736 0.94655 0.92681 0.98967
768 0.94112 0.92437 0.95816
800 0.93742 0.92078 0.95436
832 0.94613 0.92899 0.96356
864 0.9449 0.92851 0.96156
896 0.93487 0.92563 0.95623
928 0.9402 0.92365 0.95704
960 0.93839 0.92187 0.9552
992 0.93531 0.91884 0.95206
1024 0.93969 0.92204 0.95768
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
32 17.831 17.669 17.992
64 17.896 17.809 18.014
96 18.064 17.804 18.304
128 17.892 17.726 18.057
160 17.998 17.839 18.157
192 17.997 17.836 18.158
224 18.196 17.949 18.379
256 18.672 18.411 19.124
288 18.12 17.949 18.29
320 18.484 18.328 18.584
352 18.614 18.408 18.945
384 18.384 18.201 18.715
416 18.155 17.995 18.315
448 18.591 18.424 19.024
480 18.886 18.713 19.059
512 19.17 19.054 19.373
544 18.648 18.424 18.802
576 18.664 18.54 18.83
608 18.664 18.416 18.919
640 19.076 18.894 19.258
672 18.29 18.016 18.432
704 18.949 18.779 19.119
736 18.889 18.719 19.059
768 18.502 18.392 18.626
800 18.74 18.566 18.914
832 18.36 18.27 18.738
864 18.791 18.62 18.961
896 18.512 18.326 18.828
928 18.528 18.305 18.826
960 19.448 19.272 19.624
992 18.72 18.597 19.063
1024 19.37 19.19 19.549
END

# H100 80GB HBM3: grid_threads=10,240: its best point
$data_H100_80GB_HBM3_grid_threads_10_240_best << END
32 18.678
END

# H200: grid_threads=10,240: its best point
$data_H200_grid_threads_10_240_best << END
32 17.831
END

# grid_threads=10,240, run 2: axis value, then ratio of medians and its interval
$grid_threads_10_240_run_2_ratio << END
32 0.95464 0.93987 0.97133
64 0.94423 0.93415 0.95661
96 0.95384 0.93232 0.9747
128 0.94565 0.92871 0.9629
160 0.95103 0.93488 0.96744
192 0.95872 0.94168 0.97606
224 0.94875 0.92665 0.96789
256 0.95091 0.92943 0.98263
288 0.9488 0.93178 0.96612
320 0.95475 0.93927 0.96756
352 0.95339 0.93426 0.97932
384 0.95551 0.93687 0.98231
416 0.95511 0.93903 0.97146
448 0.95088 0.93505 0.98068
480 0.95683 0.94035 0.97359
512 0.95354 0.94233 0.96942
544 0.95427 0.9357 0.96948
576 0.95084 0.93805 0.96596
608 0.95302 0.93386 0.97279
640 0.95821 0.93999 0.97678
672 0.96283 0.94 0.97902
704 0.95391 0.93886 0.96918
736 0.9444 0.92897 0.96007
768 0.95613 0.94246 0.97074
800 0.95112 0.93531 0.96718
832 0.94967 0.93584 0.97887
864 0.94551 0.92795 0.9634
896 0.94479 0.92627 0.9704
928 0.94862 0.92849 0.97303
960 0.96507 0.94816 0.98227
992 0.94968 0.9357 0.97514
1024 0.95337 0.93625 0.97081
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.6897), at screen down(10.42, 0)
set xtics ("" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [11.979:193.03]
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
set yrange [0.92566:1.0592]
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
set yrange [15.505:23.365]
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
set yrange [0.93577:1.0585]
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
