# Written by launchbench. You can edit it, and draw it with: gnuplot atomic-threads.gp
# launchbench checksum 50655ede2118edd4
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
time_low = 0; time_high = 2.629
cause_low = 0; cause_high = 50

# An SVG's symbols follow its font already
point_zoom = GPVAL_TERM eq "svg" ? 1 : 1.3 * zoom
set style line 1 lc rgb colour_forum lw 2.6 dt 1 pt 7 ps 0.65 * point_zoom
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
513 1603.9
514 1603.5
515 1602.9
516 1604.7
517 1659.1
518 1659.6
519 1659.6
520 1658.2
521 1647.7
522 1648.3
523 1647.7
524 1650.2
525 1635.7
526 1636
527 1636
528 1636.4
529 1621.3
530 1622.5
531 1620.9
532 1619.6
533 1596.6
534 1597.7
535 1599.5
536 1599.3
537 1598
538 1598.4
539 1598.1
540 1598.7
541 1602.1
542 1585.7
543 1586.4
544 1586.5
545 1629
546 1628.7
547 1617.4
548 1617.2
549 1617.4
550 1617.7
551 1605.4
552 1607.2
553 1605.3
554 1605.8
555 1605.8
556 1593.9
557 1595.4
558 1593.5
559 1594.4
560 1595.5
561 1578.8
562 1578.6
563 1579.1
564 1579.6
565 1566.3
566 1566.2
567 1566.4
568 1567.6
569 1566.6
570 1562.8
571 1563.5
572 1562.5
573 1563.3
574 1562.9
575 1560.9
576 1559.1
577 1544.1
578 1544.9
579 1543.9
580 1581
581 1581.4
582 1581.6
583 1581.6
584 1581.6
585 1581.2
586 1567.9
587 1568.3
588 1568.5
589 1568.4
590 1568.6
591 1555.5
592 1555.3
593 1555.7
594 1555.4
595 1554.9
596 1542
597 1543.5
598 1543.1
599 1543
600 1542.2
601 1545.8
602 1530.4
603 1531.4
604 1531.2
605 1530.8
606 1531.8
607 1518.2
608 1520.4
609 1530.3
610 1526.9
611 1529.4
612 1528.9
613 1568.6
614 1568.3
615 1569.8
616 1570.1
617 1569.9
618 1570.8
619 1560.4
620 1559.2
621 1559.6
622 1561.2
623 1561.7
624 1561.5
625 1551.4
626 1551.6
627 1551.3
628 1550.6
629 1550.9
630 1552.1
631 1537.9
632 1538.4
633 1538.6
634 1539
635 1539.3
636 1538.1
637 1525.5
638 1526.2
639 1525.3
640 1525.3
641 2116.9
642 2118.9
643 2303.1
644 2303.4
645 2302.6
646 2306
647 2302.9
648 2302.2
649 2285.9
650 2286.5
651 2287.4
652 2288.2
653 2286.1
654 2286.4
655 2286.6
656 2265.9
657 2268.2
658 2264.1
659 2267
660 2267.1
661 2265.5
662 2211.4
663 2212.5
664 2212.4
665 2212.1
666 2213
667 2212.2
668 2213.1
669 2145.2
670 2145.3
671 2144
672 2145.8
673 2146.5
674 2146.1
675 2144.9
676 2143.6
677 2142.8
678 2144.8
679 2144.5
680 2144
681 2144.8
682 2145.1
683 2112.1
684 2112.6
685 2112.1
686 2112.3
687 2113.4
688 2111.3
689 2112.4
690 2095.2
691 2092.6
692 2092.1
693 2094.2
694 2094.8
695 2094.6
696 2093.5
697 2091.7
698 2074
699 2073.8
700 2074.4
701 2074.2
702 2074.8
703 2074.5
704 2075
705 2054.4
706 2056
707 2056.2
708 2057.8
709 2054.7
710 2054.4
711 2056.4
712 2055.2
713 2044.1
714 2048.5
715 2042.2
716 2044.2
717 2043.3
718 2043.9
719 2045.6
720 2045.7
721 2084.3
722 2083.6
723 2085
724 2085.3
725 2084.5
726 2088.1
727 2084.4
728 2085.3
729 2073.2
730 2072.7
731 2072.3
732 2072
733 2071.6
734 2071.9
735 2072.8
736 2070.9
737 2053.7
738 2053.2
739 2053.6
740 2052.3
741 2056
742 2054.7
743 2053.9
744 2054.6
745 2025.4
746 2026.6
747 2027
748 2026.7
749 2027.4
750 2028.9
751 2027.7
752 2028.6
753 2027.2
754 2010.4
755 2009.2
756 2008.8
757 2009.2
758 2010.4
759 2012.8
760 2009.2
761 2010.4
762 2011.5
763 1991
764 1990.6
765 1991.9
766 1990.6
767 1990.1
768 1991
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
notes = notes . fold("* For forum use 640 threads (586 to 640 tie): 1.53 ms.", letters / 0.9) . "\n"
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
set label "+39% at 641 threads" at 641, 2.1169 right offset -1.2, 0.8 front textcolor rgb text_colour
set label at 641, 2.1169 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 640, 1.5253 front point pt 3 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
set label at 641, 2.1169 front point pt 6 ps 1.5 * point_zoom lw 1.5 lc rgb text_colour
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
