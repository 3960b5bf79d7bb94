# How fast can the card multiply matrices?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-tensor.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1145
height = 872
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "ceilings-tensor.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 28.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 24.33 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 21.83)
note_font = fitting(font_size, 40.58)
label_font = fitting(font_size, 93.08)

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
set xrange [222.61:1177.6]
set logscale x

# tensor-fp16, run 1: axis value, then median and 95% interval in ms
$tensor_fp16_run_1 << END
256 0.59083 0.59041 0.59125
1024 2.3381 2.3365 2.3398
END

# tensor-fp16, run 2: axis value, then median and 95% interval in ms
$tensor_fp16_run_2 << END
256 0.59146 0.59068 0.59223
1024 2.3247 2.3232 2.3262
END

# tensor-fp16, run 2: axis value, then ratio of medians and its interval
$tensor_fp16_run_2_ratio << END
256 1.0011 0.99904 1.0031
1024 0.99425 0.9929 0.99561
END

# tensor-fp64, run 1: axis value, then median and 95% interval in ms
$tensor_fp64_run_1 << END
256 0.26845 0.26824 0.26866
1024 1.0566 1.0557 1.0574
END

# tensor-fp64, run 2: axis value, then median and 95% interval in ms
$tensor_fp64_run_2 << END
256 0.26839 0.26821 0.26857
1024 1.0568 1.0561 1.0575
END

# tensor-fp64, run 2: axis value, then ratio of medians and its interval
$tensor_fp64_run_2_ratio << END
256 0.99979 0.99836 1.0012
1024 1.0002 0.99874 1.0016
END

# tensor-int8, run 1: axis value, then median and 95% interval in ms
$tensor_int8_run_1 << END
256 0.59381 0.59297 0.59483
1024 2.3412 2.3396 2.3429
END

# tensor-int8, run 2: axis value, then median and 95% interval in ms
$tensor_int8_run_2 << END
256 0.59267 0.59189 0.59391
1024 2.3268 2.3252 2.3283
END

# tensor-int8, run 2: axis value, then ratio of medians and its interval
$tensor_int8_run_2_ratio << END
256 0.99809 0.99506 1.0016
1024 0.99381 0.99245 0.99517
END

# tensor-tf32, run 1: axis value, then median and 95% interval in ms
$tensor_tf32_run_1 << END
256 0.59046 0.58963 0.59158
1024 2.338 2.3364 2.3397
END

# tensor-tf32, run 2: axis value, then median and 95% interval in ms
$tensor_tf32_run_2 << END
256 0.5911 0.59033 0.59272
1024 2.3249 2.3233 2.3264
END

# tensor-tf32, run 2: axis value, then ratio of medians and its interval
$tensor_tf32_run_2_ratio << END
256 1.0011 0.99788 1.0052
1024 0.99437 0.99302 0.99573
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(7.17, 0.3448), at screen down(7.17, 0)
set xtics ("" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.51377:2.6889]
set logscale y
set ytics ("1" 1, "2" 2)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "tensor-fp16" at graph 0, screen down(6.17, 0) font label_font
plot $tensor_fp16_run_1 using 1:2 with linespoints ls 1, \
     $tensor_fp16_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3448)
set xtics ("256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tensor_fp16_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(7.17, 0.3448), at screen down(7.17, 0)
set xtics ("" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.23338:1.2153]
set logscale y
set ytics ("0.5" 0.5, "1" 1)
set label "time (ms, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tensor-fp64" at graph 0, screen down(6.17, 0) font label_font
plot $tensor_fp64_run_1 using 1:2 with linespoints ls 1, \
     $tensor_fp64_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(8.33, 0.5), at screen down(8.33, 0.3448)
set xtics ("256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tensor_fp64_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(15.00, 0.8448), at screen down(15.00, 0.5)
set xtics ("" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.51537:2.6924]
set logscale y
set ytics ("1" 1, "2" 2)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "tensor-int8" at graph 0, screen down(14.00, 0.5) font label_font
plot $tensor_int8_run_1 using 1:2 with linespoints ls 1, \
     $tensor_int8_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.5), \
            at screen down(16.17, 1), at screen down(16.17, 0.8448)
set xtics ("256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tensor_int8_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(15.00, 0.8448), at screen down(15.00, 0.5)
set xtics ("" 256, "" 1024)
set xlabel ""
unset logscale y
set yrange [0.51345:2.6887]
set logscale y
set ytics ("1" 1, "2" 2)
set label "time (ms, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tensor-tf32" at graph 0, screen down(14.00, 0.5) font label_font
plot $tensor_tf32_run_1 using 1:2 with linespoints ls 1, \
     $tensor_tf32_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.5), at screen across(13.75, 1), \
            at screen down(16.17, 1), at screen down(16.17, 0.8448)
set xtics ("256" 256, "1,024" 1024)
set xlabel "steps a chain"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tensor_tf32_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "How fast can the card multiply matrices?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: Tensor cores. NVIDIA H100 80GB HBM3 and NVIDIA H200; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(21.33, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(22.75, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(18.42, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(18.42, 1), down(9.50, 0)

unset multiplot
unset output
