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
note_font = fitting(font_size, 62.42)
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
20000 0.58155 0.57962 0.58348
40000 0.97549 0.97191 0.97907
64100 1.4866 1.4834 1.4898
65535 1.5154 1.5104 1.5204
80000 1.8137 1.8098 1.8176
100000 2.247 2.2413 2.2527
END

# forum, threads=641: axis value, then median and 95% interval in ms
$forum_threads_641 << END
20000 0.88086 0.87896 0.88277
40000 1.4132 1.4081 1.4182
64100 2.2417 2.2369 2.2465
65535 2.1035 2.0967 2.1102
80000 2.4851 2.4797 2.4904
100000 3.0265 3.0174 3.0356
END

# forum, threads=799: axis value, then median and 95% interval in ms
$forum_threads_799 << END
39950 1.3208 1.3151 1.3287
65518 1.9502 1.9431 1.9572
79900 2.3017 2.2918 2.3132
END

# forum, threads=800: axis value, then median and 95% interval in ms
$forum_threads_800 << END
39950 1.3212 1.3171 1.3253
65518 1.951 1.9436 1.9585
79900 2.3017 2.2946 2.3088
END

# no-atomics, threads=640: axis value, then median and 95% interval in ms
$no_atomics_threads_640 << END
20000 0.47482 0.47268 0.47695
40000 0.91085 0.9058 0.91936
64100 1.4437 1.4397 1.4477
65535 1.4728 1.4687 1.4769
80000 1.7828 1.7778 1.7878
100000 2.2312 2.225 2.2374
END

# no-atomics, threads=641: axis value, then median and 95% interval in ms
$no_atomics_threads_641 << END
20000 0.62411 0.62065 0.62776
40000 1.1731 1.1685 1.1777
64100 2.0292 2.0235 2.0348
65535 1.8887 1.8814 1.896
80000 2.2822 2.2749 2.2895
100000 2.8526 2.8408 2.8643
END

set multiplot

# Every curve
set margins at screen across(5.50, 0), at screen across(5.50, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("20k" 20000, "30k" 30000, "40k" 40000, "50k" 50000, "60k" 60000, "70k" 70000, "80k" 80000, "90k" 90000, "100k" 100000)
set xlabel "Simpson steps"
unset logscale y
set yrange [0:3.2081]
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
set label "atomic: The step against the length of the loop. NVIDIA H100 80GB HBM3; features=1000, n1=500, n2=500, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "The floor of Simpson's rule is too low to draw: 12.8 us to 51.6 us." at screen across(1.17, 0), down(10.50, 1) font note_font textcolor rgb "#444444"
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
