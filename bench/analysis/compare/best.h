/* Each run's best configuration, and the cost of carrying it to the other card. Only points that
 * both runs timed take part. */
#ifndef LB_ANALYSIS_COMPARE_BEST_H
#define LB_ANALYSIS_COMPARE_BEST_H

#include "analysis/compare/pair.h"

/* The points at which each run is fastest; both NULL if there is none to choose from. */
typedef struct lb_bests {
    const lb_match *in_base;
    const lb_match *in_other;
} lb_bests;

/* The scenario's leading sweep: the first curve of launch settings in the scenario's own order,
 * the forum kernel's if there is one. Empty if nothing sweeps a launch setting. */
lb_matches lb_leading_sweep(const lb_pair *pair, lb_matches scenario);

/* The sweep in which the base's best setting costs the other run most; empty if none costs it
 * reliably more than the least effect. */
lb_matches lb_dearest_sweep(const lb_pair *pair, lb_matches scenario);

/* A row of the job that the scenario is about: the leading sweep's, or else the longest. NULL if
 * the rows name no job. */
const lb_row *lb_leading_job(lb_matches scenario, lb_matches leading_sweep);

/* Among the points that did the same job as `like`, with the same cache; all, if that is NULL. */
lb_bests lb_bests_of(lb_matches matches, const lb_row *like);

#endif
