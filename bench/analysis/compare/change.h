/* Whether a point's time changed, by both runs' intervals and a least effect. */
#ifndef LB_ANALYSIS_COMPARE_CHANGE_H
#define LB_ANALYSIS_COMPARE_CHANGE_H

#include "analysis/stats.h"
#include "model/row.h"

/* An interval tells of the noise within a run. Two runs on one card differ by more, and these two
 * figures cover the rest: docs/comparing.md gives the measurements behind them. */
#define LB_LEAST_EFFECT_PERCENT 3.0
#define LB_LEAST_EFFECT_US 0.2

/* A short job of two kernels can take this much longer in one process than in the next, on one
 * card. No interval shows that, so no smaller difference is called faster or slower. */
#define LB_PROCESS_SHIFT_US 0.7

typedef enum lb_change {
    LB_CHANGE_FASTER,
    LB_CHANGE_SLOWER,
    LB_CHANGE_SAME,
    LB_CHANGE_INCONCLUSIVE,

    /* Points that are not compared. */
    LB_CHANGE_BROKEN,    /* ok in the base; wrong or failed in the other run */
    LB_CHANGE_LOST,      /* timed in the base; skipped or without a time in the other run */
    LB_CHANGE_GAINED,    /* timed in the other run alone */
    LB_CHANGE_UNTIMED,   /* timed in neither */
    LB_CHANGE_WORKLOAD,  /* the same key, but different work */
    LB_CHANGE_BASE_ONLY, /* the other run has no such row */
    LB_CHANGE_OTHER_ONLY,
    LB_CHANGES,
} lb_change;

bool lb_row_is_broken(const lb_row *row);

/* Whether a row measures a limit of the card itself, and not one of a scenario's job. */
bool lb_row_is_card_ceiling(const lb_row *row);

/* Whether it is no ceiling, of the card or of a scenario. */
bool lb_row_is_kernel(const lb_row *row);

/* For two rows with one key, either of which may be NULL. */
lb_change lb_change_of(const lb_row *base, const lb_row *other, double least_percent);

/* For any two timed rows: one of the first four. */
lb_change lb_change_in_time(const lb_row *base, const lb_row *other, double least_percent);

bool lb_change_is_compared(lb_change change);

/* "faster", "slower", "same" or "inconclusive", for a compared point. */
const char *lb_change_name(lb_change change);

/* Other over base, with the interval that the verdict rests on. */
lb_estimate lb_change_ratio(const lb_row *base, const lb_row *other);

#endif
