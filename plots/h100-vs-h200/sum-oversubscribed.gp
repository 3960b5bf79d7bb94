# Do threads beyond what the card holds cost anything?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-oversubscribed.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1013
height = 631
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
down(ems, share) = 1 - (ems * font_size + share * (height - 15.08 * font_size)) / height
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
132 10.994 10.925 11.063
264 10.965 10.852 11.014
528 11.059 10.983 11.135
1056 11.811 11.729 11.892
2112 14.795 14.693 14.897
4224 21.78 21.643 21.917
8448 35.187 34.945 35.429
END

# aligned, run 2: axis value, then median and 95% interval in us
$aligned_run_2 << END
132 10.009 9.928 10.089
264 9.7605 9.7134 9.8659
528 10.054 9.9802 10.128
1056 11.003 10.922 11.084
2112 14.069 13.966 14.173
4224 21.1 20.945 21.255
8448 34.42 34.167 34.673
END

# H100 80GB HBM3: aligned: its best point
$data_H100_80GB_HBM3_aligned_best << END
264 10.965
END

# H200: aligned: its best point
$data_H200_aligned_best << END
264 9.7605
END

# aligned, run 2: axis value, then ratio of medians and its interval
$aligned_run_2_ratio << END
132 0.9104 0.89742 0.92354
264 0.89016 0.88187 0.90915
528 0.90917 0.89631 0.92221
1056 0.93159 0.91841 0.94495
2112 0.95097 0.93752 0.96461
4224 0.96877 0.95563 0.98207
8448 0.97821 0.96437 0.99224
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(7.17, 0.7111), at screen down(7.17, 0)
set xtics ("" 132, "" 264, "" 528, "" 1056, "" 2112, "" 4224, "" 8448)
set xlabel ""
unset logscale y
set yrange [0:37.298]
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
set yrange [0.87738:1.0628]
set ytics 0.05 format "%g"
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
