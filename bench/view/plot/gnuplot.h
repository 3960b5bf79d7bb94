/* Runs gnuplot, without a shell and without the user's start-up files. */
#ifndef LB_VIEW_PLOT_GNUPLOT_H
#define LB_VIEW_PLOT_GNUPLOT_H

#include "view/plot/format.h"
#include "view/plot/quote.h"

/* A script that finds this variable defined leaves its picture on standard output. */
#define LB_GNUPLOT_PIPED "piped"

/* Draws each file FOLDER/STEM.gp into FOLDER/STEM.EXTENSION, with one gnuplot for many of them, and
 * stops at the first that fails. Having no gnuplot is no failure, and sets `absent`. */
bool lb_gnuplot_draw(const char *folder, const lb_name *stems, size_t count,
                     lb_picture_format format, bool *absent, lb_error *error);

/* Fills the empty text `picture` from a script in memory, which an error calls `name`. */
bool lb_gnuplot_draw_text(const lb_text *script, const char *name, lb_text *picture, bool *absent,
                          lb_error *error);

#endif
