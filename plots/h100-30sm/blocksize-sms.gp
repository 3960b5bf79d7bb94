# blocksize: A stream and a multiply-add chain, by SMs in use
# Does speed follow the number of cores?
#
# Written by launchbench. Edit a copy, and draw it with: gnuplot blocksize-sms.gp
# The styles come first, then the data, then the panels.

set encoding utf8
width = 1037.0
height = 586.0
set terminal svg size width, height dynamic noenhanced font "sans-serif,12" background "white"
if (!exists("piped")) { set output "blocksize-sms.svg" }

# Places in the picture, in pixels from its top left corner.
across(pixels) = pixels / width
down(pixels) = 1 - pixels / height

set style line 1 lc rgb "#444444" lw 1.4 pt 7 ps 0.7  # chain
set style line 2 lc rgb "#0072B2" lw 2 pt 4 ps 0.95  # tuned
set style line 3 lc rgb "#888888" lw 1.5 dt (6, 4) pt 1 ps 0.7  # floor of tuned
set border 3 lc rgb "#666666"
set tics nomirror out scale 0.6, 0 textcolor rgb "#222222"
set grid ytics lt 1 lc rgb "#E8E8E8"
set xtics offset 0, 0.2
set xlabel offset 0, 0.6
set clip two
unset key

# The stretch of the axis that every panel shows
unset logscale x
set xrange [0.86957:34.5]
set logscale x

# chain: axis value, then median and 95% interval in ms
$chain << END
1 18.285 18.281 18.288
2 9.1438 9.1419 9.1457
4 4.574 4.5725 4.5756
8 2.2888 2.2883 2.2893
13 1.4137 1.4133 1.4141
15 1.2354 1.2351 1.2356
16 1.1464 1.1461 1.1467
25 0.73555 0.73525 0.73602
30 0.6284 0.6282 0.6286
END

# tuned: axis value, then median and 95% interval in ms
$tuned << END
1 5.5737 5.5652 5.5822
2 2.7947 2.7905 2.799
4 1.4001 1.3958 1.4043
8 0.7105 0.70941 0.71158
13 0.4641 0.46324 0.46495
15 0.4111 0.41032 0.41189
16 0.38874 0.38761 0.38986
25 0.28258 0.28215 0.28301
30 0.26305 0.26225 0.26417
END

# floor of tuned: axis value, least time that the card's ceilings allow in ms
$floor << END
1 0.19562
2 0.19562
4 0.19562
8 0.19562
13 0.19562
15 0.19562
16 0.19562
25 0.19562
30 0.19562
END

set multiplot

# Every curve
set margins at screen across(92), at screen across(852), at screen down(504), at screen down(104)
set xtics ("1" 1, "1.5" 1.5, "2" 2, "3" 3, "5" 5, "7" 7, "10" 10, "15" 15, "20" 20, "30" 30)
set xlabel "SMs in use"
unset logscale y
set yrange [0.16315:21.924]
set logscale y
set ytics ("200 us" 0.2, "500 us" 0.5, "1 ms" 1, "2 ms" 2, "5 ms" 5, "10 ms" 10, "20 ms" 20)
set label "time (log scale)" at screen across(18), graph 0.5 center rotate
plot $floor using 1:2 with lines ls 3, \
     $tuned using 1:2 with linespoints ls 2, \
     $chain using 1:2 with linespoints ls 1
unset label
unset arrow

# Title, notes and legend
set label "blocksize: A stream and a multiply-add chain, by SMs in use" at screen across(14), down(20) font ",17"
set label "NVIDIA H100 80GB HBM3 (30 of 132 SMs); warps=32, hot cache" at screen across(14), down(43) textcolor rgb "#444444"
set label "chains=1,048,576, depth=4096 for chain. n=67,108,864 for tuned. " at screen across(14), down(568) textcolor rgb "#444444"
set margins at screen across(866), at screen across(1037), at screen down(586), at screen down(104)
unset border
unset tics
unset xlabel
unset logscale
set key at graph 0, 1 left top Left reverse samplen 2.5 spacing 1.1
plot [0:1] [0:1] NaN notitle, \
     keyentry with linespoints ls 1 title "chain", \
     keyentry with linespoints ls 2 title "tuned", \
     keyentry with lines ls 3 title "floor of tuned"

unset multiplot
unset output
