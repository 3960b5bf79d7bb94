# Do shared-memory access patterns matter?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-stride.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1021
height = 648
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "blocksize-stride.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 21.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 16.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 23.25)
note_font = fitting(font_size, 81.08)
label_font = fitting(font_size, 82.75)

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
set xrange [0.2:33.8]

# shared, run 1: axis value, then median and 95% interval in us
$shared_run_1 << END
1 37.293 37.277 37.309
2 70.109 70.054 70.163
3 37.302 37.272 37.342
4 136.38 136.28 136.47
5 37.307 37.29 37.324
6 70.124 70.078 70.17
7 37.291 37.259 37.326
8 268.8 268.61 268.99
9 37.299 37.278 37.319
10 70.132 70.04 70.259
11 37.296 37.27 37.322
12 136.38 136.25 136.51
13 37.299 37.281 37.316
14 70.149 70.052 70.263
15 37.304 37.288 37.32
16 533.82 533.46 534.19
17 37.301 37.269 37.334
18 70.176 70.097 70.254
19 37.304 37.256 37.352
20 136.4 136.22 136.58
21 37.303 37.288 37.319
22 70.149 70.052 70.284
23 37.301 37.269 37.349
24 268.83 268.61 269.05
25 37.309 37.29 37.328
26 70.152 70.073 70.231
27 37.312 37.288 37.336
28 136.38 136.28 136.47
29 37.307 37.29 37.324
30 70.129 70.083 70.175
31 37.301 37.285 37.317
32 1064.1 1063.3 1064.8
33 37.304 37.289 37.319
END

# shared, run 2: axis value, then median and 95% interval in us
$shared_run_2 << END
1 37.256 37.192 37.32
2 70.021 69.943 70.119
3 37.26 37.242 37.278
4 136.33 136.26 136.4
5 37.269 37.205 37.333
6 70.015 69.975 70.054
7 37.254 37.221 37.3
8 268.8 268.66 268.94
9 37.261 37.238 37.285
10 70.056 69.991 70.122
11 37.264 37.24 37.288
12 136.34 136.27 136.41
13 37.269 37.244 37.295
14 70.016 69.938 70.112
15 37.27 37.246 37.294
16 533.76 533.5 534.02
17 37.259 37.242 37.275
18 70.056 70.018 70.093
19 37.261 37.197 37.325
20 136.32 136.25 136.39
21 37.263 37.199 37.327
22 70.064 70.021 70.106
23 37.267 37.249 37.285
24 268.77 268.64 268.9
25 37.261 37.235 37.288
26 70.047 70.009 70.086
27 37.28 37.258 37.302
28 136.33 136.26 136.4
29 37.271 37.228 37.319
30 70.053 69.977 70.161
31 37.256 37.233 37.279
32 1063.9 1063.4 1064.4
33 37.263 37.23 37.312
END

# shared, run 2: axis value, then ratio of medians and its interval
$shared_run_2_ratio << END
1 0.99901 0.99687 1.0012
2 0.99874 0.99686 1.0009
3 0.99886 0.99732 1.0002
4 0.99966 0.99848 1.0008
5 0.999 0.99683 1.0012
6 0.99844 0.99723 0.99966
7 0.99901 0.99719 1.0011
8 1 0.99876 1.0012
9 0.999 0.99782 1.0002
10 0.99893 0.99618 1.0012
11 0.99914 0.99781 1.0005
12 0.99974 0.99831 1.0012
13 0.99921 0.99807 1.0004
14 0.9981 0.99537 1.0009
15 0.99909 0.99802 1.0002
16 0.99988 0.9987 1.0011
17 0.99886 0.99755 1.0001
18 0.99829 0.99664 0.99995
19 0.99886 0.99586 1.0019
20 0.99943 0.99764 1.0012
21 0.99891 0.99678 1.001
22 0.99879 0.99626 1.0008
23 0.99907 0.99732 1.0004
24 0.99976 0.99846 1.0011
25 0.99872 0.9975 0.99993
26 0.99851 0.99684 1.0002
27 0.99914 0.9979 1.0004
28 0.99966 0.99848 1.0008
29 0.99905 0.99745 1.0008
30 0.99893 0.99719 1.0011
31 0.99878 0.99773 0.99984
32 0.99982 0.99864 1.001
33 0.99889 0.99759 1.0006
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(7.17, 0.7111), at screen down(7.17, 0)
set xtics ("" 4, "" 8, "" 12, "" 16, "" 20, "" 24, "" 28, "" 32)
set xlabel ""
unset logscale y
set yrange [32.395:1223.7]
set logscale y
set ytics ("50" 50, "70" 70, "100" 100, "150" 150, "200" 200, "300" 300, "500" 500, "700" 700, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "shared" at graph 0, screen down(6.17, 0) font label_font
plot $shared_run_1 using 1:2 with linespoints ls 1, \
     $shared_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.7111)
set xtics ("4" 4, "8" 8, "12" 12, "16" 16, "20" 20, "24" 24, "28" 28, "32" 32)
set xlabel "stride between lanes (words)"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.02 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $shared_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Do shared-memory access patterns matter?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Shared memory read at a stride. NVIDIA H100 80GB HBM3 and NVIDIA H200; chains=1,048,576, depth=256, paths=32, threads=256, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(11.42, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(11.42, 1), down(9.50, 0)

unset multiplot
unset output
