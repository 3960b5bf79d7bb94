/* The records of format 1, as docs/format.md describes them. Strings are never NULL in a record
 * that a run holds. An unknown number is NaN, and an empty cell on disk. */
#ifndef LB_MODEL_ROW_H
#define LB_MODEL_ROW_H

#include "base/text.h"

enum {
    LB_FORMAT = 1,
};

typedef enum lb_status {
    LB_STATUS_OK,
    LB_STATUS_SKIPPED,
    LB_STATUS_FAILED,
    LB_STATUS_WRONG,
} lb_status;

/* A row of SCENARIO.csv. */
typedef struct lb_row {
    const char *device;
    const char *scenario;
    double workload;
    const char *experiment;
    const char *variant;
    const char *params;
    const char *axis;
    double value;
    const char *cache;
    const char *job;
    const char *role;
    lb_status status;
    const char *reason;
    double samples;
    double median_us;
    double ci_low_us;
    double ci_high_us;
    double min_us;
    double iqr_us;
    double bytes;
    double work;
    const char *work_unit;
    double gb_per_s;
    double floor_us;
    double max_error;
    double blocks;
    double threads;
    double launches;
    double registers;
    double shared_bytes;
    double local_bytes;
    double blocks_per_sm;
    double occupancy;    /* resident warps over the SM's most, from 0 to 1 */
    const char *limiter; /* "registers", "shared", "warps" or "blocks"; ties are joined by '+' */
    double waves;        /* blocks over the blocks that the card holds at once; not rounded */
    double sm_clock_mhz;
    double throttled;
    bool refused; /* skipped because the card refused the launch; it has no column */
} lb_row;

/* A row of SCENARIO.experiments.csv. */
typedef struct lb_experiment_row {
    const char *scenario;
    const char *scenario_question;
    const char *experiment;
    double position; /* from 1, in the scenario's own order; 1 is the headline */
    const char *title;
    const char *question;
    const char *axis;
    const char *axis_label;
    const char *axis_unit;
    const char *axis_kind; /* "launch" or "size" */
    const char *x_scale;   /* "linear" or "log" */
    const char *y_scale;
} lb_experiment_row;

/* A row of SCENARIO.claims.csv. */
typedef struct lb_claim_row {
    const char *device;
    const char *claim; /* SCENARIO.NAME */
    const char *text;
    const char *posted;
    const char *verdict; /* "holds", "refuted", "no-effect", "inconclusive" or "not-run" */
    double measured;
    double low;
    double high;
    const char *unit;
    const char *rule;
    const char *reason;
} lb_claim_row;

/* A row with empty strings, unknown numbers and status ok. */
lb_row lb_row_blank(void);

const char *lb_status_name(lb_status status);

bool lb_row_is_timed(const lb_row *row); /* false for NULL */

/* Orders by scenario, experiment, variant, params, axis, cache, then value: 0 for the same key. */
int lb_row_order(const lb_row *a, const lb_row *b);

/* Adds the key as a name: "sum/blocks/forum/n=1000000/threads=512/blocks=20/cold". */
void lb_row_add_name(lb_text *text, const lb_row *row);

bool lb_claim_is_of(const lb_claim_row *claim, const char *scenario);

#endif
