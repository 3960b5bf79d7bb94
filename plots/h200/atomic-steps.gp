# Does the step move with the loop's length, or go with the atomics?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot atomic-steps.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1057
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
across(ems, share) = (ems * font_size + share * (width - 24.75 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 13.50 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 35.42)
note_font = fitting(font_size, 55.83)
label_font = fitting(font_size, 85.75)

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
20000 0.58606 0.58306 0.58907
40000 0.98262 0.97985 0.9854
64100 1.4998 1.4956 1.504
65535 1.5273 1.5218 1.5329
80000 1.8294 1.8244 1.8345
100000 2.2648 2.2591 2.2704
END

# forum, threads=641: axis value, then median and 95% interval in ms
$forum_threads_641 << END
20000 0.88877 0.88378 0.89544
40000 1.4279 1.4199 1.4359
64100 2.2638 2.2526 2.276
65535 2.1197 2.1111 2.1283
80000 2.5097 2.5034 2.516
100000 3.0592 3.0488 3.0697
END

# forum, threads=799: axis value, then median and 95% interval in ms
$forum_threads_799 << END
39950 1.3325 1.3255 1.3396
65518 1.9654 1.9587 1.9722
79900 2.3194 2.3129 2.3259
END

# forum, threads=800: axis value, then median and 95% interval in ms
$forum_threads_800 << END
39950 1.332 1.3246 1.3394
65518 1.9656 1.9578 1.9734
79900 2.3208 2.313 2.3286
END

# no-atomics, threads=640: axis value, then median and 95% interval in ms
$no_atomics_threads_640 << END
20000 0.47962 0.47839 0.48084
40000 0.91981 0.91639 0.92322
64100 1.4555 1.4523 1.4587
65535 1.4839 1.4806 1.4872
80000 1.8015 1.7936 1.8105
100000 2.2494 2.2431 2.2558
END

# no-atomics, threads=641: axis value, then median and 95% interval in ms
$no_atomics_threads_641 << END
20000 0.62803 0.62568 0.63038
40000 1.1849 1.1801 1.1897
64100 2.0495 2.0405 2.0604
65535 1.9033 1.8979 1.9087
80000 2.3056 2.3006 2.3107
100000 2.8749 2.865 2.8849
END

set multiplot

# Every curve
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("20k" 20000, "30k" 30000, "40k" 40000, "50k" 50000, "60k" 60000, "70k" 70000, "80k" 80000, "90k" 90000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0:3.2428]
set ytics 0.2 format "%g"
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
set label "atomic: The step against the length of the loop. NVIDIA H200; features=1000, n1=500, n2=500, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "The floor of Simpson's rule is too low to draw: 12.5 us to 51.3 us." at screen across(1.17, 0), down(10.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the plot: \042forum, threads=800\042 under \042forum, threads=799\042." at screen across(1.17, 0), down(11.92, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "forum, threads=640" at screen across(10.17, 1), down(6.08, 0), \
     keyentry with linespoints ls 2 title "forum, threads=641" at screen across(10.17, 1), down(7.67, 0), \
     keyentry with linespoints ls 3 title "forum, threads=799" at screen across(10.17, 1), down(9.25, 0), \
     keyentry with linespoints ls 4 title "forum, threads=800" at screen across(10.17, 1), down(10.83, 0), \
     keyentry with linespoints ls 5 title "no-atomics, threads=640" at screen across(10.17, 1), down(12.42, 0), \
     keyentry with linespoints ls 6 title "no-atomics, threads=641" at screen across(10.17, 1), down(14.00, 0)

unset multiplot
unset output
