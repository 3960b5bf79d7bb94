/* A plot's files in a folder: its script, and the pictures of the same name. If any of them is the
 * user's (base/seal.h), none is touched, and the plot is then called NAME.new. */
#ifndef LB_VIEW_PLOT_FILES_H
#define LB_VIEW_PLOT_FILES_H

#include "base/file.h"
#include "view/plot/quote.h"

/* Sets `stem` to the name, less its extension, under which to write the plot called `usual`, and
 * removes that plot's unedited versions under other names. */
bool lb_plot_take_stem(const char *folder, const lb_name *usual, lb_name *stem, lb_error *error);

/* The name under which that plot was last written. */
lb_name lb_plot_find_stem(const char *folder, const lb_name *usual);

/* For a stem that lb_plot_take_stem() gave. */
bool lb_plot_remove_pictures(const char *folder, const lb_name *stem, lb_error *error);
bool lb_plot_remove(const char *folder, const lb_name *stem, lb_error *error);

#endif
