# tile: Kinship without scratch, by number of individuals
# How fast can the job go, and how many pairs does it take to fill the card?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-individuals.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1229.0
height = 472.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "tile-individuals.svg" }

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
set xrange [19.13:644]
set logscale x

# counted, run 1: axis value, then median and 95% interval in us
$counted_run_1 << END
22 37.706 37.401 38.011
44 48.356 47.905 48.807
88 74.974 74.239 75.71
128 127.12 126.09 128.15
176 243.16 241.26 245.06
256 519.66 515.64 523.69
384 1451.6 1439.8 1463.4
560 4551.7 4509.3 4594.2
END

# counted, run 2: axis value, then median and 95% interval in us
$counted_run_2 << END
22 37.208 36.877 37.54
44 46.655 46.24 47.071
88 73.238 72.586 73.89
128 123.24 122.15 124.34
176 237.32 235 239.65
256 513.81 509.23 518.38
384 1453.9 1440.4 1467.3
560 4528.4 4488.1 4568.8
END

# counted, run 2: axis value, then ratio of medians and its interval
$counted_run_2_ratio << END
22 0.9868 0.97018 1.0037
44 0.96483 0.9474 0.98259
88 0.97684 0.95873 0.9953
128 0.9695 0.95319 0.98608
176 0.976 0.95895 0.99333
256 0.98873 0.9724 1.0053
384 1.0016 0.98429 1.0191
560 0.99488 0.97691 1.0132
END

# tuned, run 1: axis value, then median and 95% interval in ms
$tuned_run_1 << END
22 0.48213 0.48056 0.4837
44 0.4844 0.48282 0.48598
88 0.48699 0.4854 0.48858
128 1.2382 1.2302 1.2521
176 1.5417 1.5317 1.5574
256 3.0773 3.0673 3.0873
384 6.9015 6.866 6.9371
560 14.549 14.502 14.597
END

# tuned, run 2: axis value, then median and 95% interval in ms
$tuned_run_2 << END
22 0.48232 0.48149 0.48315
44 0.48365 0.48281 0.48448
88 0.48659 0.48492 0.48867
128 1.2404 1.2366 1.2443
176 1.5445 1.5399 1.5492
256 3.08 3.0694 3.0909
384 6.902 6.8901 6.9139
560 14.547 14.522 14.573
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
22 1.0004 0.99542 1.0054
44 0.99845 0.99348 1.0034
88 0.99918 0.9925 1.0067
128 1.0018 0.98762 1.0114
176 1.0019 0.98872 1.0114
256 1.0009 0.99419 1.0077
384 1.0001 0.99322 1.007
560 0.99987 0.9949 1.0049
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(492), at screen down(286), at screen down(86)
set xtics ("" 22, "" 44, "" 88, "" 128, "" 176, "" 256, "" 384, "" 560)
set xlabel ""
unset logscale y
set yrange [30.7:5516.7]
set logscale y
set ytics ("50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "counted" at graph 0, 1 offset 0, 0.7 font ",13"
plot $counted_run_1 using 1:2 with linespoints ls 1, \
     $counted_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(492), at screen down(390), at screen down(300)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $counted_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $counted_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(590), at screen across(990), at screen down(286), at screen down(86)
set xtics ("" 22, "" 44, "" 88, "" 128, "" 176, "" 256, "" 384, "" 560)
set xlabel ""
unset logscale y
set yrange [0.41924:16.732]
set logscale y
set ytics ("500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10)
set label "time (log scale)" at screen across(516), graph 0.5 center rotate
set label "tuned" at graph 0, 1 offset 0, 0.7 font ",13"
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(590), at screen across(990), at screen down(390), at screen down(300)
set xtics ("22" 22, "44" 44, "88" 88, "128" 128, "176" 176, "256" 256, "384" 384, "560" 560)
set xlabel "individuals"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(516), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship without scratch, by number of individuals" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; passes=10, snps=26,096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(454) textcolor rgb "#444444"
set margins at screen across(1004), at screen across(1229), at screen down(472), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "NVIDIA H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "NVIDIA H200"

unset multiplot
unset output
