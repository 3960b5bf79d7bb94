# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-threads.gp
# launchbench checksum bc41516f3059d02a
width = 1280; height = 720; font_size = 21  # in pixels
font_name = "sans-serif"
zoom = font_size / 13.0
set encoding utf8
set terminal svg size width, height dynamic linewidth zoom \
    noenhanced font sprintf("%s,%g", font_name, font_size) background "white"
if (!exists("piped")) { set output "atomic-threads.svg" }

title_text = "The time jumps 39% at 641 threads"
answer_text = ""
subtitle_text = "NVIDIA H100 80GB HBM3; features=1000, n1=500, n2=500, steps=65,535, hot cache"

colour_forum = "#D55E00"
text_colour = "#222222"; frame_colour = "#666666"; grid_colour = "#E8E8E8"; mark_colour = "#DDDDE8"

# The ends of each axis, in the unit of its label
x_low = 505.6; x_high = 774.4
time_low = 0; time_high = 2.627
cause_low = 0; cause_high = 50

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 3.4 dt 1 pt 7 ps 0.65 * point_zoom
font_of(scale) = sprintf("%s,%.1f", font_name, scale * font_size)
small_font = font_of(0.9)
letters = (width - 2.0 * font_size) / (0.54 * font_size)  # that a line of text holds
line = 1.5 * font_size / height
gap(s, n, tries) = n < 1 || tries < 1 ? 0 : strstrt(" _", s[n:n]) ? n : gap(s, n - 1, tries - 1)
cut(s, at, n) = at > 0 ? s[1:at] . "\n" . fold(s[at + 1:*], n) : s
fold(s, n) = strlen(s) <= n ? s : cut(s, gap(s, int(n), 60), n)
lines_in(s) = strstrt(s, "\n") ? 1 + lines_in(s[strstrt(s, "\n") + 1:*]) : s ne ""
round_up(x, ten) = ten * (x <= ten ? 1 : x <= 2 * ten ? 2 : x <= 5 * ten ? 5 : 10)
step(span, ticks) = round_up(1.0 * span / ticks, 10.0 ** floor(log10(1.0 * span / ticks)))
set tics nomirror out scale 0.6, 0 textcolor rgb text_colour
set title offset 0, -0.6; set xtics offset 0, 0.3
set clip two

# forum: time in us
$forum << END
512 1602.6
513 1603.8
514 1604.2
515 1603.5
516 1603.7
517 1660.4
518 1659
519 1658.6
520 1657.9
521 1650.8
522 1650.5
523 1647.6
524 1648.4
525 1637.4
526 1638.6
527 1636.2
528 1636.5
529 1621.2
530 1621.9
531 1621.8
532 1618.5
533 1598
534 1601.1
535 1601.1
536 1597.1
537 1599.5
538 1598.8
539 1599.4
540 1597.8
541 1598.5
542 1586.6
543 1586.2
544 1587
545 1628.9
546 1629.4
547 1617.1
548 1616.8
549 1618.7
550 1618
551 1605.9
552 1605.7
553 1606.9
554 1605
555 1606.5
556 1594
557 1594.7
558 1595
559 1593.6
560 1594.8
561 1579.2
562 1579
563 1581
564 1580
565 1567.3
566 1567.1
567 1567
568 1565.4
569 1567.8
570 1565.8
571 1563.6
572 1563.6
573 1564.4
574 1564.6
575 1559.6
576 1562
577 1547
578 1544
579 1547.4
580 1581.7
581 1582.1
582 1580.8
583 1580.4
584 1581.2
585 1580.5
586 1567.6
587 1569.7
588 1567.5
589 1569.8
590 1568.6
591 1554.5
592 1555.2
593 1555.4
594 1555.6
595 1556.2
596 1543.2
597 1542.7
598 1542.4
599 1543.5
600 1545.1
601 1544.6
602 1537.7
603 1534
604 1531.2
605 1533
606 1532.4
607 1519.8
608 1520
609 1526.8
610 1531.7
611 1529.4
612 1532.6
613 1569.1
614 1573.2
615 1570.5
616 1569.6
617 1571.1
618 1569.1
619 1560.8
620 1559.3
621 1559.2
622 1559.6
623 1561.2
624 1560.5
625 1549.8
626 1550.8
627 1551.2
628 1551.4
629 1552.1
630 1552.4
631 1538.8
632 1538.7
633 1538.1
634 1539.2
635 1540
636 1539
637 1525.7
638 1526
639 1525.2
640 1524.8
641 2117.8
642 2115.4
643 2304.1
644 2303.7
645 2302.9
646 2302.3
647 2300.6
648 2302.9
649 2287.4
650 2286.1
651 2289.8
652 2285.4
653 2288
654 2290.1
655 2289.7
656 2263.8
657 2264.9
658 2268.8
659 2266.4
660 2265.7
661 2266.7
662 2209.7
663 2214.7
664 2215.4
665 2211.5
666 2211.4
667 2213
668 2211.2
669 2147.7
670 2144.1
671 2148.8
672 2144
673 2144.6
674 2146.1
675 2150.1
676 2145.3
677 2144.1
678 2145.8
679 2146.9
680 2143.4
681 2144.5
682 2145.5
683 2112.8
684 2111.3
685 2111.7
686 2111.9
687 2111.4
688 2111
689 2111.3
690 2092.4
691 2091.7
692 2093.6
693 2091.1
694 2092.7
695 2093.9
696 2095.5
697 2090.6
698 2075.5
699 2075.4
700 2077.2
701 2073.8
702 2075.5
703 2075
704 2073.6
705 2055.1
706 2054.2
707 2057.3
708 2054.5
709 2056
710 2058.6
711 2055.8
712 2055.5
713 2043
714 2044.9
715 2046.2
716 2043
717 2043.9
718 2043.6
719 2044.6
720 2045.8
721 2084.5
722 2084
723 2085.8
724 2087.6
725 2085.5
726 2082.8
727 2087.5
728 2088
729 2071.1
730 2074.8
731 2070.8
732 2070.4
733 2071
734 2072.4
735 2071.5
736 2071.6
737 2052
738 2052.9
739 2056.2
740 2052.3
741 2052.1
742 2056.2
743 2055.1
744 2053.5
745 2025.4
746 2028.4
747 2029.5
748 2028.7
749 2027.5
750 2027.9
751 2027.1
752 2026.8
753 2027.6
754 2013.3
755 2012.5
756 2009.6
757 2011.3
758 2008.6
759 2010.2
760 2009.3
761 2012.8
762 2011.5
763 1990.6
764 1993.1
765 1989.6
766 1991.2
767 1990.8
768 1990.5
END

