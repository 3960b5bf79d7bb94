# tile: Kinship without scratch, by number of SNPs
# Does the time grow in step with the job?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-snps.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1229.0
height = 472.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "tile-snps.svg" }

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
set xrange [820.44:3.2571e+05]
set logscale x

# counted, run 1: axis value, then median and 95% interval in us
$counted_run_1 << END
1024 181.9 180.16 183.63
3072 185.33 183.55 187.11
6144 193.86 192.28 195.43
26096 242.16 239.94 244.39
81920 704.86 698.08 709.57
260960 2115.9 2098.7 2133.1
END

# counted, run 2: axis value, then median and 95% interval in us
$counted_run_2 << END
1024 180.04 178.42 181.67
3072 181.6 180.25 182.95
6144 189.73 188.32 191.14
26096 236.74 234.98 238.5
81920 604.74 599.3 610.18
260960 1991.6 1974.2 2010.9
END

# counted, run 2: axis value, then ratio of medians and its interval
$counted_run_2_ratio << END
1024 0.98982 0.97162 1.0084
3072 0.97987 0.96334 0.99672
6144 0.97872 0.96361 0.99408
26096 0.9776 0.9615 0.99401
81920 0.85795 0.84459 0.87408
260960 0.94124 0.92549 0.95817
END

# tuned, run 1: axis value, then median and 95% interval in ms
$tuned_run_1 << END
1024 0.084913 0.084115 0.085711
3072 0.202 0.2001 0.2039
6144 0.3793 0.37573 0.38286
26096 1.5455 1.5309 1.56
81920 4.8132 4.7679 4.8584
260960 16.257 16.105 16.41
END

# tuned, run 2: axis value, then median and 95% interval in ms
$tuned_run_2 << END
1024 0.0849 0.08427 0.085531
3072 0.20203 0.20053 0.20353
6144 0.37975 0.37693 0.38257
26096 1.5462 1.5348 1.5577
81920 4.8125 4.7768 4.8483
260960 15.933 15.777 16.089
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1024 0.99985 0.98318 1.0168
3072 1.0001 0.98347 1.0171
6144 1.0012 0.9845 1.0182
26096 1.0005 0.98382 1.0175
81920 0.99986 0.98319 1.0168
260960 0.98004 0.96143 0.99901
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(492), at screen down(286), at screen down(86)
set xtics ("" 1000, "" 3000, "" 10000, "" 30000, "" 100000, "" 300000)
set xlabel ""
unset logscale y
set yrange [156.56:2433.3]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "counted" at graph 0, 1 offset 0, 0.7 font ",13"
plot $counted_run_1 using 1:2 with linespoints ls 1, \
     $counted_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(492), at screen down(390), at screen down(300)
set xtics ("1,000" 1000, "3,000" 3000, "10k" 10000, "30k" 30000, "100k" 100000, "300k" 300000)
set xlabel "SNPs"
unset logscale y
set yrange [0.84258:1.0654]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $counted_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $counted_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(590), at screen across(990), at screen down(286), at screen down(86)
set xtics ("" 1000, "" 3000, "" 10000, "" 30000, "" 100000, "" 300000)
set xlabel ""
unset logscale y
set yrange [0.068806:20.06]
set logscale y
set ytics ("100 us" 0.1, "200 us" 0.2, "500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20)
set label "time (log scale)" at screen across(516), graph 0.5 center rotate
set label "tuned" at graph 0, 1 offset 0, 0.7 font ",13"
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(590), at screen across(990), at screen down(390), at screen down(300)
set xtics ("1,000" 1000, "3,000" 3000, "10k" 10000, "30k" 30000, "100k" 100000, "300k" 300000)
set xlabel "SNPs"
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
set label "tile: Kinship without scratch, by number of SNPs" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; individuals=176, passes=10, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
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
