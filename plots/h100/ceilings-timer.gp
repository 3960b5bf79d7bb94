# Does the timer read true?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot ceilings-timer.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 930
height = 528
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "ceilings-timer.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 14.17 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 10.67 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 13.42)
note_font = fitting(font_size, 38.58)
label_font = fitting(font_size, 75.17)

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7 * point_zoom  # spin
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [7.5858:13183]
set logscale x

# spin: axis value, then median and 95% interval in ms
$spin << END
10 0.013288 0.013267 0.013313
100 0.10322 0.10312 0.10332
1000 1.0033 1.0025 1.0041
10000 10.003 9.9953 10.011
END

set multiplot

# Every curve
set margins at screen across(6.08, 0), at screen across(6.08, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set xtics ("10" 10, "100" 100, "1k" 1000, "10k" 10000)
set xlabel "kernel's own duration (us)"
unset logscale y
set yrange [0.010195:13.038]
set logscale y
set ytics ("0.02" 0.02, "0.05" 0.05, "0.1" 0.1, "0.2" 0.2, "0.5" 0.5, "1" 1, "2" 2, "5" 5, "10" 10)
set label "time (ms, log scale)" at screen across(1.67, 0), graph 0.5 center rotate font label_font
plot $spin using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "Does the timer read true?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "ceilings: A kernel of known duration. NVIDIA H100 80GB HBM3; hot cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "spin" at screen across(10.75, 1), down(6.08, 0)

unset multiplot
unset output
