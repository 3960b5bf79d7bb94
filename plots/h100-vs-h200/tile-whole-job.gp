# How much faster than the forum's kernel can the job go?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-whole-job.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1307
height = 455
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "tile-whole-job.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 36.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 17.92 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 29.92)
note_font = fitting(font_size, 63.83)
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
set xrange [88:264]

# forum, run 1: axis value, then median and 95% interval in ms
$forum_run_1 << END
176 138.33 137.69 138.97
END

# forum, run 2: axis value, then median and 95% interval in ms
$forum_run_2 << END
176 128.86 128.05 129.67
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
176 0.93153 0.92141 0.94174
END

# counted, run 1: axis value, then median and 95% interval in ms
$counted_run_1 << END
176 0.10041 0.099984 0.10083
END

# counted, run 2: axis value, then median and 95% interval in ms
$counted_run_2 << END
176 0.099378 0.098977 0.09978
END

# counted, run 2: axis value, then ratio of medians and its interval
$counted_run_2_ratio << END
176 0.98977 0.98164 0.99796
END

# tuned, run 1: axis value, then median and 95% interval in ms
$tuned_run_1 << END
176 1.5437 1.538 1.5495
END

# tuned, run 2: axis value, then median and 95% interval in ms
$tuned_run_2 << END
176 1.545 1.5383 1.5516
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
176 1.0008 0.99281 1.0089
END

set multiplot

# One curve, in each run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 176)
set xlabel ""
unset logscale y
set yrange [112.05:159.08]
set logscale y
set ytics ("120" 120, "130" 130, "140" 140, "150" 150)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set label "forum" at graph 0, screen down(6.17, 0) font label_font
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(6.08, 0), at screen across(6.08, 0.3333), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("176" 176)
set xlabel "individuals"
unset logscale y
set yrange [0.92205:1.0595]
set ytics 0.05 format "%g"
set label "ratio" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 176)
set xlabel ""
unset logscale y
set yrange [0.086416:0.11547]
set logscale y
set ytics ("0.09" 0.09, "0.1" 0.1, "0.11" 0.11)
set label "time (ms, log scale)" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set label "counted" at graph 0, screen down(6.17, 0) font label_font
plot $counted_run_1 using 1:2 with linespoints ls 1, \
     $counted_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(13.75, 0.3333), at screen across(13.75, 0.6667), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("176" 176)
set xlabel "individuals"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(9.33, 0.3333), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $counted_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $counted_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(7.17, 0.6667), at screen down(7.17, 0)
set xtics ("" 176)
set xlabel ""
unset logscale y
set yrange [1.3424:1.7767]
set logscale y
set ytics ("1.4" 1.4, "1.5" 1.5, "1.6" 1.6, "1.7" 1.7)
set label "time (ms, log scale)" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set label "tuned" at graph 0, screen down(6.17, 0) font label_font
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(21.42, 0.6667), at screen across(21.42, 1), \
            at screen down(8.33, 1), at screen down(8.33, 0.6667)
set xtics ("176" 176)
set xlabel "individuals"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(17.00, 0.6667), graph 0.5 center rotate font label_font
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "How much faster than the forum's kernel can the job go?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "tile: The poster's job on the whole card. NVIDIA H100 80GB HBM3 and NVIDIA H200; passes=10, snps=26,096, hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Ratio: time over that of H100 80GB HBM3; below 1 is faster." at screen across(1.17, 0), down(13.50, 1) font note_font textcolor rgb "#444444"
set label "Partly hidden in the times (tuned): H100 80GB HBM3 under H200." at screen across(1.17, 0), down(14.92, 1) font note_font textcolor rgb "#444444"
set label "batch=132, tile=16 for forum. " at screen across(1.17, 0), down(16.33, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "H100 80GB HBM3" at screen across(26.08, 1), down(7.92, 0), \
     keyentry with linespoints ls 2 title "H200" at screen across(26.08, 1), down(9.50, 0)

unset multiplot
unset output
