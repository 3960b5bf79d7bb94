# ceilings: An empty launch
# What does a launch cost before it does anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-launch.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 968.0
height = 568.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "ceilings-launch.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # empty
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [0.64171:1.0213e+05]
set logscale x

# empty: axis value, then median and 95% interval in us
$empty << END
1 2.8027 2.7387 2.8667
16 2.8027 2.7987 2.808
256 2.8368 2.8267 2.8508
4096 5.2 5.196 5.2053
65536 42.18 42.104 42.256
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("1" 1, "16" 16, "256" 256, "4,096" 4096, "65,536" 65536)
set xlabel "blocks of one thread"
unset logscale y
set yrange [2.4371:48.507]
set logscale y
set ytics ("3 us" 3, "5 us" 5, "7 us" 7, "10 us" 10, "15 us" 15, "20 us" 20, "30 us" 30)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $empty using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "ceilings: An empty launch" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(968), at screen down(568), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "empty"

unset multiplot
unset output
