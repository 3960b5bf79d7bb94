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
note_font = fitting(font_size, 71.50)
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
1 148 147.95 148.05
2 148.02 147.97 148.07
4 148.02 147.97 148.07
8 148.02 147.97 148.07
16 148.02 147.97 148.07
32 148.03 147.98 148.08
END

# divergent: axis value, then median and 95% interval in us
$divergent << END
1 148.5 148.45 148.55
2 289.96 289.85 290.08
4 572.99 572.75 573.23
8 1138.8 1138.5 1139.2
16 2270.4 2269.7 2271.1
32 4536.1 4534.7 4537.4
END

# uniform: axis value, then median and 95% interval in us
$uniform << END
1 150.16 150.11 150.21
2 150.39 150.31 150.46
4 150.44 150.38 150.49
8 166.58 166.48 166.76
16 169.94 169.83 170.58
32 250.58 250.43 252.2
END

# uniform: axis value, then ratio of medians and its interval
$uniform_ratio << END
1 1.0146 1.0139 1.0153
2 1.016 1.0151 1.0168
4 1.0164 1.0156 1.0171
8 1.1254 1.1244 1.127
16 1.1481 1.147 1.1528
32 1.6927 1.6911 1.7043
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 134.11
2 134.11
4 134.11
8 134.11
16 134.11
32 134.11
END

set multiplot

# Every curve
set margins at screen across(6.75, 0), at screen across(6.75, 1), \
            at screen down(5.33, 0.6122), at screen down(5.33, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [116.49:5222.2]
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
set yrange [0.89058:1.7521]
set ytics 0.1 format "%g"
set label "time / chain" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $uniform_ratio using 1:2 with linespoints ls 3
unset label
unset arrow

# Title, notes and legend
set label "Does removing if/else help?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Branches that do and do not split a warp. NVIDIA H100 80GB HBM3; chains=1,048,576, depth=4096, threads=256, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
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
