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
note_font = fitting(font_size, 60.17)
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
0 0 74.371 0 "783 us"
1 0 37.593 0 "396 us"
2 0 19.404 0 "204 us"
3 0 15.678 0 "165 us"
4 0 10.755 0 "113 us"
5 0 10.117 0 "107 us"
6 0 5.7568 0 "60.6 us"
7 0 5.4392 0 "57.3 us"
8 0 3.231 0 "34.0 us"
9 0 3.0988 0 "32.6 us"
10 0 1.9468 0 "20.5 us"
11 0 1.3951 0 "14.7 us"
12 0 1.4304 0 "15.1 us"
13 0 1.4916 0 "15.7 us"
0 1 39.172 0 "412 us"
1 1 19.964 0 "210 us"
2 1 10.419 0 "110 us"
3 1 8.4939 0 "89.4 us"
4 1 5.9179 0 "62.3 us"
5 1 5.5624 0 "58.6 us"
6 1 3.3313 0 "35.1 us"
7 1 3.1444 0 "33.1 us"
8 1 2.0775 0 "21.9 us"
9 1 1.9878 0 "20.9 us"
10 1 1.3553 0 "14.3 us"
11 1 1.1482 0 "12.1 us"
12 1 1.2177 0 "12.8 us"
13 1 1.3283 0 "14.0 us"
0 2 19.95 0 "210 us"
1 2 10.392 0 "109 us"
2 2 5.5289 0 "58.2 us"
3 2 4.6474 0 "48.9 us"
4 2 3.307 0 "34.8 us"
5 2 3.1155 0 "32.8 us"
6 2 2.079 0 "21.9 us"
7 2 1.965 0 "20.7 us"
8 2 1.3906 0 "14.6 us"
9 2 1.3477 0 "14.2 us"
10 2 1.118 0 "11.8 us"
11 2 1.3055 0 "13.7 us"
12 2 1.3134 0 "13.8 us"
13 2 1.628 0 "17.1 us"
0 3 10.751 0 "113 us"
1 3 5.7675 0 "60.7 us"
2 3 3.2052 0 "33.7 us"
3 3 2.8313 0 "29.8 us"
4 3 2.1383 0 "22.5 us"
5 3 2.0015 0 "21.1 us"
6 3 1.4514 0 "15.3 us"
7 3 1.3906 0 "14.6 us"
8 3 1.0889 0 "11.5 us"
9 3 1.1288 0 "11.9 us"
10 3 1.3022 0 "13.7 us"
11 3 1.4595 0 "15.4 us"
12 3 1.6322 0 "17.2 us"
13 3 2.2097 0 "23.3 us"
0 4 6 0 "63.2 us"
1 4 3.3602 0 "35.4 us"
2 4 2.0912 0 "22.0 us"
3 4 1.8359 0 "19.3 us"
4 4 1.4866 0 "15.7 us"
5 4 1.4164 0 "14.9 us"
6 4 1.128 0 "11.9 us"
7 4 1.1606 0 "12.2 us"
8 4 1 0 "10.5 us"
9 4 1.3423 0 "14.1 us"
10 4 1.4787 0 "15.6 us"
11 4 1.9179 0 "20.2 us"
12 4 2.3647 0 "24.9 us"
13 4 3.4453 0 "36.3 us"
0 5 3.3541 0 "35.3 us"
1 5 2.1094 0 "22.2 us"
2 5 1.4567 0 "15.3 us"
3 5 1.3343 0 "14.0 us"
4 5 1.1698 0 "12.3 us"
5 5 1.2131 0 "12.8 us"
6 5 1.0426 0 "11.0 us"
7 5 1.4065 0 "14.8 us"
8 5 1.2234 0 "12.9 us"
9 5 1.5798 0 "16.6 us"
10 5 2.0486 0 "21.6 us"
11 5 2.7234 0 "28.7 us"
12 5 4.0593 0 "42.7 us"
13 5 7.3055 0 "76.9 us"
END
$best1 << END
8 4
END

set multiplot

# A heat map
set margins at screen across(6.42, 0), at screen across(6.42, 1), \
            at screen down(5.33, 1), at screen down(5.33, 0)
set label "threads" at screen across(1.67, 0), graph 0.5 center rotate font label_font
set xrange [-0.5:13.5]
set xtics ("4" 0, "8" 1, "16" 2, "20" 3, "30" 4, "32" 5, "60" 6, "64" 7, "120" 8, "128" 9, "256" 10, "512" 11, "1024" 12, "2048" 13)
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
set label "sum: Blocks by threads. NVIDIA H100 80GB HBM3 (30 of 132 SMs); forum, n=1,000,000, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Best at blocks=120 threads=512, 10.5 us; as posted, blocks=20 threads=512, 19.3 us; cub 8.86 us; floor 4.37 us." at screen across(1.17, 0), down(10.50, 1) font note_font textcolor rgb "#444444"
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
