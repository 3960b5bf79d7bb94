# How much does the block size matter, and why?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-threads.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 982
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
across(ems, share) = (ems * font_size + share * (width - 18.50 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 31.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 25.67)
note_font = fitting(font_size, 59.75)
label_font = fitting(font_size, 79.50)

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

# forum: axis value, then median and 95% interval in ms
$forum << END
32 3.6923 3.6813 3.7182
64 1.4468 1.4424 1.4516
96 0.78509 0.78394 0.78623
128 0.74006 0.73809 0.74403
160 0.77981 0.7783 0.78131
192 0.77315 0.77212 0.77419
224 0.78835 0.78649 0.79022
256 0.77427 0.77317 0.77537
288 0.80938 0.80829 0.81046
320 0.82528 0.824 0.82656
352 0.89546 0.89376 0.89716
384 0.84566 0.84467 0.84666
416 0.95091 0.94967 0.95216
448 0.90534 0.90377 0.90692
480 0.8839 0.88202 0.88621
512 0.83517 0.83383 0.83651
544 1.01 1.0089 1.0112
576 0.96522 0.96334 0.96735
608 0.94806 0.94706 0.94906
640 0.90614 0.90516 0.90713
672 0.8904 0.88853 0.89227
704 1.1924 1.189 1.1958
736 1.1678 1.1645 1.1712
768 1.1192 1.1175 1.1209
800 1.0963 1.0936 1.0989
832 1.0704 1.0688 1.072
864 1.0513 1.0497 1.0529
896 1.0174 1.0161 1.0187
928 1.002 1.001 1.0031
960 0.97888 0.97725 0.98051
992 0.96966 0.96774 0.9718
1024 0.93338 0.93218 0.93458
END

# chain: axis value, then median and 95% interval in ms
$chain << END
16 1.2259 1.2256 1.2262
17 1.1545 1.1541 1.1549
32 0.61734 0.61715 0.61754
33 1.1877 1.1875 1.1879
48 0.82003 0.8199 0.82017
49 0.80224 0.8021 0.80238
64 0.61725 0.61698 0.61751
65 0.90701 0.9068 0.90722
80 0.73763 0.73746 0.7378
81 0.72861 0.72846 0.72875
96 0.61712 0.61695 0.61729
97 0.81104 0.8109 0.81118
112 0.70406 0.70392 0.70421
113 0.69734 0.69718 0.69751
128 0.61722 0.61705 0.61739
129 0.76218 0.762 0.76235
144 0.68422 0.68393 0.68451
145 0.68176 0.68144 0.68215
160 0.61731 0.61716 0.61746
161 0.73475 0.73462 0.73489
176 0.67216 0.67194 0.67238
177 0.66787 0.66772 0.66802
192 0.61856 0.61837 0.61875
193 0.71616 0.71588 0.71655
208 0.6649 0.66458 0.66523
209 0.66208 0.66186 0.6623
224 0.61814 0.61802 0.61827
225 0.70086 0.70066 0.70107
240 0.65619 0.65598 0.6564
241 0.65622 0.65597 0.65648
256 0.61619 0.61598 0.6164
257 0.69053 0.69024 0.69082
288 0.61888 0.61875 0.61901
289 0.6793 0.67914 0.67946
320 0.61869 0.61858 0.61879
321 0.67309 0.67285 0.67333
352 0.61827 0.61805 0.61914
353 0.67178 0.67149 0.67206
384 0.61821 0.6181 0.61832
385 0.66461 0.66445 0.66476
416 0.61962 0.61951 0.61972
417 0.66026 0.66011 0.6604
448 0.61978 0.61961 0.61994
449 0.65645 0.65631 0.65658
480 0.61427 0.61393 0.61465
481 0.65437 0.65424 0.6545
512 0.61872 0.61859 0.61885
513 0.65853 0.65831 0.65875
544 0.62064 0.62051 0.62077
545 0.65619 0.65593 0.65655
576 0.61613 0.61596 0.6163
577 0.64931 0.6491 0.64952
608 0.61808 0.61793 0.61823
609 0.64915 0.64902 0.64928
640 0.61587 0.61557 0.61617
641 0.64698 0.64685 0.6471
672 0.61968 0.61951 0.61985
673 0.64083 0.6405 0.64133
704 0.61622 0.61593 0.61652
705 0.64499 0.64471 0.64528
736 0.6183 0.61813 0.61848
737 0.64506 0.6449 0.64521
768 0.6183 0.61813 0.61848
769 0.64531 0.6451 0.64552
800 0.61642 0.61608 0.6168
801 0.64118 0.64102 0.64135
832 0.6207 0.62048 0.62096
833 0.63709 0.63687 0.63731
864 0.62138 0.62122 0.62153
865 0.644 0.64375 0.64425
896 0.62125 0.62111 0.62138
897 0.63507 0.63483 0.63531
928 0.61936 0.61917 0.61955
929 0.63933 0.639 0.63983
960 0.62358 0.62334 0.62383
961 0.64355 0.64339 0.64371
992 0.6257 0.62552 0.62587
993 0.64557 0.64542 0.64572
1024 0.62768 0.62751 0.62785
END

# empty: axis value, then median and 95% interval in ms
$empty << END
32 3.8159 3.8058 3.8259
64 1.726 1.7214 1.7305
96 0.97859 0.97602 0.98117
128 0.57046 0.56809 0.57284
160 0.39341 0.39165 0.39517
192 0.32016 0.31928 0.32104
224 0.2817 0.28124 0.28215
256 0.24902 0.24879 0.24926
288 0.23437 0.23392 0.23482
320 0.24192 0.24165 0.24219
352 0.26074 0.26049 0.26099
384 0.24496 0.24473 0.24519
416 0.27917 0.27884 0.2795
448 0.26592 0.26537 0.26647
480 0.25216 0.25185 0.25247
512 0.2407 0.24024 0.24127
544 0.30131 0.30051 0.30212
576 0.29011 0.28969 0.29053
608 0.28109 0.28071 0.28147
640 0.26912 0.26876 0.26948
672 0.25984 0.25954 0.26014
704 0.37181 0.37083 0.37279
736 0.3625 0.36154 0.36345
768 0.35277 0.35161 0.35393
800 0.3504 0.34856 0.35421
832 0.33286 0.33184 0.33389
864 0.34051 0.33845 0.34296
896 0.32035 0.31944 0.32127
928 0.31757 0.31634 0.3188
960 0.3112 0.31036 0.31204
992 0.31792 0.31617 0.32024
1024 0.31005 0.30873 0.31229
END

# persistent: axis value, then median and 95% interval in ms
$persistent << END
32 0.93187 0.92905 0.9347
64 0.5121 0.50988 0.51431
96 0.51931 0.51728 0.52134
128 0.51485 0.511 0.51873
160 0.54682 0.54384 0.54979
192 0.54499 0.54286 0.54712
224 0.5224 0.51942 0.52538
256 0.51446 0.51148 0.51745
288 0.51962 0.51766 0.52157
320 0.54397 0.54179 0.54614
352 0.58285 0.58081 0.58488
384 0.54502 0.54141 0.54863
416 0.61354 0.61055 0.61652
448 0.57501 0.57096 0.57975
480 0.5449 0.54165 0.54815
512 0.51299 0.51106 0.51492
544 0.62858 0.62667 0.63048
576 0.59392 0.59185 0.59599
608 0.56918 0.56508 0.57548
640 0.54464 0.54157 0.54771
672 0.52189 0.5184 0.52537
704 0.70902 0.70688 0.71117
736 0.68173 0.67966 0.68379
768 0.66029 0.65718 0.6634
800 0.63408 0.63214 0.63602
832 0.61261 0.60906 0.61615
864 0.59411 0.59032 0.59819
896 0.57382 0.57174 0.57591
928 0.55776 0.55563 0.55989
960 0.54362 0.53964 0.54827
992 0.52659 0.52349 0.5297
1024 0.51267 0.50969 0.51565
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
32 0.44438 0.44144 0.44796
64 0.20515 0.2041 0.20621
96 0.20458 0.20352 0.20563
128 0.20589 0.20483 0.20695
160 0.2104 0.20917 0.21163
192 0.21626 0.21474 0.21777
224 0.22226 0.22045 0.22406
256 0.22797 0.22576 0.23018
288 0.2304 0.22921 0.23159
320 0.23677 0.23537 0.23817
352 0.24765 0.2465 0.2488
384 0.24029 0.23866 0.24191
416 0.25814 0.25704 0.25925
448 0.2513 0.24902 0.25395
480 0.24262 0.24062 0.24463
512 0.2367 0.23547 0.23794
544 0.2663 0.2653 0.26731
576 0.2599 0.25894 0.26087
608 0.25251 0.25037 0.25516
640 0.24534 0.24318 0.24751
672 0.24109 0.23884 0.24333
704 0.29875 0.29775 0.29975
736 0.29142 0.29045 0.2924
768 0.28374 0.2828 0.28469
800 0.27939 0.27846 0.28033
832 0.2735 0.27169 0.27601
864 0.26854 0.26727 0.26982
896 0.26403 0.2631 0.26496
928 0.26138 0.26042 0.26233
960 0.25789 0.25681 0.25897
992 0.25446 0.25318 0.25575
1024 0.2504 0.24887 0.25193
END

# floor of forum: axis value, least time that the card's ceilings allow in ms
$floor << END
32 0.19667
1024 0.19667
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
128 0.74006
END

# tuned: its best point
$tuned_best << END
96 0.20458
END

# forum: the point after each cliff
$forum_cliffs << END
416 0.95091
544 1.01
704 1.1924
END

# persistent: the point after each cliff
$persistent_cliffs << END
544 0.62858
704 0.70902
END

# empty: the point after each cliff
$empty_cliffs << END
128 0.57046
416 0.27917
544 0.30131
704 0.37181
END

# tuned: the point after each cliff
$tuned_cliffs << END
544 0.2663
704 0.29875
END

set multiplot

# Every curve
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(8.58, 0.2879), at screen down(8.58, 0)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.17101:4.3883]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 96, graph 0 rto graph 0, 1 nohead back ls 5 lw 0.6 dt (2, 4)
set arrow from first 96, graph 1 to first 96, screen down(7.92, 0) nohead ls 5 lw 0.6
set label "best: tuned" at first 96, screen down(6.00, 0) center font label_font textcolor rgb "#0072B2"
set label "96: 205 us" at first 96, screen down(7.25, 0) center font label_font textcolor rgb "#0072B2"
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 3 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 704, screen down(7.92, 0) nohead ls 3 lw 0.6
set label "empty" at first 704, screen down(6.00, 0) center font label_font textcolor rgb "#4189B1"
set label "704: +43%" at first 704, screen down(7.25, 0) center font label_font textcolor rgb "#4189B1"
plot $floor using 1:2 with lines ls 6, \
     $tuned using 1:2 with linespoints ls 5, \
     $persistent using 1:2 with linespoints ls 4, \
     $empty using 1:2 with linespoints ls 3, \
     $chain using 1:2 with lines ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $tuned_best using 1:2 with points ls 5 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $empty_cliffs using 1:2 with points ls 3 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $tuned_cliffs using 1:2 with points ls 5 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# A close-up of the leading curve and those near it
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(14.17, 0.803), at screen down(14.17, 0.2879)
set xtics ("" 0, "" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.47128:1.2332]
set ytics 0.1 format "%g"
set label "close-up: time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 128, graph 1 to first 128, screen down(13.50, 0.2879) nohead ls 1 lw 0.6
set label "best of forum" at first 128, screen down(11.58, 0.2879) center font label_font textcolor rgb "#D55E00"
set label "128: 740 us" at first 128, screen down(12.83, 0.2879) center font label_font textcolor rgb "#D55E00"
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 544, graph 1 to first 539.397632, screen down(13.50, 0.2879) nohead ls 4 lw 0.6
set label "persistent" at first 511.196842, screen down(11.58, 0.2879) center font label_font textcolor rgb "#009E73"
set label "544: +23%" at first 511.196842, screen down(12.83, 0.2879) center font label_font textcolor rgb "#009E73"
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 675.799211, screen down(13.50, 0.2879) nohead ls 1 lw 0.6
set label "forum" at first 647.598421, screen down(11.58, 0.2879) center font label_font textcolor rgb "#D55E00"
set label "704: +34%" at first 647.598421, screen down(12.83, 0.2879) center font label_font textcolor rgb "#D55E00"
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 704, graph 1 to first 732.200789, screen down(13.50, 0.2879) nohead ls 4 lw 0.6
set label "persistent" at first 760.401579, screen down(11.58, 0.2879) center font label_font textcolor rgb "#009E73"
set label "704: +36%" at first 760.401579, screen down(12.83, 0.2879) center font label_font textcolor rgb "#009E73"
plot $persistent using 1:2 with linespoints ls 4, \
     $chain using 1:2 with lines ls 2, \
     $forum using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $forum_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $persistent_cliffs using 1:2 with points ls 4 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(16.50, 1), at screen down(16.50, 0.803)
