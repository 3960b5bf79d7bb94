# ceilings: Memory bandwidth
# How fast can the card read, and copy?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-bandwidth.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 960.0
height = 686.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "ceilings-bandwidth.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # copy
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95  # move
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7  # read
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [27.096:2418.7]
set logscale x

# copy: axis value, then median and 95% interval in us
$copy << END
32 34.302 34.133 34.471
128 135.76 135.39 136.13
512 545.09 543.62 546.56
2048 2170.2 2164.4 2176.1
END

# move: axis value, then median and 95% interval in us
$move << END
32 27.738 27.66 27.816
128 100.7 100.43 100.97
512 392.74 391.68 393.79
2048 1543.5 1538.8 1548.2
END

# read: axis value, then median and 95% interval in us
$read << END
32 16.144 16.077 16.225
128 49.897 49.741 50.052
512 184.37 183.87 184.86
2048 715.76 713.19 718.33
END

# read: axis value, billions a second
$read_rate << END
32 2078.4
128 2689.9
512 2912
2048 3000.3
END

# move: axis value, billions a second
$move_rate << END
32 2419.4
128 2665.6
512 2734
2048 2782.6
END

# copy: axis value, billions a second
$copy_rate << END
32 1956.4
128 1977.3
512 1969.9
2048 1979.1
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(294), at screen down(104)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [13.27:2640.2]
set logscale y
set ytics ("20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $read using 1:2 with linespoints ls 3, \
     $move using 1:2 with linespoints ls 2, \
     $copy using 1:2 with linespoints ls 1
unset label
unset arrow

# The rates that those times amount to
set margins at screen across(92), at screen across(852), at screen down(622), at screen down(322)
set xtics ("32" 32, "128" 128, "512" 512, "2,048" 2048)
set xlabel "buffer (MiB)"
unset logscale y
set yrange [0:3240.3]
set ytics 500 format "%g"
set label "GB/s" at screen across(18), graph 0.5 center rotate
plot $read_rate using 1:2 with linespoints ls 3, \
     $move_rate using 1:2 with linespoints ls 2, \
     $copy_rate using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "ceilings: Memory bandwidth" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(960), at screen down(686), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "copy", \
     keyentry with linespoints ls 2 title "move", \
     keyentry with linespoints ls 3 title "read"

unset multiplot
unset output
