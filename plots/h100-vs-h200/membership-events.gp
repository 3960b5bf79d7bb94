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
524288 6.2244 6.1938 6.2551
524289 6.1712 6.1472 6.1953
524290 6.1624 6.115 6.2098
524292 6.1561 6.1249 6.1874
524296 6.1864 6.1465 6.2263
524304 6.1929 6.1615 6.2243
524320 6.2672 6.2354 6.299
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
524288 0.9962 0.98852 1.0039
524289 0.99982 0.99313 1.0065
524290 0.99905 0.98858 1.0096
524292 0.99896 0.98968 1.0083
524296 1.0033 0.99364 1.013
524304 0.99812 0.99027 1.006
524320 0.99487 0.98621 1.0036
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
524288 0.12789 0.12727 0.1285
524289 0.13047 0.12967 0.13127
524290 0.13068 0.12987 0.13148
524292 0.13017 0.12898 0.13136
524296 0.13068 0.12961 0.13176
524304 0.12802 0.12705 0.12899
524320 0.12797 0.12735 0.12858
END

# copy, run 2: axis value, then ratio of medians and its interval
$copy_run_2_ratio << END
524288 0.71141 0.70531 0.71756
524289 0.71524 0.70826 0.72227
524290 0.71872 0.71192 0.72557
524292 0.71229 0.70345 0.7212
524296 0.71505 0.70681 0.72335
524304 0.71222 0.70449 0.72001
524320 0.71164 0.70619 0.71712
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
524288 0.13669 0.13606 0.13733
524289 0.15532 0.15451 0.15614
524290 0.15358 0.15281 0.15436
524292 0.15971 0.15832 0.16127
524296 0.15028 0.14948 0.15108
524304 0.14943 0.14866 0.1502
524320 0.14616 0.14546 0.14685
END

# H100 80GB HBM3: tuned: the point after each cliff
$data_H100_80GB_HBM3_tuned_cliffs << END
524289 0.22446
524296 0.20507
END

# H200: tuned: the point after each cliff
$data_H200_tuned_cliffs << END
524289 0.15532
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
524288 0.71724 0.71152 0.723
524289 0.69198 0.68664 0.69734
524290 0.70349 0.69711 0.70992
524292 0.69193 0.68207 0.70172
524296 0.73283 0.7255 0.74024
524304 0.73737 0.73136 0.74343
524320 0.73638 0.73041 0.74238
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 524288, "" 524296, "" 524304, "" 524312, "" 524320)
set xlabel ""
unset logscale y
set yrange [5.3532:7.2444]
set logscale y
set ytics ("5.5" 5.5, "6" 6, "6.5" 6.5, "7" 7)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum" at graph 0, screen down(6.17, 0) font label_font
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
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
set yrange [0.11121:0.21017]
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
set yrange [0.68432:1.0771]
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
set yrange [0.11886:0.26545]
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
set yrange [0.66329:1.0786]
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
