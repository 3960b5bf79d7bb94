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
1 147.91 147.86 147.96
2 147.93 147.87 147.98
4 147.93 147.88 147.98
8 147.91 147.83 147.99
16 147.94 147.87 148
32 147.96 147.91 148.01
END

# divergent: axis value, then median and 95% interval in us
$divergent << END
1 148.43 148.38 148.47
2 289.86 289.75 289.96
4 572.86 572.7 573.03
8 1138.8 1138.5 1139.1
16 2270.2 2269.5 2270.8
32 4536 4534.7 4537.3
END

# uniform: axis value, then median and 95% interval in us
$uniform << END
1 150.11 150.06 150.16
2 150.36 150.29 150.42
4 150.31 150.26 150.36
8 166.53 166.44 167.35
16 169.73 169.63 170.67
32 250.11 249.97 251.5
END

# uniform: axis value, then ratio of medians and its interval
$uniform_ratio << END
1 1.0149 1.0142 1.0155
2 1.0164 1.0156 1.0173
4 1.0161 1.0154 1.0167
8 1.1259 1.1246 1.1321
16 1.1473 1.1462 1.1541
32 1.6904 1.6889 1.7003
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 133.85
2 133.85
4 133.85
8 133.85
16 133.85
32 133.85
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(5.33, 0.6122), at screen down(5.33, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [116.25:5222.4]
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
set yrange [0.89077:1.7497]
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
