/* Runs gnuplot, without a shell and without the user's start-up files. */
#ifndef LB_VIEW_PLOT_GNUPLOT_H
#define LB_VIEW_PLOT_GNUPLOT_H

#include "base/error.h"

/* A script that finds this variable defined leaves its picture on standard output. */
#define LB_GNUPLOT_PIPED "piped"

typedef enum lb_drawing {
    LB_DRAWN,
    LB_NO_GNUPLOT,
    LB_DRAWING_FAILED,
} lb_drawing;

/* Replaces `picture` with what `script` draws, or leaves it as it was. */
lb_drawing lb_gnuplot_draw(const char *script, const char *picture, lb_error *error);

#endif
