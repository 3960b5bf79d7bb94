/* Runs gnuplot, without a shell and without the user's start-up files. */
#ifndef LB_VIEW_PLOT_GNUPLOT_H
#define LB_VIEW_PLOT_GNUPLOT_H

#include "base/error.h"

/* A script that finds this variable defined leaves its picture on standard output. */
#define LB_GNUPLOT_PIPED "piped"

/* Replaces `picture` with what `script` draws. Having no gnuplot is no failure, and sets `absent`.
 */
bool lb_gnuplot_draw(const char *script, const char *picture, bool *absent, lb_error *error);

#endif
