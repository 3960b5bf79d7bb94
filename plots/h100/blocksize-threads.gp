# How much does the block size matter, and why?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-threads.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 997
height = 1041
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
down(ems, share) = 1 - (ems * font_size + share * (height - 31.75 * font_size)) / height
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
32 1264.6 1263 1266.2
64 633.66 632.35 634.98
96 423.74 423.2 424.29
128 319.26 318.74 319.79
160 257.18 256.43 257.93
192 224.13 223.51 224.75
224 228.37 227.51 229.22
256 227.74 226.66 228.83
288 233.31 232.69 233.93
320 236.05 235.35 236.75
352 249.5 248.72 250.29
384 242.82 241.82 243.81
416 265.66 264.71 266.62
448 256.51 255.24 257.78
480 253.15 252.15 254.15
512 246.29 245.44 247.14
544 284.32 283.85 284.79
576 274.72 273.81 275.63
608 269.86 269.31 270.4
640 262.3 261.21 263.4
672 259.26 258.63 259.9
704 331.14 330.35 331.92
736 324.16 323.33 325.19
768 314.91 314.4 315.43
800 308.51 307.97 309.05
832 301.57 301.11 302.03
864 296.45 296 296.9
896 289.47 288.6 290.34
928 286.27 285.82 286.72
960 280.7 279.79 281.61
992 278.59 278.08 279.11
1024 271.39 270.33 272.54
END

# chain: axis value, then median and 95% interval in us
$chain << END
16 285.22 284.96 285.48
17 267.65 267.36 267.94
32 146.93 146.78 147.08
33 276.35 276.05 276.65
48 191.63 191.38 191.88
49 189.33 189.16 189.5
64 146.96 146.74 147.18
65 213.73 213.53 213.92
80 173.87 173.64 174.1
81 173.66 173.47 173.85
96 147.15 146.85 147.45
97 189.44 189.24 189.64
112 165.39 164.91 166.35
113 164.88 164.58 165.18
128 146.94 146.74 147.15
129 180.75 180.42 181.11
144 162.83 162.6 163.06
145 160.83 160.44 161.62
160 147.3 147.11 147.48
161 173.39 173.18 173.6
176 159.82 159.6 160.05
177 157.54 157.3 157.78
192 146.62 146.45 146.79
193 170.45 170.24 170.66
208 159.3 159.11 159.49
209 159.15 158.99 159.32
224 147.54 147.34 147.73
225 166.1 165.86 166.33
240 157.07 156.93 157.21
241 152.99 152.67 153.69
256 148 147.82 148.18
257 162.9 162.43 163.75
288 146.75 146.54 146.96
289 162.38 162.03 162.74
320 144.99 144.72 145.26
321 158.93 158.8 159.06
352 147.62 147.41 147.82
353 158.77 158.56 158.98
384 145.34 145.12 145.57
385 157.49 157.25 157.83
416 150.06 149.9 150.23
417 161.17 160.94 161.39
448 145.94 145.64 146.24
449 155.42 155.27 155.58
480 146.43 146.26 146.6
481 155.3 155.14 155.45
512 146.42 146.24 146.59
513 155.26 155.11 155.42
544 146.48 146.3 146.66
545 155.2 154.97 155.43
576 144.42 144.2 144.63
577 152.78 152.45 153.12
608 152.69 152.51 152.87
609 159.26 159.08 159.44
640 148.43 148.12 148.74
641 157.26 157.13 157.4
672 143.87 143.68 144.07
673 150.64 150.39 150.89
704 150.67 150.47 150.88
705 157.25 157.11 157.39
736 146.3 146.11 146.5
737 150.66 150.35 150.97
768 150.5 150.17 150.82
769 157.34 157.09 157.7
800 144.08 143.69 144.71
801 148.51 148.16 149.4
832 148.61 148.39 148.83
833 155.17 155.03 155.31
864 155.07 154.92 155.22
865 159.55 159.35 159.75
896 144.14 143.94 144.35
897 150.99 150.82 151.17
928 150.96 150.76 151.16
929 155.22 154.92 155.52
960 155.18 154.91 155.46
961 159.71 159.41 160.01
992 159.46 159.28 159.64
993 146.78 146.47 147.63
1024 146.26 145.88 146.63
END

