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

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
192 224.22
END

# H200: forum: its best point
$data_H200_forum_best << END
256 203.68
END

# H100 80GB HBM3: forum: the point after each cliff
$data_H100_80GB_HBM3_forum_cliffs << END
544 284.16
704 331.46
END

# H200: forum: the point after each cliff
$data_H200_forum_cliffs << END
544 257.89
704 304.58
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
32 0.99992 0.99476 1.0051
64 1.001 0.99644 1.0056
96 1.0027 0.99748 1.008
128 1.0016 0.99611 1.0071
160 0.99938 0.99217 1.0066
192 0.96375 0.95726 0.97028
224 0.90126 0.89539 0.90717
256 0.89534 0.8902 0.90052
288 0.89908 0.89139 0.90684
320 0.89931 0.89295 0.90571
352 0.90465 0.89914 0.91019
384 0.90309 0.89663 0.90958
416 0.90221 0.89713 0.90731
448 0.90303 0.89531 0.91082
480 0.90601 0.89919 0.91289
512 0.90008 0.89312 0.9071
544 0.90755 0.90252 0.91259
576 0.91218 0.90677 0.91761
608 0.90975 0.90418 0.91535
640 0.90791 0.90091 0.91496
672 0.90939 0.90236 0.91648
704 0.9189 0.91472 0.9231
736 0.9202 0.91601 0.9244
768 0.91756 0.91338 0.92175
800 0.91635 0.90767 0.92394
832 0.91836 0.91326 0.92347
864 0.92071 0.91278 0.92839
896 0.91779 0.91175 0.92385
928 0.91943 0.91143 0.92599
960 0.91867 0.91368 0.9237
992 0.91637 0.91047 0.9223
1024 0.91777 0.90934 0.92627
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

# H100 80GB HBM3: chain: its best point
$data_H100_80GB_HBM3_chain_best << END
672 143.82
END

# H200: chain: its best point
$data_H200_chain_best << END
672 144.08
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
16 1.0004 0.99716 1.0037
17 0.99994 0.9943 1.005
32 1.0012 0.99763 1.0048
33 1.0005 0.99718 1.0038
48 1.0013 0.99598 1.0067
49 1.0014 0.99774 1.005
64 0.99989 0.99607 1.0037
65 1.0007 0.99746 1.004
80 1.0015 0.99509 1.0081
81 0.99963 0.99577 1.0035
96 1.0019 0.99586 1.0087
97 1.0021 0.99657 1.0073
112 1.0038 0.99727 1.0095
113 1.0008 0.99748 1.0041
128 1.0014 0.99789 1.005
129 1.0012 0.99554 1.0072
144 1.0007 0.99747 1.0039
145 1.0066 1.0025 1.0143
160 1.0016 0.9942 1.0092
161 0.99972 0.99611 1.0033
176 1.0015 0.99815 1.0049
177 1.0021 0.99705 1.0079
192 1.0017 0.99797 1.0055
193 0.99944 0.99497 1.0039
208 0.9994 0.99634 1.0025
209 1.0003 0.99736 1.0033
224 1.0015 0.99815 1.0049
225 0.9999 0.99615 1.0037
240 1.0011 0.99763 1.0046
241 1.0001 0.99183 1.0082
256 1.0003 0.99605 1.0046
257 0.99715 0.98889 1.0044
288 1.0037 1.0002 1.0072
289 1.0003 0.99627 1.0043
320 1.0023 0.99696 1.0077
321 1.0011 0.99617 1.0071
352 1.0016 0.99734 1.0059
353 0.9994 0.99564 1.0032
384 1.0035 0.9986 1.0085
385 1.0012 0.99627 1.0074
416 1.0001 0.9968 1.0034
417 1.0001 0.99692 1.0033
448 1.0043 0.99786 1.0107
449 1.0021 0.99589 1.0083
480 1.0014 0.99706 1.0058
481 1.0031 0.99793 1.0083
512 1.0011 0.99734 1.0048
513 1.0007 0.99677 1.0047
544 1.0004 0.99434 1.0066
545 1.0034 0.99795 1.0089
576 1.0013 0.99557 1.0071
577 1.0008 0.99484 1.0071
608 1.0004 0.99688 1.004
609 1.0005 0.99684 1.0042
640 1.0014 0.99676 1.0061
641 1.0009 0.99704 1.0048
672 1.0018 0.99494 1.0087
673 1.0013 0.99657 1.006
704 0.99989 0.99214 1.0066
705 1.0006 0.99251 1.0054
736 1.0012 0.99554 1.0069
737 1.0043 1.0009 1.0076
768 1.0005 0.99649 1.0046
769 1.0007 0.99651 1.0049
800 1.0006 0.99459 1.0065
801 1.0009 0.99623 1.0055
832 1.0025 0.99724 1.0077
833 1.0024 0.99869 1.0061
864 1.0011 0.99745 1.0048
865 1.0011 0.99631 1.0054
896 1.0027 0.99688 1.0085
897 1.0035 0.99756 1.0098
928 1.0001 0.99479 1.0054
929 1.0028 0.99787 1.0077
960 1.001 0.99711 1.005
961 1.0006 0.9975 1.0037
992 1.0005 0.99198 1.0056
993 0.99945 0.99196 1.0049
1024 1.0019 0.99577 1.008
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

# H100 80GB HBM3: empty: its best point
$data_H100_80GB_HBM3_empty_best << END
672 63.922
END

# H200: empty: its best point
$data_H200_empty_best << END
672 63.877
END

