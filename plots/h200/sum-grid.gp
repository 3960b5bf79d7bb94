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
0 0 81.749 0 "765 us"
1 0 41.567 0 "389 us"
2 0 21.177 0 "198 us"
3 0 17.273 0 "162 us"
4 0 11.23 0 "105 us"
5 0 6.1009 0 "57.1 us"
6 0 3.4902 0 "32.6 us"
7 0 3.404 0 "31.8 us"
8 0 2.1796 0 "20.4 us"
9 0 2.1625 0 "20.2 us"
10 0 1.5372 0 "14.4 us"
11 0 1.6082 0 "15.0 us"
12 0 1.2267 0 "11.5 us"
13 0 1.1403 0 "10.7 us"
0 1 43.239 0 "404 us"
1 1 22.299 0 "209 us"
2 1 11.668 0 "109 us"
3 1 9.5791 0 "89.6 us"
4 1 6.2977 0 "58.9 us"
5 1 3.5785 0 "33.5 us"
6 1 2.2393 0 "20.9 us"
7 1 2.2053 0 "20.6 us"
8 1 1.5073 0 "14.1 us"
9 1 1.58 0 "14.8 us"
10 1 1.2669 0 "11.8 us"
11 1 1.2384 0 "11.6 us"
12 1 1.0719 0 "10.0 us"
13 1 1.071 0 "10.0 us"
0 2 22.265 0 "208 us"
1 2 11.694 0 "109 us"
2 2 6.2275 0 "58.2 us"
3 2 5.2472 0 "49.1 us"
4 2 3.5346 0 "33.1 us"
5 2 2.2224 0 "20.8 us"
6 2 1.4977 0 "14.0 us"
7 2 1.5445 0 "14.4 us"
8 2 1.2336 0 "11.5 us"
9 2 1.1959 0 "11.2 us"
10 2 1.1223 0 "10.5 us"
11 2 1.1044 0 "10.3 us"
12 2 1 0 "9.35 us"
13 2 1.0599 0 "9.91 us"
0 3 12.087 0 "113 us"
1 3 6.5646 0 "61.4 us"
2 3 3.651 0 "34.1 us"
3 3 3.2455 0 "30.4 us"
4 3 2.2941 0 "21.5 us"
5 3 1.5329 0 "14.3 us"
6 3 1.2587 0 "11.8 us"
7 3 1.2147 0 "11.4 us"
8 3 1.0898 0 "10.2 us"
9 3 1.0847 0 "10.1 us"
10 3 1.0565 0 "9.88 us"
11 3 1.0683 0 "9.99 us"
12 3 1.0043 0 "9.39 us"
13 3 1.1899 0 "11.1 us"
0 4 6.8383 0 "64.0 us"
1 4 3.8271 0 "35.8 us"
2 4 2.3405 0 "21.9 us"
3 4 2.0924 0 "19.6 us"
4 4 1.5974 0 "14.9 us"
5 4 1.2728 0 "11.9 us"
6 4 1.1035 0 "10.3 us"
7 4 1.0992 0 "10.3 us"
8 4 1.0445 0 "9.77 us"
9 4 1.0547 0 "9.86 us"
10 4 1.0821 0 "10.1 us"
11 4 1.0736 0 "10.0 us"
12 4 1.1933 0 "11.2 us"
13 4 1.5269 0 "14.3 us"
0 5 3.8597 0 "36.1 us"
1 5 2.4029 0 "22.5 us"
2 5 1.6334 0 "15.3 us"
3 5 1.4981 0 "14.0 us"
4 5 1.3097 0 "12.2 us"
5 5 1.1683 0 "10.9 us"
6 5 1.068 0 "9.99 us"
7 5 1.0612 0 "9.92 us"
8 5 1.0736 0 "10.0 us"
9 5 1.0924 0 "10.2 us"
10 5 1.2737 0 "11.9 us"
11 5 1.2908 0 "12.1 us"
12 5 1.6082 0 "15.0 us"
13 5 2.4959 0 "23.3 us"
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
set label "sum: Blocks by threads. NVIDIA H200; forum, n=1,000,000, cold cache" at screen across(1.17, 0), down(3.42, 0) font note_font textcolor rgb "#444444"
set label "Best at blocks=1024 threads=128, 9.35 us; as posted, blocks=20 threads=512, 19.6 us; cub 8.02 us; floor 3.71 us." at screen across(1.17, 0), down(10.50, 1) font note_font textcolor rgb "#444444"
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
