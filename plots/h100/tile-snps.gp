# tile: Kinship without scratch, by number of SNPs
# Does the time grow in step with the job?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-snps.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 568.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "tile-snps.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#CC79A7" lw 1.4 pt 7 ps 0.7  # counted
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor of tuned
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

# counted: axis value, then median and 95% interval in us
$counted << END
1024 181.9 180.16 183.63
3072 185.33 183.55 187.11
6144 193.86 192.28 195.43
26096 242.16 239.94 244.39
81920 704.86 698.08 709.57
260960 2115.9 2098.7 2133.1
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1024 84.913 84.115 85.711
3072 202 200.1 203.9
6144 379.3 375.73 382.86
26096 1545.5 1530.9 1560
81920 4813.2 4767.9 4858.4
260960 16257 16105 16410
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
1024 41.373
3072 118.03
6144 233.02
26096 979.83
81920 3069.4
260960 9771
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("1,024" 1024, "3,072" 3072, "6,144" 6144, "26,096" 26096, "81,920" 81920, "260,960" 260960)
set xlabel "SNPs"
unset logscale y
set yrange [32.579:20646]
set logscale y
set ytics ("50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000, "10 ms" 10000, "20 ms" 20000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $counted using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship without scratch, by number of SNPs" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; individuals=176, passes=10, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(568), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "counted", \
     keyentry with linespoints ls 2 title "tuned", \
     keyentry with lines ls 3 title "floor of tuned"

unset multiplot
unset output
