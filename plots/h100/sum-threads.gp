# sum: Block size
# Is 512 the best block size, and what slows small blocks?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-threads.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1076.0
height = 884.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-threads.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#D96E1A" lw 2 pt 7 ps 0.7  # blocks=20
set style line 2 lc rgb "#753400" lw 2 pt 4 ps 0.95  # grid_threads=10,240
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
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

# blocks=20: axis value, then median and 95% interval in us
$blocks_20 << END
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

# grid_threads=10,240: axis value, then median and 95% interval in us
$grid_threads_10_240 << END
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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
32 4.2987
1024 4.2987
END

# grid_threads=10,240: axis value, resident blocks
$grid_threads_10_240_resident << END
32 32
64 32
96 21
128 16
160 12
192 10
224 9
256 8
288 7
320 6
352 5
384 5
416 4
512 4
544 3
672 3
704 2
1024 2
END

# blocks=20: axis value, resident blocks
$blocks_20_resident << END
32 32
64 32
96 21
128 16
160 12
192 10
224 9
256 8
288 7
320 6
352 5
384 5
416 4
512 4
544 3
672 3
704 2
1024 2
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(276), at screen down(86)
set xtics ("" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [3.7127:194.11]
set logscale y
set ytics ("5 us" 5, "10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 3, \
     $grid_threads_10_240 using 1:2 with linespoints ls 2, \
     $blocks_20 using 1:2 with linespoints ls 1
unset label
unset arrow

# A close-up of the panel above
set margins at screen across(92), at screen across(852), at screen down(662), at screen down(322)
set xtics ("" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [13.179:37.683]
set ytics 2 format "%g"
set label "close-up: time (us)" at screen across(18), graph 0.5 center rotate
plot $grid_threads_10_240 using 1:2 with linespoints ls 2, \
     $blocks_20 using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $blocks_20 using 1:2 with linespoints ls 1
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(92), at screen across(852), at screen down(820), at screen down(690)
set xtics ("128" 128, "256" 256, "384" 384, "512" 512, "640" 640, "768" 768, "896" 896, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [1.5385:41.6]
set logscale y
set ytics ("2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set label "resident blocks / SM" at screen across(18), graph 0.5 center rotate
plot $grid_threads_10_240_resident using 1:2 with lines ls 2, \
     $blocks_20_resident using 1:2 with lines ls 1
unset label
unset arrow

# Title, notes and legend
set label "sum: Block size" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; forum, n=1,000,000, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1076), at screen down(884), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "blocks=20", \
     keyentry with linespoints ls 2 title "grid_threads=10,240", \
     keyentry with lines ls 3 title "floor"

unset multiplot
unset output
