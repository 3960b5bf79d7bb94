#include "model/pace.h"

#include "base/error.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A run of the usual shape: short ceilings, then a few long experiments among short ones. */
static const double expected_s[] = {0.1, 0.3, 0.3, 0.3, 24, 0.5, 10, 1, 2.5, 1,
                                    18,  1,   0.8, 10,  4,  0.8, 44, 2, 1,   1};

/* The worst relative error after the first 15 s and before the last 30, on a card where long
 * experiments take `slower` times as long, give or take `scatter`, and short ones keep to their
 * time. An experiment knows what it still needs once its first eighth, the checks, is over. */
static double worst_error(double slower, double scatter) {
    double true_s[LB_COUNT(expected_s)];
    double total_s = 0;
    double later_s = 0;
    size_t long_count = 0;
    for (size_t i = 0; i < LB_COUNT(expected_s); i++) {
        true_s[i] = expected_s[i];
        if (expected_s[i] > 3) {
            true_s[i] *= slower * (long_count++ % 2 == 0 ? 1 + scatter : 1 - scatter);
        }
        total_s += true_s[i];
        later_s += expected_s[i];
    }
    lb_pace pace = {0};
    double worst = 0;
    for (size_t i = 0; i < LB_COUNT(expected_s); i++) {
        later_s -= expected_s[i];
        for (int step = 0; step < 32; step++) {
            const double spent_s = true_s[i] * step / 32;
            const double remaining_s = total_s - pace.spent_s - spent_s;
            const double shown_s = lb_pace_remaining_s(
                pace, expected_s[i], spent_s, step < 4 ? NAN : true_s[i] - spent_s, later_s);
            if (pace.spent_s + spent_s > 15 && remaining_s > 30) {
                worst = fmax(worst, fabs(shown_s / remaining_s - 1));
            }
        }
        lb_pace_add(&pace, expected_s[i], true_s[i]);
    }
    return worst;
}

static void a_run_that_goes_as_expected_is_predicted_exactly(void **state) {
    (void)state;
    assert_true(worst_error(1, 0) < 1e-9);
}

static void the_estimate_follows_a_faster_or_slower_card(void **state) {
    (void)state;
    assert_true(worst_error(0.6, 0.1) < 0.3);
    assert_true(worst_error(1.5, 0.1) < 0.3);
    assert_true(worst_error(3, 0.1) < 0.3);
}

static void one_short_experiment_hardly_moves_it(void **state) {
    (void)state;
    assert_true(lb_pace_ratio((lb_pace){.expected_s = 0.1, .spent_s = 0.5}) < 1.1);
}

static void work_that_is_overdue_leaves_no_negative_time(void **state) {
    (void)state;
    assert_true(lb_pace_remaining_s((lb_pace){0}, 10, 50, NAN, 0) == 0);
    assert_true(lb_pace_remaining_s((lb_pace){0}, 10, 50, -3, 0) == 0);
}

static void prices_are_found_by_the_whole_name_or_summed(void **state) {
    (void)state;
    const char *const prices = "size 1.5\nsizes 20\n";
    assert_true(lb_price_of(prices, "size") == 1.5);
    assert_true(lb_price_of(prices, "sizes") == 20);
    assert_true(lb_price_of(prices, "other") == 0);
    assert_true(lb_price_of(prices, NULL) == 21.5);
}

static void any_other_answer_is_no_price(void **state) {
    (void)state;
    const char *const answers[] = {"",           "size",       "size soon\n", "size -1\n",
                                   "size nan\n", "size inf\n", "size 1 s\n",  "size 1\nUsage: x\n"};
    for (size_t i = 0; i < LB_COUNT(answers); i++) {
        assert_true(isnan(lb_price_of(answers[i], "size")));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_goes_as_expected_is_predicted_exactly),
        cmocka_unit_test(the_estimate_follows_a_faster_or_slower_card),
        cmocka_unit_test(one_short_experiment_hardly_moves_it),
        cmocka_unit_test(work_that_is_overdue_leaves_no_negative_time),
        cmocka_unit_test(prices_are_found_by_the_whole_name_or_summed),
        cmocka_unit_test(any_other_answer_is_no_price),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
