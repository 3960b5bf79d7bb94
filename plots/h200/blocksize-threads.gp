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
32 1263.6 1260.2 1267.1
64 633.79 632.06 635.52
96 423.71 422.56 424.87
128 319.68 318.81 320.55
160 257.34 256.23 258.46
192 215.9 215.29 216.52
224 205.14 204.32 205.96
256 203.62 203.04 204.19
288 210.05 209.45 210.64
320 213.6 212.69 214.51
352 224.96 224.32 225.6
384 219.04 218.42 219.66
416 240.7 239.82 241.59
448 231.87 230.83 232.91
480 228.96 228.3 229.62
512 221.73 221.1 222.36
544 257.63 256.43 258.83
576 249.63 248.77 250.5
608 245.76 244.87 246.65
640 238.69 237.94 239.44
672 236.03 234.97 237.1
704 304.06 303.23 304.89
736 298.05 297.22 298.88
768 288.96 288.11 289.81
800 283.33 282.37 284.28
832 276.9 276.08 277.71
864 272.5 271.73 273.26
896 266.46 265.62 267.31
928 263.36 262.5 264.22
960 257.89 256.97 258.81
992 255.63 254.62 256.64
1024 249.34 248.3 250.39
END

# chain: axis value, then median and 95% interval in us
$chain << END
16 285.18 284.57 285.8
17 267.87 266.72 269.15
32 147.1 146.6 147.61
33 276.99 275.8 278.22
48 191.76 190.93 192.59
49 189.34 188.93 189.75
64 146.94 146.44 147.44
65 213.7 213.23 214.16
80 173.82 173.14 174.5
81 173.6 173.23 173.97
96 147.63 146.98 148.28
97 189.49 189.08 189.9
112 165.46 164.79 166.26
113 165.02 164.51 165.54
128 146.88 146.37 147.39
129 180.72 180.33 181.11
144 162.85 162.34 163.35
145 161.28 160.72 162.2
160 147.31 146.81 147.82
161 173.34 172.98 173.71
176 159.95 159.57 160.33
177 158.21 157.48 158.95
192 146.67 146.28 147.07
193 170.51 170.01 171.01
208 159.36 158.88 159.84
209 159.34 158.97 159.72
224 147.9 147.21 148.6
225 166.22 165.72 166.71
240 156.99 156.43 157.55
241 152.8 152.31 153.29
256 148.06 147.62 148.51
257 162.43 161.63 163.24
288 146.82 146.31 147.33
289 162.58 162.05 163.1
320 144.94 144.35 145.54
321 159.28 158.71 160.01
352 147.93 147.21 148.65
353 158.7 158.25 159.16
384 145.34 144.86 145.83
385 157.57 157.08 158.06
416 150.03 149.5 150.56
417 161.18 160.81 161.55
448 146.11 145.51 146.72
449 155.36 154.89 155.83
480 146.64 146.17 147.11
481 155.58 155.03 156.14
512 146.74 146.01 147.48
513 155.26 154.59 155.94
544 146.72 146.01 147.43
545 155.49 154.9 156.08
576 144.48 143.9 145.06
577 152.86 152.38 153.35
608 152.61 152.16 153.06
609 159.34 158.87 159.82
640 148.38 147.84 148.93
641 157.28 156.8 157.76
672 143.79 143.31 144.28
673 150.59 149.86 151.32
704 150.64 150.1 151.18
705 157.2 156.64 157.76
736 146.16 145.43 146.89
737 150.95 150.31 151.6
768 150.96 150.41 151.51
769 157.41 156.88 157.93
800 144.02 143.53 144.5
801 148.58 148.08 149.07
832 148.61 148.07 149.15
833 155.49 154.75 156.24
864 155.09 154.58 155.6
865 159.58 159.21 159.96
896 144.42 143.78 145.07
897 151.32 150.6 152.04
928 150.69 150.27 151.11
929 155.66 155.07 156.24
960 155.09 154.58 155.6
961 159.9 159.29 160.61
992 159.44 158.92 159.96
993 146.27 145.78 146.77
1024 146.1 145.6 146.59
END