# forum resident_warps: resident warps per SM
$forum_resident_warps << END
512 32
513 34
544 34
545 36
576 36
577 38
608 38
609 40
640 40
641 21
672 21
673 22
704 22
705 23
736 23
737 24
768 24
END

# The words and the key, on an empty plot that shows how much room is left
notes = ""
notes = notes . fold("* For forum use 640 threads (586 to 640 tie): 1.52 ms.", letters / 0.9) . "\n"
notes = notes . fold("forum, +39% at 641 threads: resident blocks fall from 2 to 1 (48 registers a thread).", letters / 0.9) . "\n"
top = 1 - 0.9 * line
folded = fold(title_text, letters / 1.5)
set label folded at character 2, screen top font font_of(1.4) textcolor rgb text_colour
top = top - (1.4 * lines_in(folded) - 0.1) * line
folded = fold(answer_text, letters)
set label folded at character 2, screen top font font_of(1) textcolor rgb text_colour
top = top - 1.05 * lines_in(folded) * line
folded = fold(subtitle_text, letters / 0.9)
set label folded at character 2, screen top font small_font textcolor rgb frame_colour
top = top - (0.9 * lines_in(folded) - 0.3) * line
bottom = (0.9 * lines_in(notes) + 0.5) * line
set label notes at character 2, screen bottom - 0.4 * line font small_font textcolor rgb frame_colour
set multiplot
set size 1, top; set lmargin 2; set border 0; set tics scale 0 format ""
set key tmargin left horizontal Left reverse samplen 2.5 width 1
plot [0:1] [0.1:0.11] NaN notitle, \
     keyentry with lines ls 1 title "forum", \
     keyentry with lines lw 9 lc rgb mark_colour title "poster's step"
top = 1.0 * GPVAL_TERM_YMAX * GPVAL_TERM_SCALE / GPVAL_TERM_YSIZE + 0.4 * line
cell_width = 1.0 / 1; cell_height = (top - bottom) / 1
unset label; unset key; set tics scale 0.6, 0
set border 3 lc rgb frame_colour; set lmargin 12; set rmargin 3; set grid ytics lt 1 lc rgb grid_colour

# A panel
set origin 0 * cell_width, top - 0.54 * cell_height
set size cell_width, 0.54 * cell_height
set tmargin -1; set bmargin 0.7
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xtics format ""; unset xlabel
unset logscale y; set yrange [time_low:time_high]
set ytics (); set ytics step(time_high - time_low, 6) format "%.10g"
set ylabel fold("time (ms)", 40) offset 0, 0
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set label "+39% at 641 threads" at 641, 2.1178 right offset -1.2, 0.8 front textcolor rgb text_colour
set label at 641, 2.1178 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 640, 1.5248 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 641, 2.1178 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum using 1:($2 / 1000.0) with lines ls 1
unset label; unset arrow

# A panel
set origin 0 * cell_width, top - 1 * cell_height
set size cell_width, 0.46 * cell_height
set tmargin 0.5; set bmargin 2.9
set title fold("", cell_width * letters - 12)
unset logscale x; set xrange [x_low:x_high]
set xtics (); set xtics autofreq format "%.10g"
set xlabel "threads per block" offset 0, 0.6
unset logscale y; set yrange [cause_low:cause_high]
set ytics (); set ytics step(cause_high - cause_low, 5) format "%.10g"
set ylabel fold("resident warps per SM", 14) offset -1.5, 0
set arrow from 641, graph 0 rto graph 0, 1 nohead back lw 9 lc rgb mark_colour
set label "21 warps" at 641, 21 left offset 1.2, -0.8 front textcolor rgb text_colour
set label at 641, 21 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label "40 warps" at 640, 40 right offset -1.2, 0.8 front textcolor rgb text_colour
set label at 640, 40 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
plot $forum_resident_warps using 1:($2) with lines ls 1
unset label; unset arrow

unset multiplot
unset output
