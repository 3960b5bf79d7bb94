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
note_font = fitting(font_size, 60.25)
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
32 1263.3 1261.2 1265.4
64 633.86 632.81 634.91
96 424 423.3 424.7
128 319.49 318.66 320.32
160 257.73 256.79 258.67
192 224.22 223.46 224.99
224 227.84 227.23 228.45
256 227.49 226.87 228.1
288 233.38 232.3 234.46
320 236.13 235.18 237.08
352 249.02 248.35 249.7
384 242.53 241.87 243.18
416 265.38 264.71 266.04
448 257.41 256.3 258.52
480 252.96 251.84 254.08
512 246.59 245.43 247.75
544 284.16 283.56 284.76
576 273.82 273.18 274.47
608 269.47 268.68 270.27
640 263.04 262.01 264.07
672 259.41 258.48 260.34
704 331.46 330.91 332.01
736 324 323.46 324.54
768 314.78 314.26 315.31
800 308.7 307.68 310.11
832 301.41 300.89 301.92
864 296.22 295.12 297.43
896 289.98 289.42 290.54
928 286.37 285.26 287.95
960 281.54 280.83 282.24
992 278.56 277.9 279.22
1024 271.81 270.52 273.09
END

# forum, run 2: axis value, then median and 95% interval in us
$forum_run_2 << END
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

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
192 224.22
END

# H200: forum: its best point
$data_H200_forum_best << END
256 203.62
END

# H100 80GB HBM3: forum: the point after each cliff
$data_H100_80GB_HBM3_forum_cliffs << END
544 284.16
704 331.46
END

# H200: forum: the point after each cliff
$data_H200_forum_cliffs << END
544 257.63
704 304.06
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
32 1.0003 0.99592 1.0047
64 0.9999 0.99552 1.0043
96 0.99932 0.99495 1.0037
128 1.0006 0.99529 1.0059
160 0.99851 0.99056 1.0065
192 0.96289 0.9569 0.96893
224 0.90035 0.89434 0.90639
256 0.89506 0.89013 0.90003
288 0.90004 0.89336 0.90679
320 0.90459 0.89714 0.91211
352 0.90337 0.89838 0.90838
384 0.90315 0.89817 0.90816
416 0.90703 0.90145 0.91263
448 0.9008 0.8929 0.90876
480 0.90512 0.89855 0.91176
512 0.89917 0.89243 0.90598
544 0.90664 0.90054 0.91278
576 0.91165 0.90637 0.91696
608 0.91201 0.90602 0.91802
640 0.90742 0.90106 0.91383
672 0.90989 0.90254 0.91729
704 0.91736 0.91334 0.92139
736 0.9199 0.91581 0.924
768 0.91796 0.91374 0.92219
800 0.9178 0.91056 0.92394
832 0.91868 0.91443 0.92294
864 0.9199 0.91361 0.92593
896 0.91889 0.91421 0.92359
928 0.91966 0.9116 0.92626
960 0.916 0.91047 0.92157
992 0.91769 0.91192 0.92349
1024 0.91735 0.90922 0.92557
END

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
16 285.18 284.9 285.47
17 267.71 267.18 268.4
32 146.96 146.77 147.15
33 276.16 275.89 276.43
48 191.6 191.41 191.79
49 189.25 189 189.5
64 146.96 146.76 147.16
65 213.6 213.39 213.81
80 173.74 173.43 174.06
81 173.78 173.53 174.03
96 146.91 146.59 147.23
97 189.57 189.19 190
112 165.04 164.7 165.52
113 164.78 164.62 164.95
128 146.91 146.73 147.09
129 180.7 180.5 180.91
144 162.86 162.69 163.04
145 160.7 160.51 160.89
160 147.26 146.89 147.76
161 173.33 173.13 173.53
176 159.81 159.61 160.01
177 157.44 157.25 157.63
192 146.5 146.31 146.68
193 170.56 170.26 170.86
208 159.44 159.28 159.6
209 159.23 159.02 159.45
224 147.46 147.27 147.65
225 166.05 165.86 166.24
240 156.99 156.82 157.16
241 153.21 152.77 153.84
256 148.03 147.73 148.33
257 163.06 162.69 163.75
288 146.69 146.48 146.89
289 162.43 162.17 162.69
320 144.9 144.72 145.07
321 158.9 158.61 159.18
352 147.62 147.38 147.85
353 158.83 158.52 159.15
384 145.28 145.1 145.46
385 157.46 157.24 157.67
416 150.08 149.85 150.31
417 161.33 161.13 161.53
448 145.73 145.44 146.02
449 155.23 155.03 155.43
480 146.34 146.14 146.53
481 155.23 155.04 155.43
512 146.38 146.21 146.56
513 155.26 155.06 155.47
544 146.42 146.12 146.71
545 154.94 154.69 155.19
576 144.21 143.9 144.51
577 152.86 152.55 153.17
608 152.67 152.42 152.92
609 159.3 159.04 159.55
640 148.19 147.98 148.4
641 157.17 156.94 157.4
672 143.82 143.53 144.12
673 150.67 150.25 151.1
704 150.62 150.18 151.27
705 157.33 156.92 158.27
736 146.14 145.94 146.35
737 150.54 150.32 150.76
768 150.54 150.29 150.8
769 157.3 157.01 157.59
800 144.14 143.79 144.5
801 148.7 148.48 148.93
832 148.43 148.04 148.83
833 155.09 154.9 155.27
864 155.07 154.83 155.31
865 159.55 159.17 160.01
896 143.98 143.81 144.16
897 150.85 150.51 151.18
928 150.8 150.55 151.05
929 155.07 154.87 155.28
960 155.14 154.85 155.43
961 159.63 159.44 159.82
992 159.41 159.03 160.34
993 146.56 146.19 147.24
1024 146.1 145.81 146.38
END

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
672 143.82
END

