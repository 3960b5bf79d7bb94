# membership: Grid order with powf
# Does the grid order still matter when m is a run-time value?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-powf.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1030.0
height = 704.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "membership-powf.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # powf
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95  # powf-diagonal
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7  # powf-swapped
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [13.913:147.2]
set logscale x

# powf: axis value, then median and 95% interval in ms
$powf << END
16 0.42608 0.42594 0.42622
32 1.6536 1.653 1.6541
64 6.5248 6.5227 6.5269
128 25.94 25.931 25.948
END

# powf-diagonal: axis value, then median and 95% interval in ms
$powf_diagonal << END
16 0.47177 0.47149 0.47206
32 1.8254 1.8243 1.829
64 7.1206 7.1183 7.1229
128 28.123 28.114 28.132
END

# powf-swapped: axis value, then median and 95% interval in ms
$powf_swapped << END
16 0.42838 0.42811 0.43075
32 1.6915 1.6904 1.6932
64 6.6456 6.6418 6.6494
128 26.347 26.338 26.355
END

# powf-diagonal: axis value, then ratio of medians and its interval
$powf_diagonal_ratio << END
16 1.1072 1.1062 1.1083
32 1.1039 1.1029 1.1064
64 1.0913 1.0906 1.092
128 1.0842 1.0835 1.0849
END

# powf-swapped: axis value, then ratio of medians and its interval
$powf_swapped_ratio << END
16 1.0054 1.0044 1.0113
32 1.0229 1.022 1.0243
64 1.0185 1.0176 1.0194
128 1.0157 1.015 1.0163
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(404), at screen down(104)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.36034:33.254]
set logscale y
set ytics ("500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $powf_swapped using 1:2 with linespoints ls 3, \
     $powf_diagonal using 1:2 with linespoints ls 2, \
     $powf using 1:2 with linespoints ls 1
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(92), at screen across(852), at screen down(622), at screen down(432)
set xtics ("16" 16, "32" 32, "64" 64, "128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.93742:1.1198]
set ytics 0.02 format "%g"
set label "time / powf" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $powf_swapped_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 3 lw 1, \
     $powf_swapped_ratio using 1:2 with linespoints ls 3, \
     $powf_diagonal_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "membership: Grid order with powf" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; events=524,288, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "The floor is too low to draw: 25.1 us to 180 us." at screen across(14), down(686) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1030), at screen down(704), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "powf", \
     keyentry with linespoints ls 2 title "powf-diagonal", \
     keyentry with linespoints ls 3 title "powf-swapped"

unset multiplot
unset output
