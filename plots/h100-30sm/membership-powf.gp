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
16 1.8492 1.8486 1.8499
32 7.2391 7.2377 7.2405
64 28.653 28.648 28.658
128 114.01 113.99 114.03
END

# powf-diagonal: axis value, then median and 95% interval in ms
$powf_diagonal << END
16 2.051 2.0502 2.0534
32 7.9444 7.9426 7.9463
64 31.139 31.133 31.145
128 123.2 123.18 123.23
END

# powf-swapped: axis value, then median and 95% interval in ms
$powf_swapped << END
16 1.862 1.8613 1.8637
32 7.3439 7.3419 7.3458
64 28.998 28.993 29.004
128 115.21 115.17 115.25
END

# powf-diagonal: axis value, then ratio of medians and its interval
$powf_diagonal_ratio << END
16 1.1091 1.1083 1.1108
32 1.0974 1.097 1.0979
64 1.0868 1.0863 1.0872
128 1.0806 1.0802 1.081
END

# powf-swapped: axis value, then ratio of medians and its interval
$powf_swapped_ratio << END
16 1.0069 1.0062 1.0082
32 1.0145 1.014 1.0149
64 1.0121 1.0117 1.0124
128 1.0105 1.0099 1.011
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(404), at screen down(104)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [1.5633:145.74]
set logscale y
set ytics ("2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20, "50 ms" 50, "100 ms" 100)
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
set yrange [0.93727:1.1218]
set ytics 0.02 format "%g"
set label "time / powf" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $powf_swapped_ratio using 1:2 with linespoints ls 3, \
     $powf_diagonal_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "membership: Grid order with powf" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); events=524,288, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "The floor is too low to draw: 27.1 us to 196 us." at screen across(14), down(686) textcolor rgb "#444444"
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
