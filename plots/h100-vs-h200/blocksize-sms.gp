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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
132 146.42
END

# H200: chain: its best point
$data_H200_chain_best << END
132 146.91
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 1.0011 0.99838 1.0037
2 1.0009 0.99623 1.0056
4 1.0014 0.99648 1.0061
8 1 0.99736 1.0027
13 1.0001 0.99744 1.0028
16 0.9998 0.99493 1.0028
25 1.002 0.99933 1.0047
32 1.0008 0.99719 1.0043
37 1.0024 0.99888 1.006
49 1.0027 0.99945 1.006
61 1.0028 0.99953 1.0061
64 1.0012 0.99643 1.0058
66 1.0029 0.99997 1.0059
73 1.0024 0.99878 1.0061
85 1.0031 1.0001 1.0061
97 1.0027 0.9987 1.0067
109 1.0031 0.99797 1.0082
121 1.003 0.99939 1.0067
128 1.0015 0.99749 1.0054
132 1.0034 0.99808 1.0086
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
73 190.21
END

# H200: tuned: its best point
$data_H200_tuned_best << END
109 135.56
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1 1.0042 0.99502 1.0134
2 1.0065 0.99792 1.0152
4 1.0071 0.99851 1.0158
8 1.0001 0.99158 1.0088
13 0.95367 0.94541 0.962
16 0.93353 0.92604 0.9411
25 0.8979 0.89022 0.90565
32 0.87214 0.86523 0.87912
37 0.84221 0.83547 0.84902
49 0.78053 0.77338 0.78775
61 0.78372 0.77637 0.79113
64 0.78194 0.77477 0.78918
66 0.78337 0.7759 0.79091
73 0.77452 0.76714 0.78198
85 0.7316 0.72507 0.75129
97 0.68777 0.68051 0.6973
109 0.69549 0.68776 0.70698
121 0.7289 0.70847 0.73867
128 0.72625 0.71933 0.73324
132 0.73619 0.72917 0.74328
END

set multiplot

# One curve, in each run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 5, "" 10, "" 20, "" 50, "" 100)
set xlabel ""
unset logscale y
set yrange [120.7:22204]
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
set yrange [116.82:6491.8]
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
set yrange [0.65879:1.079]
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
