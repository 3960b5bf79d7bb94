/* What --explain and the page add: all that changed, experiment by experiment. */
#include "analysis/rows.h"
#include "view/claims/reason.h"
#include "view/compare/compare.h"
#include "view/compare/sections.h"

#include <stdlib.h>
#include <strings.h>

/* An experiment, in the first run that has it. */
typedef struct topic {
    const lb_run *run;
    const lb_row *row;
    double position;
} topic;

typedef struct topics {
    topic *items;
    size_t count;
    size_t capacity;
} topics;

static int by_position(const void *left, const void *right) {
    const topic *const a = left;
    const topic *const b = right;
    const int position = LB_ORDER(a->position, b->position);
    return position != 0 && lb_same(a->row->scenario, b->row->scenario)
               ? position
               : lb_row_order(a->row, b->row);
}

static bool is_named(const char *name, const lb_row *row) {
    return lb_same(name, "all") || strcasecmp(name, row->scenario) == 0 ||
           lb_names_experiment(name, row);
}

static topics find_topics(const lb_comparison *c, const char *name) {
    topics found = {0};
    for (const lb_run *run = c->runs; run < c->runs + c->run_count; run++) {
        for (lb_slice rest = lb_run_rows(run), own; lb_slice_next(&rest, LB_BY_EXPERIMENT, &own);) {
            const lb_row *const row = own.rows;
            bool wanted = is_named(name, row);
            for (size_t i = 0; wanted && run > c->runs && i < found.count; i++) {
                wanted = !lb_same_group(found.items[i].row, row, LB_BY_EXPERIMENT);
            }
            if (wanted) {
                const topic t = {run, row, lb_position_of(run, own)};
                LB_PUSH(found.items, found.count, found.capacity, t);
            }
        }
    }
    if (found.count > 0) {
        qsort(found.items, found.count, sizeof *found.items, by_position);
    }
    return found;
}

static void put_largest(lb_document *document, const lb_pair *pair, lb_matches matches,
                        lb_change way) {
    const lb_match *const match = lb_largest_change(matches, way);
    if (match != NULL) {
        lb_put_note(document, lb_change_note, way == LB_CHANGE_SLOWER ? "slower" : "faster",
                    "most of all, %s: %s", lb_say_point(pair->base, match->base).text,
                    lb_say_change(match).text);
    }
}

static void put_means(lb_document *document, const lb_pair *pair, lb_matches experiment) {
    const lb_tally all = lb_tally_of(experiment);
    lb_put(document, lb_heading, "%s: %zu faster and %zu slower, of %s", pair->other->name,
           all.of[LB_CHANGE_FASTER], all.of[LB_CHANGE_SLOWER],
           lb_show_several(all.compared, "compared point").text);
    size_t told = 0;
    for (lb_matches variant; lb_matches_next(&experiment, LB_BY_VARIANT, &variant);) {
        const lb_tally own = lb_tally_of(variant);
        if (own.compared > 0) {
            lb_text_addf(lb_put_listed(document, lb_change_note, "mean", told++), "%s %s",
                         lb_match_key(variant.items)->variant, lb_say_ratio(own.ratio).text);
        }
    }
}

static void put_changes(lb_document *document, const lb_pair *pair, lb_matches experiment) {
    put_largest(document, pair, experiment, LB_CHANGE_SLOWER);
    put_largest(document, pair, experiment, LB_CHANGE_FASTER);
    const lb_shifts shifts = lb_shifts_of(pair, experiment);
    for (size_t i = 0; i < LB_MOST_SHIFTS && i < shifts.count; i++) {
        lb_put_shift(document, pair, &shifts.items[i]);
    }
    if (shifts.count > LB_MOST_SHIFTS) {
        lb_put_note(document, lb_change_note, "cliff", "and %s",
                    lb_show_several(shifts.count - LB_MOST_SHIFTS, "smaller change").text);
    }
    lb_put_uncompared(document, pair, experiment);
    if (lb_tally_of(experiment).matched == 0) {
        lb_put_closest_keys(document, pair, experiment);
    }
    lb_arena arena = {0};
    for (lb_matches variant; lb_matches_next(&experiment, LB_BY_VARIANT, &variant);) {
        const lb_best_list list = lb_best_settings_in(pair, variant, &arena);
        for (size_t i = 0; i < list.count; i++) {
            if (list.items[i].differ) {
                lb_put_best_settings(document, pair, &list.items[i]);
            }
        }
    }
    lb_arena_free(&arena);
}

