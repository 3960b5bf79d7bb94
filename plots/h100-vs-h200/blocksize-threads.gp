# How much does the block size matter, and why?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-threads.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1315
height = 935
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
across(ems, share) = (ems * font_size + share * (width - 37.08 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 37.92 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 25.67)
note_font = fitting(font_size, 60.33)
label_font = fitting(font_size, 107.25)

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
set xrange [-9.2:1049.2]

# forum, run 1: axis value, then median and 95% interval in us
$forum_run_1 << END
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

# forum, run 2: axis value, then median and 95% interval in us
$forum_run_2 << END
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

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
192 224.13
END

# H200: forum: its best point
$data_H200_forum_best << END
256 203.65
END

# H100 80GB HBM3: forum: the point after each cliff
$data_H100_80GB_HBM3_forum_cliffs << END
544 284.32
704 331.14
END

# H200: forum: the point after each cliff
$data_H200_forum_cliffs << END
544 257.44
704 304.48
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
32 0.99889 0.99446 1.0033
64 1.0014 0.99638 1.0064
96 1.0011 0.99498 1.0072
128 1.0017 0.9967 1.0067
160 1.0027 0.99496 1.0106
192 0.96638 0.9599 0.97289
224 0.89834 0.89197 0.90476
256 0.8942 0.88697 0.90149
288 0.90063 0.89483 0.90646
320 0.90029 0.89359 0.90703
352 0.90259 0.89705 0.90817
384 0.90129 0.89459 0.90804
416 0.90364 0.89598 0.91135
448 0.90332 0.89488 0.91184
480 0.90393 0.8973 0.91062
512 0.90054 0.89432 0.9068
544 0.90546 0.90136 0.90957
576 0.90903 0.90345 0.91465
608 0.90881 0.90461 0.91303
640 0.91009 0.90373 0.9165
672 0.91039 0.90449 0.91632
704 0.9195 0.91464 0.92439
736 0.91974 0.9141 0.92484
768 0.91739 0.91321 0.92158
800 0.91961 0.91522 0.92402
832 0.91914 0.9151 0.9232
864 0.9185 0.91336 0.92366
896 0.91847 0.91132 0.92589
928 0.92041 0.91645 0.92438
960 0.91917 0.91359 0.9248
992 0.91695 0.91258 0.92135
1024 0.92017 0.91306 0.92705
END

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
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

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
672 143.87
END

# H200: chain: its best point
$data_H200_chain_best << END
672 143.79
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
16 1.0001 0.99702 1.0032
17 1.0004 0.9959 1.006
32 1.0004 0.99728 1.0036
33 0.99977 0.99438 1.0052
48 1.0043 0.99857 1.0107
49 1.0002 0.99708 1.0033
64 0.99967 0.99608 1.0033
65 1.0001 0.99706 1.0032
80 0.99963 0.99612 1.0031
81 0.99982 0.99645 1.0032
96 0.99902 0.99467 1.0034
97 0.99975 0.995 1.0045
112 0.99802 0.98926 1.0051
113 0.99903 0.99529 1.0028
128 0.99935 0.99586 1.0028
129 0.99965 0.99547 1.0037
144 0.9999 0.99633 1.0035
145 0.99901 0.99131 1.0043
160 1.0012 0.99756 1.0048
161 1 0.99666 1.0034
176 1.0004 0.99652 1.0043
177 1.0004 0.99525 1.0056
192 1.0011 0.99641 1.0058
193 0.99991 0.99647 1.0034
208 1.0011 0.99749 1.0047
209 1.0007 0.99743 1.004
224 0.99978 0.99613 1.0034
225 1.0001 0.99657 1.0036
240 0.99929 0.99598 1.0026
241 0.99843 0.9904 1.0041
256 0.99978 0.99677 1.0028
257 0.99921 0.99031 1.0067
288 1.0002 0.99517 1.0054
289 1.0001 0.99371 1.0065
320 1.0004 0.99399 1.0075
321 0.99924 0.99474 1.0038
352 1.0008 0.99519 1.0066
353 1 0.99643 1.0036
384 0.99945 0.99492 1.004
385 0.9997 0.99528 1.0035
416 0.99979 0.99635 1.0032
417 1.0023 0.99663 1.008
448 0.99945 0.99359 1.0053
449 0.99959 0.99616 1.003
480 0.99956 0.99563 1.0035
481 1.0003 0.99707 1.0036
512 0.99967 0.99584 1.0035
513 1.0005 0.99518 1.0059
544 0.99989 0.99416 1.0065
545 0.99918 0.9952 1.0032
576 0.99845 0.99402 1.0029
577 1.0007 0.99469 1.0067
608 0.99948 0.99586 1.0031
609 0.9997 0.99642 1.003
640 0.99892 0.9948 1.0031
641 0.99949 0.99621 1.0028
672 0.99944 0.99513 1.0038
673 1.0012 0.99597 1.0064
704 0.99904 0.99505 1.0031
705 1.001 0.99619 1.0066
736 0.99847 0.99415 1.0028
737 1.0001 0.99477 1.0054
768 0.99979 0.99285 1.0069
769 0.99949 0.99479 1.0036
800 0.999 0.99172 1.0047
801 1.0009 0.99139 1.0068
832 1.001 0.99607 1.0059
833 0.9999 0.99586 1.0039
864 0.99969 0.99621 1.0032
865 1.0004 0.99629 1.0045
896 0.99856 0.99251 1.0046
897 0.99809 0.99289 1.0033
928 0.99799 0.9941 1.0019
929 0.99928 0.99496 1.0036
960 1.0022 0.99601 1.0084
961 0.9995 0.99552 1.0035
992 0.9996 0.99605 1.0032
993 0.99684 0.98826 1.0019
1024 0.99902 0.99346 1.0046
END

# empty, run 1: axis value, then median and 95% interval in us
$empty_run_1 << END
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

# empty, run 2: axis value, then median and 95% interval in us
$empty_run_2 << END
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

# H100 80GB HBM3: empty: its best point
$data_H100_80GB_HBM3_empty_best << END
672 63.993
END

# H200: empty: its best point
$data_H200_empty_best << END
672 63.774
END

# H100 80GB HBM3: empty: the point after each cliff
$data_H100_80GB_HBM3_empty_cliffs << END
704 88.935
END

# H200: empty: the point after each cliff
$data_H200_empty_cliffs << END
704 88.592
END

# empty, run 2: axis value, then ratio of medians and its interval
$empty_run_2_ratio << END
32 0.99884 0.99088 1.004
64 1 0.99495 1.0051
96 0.99992 0.99494 1.0049
128 1 0.99522 1.0048
160 0.99987 0.99407 1.0053
192 0.9991 0.99405 1.0041
224 0.99908 0.99451 1.0037
256 0.9995 0.99509 1.0039
288 0.99866 0.99392 1.0034
320 0.9992 0.99429 1.0041
352 0.99862 0.99404 1.0032
384 0.9985 0.99398 1.003
416 0.99848 0.99396 1.003
448 0.99888 0.9939 1.0039
480 0.99749 0.99314 1.0018
512 0.99764 0.99233 1.003
544 0.99761 0.99243 1.0028
576 0.99692 0.99164 1.0022
608 0.99773 0.99109 1.0044
640 0.99702 0.99122 1.0028
672 0.99658 0.99104 1.0021
704 0.99615 0.99136 1.0009
736 0.99722 0.99162 1.0026
768 0.99606 0.98931 1.0018
800 0.99678 0.99057 1.003
832 0.99563 0.98927 1.002
864 0.99957 0.99208 1.007
896 0.99877 0.99356 1.004
928 0.99474 0.98944 1.0001
960 0.99561 0.98961 1.0016
992 1.0002 0.99145 1.0077
1024 0.99413 0.98698 1.0008
END

# persistent, run 1: axis value, then median and 95% interval in us
$persistent_run_1 << END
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

# persistent, run 2: axis value, then median and 95% interval in us
$persistent_run_2 << END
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

# H100 80GB HBM3: persistent: its best point
$data_H100_80GB_HBM3_persistent_best << END
256 221.82
END

# H200: persistent: its best point
$data_H200_persistent_best << END
512 175.06
END

# H200: persistent: the point after each cliff
$data_H200_persistent_cliffs << END
704 204.29
END

# persistent, run 2: axis value, then ratio of medians and its interval
$persistent_run_2_ratio << END
32 0.88868 0.88241 0.89468
64 0.78969 0.78229 0.79473
96 0.79311 0.7872 0.80157
128 0.79059 0.7848 0.79689
160 0.78965 0.78175 0.79579
192 0.78993 0.78185 0.79506
224 0.78982 0.78396 0.7973
256 0.79046 0.78014 0.79492
288 0.78935 0.7822 0.79849
320 0.78933 0.78005 0.7982
352 0.79408 0.78365 0.80301
384 0.78648 0.77391 0.79412
416 0.79931 0.79341 0.80754
448 0.78914 0.77981 0.7955
480 0.7903 0.78357 0.79709
512 0.78882 0.78297 0.79427
544 0.80435 0.79628 0.8125
576 0.79606 0.78842 0.80156
608 0.7869 0.77915 0.79395
640 0.78699 0.78112 0.7957
672 0.79396 0.78813 0.79896
704 0.8344 0.82564 0.84105
736 0.82225 0.81563 0.83774
768 0.81204 0.80539 0.82093
800 0.80596 0.79907 0.814
832 0.79946 0.7894 0.80692
864 0.79647 0.78624 0.80507
896 0.79203 0.78402 0.79957
928 0.79143 0.78444 0.79692
960 0.78879 0.78167 0.79601
992 0.78813 0.78059 0.79354
1024 0.78667 0.78033 0.79457
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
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

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
32 179.92
END

# H200: tuned: its best point
$data_H200_tuned_best << END
64 129.06
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
32 0.89782 0.89307 0.90726
64 0.71655 0.71249 0.72879
96 0.71574 0.71211 0.72733
128 0.71627 0.71124 0.72675
160 0.71857 0.71395 0.72394
192 0.72044 0.71381 0.72658
224 0.7201 0.71477 0.72441
256 0.7361 0.72994 0.74147
288 0.72482 0.71924 0.72974
320 0.72324 0.71897 0.72937
352 0.72594 0.72122 0.73134
384 0.72632 0.7209 0.73383
416 0.72494 0.72094 0.7361
448 0.72279 0.71815 0.7265
480 0.72599 0.72206 0.73469
512 0.73059 0.72576 0.73878
544 0.72335 0.71919 0.72889
576 0.72457 0.72063 0.73496
608 0.725 0.72052 0.73551
640 0.72537 0.7198 0.73659
672 0.72587 0.72023 0.73455
704 0.72222 0.71555 0.73213
736 0.72658 0.71472 0.73338
768 0.72195 0.71546 0.73181
800 0.7241 0.71669 0.72987
832 0.72075 0.71673 0.72712
864 0.72357 0.71857 0.73632
896 0.72196 0.71736 0.73365
928 0.72315 0.71826 0.72987
960 0.72303 0.71894 0.7295
992 0.72481 0.71847 0.73235
1024 0.72498 0.7191 0.72977
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(10.42, 0.3333), at screen down(10.42, 0)
set xtics ("" 0, "" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [191.43:343.35]
set ytics 50 format "%g"
set label "time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 704, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "H200" at first 704, screen down(7.83, 0) center font label_font textcolor rgb "#AA7500"
set label "704: +29%" at first 704, screen down(9.08, 0) center font label_font textcolor rgb "#AA7500"
plot $forum_run_1 using 1:2 with lines ls 1, \
     $forum_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_forum_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H100_80GB_HBM3_forum_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_forum_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3333)
set xtics ("0" 0, "256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.88173:1.0625]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(10.42, 0.3333), at screen down(10.42, 0)
set xtics ("" 0, "" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [125.04:328.04]
set logscale y
set ytics ("150" 150, "200" 200, "250" 250, "300" 300)
set label "time (us, log scale)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "chain" at graph 0, screen down(6.17, 0) font label_font
plot $chain_run_1 using 1:2 with lines ls 1, \
     $chain_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_chain_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_chain_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3333)
set xtics ("0" 0, "256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $chain_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $chain_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(22.08, 0.6667), at screen across(22.08, 1), \
            at screen down(10.42, 0.3333), at screen down(10.42, 0)
set xtics ("" 0, "" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [55.455:1455.7]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1,000" 1000)
set label "time (us, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "empty" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 704, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 704, screen down(7.83, 0) center font label_font textcolor rgb "#444444"
set label "704: +39%" at first 704, screen down(9.08, 0) center font label_font textcolor rgb "#444444"
plot $empty_run_1 using 1:2 with lines ls 1, \
     $empty_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_empty_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_empty_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H100_80GB_HBM3_empty_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_empty_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(22.08, 0.6667), at screen across(22.08, 1), \
            at screen down(11.58, 0.5), at screen down(11.58, 0.3333)
set xtics ("0" 0, "256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $empty_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $empty_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(21.50, 0.8333), at screen down(21.50, 0.5)
set xtics ("" 0, "" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [152.22:327.12]
set logscale y
set ytics ("200" 200, "250" 250, "300" 300)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "persistent" at graph 0, screen down(17.25, 0.5) font label_font
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 704, screen down(20.83, 0.5) nohead ls 2 lw 0.6
set label "H200" at first 704, screen down(18.92, 0.5) center font label_font textcolor rgb "#AA7500"
set label "704: +15%" at first 704, screen down(20.17, 0.5) center font label_font textcolor rgb "#AA7500"
plot $persistent_run_1 using 1:2 with lines ls 1, \
     $persistent_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_persistent_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_persistent_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_persistent_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(22.67, 1), at screen down(22.67, 0.8333)
set xtics ("0" 0, "256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.7654:1.0711]
set ytics 0.1 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $persistent_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(21.50, 0.8333), at screen down(21.50, 0.5)
set xtics ("" 0, "" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [112.23:207.83]
set logscale y
set ytics ("120" 120, "140" 140, "160" 160, "180" 180, "200" 200)
set label "time (us, log scale)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(17.25, 0.5) font label_font
plot $tuned_run_1 using 1:2 with lines ls 1, \
     $tuned_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_tuned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_tuned_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(22.67, 1), at screen down(22.67, 0.8333)
set xtics ("0" 0, "256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.689:1.0767]
set ytics 0.1 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "How much does the block size matter, and why?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by block size. NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H200: forum from 672 to 704 threads: +29%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(27.83, 1) font note_font textcolor rgb "#444444"
set label "H100 80GB HBM3: empty from 672 to 704 threads: +39%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(29.25, 1) font note_font textcolor rgb "#444444"
set label "H200: persistent from 672 to 704 threads: +15%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(30.67, 1) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(32.08, 1) font note_font textcolor rgb "#444444"
set label "The slowest times lie above their panels." at screen across(1.17, 0), down(33.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (chain; empty): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(34.92, 1) font note_font textcolor rgb "#444444"
set label "n=67,108,864 for forum, persistent, tuned. chains=1,048,576, depth=4096 for chain. idle=67,108,864 for empty. " at screen across(1.17, 0), down(36.33, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "H100 80GB HBM3" at screen across(26.75, 1), down(11.17, 0), \
     keyentry with lines ls 2 title "H200" at screen across(26.75, 1), down(12.75, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(26.75, 1), down(14.33, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(26.75, 1), down(15.92, 0)

unset multiplot
unset output
