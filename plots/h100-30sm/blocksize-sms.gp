# Does speed follow the number of cores?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-sms.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 981
height = 584
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "blocksize-sms.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 18.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 21.33)
note_font = fitting(font_size, 66.33)
label_font = fitting(font_size, 79.42)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # chain
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95 * point_zoom  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor of tuned
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [0.86957:34.5]
set logscale x

# chain: axis value, then median and 95% interval in ms
$chain << END
1 18.284 18.282 18.286
2 9.144 9.1431 9.1449
4 4.5741 4.5736 4.5745
8 2.2888 2.2883 2.2892
13 1.4141 1.4139 1.4144
15 1.2354 1.2353 1.2355
16 1.1463 1.1461 1.1464
25 0.73555 0.7354 0.73579
30 0.62842 0.62835 0.62848
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
1 5.5713 5.5603 5.5823
2 2.7928 2.7873 2.7983
4 1.4006 1.3951 1.4065
8 0.70918 0.70699 0.71138
13 0.46221 0.46129 0.46312
15 0.41043 0.4091 0.41175
16 0.38838 0.38685 0.39001
25 0.27936 0.27826 0.28059
30 0.25585 0.25535 0.25636
END

# floor of tuned: axis value, least time that the card's ceilings allow in ms
$floor << END
1 0.19667
2 0.19667
4 0.19667
8 0.19667
13 0.19667
15 0.19667
16 0.19667
25 0.19667
30 0.19667
END

# chain: its best point
$chain_best << END
30 0.62842
END

set multiplot

# Every curve
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("1" 1, "1.5" 1.5, "2" 2, "3" 3, "5" 5, "7" 7, "10" 10, "15" 15, "20" 20, "30" 30)
set xlabel "SMs in use"
unset logscale y
set yrange [0.16406:21.918]
set logscale y
set ytics ("0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 30, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 30, graph 1 to first 30, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of chain" at first 29.3331127, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "30: 628 us" at first 29.3331127, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1, \
     $chain_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Does speed follow the number of cores?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: A stream and a multiply-add chain, by SMs in use. NVIDIA H100 80GB HBM3 (30 of 132 SMs); warps=32, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "chains=1,048,576, depth=4096 for chain. n=67,108,864 for tuned. " at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain" at screen across(10.17, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "tuned" at screen across(10.17, 1), down(10.92, 0), \
     keyentry with lines ls 3 title "floor of tuned" at screen across(10.17, 1), down(12.50, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.17, 1), down(14.08, 0)

unset multiplot
unset output
