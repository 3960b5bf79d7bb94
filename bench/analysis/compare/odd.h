/* Among runs of one model, the cards that are unlike the rest. The base is just one of them. */
#ifndef LB_ANALYSIS_COMPARE_ODD_H
#define LB_ANALYSIS_COMPARE_ODD_H

#include "analysis/compare/tolerance.h"
#include "model/run.h"

/* A fault in a few points is lost in the mean of many, and a slight one in the noise of a few. So
 * the runs are examined at each of these levels. */
typedef enum lb_extent {
    LB_IN_SCENARIO,
    LB_IN_VARIANT, /* of one experiment */
    LB_IN_CURVE,
    LB_AT_POINT,
} lb_extent;

/* A ratio of times in some of the points. All 0 for none. */
typedef struct lb_distance {
    double ratio;
    lb_extent extent;
    const lb_row *row; /* one of those points, in the run that this is said of */
} lb_distance;

typedef struct lb_oddity {
    size_t peers; /* runs of its model, itself among them */
    size_t
        shared; /* kernels that it and a peer both timed; or ceilings, if the model has no kernel */
    size_t missed; /* points that two peers timed, and it did not */
    size_t broken; /* points that are wrong or failed here, and timed in a peer */

    lb_distance apart;   /* over the model's typical time, where it stands farthest apart */
    size_t odd_variants; /* in which it stands apart, counted for each experiment */

    lb_distance behind;   /* over the fastest run, where it is farthest behind without being odd */
    const lb_run *leader; /* that run */
    bool disagrees;       /* it is farther behind than healthy cards are */
} lb_oddity;

/* Fills one oddity for each sorted run. Fails only for lack of memory. */
bool lb_oddities_find(const lb_run *runs, size_t count, double least_percent, lb_oddity *oddities,
                      lb_error *error);

bool lb_is_odd(const lb_oddity *oddity);

#endif
