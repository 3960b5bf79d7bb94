# How much does the block size matter, and why?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-threads.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 997
height = 810
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "blocksize-threads.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 19.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 23.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 25.67)
note_font = fitting(font_size, 59.58)
label_font = fitting(font_size, 80.75)

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7 * point_zoom  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # chain
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7 * point_zoom  # empty
set style line 4 lc rgb "#009E73" lw 1.4 pt 12 ps 0.95 * point_zoom  # persistent
set style line 5 lc rgb "#0072B2" lw 2 pt 11 ps 0.7 * point_zoom  # tuned
set style line 6 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor of forum
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [-9.2:1049.2]

# forum: axis value, then median and 95% interval in us
$forum << END
32 1263.2 1258.7 1267.6
64 634.5 632.65 636.35
96 425.15 423.63 426.67
128 320 319.07 320.93
160 257.57 256.64 258.49
192 216.1 215.37 216.82
224 205.34 204.56 206.13
256 203.68 203.06 204.3
288 209.82 208.99 210.66
320 212.35 211.7 213
352 225.28 224.51 226.05
384 219.02 218.04 220
416 239.42 238.67 240.18
448 232.45 231.45 233.44
480 229.18 228.46 229.91
512 221.95 221.27 222.63
544 257.89 257 258.78
576 249.78 248.88 250.68
608 245.15 244.37 245.93
640 238.82 237.9 239.73
672 235.9 234.92 236.89
704 304.58 303.69 305.46
736 298.14 297.28 299.01
768 288.83 287.99 289.67
800 282.88 281.48 284.28
832 276.8 275.73 277.87
864 272.74 271.48 273.99
896 266.14 264.9 267.38
928 263.3 262.45 264.15
960 258.64 257.88 259.4
992 255.26 254.22 256.31
1024 249.46 248.33 250.58
END

# chain: axis value, then median and 95% interval in us
$chain << END
16 285.31 284.66 285.97
17 267.7 266.87 268.52
32 147.14 146.8 147.47
33 276.29 275.65 276.92
48 191.86 191.02 192.69
49 189.5 189.07 189.94
64 146.94 146.58 147.31
65 213.76 213.27 214.25
80 174 173.2 174.84
81 173.71 173.29 174.14
96 147.18 146.62 147.87
97 189.96 189.35 190.57
112 165.66 165.07 166.26
113 164.91 164.54 165.29
128 147.12 146.78 147.46
129 180.93 180.1 181.81
144 162.98 162.63 163.32
145 161.76 161.29 162.81
160 147.5 146.91 148.23
161 173.28 172.85 173.71
176 160.05 159.71 160.39
177 157.78 157.17 158.49
192 146.75 146.38 147.12
193 170.46 170.01 170.92
208 159.34 159.02 159.67
209 159.28 159.03 159.53
224 147.68 147.37 147.99
225 166.03 165.6 166.46
240 157.17 156.79 157.55
241 153.22 152.59 154.02
256 148.08 147.74 148.42
257 162.59 161.93 163.4
288 147.23 146.92 147.54
289 162.48 162.08 162.88
320 145.23 144.63 145.83
321 159.07 158.57 159.74
352 147.86 147.46 148.25
353 158.74 158.45 159.02
384 145.79 145.25 146.33
385 157.65 157.08 158.4
416 150.1 149.83 150.37
417 161.34 161.03 161.66
448 146.35 145.71 147
449 155.55 154.79 156.31
480 146.54 146.1 146.99
481 155.71 155.1 156.32
512 146.54 146.17 146.92
513 155.38 154.97 155.78
544 146.48 145.88 147.08
545 155.47 154.88 156.07
576 144.4 143.87 144.93
577 152.99 152.38 153.64
608 152.74 152.45 153.03
609 159.38 159.04 159.71
640 148.4 147.92 148.88
641 157.31 156.93 157.69
672 144.08 143.39 144.77
673 150.86 150.58 151.15
704 150.61 150.09 151.18
705 157.42 157.09 157.76
736 146.32 145.7 146.94
737 151.18 150.9 151.47
768 150.62 150.27 150.98
769 157.41 157.04 157.78
800 144.22 143.72 144.73
801 148.83 148.37 149.29
832 148.8 148.42 149.18
833 155.46 155.07 155.84
864 155.25 154.92 155.58
865 159.73 159.42 160.04
896 144.37 143.71 145.03
897 151.38 150.81 151.99
928 150.82 150.27 151.37
929 155.5 154.94 156.06
960 155.3 154.98 155.62
961 159.73 159.42 160.03
992 159.49 159.06 159.92
993 146.48 146.06 146.9
1024 146.37 145.76 146.98
END

