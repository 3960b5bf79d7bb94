# Does the time grow in step with the job?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-snps.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1160
height = 488
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-snps.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 30.00 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 16.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 21.42)
note_font = fitting(font_size, 70.42)
label_font = fitting(font_size, 94.33)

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
set xrange [820.44:3.2571e+05]
set logscale x

# counted, run 1: axis value, then median and 95% interval in us
$counted_run_1 << END
1024 73.971 73.766 74.175
3072 74.869 74.662 75.076
6144 76.78 76.568 76.992
26096 100.1 99.664 100.53
81920 170.84 169.9 172.84
260960 413.54 411.26 419.4
END

# counted, run 2: axis value, then median and 95% interval in us
$counted_run_2 << END
1024 73.929 73.457 74.442
3072 74.672 74.432 74.912
6144 76.429 75.941 76.952
26096 99.099 98.78 99.417
81920 163.1 162.58 163.63
260960 379.04 376.99 381.09
END

# counted, run 2: axis value, then ratio of medians and its interval
$counted_run_2_ratio << END
1024 0.99944 0.99032 1.0092
3072 0.99737 0.99142 1.0033
6144 0.99543 0.98634 1.005
26096 0.99 0.98256 0.99752
81920 0.95473 0.94063 0.9631
260960 0.91658 0.89889 0.92664
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
1024 85.285 84.982 85.587
3072 202.11 201.55 202.67
6144 379.52 378.47 380.57
26096 1544.9 1536.4 1553.4
81920 4813.5 4800.2 4826.8
260960 16262 16217 16307
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
1024 85.202 84.839 85.565
3072 202.44 201.79 203.09
6144 379.9 378.68 381.12
26096 1551.7 1545.1 1558.4
81920 4815.6 4795 4836.3
260960 15837 15736 15974
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1024 0.99903 0.99126 1.0069
3072 1.0017 0.99568 1.0077
6144 1.001 0.99504 1.007
26096 1.0045 0.9947 1.0143
81920 1.0004 0.99341 1.0075
260960 0.97388 0.96499 0.98505
END

set multiplot

# One curve, in each run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 1000, "" 3000, "" 10000, "" 30000, "" 100000, "" 300000)
set xlabel ""
unset logscale y
set yrange [64.286:475.57]
set logscale y
set ytics ("70" 70, "100" 100, "150" 150, "200" 200, "300" 300)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "counted" at graph 0, screen down(6.17, 0) font label_font
plot $counted_run_1 using 1:2 with linespoints ls 1, \
     $counted_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(8.33, 1), at screen down(8.33, 0.6897)
set xtics ("1k" 1000, "3k" 3000, "10k" 10000, "30k" 30000, "100k" 100000, "300k" 300000)
set xlabel "SNPs"
unset logscale y
set yrange [0.90591:1.0607]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $counted_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $counted_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(15.00, 0.5), at screen across(15.00, 1), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 1000, "" 3000, "" 10000, "" 30000, "" 100000, "" 300000)
set xlabel ""
unset logscale y
set yrange [69.059:20063]
set logscale y
set ytics ("100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000)
set label "time (us, log scale)" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(6.17, 0) font label_font
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(15.00, 0.5), at screen across(15.00, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.6897)
set xtics ("1k" 1000, "3k" 3000, "10k" 10000, "30k" 30000, "100k" 100000, "300k" 300000)
set xlabel "SNPs"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.5), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Does the time grow in step with the job?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: Kinship without scratch, by number of SNPs. NVIDIA H100 80GB HBM3 and NVIDIA H200; individuals=176, passes=10, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(19.67, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(19.67, 1), down(9.50, 0)

unset multiplot
unset output
