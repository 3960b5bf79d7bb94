/* A run in memory: what a result folder holds, less the raw samples. */
#ifndef LB_MODEL_RUN_H
#define LB_MODEL_RUN_H

#include "base/memory.h"
#include "model/row.h"

/* Start from {0}. The run owns its records and their strings. */
typedef struct lb_run {
    const char *name; /* the folder's or file's own name; NULL unless it was read */
    const char *path; /* as typed, where another of the runs shown has the same own name */
    bool whole;       /* read from a folder, so it should hold every scenario that run.csv lists */
    lb_fact *facts;
    size_t fact_count;
    size_t fact_capacity;
    lb_row *rows;
    size_t row_count;
    size_t row_capacity;
    lb_experiment_row *experiments;
    size_t experiment_count;
    size_t experiment_capacity;
    lb_claim_row *claims;
    size_t claim_count;
    size_t claim_capacity;
    lb_arena strings;
} lb_run;

/* Each copies its record and the strings, NULL as "". A row's `settings` and `sizes` are parsed
 * here. */
void lb_run_add_row(lb_run *run, const lb_row *row);
void lb_run_add_experiment(lb_run *run, const lb_experiment_row *experiment);
void lb_run_add_claim(lb_run *run, const lb_claim_row *claim);
void lb_run_set_fact(lb_run *run, const char *key, const char *value);

/* Splits "n=8 threads=512" at its spaces, into the arena. */
void lb_params_parse(lb_arena *arena, const char *text, lb_params *params);

void lb_run_set_factf(lb_run *run, const char *key, const char *format, ...) LB_PRINTF(3, 4);

/* Sets each of the facts that `from` has. */
void lb_run_copy_facts(lb_run *run, const lb_run *from);

/* "" or NaN where the run does not say. */
const char *lb_run_fact(const lb_run *run, const char *key);
double lb_run_number(const lb_run *run, const char *key);

/* By its facts alone. */
bool lb_run_is_on_cpu(const lb_run *run);

/* Whether the run had only some of the card's SMs. */
bool lb_run_is_confined(const lb_run *run);

/* Why a run that asked for counters has none; NULL if it has them, or did not ask. */
const char *lb_run_why_no_counters(const lb_run *run);

/* The card's name, from run.csv or else from the rows. */
const char *lb_run_device(const lb_run *run);

/* NULL where the run has no description of that experiment. */
const lb_experiment_row *lb_run_experiment(const lb_run *run, const char *scenario,
                                           const char *experiment);

/* A run's row for a claim; NULL if it has none. */
const lb_claim_row *lb_claim_named(const lb_run *run, const char *claim);

/* Puts the rows in lb_row_order(), which slices need. A run that was read is already sorted. */
void lb_run_sort(lb_run *run);

/* A sorted run's row with the same key; NULL if it has none. */
const lb_row *lb_row_with_key(const lb_run *run, const lb_row *row);

void lb_run_free(lb_run *run);

/* Neighbouring rows of a sorted run. */
typedef struct lb_slice {
    const lb_row *rows;
    size_t count;
} lb_slice;

typedef enum lb_grouping {
    LB_BY_SCENARIO,
    LB_BY_EXPERIMENT,
    LB_BY_VARIANT, /* of one experiment */
    LB_BY_CURVE,   /* rows that differ in `value` alone, in rising order */
} lb_grouping;

bool lb_same_group(const lb_row *a, const lb_row *b, lb_grouping grouping);

lb_slice lb_run_rows(const lb_run *run);

/* NULL where the curve has no such point. */
const lb_row *lb_row_at(lb_slice curve, double value);

/* The group that holds one of the `rows`. */
lb_slice lb_group_of(lb_slice rows, const lb_row *row, lb_grouping grouping);

/* Moves the first group out of `rest`; false when none is left.
 *   for (lb_slice rest = lb_run_rows(run), curve; lb_slice_next(&rest, LB_BY_CURVE, &curve);) */
bool lb_slice_next(lb_slice *rest, lb_grouping grouping, lb_slice *group);

#endif
