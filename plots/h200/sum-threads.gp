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

# grid_threads=10,240: axis value, then median and 95% interval in us
$grid_threads_10_240 << END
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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
32 3.6687
1024 3.6687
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
set yrange [3.1524:189.28]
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
set yrange [12.526:37.495]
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
set label "NVIDIA H200; forum, n=1,000,000, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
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
