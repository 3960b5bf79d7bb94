# Does removing if/else help?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-paths.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 978
height = 697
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
across(ems, share) = (ems * font_size + share * (width - 18.17 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 17.25 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 14.67)
note_font = fitting(font_size, 76.67)
label_font = fitting(font_size, 79.17)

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
1 616.06 615.9 616.23
2 616 615.83 616.17
4 616.06 615.9 616.23
8 616.1 615.92 616.27
16 616.1 615.91 616.29
32 616.16 615.99 616.33
END

# divergent: axis value, then median and 95% interval in us
$divergent << END
1 618.21 617.94 618.47
2 1215.8 1215.5 1216.1
4 2412.1 2411.4 2412.7
8 4805.2 4803.9 4806.4
16 9592.8 9590.3 9595.3
32 19165 19159 19170
END

# uniform: axis value, then median and 95% interval in us
$uniform << END
1 625.38 625.21 625.55
2 625.7 625.53 625.86
4 625.79 625.46 626.2
8 699.3 698.93 700.19
16 718.14 717.76 720.24
32 940.69 940.26 950.72
END

# uniform: axis value, then ratio of medians and its interval
$uniform_ratio << END
1 1.0151 1.0146 1.0157
2 1.0157 1.0152 1.0163
4 1.0158 1.015 1.0167
8 1.135 1.1341 1.1368
16 1.1656 1.1647 1.1694
32 1.5267 1.5256 1.5434
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
1 575.43
2 575.43
4 575.43
8 575.43
16 575.43
32 575.43
END

set multiplot

# Every curve
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(6.75, 0.6122), at screen down(6.75, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [500.14:22049]
set logscale y
set ytics ("1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 4, \
     $uniform using 1:2 with linespoints ls 3, \
     $divergent using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(7.33, 0), at screen across(7.33, 1), \
            at screen down(9.08, 1), at screen down(9.08, 0.6122)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.90386:1.5728]
set ytics 0.1 format "%g"
set label "time / chain" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $uniform_ratio using 1:2 with linespoints ls 3
unset label
unset arrow

# Title, notes and legend
set label "Does removing if/else help?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Branches that do and do not split a warp. NVIDIA H100 80GB HBM3 (30 of 132 SMs); chains=1,048,576, depth=4096, threads=256, hot" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "cache" at screen across(1.17, 0), down(4.83, 0) font note_font textcolor rgb "#444444"
set label "Left out of the ratios: divergent." at screen across(1.17, 0), down(14.25, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the top panel: uniform under chain." at screen across(1.17, 0), down(15.67, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain" at screen across(12.00, 1), down(7.50, 0), \
     keyentry with linespoints ls 2 title "divergent" at screen across(12.00, 1), down(9.08, 0), \
     keyentry with linespoints ls 3 title "uniform" at screen across(12.00, 1), down(10.67, 0), \
     keyentry with lines ls 4 title "floor" at screen across(12.00, 1), down(12.25, 0)

unset multiplot
unset output
