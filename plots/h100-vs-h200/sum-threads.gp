# Is 512 the best block size, and what slows small blocks?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-threads.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1145
height = 527
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-threads.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 28.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 30.25)
note_font = fitting(font_size, 48.83)
label_font = fitting(font_size, 93.08)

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
set xrange [7.2:1048.8]

# blocks=20, run 1: axis value, then median and 95% interval in us
$blocks_20_run_1 << END
32 166.42 165.86 166.61
64 89.872 89.584 90.272
96 62.368 62.288 62.8
128 50.288 49.6 50.528
160 41.12 40.288 41.6
192 36.384 35.536 37.104
224 32.906 32.591 33.415
256 30.482 30.04 30.784
288 27.35 27.191 27.667
320 25.512 25.14 25.576
352 24.2 24.1 24.376
384 23.408 23.117 23.51
416 21.412 21.24 21.584
448 21.416 21.253 21.552
480 19.733 19.554 19.912
512 19.759 19.691 19.879
544 19.237 19.07 19.405
576 18.761 18.596 18.926
608 18.167 18.024 18.31
640 17.808 17.634 17.979
672 17.515 17.365 17.665
704 17.232 17.085 17.379
736 16.838 16.692 16.984
768 16.19 16.035 16.344
800 16.08 15.932 16.228
832 15.328 15.196 15.46
864 15.408 15.275 15.541
896 15.613 15.478 15.747
928 15.035 14.898 15.172
960 14.584 14.458 14.71
992 15.12 14.989 15.251
1024 14.256 14.122 14.39
END

# blocks=20, run 2: axis value, then median and 95% interval in us
$blocks_20_run_2 << END
32 162.5 160.87 164.12
64 89.056 88.928 89.68
96 61.808 61.191 62.425
128 49.704 48.72 50.496
160 41.072 40.698 41.446
192 36.394 35.432 37.224
224 32.652 32.326 32.978
256 30.488 30.184 30.793
288 27.25 26.992 27.508
320 25.395 25.152 25.638
352 23.906 23.678 24.135
384 23.03 22.818 23.241
416 21.184 20.992 21.376
448 21.106 20.903 21.309
480 19.357 19.18 19.533
512 19.571 19.528 19.67
544 19.054 18.87 19.239
576 18.496 18.331 18.661
608 17.984 17.787 18.22
640 17.608 17.447 17.89
672 17.305 17.016 17.456
704 17.061 16.893 17.229
736 16.598 16.442 16.754
768 15.972 15.821 16.123
800 15.856 15.608 16.036
832 15.208 15.063 15.352
864 15.24 15.095 15.385
896 15.195 15.051 15.34
928 14.936 14.794 15.078
960 14.333 14.056 14.45
992 14.758 14.618 14.898
1024 14.056 13.922 14.189
END

# H100 80GB HBM3: blocks=20: its best point
$data_H100_80GB_HBM3_blocks_20_best << END
1024 14.256
END

# H200: blocks=20: its best point
$data_H200_blocks_20_best << END
1024 14.056
END

# blocks=20, run 2: axis value, then ratio of medians and its interval
$blocks_20_run_2_ratio << END
32 0.97644 0.96558 0.98952
64 0.99092 0.98511 1.0011
96 0.99102 0.97438 1.0022
128 0.98839 0.96422 1.0181
160 0.99883 0.97831 1.0288
192 1.0003 0.95494 1.0475
224 0.99229 0.96743 1.0119
256 1.0002 0.98051 1.0251
288 0.99633 0.97561 1.0116
320 0.99541 0.98342 1.0198
352 0.98786 0.97135 1.0015
384 0.98384 0.97056 1.0054
416 0.98934 0.97257 1.0064
448 0.98552 0.96989 1.0026
480 0.98093 0.96325 0.99893
512 0.99048 0.98234 0.99891
544 0.99049 0.97243 1.0089
576 0.98587 0.96858 1.0035
608 0.98992 0.97145 1.0109
640 0.98877 0.97042 1.0145
672 0.98803 0.96327 1.0052
704 0.99009 0.97207 1.0084
736 0.98573 0.96807 1.0037
768 0.98655 0.96798 1.0055
800 0.98607 0.9618 1.0066
832 0.99214 0.9743 1.0103
864 0.9891 0.97131 1.0072
896 0.97328 0.95577 0.99109
928 0.9934 0.97508 1.0121
960 0.98279 0.95555 0.99944
992 0.97605 0.9585 0.99391
1024 0.98596 0.96752 1.0047
END

# grid_threads=10,240, run 1: axis value, then median and 95% interval in us
$grid_threads_10_240_run_1 << END
32 18.446 18.288 18.604
64 18.52 18.416 18.648
96 18.685 18.514 18.857
128 18.478 18.312 18.644
160 18.544 18.455 18.752
192 18.444 18.264 18.624
224 18.752 18.587 18.917
256 19.367 19.181 19.553
288 18.749 18.583 18.914
320 19.041 18.881 19.201
352 19.116 18.959 19.273
384 18.772 18.622 18.922
416 18.61 18.449 18.771
448 18.929 18.759 19.1
480 19.317 19.143 19.49
512 19.736 19.6 19.88
544 19.112 18.947 19.277
576 19.152 18.999 19.305
608 19.242 19.063 19.421
640 19.47 19.277 19.663
672 18.716 18.548 18.884
704 19.551 19.363 19.74
736 19.58 19.421 19.738
768 18.996 18.828 19.163
800 19.292 19.112 19.472
832 18.832 18.685 18.979
864 19.391 19.22 19.561
896 19.136 18.967 19.305
928 19.017 18.871 19.164
960 19.904 19.736 20.072
992 19.402 19.211 19.593
1024 19.828 19.637 20.019
END

