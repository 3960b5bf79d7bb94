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
32 1263.2 1259.2 1267.2
64 634.53 632.68 636.38
96 424.21 422.16 426.26
128 319.81 318.73 320.88
160 257.89 256.63 259.14
192 216.59 215.74 217.45
224 205.15 204.46 205.84
256 203.65 202.96 204.33
288 210.13 209.33 210.93
320 212.51 211.55 213.47
352 225.2 224.52 225.88
384 218.85 218.11 219.59
416 240.06 238.88 241.25
448 231.71 230.68 232.74
480 228.83 228.05 229.61
512 221.79 221.02 222.56
544 257.44 256.7 258.18
576 249.73 249.01 250.44
608 245.25 244.61 245.89
640 238.72 238.05 239.39
672 236.03 235.08 236.99
704 304.48 303.59 305.37
736 298.14 297.26 299.03
768 288.9 288.05 289.74
800 283.71 282.85 284.57
832 277.18 276.39 277.98
864 272.29 271.18 273.4
896 265.87 264.59 267.21
928 263.49 262.77 264.21
960 258.02 257.28 258.75
992 255.46 254.71 256.2
1024 249.73 248.85 250.61
END

# chain: axis value, then median and 95% interval in us
$chain << END
16 285.25 284.62 285.87
17 267.74 266.84 268.96
32 146.99 146.68 147.31
33 276.29 275.09 277.48
48 192.45 191.61 193.43
49 189.36 188.95 189.77
64 146.91 146.6 147.22
65 213.76 213.29 214.23
80 173.81 173.43 174.19
81 173.63 173.24 174.03
96 147.01 146.67 147.35
97 189.39 188.69 190.1
112 165.06 164.56 165.75
113 164.72 164.4 165.04
128 146.85 146.54 147.16
129 180.69 180.29 181.08
144 162.82 162.46 163.17
145 160.67 160.22 161.13
160 147.47 147.12 147.82
161 173.39 173.02 173.76
176 159.89 159.49 160.28
177 157.6 157.03 158.17
192 146.78 146.27 147.3
193 170.43 170.05 170.81
208 159.47 159.09 159.86
209 159.26 158.91 159.62
224 147.5 147.16 147.85
225 166.11 165.76 166.46
240 156.96 156.58 157.34
241 152.75 152.21 153.29
256 147.97 147.7 148.24
257 162.77 162.16 163.51
288 146.78 146.25 147.33
289 162.4 161.71 163.09
320 145.06 144.39 145.81
321 158.81 158.22 159.4
352 147.73 147.11 148.38
353 158.77 158.41 159.12
384 145.26 144.83 145.7
385 157.44 157.08 157.8
416 150.03 149.68 150.39
417 161.54 160.85 162.22
448 145.86 145.3 146.41
449 155.36 154.98 155.74
480 146.37 145.96 146.77
481 155.34 154.99 155.69
512 146.37 145.98 146.76
513 155.34 154.67 156.02
544 146.46 145.8 147.25
545 155.07 154.68 155.46
576 144.19 143.76 144.62
577 152.89 152.31 153.47
608 152.61 152.23 152.98
609 159.22 158.87 159.56
640 148.27 147.97 148.57
641 157.18 156.8 157.57
672 143.79 143.36 144.22
673 150.82 150.28 151.35
704 150.53 150.13 150.93
705 157.41 156.79 158.15
736 146.08 145.65 146.51
737 150.66 150.18 151.15
768 150.46 149.74 151.2
769 157.26 156.88 157.65
800 143.94 143.51 144.36
801 148.64 148.11 149.17
832 148.75 148.24 149.26
833 155.15 154.67 155.64
864 155.02 154.63 155.41
865 159.62 159.16 160.07
896 143.94 143.27 144.61
897 150.7 150.09 151.32
928 150.66 150.27 151.04
929 155.1 154.74 155.47
960 155.52 154.83 156.21
961 159.63 159.29 159.97
992 159.39 159.01 159.78
993 146.32 145.9 146.74
1024 146.11 145.68 146.55
END