static void put_topic(lb_document *document, const lb_comparison *c, const topic *t) {
    lb_put_exhibit(document, t->run, t->row);
    for (size_t i = 0; i < t->run->claim_count; i++) {
        const lb_claim_row *const claim = &t->run->claims[i];
        if (lb_claim_is_of(claim, t->row->scenario) &&
            lb_same(claim->experiment, t->row->experiment) && lb_verdicts_differ(c, claim->claim)) {
            lb_text_addf(lb_put_verdicts(document, c, claim), " (%s)", claim->text);
        }
    }
    for (const lb_pair *pair = c->pairs; pair < c->pairs + c->pair_count; pair++) {
        const lb_matches experiment = lb_pair_group(pair, t->row, LB_BY_EXPERIMENT);
        const lb_tally tally = lb_tally_of(experiment);
        const size_t moved = tally.of[LB_CHANGE_FASTER] + tally.of[LB_CHANGE_SLOWER];
        if (c->fleet ? moved > 0 : experiment.count > 0) {
            put_means(document, pair, experiment);
            put_changes(document, pair, experiment);
        }
    }
    lb_close(document, lb_exhibit);
}

static void put_scenario(lb_document *document, const lb_comparison *c, const topic *t) {
    const lb_experiment_row *const own =
        lb_run_experiment(t->run, t->row->scenario, t->row->experiment);
    const char *const question = own != NULL ? own->scenario_question : "";
    lb_put(document, (lb_layout){.kind = LB_CHAPTER}, "%s%s%s", t->row->scenario,
           question[0] != '\0' ? ": " : "", question);
    for (size_t i = 0; !c->fleet && i < c->run_count; i++) {
        const lb_experiment_row *const about =
            lb_run_experiment(&c->runs[i], t->row->scenario, t->row->experiment);
        if (about != NULL && about->scenario_answer[0] != '\0') {
            lb_put(document, lb_item, "%s: %s", c->runs[i].name, about->scenario_answer);
        }
    }
    lb_put_speeds(document, c, t->row->scenario);
}

/* Returns whether any run has the claim. */
static bool put_claim(lb_document *document, const lb_comparison *c, const char *name) {
    const lb_layout run_heading = {.kind = LB_HEADING, .depth = 1};
    const lb_claim_row *told = NULL;
    for (const lb_run *run = c->runs; run < c->runs + c->run_count; run++) {
        for (size_t i = 0; i < run->claim_count; i++) {
            const lb_claim_row *const claim = &run->claims[i];
            if (!lb_names_claim(name, claim)) {
                continue;
            }
            /* Two scenarios may use one short name, and two releases two rules. */
            if (told == NULL || !lb_same(told->claim, claim->claim) ||
                !lb_same(told->rule, claim->rule)) {
                lb_put(document, lb_heading, "%s: %s", claim->claim, claim->text);
                lb_put(document, lb_item, "Rule: %s", lb_or(claim->rule, "not recorded"));
                told = claim;
            }
            lb_put(document, run_heading, "%s: %s", run->name, claim->verdict);
            lb_put_reason(document, lb_subitem.depth, claim->reason);
        }
    }
    for (const lb_run *run = c->runs; told != NULL && run < c->runs + c->run_count; run++) {
        if (lb_claim_named(run, told->claim) == NULL) {
            lb_put(document, run_heading, "%s: no verdict on %s", run->name, told->claim);
        }
    }
    return told != NULL;
}

bool lb_put_comparison_detail(lb_document *document, const lb_comparison *comparison,
                              const char *name, lb_error *error) {
    const topics found = find_topics(comparison, name);
    for (size_t i = 0; i < found.count; i++) {
        const topic *const t = &found.items[i];
        if (i == 0 || !lb_same(t[-1].row->scenario, t->row->scenario)) {
            put_scenario(document, comparison, t);
        }
        put_topic(document, comparison, t);
    }
    free(found.items);
    return found.count > 0 || put_claim(document, comparison, name) ||
           LB_FAIL(error,
                   "--explain: no run has a scenario, an experiment or a claim named '%s'; "
                   "--explain all shows every scenario and experiment",
                   name);
}
