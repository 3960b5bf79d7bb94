# Does removing if/else help?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-paths.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 971
height = 680
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "blocksize-paths.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 17.58 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 15.83 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 14.67)
note_font = fitting(font_size, 65.00)
label_font = fitting(font_size, 78.58)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # chain
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95 * point_zoom  # divergent
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7 * point_zoom  # uniform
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
set xrange [0.86957:36.8]
set logscale x

# chain: axis value, then median and 95% interval in us
$chain << END
1 148.11 148.04 148.18
2 148.1 147.95 148.27
4 148.05 147.98 148.12
8 148.07 147.99 148.14
16 148.11 148 148.21
32 148.11 148.01 148.22
END

# divergent: axis value, then median and 95% interval in us
$divergent << END
1 148.6 148.5 148.69
2 289.95 289.83 290.07
4 572.99 572.75 573.23
8 1139 1138.5 1139.5
16 2270.2 2269.3 2271.2
32 4536.5 4534.6 4538.4
END

# uniform: axis value, then median and 95% interval in us
$uniform << END
1 150.2 150.05 150.36
2 150.51 150.44 150.59
4 150.45 150.37 150.53
8 166.65 166.58 166.72
16 170.04 169.9 170.99
32 251.07 250.89 252.75
END

# uniform: axis value, then ratio of medians and its interval
$uniform_ratio << END
1 1.0141 1.0126 1.0157
2 1.0163 1.0147 1.0178
4 1.0162 1.0151 1.0173
8 1.1255 1.1244 1.1265
16 1.1481 1.1463 1.1553
32 1.6951 1.6927 1.7077
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 133.68
2 133.68
4 133.68
8 133.68
16 133.68
32 133.68
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(5.33, 0.6122), at screen down(5.33, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [116.1:5223.3]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 4, \
     $uniform using 1:2 with linespoints ls 3, \
     $divergent using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(7.67, 1), at screen down(7.67, 0.6122)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.89039:1.7547]
set ytics 0.1 format "%g"
set label "time / chain" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $uniform_ratio using 1:2 with linespoints ls 3
unset label
unset arrow

# Title, notes and legend
set label "Does removing if/else help?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Branches that do and do not split a warp. NVIDIA H200; chains=1,048,576, depth=4096, threads=256, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Left out of the ratios: divergent." at screen across(1.17, 0), down(12.83, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the top panel: uniform under chain." at screen across(1.17, 0), down(14.25, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain" at screen across(11.42, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "divergent" at screen across(11.42, 1), down(7.67, 0), \
     keyentry with linespoints ls 3 title "uniform" at screen across(11.42, 1), down(9.25, 0), \
     keyentry with lines ls 4 title "floor" at screen across(11.42, 1), down(10.83, 0)

unset multiplot
unset output
