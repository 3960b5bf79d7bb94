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
1 18304 18261 18347
2 9152.5 9112.6 9192.5
4 4580.2 4561.8 4598.6
8 2289 2283.6 2294.4
13 1414 1410.7 1417.4
16 1146.1 1143.4 1148.8
25 736.96 735.22 738.7
32 575.34 573.47 577.21
37 504.61 503.08 506.14
49 379.5 378.42 380.57
61 307.86 306.95 308.78
64 289.58 288.42 290.74
66 289.96 289.22 290.7
73 271.89 271.01 272.78
85 236.29 235.66 236.92
97 200.45 199.74 201.16
109 182.68 181.84 183.51
121 164.77 164.23 165.32
128 146.92 146.41 147.42
132 146.91 146.19 147.63
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
1 5594.2 5569.1 5619.3
2 2809.1 2798.1 2820.1
4 1411.3 1405.8 1416.8
8 709.57 706.8 712.34
13 441.66 439.61 443.71
16 363.26 362.03 364.48
25 252.7 251.72 253.69
32 209.71 208.89 210.53
37 190.48 189.73 191.22
49 165.16 164.44 165.88
61 156.04 155.28 156.8
64 153.38 152.68 154.08
66 152.61 151.85 153.37
73 147.32 146.59 148.05
85 140.08 139.39 140.78
97 135.9 135.22 136.57
109 135.56 134.67 137.16
121 141.28 137.96 142.51
128 139.94 139.25 140.64
132 140.73 140.03 141.42
END

# floor of tuned: axis value, least time that the card's ceilings allow in us
$floor << END
1 127.87
2 127.87
4 127.87
8 127.87
13 127.87
16 127.87
25 127.87
32 127.87
37 127.87
49 127.87
61 127.87
64 127.87
66 127.87
73 127.87
85 127.87
97 127.87
109 127.87
121 127.87
128 127.87
132 127.87
END

# chain: its best point
$chain_best << END
132 146.91
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [104.84:22324]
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