# H200: chain: its best point
$data_H200_chain_best << END
672 143.79
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
16 1 0.99684 1.0032
17 1.0006 0.99372 1.0074
32 1.001 0.99626 1.0057
33 1.003 0.9977 1.0085
48 1.0008 0.99554 1.0061
49 1.0005 0.99703 1.004
64 0.99989 0.99513 1.0047
65 1.0004 0.99729 1.0036
80 1.0005 0.99476 1.0062
81 0.99899 0.99546 1.0025
96 1.0049 0.99831 1.0115
97 0.99958 0.99515 1.0037
112 1.0026 0.99558 1.0095
113 1.0015 0.99732 1.0056
128 0.99978 0.99512 1.0045
129 1.0001 0.9968 1.0034
144 0.9999 0.99573 1.0041
145 1.0036 0.99892 1.0105
160 1.0003 0.99352 1.0064
161 1.0001 0.99684 1.0034
176 1.0009 0.9973 1.0045
177 1.0049 0.99906 1.0108
192 1.0012 0.99724 1.0052
193 0.99972 0.99501 1.0044
208 0.9995 0.99549 1.0035
209 1.0007 0.99702 1.0044
224 1.003 0.99703 1.0091
225 1.001 0.99687 1.0052
240 1 0.99537 1.0046
241 0.99734 0.99001 1.0034
256 1.0002 0.99521 1.0052
257 0.99617 0.98706 1.0034
288 1.0009 0.99599 1.0058
289 1.0009 0.99608 1.0057
320 1.0003 0.995 1.0057
321 1.0024 0.99704 1.0088
352 1.0021 0.99567 1.0086
353 0.99919 0.99438 1.004
384 1.0004 0.99587 1.005
385 1.0007 0.99626 1.0052
416 0.99968 0.99462 1.0048
417 0.99911 0.99556 1.0027
448 1.0026 0.9965 1.0088
449 1.0008 0.9965 1.0052
480 1.0021 0.99754 1.0066
481 1.0023 0.99744 1.0071
512 1.0025 0.99629 1.0086
513 1 0.99434 1.0057
544 1.0021 0.99521 1.009
545 1.0035 0.99809 1.0089
576 1.0019 0.99574 1.0081
577 1 0.9948 1.0052
608 0.99958 0.99501 1.0042
609 1.0003 0.99572 1.0049
640 1.0013 0.99618 1.0064
641 1.0007 0.99623 1.0052
672 0.99978 0.99439 1.0052
673 0.99947 0.99184 1.0071
704 1.0001 0.99225 1.0066
705 0.99919 0.98968 1.0054
736 1.0001 0.99373 1.0065
737 1.0027 0.99698 1.0085
768 1.0028 0.99739 1.0082
769 1.0007 0.99554 1.0059
800 0.99911 0.99332 1.0049
801 0.99914 0.99429 1.004
832 1.0012 0.99491 1.0075
833 1.0026 0.99665 1.0086
864 1.0001 0.99526 1.005
865 1.0002 0.99499 1.005
896 1.0031 0.99736 1.0088
897 1.0031 0.99618 1.0101
928 0.99926 0.99479 1.0037
929 1.0038 0.99866 1.0089
960 0.99969 0.99455 1.0048
961 1.0017 0.99667 1.0073
992 1.0002 0.99114 1.0058
993 0.99803 0.99006 1.0039
1024 1 0.99472 1.0053
END

