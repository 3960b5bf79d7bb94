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
note_font = fitting(font_size, 57.67)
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
1 18290 18232 18348
2 9146.2 9110.2 9186.6
4 4575.2 4564.8 4585.6
8 2288.8 2283.6 2294.1
13 1413.9 1410.6 1417.1
16 1146 1143.4 1148.6
25 736.86 734.71 739.02
32 575.42 574.11 576.74
37 504.51 502.72 506.31
49 379.17 378.15 380.18
61 307.74 306.54 309.11
64 289.89 288.76 291.02
66 290.02 289.44 290.59
73 271.96 270.99 272.93
85 236.43 235.91 236.95
97 200.45 199.98 200.92
109 182.75 181.96 183.54
121 164.87 164.14 165.72
128 146.84 146.35 147.32
132 147.07 146.74 147.39
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 5572.9 5549.8 5596.1
2 2793 2781.8 2804.2
4 1408.8 1403 1414.6
8 711.04 707.75 714.33
13 463.07 461.22 464.93
16 387.52 385.73 389.31
25 280.85 279.72 281.97
32 240.51 239.39 241.63
37 226.11 225.08 227.14
49 211.46 210.52 212.39
61 199.33 198.63 200.04
64 196.06 195.07 197.04
66 194.67 193.7 195.65
73 190.18 189.22 191.13
85 190.09 186.58 193.79
97 197.12 196.47 198.93
109 194.93 193.95 195.91
121 193.45 192.48 194.42
128 192.05 191.09 193.02
132 191.26 190.3 192.22
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
1 178.45
2 178.45
4 178.45
8 178.45
13 178.45
16 178.45
25 178.45
32 178.45
37 178.45
49 178.45
61 178.45
64 178.45
66 178.45
73 178.45
85 178.45
97 178.45
109 178.45
121 178.45
128 178.45
132 178.45
END

# chain: its best point
$chain_best << END
128 146.84
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [121.06:22183]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 128, graph 1 to first 128, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of chain" at first 127.188079, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "128: 147 us" at first 127.188079, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1, \
     $chain_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Does speed follow the number of cores?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by SMs in use. NVIDIA H100 80GB HBM3; warps=32, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
