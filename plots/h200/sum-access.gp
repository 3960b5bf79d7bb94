# Do interleaving and unrolling pay?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-access.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 961
height = 567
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
down(ems, share) = 1 - (ems * font_size + share * (height - 13.92 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 17.92)
note_font = fitting(font_size, 45.83)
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
4 64.56 63.993 64.8
8 35.776 35.44 36.192
16 22.102 21.992 22.282
20 19.486 19.448 19.523
32 14.816 14.757 14.852
64 11.96 11.8 12.047
128 10.44 10.344 10.552
256 9.9106 9.768 9.942
512 10.184 10.136 10.372
END

# chunked: axis value, then median and 95% interval in us
$chunked << END
4 69.721 69.15 70.291
8 38.068 37.756 38.38
16 23.292 23.101 23.483
20 19.84 19.707 19.965
32 15.104 14.98 15.228
64 11.66 11.551 11.769
128 10.144 10.061 10.227
256 9.624 9.5452 9.7028
512 9.888 9.8072 9.9688
END

# folded: axis value, then median and 95% interval in us
$folded << END
4 158.22 156.77 159.66
8 81.712 80.967 82.457
16 44.168 43.727 44.609
20 37.08 36.96 37.295
32 25.611 25.378 25.845
64 17.125 16.954 17.295
128 12.684 12.568 12.8
256 10.68 10.583 10.777
512 10.664 10.568 10.736
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
4 3.7146
8 3.7146
16 3.7146
20 3.7146
32 3.7146
64 3.7146
128 3.7146
256 3.7146
512 3.7146
END

# forum: its best point
$forum_best << END
256 9.9106
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("4" 4, "8" 8, "16" 16, "20" 20, "32" 32, "64" 64, "128" 128, "256" 256, "512" 512)
set xlabel "blocks"
unset logscale y
set yrange [3.1969:183.83]
set logscale y
set ytics ("5" 5, "7" 7, "10" 10, "15" 15, "20" 20, "30" 30, "50" 50, "70" 70, "100" 100, "150" 150)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 20, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 20, graph 1 to first 20, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "as posted" at first 20, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "20: 19.5 us" at first 20, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
set arrow from first 256, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 256, graph 1 to first 256, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of forum" at first 256, screen down(6.00, 0) center font label_font textcolor rgb "#D55E00"
set label "256: 9.91 us" at first 256, screen down(7.25, 0) center font label_font textcolor rgb "#D55E00"
plot $floor using 1:2 with lines ls 4, \
     $folded using 1:2 with linespoints ls 3, \
     $chunked using 1:2 with linespoints ls 2, \
     $forum using 1:2 with linespoints ls 1, \
     $forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Do interleaving and unrolling pay?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Three ways to read a share. NVIDIA H200; n=1,000,000, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.42, 1), down(15.67, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(10.42, 1), down(17.25, 0)

unset multiplot
unset output
