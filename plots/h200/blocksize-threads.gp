# blocksize: A stream and a multiply-add chain, by block size
# How much does the block size matter, and why?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-threads.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 780.0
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
32 1264.4 1261.5 1267.4
64 634.18 633.02 635.33
96 423.87 423.1 424.65
128 319.87 319.29 320.46
160 257.25 256.01 258.49
192 216 215.37 216.63
224 205.41 204.79 206.03
256 203.81 203.24 204.37
288 209.92 209.14 210.7
320 212.67 212.08 213.26
352 224.61 223.98 225.23
384 218.78 218.09 219.48
416 239.82 238.99 240.65
448 231.94 231.21 232.66
480 229.41 228.5 230.32
512 221.76 221.11 222.41
544 258.46 257.38 259.55
576 249.57 248.54 250.59
608 245.36 244.22 246.5
640 238.78 238.02 239.55
672 235.36 234.45 236.27
704 304.54 303.99 305.1
736 298.3 297.37 299.23
768 289.02 288.5 289.55
800 283.52 283 284.04
832 276.35 275.25 277.96
864 272.93 272.27 273.58
896 266.43 265.67 267.19
928 262.69 261.75 263.62
960 258.85 258 259.69
992 256.37 255.34 257.4
1024 249.98 248.94 251.02
END

# chain: axis value, then median and 95% interval in us
$chain << END
16 285.34 285.03 285.66
17 267.62 267.16 268.08
32 147.02 146.82 147.23
33 276.32 276.08 276.56
48 191.82 191.54 192.11
49 189.39 189.2 189.59
64 146.98 146.8 147.15
65 213.86 213.67 214.04
80 173.81 173.57 174.05
81 173.66 173.45 173.87
96 147.01 146.68 147.35
97 190.27 189.97 190.58
112 165.63 165.12 166.38
113 164.91 164.66 165.17
128 146.99 146.82 147.17
129 180.9 180.74 181.05
144 162.96 162.44 163.5
145 160.9 160.45 161.75
160 147.49 147.24 147.74
161 173.55 173.33 173.77
176 159.95 159.66 160.25
177 157.52 157.16 157.99
192 146.8 146.45 147.27
193 170.51 170.28 170.74
208 159.42 159.2 159.65
209 159.22 158.94 159.49
224 147.71 147.5 147.93
225 166.11 165.85 166.37
240 157.01 156.77 157.25
241 153.55 153.32 153.79
256 148.14 147.85 148.44
257 162.98 162.47 164
288 146.82 146.64 146.99
289 162.3 161.87 162.74
320 145.02 144.85 145.19
321 158.85 158.5 159.24
352 147.65 147.46 147.84
353 158.75 158.47 159.04
384 145.47 145.22 145.72
385 157.58 157.41 157.76
416 150.11 149.86 150.36
417 161.33 161.05 161.6
448 145.73 145.56 145.9
449 155.41 155.22 155.6
480 146.38 146.21 146.56
481 155.38 155 155.75
512 146.5 146.15 146.87
513 155.38 155.16 155.59
544 146.42 146.14 146.69
545 155.17 154.89 155.44
576 144.13 143.96 144.3
577 152.96 152.64 153.28
608 152.8 152.57 153.03
609 159.25 159.04 159.46
640 148.32 148.08 148.56
641 157.23 156.84 157.63
672 143.92 143.75 144.09
673 150.7 150.43 150.97
704 150.64 150.32 150.96
705 157.31 157.06 157.56
736 146.14 145.8 146.49
737 150.78 150.28 151.61
768 150.72 150.47 150.97
769 157.31 157.11 157.51
800 144.56 144.22 145.01
801 149.01 148.51 149.81
832 148.61 148.36 148.86
833 155.26 154.91 155.84
864 155.09 154.84 155.34
865 159.7 159.42 159.97
896 144.08 143.91 144.25
897 150.86 150.38 151.51
928 150.85 150.6 151.1
929 155.25 155.04 155.45
960 155.2 154.99 155.41
961 159.6 159.33 159.87
992 159.52 159.27 159.77
993 147.01 146.67 147.37
1024 146.37 146.03 146.74
END

# empty: axis value, then median and 95% interval in us
$empty << END
32 1265.8 1263.7 1270.8
64 634.4 633.87 634.93
96 423.97 423.61 424.32
128 318.62 318.36 318.89
160 255.58 255.21 255.96
192 213.38 213.16 213.59
224 183.25 182.94 183.82
256 160.8 160.67 160.93
288 143.28 143.05 143.61
320 129.27 129.16 129.38
352 117.72 117.6 117.83
384 108.26 108.14 108.39
416 100.09 99.99 100.19
448 93.2 93.105 93.295
480 87.117 86.948 87.299
512 81.939 81.786 82.093
544 77.28 77.174 77.386
576 73.093 72.993 73.194
608 69.531 69.423 69.64
640 66.448 66.352 66.544
672 63.952 63.801 64.103
704 88.787 88.702 88.872
736 86.28 86.192 86.368
768 84.324 84.156 84.516
800 83.219 83.121 83.317
832 79.846 79.739 79.953
864 79.827 79.615 80.046
896 76.736 76.636 76.836
928 76.42 76.232 76.608
960 74.496 74.394 74.598
992 74.987 74.781 75.29
1024 74.204 74.001 74.5
END