# H100 80GB HBM3: empty: the point after each cliff
$data_H100_80GB_HBM3_empty_cliffs << END
704 88.712
END

# H200: empty: the point after each cliff
$data_H200_empty_cliffs << END
704 88.787
END

# empty, run 2: axis value, then ratio of medians and its interval
$empty_run_2_ratio << END
32 1.0005 0.99468 1.0063
64 1.0012 0.99768 1.0047
96 1.0013 0.99587 1.0067
128 1.0006 0.99608 1.0051
160 1.0009 0.99699 1.0048
192 1.0012 0.9968 1.0056
224 1.0011 0.99611 1.0056
256 1.0008 0.99584 1.0058
288 1.0005 0.99468 1.0063
320 1.0002 0.9961 1.0043
352 1.0005 0.99625 1.0048
384 0.99951 0.99392 1.0051
416 1.0001 0.99455 1.0056
448 0.99925 0.99532 1.0032
480 0.99947 0.99353 1.0054
512 0.99915 0.99256 1.0055
544 0.99793 0.99106 1.0047
576 0.99866 0.99224 1.0051
608 1.0018 0.99741 1.0063
640 0.99968 0.99582 1.0036
672 0.99931 0.99414 1.0045
704 1.0008 0.99628 1.0054
736 0.99763 0.99345 1.0018
768 0.99889 0.99459 1.0032
800 0.99834 0.99387 1.0028
832 0.99895 0.99504 1.0029
864 0.99928 0.9915 1.0066
896 0.99852 0.99472 1.0023
928 0.99815 0.99409 1.0022
960 1.0008 0.99334 1.0082
992 0.9978 0.99079 1.0042
1024 0.99773 0.99323 1.0022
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

# H100 80GB HBM3: persistent: its best point
$data_H100_80GB_HBM3_persistent_best << END
256 221.66
END

# H200: persistent: its best point
$data_H200_persistent_best << END
512 175.31
END

# H200: persistent: the point after each cliff
$data_H200_persistent_cliffs << END
704 204.48
END

# persistent, run 2: axis value, then ratio of medians and its interval
$persistent_run_2_ratio << END
32 0.89098 0.8804 0.89442
64 0.79098 0.7827 0.79728
96 0.79199 0.78237 0.79695
128 0.79023 0.78373 0.79685
160 0.79135 0.78566 0.79944
192 0.7889 0.78243 0.79519
224 0.792 0.78682 0.79924
256 0.79334 0.78731 0.80061
288 0.79561 0.78891 0.80447
320 0.78879 0.78423 0.7995
352 0.79357 0.787 0.80163
384 0.78869 0.78216 0.79661
416 0.79809 0.79501 0.80824
448 0.78955 0.78184 0.79432
480 0.78911 0.78227 0.7938
512 0.78918 0.77693 0.79372
544 0.80615 0.79886 0.81163
576 0.79452 0.78709 0.80014
608 0.7924 0.7849 0.79832
640 0.78895 0.78443 0.79597
672 0.79064 0.78748 0.80053
704 0.83672 0.82847 0.84383
736 0.82361 0.81748 0.83482
768 0.81239 0.80911 0.8204
800 0.80594 0.79884 0.8141
832 0.80115 0.79229 0.80769
864 0.79268 0.7851 0.79978
896 0.78992 0.78278 0.80002
928 0.78725 0.77918 0.79184
960 0.78837 0.78482 0.79628
992 0.79081 0.78673 0.79619
1024 0.79207 0.78544 0.79874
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

# H100 80GB HBM3: tuned: its best point
$data_H100_80GB_HBM3_tuned_best << END
32 179.89
END

# H200: tuned: its best point
$data_H200_tuned_best << END
64 129.18
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
32 0.89807 0.89337 0.90521
64 0.71588 0.71287 0.72758
96 0.71658 0.71306 0.7271
128 0.71707 0.71113 0.72923
160 0.71828 0.71383 0.72402
192 0.72111 0.7166 0.73068
224 0.72187 0.71642 0.73253
256 0.7372 0.73302 0.74533
288 0.72398 0.71989 0.73417
320 0.72427 0.71948 0.73466
352 0.72429 0.72009 0.72897
384 0.72739 0.72201 0.73669
416 0.72761 0.72127 0.73525
448 0.72502 0.71965 0.72957
480 0.72706 0.72109 0.73632
512 0.73198 0.7276 0.73906
544 0.72656 0.72031 0.73537
576 0.72513 0.71886 0.7324
608 0.72818 0.72023 0.73352
640 0.7268 0.72108 0.73469
672 0.72577 0.72164 0.73404
704 0.72023 0.71356 0.73196
736 0.72079 0.71585 0.73206
768 0.72345 0.71755 0.72918
800 0.72102 0.71672 0.73071
832 0.72502 0.71857 0.7333
864 0.72379 0.71901 0.73253
896 0.72362 0.71761 0.73338
928 0.72839 0.72148 0.73482
960 0.72691 0.72171 0.7334
992 0.72568 0.72057 0.73199
1024 0.72593 0.7205 0.73089
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(10.42, 0.3333), at screen down(10.42, 0)
set xtics ("" 0, "" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [191.46:343.68]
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
set yrange [0.88297:1.0624]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $forum_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(10.42, 0.3333), at screen down(10.42, 0)
set xtics ("" 0, "" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [125.06:328.11]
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
set yrange [55.546:1452.8]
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
set yrange [152.45:326.75]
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
set yrange [0.76623:1.071]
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
set yrange [112.33:207.85]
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
set yrange [0.68915:1.0767]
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