# empty: axis value, then median and 95% interval in us
$empty << END
32 1263.3 1258.2 1268.5
64 634.78 633.16 636.41
96 423.94 422.4 425.47
128 318.72 317.69 319.75
160 255.74 255.04 256.45
192 213.63 213.01 214.26
224 183.4 182.91 183.89
256 160.93 160.34 161.51
288 143.29 142.66 143.91
320 129.3 128.93 129.67
352 117.85 117.44 118.25
384 108.17 107.67 108.66
416 100.18 99.779 100.57
448 93.116 92.848 93.384
480 87.111 86.687 87.536
512 81.908 81.596 82.219
544 77.222 76.9 77.545
576 73.141 72.839 73.444
608 69.664 69.445 69.883
640 66.427 66.264 66.589
672 63.877 63.635 64.119
704 88.787 88.556 89.018
736 86.029 85.809 86.249
768 84.16 83.907 84.413
800 83.029 82.757 83.302
832 79.713 79.505 79.921
864 79.834 79.447 80.22
896 76.525 76.332 76.718
928 76.443 76.255 76.63
960 74.573 74.22 74.926
992 74.72 74.434 75.006
1024 74.101 73.862 74.341
END

# persistent: axis value, then median and 95% interval in us
$persistent << END
32 253.15 251.58 253.73
64 175.65 174.62 176.19
96 177.24 176.35 178.03
128 175.7 174.75 176.48
160 179.29 178.45 180.12
192 178.94 178.37 179.47
224 177.1 176.58 177.9
256 175.86 174.72 176.67
288 177.38 176.82 178.53
320 178.87 178.35 180.11
352 184.18 183.36 185
384 178.91 178.06 179.77
416 187.99 187.52 188.96
448 182.54 181.89 182.96
480 178.7 177.46 179.49
512 175.31 174.03 175.58
544 190.14 189.25 191.02
576 185.47 184.62 186.32
608 181.81 181.17 182.53
640 178.57 178.1 179.65
672 177.26 176.85 178.06
704 204.48 203.52 205.44
736 199.78 198.78 201.18
768 194.69 194.37 195.87
800 191.21 190.31 192.1
832 188.39 187.51 189.27
864 184.84 183.98 185.7
896 182.98 182.16 183.81
928 180.4 179.42 180.94
960 178.69 178.16 179.62
992 177.52 177.01 177.76
1024 175.9 175.01 176.98
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
32 161.55 161.34 162.19
64 129.18 128.94 130.34
96 129.25 129.1 130.66
128 129.38 128.89 130.97
160 129.59 129.39 130.02
192 130.11 129.83 131.29
224 130.27 129.82 131.65
256 132.9 132.7 133.79
288 130.56 130.34 131.87
320 130.69 130.42 131.97
352 130.65 130.47 130.91
384 131.17 130.71 132.32
416 131.23 130.59 132.09
448 130.68 130.3 130.91
480 131.23 130.69 132.35
512 132.03 131.74 132.8
544 131.07 130.56 132.03
576 130.85 130.29 131.58
608 131.33 130.5 131.68
640 131.04 130.52 131.94
672 130.98 130.82 131.87
704 129.79 129.09 131.39
736 130.05 129.71 131.51
768 130.67 130.14 131.16
800 130.26 130.02 131.46
832 130.82 130.24 131.71
864 130.56 130.27 131.55
896 130.78 130.23 132
928 131.23 130.56 131.81
960 131.22 130.82 131.84
992 130.98 130.59 131.57
1024 130.99 130.53 131.36
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
32 127.92
1024 127.92
END

# tuned: axis value, resident blocks
$tuned_resident << END
32 32
64 32
96 21
128 16
160 12
192 10
224 9
256 8
288 7
320 6
352 5
384 5
416 4
512 4
544 3
672 3
704 2
1024 2
END

# persistent: axis value, resident blocks
$persistent_resident << END
32 32
64 32
96 21
128 16
160 12
192 10
224 9
256 8
288 7
320 6
352 5
384 5
416 4
512 4
544 3
672 3
704 2
1024 2
END

# empty: axis value, resident blocks
$empty_resident << END
32 32
64 32
96 21
128 16
160 12
192 10
224 9
256 8
288 7
320 6
352 5
384 5
416 4
512 4
544 3
672 3
704 2
1024 2
END

