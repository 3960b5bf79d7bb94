/* The sections of a printed comparison, in their order. */
#ifndef LB_VIEW_COMPARE_SECTIONS_H
#define LB_VIEW_COMPARE_SECTIONS_H

#include "view/compare/compare.h"

enum {
    LB_MOST_DETAILED_PAIRS = 3, /* more get a line each */
    LB_NAME_COLUMNS = 21,       /* of the first column of a table */
};

/* The runs, and what differs between their set-ups. */
void lb_print_setups(FILE *stream, const lb_comparison *comparison);

/* One pair's totals, each scenario's, and the ratios of the ceilings. */
void lb_print_overview(FILE *stream, const lb_pair *pair);

/* What changed in one scenario of a pair. */
void lb_print_scenario(FILE *stream, const lb_pair *pair, lb_matches scenario);

/* The points of a scenario that are not compared, by cause. */
void lb_print_uncompared(FILE *stream, const lb_pair *pair, lb_matches scenario);

/* Many pairs: a line a run, the spread in each scenario, and verdicts that differ. */
bool lb_print_fleet(FILE *stream, const lb_comparison *comparison, lb_error *error);

bool lb_print_oddities(FILE *stream, const lb_comparison *comparison, lb_error *error);

/* The point of a curve that stands for a ceiling; NULL for any other curve. */
const lb_match *lb_ceiling_of(lb_matches curve);

/* The columns that the tables of a pair and of many pairs share. */
void lb_print_tally_heading(FILE *stream, const char *subject);
void lb_print_tally(FILE *stream, const char *name, const lb_tally *tally);

/* What one section calls a pair's runs: their names if both are short, else "base" and "other". */
typedef struct lb_sides {
    const char *base;
    const char *other;
} lb_sides;

lb_sides lb_sides_of(const lb_pair *pair);

/* A run's verdict on a claim; NULL if it has none. */
const lb_claim_row *lb_find_claim(const lb_run *run, const char *claim);

#endif
