# sum: Block size
# Is 512 the best block size, and what slows small blocks?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-threads.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1229.0
height = 472.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-threads.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # NVIDIA H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95  # NVIDIA H200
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
32 167.65 167.44 168.14
64 90.024 89.792 90.272
96 62.4 62.096 62.992
128 49.936 49.632 50.416
160 41.024 40.56 41.488
192 36.37 35.344 37.12
224 33.248 32.814 33.472
256 30.664 30.344 30.92
288 27.536 27.428 27.82
320 25.608 25.336 25.776
352 24.446 24.165 24.6
384 23.503 23.359 23.623
416 21.562 21.328 21.738
448 21.555 21.394 21.717
480 19.896 19.71 20.082
512 19.864 19.8 20.052
544 19.384 19.228 19.54
576 18.939 18.778 19.099
608 18.305 18.14 18.47
640 17.96 17.784 18.072
672 17.696 17.526 17.866
704 17.544 17.379 17.709
736 16.904 16.776 17.044
768 16.28 16.122 16.438
800 16.268 16.121 16.415
832 15.472 15.325 15.619
864 15.674 15.53 15.818
896 15.719 15.572 15.866
928 15.299 15.161 15.437
960 14.756 14.623 14.889
992 15.15 15.013 15.287
1024 14.491 14.352 14.624
END

# blocks=20, run 2: axis value, then median and 95% interval in us
$blocks_20_run_2 << END
32 162.64 161.17 164.11
64 89.344 88.88 89.936
96 61.504 60.949 62.059
128 49.648 48.816 49.904
160 40.621 40.286 40.956
192 36.157 35.807 36.507
224 32.456 32.163 32.749
256 30.13 29.858 30.402
288 26.944 26.694 27.193
320 25.13 24.896 25.363
352 23.728 23.511 23.945
384 22.659 22.464 22.855
416 20.858 20.686 21.03
448 20.64 20.437 20.843
480 19.14 18.971 19.309
512 19.168 19.056 19.344
544 18.552 18.395 18.709
576 18.278 18.128 18.428
608 17.592 17.427 17.757
640 17.168 17.015 17.321
672 16.876 16.712 17.041
704 16.671 16.515 16.827
736 15.976 15.896 16.226
768 15.664 15.513 15.815
800 15.681 15.539 15.823
832 14.88 14.737 15.023
864 14.924 14.781 15.068
896 14.912 14.86 15.134
928 14.52 14.464 14.747
960 13.976 13.842 14.11
992 14.496 14.357 14.635
1024 13.864 13.749 13.976
END

# blocks=20, run 2: axis value, then ratio of medians and its interval
$blocks_20_run_2_ratio << END
32 0.97013 0.95853 0.9801
64 0.99245 0.98458 1.0016
96 0.98564 0.96756 0.99941
128 0.99423 0.96826 1.0055
160 0.99017 0.97103 1.0098
192 0.99413 0.96462 1.0329
224 0.97618 0.96089 0.99802
256 0.98259 0.96565 1.0019
288 0.97849 0.95952 0.99144
320 0.98132 0.96587 1.0011
352 0.97062 0.95574 0.99089
384 0.96411 0.95092 0.9784
416 0.96735 0.95159 0.98604
448 0.95753 0.94107 0.97423
480 0.962 0.94469 0.97965
512 0.96496 0.95034 0.97697
544 0.95708 0.9414 0.97301
576 0.96512 0.94919 0.98132
608 0.96104 0.94352 0.97888
640 0.95589 0.94151 0.97396
672 0.95368 0.93538 0.97235
704 0.95025 0.9326 0.96822
736 0.9451 0.93263 0.96719
768 0.96216 0.94377 0.98091
800 0.9639 0.94661 0.98151
832 0.96174 0.94351 0.98032
864 0.95219 0.93446 0.97025
896 0.94868 0.93658 0.97185
928 0.94908 0.93696 0.97268
960 0.94714 0.92964 0.96496
992 0.95683 0.93915 0.97483
1024 0.95671 0.94014 0.9738
END

# grid_threads=10,240, run 1: axis value, then median and 95% interval in us
$grid_threads_10_240_run_1 << END
32 18.576 18.414 18.738
64 18.594 18.528 18.76
96 18.688 18.523 18.853
128 18.59 18.413 18.766
160 18.68 18.528 18.832
192 18.592 18.416 18.768
224 18.96 18.806 19.114
256 19.472 19.304 19.64
288 18.845 18.684 19.006
320 19.288 19.106 19.47
352 19.302 19.14 19.464
384 19.043 18.884 19.203
416 18.739 18.559 18.92
448 19.256 19.077 19.435
480 19.515 19.365 19.665
512 19.872 19.832 20.02
544 19.454 19.281 19.626
576 19.298 19.142 19.454
608 19.432 19.246 19.618
640 19.658 19.464 19.851
672 18.881 18.721 19.041
704 19.752 19.578 19.926
736 19.706 19.548 19.863
768 19.012 18.838 19.186
800 19.4 19.243 19.557
832 19.174 19.016 19.284
864 19.672 19.49 19.854
896 19.384 19.21 19.558
928 19.24 19.086 19.394
960 20.104 19.915 20.293
992 19.312 19.136 19.488
1024 20.133 19.963 20.303
END