# persistent: axis value, then median and 95% interval in us
$persistent << END
32 253.57 252.41 254.72
64 175.53 174.99 176.59
96 177.58 176.62 178.38
128 175.46 174.61 176.13
160 178.34 177.78 179.54
192 178.46 177.66 179.44
224 177.89 176.96 178.54
256 175.94 175.33 176.51
288 177.28 176.1 177.94
320 178.82 177.99 179.64
352 184.28 183.43 185.13
384 179.54 178.74 180.35
416 188.27 187.41 189.13
448 183 182.16 183.84
480 179.1 178.02 179.54
512 175.46 174.75 176.45
544 191.33 190.46 192.2
576 184.94 184.01 185.86
608 181.35 180.51 182.19
640 178.69 178.06 179.79
672 177.15 176.77 178.34
704 204.77 204.26 206.08
736 199.71 198.8 200.62
768 194.77 193.88 195.66
800 191.94 191.36 193.07
832 188.11 187.26 188.97
864 185.03 184.17 185.89
896 182.2 181.38 183.02
928 181.1 180.37 181.87
960 178.68 177.85 179.51
992 176.88 176.14 177.82
1024 175.97 174.54 176.48
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
32 161.54 161.38 161.58
64 129.14 128.92 129.43
96 129.25 129.01 129.66
128 129.32 129.12 129.66
160 129.68 129.44 130.11
192 129.75 129.45 130.18
224 130.25 129.94 131.3
256 132.83 132.58 134.24
288 130.55 130.32 131.3
320 130.59 130.46 131.84
352 130.91 130.39 131.23
384 131.21 130.84 132.13
416 130.91 130.62 132.22
448 130.85 130.43 131.62
480 131.81 131.01 132.22
512 131.94 131.61 133.09
544 130.96 130.75 132.03
576 130.82 130.53 132.19
608 131.23 130.75 132.16
640 130.94 130.54 131.97
672 131.29 130.46 132.26
704 130.14 129.47 130.56
736 130.34 129.73 132.03
768 130.69 130.61 131.46
800 130.43 130.14 132.06
832 130.46 130.31 131.9
864 130.71 130.18 131.58
896 131.1 130.26 131.87
928 130.66 130.33 131.14
960 130.91 130.43 131.9
992 131.17 130.69 132.22
1024 131.42 130.84 132.58
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
32 127.79
1024 127.79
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

# forum: the point after each cliff
$forum_cliffs << END
544 258.46
704 304.54
END

# empty: the point after each cliff
$empty_cliffs << END
704 88.787
END

# persistent: the point after each cliff
$persistent_cliffs << END
704 204.77
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [55.61:1455.7]
set logscale y
set ytics ("70 us" 70, "100 us" 100, "150 us" 150, "200 us" 200, "300 us" 300, "500 us" 500, "700 us" 700, "1 ms" 1000)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "forum" at first 704, graph 1 center offset 0, 1.5 textcolor ls 1
set label "704: +29%" at first 704, graph 1 center offset 0, 0.6 textcolor ls 1
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 1 lw 1 dt (2, 4)
set label "forum" at first 544, graph 1 center offset 0, 1.5 textcolor ls 1
set label "544: +17%" at first 544, graph 1 center offset 0, 0.6 textcolor ls 1
plot $floor using 1:2 with lines ls 6, \
     $tuned using 1:2 with linespoints ls 5, \
     $persistent using 1:2 with linespoints ls 4, \
     $empty using 1:2 with linespoints ls 3, \
     $chain using 1:2 with lines ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6, \
     $empty_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6, \
     $persistent_cliffs using 1:2 with points ls 4 lw 1.5 pt 6 ps 1.6
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(92), at screen across(852), at screen down(662), at screen down(532)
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
     $empty_resident using 1:2 with lines ls 3, \
     $chain_resident using 1:2 with lines ls 2, \
     $forum_resident using 1:2 with lines ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: A stream and a multiply-add chain, by block size" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "forum from 672 to 704 threads: +29%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(14), down(726) textcolor rgb "#444444"
set label "forum from 512 to 544 threads: +17%; resident blocks fall from 4 to 3 (the SM's limit on warps)" at screen across(14), down(744) textcolor rgb "#444444"
set label "n=67,108,864 for forum, persistent, tuned. chains=1,048,576, depth=4096 for chain. idle=67,108,864 for empty. " at screen across(14), down(762) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(780), at screen down(104)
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
