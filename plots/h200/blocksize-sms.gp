# Does speed follow the number of cores?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-sms.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1003
height = 584
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "blocksize-sms.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 20.25 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 21.33)
note_font = fitting(font_size, 51.17)
label_font = fitting(font_size, 81.25)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # chain
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95 * point_zoom  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor of tuned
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
1 18284 18251 18317
2 9143.9 9127.5 9160.2
4 4573.8 4565.6 4582
8 2288.7 2284.6 2292.8
13 1414 1408.9 1419.9
16 1146.2 1144.1 1148.2
25 735.55 734.24 736.87
32 577.06 575 580.33
37 503.46 502.13 504.78
49 378.46 377.21 379.72
61 307.21 306.05 308.37
64 289.43 288.55 290.31
66 289.38 288.46 290.31
73 271.2 270.36 272.04
85 235.65 234.83 236.47
97 200.39 199.52 201.27
109 182.52 181.79 183.26
121 164.34 163.78 164.9
128 146.53 146.08 146.99
132 146.49 145.96 147.01
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 5577.9 5557.7 5598.1
2 2802.2 2792.1 2812.4
4 1407.8 1402.2 1413.5
8 708.22 705.66 710.79
13 441.26 439.85 442.67
16 362.61 361.3 363.92
25 252.35 251.44 253.27
32 209.17 208.41 209.93
37 190.3 189.42 191.17
49 164.65 163.99 165.3
61 156.08 155.37 156.79
64 153.26 152.55 153.96
66 152.22 151.53 152.92
73 147.23 146.55 147.91
85 140.01 139.37 140.65
97 136.11 135.48 136.73
109 135.31 134.85 137.03
121 142.74 142.25 143.5
128 140.85 140.2 141.5
132 141.89 141.3 142.24
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
1 127.94
2 127.94
4 127.94
8 127.94
13 127.94
16 127.94
25 127.94
32 127.94
37 127.94
49 127.94
61 127.94
64 127.94
66 127.94
73 127.94
85 127.94
97 127.94
109 127.94
121 127.94
128 127.94
132 127.94
END

# chain: its best point
$chain_best << END
132 146.49
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [104.9:22299]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 132, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 132, graph 1 to first 132, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of chain" at first 127.188079, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "132: 146 us" at first 127.188079, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1, \
     $chain_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Does speed follow the number of cores?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by SMs in use. NVIDIA H200; warps=32, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "chains=1,048,576, depth=4096 for chain. n=67,108,864 for tuned. " at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain" at screen across(12.00, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "tuned" at screen across(12.00, 1), down(10.92, 0), \
     keyentry with lines ls 3 title "floor of tuned" at screen across(12.00, 1), down(12.50, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(12.00, 1), down(14.08, 0)

unset multiplot
unset output