# grid_threads=10,240, run 2: axis value, then median and 95% interval in us
$grid_threads_10_240_run_2 << END
32 17.838 17.661 18.015
64 17.92 17.8 18.087
96 18.023 17.847 18.2
128 18.038 17.849 18.226
160 18.062 17.872 18.251
192 18 17.828 18.172
224 18.228 18.041 18.415
256 18.735 18.588 18.882
288 18.328 18.151 18.505
320 18.504 18.32 18.688
352 18.728 18.565 18.891
384 18.476 18.219 18.643
416 18.128 17.955 18.301
448 18.648 18.491 18.805
480 18.728 18.546 18.91
512 19.185 19.085 19.302
544 18.742 18.561 18.923
576 18.559 18.382 18.735
608 18.737 18.577 18.897
640 18.944 18.787 19.101
672 18.216 18.041 18.391
704 19.096 18.944 19.248
736 18.932 18.776 19.088
768 18.412 18.26 18.564
800 18.784 18.626 18.942
832 18.414 18.255 18.573
864 18.852 18.675 19.028
896 18.671 18.505 18.838
928 18.598 18.436 18.759
960 19.441 19.251 19.63
992 18.798 18.642 18.954
1024 19.591 19.445 19.737
END

# grid_threads=10,240, run 2: axis value, then ratio of medians and its interval
$grid_threads_10_240_run_2_ratio << END
32 0.96027 0.94253 0.97833
64 0.96375 0.94883 0.97618
96 0.96443 0.94663 0.98255
128 0.97032 0.95115 0.98987
160 0.96691 0.94901 0.9851
192 0.96816 0.94991 0.98676
224 0.96139 0.94383 0.97924
256 0.96214 0.9464 0.97816
288 0.97257 0.95501 0.99043
320 0.95935 0.94092 0.97814
352 0.97026 0.95382 0.98698
384 0.97023 0.9488 0.98723
416 0.96738 0.94902 0.9861
448 0.96843 0.95143 0.98574
480 0.95966 0.94311 0.97647
512 0.96545 0.95327 0.97328
544 0.96339 0.9457 0.9814
576 0.96172 0.94495 0.97876
608 0.96425 0.94695 0.98189
640 0.9637 0.94641 0.98133
672 0.96478 0.94749 0.98236
704 0.96679 0.95072 0.98315
736 0.96074 0.9453 0.97644
768 0.96844 0.95171 0.98548
800 0.96825 0.95242 0.98433
832 0.96037 0.94666 0.97668
864 0.9583 0.94062 0.9763
896 0.96324 0.94615 0.98063
928 0.96661 0.9506 0.98289
960 0.967 0.94866 0.9857
992 0.97338 0.95661 0.99047
1024 0.97306 0.9577 0.98868
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(492), at screen down(286), at screen down(86)
set xtics ("" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [12.056:192.8]
set logscale y
set ytics ("20 us" 20, "50 us" 50, "100 us" 100)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "blocks=20" at graph 0, 1 offset 0, 0.7 font ",13"
plot $blocks_20_run_1 using 1:2 with lines ls 1, \
     $blocks_20_run_2 using 1:2 with lines ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(492), at screen down(390), at screen down(300)
set xtics ("256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.93671:1.0584]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $blocks_20_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $blocks_20_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(590), at screen across(990), at screen down(286), at screen down(86)
set xtics ("" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [15.511:23.153]
set logscale y
set ytics ("16 us" 16, "18 us" 18, "20 us" 20, "22 us" 22)
set label "time (log scale)" at screen across(516), graph 0.5 center rotate
set label "grid_threads=10,240" at graph 0, 1 offset 0, 0.7 font ",13"
plot $grid_threads_10_240_run_1 using 1:3:4 with filledcurves ls 1 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_1 using 1:2 with lines ls 1, \
     $grid_threads_10_240_run_2 using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_2 using 1:2 with lines ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(590), at screen across(990), at screen down(390), at screen down(300)
set xtics ("256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(516), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $grid_threads_10_240_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "sum: Block size" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; forum, n=1,000,000, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(454) textcolor rgb "#444444"
set margins at screen across(1004), at screen across(1229), at screen down(472), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "NVIDIA H100 80GB HBM3", \
     keyentry with lines ls 2 title "NVIDIA H200"

unset multiplot
unset output
