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

# grid_threads=10,240: axis value, then median and 95% interval in us
$grid_threads_10_240 << END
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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
32 4.3856
1024 4.3856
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
1024 14.256
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 0.2879), at screen down(5.33, 0)
set xtics ("" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [3.7919:192.47]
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
set yrange [12.928:37.712]
set ytics 2 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "as posted" at first 512, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "512: 19.8 us" at first 512, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
set arrow from first 1024, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 1024, graph 1 to first 1024, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "best of blocks=20" at first 979.588421, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "1,024: 14.3 us" at first 979.588421, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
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
set label "sum: Block size. NVIDIA H100 80GB HBM3; forum, n=1,000,000, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
