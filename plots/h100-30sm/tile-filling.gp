# Why were the part-filled launches so much quicker?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-filling.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1106
height = 584
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-filling.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 28.83 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 27.42)
note_font = fitting(font_size, 63.50)
label_font = fitting(font_size, 89.83)

set style line 1 lc rgb "#A2A2A2" lw 1.4 pt 7 ps 0.7 * point_zoom  # pool, individuals=256, tile=16
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95 * point_zoom  # pool, individuals=512, tile=32
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7 * point_zoom  # triples, individuals=512, tile=32
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [2.325:30.675]

# pool, individuals=256, tile=16: axis value, then median and 95% interval in ms
$pool_individuals_256_tile_16 << END
3 128.26 128.11 128.41
13 30.231 30.17 30.41
30 16.281 16.254 16.401
END

# pool, individuals=512, tile=32: axis value, then median and 95% interval in ms
$pool_individuals_512_tile_32 << END
13 162.07 161.88 162.26
16 129.12 128.97 129.27
21 107.48 107.36 107.61
30 78.218 78.036 78.487
END

# triples, individuals=512, tile=32: axis value, then median and 95% interval in ms
$triples_individuals_512_tile_32 << END
13 106.47 106.35 106.6
16 85.239 85.139 85.338
21 71.659 71.575 71.742
30 52.554 52.471 52.637
END

# pool, individuals=256, tile=16: its best point
$pool_individuals_256_tile_16_best << END
30 16.281
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(8.58, 1), at screen down(8.58, 0)
set xtics ("3" 3, "13" 13, "16" 16, "21" 21, "30" 30)
set xlabel "tiles per launch"
unset logscale y
set yrange [0:171.79]
set ytics 20 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 30, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 30, graph 1 to first 28.8378454, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best of pool, individuals=256, tile=16" at first 26.4784539, screen down(6.00, 0) center font label_font textcolor rgb "#787878"
set label "30: 16.3 ms" at first 26.4784539, screen down(7.25, 0) center font label_font textcolor rgb "#787878"
plot $triples_individuals_512_tile_32 using 1:2 with linespoints ls 3, \
     $pool_individuals_512_tile_32 using 1:2 with linespoints ls 2, \
     $pool_individuals_256_tile_16 using 1:2 with linespoints ls 1, \
     $pool_individuals_256_tile_16_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Why were the part-filled launches so much quicker?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship with tiles on some of the SMs. NVIDIA H100 80GB HBM3 (30 of 132 SMs); passes=10, snps=504, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "The floor of pool, individuals=256, tile=16 is too low to draw: 179 us." at screen across(1.17, 0), down(13.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "pool, individuals=256, tile=16" at screen across(10.42, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "pool, individuals=512, tile=32" at screen across(10.42, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "triples, individuals=512, tile=32" at screen across(10.42, 1), down(12.50, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.42, 1), down(14.08, 0)

unset multiplot
unset output
