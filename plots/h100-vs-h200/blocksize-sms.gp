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

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
128 146.84
END

# H200: chain: its best point
$data_H200_chain_best << END
132 146.49
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 0.99969 0.99475 1.0047
2 0.99975 0.99356 1.0055
4 0.9997 0.99564 1.0038
8 0.99993 0.99587 1.004
13 1.0001 0.99425 1.0066
16 1.0001 0.99608 1.0042
25 0.99822 0.99353 1.0029
32 1.0028 0.99698 1.0108
37 0.99791 0.99175 1.0041
49 0.99814 0.99218 1.0041
61 0.99828 0.99009 1.006
64 0.99841 0.9915 1.0054
66 0.99781 0.99266 1.003
73 0.9972 0.99055 1.0039
85 0.99668 0.99102 1.0024
97 0.99973 0.99305 1.0064
109 0.99875 0.99046 1.0071
121 0.99679 0.98829 1.0046
128 0.99794 0.99155 1.0044
132 0.99606 0.9903 1.0018
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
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

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
85 190.09
END

# H200: tuned: its best point
$data_H200_tuned_best << END
109 135.31
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1 1.0009 0.99313 1.0087
2 1.0033 0.99568 1.011
4 0.99927 0.99117 1.0074
8 0.99604 0.98786 1.0043
13 0.95291 0.94607 0.9598
16 0.93571 0.92803 0.94347
25 0.89854 0.89171 0.90542
32 0.86968 0.86251 0.87691
37 0.84161 0.83396 0.84932
49 0.77864 0.77213 0.7852
61 0.78302 0.77669 0.7894
64 0.78168 0.7742 0.78924
66 0.78195 0.77447 0.7895
73 0.77418 0.76677 0.78166
85 0.73655 0.71916 0.75385
97 0.69047 0.68103 0.69593
109 0.69411 0.68831 0.70648
121 0.73788 0.73166 0.74554
128 0.7334 0.72638 0.74048
132 0.74189 0.7351 0.74745
END

set multiplot

# One curve, in each run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 5, "" 10, "" 20, "" 50, "" 100)
set xlabel ""
unset logscale y
set yrange [120.76:22185]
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
set yrange [116.6:6472.5]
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
set yrange [0.66171:1.0788]
set ytics 0.1 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $tuned_run_2_ratio using 1:2 with linespoints ls 2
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
