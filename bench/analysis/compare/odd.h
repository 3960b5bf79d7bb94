/* Among runs of one model, the card that is unlike the rest. The base is just one of them. */
#ifndef LB_ANALYSIS_COMPARE_ODD_H
#define LB_ANALYSIS_COMPARE_ODD_H

#include "model/run.h"

enum {
    LB_FEWEST_PEERS = 3, /* of two runs, neither is the odd one */
};

/* A part is a scenario, or one curve of the ceilings. */
typedef struct lb_oddity {
    size_t peers;       /* runs of its model, itself among them */
    size_t odd_parts;   /* in which its times stand apart */
    const lb_row *part; /* a row of the one in which they stand farthest */
    double ratio;       /* there, over the model's typical time */
    size_t broken;      /* points that are wrong or failed here, and timed in most of its peers */
} lb_oddity;

/* Fills one oddity for each sorted run. Fails only for lack of memory. */
bool lb_oddities_find(const lb_run *runs, size_t count, double least_percent, lb_oddity *oddities,
                      lb_error *error);

bool lb_is_odd(const lb_oddity *oddity);

#endif