# empty: axis value, then median and 95% interval in us
$empty << END
32 1265 1264.1 1265.8
64 633.79 633.37 634.21
96 423.39 423.11 423.67
128 318.21 318 318.42
160 255.2 255.03 255.37
192 213.34 213.14 213.55
224 183.09 182.84 183.42
256 160.62 160.41 160.85
288 143.09 142.98 143.2
320 129.13 129.01 129.25
352 117.56 117.4 117.73
384 108.1 107.95 108.26
416 99.992 99.842 100.14
448 93.016 92.864 93.168
480 87.06 86.906 87.213
512 81.792 81.596 81.988
544 77.267 77.097 77.437
576 73.088 72.948 73.228
608 69.413 69.28 69.547
640 66.357 66.23 66.485
672 63.813 63.691 63.936
704 88.704 88.441 88.971
736 86.106 85.854 86.622
768 84.33 84.025 84.659
800 83.117 82.795 83.52
832 79.674 79.495 79.852
864 79.776 79.597 79.954
896 76.544 76.376 76.712
928 76.512 76.219 76.952
960 74.534 74.283 74.786
992 74.829 74.543 75.134
1024 74.268 73.984 74.613
END

# persistent: axis value, then median and 95% interval in us
$persistent << END
32 253.01 251.85 254.17
64 175.84 174.62 177.09
96 177.13 176.1 177.58
128 175.71 174.3 177.17
160 178.88 178.16 179.9
192 178.66 178.16 179.54
224 177.71 177.09 178.78
256 175.6 174.98 176.32
288 177.2 176.43 178.14
320 178.91 178 179.49
352 183.79 182.86 184.35
384 179.06 176.93 179.65
416 188.17 187.34 189
448 182.93 181.78 183.74
480 178.72 177.89 179.23
512 175.73 174.78 176.11
544 190.53 189.69 191.37
576 185.7 184.3 186
608 181.46 180.03 181.84
640 179.01 177.46 179.78
672 177.22 176.51 177.92
704 204.08 203.18 204.98
736 200.11 199.17 201.06
768 195.55 194.69 196.41
800 191.27 190.43 192.12
832 188.34 187.51 189.18
864 185.46 184.46 186.02
896 182.8 181.9 183.23
928 180.48 179.82 181.02
960 178.78 177.73 179.63
992 176.77 176.35 177.81
1024 175.15 174.34 175.9
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
32 161.55 161.28 161.82
64 129.65 128.98 130.94
96 129.28 129.04 130.75
128 129.27 129.12 130.56
160 130.18 129.69 130.95
192 129.73 129.63 131.26
224 130.3 130 131.17
256 132.9 132.32 133.95
288 130.42 130.21 130.72
320 131.28 130.33 132
352 130.75 130.36 130.91
384 130.75 130.63 132
416 131.01 130.53 132.06
448 131.17 130.72 132.22
480 130.82 130.56 131.14
512 132.13 131.58 133.02
544 130.89 130.63 132.22
576 131.38 130.64 131.71
608 130.93 130.56 131.5
640 130.84 130.56 132.58
672 130.74 130.46 131
704 130.11 129.25 131.36
736 130.77 129.82 131.34
768 130.69 129.92 131.04
800 130.5 130.05 131.17
832 130.38 129.85 131
864 130.95 130.17 132.03
896 130.56 130.21 132
928 130.75 130.31 131.62
960 131.17 130.5 131.71
992 131.07 130.53 132.48
1024 132.11 131.17 132.54
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
32 127.87
1024 127.87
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
256 203.62
END

# tuned: its best point
$tuned_best << END
128 129.27
END

# forum: the point after each cliff
$forum_cliffs << END
544 257.63
704 304.06
END

# empty: the point after each cliff
$empty_cliffs << END
704 88.704
END

# persistent: the point after each cliff
$persistent_cliffs << END
704 204.08
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [55.49:1454.7]
set logscale y
set ytics ("70" 70, "100" 100, "150" 150, "200" 200, "300" 300, "500" 500, "700" 700, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 5 lw 0.6 dt (2, 4)
set arrow from first 128, graph 1 to first 128, screen down(7.92, 0) nohead ls 5 lw 0.6
set label "best: tuned" at first 128, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "128: 129 us" at first 128, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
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
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 5 lw 0.6 dt (2, 4)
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
