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
1 148 147.95 148.05
2 148.02 147.97 148.07
4 148.02 147.97 148.07
8 148.02 147.97 148.07
16 148.02 147.97 148.07
32 148.03 147.98 148.08
END

# chain, run 2: axis value, then median and 95% interval in us
$chain_run_2 << END
1 147.91 147.86 147.96
2 147.93 147.87 147.98
4 147.93 147.88 147.98
8 147.91 147.83 147.99
16 147.94 147.87 148
32 147.96 147.91 148.01
END

# chain, run 2: axis value, then ratio of medians and its interval
$chain_run_2_ratio << END
1 0.99936 0.9987 1
2 0.99935 0.99863 1.0001
4 0.99941 0.99875 1.0001
8 0.99924 0.99836 1.0001
16 0.99945 0.99868 1.0002
32 0.99949 0.99883 1.0002
END

# divergent, run 1: axis value, then median and 95% interval in us
$divergent_run_1 << END
1 148.5 148.45 148.55
2 289.96 289.85 290.08
4 572.99 572.75 573.23
8 1138.8 1138.5 1139.2
16 2270.4 2269.7 2271.1
32 4536.1 4534.7 4537.4
END

# divergent, run 2: axis value, then median and 95% interval in us
$divergent_run_2 << END
1 148.43 148.38 148.47
2 289.86 289.75 289.96
4 572.86 572.7 573.03
8 1138.8 1138.5 1139.1
16 2270.2 2269.5 2270.8
32 4536 4534.7 4537.3
END

# divergent, run 2: axis value, then ratio of medians and its interval
$divergent_run_2_ratio << END
1 0.9995 0.99883 1.0002
2 0.99963 0.99888 1.0004
4 0.99978 0.99907 1.0005
8 0.99997 0.99939 1.0006
16 0.9999 0.99932 1.0005
32 0.99997 0.99939 1.0006
END

# uniform, run 1: axis value, then median and 95% interval in us
$uniform_run_1 << END
1 150.16 150.11 150.21
2 150.39 150.31 150.46
4 150.44 150.38 150.49
8 166.58 166.48 166.76
16 169.94 169.83 170.58
32 250.58 250.43 252.2
END

# uniform, run 2: axis value, then median and 95% interval in us
$uniform_run_2 << END
1 150.11 150.06 150.16
2 150.36 150.29 150.42
4 150.31 150.26 150.36
8 166.53 166.44 167.35
16 169.73 169.63 170.67
32 250.11 249.97 251.5
END

# uniform, run 2: axis value, then ratio of medians and its interval
$uniform_run_2_ratio << END
1 0.99963 0.99897 1.0003
2 0.99981 0.99888 1.0007
4 0.99914 0.99844 0.99984
8 0.99969 0.99803 1.0052
16 0.99878 0.99445 1.0049
32 0.99815 0.99115 1.0043
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.3333), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 1, "" 2, "" 4, "" 8, "" 16, "" 32)
set xlabel ""
unset logscale y
set yrange [128.62:170.24]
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
set yrange [129.07:5216.5]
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
set yrange [130.53:288.16]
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
