# Which block count and block size are fastest together?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot sum-grid.gp
# The styles come first, then the data, then the panels.

# In pixels. The margins follow the font, and the panels take the rest.
width = 1237
height = 481
font_size = 12
font_name = "sans-serif"

set encoding utf8
zoom = font_size / 12.0
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
point_zoom = GPVAL_TERM eq "svg" ? 1 : zoom  # an SVG's symbols follow its font already
if (!exists("piped")) { set output "sum-grid.svg" }

# A place in the picture, from its top left corner: so many times the font's size for the
# text before it, and a share of the room that all the text leaves for the panels.
across(ems, share) = (ems * font_size + share * (width - 19.08 * font_size)) / width
down(ems, share) = 1 - (ems * font_size + share * (height - 12.08 * font_size)) / height
# Text that is so many ems long gets a smaller font where it would not fit the width.
smaller(a, b) = a < b ? a : b
fitting(size, ems) = sprintf(",%.1f", smaller(size, (width - 2.33 * font_size) / ems))
title_font = fitting(1.4 * font_size, 29.08)
note_font = fitting(font_size, 60.83)
label_font = fitting(font_size, 100.75)

set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# Colours: a cell's time over the best of its map, on a log scale
set palette defined (0 "#FDE725", 1 "#5EC962", 2 "#21918C", 3 "#3B528B", 4 "#440154")
slowest = 4
set cbrange [1:slowest]
set logscale cb
set cbtics ("1x" 1, "1.41x" slowest ** 0.25, "2.00x" slowest ** 0.5, "2.83x" slowest ** 0.75, "4.00x or more" slowest ** 1)
ink(multiple) = multiple ** 2.2 > slowest ? 0xFFFFFF : 0
unset grid
set border 15 front

# Column, line, time over the best, share of the settings with no time, and the time
$map1 << END
0 0 81.422 0 "786 us"
1 0 41.35 0 "399 us"
2 0 21.153 0 "204 us"
3 0 17.251 0 "167 us"
4 0 11.216 0 "108 us"
5 0 6.0066 0 "58.0 us"
6 0 3.3952 0 "32.8 us"
7 0 3.3594 0 "32.4 us"
8 0 2.1506 0 "20.8 us"
9 0 2.1591 0 "20.8 us"
10 0 1.5294 0 "14.8 us"
11 0 1.6311 0 "15.7 us"
12 0 1.2088 0 "11.7 us"
13 0 1.121 0 "10.8 us"
0 1 43.176 0 "417 us"
1 1 21.954 0 "212 us"
2 1 11.399 0 "110 us"
3 1 9.2862 0 "89.7 us"
4 1 6.2055 0 "59.9 us"
5 1 3.4764 0 "33.6 us"
6 1 2.1929 0 "21.2 us"
7 1 2.1927 0 "21.2 us"
8 1 1.4772 0 "14.3 us"
9 1 1.5915 0 "15.4 us"
10 1 1.261 0 "12.2 us"
11 1 1.2312 0 "11.9 us"
12 1 1.0684 0 "10.3 us"
13 1 1.0555 0 "10.2 us"
0 2 21.727 0 "210 us"
1 2 11.322 0 "109 us"
2 2 6.1077 0 "59.0 us"
3 2 5.1516 0 "49.7 us"
4 2 3.4888 0 "33.7 us"
5 2 2.1628 0 "20.9 us"
6 2 1.4814 0 "14.3 us"
7 2 1.5379 0 "14.9 us"
8 2 1.2138 0 "11.7 us"
9 2 1.1831 0 "11.4 us"
10 2 1.1263 0 "10.9 us"
11 2 1.1145 0 "10.8 us"
12 2 1 0 "9.66 us"
13 2 1.0441 0 "10.1 us"
0 3 11.804 0 "114 us"
1 3 6.3513 0 "61.3 us"
2 3 3.5864 0 "34.6 us"
3 3 3.155 0 "30.5 us"
4 3 2.2444 0 "21.7 us"
5 3 1.5095 0 "14.6 us"
6 3 1.2345 0 "11.9 us"
7 3 1.2121 0 "11.7 us"
8 3 1.1019 0 "10.6 us"
9 3 1.0944 0 "10.6 us"
10 3 1.0721 0 "10.4 us"
11 3 1.0989 0 "10.6 us"
12 3 1.0141 0 "9.79 us"
13 3 1.1508 0 "11.1 us"
0 4 6.6562 0 "64.3 us"
1 4 3.7167 0 "35.9 us"
2 4 2.3135 0 "22.3 us"
3 4 2.0555 0 "19.8 us"
4 4 1.5667 0 "15.1 us"
5 4 1.2506 0 "12.1 us"
6 4 1.111 0 "10.7 us"
7 4 1.0944 0 "10.6 us"
8 4 1.0547 0 "10.2 us"
9 4 1.063 0 "10.3 us"
10 4 1.0998 0 "10.6 us"
11 4 1.1118 0 "10.7 us"
12 4 1.1748 0 "11.3 us"
13 4 1.4673 0 "14.2 us"
0 5 3.7962 0 "36.7 us"
1 5 2.353 0 "22.7 us"
2 5 1.6023 0 "15.5 us"
3 5 1.4714 0 "14.2 us"
4 5 1.3089 0 "12.6 us"
5 5 1.1508 0 "11.1 us"
6 5 1.0838 0 "10.5 us"
7 5 1.0696 0 "10.3 us"
8 5 1.1038 0 "10.7 us"
9 5 1.135 0 "11.0 us"
10 5 1.2684 0 "12.2 us"
11 5 1.2883 0 "12.4 us"
12 5 1.5634 0 "15.1 us"
13 5 2.4051 0 "23.2 us"
END
$best1 << END
12 2
END

