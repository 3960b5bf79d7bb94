# blocksize: A stream and a multiply-add chain, by block size
# How much does the block size matter, and why?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-threads.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 938.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-threads.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95  # chain
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7  # empty
set style line 4 lc rgb "#009E73" lw 1.4 pt 12 ps 0.95  # persistent
set style line 5 lc rgb "#0072B2" lw 2 pt 11 ps 0.7  # tuned
set style line 6 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor of forum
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
32 1263.9 1262.4 1265.5
64 633.82 633.04 634.61
96 424 423.47 424.53
128 319.74 319.35 320.14
160 257.89 257.21 258.56
192 224.93 224.23 225.63
224 229.22 228.25 230.18
256 228.75 227.96 229.54
288 233.98 233.25 234.71
320 236.85 235.94 237.76
352 249.68 249 250.36
384 243.84 242.76 244.92
416 266.5 265.71 267.28
448 256.83 255.66 258
480 253.34 252.36 254.33
512 246.4 245.43 247.37
544 284.13 283.34 284.92
576 274.59 273.77 275.42
608 269.73 268.84 270.62
640 262.86 261.85 263.88
672 259.54 258.76 260.31
704 330.91 330.5 331.32
736 323.87 323.33 324.41
768 314.56 313.78 316.74
800 308.16 307.78 308.54
832 301.34 300.47 302.23
864 295.97 295.5 296.44
896 289.82 289.31 290.34
928 286.08 285.51 286.65
960 280.48 279.43 281.53
992 278.08 277.41 278.75
1024 271.71 271.03 272.4
END

# chain: axis value, then median and 95% interval in us
$chain << END
16 283.36 282.68 284.04
17 265.66 264.91 266.41
32 146.05 145.7 146.39
33 274.24 273.33 275.15
48 190.43 189.72 191.14
49 188.14 187.69 188.59
64 146.02 145.66 146.37
65 212.26 211.63 212.88
80 172.98 172.35 173.6
81 172.53 172.11 172.94
96 146.61 145.95 147.41
97 188.86 188.41 189.31
112 163.77 163.23 164.3
113 164.19 163.56 164.82
128 146.08 145.74 146.42
129 179.98 179.13 180.9
144 162.22 161.85 162.6
145 160.24 159.91 160.57
160 146.86 146.51 147.22
161 172.56 171.77 173.35
176 158.93 158.58 159.27
177 156.45 156.09 156.8
192 146.06 145.73 146.4
193 169.34 168.94 169.75
208 158.4 157.84 158.96
209 158.24 157.84 158.64
224 146.64 146.14 147.14
225 164.98 164.59 165.36
240 156.02 155.63 156.4
241 152.21 151.62 152.8
256 147.25 146.83 147.67
257 161.82 161.17 162.69
288 146.22 145.55 146.89
289 161.3 160.84 161.75
320 144.06 143.64 144.47
321 157.84 157.2 158.58
352 146.69 146.06 147.31
353 157.71 157.05 158.4
384 144.86 144.27 145.46
385 156.86 156.21 157.62
416 149.3 148.89 149.7
417 160.26 159.86 160.65
448 144.86 144.34 145.37
449 154.55 153.99 155.11
480 145.44 145.08 145.8
481 154.66 154.14 155.17
512 145.87 145.38 146.36
513 154.64 154.24 155.04
544 145.6 145.16 146.04
545 154.06 153.63 154.49
576 143.28 142.92 143.64
577 152.29 151.64 152.93
608 151.87 151.42 152.33
609 158.22 157.82 158.63
640 147.52 147.13 147.91
641 156.1 155.71 156.48
672 143.54 143.18 143.89
673 149.95 149.38 150.52
704 149.62 149.16 150.09
705 156.5 155.9 157.1
736 145.27 144.88 145.66
737 149.63 149.18 150.08
768 149.76 149.22 150.3
769 156.75 156.21 157.29
800 143.65 143.29 144.01
801 147.82 147.33 148.32
832 147.63 147.14 148.12
833 154.64 154.01 155.27
864 154.14 153.67 154.62
865 158.9 158.29 159.5
896 143.63 142.93 144.34
897 149.91 149.46 150.37
928 149.97 149.5 150.44
929 154.42 153.89 154.95
960 154.51 154.11 154.92
961 158.62 158.12 159.13
992 158.54 158.2 158.89
993 145.95 145.27 146.63
1024 145.6 145.03 146.17
END

# empty: axis value, then median and 95% interval in us
$empty << END
32 1264.2 1263.2 1265.1
64 633.66 633.19 634.13
96 423.39 423.08 423.71
128 318.37 318.12 318.62
160 255.36 255.15 255.57
192 213.25 212.93 213.56
224 183.22 183.01 183.42
256 160.83 160.6 161.07
288 143.2 143.01 143.39
320 129.27 129.17 129.36
352 117.74 117.63 117.85
384 108.22 108.12 108.33
416 100.14 100 100.27
448 93.24 93.146 93.334
480 87.181 87.084 87.277
512 81.896 81.755 82.037
544 77.374 77.225 77.522
576 73.287 73.119 73.455
608 69.536 69.376 69.695
640 66.425 66.273 66.577
672 63.883 63.714 64.051
704 88.432 88.237 88.688
736 85.873 85.778 85.968
768 83.994 83.777 84.251
800 82.884 82.76 83.008
832 79.484 79.254 79.715
864 79.89 79.643 80.137
896 76.544 76.397 76.691
928 76.037 75.756 76.318
960 74.371 74.041 74.702
992 74.839 74.547 75.13
1024 73.68 73.389 73.999
END

