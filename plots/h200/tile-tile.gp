# tile: Kinship in tiles of 16 x 16 and 32 x 32
# Do tiles four times the size finish the job in a third of the time?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot tile-tile.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1014.0
height = 626.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "tile-tile.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#D55E00" lw 2 pt 7 ps 0.7  # forum
set style line 2 lc rgb "#444444" lw 1.4 pt 4 ps 0.95  # interleaved
set style line 3 lc rgb "#56B4E9" lw 1.4 pt 9 ps 0.7  # pool
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key
set boxwidth 0.24 absolute
count_text(n) = sprintf("%g", n)
time_text(t) = us_text(t * 1000000)
us_text(us) = us < 999.5 ? sprintf("%.3g us", us) \
    : us < 999500 ? sprintf("%.3g ms", us / 1e3) : sprintf("%.3g s", us / 1e6)

# The stretch of the axis that every panel shows
unset logscale x
set xrange [-0.5:1.5]

# forum: axis value, then median and 95% interval in s
$forum << END
-0.267 0.95529 0.95344 0.95877
0.733 1.1185 1.117 1.1199
END

# interleaved: axis value, then median and 95% interval in s
$interleaved << END
0 1.1321 1.1308 1.1335
1 0.3939 0.39352 0.39429
END

# pool: axis value, then median and 95% interval in s
$pool << END
0.267 0.90694 0.90607 0.90782
1.267 1.0137 1.0127 1.0147
END

# forum: axis value, resident blocks
$forum_resident << END
-0.267 5
0.733 1
END

# interleaved: axis value, resident blocks
$interleaved_resident << END
0 4
1 1
END

# pool: axis value, resident blocks
$pool_resident << END
0.267 4
1.267 1
END

set multiplot

# A bar for each curve, at each axis value's place
set margins at screen across(92), at screen across(852), at screen down(386), at screen down(86)
set xtics ("" 0, "" 1)
set xlabel ""
unset logscale y
set yrange [0:1.4152]
set ytics 0.2 format "%g"
set label "time (s)" at screen across(18), graph 0.5 center rotate
plot $forum using 1:2 with boxes ls 1 dt solid fill solid noborder, \
     $forum using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels offset 0, 0.6, \
     $interleaved using 1:2 with boxes ls 2 dt solid fill solid noborder, \
     $interleaved using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels offset 0, 0.6, \
     $pool using 1:2 with boxes ls 3 dt solid fill solid noborder, \
     $pool using 1:($4 > $2 ? $4 : $2):(time_text($2)) with labels offset 0, 0.6
unset label
unset arrow

# Blocks that one SM holds at once
set margins at screen across(92), at screen across(852), at screen down(544), at screen down(414)
set xtics ("16" 0, "32" 1)
set xlabel "tile width and height (threads)"
unset logscale y
set yrange [0:6.5]
set ytics 2 format "%g"
set label "resident blocks / SM" at screen across(18), graph 0.5 center rotate
plot $forum_resident using 1:2 with boxes ls 1 dt solid fill solid noborder, \
     $forum_resident using 1:2:(count_text($2)) with labels offset 0, 0.6, \
     $interleaved_resident using 1:2 with boxes ls 2 dt solid fill solid noborder, \
     $interleaved_resident using 1:2:(count_text($2)) with labels offset 0, 0.6, \
     $pool_resident using 1:2 with boxes ls 3 dt solid fill solid noborder, \
     $pool_resident using 1:2:(count_text($2)) with labels offset 0, 0.6
unset label
unset arrow

# Title, notes and legend
set label "tile: Kinship in tiles of 16 x 16 and 32 x 32" at screen across(14), down(20) font ",17"
set label "NVIDIA H200; batch=15, individuals=176, passes=10, snps=26,096, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "The floor is too low to draw: 987 us." at screen across(14), down(608) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1014), at screen down(626), at screen down(86)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with boxes ls 1 fill solid 1 noborder title "forum", \
     keyentry with boxes ls 2 fill solid 1 noborder title "interleaved", \
     keyentry with boxes ls 3 fill solid 1 noborder title "pool"

unset multiplot
unset output
