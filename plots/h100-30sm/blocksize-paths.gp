# blocksize: Branches that do and do not split a warp
# Does removing if/else help?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-paths.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 999.0
height = 686.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-paths.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # chain
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95  # divergent
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7  # uniform
set style line 4 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [0.86957:36.8]
set logscale x

# chain: axis value, then median and 95% interval in us
$chain << END
1 616 615.85 616.15
2 616 615.85 616.15
4 616.06 615.91 616.22
8 616.06 615.89 616.24
16 616.1 615.94 616.25
32 616.06 615.91 616.22
END

# divergent: axis value, then median and 95% interval in us
$divergent << END
1 618.08 617.84 618.32
2 1215.7 1215.4 1216
4 2412 2411.5 2412.5
8 4805.2 4804.1 4806.3
16 9592.6 9590.5 9594.8
32 19165 19160 19169
END

# uniform: axis value, then median and 95% interval in us
$uniform << END
1 625.31 625.16 625.47
2 625.7 625.51 625.89
4 625.82 625.56 626.09
8 699.46 699.14 700.15
16 717.15 716.83 718.07
32 943.26 942.84 953.95
END

# uniform: axis value, then ratio of medians and its interval
$uniform_ratio << END
1 1.0151 1.0146 1.0156
2 1.0157 1.0152 1.0163
4 1.0158 1.0152 1.0165
8 1.1354 1.1345 1.1368
16 1.164 1.1632 1.1658
32 1.5311 1.5301 1.5488
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 571.13
2 571.13
4 571.13
8 571.13
16 571.13
32 571.13
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(404), at screen down(104)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [496.25:22056]
set logscale y
set ytics ("500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000, "10 ms" 10000, "20 ms" 20000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 4, \
     $uniform using 1:2 with linespoints ls 3, \
     $divergent using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(92), at screen across(852), at screen down(622), at screen down(432)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.90351:1.5776]
set ytics 0.1 format "%g"
set label "time / chain" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $uniform_ratio using 1:2 with linespoints ls 3
unset label
unset arrow

# Title, notes and legend
set label "blocksize: Branches that do and do not split a warp" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); chains=1,048,576, depth=4096, threads=256, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(999), at screen down(686), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain", \
     keyentry with linespoints ls 2 title "divergent", \
     keyentry with linespoints ls 3 title "uniform", \
     keyentry with lines ls 4 title "floor"

unset multiplot
unset output
