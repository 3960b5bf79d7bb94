# sum: Block count for a long sum
# Does the SM count matter once the launch no longer does?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-large.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 983.0
height = 762.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "sum-large.svg" }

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
set xrange [16.662:2304.6]
set logscale x

# aligned: axis value, then median and 95% interval in us
$aligned << END
20 740.82 738.46 743.17
30 504.26 502.87 505.65
31 490.22 488.55 491.9
45 346.66 345.55 347.76
60 263.09 262.17 264.01
61 258.9 258.07 259.72
75 222.42 221.31 223.53
90 185.55 184.99 186.12
91 185.22 184.64 185.79
105 165.78 165.09 166.47
120 157.95 157.46 158.44
121 253.33 252.08 254.59
135 245.04 244.03 246.05
150 223.9 223.18 224.63
151 221.38 220.67 222.08
165 207.22 206.62 207.82
180 187.34 186.85 187.84
181 191.49 190.78 192.19
195 175.63 175.12 176.15
210 172.03 171.47 172.59
211 171.42 170.88 171.96
225 159.37 158.69 160.04
240 159.41 158.82 159.99
241 200.79 200.2 201.38
480 160.62 159.87 161.38
960 160.46 159.96 160.95
1920 174.94 174.39 175.49
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
20 92.148
1920 92.148
END

# aligned: the point after each cliff
$aligned_cliffs << END
121 253.33
241 200.79
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(276), at screen down(86)
set xtics ("" 20, "" 50, "" 100, "" 200, "" 500, "" 1000, "" 2000)
set xlabel ""
unset logscale y
set yrange [0:785.26]
set ytics 100 format "%g"
set label "time (us)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 2, \
     $aligned using 1:2 with linespoints ls 1
unset label
unset arrow

# A close-up of the panel above
set margins at screen across(92), at screen across(852), at screen down(662), at screen down(322)
set xtics ("20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000)
set xlabel "blocks"
unset logscale y
set yrange [148.47:272.57]
set ytics 10 format "%g"
set label "close-up: time (us)" at screen across(18), graph 0.5 center rotate
set arrow from first 121, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "aligned" at first 121, graph 1 center offset 0, 1.5 textcolor ls 1
set label "121: +60%" at first 121, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 241, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "aligned" at first 241, graph 1 center offset 0, 1.5 textcolor ls 1
set label "241: +26%" at first 241, graph 1 center offset 0, 0.6 textcolor ls 1
plot $aligned using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $aligned using 1:2 with linespoints ls 1, \
     $aligned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Title, notes and legend
set label "sum: Block count for a long sum" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); n=67,108,864, threads=512, cold cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "aligned at 121 blocks: +60%; waves rise from 1 to 2" at screen across(14), down(726) textcolor rgb "#444444"
set label "aligned at 241 blocks: +26%; waves rise from 2 to 3" at screen across(14), down(744) textcolor rgb "#444444"
set margins at screen across(866), at screen across(983), at screen down(762), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "aligned", \
     keyentry with lines ls 2 title "floor", \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 title "cliff"

unset multiplot
unset output