# persistent: axis value, then median and 95% interval in us
$persistent << END
32 286.66 285.95 288.48
64 224.96 223.78 225.41
96 226.53 225.7 227.55
128 224.96 224.13 226.34
160 229.82 228.77 230.75
192 229.63 229.02 230.82
224 226.14 225.38 227.26
256 225.12 223.84 225.63
288 226.34 225.28 228.54
320 229.73 228.99 230.59
352 235.58 234.27 236.03
384 230.85 229.86 231.42
416 238.21 237.5 239.46
448 233.22 232.51 234.66
480 230.35 229.06 231.26
512 225.3 223.97 226.14
544 239.1 237.82 241.02
576 236.83 235.52 237.28
608 232.16 231.39 233.06
640 229.54 228.74 230.5
672 226.85 226.34 227.94
704 248.42 247.36 249.82
736 245.09 244.74 245.47
768 241.57 241.15 243.39
800 240.1 238.4 241.41
832 238.27 237.41 239.74
864 236.54 235.36 238.18
896 233.98 232.61 234.88
928 232.38 231.04 232.99
960 229.38 228.93 230.82
992 227.81 227.1 229.22
1024 224.86 224.16 225.98
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
32 180.58 179.68 181.47
64 181.66 180.91 182.42
96 181.1 180.26 181.93
128 181.49 180.62 182.36
160 181.42 180.57 182.28
192 181.62 180.86 182.37
224 181.53 180.67 182.39
256 181.46 180.64 182.29
288 181.5 180.82 182.19
320 180.43 179.61 181.26
352 181.34 180.58 182.11
384 181.78 181.02 182.53
416 181.54 180.72 182.37
448 181.55 180.76 182.34
480 181.61 180.96 182.26
512 181.65 180.9 182.4
544 181.54 180.78 182.29
576 181.33 180.47 182.19
608 181.43 180.64 182.22
640 181.43 180.64 182.22
672 181.71 180.96 182.47
704 181.26 180.36 182.15
736 181.31 180.42 182.21
768 181.3 180.21 181.84
800 181.38 180.57 182.18
832 181.22 180.32 182.11
864 181.42 180.58 182.27
896 181.49 180.71 182.26
928 181.33 180.54 182.12
960 181.38 180.53 182.22
992 181.48 180.65 182.31
1024 180.29 179.49 181.08
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
32 179.67
1024 179.67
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

# forum: the point after each cliff
$forum_cliffs << END
544 284.13
704 330.91
END

# empty: the point after each cliff
$empty_cliffs_2 << END
704 88.432
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(276), at screen down(86)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [55.55:1453.8]
set logscale y
set ytics ("100 us" 100, "200 us" 200, "500 us" 500, "1 ms" 1000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 6, \
     $tuned using 1:2 with linespoints ls 5, \
     $persistent using 1:2 with linespoints ls 4, \
     $empty using 1:2 with linespoints ls 3, \
     $chain using 1:2 with lines ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $empty_cliffs_2 using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# A close-up of the panel above
set margins at screen across(92), at screen across(852), at screen down(662), at screen down(322)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [132.02:342.17]
set ytics 20 format "%g"
set label "close-up: time (us)" at screen across(18), graph 0.5 center rotate
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "forum" at first 704, graph 1 center offset 0, 1.5 textcolor ls 1
set label "704: +28%" at first 704, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "forum" at first 544, graph 1 center offset 0, 1.5 textcolor ls 1
set label "544: +15%" at first 544, graph 1 center offset 0, 0.6 textcolor ls 1
plot $floor using 1:2 with lines ls 6, \
     $tuned using 1:2 with linespoints ls 5, \
     $persistent using 1:2 with linespoints ls 4, \
     $chain using 1:2 with lines ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(92), at screen across(852), at screen down(820), at screen down(690)
set xtics ("0" 0, "128" 128, "256" 256, "384" 384, "512" 512, "640" 640, "768" 768, "896" 896, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [1.5385:41.6]
set logscale y
set ytics ("2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set label "resident blocks / SM" at screen across(18), graph 0.5 center rotate
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
plot $tuned_resident using 1:2 with lines ls 5, \
     $persistent_resident using 1:2 with lines ls 4, \
     $chain_resident using 1:2 with lines ls 2, \
     $forum_resident using 1:2 with lines ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: A stream and a multiply-add chain, by block size" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "forum from 672 to 704 threads: +28%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(14), down(884) textcolor rgb "#444444"
set label "forum from 512 to 544 threads: +15%; resident blocks fall from 4 to 3 (the SM's limit on warps)" at screen across(14), down(902) textcolor rgb "#444444"
set label "n=67,108,864 for forum, persistent, tuned. chains=1,048,576, depth=4096 for chain. idle=67,108,864 for empty. " at screen across(14), down(920) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(938), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum", \
     keyentry with lines ls 2 title "chain", \
     keyentry with linespoints ls 3 title "empty", \
     keyentry with linespoints ls 4 title "persistent", \
     keyentry with linespoints ls 5 title "tuned", \
     keyentry with lines ls 6 title "floor of forum", \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 title "cliff"

unset multiplot
unset output