set multiplot

# A heat map
set margins at screen across(6.42, 0), at screen across(6.42, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set label "threads" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set xrange [-0.5:13.5]
set xtics ("4" 0, "8" 1, "16" 2, "20" 3, "32" 4, "64" 5, "128" 6, "132" 7, "256" 8, "264" 9, "512" 10, "528" 11, "1024" 12, "2048" 13)
set yrange [-0.5:5.5]
set ytics ("32" 0, "64" 1, "128" 2, "256" 3, "512" 4, "1024" 5)
set xlabel "blocks"
set colorbox user origin screen across(8.08, 1), down(16.33, 0) \
    size screen 1.5 * font_size / width, 9.17 * font_size / height
set label "time over the best" at screen across(8.08, 1), down(5.67, 0)
plot $map1 using 1:2:(0.5):(0.5):3 with boxxyerror fill solid noborder lc palette, \
     $map1 using 1:($4 == 1 ? $2 : NaN):(0.5):(0.5) with boxxyerror lc rgb "#333333" fill transparent pattern 4 noborder, \
     $map1 using 1:($4 > 0 && $4 < 1 ? $2 : NaN):($1 - 0.5):($1 - 0.5 + $4):($2 - 0.5):($2 - 0.25) \
         with boxxyerror fill solid noborder lc rgb "white", \
     $map1 using 1:($4 > 0 && $4 < 1 ? $2 : NaN):($1 - 0.5):($1 - 0.5 + $4):($2 - 0.5):($2 - 0.25) \
         with boxxyerror lc rgb "#333333" fill transparent pattern 4 noborder, \
     $map1 using 1:2:(strcol(5)):(ink($3)) with labels \
         font sprintf(",%.1f", 1.00 * label_font[2:]) textcolor rgb variable, \
     $best1 using (3):(4):(0.46):(0.44) with boxxyerror lc rgb "#FF4FD8" lw 3 fill empty, \
     $best1 using 1:2:(0.5):(0.5) with boxxyerror lc rgb "#D55E00" lw 3 fill empty
unset label
unset colorbox

# Title, notes and legend
set label "Which block count and block size are fastest together?" at screen across(1.17, 0), down(1.75, 0) font title_font
set label "sum: Blocks by threads. NVIDIA H100 80GB HBM3; forum, n=1,000,000, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Best at blocks=1024 threads=128, 9.66 us; as posted, blocks=20 threads=512, 19.8 us; cub 8.78 us; floor 4.39 us." at screen across(1.17, 0), down(10.50, 1) font note_font textcolor rgb "#444444"
set margins 0, 0, 0, 0
unset border
unset tics
unset xlabel
unset logscale
set key Left reverse samplen 2
plot [0:1] [0:1] NaN notitle, \
     keyentry with boxes lc rgb "#D55E00" lw 3 fill empty title "the best" at screen across(11.08, 1), down(18.25, 0), \
     keyentry with boxes lc rgb "#FF4FD8" lw 3 fill empty title "as posted" at screen across(11.08, 1), down(19.83, 0)

unset multiplot
unset output
