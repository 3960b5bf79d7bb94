/* Many runs at a glance, and the odd card out. */
#include "analysis/compare/odd.h"
#include "base/terminal.h"
#include "view/compare/sections.h"
#include "view/compare/wording.h"

#include <math.h>
#include <stdlib.h>

static void print_runs(FILE *stream, const lb_comparison *c) {
    fputc('\n', stream);
    lb_print_folded(stream, "", "Each run against %s", c->runs[0].name);
    lb_print_tally_heading(stream, "run");
    for (size_t i = 0; i < c->pair_count; i++) {
        const lb_pair *const pair = &c->pairs[i];
        const lb_tally tally = lb_tally_of(pair->matches);
        lb_print_tally(stream, pair->other->name, &tally);
        const size_t unmatched = tally.of[LB_CHANGE_BASE_ONLY] + tally.of[LB_CHANGE_OTHER_ONLY];
        const size_t untimed = tally.matched - tally.compared;
        if (pair->matches.count - tally.compared > tally.of[LB_CHANGE_UNTIMED]) {
            lb_print_folded(stream, "    left out: ",
                            "%s unmatched, %s of a different workload, %s without a time",
                            lb_show_count((double)unmatched).text,
                            lb_show_count((double)tally.of[LB_CHANGE_WORKLOAD]).text,
                            lb_show_count((double)untimed).text);
        }
    }
}

/* The next group of `rest` that holds rows of the base. */
static lb_matches next_in_base(lb_matches *rest, lb_grouping grouping) {
    lb_matches group = {0};
    while (lb_matches_next(rest, grouping, &group) && lb_matches_base(group).count == 0) {
    }
    return group;
}

typedef struct spread {
    lb_matches *cursors; /* one a pair */
    double *ratios;
} spread;

static double ratio_of(lb_matches group, lb_grouping grouping) {
    if (grouping == LB_BY_SCENARIO) {
        return lb_tally_of(group).ratio;
    }
    const lb_match *const ceiling = lb_ceiling_of(group);
    return ceiling != NULL ? lb_match_ratio(ceiling) : NAN;
}

/* Moves every cursor past the base's next group, and prints how the runs' ratios spread there. */
static void print_spread(FILE *stream, const lb_comparison *c, spread s, lb_grouping grouping,
                         const char *name) {
    size_t count = 0;
    const char *slowest = "";
    double greatest = 0;
    for (size_t i = 0; i < c->pair_count; i++) {
        const double ratio = ratio_of(next_in_base(&s.cursors[i], grouping), grouping);
        if (!isnan(ratio)) {
            s.ratios[count++] = ratio;
        }
        if (ratio > greatest) {
            greatest = ratio;
            slowest = c->pairs[i].other->name;
        }
    }
    if (count > 0) {
        const double median = lb_median(s.ratios, count);
        char lead[128];
        snprintf(lead, sizeof lead, "  %-*.*s %-13.13s %-13.13s ", LB_NAME_COLUMNS, LB_NAME_COLUMNS,
                 name, lb_say_ratio(s.ratios[0]).text, lb_say_ratio(median).text);
        lb_print_folded(stream, lead, "%s (%s)", lb_say_ratio(greatest).text, slowest);
    }
}

static void print_spreads(FILE *stream, const lb_comparison *c, spread s, lb_grouping grouping) {
    for (size_t i = 0; i < c->pair_count; i++) {
        s.cursors[i] = c->pairs[i].matches;
    }
    for (lb_slice rest = lb_run_rows(c->runs), group; lb_slice_next(&rest, grouping, &group);) {
        print_spread(stream, c, s, grouping,
                     grouping == LB_BY_SCENARIO ? group.rows->scenario
                                                : lb_say_ceiling(group.rows).text);
    }
}

