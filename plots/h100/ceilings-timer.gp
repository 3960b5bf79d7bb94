# ceilings: A kernel of known duration
# Does the timer read true?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-timer.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 960.0
height = 568.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "ceilings-timer.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # spin
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [7.5858:13183]
set logscale x

# spin: axis value, then median and 95% interval in ms
$spin << END
10 0.013149 0.013142 0.013193
100 0.10311 0.10308 0.10313
1000 1.003 1.0027 1.0033
10000 10.003 10 10.006
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("10" 10, "100" 100, "1,000" 1000, "10k" 10000)
set xlabel "kernel's own duration (us)"
unset logscale y
set yrange [0.010085:13.043]
set logscale y
set ytics ("20 us" 0.02, "50 us" 0.05, "100 us" 0.1, "200 us" 0.2, "500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $spin using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "ceilings: A kernel of known duration" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(960), at screen down(568), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "spin"

unset multiplot
unset output
