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
0 0 85.359 0 "772 us"
1 0 43.304 0 "391 us"
2 0 22.085 0 "200 us"
3 0 18.035 0 "163 us"
4 0 11.644 0 "105 us"
5 0 6.2796 0 "56.8 us"
6 0 3.5272 0 "31.9 us"
7 0 3.4881 0 "31.5 us"
8 0 2.2265 0 "20.1 us"
9 0 2.1956 0 "19.8 us"
10 0 1.5549 0 "14.1 us"
11 0 1.6507 0 "14.9 us"
12 0 1.2327 0 "11.1 us"
13 0 1.1513 0 "10.4 us"
0 1 45.572 0 "412 us"
1 1 23.207 0 "210 us"
2 1 12.101 0 "109 us"
3 1 9.8336 0 "88.9 us"
4 1 6.4761 0 "58.5 us"
5 1 3.6496 0 "33.0 us"
6 1 2.2856 0 "20.7 us"
7 1 2.2424 0 "20.3 us"
8 1 1.5318 0 "13.8 us"
9 1 1.6071 0 "14.5 us"
10 1 1.2744 0 "11.5 us"
11 1 1.2416 0 "11.2 us"
12 1 1.0788 0 "9.75 us"
13 1 1.0768 0 "9.73 us"
0 2 23.216 0 "210 us"
1 2 12.073 0 "109 us"
2 2 6.3894 0 "57.8 us"
3 2 5.531 0 "50.0 us"
4 2 3.6273 0 "32.8 us"
5 2 2.2372 0 "20.2 us"
6 2 1.5176 0 "13.7 us"
7 2 1.5872 0 "14.3 us"
8 2 1.2471 0 "11.3 us"
9 2 1.2071 0 "10.9 us"
10 2 1.1278 0 "10.2 us"
11 2 1.115 0 "10.1 us"
12 2 1 0 "9.04 us"
13 2 1.0584 0 "9.57 us"
0 3 12.812 0 "116 us"
1 3 6.7646 0 "61.2 us"
2 3 3.752 0 "33.9 us"
3 3 3.3245 0 "30.1 us"
4 3 2.3274 0 "21.0 us"
5 3 1.5576 0 "14.1 us"
6 3 1.2522 0 "11.3 us"
7 3 1.2221 0 "11.0 us"
8 3 1.0982 0 "9.93 us"
9 3 1.0903 0 "9.86 us"
10 3 1.0629 0 "9.61 us"
11 3 1.0776 0 "9.74 us"
12 3 1.008 0 "9.11 us"
13 3 1.1821 0 "10.7 us"
0 4 7.1221 0 "64.4 us"
1 4 3.9176 0 "35.4 us"
2 4 2.3752 0 "21.5 us"
3 4 2.1007 0 "19.0 us"
4 4 1.5956 0 "14.4 us"
5 4 1.269 0 "11.5 us"
6 4 1.1071 0 "10.0 us"
7 4 1.1035 0 "9.98 us"
8 4 1.0478 0 "9.47 us"
9 4 1.0673 0 "9.65 us"
10 4 1.0974 0 "9.92 us"
11 4 1.1009 0 "9.95 us"
12 4 1.2009 0 "10.9 us"
13 4 1.5442 0 "14.0 us"
0 5 3.9173 0 "35.4 us"
1 5 2.4622 0 "22.3 us"
2 5 1.6399 0 "14.8 us"
3 5 1.4989 0 "13.6 us"
4 5 1.3265 0 "12.0 us"
5 5 1.1487 0 "10.4 us"
6 5 1.0673 0 "9.65 us"
7 5 1.0575 0 "9.56 us"
8 5 1.0819 0 "9.78 us"
9 5 1.0956 0 "9.90 us"
10 5 1.2862 0 "11.6 us"
11 5 1.3142 0 "11.9 us"
12 5 1.6292 0 "14.7 us"
13 5 2.5359 0 "22.9 us"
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
set label "Best at blocks=1024 threads=128, 9.04 us; as posted, blocks=20 threads=512, 19.0 us; cub 7.88 us; floor 3.85 us." at screen across(1.17, 0), down(10.50, 1) font note_font textcolor rgb "#444444"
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
