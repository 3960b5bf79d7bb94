/* The time that a run has left, from what its work was expected to take and what it has taken. */
#ifndef LB_MODEL_PACE_H
#define LB_MODEL_PACE_H

/* Sums over the work that is done. Start from {0}. */
typedef struct lb_pace {
    double expected_s;
    double spent_s;
} lb_pace;

void lb_pace_add(lb_pace *pace, double expected_s, double spent_s);

/* What to multiply an expectation by. */
double lb_pace_ratio(lb_pace pace);

/* The seconds that remain, `spent_s` into a piece of work. `expected_s` is for that piece and
 * `later_s` for all after it, both uncorrected. `left_s` is what the piece is known to need still,
 * or NaN. */
double lb_pace_remaining_s(lb_pace before, double expected_s, double spent_s, double left_s,
                           double later_s);

/* From a scenario program's answer to --price, which is lines of "EXPERIMENT SECONDS": the seconds
 * of one experiment, 0 if it is not listed; or with NULL, of all. NaN if it is no such answer. */
double lb_price_of(const char *prices, const char *experiment);

#endif
