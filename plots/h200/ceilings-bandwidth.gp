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
32 17.886 17.8 17.972
128 63.526 63.243 63.809
512 254.19 253.08 255.31
2048 1002.7 997.88 1007.6
END

# move: axis value, then median and 95% interval in us
$move << END
32 17.657 17.571 17.743
128 66.519 66.224 66.814
512 263.06 261.78 264.33
2048 1048.6 1043.6 1053.7
END

# read: axis value, then median and 95% interval in us
$read << END
32 11.37 11.315 11.425
128 33.083 32.931 33.235
512 120.11 119.53 120.69
2048 467.76 465.5 470.02
END

# read: axis value, billions a second
$read_rate << END
32 2951.2
128 4057
512 4469.8
2048 4591
END

# move: axis value, billions a second
$move_rate << END
32 3800.7
128 4035.5
512 4081.8
2048 4095.7
END

# copy: axis value, billions a second
$copy_rate << END
32 3752
128 4225.6
512 4224.1
2048 4283.3
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(294), at screen down(104)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [9.4876:1256.7]
set logscale y
set ytics ("10 us" 10, "20 us" 20, "50 us" 50, "100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000)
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
set yrange [0:4958.3]
set ytics 500 format "%g"
set label "GB/s" at screen across(18), graph 0.5 center rotate
plot $read_rate using 1:2 with linespoints ls 3, \
     $move_rate using 1:2 with linespoints ls 2, \
     $copy_rate using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "ceilings: Memory bandwidth" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; cold cache" at screen across(14), down(43) textcolor rgb "#444444"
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
