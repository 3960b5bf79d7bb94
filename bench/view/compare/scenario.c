/* What changed in one scenario: movers, best configurations, cliffs and verdicts. */
#include "analysis/compare/best.h"
#include "analysis/compare/shift.h"
#include "base/terminal.h"
#include "model/place.h"
#include "view/compare/sections.h"
#include "view/compare/wording.h"

#include <math.h>

enum {
    MOST_MOVERS = 2, /* each way */
    MOST_SHIFTS = 3,
};

static double movement(const lb_match *match) {
    return match != NULL ? fabs(log(lb_match_ratio(match))) : -1;
}

static const lb_match *largest_mover(lb_matches curve, lb_change way) {
    const lb_match *largest = NULL;
    for (size_t i = 0; i < curve.count; i++) {
        if (curve.items[i].change == way && movement(&curve.items[i]) > movement(largest)) {
            largest = &curve.items[i];
        }
    }
    return largest;
}

/* One a curve, since neighbouring points would tell the same story. */
static void print_movers(FILE *stream, const lb_pair *pair, lb_matches scenario, lb_change way) {
    const lb_match *movers[MOST_MOVERS] = {0};
    for (lb_matches curve; lb_matches_next(&scenario, LB_BY_CURVE, &curve);) {
        const lb_match *candidate = largest_mover(curve, way);
        for (size_t i = 0; i < MOST_MOVERS; i++) {
            if (movement(candidate) > movement(movers[i])) {
                const lb_match *const displaced = movers[i];
                movers[i] = candidate;
                candidate = displaced;
            }
        }
    }
    for (size_t i = 0; i < MOST_MOVERS && movers[i] != NULL; i++) {
        lb_print_folded(stream, "  mover    ", "%s, %s -> %s: %s",
                        lb_say_ratio(lb_match_ratio(movers[i])).text,
                        lb_show_time(movers[i]->base->median_us).text,
                        lb_show_time(movers[i]->other->median_us).text,
                        lb_say_point(pair->base, movers[i]->base).text);
    }
}

static lb_phrase say_cost(const lb_pair *pair, const lb_row *own, const lb_row *carried) {
    const lb_change change = lb_change_in_time(own, carried, pair->least_percent);
    lb_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.1f%%%s",
             100 * ((carried->median_us / own->median_us) - 1),
             change == LB_CHANGE_INCONCLUSIVE ? " (inconclusive)" : "");
    return phrase;
}

static void print_bests(FILE *stream, const lb_pair *pair, lb_bests bests, const lb_row *job) {
    const lb_sides sides = lb_sides_of(pair);
    const lb_row *const base = bests.in_base->base;
    const lb_row *const other = bests.in_other->other;
    const lb_phrase on_base = lb_say_point(pair->base, base);
    if (bests.in_base == bests.in_other) {
        lb_print_folded(stream, "  best     ", "%s on both, %s -> %s (%s, %s)", on_base.text,
                        lb_show_time(base->median_us).text, lb_show_time(other->median_us).text,
                        job->job, job->cache);
    } else {
        lb_print_folded(stream, "  best     ",
                        "%s on %s, %s; %s on %s, %s (%s, %s). Carrying the first to %s costs %s.",
                        on_base.text, sides.base, lb_show_time(base->median_us).text,
                        lb_say_point(pair->other, other).text, sides.other,
                        lb_show_time(other->median_us).text, job->job, job->cache, sides.other,
                        say_cost(pair, other, bests.in_base->other).text);
    }
}

static void print_carry(FILE *stream, const lb_pair *pair, lb_matches sweep) {
    const lb_bests bests = lb_bests_of(sweep, NULL);
    const lb_sides sides = lb_sides_of(pair);
    if (bests.in_base == NULL) {
        return;
    }
    const lb_match *const from = bests.in_base;
    const lb_match *const to = bests.in_other;
    if (from == to) {
        lb_print_folded(stream, "  carry    ", "%s is best at %s on both",
                        lb_say_curve(pair->base, from->base).text, lb_show_place(from->base).text);
        return;
    }
    lb_print_folded(stream, "  carry    ",
                    "%s is best at %s on %s and at %s on %s. Carrying the first to %s costs %s, "
                    "and the second to %s %s.",
                    lb_say_curve(pair->base, from->base).text, lb_show_place(from->base).text,
                    sides.base, lb_show_place(to->base).text, sides.other, sides.other,
                    say_cost(pair, to->other, from->other).text, sides.base,
                    say_cost(pair, from->base, to->base).text);
}

