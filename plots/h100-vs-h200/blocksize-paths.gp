# Does removing if/else help?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-paths.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1315
height = 438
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
across(ems, share) = (ems * font_size + share * (width - 37.08 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 16.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 14.67)
note_font = fitting(font_size, 80.67)
label_font = fitting(font_size, 107.25)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95 * point_zoom  # H200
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

# chain, run 1: axis value, then median and 95% interval in us
$chain_run_1 << END
1 148.01 147.92 148.1
2 148 147.91 148.09
4 148.01 147.92 148.1
8 148 147.86 148.14
16 148.02 147.93 148.11
32 148.06 147.93 148.19
END

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
1 148.06 147.76 148.37
2 148.05 147.79 148.32
4 148.09 147.83 148.35
8 148.07 147.79 148.36
16 148.07 147.8 148.35
32 148.08 147.78 148.38
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 1.0004 0.99771 1.003
2 1.0004 0.99798 1.0028
4 1.0005 0.99818 1.0029
8 1.0005 0.9976 1.0033
16 1.0004 0.99792 1.0028
32 1.0001 0.99723 1.003
END

# divergent, run 1: axis value, then median and 95% interval in us
$divergent_run_1 << END
1 148.49 148.4 148.58
2 289.93 289.72 290.13
4 572.9 572.61 573.19
8 1138.8 1138.2 1139.4
16 2270.4 2269.2 2271.5
32 4536.1 4533.8 4538.4
END

# divergent, run 2: axis value, then median and 95% interval in us
$divergent_run_2 << END
1 148.5 148.21 148.79
2 290.02 289.55 290.48
4 572.93 572.01 573.84
8 1139 1137.2 1140.8
16 2270.2 2266.6 2273.9
32 4536.5 4529.2 4543.7
END

# divergent, run 2: axis value, then ratio of medians and its interval
$divergent_run_2_ratio << END
1 1.0001 0.99752 1.0026
2 1.0003 0.998 1.0026
4 1.0001 0.99796 1.0022
8 1.0002 0.99807 1.0023
16 0.99994 0.99785 1.002
32 1.0001 0.99798 1.0022
END

# uniform, run 1: axis value, then median and 95% interval in us
$uniform_run_1 << END
1 150.16 150.07 150.25
2 150.43 150.35 150.51
4 150.4 150.31 150.49
8 166.84 166.67 167.08
16 169.89 169.72 170.44
32 250.14 249.92 252.21
END

# uniform, run 2: axis value, then median and 95% interval in us
$uniform_run_2 << END
1 150.21 149.86 150.56
2 150.44 150.18 150.7
4 150.46 150.22 150.71
8 166.84 166.57 167.11
16 170.04 169.5 170.79
32 251.39 250.77 252.96
END

# uniform, run 2: axis value, then ratio of medians and its interval
$uniform_run_2_ratio << END
1 1.0003 0.99742 1.0033
2 1 0.99776 1.0023
4 1.0004 0.99818 1.0027
8 1 0.99695 1.0026
16 1.0009 0.9945 1.0063
32 1.005 0.99429 1.0122
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [128.7:170.3]
set logscale y
set ytics ("130" 130, "140" 140, "150" 150, "160" 160, "170" 170)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "chain" at graph 0, screen down(6.17, 0) font label_font
plot $chain_run_1 using 1:2 with linespoints ls 1, \
     $chain_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $chain_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [129.12:5217]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000)
set label "time (us, log scale)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "divergent" at graph 0, screen down(6.17, 0) font label_font
plot $divergent_run_1 using 1:2 with linespoints ls 1, \
     $divergent_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(14.42, 0.3333), at screen across(14.42, 0.6667), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $divergent_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(22.08, 0.6667), at screen across(22.08, 1), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [130.58:289.1]
set logscale y
set ytics ("150" 150, "200" 200, "250" 250)
set label "time (us, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "uniform" at graph 0, screen down(6.17, 0) font label_font
plot $uniform_run_1 using 1:2 with linespoints ls 1, \
     $uniform_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(22.08, 0.6667), at screen across(22.08, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("1" 1, "2" 2, "4" 4, "8" 8, "16" 16, "32" 32)
set xlabel "paths per warp"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $uniform_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $uniform_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Does removing if/else help?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "blocksize: Branches that do and do not split a warp. NVIDIA H100 80GB HBM3 and NVIDIA H200; chains=1,048,576, depth=4096, threads=256, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.75, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.75, 1), down(9.50, 0)

unset multiplot
unset output
