/* Many runs at a glance. */
#include "view/compare/sections.h"

static const lb_layout spreads = {LB_TABLE_ROW, 1, {LB_NAME_COLUMNS, 13, 13}, "llll"};

static void put_runs(lb_document *document, const lb_comparison *c) {
    lb_put(document, lb_heading, "Each run against %s", c->runs[0].name);
    lb_put_tally_head(document, "run");
    for (size_t i = 0; i < c->pair_count; i++) {
        const lb_pair *const pair = &c->pairs[i];
        const lb_tally tally = lb_tally_of(pair->matches);
        lb_put_tally(document, pair->other->name, tally);
        const size_t unmatched = tally.of[LB_CHANGE_BASE_ONLY] + tally.of[LB_CHANGE_OTHER_ONLY];
        const size_t untimed = tally.matched - tally.compared;
        if (pair->matches.count - tally.compared > tally.of[LB_CHANGE_UNTIMED]) {
            lb_put_note(document, (lb_layout){.kind = LB_NOTE, .depth = 2},
                        "left out:", "%s unmatched, %s of a different workload, %s without a time",
                        lb_show_count((double)unmatched).text,
                        lb_show_count((double)tally.of[LB_CHANGE_WORKLOAD]).text,
                        lb_show_count((double)untimed).text);
        }
    }
}

static void put_spreads(lb_document *document, const lb_comparison *c, lb_grouping grouping) {
    for (lb_slice rest = lb_run_rows(c->runs), group; lb_slice_next(&rest, grouping, &group);) {
        const lb_spread spread = lb_spread_at(c, group.rows, grouping);
        if (spread.slowest != NULL) {
            const lb_phrase ceiling = lb_say_ceiling(group.rows);
            lb_put(document, spreads, "%.*s", LB_NAME_COLUMNS,
                   grouping == LB_BY_SCENARIO ? group.rows->scenario : ceiling.text);
            lb_text_add(lb_put_cell(document), lb_say_ratio(spread.least).text);
            lb_text_add(lb_put_cell(document), lb_say_ratio(spread.median).text);
            lb_text_addf(lb_put_cell(document), "%s (%s)", lb_say_ratio(spread.greatest).text,
                         spread.slowest->name);
        }
    }
}

static void put_verdicts(lb_document *document, const lb_comparison *c) {
    lb_put(document, lb_heading, "Verdicts that differ from the base's");
    for (size_t i = 0; i < c->runs[0].claim_count; i++) {
        const lb_claim_row *const base = &c->runs[0].claims[i];
        size_t count = 0;
        for (const lb_run *run = c->runs + 1; run < c->runs + c->run_count; run++) {
            const lb_claim_row *const other = lb_changed_claim(run, base);
            if (other != NULL && count++ == 0) {
                lb_put(document, lb_item, "%s: %s -> %s in %s", base->claim, base->verdict,
                       other->verdict, run->name);
            }
        }
        if (count > 1) {
            lb_text_addf(&document->text, "; differs in %s", lb_say_count(count, "run").text);
        }
    }
    lb_drop_bare(document, lb_heading);
}

void lb_put_fleet(lb_document *document, const lb_comparison *comparison) {
    put_runs(document, comparison);
    lb_put_head(document, spreads,
                LB_CELLS("scenario or ceiling", "fastest run", "median run", "slowest run"));
    put_spreads(document, comparison, LB_BY_SCENARIO);
    put_spreads(document, comparison, LB_BY_CURVE);
    put_verdicts(document, comparison);
    lb_put(document, lb_paragraph,
           "Compare the base with one run for its movers, best configurations and cliffs.");
}
