# sum: More threads than fit
# Do threads beyond what the card holds cost anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-oversubscribed.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 983.0
height = 568.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-oversubscribed.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # aligned
set style line 2 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [25.402:2267.5]
set logscale x

# aligned: axis value, then median and 95% interval in us
$aligned << END
30 15.992 15.925 16.059
60 12.264 12.213 12.316
120 11.285 11.24 11.33
240 12.646 12.593 12.699
480 16.208 16.138 16.278
960 26.211 26.101 26.321
1920 39.23 39.065 39.395
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
30 4.3875
60 4.3875
120 4.3875
240 4.3875
480 4.3875
960 4.3875
1920 4.3875
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("30" 30, "60" 60, "120" 120, "240" 240, "480" 480, "960" 960, "1,920" 1920)
set xlabel "blocks"
unset logscale y
set yrange [0:41.584]
set ytics 5 format "%g"
set label "time (us)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 2, \
     $aligned using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "sum: More threads than fit" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); n=1,000,000, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set margins at screen across(866), at screen across(983), at screen down(568), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "aligned", \
     keyentry with lines ls 2 title "floor"

unset multiplot
unset output
