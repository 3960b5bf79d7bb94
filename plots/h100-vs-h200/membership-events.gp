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
524288 6.2482 6.2306 6.2658
524289 6.1724 6.155 6.1897
524290 6.1683 6.1509 6.1856
524292 6.1625 6.1363 6.1888
524296 6.1662 6.1465 6.1858
524304 6.2046 6.1871 6.222
524320 6.2995 6.2764 6.3226
END

# forum, run 2: axis value, then median and 95% interval in ms
$forum_run_2 << END
524288 6.2176 6.1976 6.2376
524289 6.1741 6.1543 6.194
524290 6.1696 6.1497 6.1894
524292 6.1718 6.1507 6.193
524296 6.176 6.1561 6.1958
524304 6.203 6.1831 6.223
524320 6.2922 6.272 6.3125
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
524288 0.9951 0.98912 1.0011
524289 1.0003 0.99427 1.0063
524290 1.0002 0.9942 1.0063
524292 1.0015 0.99385 1.0092
524296 1.0016 0.9952 1.008
524304 0.99975 0.99374 1.0058
524320 0.99885 0.992 1.0057
END

# copy, run 1: axis value, then median and 95% interval in ms
$copy_run_1 << END
524288 0.17976 0.17909 0.18044
524289 0.18241 0.18174 0.18307
524290 0.18182 0.18122 0.18242
524292 0.18275 0.18214 0.18336
524296 0.18276 0.18215 0.18337
524304 0.17975 0.17915 0.18035
524320 0.17982 0.1793 0.18034
END

# copy, run 2: axis value, then median and 95% interval in ms
$copy_run_2 << END
524288 0.12837 0.12798 0.12875
524289 0.13106 0.13056 0.13157
524290 0.13148 0.13108 0.13187
524292 0.13127 0.13087 0.13167
524296 0.1315 0.13109 0.13191
524304 0.12822 0.12784 0.12861
524320 0.12851 0.12812 0.1289
END

# copy, run 2: axis value, then ratio of medians and its interval
$copy_run_2_ratio << END
524288 0.71408 0.70925 0.71894
524289 0.71851 0.71315 0.72392
524290 0.72312 0.71855 0.72772
524292 0.7183 0.71376 0.72287
524296 0.71954 0.71492 0.72419
524304 0.71335 0.70884 0.71788
524320 0.71465 0.71045 0.71888
END

# tuned, run 1: axis value, then median and 95% interval in ms
$tuned_run_1 << END
524288 0.19058 0.18995 0.19122
524289 0.22446 0.22391 0.22502
524290 0.21832 0.21743 0.2192
524292 0.23082 0.22982 0.23212
524296 0.20507 0.2041 0.20604
524304 0.20265 0.20204 0.20326
524320 0.19848 0.19781 0.19915
END

# tuned, run 2: axis value, then median and 95% interval in ms
$tuned_run_2 << END
524288 0.13576 0.13538 0.13615
524289 0.15411 0.1535 0.15473
524290 0.15171 0.151 0.15242
524292 0.15983 0.15927 0.16038
524296 0.1489 0.14834 0.14947
524304 0.14796 0.14748 0.14845
524320 0.14496 0.14449 0.14544
END

# H100 80GB HBM3: tuned: the point after each cliff
$data_H100_80GB_HBM3_tuned_cliffs << END
524289 0.22446
524296 0.20507
END

# H200: tuned: the point after each cliff
$data_H200_tuned_cliffs << END
524289 0.15411
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
524288 0.71236 0.70799 0.71676
524289 0.68658 0.68216 0.69102
524290 0.69491 0.68888 0.701
524292 0.69241 0.68614 0.69785
524296 0.72611 0.71994 0.73233
524304 0.73014 0.72557 0.73474
524320 0.73036 0.72554 0.73522
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 524288, "" 524296, "" 524304, "" 524312, "" 524320)
set xlabel ""
unset logscale y
set yrange [5.3587:7.2444]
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
set yrange [0.1115:0.21017]
set logscale y
set ytics ("0.12" 0.12, "0.14" 0.14, "0.16" 0.16, "0.18" 0.18, "0.2" 0.2)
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
set yrange [0.68641:1.0769]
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
set yrange [0.11806:0.26545]
set logscale y
set ytics ("0.15" 0.15, "0.2" 0.2, "0.25" 0.25)
set label "time (ms, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 524289, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 524289, graph 1 to first 524289.112, screen down(9.75, 0) nohead ls 1 lw 0.6
set label "H100 80GB HBM3" at first 524292.646, screen down(7.83, 0) center font label_font textcolor rgb "#444444"
set label "524,289: +18%" at first 524292.646, screen down(9.08, 0) center font label_font textcolor rgb "#444444"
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
set yrange [0.65751:1.0791]
set ytics 0.1 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "What does an event count that misaligns the rows cost?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "membership: Misaligned rows. NVIDIA H100 80GB HBM3 and NVIDIA H200; clusters=128, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "H100 80GB HBM3: tuned at 524,289 events: +18%; the data is misaligned (the size is no longer a multiple of 8)" at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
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
