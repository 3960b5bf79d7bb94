#include "cli/outlook.h"

#include "cli/programs.h"
#include "store/read.h"

#include <math.h>

/* A third of an H100, for which the nominal seconds are written. Pricing costs a second or two for
 * each scenario, which a faster card would not earn back. */
static const double least_multiply_adds_per_us = 30e6 / 3;
static const double least_gb_per_s = 3000.0 / 3;

/* Starting a program, which no experiment's price includes. */
static const double start_s = 1;

bool lb_outlook_needs_prices(const char *folder) {
    lb_run run = {0};
    lb_error unreadable;
    const bool read = lb_run_read_scenario(&run, folder, LB_CEILINGS, &unreadable);
    double multiply_adds_per_us = NAN;
    double gb_per_s = NAN;
    for (size_t i = 0; read && i < run.row_count; i++) {
        const lb_row *const row = &run.rows[i];
        if (lb_row_is_timed(row) && lb_row_has_role(row, LB_CEILING)) {
            gb_per_s = fmax(gb_per_s, row->gb_per_s);
            if (lb_same(row->variant, "fp32")) {
                multiply_adds_per_us = fmax(multiply_adds_per_us, row->work / row->median_us);
            }
        }
    }
    lb_run_free(&run);
    return multiply_adds_per_us < least_multiply_adds_per_us || gb_per_s < least_gb_per_s;
}

void lb_outlook_price(lb_outlook *outlook, const lb_part *part, const lb_run *settings,
                      const char *device) {
    lb_words words = {0};
    lb_child child = {0};
    lb_error no_price;
    lb_part_command(part, "--price", settings, device, &words);
    if (lb_ask(&words, &child, &no_price) == LB_EXIT_OK &&
        !isnan(lb_price_of(lb_text_string(&child.output), NULL))) {
        (void)lb_run_set_fact(&outlook->prices, lb_part_name(part), lb_text_string(&child.output));
    }
    lb_child_free(&child);
    lb_words_free(&words);
}

/* NULL if it has none. */
static const char *prices_of(const lb_outlook *outlook, const lb_part *part) {
    return lb_or(lb_run_fact(&outlook->prices, lb_part_name(part)), NULL);
}

static lb_pace pace_of(const lb_outlook *outlook, const lb_part *part) {
    return prices_of(outlook, part) != NULL ? outlook->priced : outlook->nominal;
}

static double expected_s(const lb_outlook *outlook, const lb_part *part) {
    const char *const prices = prices_of(outlook, part);
    return prices != NULL ? start_s + lb_price_of(prices, NULL) : lb_part_seconds(part);
}

double lb_outlook_seconds(const lb_outlook *outlook, const lb_part *part) {
    return expected_s(outlook, part) * lb_pace_ratio(pace_of(outlook, part));
}

void lb_outlook_learn(lb_outlook *outlook, const lb_part *part, double spent_s) {
    lb_pace_add(prices_of(outlook, part) != NULL ? &outlook->priced : &outlook->nominal,
                expected_s(outlook, part), spent_s);
}

void lb_outlook_pass(const lb_outlook *outlook, const lb_part *part, double later_s,
                     lb_words *words) {
    lb_words_addf(words, "--later=%.0f", later_s);
    /* An older program would refuse the rest. */
    if (lb_same(lb_run_fact(&part->plan, "paced"), "yes")) {
        lb_words_addf(words, "--expected=%.2f", pace_of(outlook, part).expected_s);
        lb_words_addf(words, "--spent=%.2f", pace_of(outlook, part).spent_s);
        if (prices_of(outlook, part) != NULL) {
            lb_words_addf(words, "--prices=%s", prices_of(outlook, part));
        }
    }
}

void lb_outlook_free(lb_outlook *outlook) {
    lb_run_free(&outlook->prices);
}