set xtics ("0" 0, "128" 128, "256" 256, "384" 384, "512" 512, "640" 640, "768" 768, "896" 896, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [1.5385:41.6]
set logscale y
set ytics ("2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set label "resident blocks / SM" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 544, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 704, graph 0 rto graph 0, 1 nohead back ls 4 lw 0.6 dt (2, 4)
plot $persistent_resident using 1:2 with lines ls 4, \
     $chain_resident using 1:2 with lines ls 2, \
     $forum_resident using 1:2 with lines ls 1
unset label
unset arrow

# Title, notes and legend
set label "How much does the block size matter, and why?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by block size. NVIDIA H100 80GB HBM3 (30 of 132 SMs); hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "empty from 672 to 704 threads: +43%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(21.67, 1) font note_font textcolor rgb "#444444"
set label "forum from 672 to 704 threads: +34%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(23.08, 1) font note_font textcolor rgb "#444444"
set label "persistent from 672 to 704 threads: +36%; resident blocks fall from 3 to 2 (the SM's limit on warps)" at screen across(1.17, 0), down(24.50, 1) font note_font textcolor rgb "#444444"
set label "persistent from 512 to 544 threads: +23%; resident blocks fall from 4 to 3 (the SM's limit on warps)" at screen across(1.17, 0), down(25.92, 1) font note_font textcolor rgb "#444444"
set label "Left out of the close-up and the resident blocks: empty and tuned." at screen across(1.17, 0), down(27.33, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the resident blocks: chain and persistent under forum." at screen across(1.17, 0), down(28.75, 1) font note_font textcolor rgb "#444444"
set label "n=67,108,864 for forum, persistent, tuned. chains=1,048,576, depth=4096 for chain. idle=67,108,864 for empty. " at screen across(1.17, 0), down(30.17, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum" at screen across(10.17, 1), down(9.33, 0), \
     keyentry with lines ls 2 title "chain" at screen across(10.17, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "empty" at screen across(10.17, 1), down(12.50, 0), \
     keyentry with linespoints ls 4 title "persistent" at screen across(10.17, 1), down(14.08, 0), \
     keyentry with linespoints ls 5 title "tuned" at screen across(10.17, 1), down(15.67, 0), \
     keyentry with lines ls 6 title "floor of forum" at screen across(10.17, 1), down(17.25, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(10.17, 1), down(18.83, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.17, 1), down(20.42, 0)

unset multiplot
unset output
