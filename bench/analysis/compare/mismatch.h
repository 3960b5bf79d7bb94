/* Why two runs share no point: the nearest thing to a match. */
#ifndef LB_ANALYSIS_COMPARE_MISMATCH_H
#define LB_ANALYSIS_COMPARE_MISMATCH_H

#include "analysis/compare/pair.h"
#include "model/schema.h"

enum {
    LB_JOINED_COLUMNS = 8,
};

/* A row from each side. Both are NULL unless each side has rows. */
typedef struct lb_mismatch {
    const lb_row *base;
    const lb_row *other;
    const lb_column *columns[LB_JOINED_COLUMNS]; /* that differ, among the key and `workload` */
    size_t column_count;
} lb_mismatch;

/* The two rows whose keys agree farthest. */
lb_mismatch lb_closest_keys(lb_matches matches);

#endif
