/* The answer for one pair, and the tables behind it. */
#include "base/terminal.h"
#include "model/place.h"
#include "view/compare/sections.h"
#include "view/compare/wording.h"

#include <string.h>

enum {
    SHORT_NAME_BYTES = 16,
};

lb_sides lb_sides_of(const lb_pair *pair) {
    const lb_sides names = {pair->base->name, pair->other->name};
    return strlen(names.base) <= SHORT_NAME_BYTES && strlen(names.other) <= SHORT_NAME_BYTES
               ? names
               : (lb_sides){"base", "other"};
}

void lb_print_tally_heading(FILE *stream, const char *subject) {
    lb_print_entry(stream, subject, LB_NAME_COLUMNS, "%-14s %8s %8s %8s %13s", "geometric mean",
                   "faster", "slower", "same", "inconclusive");
}

void lb_print_tally(FILE *stream, const char *name, const lb_tally *tally) {
    lb_print_entry(stream, name, LB_NAME_COLUMNS, "%-14s %8s %8s %8s %13s",
                   lb_say_ratio(tally->ratio).text,
                   lb_show_count((double)tally->of[LB_CHANGE_FASTER]).text,
                   lb_show_count((double)tally->of[LB_CHANGE_SLOWER]).text,
                   lb_show_count((double)tally->of[LB_CHANGE_SAME]).text,
                   lb_show_count((double)tally->of[LB_CHANGE_INCONCLUSIVE]).text);
}

/* A rate is reached at the largest size, and a latency at the smallest. A sweep of durations checks
 * the timer and limits nothing. */
const lb_match *lb_ceiling_of(lb_matches curve) {
    const lb_row *const key = lb_match_key(curve.items);
    if (!lb_row_is_card_ceiling(key) || strstr(key->axis, "_us") != NULL) {
        return NULL;
    }
    const lb_match *chosen = NULL;
    for (size_t i = 0; i < curve.count; i++) {
        const lb_match *const match = &curve.items[i];
        if (lb_change_is_compared(match->change) &&
            (chosen == NULL || lb_row_has_rate(match->base))) {
            chosen = match;
        }
    }
    return chosen;
}

static lb_phrase say_levels(const lb_row *base, const lb_row *other) {
    lb_phrase phrase;
    if (lb_row_has_rate(base) && lb_row_has_rate(other)) {
        const lb_shown_rate rate = lb_show_rate(other);
        snprintf(phrase.text, sizeof phrase.text, "%s -> %s %s", lb_show_rate(base).amount.text,
                 rate.amount.text, rate.unit);
    } else {
        snprintf(phrase.text, sizeof phrase.text, "%s -> %s", lb_show_time(base->median_us).text,
                 lb_show_time(other->median_us).text);
    }
    return phrase;
}

static void print_ceilings(FILE *stream, const lb_pair *pair) {
    bool first = true;
    for (lb_matches rest = pair->matches, curve; lb_matches_next(&rest, LB_BY_CURVE, &curve);) {
        const lb_match *const ceiling = lb_ceiling_of(curve);
        if (ceiling == NULL) {
            continue;
        }
        if (first) {
            fputs("\n  ceiling\n", stream);
            first = false;
        }
        lb_print_entry(stream, lb_say_ceiling(ceiling->base).text, LB_NAME_COLUMNS, "%-14s %s",
                       lb_say_ratio(lb_match_ratio(ceiling)).text,
                       say_levels(ceiling->base, ceiling->other).text);
    }
}

static double percent_of(const lb_tally *tally, lb_change change) {
    return 100 * (double)tally->of[change] / (double)tally->compared;
}

static void print_answer(FILE *stream, const lb_pair *pair, const lb_tally *all) {
    const size_t left_out = pair->matches.count - all->compared;
    lb_text text = {0};
    if (all->compared > 0) {
        const lb_shown ratio = lb_say_ratio(all->ratio);
        const bool level = lb_same(ratio.text, lb_say_ratio(1).text);
        lb_text_addf(&text,
                     "%s is %s %s %s over %s, of which %.1f%% are faster, %.1f%% slower, %.1f%% "
                     "the same and %.1f%% inconclusive.",
                     pair->other->name, level ? "as fast" : ratio.text, level ? "as" : "than",
                     pair->base->name, lb_say_count(all->compared, "point").text,
                     percent_of(all, LB_CHANGE_FASTER), percent_of(all, LB_CHANGE_SLOWER),
                     percent_of(all, LB_CHANGE_SAME), percent_of(all, LB_CHANGE_INCONCLUSIVE));
    } else {
        lb_text_addf(&text, "No point has a time in both %s and %s.", pair->base->name,
                     pair->other->name);
    }
    if (all->without_interval > 0) {
        lb_text_addf(&text, " Inconclusive for want of an interval, which takes 6 rounds: %s.",
                     lb_say_count(all->without_interval, "point").text);
    }
    if (left_out > 0) {
        lb_text_addf(&text, " Not compared: %s.", lb_say_count(left_out, "point").text);
    }
    lb_print_folded(stream, "", "%s", lb_text_string(&text));
    lb_text_free(&text);
}

void lb_print_overview(FILE *stream, const lb_pair *pair) {
    const lb_tally all = lb_tally_of(pair->matches);
    fputc('\n', stream);
    print_answer(stream, pair, &all);
    if (all.compared == 0) {
        return;
    }
    fputc('\n', stream);
    lb_print_tally_heading(stream, "scenario");
    for (lb_matches rest = pair->matches, scenario;
         lb_matches_next(&rest, LB_BY_SCENARIO, &scenario);) {
        const lb_tally tally = lb_tally_of(scenario);
        lb_print_tally(stream, lb_match_key(scenario.items)->scenario, &tally);
    }
    print_ceilings(stream, pair);
}
