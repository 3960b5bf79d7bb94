/* How far healthy cards of one model may stand apart. Scores and limits are logarithms of ratios of
 * times. docs/comparing.md gives the rules, and the rate of false alarms that they lead to. */
#ifndef LB_ANALYSIS_COMPARE_TOLERANCE_H
#define LB_ANALYSIS_COMPARE_TOLERANCE_H

#include <stddef.h>

enum {
    LB_FEWEST_PEERS = 3, /* of two runs, neither is the odd one */
};

/* The scores of a model's runs in one part of their points. */
typedef struct lb_tolerance {
    size_t count;
    double centre;     /* their median */
    double odd_limit;  /* on a score's distance from the centre */
    double gap_limit;  /* on the distance between two scores */
    double deviations; /* of a run's own noise, which add to either */

    double sum, sum_of_squares;
    double tight_deviations;
} lb_tolerance;

/* For two or more scores, which it overwrites. The more `parts` are examined, the wider the limits,
 * since each is another chance of a false alarm. */
lb_tolerance lb_tolerance_of(double *scores, size_t count, size_t parts);

/* How far one of the scores may be from the centre before its run is odd. */
double lb_odd_limit(const lb_tolerance *tolerance, double score);

#endif
