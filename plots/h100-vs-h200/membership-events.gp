# What does an event count that misaligns the rows cost?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-events.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1307
height = 494
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "membership-events.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 36.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 21.17 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 29.75)
note_font = fitting(font_size, 58.33)
label_font = fitting(font_size, 106.58)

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
set xrange [524287.2:524320.8]

# forum, run 1: axis value, then median and 95% interval in ms
$forum_run_1 << END
524288 6.2312 6.2032 6.2591
524289 6.1737 6.1485 6.1988
524290 6.1687 6.1425 6.195
524292 6.1788 6.154 6.2036
524296 6.1793 6.1545 6.2041
524304 6.2266 6.1881 6.2652
524320 6.3114 6.2861 6.3368
END

# forum, run 2: axis value, then median and 95% interval in ms
$forum_run_2 << END
524288 6.2146 6.1911 6.2382
524289 6.1749 6.1555 6.1943
524290 6.1717 6.1464 6.197
524292 6.1536 6.1139 6.1939
524296 6.1621 6.1421 6.1821
524304 6.2094 6.1872 6.2316
524320 6.2676 6.2346 6.3007
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
524288 0.99735 0.98913 1.0056
524289 1.0002 0.99302 1.0074
524290 1.0005 0.99216 1.0089
524292 0.99592 0.98553 1.0065
524296 0.99721 0.99 1.0045
524304 0.99723 0.98755 1.007
524320 0.99306 0.98388 1.0023
END

# copy, run 1: axis value, then median and 95% interval in ms
$copy_run_1 << END
524288 0.1795 0.17874 0.18026
524289 0.18246 0.18102 0.18391
524290 0.18193 0.18111 0.18274
524292 0.18162 0.18083 0.18241
524296 0.18226 0.18145 0.18308
524304 0.17949 0.17862 0.18035
524320 0.1795 0.17863 0.18036
END

# copy, run 2: axis value, then median and 95% interval in ms
$copy_run_2 << END
524288 0.12758 0.12691 0.12827
524289 0.13057 0.12991 0.13123
524290 0.13037 0.12997 0.13078
524292 0.13043 0.13003 0.13083
524296 0.13043 0.12987 0.13098
524304 0.12757 0.12718 0.12796
524320 0.12744 0.12705 0.12783
END

# copy, run 2: axis value, then ratio of medians and its interval
$copy_run_2_ratio << END
524288 0.71073 0.70401 0.71763
524289 0.7156 0.70639 0.72496
524290 0.71662 0.71123 0.72207
524292 0.71818 0.71288 0.72352
524296 0.71559 0.70937 0.72186
524304 0.71077 0.70519 0.7164
524320 0.70999 0.70441 0.71562
END

# tuned, run 1: axis value, then median and 95% interval in ms
$tuned_run_1 << END
524288 0.19062 0.18981 0.19142
524289 0.22307 0.22214 0.22399
524290 0.2181 0.21718 0.21901
524292 0.23293 0.23182 0.23404
524296 0.20443 0.20369 0.20516
524304 0.20262 0.20186 0.20338
524320 0.19798 0.19721 0.19876
END

# tuned, run 2: axis value, then median and 95% interval in ms
$tuned_run_2 << END
524288 0.13652 0.13601 0.13703
524289 0.15478 0.15381 0.15586
524290 0.15295 0.15248 0.15342
524292 0.15931 0.1588 0.15983
524296 0.14986 0.14942 0.1503
524304 0.1492 0.14871 0.14968
524320 0.14631 0.14578 0.14684
END

# H100 80GB HBM3: tuned: the point after each cliff
$data_H100_80GB_HBM3_tuned_cliffs << END
524289 0.22307
524296 0.20443
END

# H200: tuned: the point after each cliff
$data_H200_tuned_cliffs << END
524289 0.15478
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
524288 0.7162 0.71052 0.72194
524289 0.69389 0.68667 0.70164
524290 0.70131 0.69623 0.70642
524292 0.68396 0.6785 0.68946
524296 0.73308 0.72829 0.73791
524304 0.73634 0.7312 0.74152
524320 0.73901 0.73345 0.74462
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 524288, "" 524296, "" 524304, "" 524312, "" 524320)
set xlabel ""
unset logscale y
set yrange [5.351:7.2581]
set logscale y
set ytics ("5.5" 5.5, "6" 6, "6.5" 6.5, "7" 7)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum" at graph 0, screen down(6.17, 0) font label_font
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("524,288" 524288, "524,296" 524296, "524,304" 524304, "524,312" 524312, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 524288, "" 524296, "" 524304, "" 524312, "" 524320)
set xlabel ""
unset logscale y
set yrange [0.11082:0.20983]
set logscale y
set ytics ("0.15" 0.15, "0.2" 0.2)
set label "time (ms, log scale)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "copy" at graph 0, screen down(6.17, 0) font label_font
plot $copy_run_1 using 1:2 with linespoints ls 1, \
     $copy_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("524,288" 524288, "524,296" 524296, "524,304" 524304, "524,312" 524312, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.68279:1.0772]
set ytics 0.1 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $copy_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 524288, "" 524296, "" 524304, "" 524312, "" 524320)
set xlabel ""
unset logscale y
set yrange [0.11871:0.26787]
set logscale y
set ytics ("0.15" 0.15, "0.2" 0.2, "0.25" 0.25)
set label "time (ms, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 524289, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 524289, graph 1 to first 524289.112, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 524292.646, screen down(7.83, 0) center font label_font textcolor rgb "#444444"
set label "524,289: +17%" at first 524292.646, screen down(9.08, 0) center font label_font textcolor rgb "#444444"
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_tuned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom, \
     $data_H200_tuned_cliffs using 1:2 with points ls 2 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("524,288" 524288, "524,296" 524296, "524,304" 524304, "524,312" 524312, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.65467:1.0793]
set ytics 0.1 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "What does an event count that misaligns the rows cost?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "membership: Misaligned rows. NVIDIA H100 80GB HBM3 and NVIDIA H200; clusters=128, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H100 80GB HBM3: tuned at 524,289 events: +17%; the data is misaligned (the size is no longer a multiple of 8)" at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(18.17, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (forum): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(19.58, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.08, 1), down(11.17, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.08, 1), down(12.75, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(26.08, 1), down(14.33, 0)

unset multiplot
unset output
