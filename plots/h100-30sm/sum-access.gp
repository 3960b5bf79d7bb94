# Do interleaving and unrolling pay?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-access.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 961
height = 584
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-access.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 16.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 17.92)
note_font = fitting(font_size, 61.08)
label_font = fitting(font_size, 77.75)

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7 * point_zoom  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # chunked
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7 * point_zoom  # folded
set style line 4 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [3.2944:621.67]
set logscale x

# forum: axis value, then median and 95% interval in us
$forum << END
4 63.552 63.201 63.903
8 35.504 35.184 35.84
16 22.252 22.118 22.386
20 19.561 19.522 19.649
32 15.096 15.005 15.187
64 12.408 12.333 12.483
128 14.372 14.28 14.464
256 15.788 15.701 15.875
512 20.456 20.333 20.58
END

# chunked: axis value, then median and 95% interval in us
$chunked << END
4 67.904 67.519 68.289
8 37.28 37.069 37.491
16 23.12 23.008 23.36
20 19.848 19.8 19.904
32 18.296 18.191 18.401
64 15.223 15.145 15.302
128 18.864 18.816 19.04
256 16.377 16.292 16.462
512 19.267 19.158 19.377
END

# folded: axis value, then median and 95% interval in us
$folded << END
4 156.29 155.58 156.99
8 81.936 81.566 82.306
16 44.496 44.274 44.718
20 37.552 37.382 37.722
32 27.984 27.857 28.111
64 19.968 19.852 20.084
128 19.624 19.543 19.705
256 19.077 18.962 19.193
512 20.842 20.747 20.936
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
4 4.3706
8 4.3706
16 4.3706
20 4.3706
32 4.3706
64 4.3706
128 4.3706
256 4.3706
512 4.3706
END

# forum: its best point
$forum_best << END
64 12.408
END

# chunked: the point after each cliff
$chunked_cliffs << END
128 18.864
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("4" 4, "8" 8, "16" 16, "20" 20, "32" 32, "64" 64, "128" 128, "256" 256, "512" 512)
set xlabel "blocks"
unset logscale y
set yrange [3.7879:180.33]
set logscale y
set ytics ("5" 5, "7" 7, "10" 10, "15" 15, "20" 20, "30" 30, "50" 50, "70" 70, "100" 100, "150" 150)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 20, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 20, graph 1 to first 20, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "as posted" at first 20, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "20: 19.6 us" at first 20, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
set arrow from first 64, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 64, graph 1 to first 64, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of forum" at first 64, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "64: 12.4 us" at first 64, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
set arrow from first 128, graph 0 rto graph 0, 1 nohead back ls 2 lw 0.6 dt (2, 4)
set arrow from first 128, graph 1 to first 128, screen down(7.92, 0) nohead ls 2 lw 0.6
set label "chunked" at first 128, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "128: +24%" at first 128, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
plot $floor using 1:2 with lines ls 4, \
     $folded using 1:2 with linespoints ls 3, \
     $chunked using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $chunked_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Do interleaving and unrolling pay?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Three ways to read a share. NVIDIA H100 80GB HBM3 (30 of 132 SMs); n=1,000,000, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "chunked from 64 to 128 blocks: +24%; waves rise from 1 to 2" at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum" at screen across(10.42, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "chunked" at screen across(10.42, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "folded" at screen across(10.42, 1), down(12.50, 0), \
     keyentry with lines ls 4 title "floor" at screen across(10.42, 1), down(14.08, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(10.42, 1), down(15.67, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.42, 1), down(17.25, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(10.42, 1), down(18.83, 0)

unset multiplot
unset output
