/* The answer for one pair, and the tables behind it. */
#include "view/compare/sections.h"

static const lb_layout tallies = {LB_TABLE_ROW, 1, {LB_NAME_COLUMNS, 14, 8, 8, 8, 13}, "llrrrr"};
static const lb_layout ceilings = {LB_TABLE_ROW, 1, {LB_NAME_COLUMNS, 14}, "lll"};

void lb_put_tally_head(lb_document *document, const char *subject) {
    lb_put_head(document, tallies,
                LB_CELLS(subject, "geometric mean", "faster", "slower", "same", "inconclusive"));
}

void lb_put_tally(lb_document *document, const char *name, lb_tally tally) {
    lb_put_row(document, tallies, LB_CELLS(name, lb_say_ratio(tally.ratio).text));
    for (int change = LB_CHANGE_FASTER; change <= LB_CHANGE_INCONCLUSIVE; change++) {
        lb_text_add(lb_put_cell(document), lb_show_count((double)tally.of[change]).text);
    }
}

static lb_phrase say_levels(const lb_row *base, const lb_row *other) {
    if (lb_row_has_rate(base) && lb_row_has_rate(other)) {
        const lb_shown_rate rate = lb_show_rate(other);
        return lb_say("%s -> %s %s", lb_show_rate(base).amount.text, rate.amount.text, rate.unit);
    }
    return lb_say("%s -> %s", lb_show_time(base->median_us).text,
                  lb_show_time(other->median_us).text);
}

static void put_ceilings(lb_document *document, const lb_pair *pair) {
    lb_put_head(document, ceilings, LB_CELLS("ceiling"));
    for (lb_matches rest = pair->matches, curve; lb_matches_next(&rest, LB_BY_CURVE, &curve);) {
        const lb_match *const ceiling = lb_ceiling_of(curve);
        if (ceiling != NULL) {
            lb_put_row(document, ceilings,
                       LB_CELLS(lb_say_ceiling(ceiling->base).text,
                                lb_say_ratio(lb_match_ratio(ceiling)).text,
                                say_levels(ceiling->base, ceiling->other).text));
        }
    }
    lb_drop_bare(document, (lb_layout){.kind = LB_TABLE_HEAD, .depth = ceilings.depth});
}

static double percent_of(const lb_tally *tally, lb_change change) {
    return 100 * (double)tally->of[change] / (double)tally->compared;
}

static void put_answer(lb_document *document, const lb_pair *pair, const lb_tally *all) {
    const size_t left_out = pair->matches.count - all->compared;
    lb_text *const text = lb_put(document, lb_paragraph, "%s", "");
    if (all->compared > 0) {
        const lb_phrase ratio = lb_say_ratio(all->ratio);
        const bool level = lb_same(ratio.text, lb_say_ratio(1).text);
        lb_text_addf(text,
                     "%s is %s %s %s over %s, of which %.1f%% are faster, %.1f%% slower, %.1f%% "
                     "the same and %.1f%% inconclusive.",
                     pair->other->name, level ? "as fast" : ratio.text, level ? "as" : "than",
                     pair->base->name, lb_say_count(all->compared, "point").text,
                     percent_of(all, LB_CHANGE_FASTER), percent_of(all, LB_CHANGE_SLOWER),
                     percent_of(all, LB_CHANGE_SAME), percent_of(all, LB_CHANGE_INCONCLUSIVE));
    } else {
        lb_text_addf(text, "No point has a time in both %s and %s.", pair->base->name,
                     pair->other->name);
    }
    if (all->without_interval > 0) {
        lb_text_addf(text, " Inconclusive for want of an interval, which takes 6 rounds: %s.",
                     lb_say_count(all->without_interval, "point").text);
    }
    if (left_out > 0) {
        lb_text_addf(text, " Not compared: %s.", lb_say_count(left_out, "point").text);
    }
}

void lb_put_overview(lb_document *document, const lb_pair *pair) {
    const lb_tally all = lb_tally_of(pair->matches);
    put_answer(document, pair, &all);
    if (all.compared == 0) {
        return;
    }
    lb_put_tally_head(document, "scenario");
    for (lb_matches rest = pair->matches, scenario;
         lb_matches_next(&rest, LB_BY_SCENARIO, &scenario);) {
        lb_put_tally(document, lb_match_key(scenario.items)->scenario, lb_tally_of(scenario));
    }
    put_ceilings(document, pair);
}
