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
4 64.36 63.794 64.926
8 35.806 35.36 36.128
16 22.357 22.161 22.554
20 19.724 19.624 19.806
32 15.048 14.916 15.18
64 12.148 12.041 12.255
128 10.764 10.669 10.859
256 10.241 10.16 10.331
512 10.653 10.559 10.747
END

# forum, run 2: axis value, then median and 95% interval in us
$forum_run_2 << END
4 64.56 63.993 64.8
8 35.776 35.44 36.192
16 22.102 21.992 22.282
20 19.486 19.448 19.523
32 14.816 14.757 14.852
64 11.96 11.8 12.047
128 10.44 10.344 10.552
256 9.9106 9.768 9.942
512 10.184 10.136 10.372
END

# H100 80GB HBM3: forum: its best point
$data_H100_80GB_HBM3_forum_best << END
256 10.241
END

# H200: forum: its best point
$data_H200_forum_best << END
256 9.9106
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
4 1.0031 0.98563 1.0158
8 0.99916 0.98096 1.0235
16 0.98858 0.97508 1.0055
20 0.98793 0.9819 0.99485
32 0.98458 0.9721 0.99576
64 0.9845 0.96286 1.0005
128 0.9699 0.9526 0.989
256 0.96774 0.94548 0.97854
512 0.95597 0.94317 0.9823
END

# chunked, run 1: axis value, then median and 95% interval in us
$chunked_run_1 << END
4 68.648 68.158 69.138
8 37.616 37.316 37.916
16 23.194 23.023 23.365
20 20.055 19.997 20.192
32 15.319 15.207 15.432
64 11.948 11.872 12.024
128 10.716 10.637 10.795
256 9.9828 9.887 10.079
512 10.032 9.9489 10.115
END

# chunked, run 2: axis value, then median and 95% interval in us
$chunked_run_2 << END
4 69.721 69.15 70.291
8 38.068 37.756 38.38
16 23.292 23.101 23.483
20 19.84 19.707 19.965
32 15.104 14.98 15.228
64 11.66 11.551 11.769
128 10.144 10.061 10.227
256 9.624 9.5452 9.7028
512 9.888 9.8072 9.9688
END

# H100 80GB HBM3: chunked: its best point
$data_H100_80GB_HBM3_chunked_best << END
256 9.9828
END

# H200: chunked: its best point
$data_H200_chunked_best << END
256 9.624
END

# chunked, run 2: axis value, then ratio of medians and its interval
$chunked_run_2_ratio << END
4 1.0156 1.0002 1.0313
8 1.012 0.99578 1.0285
16 1.0042 0.98872 1.02
20 0.98927 0.97596 0.99837
32 0.98594 0.97072 1.0014
64 0.9759 0.96067 0.99132
128 0.94662 0.93198 0.96149
256 0.96406 0.94708 0.98136
512 0.98565 0.96956 1.002
END

# folded, run 1: axis value, then median and 95% interval in us
$folded_run_1 << END
4 155.5 154.22 156.79
8 81.968 81.291 82.645
16 44.856 44.485 45.227
20 37.295 37.125 37.422
32 25.792 25.579 26.005
64 17.312 17.169 17.455
128 12.84 12.734 12.946
256 10.962 10.872 11
512 10.928 10.821 11.035
END

# folded, run 2: axis value, then median and 95% interval in us
$folded_run_2 << END
4 158.22 156.77 159.66
8 81.712 80.967 82.457
16 44.168 43.727 44.609
20 37.08 36.96 37.295
32 25.611 25.378 25.845
64 17.125 16.954 17.295
128 12.684 12.568 12.8
256 10.68 10.583 10.777
512 10.664 10.568 10.736
END

# H100 80GB HBM3: folded: its best point
$data_H100_80GB_HBM3_folded_best << END
512 10.928
END

# H200: folded: its best point
$data_H200_folded_best << END
512 10.664
END

# folded, run 2: axis value, then ratio of medians and its interval
$folded_run_2_ratio << END
4 1.0174 0.9999 1.0353
8 0.99688 0.97969 1.0144
16 0.98466 0.96685 1.0028
20 0.99424 0.98766 1.0046
32 0.99299 0.97587 1.0104
64 0.98918 0.97131 1.0073
128 0.98785 0.97082 1.0052
256 0.97429 0.96205 0.9913
512 0.97584 0.95772 0.99211
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(10.42, 0.6667), at screen down(10.42, 0)
set xtics ("" 4, "" 16, "" 64, "" 256)
set xlabel ""
unset logscale y
set yrange [8.6179:74.244]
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
set yrange [0.942:1.058]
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
set yrange [8.3687:80.179]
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
set yrange [0.93835:1.0583]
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
set yrange [9.273:181.95]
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
set yrange [0.942:1.058]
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
set label "Partly hidden in the times: H100 80GB HBM3 under H200." at screen across(1.17, 0), down(18.17, 1) font note_font textcolor rgb "#444444"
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