# chain: axis value, resident blocks
$chain_resident << END
16 32
64 32
65 21
96 21
97 16
128 16
129 12
160 12
161 10
192 10
193 9
224 9
225 8
256 8
257 7
288 7
289 6
320 6
321 5
384 5
385 4
512 4
513 3
672 3
673 2
1024 2
END

# forum: axis value, resident blocks
$forum_resident << END
32 32
64 32
96 21
128 16
160 12
192 10
224 9
256 8
288 7
320 6
352 5
384 5
416 4
512 4
544 3
672 3
704 2
1024 2
END

# forum: its best point
$forum_best << END
256 203.68
END

# tuned: its best point
$tuned_best << END
64 129.18
END

# forum: the point after each cliff
$forum_cliffs << END
544 257.89
704 304.58
END

# empty: the point after each cliff
$empty_cliffs << END
704 88.787
END

# persistent: the point after each cliff
$persistent_cliffs << END
704 204.48
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [55.546:1452.8]
set logscale y
set ytics ("70" 70, "100" 100, "150" 150, "200" 200, "300" 300, "500" 500, "700" 700, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 5 lw 0.6 dt (2, 4)
set arrow from first 64, graph 1 to first 64, screen down(7.92, 0) nohead ls 5 lw 0.6
set label "best: tuned" at first 64, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "64: 129 us" at first 64, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
set arrow from first 256, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 256, graph 1 to first 256, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of forum" at first 256, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "256: 204 us" at first 256, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 544, graph 1 to first 539.397632, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "forum" at first 511.196842, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "544: +16%" at first 511.196842, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 675.799211, screen down(7.92, 0) nohead ls 3 lw 0.6
set label "empty" at first 647.598421, screen down(6.00, 0) center font label_font textcolor rgb "#4189B1"
set label "704: +39%" at first 647.598421, screen down(7.25, 0) center font label_font textcolor rgb "#4189B1"
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 732.200789, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "forum" at first 760.401579, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "704: +29%" at first 760.401579, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
plot $floor using 1:2 with lines ls 6, \
     $tuned using 1:2 with linespoints ls 5, \
     $persistent using 1:2 with linespoints ls 4, \
     $empty using 1:2 with linespoints ls 3, \
     $chain using 1:2 with lines ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $tuned_best using 1:2 with points ls 5 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $forum_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $empty_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $persistent_cliffs using 1:2 with points ls 4 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(10.92, 1), at screen down(10.92, 0.7547)
set xtics ("0" 0, "128" 128, "256" 256, "384" 384, "512" 512, "640" 640, "768" 768, "896" 896, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [1.5385:41.6]
set logscale y
set ytics ("2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set label "resident blocks / SM" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 5 lw 0.6 dt (2, 4)
set arrow from first 256, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $tuned_resident using 1:2 with lines ls 5, \
     $persistent_resident using 1:2 with lines ls 4, \
     $empty_resident using 1:2 with lines ls 3, \
     $chain_resident using 1:2 with lines ls 2, \
     $forum_resident using 1:2 with lines ls 1
unset label
unset arrow

# Title, notes and legend
set label "How much does the block size matter, and why?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by block size. NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "empty from 672 to 704 threads: +39%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set label "forum from 672 to 704 threads: +29%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(17.50, 1) font note_font textcolor rgb "#444444"
set label "forum from 512 to 544 threads: +16%; resident blocks fall from 4 to 3 (the SM's limit on warps)" at screen across(1.17, 0), down(18.92, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the resident blocks: chain, empty, persistent and tuned under forum." at screen across(1.17, 0), down(20.33, 1) font note_font textcolor rgb "#444444"
set label "n=67,108,864 for forum, persistent, tuned. chains=1,048,576, depth=4096 for chain. idle=67,108,864 for empty. " at screen across(1.17, 0), down(21.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum" at screen across(11.42, 1), down(9.33, 0), \
     keyentry with lines ls 2 title "chain" at screen across(11.42, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "empty" at screen across(11.42, 1), down(12.50, 0), \
     keyentry with linespoints ls 4 title "persistent" at screen across(11.42, 1), down(14.08, 0), \
     keyentry with linespoints ls 5 title "tuned" at screen across(11.42, 1), down(15.67, 0), \
     keyentry with lines ls 6 title "floor of forum" at screen across(11.42, 1), down(17.25, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(11.42, 1), down(18.83, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(11.42, 1), down(20.42, 0)

unset multiplot
unset output
