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
1024 74.153 73.693 74.626
3072 74.559 74.111 75.006
6144 76.578 76.273 76.883
26096 99.055 98.723 99.387
81920 163.32 162.41 164.23
260960 380.77 378.4 384.11
END

# counted, run 2: axis value, then ratio of medians and its interval
$counted_run_2_ratio << END
1024 1.0025 0.9935 1.0117
3072 0.99585 0.98714 1.0046
6144 0.99736 0.99065 1.0041
26096 0.98957 0.98198 0.99722
81920 0.95602 0.93966 0.96667
260960 0.92076 0.90226 0.93398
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
1024 85.234 84.968 85.501
3072 202.75 202.11 203.38
6144 380.45 379.26 381.64
26096 1546.1 1539.6 1552.6
81920 4826.2 4798.4 4854.1
260960 15845 15796 15895
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
1024 0.99941 0.99277 1.0061
3072 1.0031 0.99726 1.0091
6144 1.0024 0.99656 1.0084
26096 1.0008 0.99115 1.0106
81920 1.0026 0.99411 1.0112
260960 0.97438 0.96866 0.98014
END

set multiplot

# One curve, in each run
set margins at screen across(7.33, 0), at screen across(7.33, 0.5), \
            at screen down(7.17, 0.6897), at screen down(7.17, 0)
set xtics ("" 1000, "" 3000, "" 10000, "" 30000, "" 100000, "" 300000)
set xlabel ""
unset logscale y
set yrange [64.322:475.57]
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
set yrange [0.91042:1.0603]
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
set yrange [69.086:20063]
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
