# How many warps does an SM need to hide latency?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-warps.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 982
height = 793
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "blocksize-warps.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 18.50 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 21.92 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 27.33)
note_font = fitting(font_size, 62.25)
label_font = fitting(font_size, 79.50)

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7 * point_zoom  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # chain
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7 * point_zoom  # paired
set style line 4 lc rgb "#0072B2" lw 2 pt 12 ps 0.95 * point_zoom  # tuned
set style line 5 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor of forum
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [0.84675:75.584]
set logscale x

# forum: axis value, then median and 95% interval in ms
$forum << END
1 26.27 26.224 26.317
2 13.257 13.21 13.32
3 8.8533 8.8377 8.8689
4 6.6694 6.65 6.6888
5 5.3464 5.337 5.3558
6 4.4861 4.4704 4.5116
7 3.844 3.8372 3.8508
8 3.3763 3.3703 3.3822
10 2.7203 2.7152 2.7253
12 2.286 2.2778 2.2962
14 1.9798 1.9762 1.9834
16 1.7419 1.7381 1.7457
20 1.4175 1.4146 1.4205
24 1.2015 1.1992 1.2038
28 1.0499 1.0458 1.0541
32 0.93222 0.93013 0.93432
36 0.84147 0.83794 0.84501
40 0.77021 0.76825 0.77216
44 0.71014 0.70828 0.71201
48 0.65862 0.6553 0.66294
52 0.61334 0.61123 0.61546
56 0.57395 0.5725 0.57541
60 0.54525 0.5425 0.55025
64 0.5121 0.50951 0.51496
END

# chain: axis value, then median and 95% interval in ms
$chain << END
1 9.472 9.4705 9.4735
2 4.7419 4.7412 4.7427
3 3.1653 3.1648 3.1658
4 2.377 2.3766 2.3774
5 1.9127 1.9124 1.913
6 1.5987 1.5984 1.5989
7 1.3721 1.3717 1.3724
8 1.1977 1.1975 1.1979
10 0.97562 0.9753 0.97829
12 0.81795 0.8176 0.81845
14 0.73549 0.73532 0.73565
16 0.64435 0.64403 0.64469
20 0.6241 0.62388 0.62431
24 0.62419 0.62395 0.62443
28 0.62051 0.62029 0.62073
32 0.62845 0.62826 0.62864
36 0.62515 0.62497 0.62534
40 0.61792 0.61777 0.61807
44 0.6175 0.61727 0.61774
48 0.61923 0.61893 0.61961
52 0.61629 0.61604 0.61654
56 0.62531 0.62513 0.62549
60 0.62064 0.62039 0.62089
64 0.62557 0.62535 0.62579
END

# paired: axis value, then median and 95% interval in ms
$paired << END
1 4.831 4.8296 4.8324
2 2.4215 2.4208 2.4222
3 1.6184 1.618 1.6189
4 1.2125 1.2122 1.2129
5 0.99731 0.99695 0.99767
6 0.83443 0.83419 0.83468
7 0.71693 0.71666 0.71719
8 0.62704 0.62656 0.63011
10 0.72618 0.72575 0.72704
12 0.60832 0.60807 0.60857
14 0.69011 0.68966 0.69057
16 0.612 0.61176 0.61224
20 0.61315 0.61267 0.61369
24 0.60246 0.6022 0.60273
28 0.61008 0.60984 0.61032
32 0.6271 0.62687 0.62734
36 0.61056 0.61008 0.61124
40 0.61098 0.61069 0.61126
44 0.62362 0.62321 0.62402
48 0.61859 0.61828 0.61891
52 0.62285 0.62256 0.62314
56 0.6095 0.60926 0.60975
60 0.62246 0.62209 0.62284
64 0.62666 0.62639 0.62692
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
1 4.2016 4.1765 4.2267
2 2.2025 2.1952 2.2098
3 1.5429 1.5376 1.5483
4 1.1668 1.1594 1.1741
5 0.9768 0.97356 0.98004
6 0.84013 0.83734 0.84291
7 0.7424 0.73973 0.74507
8 0.67136 0.66913 0.67359
10 0.56218 0.56034 0.56401
12 0.4897 0.48736 0.49204
14 0.43373 0.43153 0.43593
16 0.39222 0.39024 0.3942
20 0.3353 0.33322 0.33737
24 0.29637 0.29444 0.2983
28 0.27085 0.26869 0.273
32 0.26054 0.25867 0.26242
36 0.24658 0.24504 0.24811
40 0.2408 0.23873 0.24287
44 0.24157 0.23983 0.24331
48 0.23946 0.23738 0.24154
52 0.23827 0.23619 0.24035
56 0.24032 0.23859 0.24205
60 0.23667 0.23497 0.23838
64 0.25968 0.24822 0.26026
END

