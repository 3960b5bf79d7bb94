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

# grid_threads=10,240: axis value, then median and 95% interval in us
$grid_threads_10_240 << END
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

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
32 3.7146
1024 3.7146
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
1024 14.056
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 0.2879), at screen down(5.33, 0)
set xtics ("" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [3.1935:189.01]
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
set yrange [12.716:37.734]
set ytics 2 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "as posted" at first 512, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "512: 19.6 us" at first 512, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
set arrow from first 1024, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 1024, graph 1 to first 1024, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "best of blocks=20" at first 979.588421, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "1,024: 14.1 us" at first 979.588421, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
plot $grid_threads_10_240 using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $grid_threads_10_240 using 1:2 with linespoints ls 2, \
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
