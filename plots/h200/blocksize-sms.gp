# blocksize: A stream and a multiply-add chain, by SMs in use
# Does speed follow the number of cores?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-sms.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 586.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-sms.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # chain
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
set xrange [0.82258:160.47]
set logscale x

# chain: axis value, then median and 95% interval in us
$chain << END
1 18284 18268 18300
2 9143.6 9135.6 9151.6
4 4573.8 4569.7 4577.8
8 2288.9 2286.9 2290.9
13 1414 1412.8 1415.3
16 1146.8 1144.8 1150.6
25 736.54 735.61 737.48
32 575.23 574.22 577.94
37 503.39 502.92 503.87
49 378.94 378.15 379.82
61 307.59 306.9 308.62
64 289.79 289.46 290.12
66 289.18 288.85 289.52
73 271.26 270.95 271.57
85 235.57 235.3 235.84
97 199.89 199.66 200.12
109 182.16 181.95 182.37
121 164.3 164.07 164.53
128 146.62 146.45 146.79
132 146.63 146.47 146.8
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 5580.5 5553.8 5607.3
2 2799.7 2786.3 2813.1
4 1407.3 1400.5 1414
8 709.12 705.72 712.52
13 441.58 439.84 443.32
16 364.19 362.45 365.94
25 253.61 252.39 254.82
32 209.93 209.06 210.81
37 190.99 190.06 191.92
49 165.47 164.53 165.9
61 155.59 155.55 155.94
64 153.47 153.29 153.82
66 152.7 151.8 153.12
73 147.77 146.44 147.83
85 139.94 139.61 140.23
97 135.91 135.49 136.38
109 135.72 134.77 138.08
121 142.53 139.78 142.91
128 141.32 139.7 141.45
132 140.86 140.21 141.49
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
1 127.79
2 127.79
4 127.79
8 127.79
13 127.79
16 127.79
25 127.79
32 127.79
37 127.79
49 127.79
61 127.79
64 127.79
66 127.79
73 127.79
85 127.79
97 127.79
109 127.79
121 127.79
128 127.79
132 127.79
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [104.78:22300]
set logscale y
set ytics ("200 us" 200, "500 us" 500, "1 ms" 1000, "2 ms" 2000, "5 ms" 5000, "10 ms" 10000, "20 ms" 20000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: A stream and a multiply-add chain, by SMs in use" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; warps=32, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "chains=1,048,576, depth=4096 for chain. n=67,108,864 for tuned. " at screen across(14), down(568) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(586), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain", \
     keyentry with linespoints ls 2 title "tuned", \
     keyentry with lines ls 3 title "floor of tuned"

unset multiplot
unset output
