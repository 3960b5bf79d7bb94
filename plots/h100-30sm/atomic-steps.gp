# Does the step move with the loop's length, or go with the atomics?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot atomic-steps.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1053
height = 562
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "atomic-steps.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 24.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 13.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 35.42)
note_font = fitting(font_size, 71.08)
label_font = fitting(font_size, 85.42)

set style line 1 lc rgb "#E8A673" lw 2 pt 7 ps 0.7 * point_zoom  # forum, threads=640
set style line 2 lc rgb "#D96B15" lw 2 pt 4 ps 0.95 * point_zoom  # forum, threads=641
set style line 3 lc rgb "#994300" lw 2 pt 9 ps 0.7 * point_zoom  # forum, threads=799
set style line 4 lc rgb "#4B2100" lw 2 pt 12 ps 0.95 * point_zoom  # forum, threads=800
set style line 5 lc rgb "#A2A2A2" lw 1.4 pt 11 ps 0.7 * point_zoom  # no-atomics, threads=640
set style line 6 lc rgb "#444444" lw 1.4 pt 2 ps 0.95 * point_zoom  # no-atomics, threads=641
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [18000:1.02e+05]

# forum, threads=640: axis value, then median and 95% interval in ms
$forum_threads_640 << END
20000 2.3248 2.3229 2.3269
40000 3.967 3.9638 3.9714
64100 6.1205 6.118 6.123
65535 6.2353 6.2328 6.2379
80000 7.486 7.4826 7.4895
100000 9.3022 9.2997 9.3048
END

# forum, threads=641: axis value, then median and 95% interval in ms
$forum_threads_641 << END
20000 3.7207 3.7177 3.7254
40000 6.0033 5.9987 6.0078
64100 9.5386 9.536 9.5411
65535 8.9464 8.944 8.9488
80000 10.583 10.58 10.586
100000 12.915 12.91 12.919
END

# forum, threads=799: axis value, then median and 95% interval in ms
$forum_threads_799 << END
39950 5.6053 5.6012 5.6094
65518 8.2844 8.2797 8.2892
79900 9.79 9.7873 9.7926
END

# forum, threads=800: axis value, then median and 95% interval in ms
$forum_threads_800 << END
39950 5.6059 5.603 5.6087
65518 8.2855 8.283 8.288
79900 9.7922 9.7886 9.7957
END

# no-atomics, threads=640: axis value, then median and 95% interval in ms
$no_atomics_threads_640 << END
20000 1.9611 1.9605 1.9616
40000 3.7819 3.7811 3.7826
64100 6.0145 6.0125 6.0165
65535 6.1317 6.1306 6.1329
80000 7.4268 7.4246 7.429
100000 9.3042 9.3024 9.306
END

# no-atomics, threads=641: axis value, then median and 95% interval in ms
$no_atomics_threads_641 << END
20000 2.6408 2.6398 2.6426
40000 4.9981 4.9972 4.9991
64100 8.6492 8.6459 8.653
65535 8.0394 8.0374 8.0414
80000 9.7364 9.7346 9.7383
100000 12.146 12.143 12.148
END

set multiplot

# Every curve
set margins at screen across(5.17, 0), at screen across(5.17, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("20k" 20000, "30k" 30000, "40k" 40000, "50k" 50000, "60k" 60000, "70k" 70000, "80k" 80000, "90k" 90000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0:13.69]
set ytics 1 format "%g"
set label "time (ms)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $no_atomics_threads_641 using 1:2 with linespoints ls 6, \
     $no_atomics_threads_640 using 1:2 with linespoints ls 5, \
     $forum_threads_800 using 1:2 with linespoints ls 4, \
     $forum_threads_799 using 1:2 with linespoints ls 3, \
     $forum_threads_641 using 1:2 with linespoints ls 2, \
     $forum_threads_640 using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "Does the step move with the loop's length, or go with the atomics?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "atomic: The step against the length of the loop. NVIDIA H100 80GB HBM3 (30 of 132 SMs); features=1000, n1=500, n2=500, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "The floor of Simpson's rule is too low to draw: 45.4 us to 215 us." at screen across(1.17, 0), down(10.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the plot: \042forum, threads=800\042 under \042forum, threads=799\042." at screen across(1.17, 0), down(11.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum, threads=640" at screen across(9.83, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "forum, threads=641" at screen across(9.83, 1), down(7.67, 0), \
     keyentry with linespoints ls 3 title "forum, threads=799" at screen across(9.83, 1), down(9.25, 0), \
     keyentry with linespoints ls 4 title "forum, threads=800" at screen across(9.83, 1), down(10.83, 0), \
     keyentry with linespoints ls 5 title "no-atomics, threads=640" at screen across(9.83, 1), down(12.42, 0), \
     keyentry with linespoints ls 6 title "no-atomics, threads=641" at screen across(9.83, 1), down(14.00, 0)

unset multiplot
unset output
