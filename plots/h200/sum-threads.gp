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
32 162.38 160.99 163.76
64 89.104 88.448 89.68
96 61.936 61.361 62.511
128 49.696 49.273 50.119
160 40.759 40.412 41.106
192 36.073 35.766 36.38
224 32.644 32.329 32.959
256 30.044 29.788 30.3
288 26.84 26.609 27.07
320 25.083 24.87 25.296
352 23.784 23.589 23.979
384 22.644 22.425 22.863
416 20.795 20.609 20.981
448 20.672 20.484 20.86
480 19.305 19.141 19.469
512 19.202 19.118 19.355
544 18.631 18.432 18.8
576 18.253 18.077 18.429
608 17.712 17.554 17.869
640 17.288 17.135 17.441
672 16.704 16.544 16.864
704 16.796 16.649 16.943
736 16.152 15.952 16.741
768 15.532 15.39 15.674
800 15.608 15.468 15.748
832 14.805 14.662 14.948
864 14.931 14.795 15.068
896 14.939 14.803 15.076
928 14.494 14.362 14.627
960 14.038 13.91 14.167
992 14.411 14.279 14.543
1024 13.776 13.65 13.902
END

# grid_threads=10,240: axis value, then median and 95% interval in us
$grid_threads_10_240 << END
32 17.831 17.669 17.992
64 17.896 17.809 18.014
96 18.064 17.804 18.304
128 17.892 17.726 18.057
160 17.998 17.839 18.157
192 17.997 17.836 18.158
224 18.196 17.949 18.379
256 18.672 18.411 19.124
288 18.12 17.949 18.29
320 18.484 18.328 18.584
352 18.614 18.408 18.945
384 18.384 18.201 18.715
416 18.155 17.995 18.315
448 18.591 18.424 19.024
480 18.886 18.713 19.059
512 19.17 19.054 19.373
544 18.648 18.424 18.802
576 18.664 18.54 18.83
608 18.664 18.416 18.919
640 19.076 18.894 19.258
672 18.29 18.016 18.432
704 18.949 18.779 19.119
736 18.889 18.719 19.059
768 18.502 18.392 18.626
800 18.74 18.566 18.914
832 18.36 18.27 18.738
864 18.791 18.62 18.961
896 18.512 18.326 18.828
928 18.528 18.305 18.826
960 19.448 19.272 19.624
992 18.72 18.597 19.063
1024 19.37 19.19 19.549
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
32 3.8523
1024 3.8523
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
1024 13.776
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 0.2879), at screen down(5.33, 0)
set xtics ("" 128, "" 256, "" 384, "" 512, "" 640, "" 768, "" 896, "" 1024)
set xlabel ""
unset logscale y
set yrange [3.3169:188.59]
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
set yrange [12.438:37.411]
set ytics 2 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 512, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 512, graph 1 to first 512, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "as posted" at first 512, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "512: 19.2 us" at first 512, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
set arrow from first 1024, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 1024, graph 1 to first 1024, screen down(10.25, 0.2879) nohead ls 1 lw 0.6
set label "best of blocks=20" at first 979.588421, screen down(8.33, 0.2879) center font label_font textcolor rgb "#C46317"
set label "1,024: 13.8 us" at first 979.588421, screen down(9.58, 0.2879) center font label_font textcolor rgb "#C46317"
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