# empty: axis value, then median and 95% interval in us
$empty << END
32 1264.4 1259.3 1269.5
64 634.53 631.68 637.38
96 423.94 422.23 425.64
128 318.75 317.53 319.98
160 255.52 254.43 256.61
192 213.41 212.58 214.24
224 183.3 182.57 184.04
256 160.83 160.21 161.45
288 143.23 142.62 143.84
320 129.25 128.7 129.8
352 117.69 117.22 118.15
384 108.12 107.7 108.54
416 100.05 99.65 100.45
448 93.136 92.773 93.499
480 87.056 86.737 87.375
512 81.84 81.494 82.186
544 77.226 76.927 77.524
576 73.08 72.792 73.369
608 69.469 69.154 69.784
640 66.331 66.087 66.575
672 63.774 63.506 64.041
704 88.592 88.228 88.956
736 86.056 85.727 86.385
768 84.032 83.666 84.398
800 83.051 82.694 83.409
832 79.584 79.267 79.902
864 79.893 79.511 80.276
896 76.56 76.265 76.856
928 76.322 76.021 76.623
960 74.435 74.141 74.729
992 74.839 74.484 75.193
1024 73.9 73.608 74.191
END

# persistent: axis value, then median and 95% interval in us
$persistent << END
32 252.78 251.54 254.03
64 175.55 174.43 175.98
96 177.2 176.38 178.19
128 175.47 174.64 176.08
160 178.93 178.29 179.76
192 178.82 177.96 179.67
224 176.83 176.56 177.86
256 175.34 174.58 176.26
288 177.23 175.89 177.97
320 178.88 177.55 180.05
352 184.18 183.26 185.09
384 178.51 177.66 179.71
416 187.79 186.86 188.72
448 182.25 181.42 183.08
480 179.02 177.95 179.44
512 175.06 174.61 175.68
544 190.03 189.09 190.97
576 185.62 184.68 186.55
608 180.85 179.99 181.71
640 178.88 178.02 179.74
672 177.2 176.59 177.66
704 204.29 203.28 205.3
736 199.39 198.34 201.73
768 194.51 193.55 195.47
800 191.5 190.55 192.44
832 188.14 187.21 189.07
864 185.39 184.45 186.34
896 183.47 182.57 184.37
928 180.93 180.08 181.77
960 178.61 178.1 180.06
992 176.94 176.58 177.73
1024 175.23 174.32 176
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
32 161.54 161.38 162.53
64 129.06 128.9 130.68
96 129.18 129.03 130.75
128 129.33 128.94 130.69
160 129.66 129.44 130.02
192 129.98 129.34 130.53
224 129.95 129.6 130.11
256 132.83 132.29 133.22
288 130.69 130.26 130.99
320 130.59 130.34 131.17
352 130.73 130.46 131.1
384 130.96 130.53 131.75
416 130.69 130.53 132.12
448 130.5 130.18 130.64
480 130.93 130.72 132
512 131.9 131.52 132.88
544 130.63 130.4 131.1
576 130.67 130.53 131.97
608 130.79 130.53 132.13
640 130.88 130.5 132.26
672 130.85 130.39 131.84
704 130.21 129.5 131.48
736 131.04 129.5 131.65
768 130.26 129.7 131.42
800 130.59 129.78 131.1
832 130.13 129.92 130.75
864 130.56 130.21 132.29
896 130.33 129.95 131.99
928 130.69 130.43 131.26
960 130.53 130.31 131.17
992 130.98 130.35 131.81
1024 130.75 130.31 130.98
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
32 127.94
1024 127.94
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
256 203.65
END

# tuned: its best point
$tuned_best << END
64 129.06
END

# forum: the point after each cliff
$forum_cliffs << END
544 257.44
704 304.48
END

# empty: the point after each cliff
$empty_cliffs << END
704 88.592
END

# persistent: the point after each cliff
$persistent_cliffs << END
704 204.29
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.58, 0.7547), at screen down(8.58, 0)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [55.455:1454]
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
