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
note_font = fitting(font_size, 48.33)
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
32 165.53 164.24 166.81
64 89.928 89.392 90.256
96 61.688 61.209 62.167
128 49.156 48.775 49.537
160 40.488 40.174 40.802
192 35.44 35.182 35.698
224 32.584 32.331 32.837
256 29.912 29.68 30.144
288 27.2 27.016 27.384
320 25.12 24.94 25.3
352 24.064 23.867 24.261
384 23.104 22.88 23.2
416 21.216 21.048 21.384
448 21.36 21.187 21.533
480 19.624 19.48 19.768
512 19.552 19.488 19.632
544 19.208 19.051 19.365
576 18.536 18.405 18.667
608 17.976 17.838 18.114
640 17.626 17.513 17.739
672 17.24 17.133 17.347
704 17.154 17.035 17.273
736 16.688 16.588 16.788
768 16.012 15.906 16.119
800 16.084 15.987 16.181
832 15.191 15.074 15.424
864 15.283 15.18 15.386
896 15.371 15.268 15.474
928 14.976 14.886 15.066
960 14.496 14.409 14.583
992 14.896 14.806 14.986
1024 14.214 14.119 14.31
END

# grid_threads=10,240: axis value, then median and 95% interval in us
$grid_threads_10_240 << END
32 18.16 18.053 18.267
64 18.264 18.198 18.359
96 18.436 18.302 18.57
128 18.296 18.163 18.429
160 18.368 18.252 18.484
192 18.204 18.06 18.348
224 18.576 18.442 18.71
256 18.956 18.831 19.081
288 18.548 18.425 18.671
320 18.88 18.745 19.015
352 19.008 18.874 19.142
384 18.688 18.533 18.843
416 18.672 18.533 18.811
448 19.04 18.898 19.182
480 19.184 19.058 19.31
512 19.616 19.328 19.744
544 18.992 18.868 19.116
576 19.126 18.993 19.259
608 19.04 18.913 19.167
640 19.264 19.12 19.408
672 18.536 18.417 18.655
704 19.48 19.336 19.624
736 19.424 19.281 19.567
768 18.912 18.64 19.008
800 19.135 19.011 19.258
832 18.768 18.639 18.897
864 19.272 19.124 19.421
896 19.024 18.894 19.154
928 19.008 18.872 19.144
960 19.68 19.521 19.839
992 19.232 19.103 19.361
1024 19.808 19.648 19.968
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
32 4.3706
1024 4.3706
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
1024 14.214
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 0.2879), at screen down(5.33, 0)
set xtics ("" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [3.7792:191.43]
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
set yrange [12.941:36.714]
set ytics 2 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "as posted" at first 512, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "512: 19.6 us" at first 512, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
set arrow from first 1024, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 1024, graph 1 to first 1024, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "best of blocks=20" at first 979.588421, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "1,024: 14.2 us" at first 979.588421, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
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
set label "sum: Block size. NVIDIA H100 80GB HBM3 (30 of 132 SMs); forum, n=1,000,000, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