# empty, run 1: axis value, then median and 95% interval in us
$empty_run_1 << END
32 1262.7 1260.5 1264.9
64 634.05 633.46 634.63
96 423.39 422.63 424.15
128 318.53 318.12 318.94
160 255.52 255.23 255.81
192 213.38 213.06 213.69
224 183.2 182.86 183.62
256 160.8 160.59 161.01
288 143.22 143.01 143.42
320 129.27 129.11 129.43
352 117.78 117.68 117.89
384 108.22 108.11 108.33
416 100.17 100.01 100.33
448 93.186 93.086 93.285
480 87.157 87.063 87.251
512 81.978 81.769 82.208
544 77.382 77.186 77.593
576 73.24 73.07 73.409
608 69.536 69.447 69.625
640 66.448 66.354 66.542
672 63.922 63.833 64.011
704 88.712 88.537 88.887
736 86.234 86.092 86.375
768 84.254 84.143 84.364
800 83.168 83.068 83.268
832 79.797 79.692 79.902
864 79.891 79.691 80.129
896 76.638 76.539 76.737
928 76.584 76.46 76.709
960 74.511 74.32 74.717
992 74.884 74.693 75.125
1024 74.27 74.174 74.365
END

# empty, run 2: axis value, then median and 95% interval in us
$empty_run_2 << END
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

# H100 80GB HBM3: empty: its best point
$data_H100_80GB_HBM3_empty_best << END
672 63.922
END

# H200: empty: its best point
$data_H200_empty_best << END
672 63.813
END

# H100 80GB HBM3: empty: the point after each cliff
$data_H100_80GB_HBM3_empty_cliffs << END
704 88.712
END

# H200: empty: the point after each cliff
$data_H200_empty_cliffs << END
704 88.704
END

# empty, run 2: axis value, then ratio of medians and its interval
$empty_run_2_ratio << END
32 1.0018 0.99936 1.0042
64 0.9996 0.99801 1.0012
96 1 0.99755 1.0025
128 0.999 0.99705 1.0009
160 0.99875 0.99696 1.0005
192 0.99985 0.99741 1.0023
224 0.99939 0.99578 1.003
256 0.99891 0.99626 1.0016
288 0.99911 0.99691 1.0013
320 0.99893 0.99675 1.0011
352 0.99815 0.99587 1.0004
384 0.99892 0.99647 1.0014
416 0.99822 0.99518 1.0013
448 0.99818 0.99548 1.0009
480 0.99888 0.99605 1.0017
512 0.99773 0.99256 1.0027
544 0.99851 0.99361 1.0033
576 0.99793 0.99372 1.0022
608 0.99824 0.99504 1.0014
640 0.99864 0.99531 1.002
672 0.99831 0.995 1.0016
704 0.99991 0.99498 1.0049
736 0.99852 0.99396 1.0062
768 1.0009 0.99598 1.0061
800 0.99939 0.99432 1.0054
832 0.99845 0.99491 1.002
864 0.99855 0.99336 1.0033
896 0.99877 0.9953 1.0023
928 0.99906 0.99362 1.0064
960 1.0003 0.99419 1.0063
992 0.99926 0.99225 1.0059
1024 0.99998 0.99487 1.0059
END

# persistent, run 1: axis value, then median and 95% interval in us
$persistent_run_1 << END
32 284.13 283.68 285.76
64 222.06 220.99 223.1
96 223.79 223.39 225.41
128 222.34 221.47 222.98
160 226.56 225.31 227.14
192 226.82 225.7 227.97
224 223.62 222.59 224.42
256 221.66 220.67 221.92
288 222.94 221.92 224.13
320 226.77 225.28 227.42
352 232.1 230.78 232.99
384 226.85 225.66 227.65
416 235.55 233.79 235.87
448 231.2 230.34 232.64
480 226.46 226.11 226.85
512 222.14 221.22 224
544 235.86 235.36 236.9
576 233.44 232.86 234.56
608 229.44 228.64 230.82
640 226.34 225.7 227.04
672 224.19 222.43 224.58
704 244.38 243.46 245.66
736 242.56 240.99 243.17
768 239.65 238.75 240.22
800 237.25 235.97 238.24
832 235.15 234.34 236.67
864 233.18 232.19 234.34
896 231.65 229.76 232.7
928 229.15 228.51 230.27
960 226.66 225.57 227.01
992 224.48 223.26 224.99
1024 222.08 221.57 222.82
END

# persistent, run 2: axis value, then median and 95% interval in us
$persistent_run_2 << END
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

# H100 80GB HBM3: persistent: its best point
$data_H100_80GB_HBM3_persistent_best << END
256 221.66
END

# H200: persistent: its best point
$data_H200_persistent_best << END
1024 175.15
END

# H200: persistent: the point after each cliff
$data_H200_persistent_cliffs << END
704 204.08
END

