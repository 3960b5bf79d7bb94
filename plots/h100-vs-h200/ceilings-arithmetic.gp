# How fast can the card compute?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-arithmetic.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1153
height = 872
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "ceilings-arithmetic.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 29.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 24.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 17.17)
note_font = fitting(font_size, 42.17)
label_font = fitting(font_size, 93.75)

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
set xrange [55.652:1177.6]
set logscale x

# fp16, run 1: axis value, then median and 95% interval in us
$fp16_run_1 << END
64 73.308 73.234 73.383
256 144.61 144.52 144.7
1024 543.6 543.15 544.05
END

# fp16, run 2: axis value, then median and 95% interval in us
$fp16_run_2 << END
64 73.323 73.261 73.423
256 144.61 144.49 144.76
1024 543.46 543.1 543.81
END

# fp16, run 2: axis value, then ratio of medians and its interval
$fp16_run_2_ratio << END
64 1.0002 0.99834 1.0026
256 1 0.99856 1.0016
1024 0.99974 0.99827 1.0012
END

# fp32, run 1: axis value, then median and 95% interval in us
$fp32_run_1 << END
64 75.249 75.158 75.352
256 270.36 270.03 270.78
1024 1050.8 1049.5 1055.9
END

# fp32, run 2: axis value, then median and 95% interval in us
$fp32_run_2 << END
64 75.195 75.152 75.238
256 270.21 270.09 270.32
1024 1050.8 1050 1055.4
END

# fp32, run 2: axis value, then ratio of medians and its interval
$fp32_run_2_ratio << END
64 0.99928 0.99735 1.0011
256 0.99945 0.99745 1.0011
1024 1 0.9944 1.0056
END

# fp64, run 1: axis value, then median and 95% interval in us
$fp64_run_1 << END
64 137.16 137.07 137.25
256 525.25 524.93 525.57
1024 2077 2075.7 2078.3
END

# fp64, run 2: axis value, then median and 95% interval in us
$fp64_run_2 << END
64 137.15 137.1 137.21
256 525.23 525.01 525.45
1024 2077.2 2076.3 2078
END

# fp64, run 2: axis value, then ratio of medians and its interval
$fp64_run_2_ratio << END
64 0.99996 0.9989 1.001
256 0.99997 0.99894 1.001
1024 1.0001 0.99905 1.0011
END

# reciprocal, run 1: axis value, then median and 95% interval in us
$reciprocal_run_1 << END
64 524.11 523.79 524.43
256 2083.8 2082.6 2085.1
1024 8322.5 8317.4 8327.5
END

# reciprocal, run 2: axis value, then median and 95% interval in us
$reciprocal_run_2 << END
64 524.16 523.94 524.38
256 2084 2083.1 2084.9
1024 8322.6 8319.1 8326.1
END

# reciprocal, run 2: axis value, then ratio of medians and its interval
$reciprocal_run_2_ratio << END
64 1.0001 0.99907 1.0011
256 1.0001 0.99905 1.0011
1024 1 0.99899 1.001
END

set multiplot

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(7.17, 0.3448), at screen down(7.17, 0)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [63.747:625.14]
set logscale y
set ytics ("70" 70, "100" 100, "150" 150, "200" 200, "300" 300, "500" 500)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "fp16" at graph 0, screen down(6.17, 0) font label_font
plot $fp16_run_1 using 1:2 with linespoints ls 1, \
     $fp16_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3448)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $fp16_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.5), at screen across(14.42, 1), \
            at screen down(7.17, 0.3448), at screen down(7.17, 0)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [65.387:1208.5]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1,000" 1000)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "fp32" at graph 0, screen down(6.17, 0) font label_font
plot $fp32_run_1 using 1:2 with linespoints ls 1, \
     $fp32_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(14.42, 0.5), at screen across(14.42, 1), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3448)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $fp32_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $fp32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(15.00, 0.8448), at screen down(15.00, 0.5)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [119.27:2388.7]
set logscale y
set ytics ("200" 200, "500" 500, "1,000" 1000, "2,000" 2000)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "fp64" at graph 0, screen down(14.00, 0.5) font label_font
plot $fp64_run_1 using 1:2 with linespoints ls 1, \
     $fp64_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.75, 0), at screen across(6.75, 0.5), \
            at screen down(16.17, 1), at screen down(16.17, 0.8448)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $fp64_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(14.42, 0.5), at screen across(14.42, 1), \
            at screen down(15.00, 0.8448), at screen down(15.00, 0.5)
set xtics ("" 64, "" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [455.75:9571]
set logscale y
set ytics ("500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "reciprocal" at graph 0, screen down(14.00, 0.5) font label_font
plot $reciprocal_run_1 using 1:2 with linespoints ls 1, \
     $reciprocal_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(14.42, 0.5), at screen across(14.42, 1), \
            at screen down(16.17, 1), at screen down(16.17, 0.8448)
set xtics ("64" 64, "256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $reciprocal_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "How fast can the card compute?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: Arithmetic rates. NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(21.33, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(22.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(19.08, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(19.08, 1), down(9.50, 0)

unset multiplot
unset output
