# How fast can the card read, and copy?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-bandwidth.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 946
height = 646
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
down(ems, share) = 1 - (ems * font_size + share * (height - 13.00 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 20.33)
note_font = fitting(font_size, 43.75)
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
32 34.39 34.27 34.51
128 135.67 135.07 136.28
512 545.68 543.56 547.8
2048 2175.6 2167.1 2184
END

# move: axis value, then median and 95% interval in us
$move << END
32 27.827 27.733 27.92
128 100.66 100.32 100.99
512 392.05 390.52 393.57
2048 1551.9 1545.9 1557.9
END

# read: axis value, then median and 95% interval in us
$read << END
32 16.02 15.955 16.085
128 49.475 49.264 49.687
512 184.08 183.25 184.91
2048 705.95 703.21 708.7
END

# read: axis value, billions a second
$read_rate << END
32 2094.5
128 2712.8
512 2916.5
2048 3042
END

# move: axis value, billions a second
$move_rate << END
32 2411.7
128 2666.9
512 2738.8
2048 2767.5
END

# copy: axis value, billions a second
$copy_rate << END
32 1951.4
128 1978.6
512 1967.7
2048 1974.2
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(5.33, 0.3878), at screen down(5.33, 0)
set xtics ("" 32, "" 128, "" 512, "" 2048)
set xlabel ""
unset logscale y
set yrange [13.163:2647.8]
set logscale y
set ytics ("20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000)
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
set yrange [0:3285.3]
set ytics ("0" 0, "500" 500, "1,000" 1000, "1,500" 1500, "2,000" 2000, "2,500" 2500, "3,000" 3000)
set label "GB/s" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $read_rate using 1:2 with linespoints ls 3, \
     $move_rate using 1:2 with linespoints ls 2, \
     $copy_rate using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "How fast can the card read, and copy?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: Memory bandwidth. NVIDIA H100 80GB HBM3 (30 of 132 SMs); cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
