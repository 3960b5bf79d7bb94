/* Keeps visits that another process disturbed out of the results. */
#ifndef LB_HARNESS_WATCH_H
#define LB_HARNESS_WATCH_H

#include "harness/batch.h"
#include "harness/rig.h"

typedef struct lb_watch {
    lb_rig *rig;
    lb_batch *batch;
    double started_s;
    double looked_s;
    double lost_s;     /* in visits that were dropped, and in waiting */
    double busy_share; /* the most that other processes took, where their work was not waited out */
} lb_watch;

/* Takes the first look. */
lb_watch lb_watch_begin(lb_rig *rig, lb_batch *batch);

/* Looks whether the card is busy. If so, drops the visits since the last look, and waits until it
 * is idle. A card that stays busy fails the batch's points, unless the user allows it. */
void lb_watch_look(lb_watch *watch);

/* The same, twice a second. */
void lb_watch_look_if_due(lb_watch *watch);

#endif
