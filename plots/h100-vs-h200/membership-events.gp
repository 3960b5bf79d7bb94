# membership: Misaligned rows
# What does an event count that misaligns the rows cost?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot membership-events.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1397.0
height = 422.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "membership-events.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # NVIDIA H100 80GB HBM3
set style line 2 lc rgb "#E69F00" lw 1.4 pt 4 ps 0.95  # NVIDIA H200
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
524288 6.2646 6.2424 6.2867
524289 6.1782 6.1564 6.2001
524290 6.1685 6.1467 6.1903
524292 6.1704 6.1462 6.1947
524296 6.1751 6.1481 6.2021
524304 6.206 6.184 6.2279
524320 6.2936 6.2713 6.3158
END

# forum, run 2: axis value, then median and 95% interval in ms
$forum_run_2 << END
524288 6.2508 6.2232 6.2785
524289 6.178 6.1506 6.2053
524290 6.1737 6.1463 6.201
524292 6.1669 6.1439 6.1899
524296 6.1684 6.1411 6.1957
524304 6.2066 6.1797 6.2336
524320 6.2776 6.2498 6.3053
END

# forum, run 2: axis value, then ratio of medians and its interval
$forum_run_2_ratio << END
524288 0.99781 0.98989 1.0058
524289 0.99995 0.99202 1.0079
524290 1.0008 0.9929 1.0088
524292 0.99942 0.9918 1.0071
524296 0.99892 0.99017 1.0077
524304 1.0001 0.99226 1.008
524320 0.99746 0.98955 1.0054
END

# copy, run 1: axis value, then median and 95% interval in us
$copy_run_1 << END
524288 180.2 179.6 180.8
524289 182.95 182.4 183.5
524290 182.98 182.37 183.58
524292 182.8 182.07 183.53
524296 182.7 181.9 183.5
524304 180.21 179.61 180.81
524320 180.21 179.49 180.93
END

# copy, run 2: axis value, then median and 95% interval in us
$copy_run_2 << END
524288 127.68 127.06 128.3
524289 130.43 129.89 130.98
524290 130.28 129.74 130.83
524292 130.54 130 131.09
524296 130.45 129.84 131.06
524304 127.87 127.25 128.49
524320 127.6 126.98 128.22
END

# copy, run 2: axis value, then ratio of medians and its interval
$copy_run_2_ratio << END
524288 0.70851 0.70273 0.71432
524289 0.71296 0.70784 0.71812
524290 0.71203 0.70668 0.71741
524292 0.71414 0.7083 0.72002
524296 0.71402 0.70757 0.72052
524304 0.70954 0.70375 0.71537
524320 0.70807 0.70184 0.71436
END

# tuned, run 1: axis value, then median and 95% interval in us
$tuned_run_1 << END
524288 193.8 193.16 194.45
524289 227.47 226.65 228.3
524290 221.49 220.44 222.54
524292 236.59 235.66 237.53
524296 208.4 207.73 209.07
524304 206.44 205.67 207.21
524320 202.12 201.37 202.87
END

# tuned, run 2: axis value, then median and 95% interval in us
$tuned_run_2 << END
524288 136.19 135.53 136.85
524289 155.39 154.69 156.08
524290 153.39 152.74 154.04
524292 161.26 158.64 162.29
524296 149.87 149.15 150.59
524304 149.38 148.66 150.1
524320 145.98 145.27 146.69
END

# tuned, run 2: axis value, then ratio of medians and its interval
$tuned_run_2_ratio << END
524288 0.70272 0.69699 0.70849
524289 0.6831 0.67758 0.68866
524290 0.69253 0.68635 0.69877
524292 0.68161 0.66787 0.68869
524296 0.71914 0.71338 0.72494
524304 0.7236 0.71745 0.7298
524320 0.72225 0.71608 0.72846
END

set multiplot

# One curve, in each run
set margins at screen across(92), at screen across(382), at screen down(246), at screen down(86)
set xtics ("" 524288, "" 524296, "" 524304, "" 524312, "" 524320)
set xlabel ""
unset logscale y
set yrange [5.3625:7.2376]
set logscale y
set ytics ("5.5 ms" 5.5, "6 ms" 6, "6.5 ms" 6.5, "7 ms" 7)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
set label "forum" at graph 0, 1 offset 0, 0.7 font ",13"
plot $forum_run_1 using 1:2 with linespoints ls 1, \
     $forum_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(92), at screen across(382), at screen down(340), at screen down(260)
set xtics ("524,288" 524288, "524,296" 524296, "524,304" 524304, "524,312" 524312, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.942:1.058]
set ytics 0.05 format "%g"
set label "ratio" at screen across(18), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $forum_run_2_ratio using 1:3:(0):($4 - $3) with vectors nohead ls 2 lw 1, \
     $forum_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(480), at screen across(770), at screen down(246), at screen down(86)
set xtics ("" 524288, "" 524296, "" 524304, "" 524312, "" 524320)
set xlabel ""
unset logscale y
set yrange [110.96:210.42]
set logscale y
set ytics ("150 us" 150, "200 us" 200)
set label "time (log scale)" at screen across(406), graph 0.5 center rotate
set label "copy" at graph 0, 1 offset 0, 0.7 font ",13"
plot $copy_run_1 using 1:2 with linespoints ls 1, \
     $copy_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(480), at screen across(770), at screen down(340), at screen down(260)
set xtics ("524,288" 524288, "524,296" 524296, "524,304" 524304, "524,312" 524312, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.68072:1.0774]
set ytics 0.1 format "%g"
set label "ratio" at screen across(406), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $copy_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# One curve, in each run
set margins at screen across(868), at screen across(1158), at screen down(246), at screen down(86)
set xtics ("" 524288, "" 524296, "" 524304, "" 524312, "" 524320)
set xlabel ""
unset logscale y
set yrange [118.43:272.08]
set logscale y
set ytics ("150 us" 150, "200 us" 200, "250 us" 250)
set label "time (log scale)" at screen across(794), graph 0.5 center rotate
set label "tuned" at graph 0, 1 offset 0, 0.7 font ",13"
plot $tuned_run_1 using 1:2 with linespoints ls 1, \
     $tuned_run_2 using 1:2 with linespoints ls 2
unset label
unset arrow

# Its ratio to the first run
set margins at screen across(868), at screen across(1158), at screen down(340), at screen down(260)
set xtics ("524,288" 524288, "524,296" 524296, "524,304" 524304, "524,312" 524312, "524,320" 524320)
set xlabel "events"
unset logscale y
set yrange [0.65214:1.0795]
set ytics 0.1 format "%g"
set label "ratio" at screen across(794), graph 0.5 center rotate
set arrow from graph 0, first 1 rto graph 1, 0 nohead back lc rgb "#666666"
plot $tuned_run_2_ratio using 1:2 with linespoints ls 2
unset label
unset arrow

# Title, notes and legend
set label "membership: Misaligned rows" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 and NVIDIA H200; clusters=128, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "Ratio: time over that of NVIDIA H100 80GB HBM3; below 1 is faster." at screen across(14), down(404) textcolor rgb "#444444"
set margins at screen across(1172), at screen across(1397), at screen down(422), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "NVIDIA H100 80GB HBM3", \
     keyentry with linespoints ls 2 title "NVIDIA H200"

unset multiplot
unset output