# floor of forum: axis value, least time that the card's ceilings allow in ms
$floor << END
1 0.19667
2 0.19667
3 0.19667
4 0.19667
5 0.19667
6 0.19667
7 0.19667
8 0.19667
10 0.19667
12 0.19667
14 0.19667
16 0.19667
20 0.19667
24 0.19667
28 0.19667
32 0.19667
36 0.19667
40 0.19667
44 0.19667
48 0.19667
52 0.19667
56 0.19667
60 0.19667
64 0.19667
END

# paired: axis value, resident blocks
$paired_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# chain: axis value, resident blocks
$chain_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# forum: axis value, resident blocks
$forum_resident << END
1 1
2 1
3 1
4 1
5 1
6 1
7 1
8 1
10 1
12 1
14 1
16 1
20 1
24 1
28 1
32 1
36 2
40 2
44 2
48 2
52 2
56 2
60 2
64 2
END

# forum: its best point
$forum_best << END
64 0.5121
END

# tuned: its best point
$tuned_best << END
60 0.23667
END

# paired: the point after each cliff
$paired_cliffs << END
10 0.72618
END

set multiplot

# Every curve
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32, "" 64)
set xlabel ""
unset logscale y
set yrange [0.1617:31.952]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 10, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 10, graph 1 to first 10, screen down(7.92, 0) nohead ls 3 lw 0.6
set label "paired" at first 10, screen down(6.00, 0) center font label_font textcolor rgb "#4189B1"
set label "10: +16%" at first 10, screen down(7.25, 0) center font label_font textcolor rgb "#4189B1"
set arrow from first 60, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 60, graph 1 to first 40.9387383, screen down(7.92, 0) nohead ls 4 lw 0.6
set label "best: tuned" at first 36.2139511, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "60: 237 us" at first 36.2139511, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 64, graph 1 to first 64, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of forum" at first 61.6420145, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "64: 512 us" at first 61.6420145, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
plot $floor using 1:2 with lines ls 5, \
     $tuned using 1:2 with linespoints ls 4, \
     $paired using 1:2 with linespoints ls 3, \
     $chain using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $tuned_best using 1:2 with points ls 4 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $paired_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(10.92, 1), at screen down(10.92, 0.7547)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32, "64" 64)
set xlabel "resident warps per SM"
unset logscale y
set yrange [0.76923:2.6]
set logscale y
set ytics ("1" 1, "2" 2)
set label "resident blocks / SM" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 10, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 60, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $paired_resident using 1:2 with linespoints ls 3, \
     $chain_resident using 1:2 with linespoints ls 2, \
     $forum_resident using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How many warps does an SM need to hide latency?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by resident warps. NVIDIA H100 80GB HBM3 (30 of 132 SMs); hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "paired from 8 to 10 warps: +16%; threads a block rise from 256 to 320" at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set label "Left out of the resident blocks: tuned." at screen across(1.17, 0), down(17.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the resident blocks: chain and paired under forum." at screen across(1.17, 0), down(18.92, 1) font note_font textcolor rgb "#444444"
set label "n=67,108,864 for forum, tuned. chains=1,048,576, depth=4096 for chain, paired. " at screen across(1.17, 0), down(20.33, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum" at screen across(10.17, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "chain" at screen across(10.17, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "paired" at screen across(10.17, 1), down(12.50, 0), \
     keyentry with linespoints ls 4 title "tuned" at screen across(10.17, 1), down(14.08, 0), \
     keyentry with lines ls 5 title "floor of forum" at screen across(10.17, 1), down(15.67, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(10.17, 1), down(17.25, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.17, 1), down(18.83, 0)

unset multiplot
unset output
