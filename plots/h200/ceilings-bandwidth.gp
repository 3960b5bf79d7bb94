# How fast can the card read, and copy?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-bandwidth.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 946
height = 663
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "ceilings-bandwidth.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 15.50 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 14.42 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 20.33)
note_font = fitting(font_size, 28.50)
label_font = fitting(font_size, 76.50)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # copy
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95 * point_zoom  # move
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7 * point_zoom  # read
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [27.096:2418.7]
set logscale x

# copy: axis value, then median and 95% interval in us
$copy << END
32 18.053 17.967 18.136
128 63.723 63.437 64.008
512 254.91 253.89 255.93
2048 1003.6 999.16 1007.9
END

# move: axis value, then median and 95% interval in us
$move << END
32 17.711 17.633 17.788
128 66.704 66.412 66.996
512 263.15 262 264.3
2048 1048.9 1044.3 1053.5
END

# read: axis value, then median and 95% interval in us
$read << END
32 11.522 11.495 11.58
128 33.214 33.067 33.362
512 120.26 119.73 120.78
2048 468.08 466.03 470.13
END

# read: axis value, billions a second
$read_rate << END
32 2912.1
128 4040.9
512 4464.4
2048 4587.9
END

# move: axis value, billions a second
$move_rate << END
32 3789.2
128 4024.3
512 4080.3
2048 4094.8
END

# copy: axis value, billions a second
$copy_rate << END
32 3717.4
128 4212.6
512 4212.2
2048 4279.8
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(5.33, 0.3878), at screen down(5.33, 0)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [9.6199:1256.3]
set logscale y
set ytics ("10" 10, "20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $read using 1:2 with linespoints ls 3, \
     $move using 1:2 with linespoints ls 2, \
     $copy using 1:2 with linespoints ls 1
unset label
unset arrow

# The rates that those times amount to
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(7.67, 1), at screen down(7.67, 0.3878)
set xtics ("32" 32, "128" 128, "512" 512, "2,048" 2048)
set xlabel "buffer (MiB)"
unset logscale y
set yrange [0:4954.9]
set ytics ("0" 0, "500" 500, "1,000" 1000, "1,500" 1500, "2,000" 2000, "2,500" 2500, "3,000" 3000, "3,500" 3500, "4,000" 4000, "4,500" 4500)
set label "GB/s" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $read_rate using 1:2 with linespoints ls 3, \
     $move_rate using 1:2 with linespoints ls 2, \
     $copy_rate using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How fast can the card read, and copy?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: Memory bandwidth. NVIDIA H200; cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Partly hidden in the top panel: move under copy." at screen across(1.17, 0), down(12.83, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "copy" at screen across(11.42, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "move" at screen across(11.42, 1), down(7.67, 0), \
     keyentry with linespoints ls 3 title "read" at screen across(11.42, 1), down(9.25, 0)

unset multiplot
unset output
