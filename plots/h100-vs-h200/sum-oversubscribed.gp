# Do threads beyond what the card holds cost anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-oversubscribed.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1013
height = 648
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-oversubscribed.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 21.08 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 16.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 28.75)
note_font = fitting(font_size, 58.17)
label_font = fitting(font_size, 82.08)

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
set xrange [111.77:9977]
set logscale x

# aligned, run 1: axis value, then median and 95% interval in us
$aligned_run_1 << END
132 10.658 10.61 10.692
264 10.403 10.346 10.603
528 10.709 10.636 10.783
1056 11.484 11.397 11.57
2112 14.42 14.311 14.528
4224 21.41 21.249 21.571
8448 34.819 34.557 35.08
END

# aligned, run 2: axis value, then median and 95% interval in us
$aligned_run_2 << END
132 10.391 10.302 10.481
264 10.171 9.9756 10.337
528 10.362 10.273 10.452
1056 11.303 11.206 11.401
2112 14.398 14.274 14.522
4224 21.321 21.137 21.505
8448 34.612 34.313 34.91
END

# H100 80GB HBM3: aligned: its best point
$data_H100_80GB_HBM3_aligned_best << END
264 10.403
END

# H200: aligned: its best point
$data_H200_aligned_best << END
264 10.171
END

# aligned, run 2: axis value, then ratio of medians and its interval
$aligned_run_2_ratio << END
132 0.975 0.96352 0.9878
264 0.97775 0.94085 0.99921
528 0.9676 0.95272 0.98268
1056 0.98431 0.96854 1.0003
2112 0.99851 0.98252 1.0147
4224 0.99583 0.97989 1.012
8448 0.99405 0.97813 1.0102
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(7.17, 0.7111), at screen down(7.17, 0)
set xtics ("" 132, "" 264, "" 528, "" 1056, "" 2112, "" 4224, "" 8448)
set xlabel ""
unset logscale y
set yrange [0:36.908]
set ytics 5 format "%g"
set label "time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "aligned" at graph 0, screen down(6.17, 0) font label_font
plot $aligned_run_1 using 1:2 with linespoints ls 1, \
     $aligned_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_aligned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_aligned_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.7111)
set xtics ("132" 132, "264" 264, "528" 528, "1,056" 1056, "2,112" 2112, "4,224" 4224, "8,448" 8448)
set xlabel "blocks"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.02 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $aligned_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $aligned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Do threads beyond what the card holds cost anything?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: More threads than fit. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=1,000,000, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(10.75, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(10.75, 1), down(9.50, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.75, 1), down(11.08, 0)

unset multiplot
unset output
