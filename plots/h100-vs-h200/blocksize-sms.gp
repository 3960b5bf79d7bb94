# Does speed follow the number of cores?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-sms.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1160
height = 505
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
across(ems, share) = (ems * font_size + share * (width - 30.00 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 17.92 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 21.33)
note_font = fitting(font_size, 66.83)
label_font = fitting(font_size, 94.33)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95 * point_zoom  # H200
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

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
1 18285 18279 18290
2 9144.2 9141.4 9147
4 4573.8 4571 4577.9
8 2288.9 2288.2 2289.6
13 1413.9 1413.4 1414.3
16 1146.3 1145.6 1149.2
25 735.49 735.26 735.72
32 574.91 574.73 575.09
37 503.39 503.14 503.64
49 378.46 378.3 378.63
61 307 306.9 307.09
64 289.24 289.05 289.45
66 289.12 289.01 289.23
73 271.23 271.12 271.34
85 235.56 235.48 235.64
97 199.9 199.81 200
109 182.11 182.02 182.21
121 164.28 164.22 164.33
128 146.7 146.63 146.78
132 146.42 146.37 146.47
END

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
132 146.42
END

# H200: chain: its best point
$data_H200_chain_best << END
132 146.76
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 1 0.99769 1.0023
2 1 0.99767 1.0023
4 1.0001 0.99723 1.0028
8 1.0001 0.99779 1.0024
13 1.002 0.99808 1.006
16 1.0025 0.996 1.0075
25 1 0.99768 1.0023
32 0.99989 0.99557 1.0046
37 0.99981 0.99608 1.0035
49 1.0004 0.99538 1.0056
61 1.0026 0.99779 1.0075
64 0.99967 0.99606 1.0032
66 1.0001 0.99694 1.0033
73 1.0004 0.9973 1.0036
85 1.0004 0.99736 1.0035
97 1.0029 0.99771 1.0082
109 1.0008 0.99563 1.006
121 1.0025 0.99748 1.0077
128 1.003 0.99854 1.0074
132 1.0023 0.9992 1.0054
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
1 5570.9 5544.8 5597
2 2790.9 2777.8 2804
4 1401.3 1394.7 1407.8
8 709.47 706.15 712.8
13 463.12 461.24 465
16 389.12 387.3 390.94
25 281.44 280.12 282.76
32 240.46 239.48 241.43
37 226.16 225.22 227.1
49 211.6 210.57 212.63
61 199.11 198.2 200.01
64 196.16 195.25 197.06
66 194.81 193.91 195.71
73 190.21 189.33 191.09
85 191.48 187.38 192.25
97 197.59 195.85 198.71
109 194.91 194.01 195.81
121 193.83 192.93 194.73
128 192.69 191.8 193.59
132 191.16 190.27 192.04
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
73 190.21
END

# H200: tuned: its best point
$data_H200_tuned_best << END
97 135.73
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1 1.0021 0.99274 1.0116
2 1.0047 0.99526 1.0142
4 1.0041 0.99465 1.0136
8 0.99824 0.98888 1.0077
13 0.95263 0.94429 0.96105
16 0.93326 0.92451 0.9421
25 0.89744 0.88979 0.90516
32 0.87167 0.86403 0.87937
37 0.84156 0.8342 0.84899
49 0.78236 0.77509 0.78969
61 0.78279 0.77582 0.78982
64 0.78273 0.77586 0.78702
66 0.78303 0.77741 0.78858
73 0.77269 0.76622 0.77757
85 0.73075 0.72628 0.75039
97 0.68691 0.6815 0.6952
109 0.70047 0.68676 0.71619
121 0.73942 0.71394 0.74532
128 0.72939 0.72369 0.73406
132 0.73964 0.73516 0.74458
END

set multiplot

# One curve, in each run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 5, "" 10, "" 20, "" 50, "" 100)
set xlabel ""
unset logscale y
set yrange [120.71:22180]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "chain" at graph 0, screen down(6.17, 0) font label_font
plot $chain_run_1 using 1:2 with linespoints ls 1, \
     $chain_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_chain_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_chain_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(8.33, 1), at screen down(8.33, 0.6897)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $chain_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $chain_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(15.00, 0.5), at screen across(15.00, 1), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 5, "" 10, "" 20, "" 50, "" 100)
set xlabel ""
unset logscale y
set yrange [116.98:6477.7]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(6.17, 0) font label_font
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_tuned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_tuned_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(15.00, 0.5), at screen across(15.00, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.6897)
set xtics ("1" 1, "2" 2, "5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set xlabel "SMs in use"
unset logscale y
set yrange [0.65787:1.079]
set ytics 0.1 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Does speed follow the number of cores?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by SMs in use. NVIDIA H100 80GB HBM3 and NVIDIA H200; warps=32, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set label "chains=1,048,576, depth=4096 for chain. n=67,108,864 for tuned. " at screen across(1.17, 0), down(16.33, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(19.67, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(19.67, 1), down(9.50, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(19.67, 1), down(11.08, 0)

unset multiplot
unset output
