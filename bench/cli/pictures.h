/* A run's plot folder, which a resumed run finds again and completes. */
#ifndef LB_CLI_PICTURES_H
#define LB_CLI_PICTURES_H

#include "base/file.h"
#include "model/run.h"

/* Sets `plots` for the run in `folder`, creates it, and notes its place in `facts`. It is `typed`;
 * or if that is NULL, the place noted earlier, the run's --plots, or plots/NAME. */
bool lb_pictures_place(lb_run *facts, const char *folder, const char *typed, lb_path *plots,
                       lb_error *error);

/* Draws those plots of a finished scenario that are missing, or older than its results. */
bool lb_pictures_complete(const char *folder, const char *scenario, const char *plots,
                          lb_error *error);

#endif
