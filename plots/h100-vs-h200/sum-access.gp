# Do interleaving and unrolling pay?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-access.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1307
height = 477
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-access.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 36.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.75 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 17.92)
note_font = fitting(font_size, 61.58)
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
set xrange [3.2944:621.67]
set logscale x

# forum, run 1: axis value, then median and 95% interval in us
$forum_run_1 << END
4 64.576 63.984 65.168
8 36.456 36.121 36.791
16 22.6 22.415 22.785
20 20.056 19.996 20.214
32 15.466 15.321 15.611
64 12.528 12.425 12.631
128 11.064 10.963 11.165
256 10.512 10.44 10.662
512 10.939 10.83 11.048
END

# forum, run 2: axis value, then median and 95% interval in us
$forum_run_2 << END
4 64.032 63.68 64.832
8 35.441 35.26 35.92
16 21.808 21.624 21.976
20 19.152 19.022 19.334
32 14.599 14.512 14.718
64 11.652 11.58 11.743
128 10.153 10.104 10.352
256 9.5733 9.5093 9.7129
512 9.8608 9.808 9.952
END

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
256 10.512
END

# H200: forum: its best point
$data_H200_forum_best << END
256 9.5733
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
4 0.99158 0.97716 1.0133
8 0.97217 0.95838 0.99443
16 0.96496 0.94903 0.98043
20 0.95493 0.94103 0.96689
32 0.94392 0.92961 0.96063
64 0.93009 0.91677 0.94512
128 0.91762 0.90493 0.94427
256 0.91071 0.89189 0.93035
512 0.90144 0.88779 0.9189
END

# chunked, run 1: axis value, then median and 95% interval in us
$chunked_run_1 << END
4 69.12 68.508 69.732
8 38.256 37.898 38.614
16 23.7 23.495 23.905
20 20.428 20.323 20.57
32 15.678 15.539 15.817
64 12.283 12.161 12.405
128 11.02 10.922 11.118
256 10.304 10.222 10.386
512 10.402 10.32 10.484
END

# chunked, run 2: axis value, then median and 95% interval in us
$chunked_run_2 << END
4 69.968 69.333 70.603
8 38.258 37.958 38.559
16 22.68 22.474 22.886
20 19.68 19.51 19.783
32 14.829 14.709 14.949
64 11.315 11.218 11.412
128 9.92 9.8299 10.01
256 9.2378 9.1478 9.3278
512 9.5505 9.458 9.6431
END

# H100 80GB HBM3: chunked: its best point
$data_H100_80GB_HBM3_chunked_best << END
256 10.304
END

# H200: chunked: its best point
$data_H200_chunked_best << END
256 9.2378
END

# chunked, run 2: axis value, then ratio of medians and its interval
$chunked_run_2_ratio << END
4 1.0123 0.99428 1.0306
8 1.0001 0.98301 1.0174
16 0.95696 0.94014 0.97407
20 0.96338 0.94847 0.97341
32 0.94585 0.92997 0.96201
64 0.92116 0.90427 0.9384
128 0.90018 0.88418 0.91646
256 0.89652 0.88082 0.91248
512 0.91814 0.90211 0.93444
END

# folded, run 1: axis value, then median and 95% interval in us
$folded_run_1 << END
4 158.03 156.63 159.43
8 83.152 82.688 83.344
16 44.968 44.569 45.367
20 37.728 37.6 38.384
32 26.176 25.968 26.262
64 17.616 17.46 17.772
128 13.232 13.16 13.33
256 11.298 11.248 11.52
512 11.264 11.184 11.356
END

# folded, run 2: axis value, then median and 95% interval in us
$folded_run_2 << END
4 158.93 157.87 159.99
8 81.632 81.015 82.249
16 43.89 43.542 44.238
20 36.856 36.682 37.031
32 25.192 25.024 25.36
64 16.861 16.751 16.971
128 12.421 12.338 12.504
256 10.341 10.272 10.41
512 10.282 10.217 10.347
END

# H100 80GB HBM3: folded: its best point
$data_H100_80GB_HBM3_folded_best << END
512 11.264
END

# H200: folded: its best point
$data_H200_folded_best << END
512 10.282
END

# folded, run 2: axis value, then ratio of medians and its interval
$folded_run_2_ratio << END
4 1.0057 0.99018 1.0214
8 0.98172 0.97206 0.99469
16 0.97603 0.95978 0.99257
20 0.9769 0.95567 0.98486
32 0.96241 0.95285 0.9766
64 0.95713 0.94252 0.972
128 0.93873 0.92561 0.95017
256 0.91532 0.89169 0.92553
512 0.91283 0.89971 0.92517
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 4, "" 16, "" 64, "" 256)
set xlabel ""
unset logscale y
set yrange [8.3246:74.262]
set logscale y
set ytics ("10" 10, "20" 20, "50" 50)
set label "time (us, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 20, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 20, graph 1 to first 20, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 20, screen down(7.83, 0) center font label_font
set label "20" at first 20, screen down(9.08, 0) center font label_font
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_forum_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_forum_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("4" 4, "16" 16, "64" 64, "256" 256)
set xlabel "blocks"
unset logscale y
set yrange [0.88955:1.0619]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 20, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $forum_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 4, "" 16, "" 64, "" 256)
set xlabel ""
unset logscale y
set yrange [8.0329:80.463]
set logscale y
set ytics ("10" 10, "20" 20, "50" 50)
set label "time (us, log scale)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "chunked" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 20, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 20, graph 1 to first 20, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 20, screen down(7.83, 0) center font label_font
set label "20" at first 20, screen down(9.08, 0) center font label_font
plot $chunked_run_1 using 1:2 with linespoints ls 1, \
     $chunked_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_chunked_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_chunked_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("4" 4, "16" 16, "64" 64, "256" 256)
set xlabel "blocks"
unset logscale y
set yrange [0.88425:1.0623]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 20, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $chunked_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $chunked_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 4, "" 16, "" 64, "" 256)
set xlabel ""
unset logscale y
set yrange [8.941:182.77]
set logscale y
set ytics ("10" 10, "20" 20, "50" 50, "100" 100)
set label "time (us, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "folded" at graph 0, screen down(6.17, 0) font label_font
set arrow from first 20, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
set arrow from first 20, graph 1 to first 20, screen down(9.75, 0) nohead lc rgb "#444444" lw 0.6
set label "as posted" at first 20, screen down(7.83, 0) center font label_font
set label "20" at first 20, screen down(9.08, 0) center font label_font
plot $folded_run_1 using 1:2 with linespoints ls 1, \
     $folded_run_2 using 1:2 with linespoints ls 2, \
     $data_H100_80GB_HBM3_folded_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $data_H200_folded_best using 1:2 with points ls 2 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(11.58, 1), at screen down(11.58, 0.6667)
set xtics ("4" 4, "16" 16, "64" 64, "256" 256)
set xlabel "blocks"
unset logscale y
set yrange [0.90186:1.061]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
set arrow from first 20, graph 0 rto graph 0, 1 nohead back lc rgb "#DDDDE8" lw 9
plot $folded_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $folded_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "Do interleaving and unrolling pay?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Three ways to read a share. NVIDIA H100 80GB HBM3 and NVIDIA H200; n=1,000,000, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(16.75, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (folded): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(18.17, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.08, 1), down(11.17, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.08, 1), down(12.75, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(26.08, 1), down(14.33, 0), \
     keyentry with lines lc rgb "#DDDDE8" lw 9 title "as posted" at screen across(26.08, 1), down(15.92, 0)

unset multiplot
unset output