# persistent, run 2: axis value, then ratio of medians and its interval
$persistent_run_2_ratio << END
32 0.89047 0.88132 0.89597
64 0.79184 0.7827 0.80133
96 0.79148 0.78123 0.79494
128 0.7903 0.78172 0.79996
160 0.78955 0.78438 0.79847
192 0.78767 0.78151 0.79548
224 0.79472 0.78911 0.80319
256 0.79219 0.78846 0.79901
288 0.79482 0.78719 0.80274
320 0.78896 0.78268 0.79673
352 0.79188 0.78485 0.79881
384 0.78932 0.7772 0.79609
416 0.79884 0.79423 0.8084
448 0.79121 0.78136 0.79772
480 0.78918 0.78417 0.79267
512 0.79105 0.78029 0.79611
544 0.80781 0.80072 0.81309
576 0.79548 0.78574 0.79875
608 0.79086 0.77998 0.79531
640 0.79089 0.78161 0.79654
672 0.79047 0.78598 0.79988
704 0.83508 0.82706 0.84196
736 0.825 0.81906 0.83428
768 0.816 0.81045 0.82267
800 0.80621 0.79931 0.81416
832 0.80095 0.79229 0.80728
864 0.79532 0.78718 0.80113
896 0.78913 0.7817 0.79749
928 0.7876 0.78092 0.79219
960 0.78875 0.78292 0.79635
992 0.78746 0.78381 0.7964
1024 0.78869 0.78242 0.79391
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
32 179.89 179.18 180.6
64 180.45 179.14 180.88
96 180.38 179.69 181.06
128 180.42 179.6 181.25
160 180.42 179.57 181.26
192 180.43 179.68 181.18
224 180.46 179.72 181.21
256 180.27 179.51 181.04
288 180.34 179.62 181.05
320 180.45 179.63 181.27
352 180.38 179.58 181.18
384 180.33 179.61 181.04
416 180.35 179.65 181.05
448 180.25 179.44 181.06
480 180.5 179.75 181.24
512 180.38 179.69 181.07
544 180.4 179.55 181.25
576 180.45 179.65 181.24
608 180.35 179.52 181.19
640 180.3 179.58 181.01
672 180.46 179.65 181.28
704 180.21 179.51 180.91
736 180.42 179.65 181.2
768 180.62 179.88 181.37
800 180.66 179.91 181.4
832 180.43 179.61 181.25
864 180.38 179.59 181.18
896 180.74 179.99 181.48
928 180.17 179.37 180.96
960 180.51 179.76 181.26
992 180.49 179.74 181.24
1024 180.45 179.73 181.17
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
32 179.89
END

# H200: tuned: its best point
$data_H200_tuned_best << END
128 129.27
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
32 0.89807 0.89302 0.90316
64 0.71848 0.71305 0.73098
96 0.71673 0.7127 0.72763
128 0.7165 0.71237 0.72694
160 0.72153 0.71551 0.72921
192 0.71902 0.71548 0.73049
224 0.72205 0.7174 0.72986
256 0.7372 0.7309 0.74623
288 0.72323 0.71922 0.72775
320 0.72752 0.719 0.73484
352 0.72487 0.71951 0.72897
384 0.72506 0.72153 0.73491
416 0.7264 0.72099 0.7351
448 0.72773 0.72198 0.73688
480 0.72478 0.72034 0.72955
512 0.73251 0.72672 0.74031
544 0.72555 0.7207 0.73644
576 0.72805 0.7208 0.73315
608 0.72596 0.72059 0.73254
640 0.7257 0.72126 0.73825
672 0.72445 0.71968 0.72917
704 0.72197 0.71444 0.73178
736 0.72478 0.71647 0.73111
768 0.72354 0.71632 0.7285
800 0.72239 0.7169 0.72908
832 0.7226 0.71643 0.72935
864 0.72598 0.71846 0.7352
896 0.72238 0.71746 0.73338
928 0.7257 0.7201 0.73375
960 0.72664 0.71994 0.73269
992 0.72621 0.72021 0.73706
1024 0.73213 0.724 0.73748
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(10.42, 0.3333), at screen down(10.42, 0)
set xtics ("" 0, "" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [191.4:343.67]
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
set yrange [0.88267:1.0624]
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
set yrange [125.04:327.96]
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
set yrange [55.49:1454.7]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1,000" 1000)
set label "time (us, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "empty" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 704, screen down(9.75, 0) nohead ls 2 lw 0.6
set label "H200" at first 704, screen down(7.83, 0) center font label_font textcolor rgb "#AA7500"
set label "704: +39%" at first 704, screen down(9.08, 0) center font label_font textcolor rgb "#AA7500"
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
set yrange [152.31:326.75]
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
set yrange [0.76645:1.071]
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
set yrange [112.41:207.85]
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
set yrange [0.68983:1.0767]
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
set label "H200: empty from 672 to 704 threads: +39%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(29.25, 1) font note_font textcolor rgb "#444444"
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
