# Is 512 the best block size, and what slows small blocks?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-threads.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1032
height = 900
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
across(ems, share) = (ems * font_size + share * (width - 22.67 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 20.00 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 30.25)
note_font = fitting(font_size, 41.42)
label_font = fitting(font_size, 83.67)

set style line 1 lc rgb "#D96E1A" lw 2 pt 7 ps 0.7 * point_zoom  # blocks=20
set style line 2 lc rgb "#753400" lw 2 pt 4 ps 0.95 * point_zoom  # grid_threads=10,240
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor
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

# blocks=20: axis value, then median and 95% interval in us
$blocks_20 << END
32 161.86 160.35 163.36
64 89.008 88.432 89.472
96 61.568 60.997 62.139
128 49.496 49.052 49.94
160 40.496 40.16 41.072
192 36.168 35.832 36.504
224 32.75 32.446 33.054
256 30.04 29.752 30.323
288 26.926 26.686 27.165
320 25.184 24.938 25.43
352 23.696 23.464 23.928
384 22.864 22.643 23.085
416 20.92 20.732 21.108
448 20.844 20.64 21.047
480 19.298 19.103 19.493
512 19.252 19.168 19.488
544 18.683 18.499 18.867
576 18.306 18.184 18.424
608 17.642 17.492 17.791
640 17.316 17.224 17.433
672 16.917 16.767 17.067
704 16.752 16.603 16.901
736 16.277 16.133 16.421
768 15.818 15.616 15.88
800 15.656 15.518 15.794
832 14.8 14.663 14.937
864 14.896 14.765 15.027
896 15.012 14.885 15.139
928 14.666 14.537 14.795
960 14.136 14.012 14.26
992 14.48 14.353 14.607
1024 13.824 13.702 13.946
END

# grid_threads=10,240: axis value, then median and 95% interval in us
$grid_threads_10_240 << END
32 17.837 17.66 18.013
64 18.036 17.936 18.154
96 18.096 17.938 18.254
128 18.039 17.886 18.193
160 18.079 17.903 18.256
192 18.263 18.111 18.414
224 18.234 18.073 18.395
256 18.715 18.564 18.866
288 18.306 18.124 18.488
320 18.644 18.469 18.819
352 18.8 18.621 18.978
384 18.408 18.229 18.587
416 18.301 18.139 18.463
448 18.68 18.515 18.845
480 18.696 18.538 18.854
512 19.288 19.176 19.394
544 18.843 18.64 19.045
576 18.828 18.66 18.996
608 18.816 18.634 18.998
640 18.997 18.795 19.198
672 18.236 18.088 18.384
704 19.072 18.87 19.274
736 19.005 18.807 19.202
768 18.499 18.328 18.67
800 18.888 18.705 19.071
832 18.436 18.271 18.601
864 18.838 18.661 19.015
896 18.511 18.342 18.68
928 18.412 18.25 18.574
960 19.45 19.289 19.612
992 18.779 18.622 18.935
1024 19.523 19.333 19.713
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
32 3.6426
1024 3.6426
END

# grid_threads=10,240: axis value, resident blocks
$grid_threads_10_240_resident << END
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

# blocks=20: axis value, resident blocks
$blocks_20_resident << END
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

# blocks=20: its best point
$blocks_20_best << END
1024 13.824
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 0.2879), at screen down(5.33, 0)
set xtics ("" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [3.1297:188.38]
set logscale y
set ytics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $floor using 1:2 with lines ls 3, \
     $grid_threads_10_240 using 1:2 with linespoints ls 2, \
     $blocks_20 using 1:2 with linespoints ls 1
unset label
unset arrow

# A close-up of the leading curve and those near it
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(10.92, 0.803), at screen down(10.92, 0.2879)
set xtics ("" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [12.483:37.509]
set ytics 2 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "as posted" at first 512, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "512: 19.3 us" at first 512, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
set arrow from first 1024, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 1024, graph 1 to first 1024, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "best of blocks=20" at first 979.588421, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "1,024: 13.8 us" at first 979.588421, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
plot $grid_threads_10_240 using 1:2 with linespoints ls 2, \
     $blocks_20 using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $blocks_20 using 1:2 with linespoints ls 1, \
     $blocks_20_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(13.25, 1), at screen down(13.25, 0.803)
set xtics ("128" 128, "256" 256, "384" 384, "512" 512, "640" 640, "768" 768, "896" 896, "1,024" 1024)
set xlabel "threads per block"
unset logscale y
set yrange [1.5385:41.6]
set logscale y
set ytics ("2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set label "resident blocks / SM" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 1024, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
plot $grid_threads_10_240_resident using 1:2 with lines ls 2, \
     $blocks_20_resident using 1:2 with lines ls 1
unset label
unset arrow

# Title, notes and legend
set label "Is 512 the best block size, and what slows small blocks?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Block size. NVIDIA H200; forum, n=1,000,000, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Partly hidden in the resident blocks: \042grid_threads=10,240\042 under blocks=20." at screen across(1.17, 0), down(18.42, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "blocks=20" at screen across(10.42, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "grid_threads=10,240" at screen across(10.42, 1), down(7.67, 0), \
     keyentry with lines ls 3 title "floor" at screen across(10.42, 1), down(9.25, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.42, 1), down(10.83, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(10.42, 1), down(12.42, 0)

unset multiplot
unset output
