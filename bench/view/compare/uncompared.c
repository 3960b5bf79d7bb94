/* The points that are counted and listed, and never compared. */
#include "view/compare/sections.h"

enum {
    MOST_NAMED_POINTS = 3,
    MOST_NAMED_EXPERIMENTS = 12,
};

static void add_cause(lb_text *text, lb_change change, const lb_pair *pair) {
    switch (change) {
    case LB_CHANGE_BROKEN:
        lb_text_addf(text, "ok in %s, and wrong or failed in %s", lb_side(pair, pair->base),
                     lb_side(pair, pair->other));
        break;
    case LB_CHANGE_LOST:
    case LB_CHANGE_GAINED:
        lb_text_addf(text, "without a time in %s",
                     lb_side(pair, change == LB_CHANGE_LOST ? pair->other : pair->base));
        break;
    case LB_CHANGE_UNTIMED:
        lb_text_add(text, "without a time in either run");
        break;
    case LB_CHANGE_WORKLOAD:
        lb_text_add(text, "with a different workload");
        break;
    default:
        lb_text_addf(text, "unmatched, only in %s",
                     lb_side(pair, change == LB_CHANGE_BASE_ONLY ? pair->base : pair->other));
        break;
    }
}

static void add_points(lb_text *text, const lb_run *run, lb_matches scenario, lb_change change) {
    const char *separator = ": ";
    for (size_t i = 0; i < scenario.count; i++) {
        if (scenario.items[i].change == change) {
            lb_text_addf(text, "%s%s", separator,
                         lb_say_point(run, lb_match_key(&scenario.items[i])).text);
            separator = "; ";
        }
    }
}

static void add_experiments(lb_text *text, lb_matches scenario, lb_change change) {
    size_t named = 0;
    for (lb_matches experiment; lb_matches_next(&scenario, LB_BY_EXPERIMENT, &experiment);) {
        const size_t count = lb_tally_of(experiment).of[change];
        if (count > 0 && named++ < MOST_NAMED_EXPERIMENTS) {
            lb_text_addf(text, "%s%s (%s)", named > 1 ? ", " : ": ",
                         lb_match_key(experiment.items)->experiment,
                         lb_show_count((double)count).text);
        }
    }
    if (named > MOST_NAMED_EXPERIMENTS) {
        lb_text_addf(text, " and %s",
                     lb_say_count(named - MOST_NAMED_EXPERIMENTS, "more experiment").text);
    }
}

static void add_first_detail(lb_text *text, lb_matches scenario, lb_change change, size_t count) {
    const lb_match *match = scenario.items;
    while (match->change != change) {
        match++;
    }
    if (change == LB_CHANGE_WORKLOAD) {
        lb_text_addf(text, ". Workload %s -> %s", lb_show_count(match->base->workload).text,
                     lb_show_count(match->other->workload).text);
    } else if (change < LB_CHANGE_WORKLOAD) {
        const lb_row *const row = change == LB_CHANGE_GAINED ? match->base : match->other;
        if (row->reason[0] != '\0') {
            lb_text_addf(text, ". %s: %s", count > 1 ? "First reason" : "Reason", row->reason);
        }
    } else if (lb_match_key(match)->params[0] != '\0') {
        /* Most often one card ran a smaller job, and this shows it. */
        lb_text_addf(text, ". %s %s", count > 1 ? "The first has" : "It has",
                     lb_match_key(match)->params);
    }
}

void lb_put_uncompared(lb_document *document, const lb_pair *pair, lb_matches scenario) {
    const lb_tally tally = lb_tally_of(scenario);
    for (int i = LB_CHANGE_BROKEN; i < LB_CHANGES; i++) {
        const lb_change change = (lb_change)i;
        const size_t count = tally.of[change];
        if (count == 0) {
            continue;
        }
        lb_text *const text = lb_put_note(document, lb_change_note, "left out", "%s ",
                                          lb_say_count(count, "point").text);
        add_cause(text, change, pair);
        if (count <= MOST_NAMED_POINTS) {
            add_points(text, change == LB_CHANGE_OTHER_ONLY ? pair->other : pair->base, scenario,
                       change);
        } else {
            add_experiments(text, scenario, change);
        }
        add_first_detail(text, scenario, change, count);
    }
}