# empty: axis value, then median and 95% interval in us
$empty << END
32 1265.9 1264.4 1270.9
64 634.53 634.17 634.89
96 423.97 423.55 424.38
128 318.75 318.45 319.05
160 255.55 255.26 255.94
192 213.6 213.36 213.85
224 183.47 183.37 183.58
256 160.91 160.82 161
288 143.42 143.35 143.5
320 129.35 129.27 129.44
352 117.85 117.78 117.92
384 108.28 108.21 108.35
416 100.2 100.14 100.26
448 93.24 93.138 93.342
480 87.275 87.214 87.336
512 82.033 81.942 82.124
544 77.41 77.307 77.514
576 73.306 73.206 73.405
608 69.627 69.478 69.776
640 66.529 66.386 66.672
672 63.993 63.905 64.08
704 88.935 88.873 88.997
736 86.296 86.161 86.451
768 84.365 84.247 84.57
800 83.32 83.163 83.481
832 79.934 79.741 80.126
864 79.927 79.721 80.146
896 76.655 76.55 76.759
928 76.725 76.619 76.832
960 74.763 74.606 74.919
992 74.824 74.621 75.127
1024 74.336 74.134 74.579
END

# persistent: axis value, then median and 95% interval in us
$persistent << END
32 284.45 283.94 285.06
64 222.3 221.44 222.98
96 223.42 222.3 224.06
128 221.95 220.96 222.53
160 226.59 225.89 228.06
192 226.37 225.98 227.62
224 223.89 223.07 225.22
256 221.82 221.73 223.78
288 224.53 222.88 224.86
320 226.62 225.57 227.62
352 231.94 230.5 233.86
384 226.98 226.3 229.57
416 234.94 233.7 235.52
448 230.94 230.14 232.64
480 226.53 225.12 227.1
512 221.92 221.18 223.01
544 236.26 235.04 237.47
576 233.17 232.74 234.24
608 229.82 228.86 231.01
640 227.3 225.89 227.9
672 223.18 222.37 224.06
704 244.83 244.1 246.21
736 242.5 240.8 243.17
768 239.54 238.11 240.32
800 237.6 236.42 238.46
832 235.33 234.3 237.15
864 232.77 231.46 234.59
896 231.65 230.59 232.86
928 228.61 228.1 229.57
960 226.43 226.21 227.84
992 224.51 223.97 226.21
1024 222.75 221.5 223.39
END

# tuned: axis value, then median and 95% interval in us
$tuned << END
32 179.92 179.14 180.7
64 180.11 179.31 180.91
96 180.48 179.77 181.19
128 180.56 179.83 181.29
160 180.45 179.59 181.3
192 180.42 179.65 181.2
224 180.46 179.61 181.32
256 180.45 179.66 181.23
288 180.3 179.5 181.1
320 180.56 179.84 181.28
352 180.08 179.27 180.89
384 180.3 179.54 181.07
416 180.27 179.49 181.05
448 180.54 179.82 181.27
480 180.35 179.67 181.04
512 180.54 179.87 181.22
544 180.59 179.87 181.31
576 180.34 179.56 181.13
608 180.4 179.64 181.16
640 180.43 179.56 181.3
672 180.26 179.48 181.04
704 180.29 179.59 180.99
736 180.35 179.51 181.19
768 180.43 179.59 181.28
800 180.35 179.63 181.08
832 180.54 179.82 181.27
864 180.43 179.66 181.2
896 180.53 179.9 181.15
928 180.72 179.85 181.59
960 180.53 179.81 181.25
992 180.7 179.98 181.43
1024 180.34 179.48 181.21
END

# floor of forum: axis value, least time that the card's ceilings allow in us
$floor << END
32 178.45
1024 178.45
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

# forum: its best point
$forum_best << END
192 224.13
END

# tuned: its best point
$tuned_best << END
32 179.92
END

# forum: the point after each cliff
$forum_cliffs << END
544 284.32
704 331.14
END

