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
1 18285 18248 18322
2 9144.2 9125.7 9162.6
4 4574.4 4565.2 4583.6
8 2289.2 2284.5 2293.8
13 1416.7 1411.6 1421.9
16 1149.2 1144.6 1154.2
25 735.49 734.01 736.97
32 574.85 572.54 577.36
37 503.3 501.67 504.92
49 378.61 376.88 380.43
61 307.81 306.41 309.2
64 289.14 288.31 289.97
66 289.15 288.34 289.96
73 271.35 270.61 272.09
85 235.66 235.02 236.31
97 200.49 199.54 201.44
109 182.26 181.41 183.11
121 164.69 163.92 165.49
128 147.14 146.56 147.72
132 146.76 146.36 147.16
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 5582.8 5556.3 5609.2
2 2804 2790.7 2817.3
4 1407 1400.3 1413.6
8 708.22 704.87 711.58
13 441.18 439.09 443.27
16 363.15 361.43 364.87
25 252.58 251.6 253.55
32 209.6 208.6 210.59
37 190.33 189.45 191.21
49 165.55 164.81 166.29
61 155.86 155.17 156.54
64 153.54 152.89 153.66
66 152.54 152.15 152.91
73 146.97 146.42 147.21
85 139.92 139.62 140.61
97 135.73 135.42 136.16
109 136.53 134.48 138.95
121 143.32 139.03 143.8
128 140.55 140.1 140.79
132 141.39 141.18 141.67
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
1 127.92
2 127.92
4 127.92
8 127.92
13 127.92
16 127.92
25 127.92
32 127.92
37 127.92
49 127.92
61 127.92
64 127.92
66 127.92
73 127.92
85 127.92
97 127.92
109 127.92
121 127.92
128 127.92
132 127.92
END

# chain: its best point
$chain_best << END
132 146.76
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [104.89:22300]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 132, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 132, graph 1 to first 132, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of chain" at first 127.188079, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "132: 147 us" at first 127.188079, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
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