static void print_configurations(FILE *stream, const lb_pair *pair, lb_matches scenario) {
    const lb_matches leading = lb_leading_sweep(pair, scenario);
    const lb_row *const job = lb_leading_job(scenario, leading);
    const lb_bests overall = job != NULL ? lb_bests_of(scenario, job) : (lb_bests){0};
    const lb_bests of_sweep = lb_bests_of(leading, NULL);
    if (overall.in_base != NULL && !lb_row_is_card_ceiling(job) &&
        (overall.in_base != of_sweep.in_base || overall.in_other != of_sweep.in_other)) {
        print_bests(stream, pair, overall, job);
    }
    print_carry(stream, pair, leading);
    const lb_matches dearest = lb_dearest_sweep(pair, scenario);
    if (dearest.items != leading.items) {
        print_carry(stream, pair, dearest);
    }
}

static lb_phrase say_step(const lb_cliff *cliff) {
    lb_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%+.0f%% at %s", 100 * (cliff->ratio - 1),
             lb_show_place(cliff->after).text);
    return phrase;
}

static void print_shift(FILE *stream, const lb_pair *pair, const lb_shift *shift) {
    const lb_sides sides = lb_sides_of(pair);
    const lb_cliff *const latest = shift->other.after != NULL ? &shift->other : &shift->base;
    const lb_phrase curve =
        lb_say_curve(latest == &shift->base ? pair->base : pair->other, latest->after);
    const char *const cause = latest->cause;
    if (shift->base.after != NULL && shift->other.after != NULL) {
        lb_print_folded(stream, "  cliff    ", "%s: moved from %s to %s; %s", curve.text,
                        say_step(&shift->base).text, say_step(&shift->other).text, cause);
    } else {
        lb_print_folded(stream, "  cliff    ", "%s: %s, on %s alone; %s", curve.text,
                        say_step(latest).text, latest == &shift->base ? sides.base : sides.other,
                        cause);
    }
}

static void keep_tallest(lb_shift tallest[static MOST_SHIFTS], lb_shift candidate) {
    for (size_t i = 0; i < MOST_SHIFTS; i++) {
        if (lb_shift_height(&candidate) > lb_shift_height(&tallest[i])) {
            const lb_shift displaced = tallest[i];
            tallest[i] = candidate;
            candidate = displaced;
        }
    }
}

static void print_shifts(FILE *stream, const lb_pair *pair, lb_matches scenario) {
    lb_shift tallest[MOST_SHIFTS] = {0};
    size_t count = 0;
    for (lb_matches curve; lb_matches_next(&scenario, LB_BY_CURVE, &curve);) {
        lb_shifts shifts;
        lb_shifts_find(pair, curve, &shifts);
        for (size_t i = 0; i < shifts.count; i++) {
            keep_tallest(tallest, shifts.items[i]);
        }
        count += shifts.count;
    }
    for (size_t i = 0; i < MOST_SHIFTS && lb_shift_height(&tallest[i]) > 0; i++) {
        print_shift(stream, pair, &tallest[i]);
    }
    if (count > MOST_SHIFTS) {
        lb_print_folded(stream, "  cliff    ", "and %s; launchbench report lists each run's",
                        lb_say_count(count - MOST_SHIFTS, "smaller change").text);
    }
}

const lb_claim_row *lb_find_claim(const lb_run *run, const char *claim) {
    for (size_t i = 0; i < run->claim_count; i++) {
        if (lb_same(run->claims[i].claim, claim)) {
            return &run->claims[i];
        }
    }
    return NULL;
}

static void print_verdicts(FILE *stream, const lb_pair *pair, const char *scenario) {
    for (size_t i = 0; i < pair->base->claim_count; i++) {
        const lb_claim_row *const base = &pair->base->claims[i];
        const lb_claim_row *const other =
            lb_claim_is_of(base, scenario) ? lb_find_claim(pair->other, base->claim) : NULL;
        if (other != NULL && !lb_same(base->verdict, other->verdict)) {
            lb_print_folded(stream, "  verdict  ", "%s -> %s: %s (%s)", base->verdict,
                            other->verdict, base->text, base->claim);
        }
    }
}

void lb_print_scenario(FILE *stream, const lb_pair *pair, lb_matches scenario) {
    const lb_tally tally = lb_tally_of(scenario);
    const lb_row *const key = lb_match_key(scenario.items);
    if (lb_row_is_card_ceiling(key) &&
        tally.of[LB_CHANGE_SAME] + tally.of[LB_CHANGE_INCONCLUSIVE] == scenario.count) {
        return;
    }
    fputc('\n', stream);
    lb_print_folded(stream, "", "%s: %s", key->scenario,
                    tally.compared > 0 ? lb_say_ratio(tally.ratio).text : "not compared");
    print_movers(stream, pair, scenario, LB_CHANGE_SLOWER);
    print_movers(stream, pair, scenario, LB_CHANGE_FASTER);
    print_configurations(stream, pair, scenario);
    print_shifts(stream, pair, scenario);
    if (tally.matched > 0) {
        print_verdicts(stream, pair, key->scenario);
    }
    lb_print_uncompared(stream, pair, scenario);
}