# empty: the point after each cliff
$empty_cliffs << END
704 88.935
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(8.58, 0.2879), at screen down(8.58, 0)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [55.646:1455.7]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 704, screen down(7.92, 0) nohead ls 3 lw 0.6
set label "empty" at first 704, screen down(6.00, 0) center font label_font textcolor rgb "#4189B1"
set label "704: +39%" at first 704, screen down(7.25, 0) center font label_font textcolor rgb "#4189B1"
plot $floor using 1:2 with lines ls 6, \
     $tuned using 1:2 with linespoints ls 5, \
     $persistent using 1:2 with linespoints ls 4, \
     $empty using 1:2 with linespoints ls 3, \
     $chain using 1:2 with lines ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $empty_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# A close-up of the leading curve and those near it
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(14.17, 0.803), at screen down(14.17, 0.2879)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [132.64:342.37]
set ytics 20 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 32, graph 0 rto graph 0, 1 nohead back ls 5 lw 0.6 dt (2, 4)
set arrow from first 32, graph 1 to first 32, screen down(13.50, 0.2879) nohead ls 5 lw 0.6
set label "best: tuned" at first 32, screen down(11.58, 0.2879) center font label_font textcolor rgb "#0072B2"
set label "32: 180 us" at first 32, screen down(12.83, 0.2879) center font label_font textcolor rgb "#0072B2"
set arrow from first 192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 192, graph 1 to first 192, screen down(13.50, 0.2879) nohead ls 1 lw 0.6
set label "best of forum" at first 192, screen down(11.58, 0.2879) center font label_font textcolor rgb "#D55E00"
set label "192: 224 us" at first 192, screen down(12.83, 0.2879) center font label_font textcolor rgb "#D55E00"
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 544, graph 1 to first 544, screen down(13.50, 0.2879) nohead ls 1 lw 0.6
set label "forum" at first 544, screen down(11.58, 0.2879) center font label_font textcolor rgb "#D55E00"
set label "544: +15%" at first 544, screen down(12.83, 0.2879) center font label_font textcolor rgb "#D55E00"
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 704, screen down(13.50, 0.2879) nohead ls 1 lw 0.6
set label "forum" at first 704, screen down(11.58, 0.2879) center font label_font textcolor rgb "#D55E00"
set label "704: +28%" at first 704, screen down(12.83, 0.2879) center font label_font textcolor rgb "#D55E00"
plot $floor using 1:2 with lines ls 6, \
     $tuned using 1:2 with linespoints ls 5, \
     $persistent using 1:2 with linespoints ls 4, \
     $chain using 1:2 with lines ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $tuned_best using 1:2 with points ls 5 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $forum_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(16.50, 1), at screen down(16.50, 0.803)
set xtics ("0" 0, "128" 128, "256" 256, "384" 384, "512" 512, "640" 640, "768" 768, "896" 896, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [1.5385:41.6]
set logscale y
set ytics ("2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set label "resident blocks / SM" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 32, graph 0 rto graph 0, 1 nohead back ls 5 lw 0.6 dt (2, 4)
set arrow from first 192, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $tuned_resident using 1:2 with lines ls 5, \
     $persistent_resident using 1:2 with lines ls 4, \
     $chain_resident using 1:2 with lines ls 2, \
     $forum_resident using 1:2 with lines ls 1
unset label
unset arrow

# Title, notes and legend
set label "How much does the block size matter, and why?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by block size. NVIDIA H100 80GB HBM3; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "empty from 672 to 704 threads: +39%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(21.67, 1) font note_font textcolor rgb "#444444"
set label "forum from 672 to 704 threads: +28%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(23.08, 1) font note_font textcolor rgb "#444444"
set label "forum from 512 to 544 threads: +15%; resident blocks fall from 4 to 3 (the SM's limit on warps)" at screen across(1.17, 0), down(24.50, 1) font note_font textcolor rgb "#444444"
set label "Left out of the close-up and the resident blocks: empty." at screen across(1.17, 0), down(25.92, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the top panel: floor of forum under tuned." at screen across(1.17, 0), down(27.33, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the resident blocks: chain, persistent and tuned under forum." at screen across(1.17, 0), down(28.75, 1) font note_font textcolor rgb "#444444"
set label "n=67,108,864 for forum, persistent, tuned. chains=1,048,576, depth=4096 for chain. idle=67,108,864 for empty. " at screen across(1.17, 0), down(30.17, 1) font note_font textcolor rgb "#444444"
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
