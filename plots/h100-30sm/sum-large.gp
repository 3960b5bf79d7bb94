# Does the SM count matter once the launch no longer does?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-large.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 945
height = 759
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-large.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 15.42 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 19.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 31.17)
note_font = fitting(font_size, 61.33)
label_font = fitting(font_size, 76.42)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # aligned
set style line 2 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7 * point_zoom  # floor
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [16.662:2304.6]
set logscale x

# aligned: axis value, then median and 95% interval in us
$aligned << END
20 740.03 736.48 743.83
30 504.46 503.06 505.87
31 489.66 488.3 491.03
45 345.95 344.79 347.11
60 261.82 260.76 262.89
61 257.81 257.09 258.53
75 222.44 221.62 223.26
90 185.58 185.05 186.12
91 184.67 184.23 185.12
105 165.12 164.45 165.79
120 157.36 156.8 157.92
121 253.16 252.25 254.07
135 245.5 244.82 246.19
150 223.76 223.16 224.36
151 221.2 220.68 221.72
165 207.28 206.8 207.76
180 187.22 186.63 187.8
181 191.28 190.85 191.71
195 175.84 175.41 176.27
210 172.18 171.68 172.67
211 170.38 169.9 170.87
225 158.62 158.02 159.23
240 157.9 157.45 158.36
241 201.35 200.61 202.1
480 160.03 159.49 160.57
960 159.74 159.06 160.43
1920 174.13 173.7 174.56
END

# floor: axis value, least time that the card's ceilings allow in us
$floor << END
20 90.923
1920 90.923
END

# aligned: its best point
$aligned_best << END
120 157.36
END

# aligned: the point after each cliff
$aligned_cliffs << END
121 253.16
241 201.35
END

set multiplot

# Every curve
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(5.33, 0.3585), at screen down(5.33, 0)
set xtics ("" 20, "" 50, "" 100, "" 200, "" 500, "" 1000, "" 2000)
set xlabel ""
unset logscale y
set yrange [0:784.43]
set ytics 100 format "%g"
set label "time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $floor using 1:2 with lines ls 2, \
     $aligned using 1:2 with linespoints ls 1
unset label
unset arrow

# A close-up of the leading curve and those near it
set margins at screen across(5.75, 0), at screen across(5.75, 1), \
            at screen down(10.92, 1), at screen down(10.92, 0.3585)
set xtics ("20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000)
set xlabel "blocks"
unset logscale y
set yrange [147.92:271.27]
set ytics 10 format "%g"
set label "close-up: time (us)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set arrow from first 120, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 120, graph 1 to first 105.667357, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "best" at first 92.0622258, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "120: 157 us" at first 92.0622258, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
set arrow from first 121, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 121, graph 1 to first 138.306529, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "cliff" at first 157.719411, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "121: +61%" at first 157.719411, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
set arrow from first 241, graph 0 rto graph 0, 1 nohead back ls 1 lw 0.6 dt (2, 4)
set arrow from first 241, graph 1 to first 253.830289, screen down(10.25, 0.3585) nohead ls 1 lw 0.6
set label "cliff" at first 289.458234, screen down(8.33, 0.3585) center font label_font textcolor rgb "#444444"
set label "241: +28%" at first 289.458234, screen down(9.58, 0.3585) center font label_font textcolor rgb "#444444"
plot $aligned using 1:3:(0):($4 - $3) with vectors nohead ls 1 lw 1, \
     $aligned using 1:2 with linespoints ls 1, \
     $aligned_best using 1:2 with points ls 1 lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom, \
     $aligned_cliffs using 1:2 with points ls 1 lw 1.5 pt 6 ps 1.6 * point_zoom
unset label
unset arrow

# Title, notes and legend
set label "Does the SM count matter once the launch no longer does?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Block count for a long sum. NVIDIA H100 80GB HBM3 (30 of 132 SMs); n=67,108,864, threads=512, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "aligned at 121 blocks: +61%; waves rise from 1 to 2" at screen across(1.17, 0), down(16.08, 1) font note_font textcolor rgb "#444444"
set label "aligned at 241 blocks: +28%; waves rise from 2 to 3" at screen across(1.17, 0), down(17.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "aligned" at screen across(10.42, 1), down(6.08, 0), \
     keyentry with lines ls 2 title "floor" at screen across(10.42, 1), down(7.67, 0), \
     keyentry with points lc rgb "#444444" lw 1.5 pt 6 ps 1.6 * point_zoom title "cliff" at screen across(10.42, 1), down(9.25, 0), \
     keyentry with points lc rgb "black" lw 1.5 pt 3 ps 1.5 * point_zoom title "best" at screen across(10.42, 1), down(10.83, 0)

unset multiplot
unset output
