# Does the grid order still matter when m is a run-time value?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-powf.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 997
height = 719
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "membership-powf.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 19.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 31.50)
note_font = fitting(font_size, 46.83)
label_font = fitting(font_size, 80.75)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # powf
set style line 2 lc rgb "#56B4E9" lw 1.4 pt 4 ps 0.95 * point_zoom  # powf-diagonal
set style line 3 lc rgb "#009E73" lw 1.4 pt 9 ps 0.7 * point_zoom  # powf-swapped
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [13.913:147.2]
set logscale x

# powf: axis value, then median and 95% interval in ms
$powf << END
16 0.42621 0.42599 0.42642
32 1.6543 1.6535 1.6551
64 6.5245 6.5213 6.5278
128 25.941 25.924 25.958
END

# powf-diagonal: axis value, then median and 95% interval in ms
$powf_diagonal << END
16 0.47196 0.47171 0.47221
32 1.8272 1.8254 1.8339
64 7.1196 7.1161 7.1232
128 28.126 28.112 28.14
END

# powf-swapped: axis value, then median and 95% interval in ms
$powf_swapped << END
16 0.42854 0.42812 0.42909
32 1.6941 1.6924 1.6972
64 6.6457 6.6423 6.649
128 26.354 26.341 26.367
END

# powf-diagonal: axis value, then ratio of medians and its interval
$powf_diagonal_ratio << END
16 1.1073 1.1062 1.1085
32 1.1045 1.1029 1.1091
64 1.0912 1.0901 1.0923
128 1.0842 1.083 1.0855
END

# powf-swapped: axis value, then ratio of medians and its interval
$powf_swapped_ratio << END
16 1.0055 1.004 1.0073
32 1.024 1.0225 1.0264
64 1.0186 1.0175 1.0196
128 1.0159 1.0147 1.0171
END

# powf: its best point
$powf_best << END
128 25.941
END

set multiplot

# Every curve
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(8.58, 0.6122), at screen down(8.58, 0)
set xtics ("" 16, "" 32, "" 64, "" 128)
set xlabel ""
unset logscale y
set yrange [0.36045:33.257]
set logscale y
set ytics ("0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10, "20" 20)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 128, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 128, graph 1 to first 128, screen down(7.92, 0) nohead ls 1 lw 0.6
set label "best: powf" at first 118.269643, screen down(6.00, 0) center font label_font textcolor rgb "#444444"
set label "128 (as posted): 25.9 ms" at first 118.269643, screen down(7.25, 0) center font label_font textcolor rgb "#444444"
plot $powf_swapped using 1:2 with linespoints ls 3, \
     $powf_diagonal using 1:2 with linespoints ls 2, \
     $powf using 1:2 with linespoints ls 1, \
     $powf_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Ratios, which the scale above hides
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(10.92, 1), at screen down(10.92, 0.6122)
set xtics ("16" 16, "32" 32, "64" 64, "128" 128)
set xlabel "clusters"
unset logscale y
set yrange [0.93741:1.1199]
set ytics 0.02 format "%g"
set label "time / powf" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 128, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $powf_swapped_ratio using 1:2 with linespoints ls 3, \
     $powf_diagonal_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Does the grid order still matter when m is a run-time value?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "membership: Grid order with powf. NVIDIA H100 80GB HBM3; events=524,288, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "The floor is too low to draw: 25.1 us to 178 us." at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the top panel: powf-swapped under powf." at screen across(1.17, 0), down(17.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "powf" at screen across(10.75, 1), down(9.33, 0), \
     keyentry with linespoints ls 2 title "powf-diagonal" at screen across(10.75, 1), down(10.92, 0), \
     keyentry with linespoints ls 3 title "powf-swapped" at screen across(10.75, 1), down(12.50, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.75, 1), down(14.08, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(10.75, 1), down(15.67, 0)

unset multiplot
unset output