# grid_threads=10,240, run 2: axis value, then median and 95% interval in us
$grid_threads_10_240_run_2 << END
32 18.104 18.021 18.264
64 18.148 18.042 18.341
96 18.28 18.144 18.536
128 18.192 17.993 18.5
160 18.096 17.928 18.601
192 18.312 18.152 18.46
224 18.421 18.249 18.593
256 18.806 18.456 18.998
288 18.48 18.224 18.896
320 18.7 18.509 18.891
352 18.977 18.792 19.162
384 18.671 18.513 18.829
416 18.466 18.296 18.635
448 18.886 18.703 19.068
480 19.2 19.046 19.354
512 19.512 19.411 19.64
544 18.804 18.601 19.007
576 18.869 18.69 19.047
608 19.018 18.858 19.178
640 19.222 19.065 19.379
672 18.47 18.31 18.629
704 19.328 19.156 19.5
736 19.227 19.052 19.402
768 18.726 18.551 18.901
800 18.968 18.804 19.132
832 18.766 18.601 18.931
864 19.157 19 19.314
896 18.688 18.517 18.859
928 18.825 18.671 18.979
960 19.608 19.336 19.867
992 19.033 18.856 19.21
1024 19.774 19.595 19.953
END

# H100 80GB HBM3: grid_threads=10,240: its best point
$data_H100_80GB_HBM3_grid_threads_10_240_best << END
192 18.444
END

# H200: grid_threads=10,240: its best point
$data_H200_grid_threads_10_240_best << END
160 18.096
END

# grid_threads=10,240, run 2: axis value, then ratio of medians and its interval
$grid_threads_10_240_run_2_ratio << END
32 0.98146 0.96867 0.99866
64 0.97991 0.9675 0.99591
96 0.97833 0.96219 1.0012
128 0.98452 0.96513 1.0102
160 0.97582 0.95606 1.0079
192 0.99282 0.97463 1.0107
224 0.98234 0.96468 1.0003
256 0.97104 0.94389 0.99044
288 0.98566 0.9635 1.0168
320 0.98209 0.96397 1.0005
352 0.99274 0.97507 1.0107
384 0.99462 0.9784 1.0111
416 0.99225 0.97471 1.0101
448 0.9977 0.97924 1.0165
480 0.99396 0.97721 1.011
512 0.98865 0.97639 1.0021
544 0.98388 0.96495 1.0031
576 0.9852 0.96813 1.0026
608 0.98836 0.971 1.006
640 0.98726 0.9696 1.0053
672 0.98684 0.96962 1.0044
704 0.98858 0.97044 1.0071
736 0.98199 0.96525 0.99901
768 0.98581 0.96804 1.0039
800 0.98319 0.96569 1.001
832 0.9965 0.98005 1.0132
864 0.98795 0.97131 1.0049
896 0.97659 0.95916 0.99433
928 0.98988 0.97429 1.0057
960 0.98513 0.96331 1.0067
992 0.981 0.96242 0.99994
1024 0.99728 0.97883 1.0161
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(10.42, 0.6897), at screen down(10.42, 0)
set xtics ("" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [12.222:191.38]
set logscale y
set ytics ("20" 20, "50" 50, "100" 100)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "blocks=20" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 512, screen down(7.83, 0) center font label_font
set label "512" at first 512, screen down(9.08, 0) center font label_font
plot $blocks_20_run_1 using 1:2 with lines ls 1, \
     $blocks_20_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_blocks_20_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_blocks_20_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(11.58, 1), at screen down(11.58, 0.6897)
set xtics ("256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $blocks_20_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $blocks_20_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(10.42, 0.6897), at screen down(10.42, 0)
set xtics ("" 256, "" 512, "" 768, "" 1024)
set xlabel ""
unset logscale y
set yrange [15.735:22.89]
set logscale y
set ytics ("16" 16, "18" 18, "20" 20, "22" 22)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "grid_threads=10,240" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 512, screen down(7.83, 0) center font label_font
set label "512" at first 512, screen down(9.08, 0) center font label_font
plot $grid_threads_10_240_run_1 using 1:3:4 with filledcurves ls 1 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_1 using 1:2 with lines ls 1, \
     $grid_threads_10_240_run_2 using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_2 using 1:2 with lines ls 2, \
     $data_H100_80GB_HBM3_grid_threads_10_240_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_grid_threads_10_240_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(11.58, 1), at screen down(11.58, 0.6897)
set xtics ("256" 256, "512" 512, "768" 768, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $grid_threads_10_240_run_2_ratio using 1:3:4 with filledcurves ls 2 fill transparent solid 0.25 noborder, \
     $grid_threads_10_240_run_2_ratio using 1:2 with lines ls 2
unset label
unset arrow

# Title, notes and legend
set label "Is 512 the best block size, and what slows small blocks?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Block size. NVIDIA H100 80GB HBM3 and NVIDIA H200; forum, n=1,000,000, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (blocks=20): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(18.17, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with lines ls 1 title "H100 80GB HBM3" at screen across(18.42, 1), down(11.17, 0), \
     keyentry with lines ls 2 title "H200" at screen across(18.42, 1), down(12.75, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(18.42, 1), down(14.33, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(18.42, 1), down(15.92, 0)

unset multiplot
unset output