static void print_verdicts(FILE *stream, const lb_comparison *c) {
    const char *heading = "\nVerdicts that differ from the base's\n";
    for (size_t i = 0; i < c->runs[0].claim_count; i++) {
        const lb_claim_row *const base = &c->runs[0].claims[i];
        const lb_claim_row *example = NULL;
        const char *example_run = "";
        size_t count = 0;
        for (size_t run = 1; run < c->run_count; run++) {
            const lb_claim_row *const other = lb_find_claim(&c->runs[run], base->claim);
            if (other != NULL && !lb_same(other->verdict, base->verdict) && count++ == 0) {
                example = other;
                example_run = c->runs[run].name;
            }
        }
        if (example != NULL) {
            fputs(heading, stream);
            heading = "";
            lb_print_folded(stream, "  ", "%s: %s -> %s in %s%s%s", base->claim, base->verdict,
                            example->verdict, example_run, count > 1 ? "; differs in " : "",
                            count > 1 ? lb_say_count(count, "run").text : "");
        }
    }
}

bool lb_print_fleet(FILE *stream, const lb_comparison *comparison, lb_error *error) {
    const spread s = {calloc(comparison->pair_count, sizeof *s.cursors),
                      calloc(comparison->pair_count, sizeof *s.ratios)};
    const bool allocated = s.cursors != NULL && s.ratios != NULL;
    if (allocated) {
        print_runs(stream, comparison);
        fputc('\n', stream);
        lb_print_entry(stream, "scenario or ceiling", LB_NAME_COLUMNS, "%-13s %-13s %s",
                       "fastest run", "median run", "slowest run");
        print_spreads(stream, comparison, s, LB_BY_SCENARIO);
        print_spreads(stream, comparison, s, LB_BY_CURVE);
        print_verdicts(stream, comparison);
        fputs("\nCompare the base with one run for its movers, best configurations and cliffs.\n",
              stream);
    }
    free(s.cursors);
    free(s.ratios);
    return allocated || LB_OUT_OF_MEMORY(error);
}

static void print_oddity(FILE *stream, const lb_run *run, const lb_oddity *oddity) {
    lb_text text = {0};
    if (oddity->odd_parts > 0) {
        const lb_row *const part = oddity->part;
        lb_text_addf(&text, " In %s it is %s than is typical",
                     lb_row_is_card_ceiling(part) ? lb_say_ceiling(part).text : part->scenario,
                     lb_say_ratio(oddity->ratio).text);
        if (oddity->odd_parts > 1) {
            lb_text_addf(&text, ", and it stands apart in %zu more of the scenarios and ceilings",
                         oddity->odd_parts - 1);
        }
        lb_text_add(&text, ".");
    }
    if (oddity->broken > 0) {
        lb_text_addf(&text, " It is wrong or fails at %s that most others pass.",
                     lb_say_count(oddity->broken, "point").text);
    }
    lb_print_folded(stream, "Odd card out: ", "%s, among %zu runs of %s.%s", run->name,
                    oddity->peers, lb_run_device(run), lb_text_string(&text));
    lb_text_free(&text);
}

bool lb_print_oddities(FILE *stream, const lb_comparison *comparison, lb_error *error) {
    const size_t count = comparison->run_count;
    lb_oddity *const oddities = calloc(count, sizeof *oddities);
    if (oddities == NULL) {
        return LB_OUT_OF_MEMORY(error);
    }
    const bool found =
        lb_oddities_find(comparison->runs, count, comparison->least_percent, oddities, error);
    size_t examined = 0;
    size_t odd = 0;
    for (size_t i = 0; found && i < count; i++) {
        if (oddities[i].peers >= LB_FEWEST_PEERS && examined++ == 0) {
            fputc('\n', stream);
        }
        if (lb_is_odd(&oddities[i])) {
            print_oddity(stream, &comparison->runs[i], &oddities[i]);
            odd++;
        }
    }
    if (examined > 0 && odd == 0) {
        fputs("No card stands apart from the others of its model.\n", stream);
    }
    free(oddities);
    return found;
}
