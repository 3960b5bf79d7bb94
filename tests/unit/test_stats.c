#include "analysis/stats.h"

#include <launchbench/random.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static lb_estimate estimate_of_one_to(size_t count) {
    double values[100];
    for (size_t i = 0; i < count; i++) {
        values[i] = (double)(count - i);
    }
    return lb_median_estimate(values, count, 0.05);
}

static void quantiles_interpolate_as_spreadsheets_do(void **state) {
    (void)state;
    double values[] = {40, 15, 50, 20, 35};
    assert_true(lb_median(values, 5) == 35);
    assert_true(fabs(lb_quantile(values, 5, 0.4) - 29) < 1e-12);
    assert_true(lb_quantile(values, 5, 1) == 50);
    assert_true(lb_median(values, 4) == 27.5);
    assert_true(isnan(lb_median(values, 0)));
}

static void the_midmean_settles_between_two_levels_and_ignores_a_stray(void **state) {
    (void)state;
    assert_true(lb_midmean((double[]){9, 10, 10, 9, 9, 10, 500, 9}, 8) == 9.5);
    assert_true(lb_midmean((double[]){7, 500, 6}, 3) == 7);
    assert_true(lb_midmean((double[]){7}, 1) == 7);
}

static void intervals_take_the_ranks_of_the_sign_test(void **state) {
    (void)state;
    static const size_t ranks[][3] = {{6, 1, 6},   {7, 1, 7},   {9, 2, 8},
                                      {15, 4, 12}, {20, 6, 15}, {100, 40, 61}};
    for (size_t i = 0; i < sizeof ranks / sizeof ranks[0]; i++) {
        const lb_estimate estimate = estimate_of_one_to(ranks[i][0]);
        assert_true(estimate.low == (double)ranks[i][1] && estimate.high == (double)ranks[i][2]);
    }
    assert_true(isnan(estimate_of_one_to(5).low) && isnan(estimate_of_one_to(5).high));
}

static void intervals_cover_the_median_of_skewed_data(void **state) {
    (void)state;
    int covered = 0;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        double values[15];
        for (size_t i = 0; i < 15; i++) {
            values[i] = -log(1 - (double)lb_random_float(seed, i, 0, 1));
        }
        const lb_estimate estimate = lb_median_estimate(values, 15, 0.05);
        covered += estimate.low <= log(2) && log(2) <= estimate.high ? 1 : 0;
    }
    assert_in_range(covered, 1900, 1960);
}

/* With a seed of 0 the sequence is SplitMix64's own. */
static void the_generator_gives_the_published_bits(void **state) {
    (void)state;
    assert_true(lb_random_bits(0, 0) == 0xE220A8397B1DCDAFU);
    assert_true(lb_random_bits(0, 1) == 0x6E789E6AA1B965F4U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_interpolate_as_spreadsheets_do),
        cmocka_unit_test(the_midmean_settles_between_two_levels_and_ignores_a_stray),
        cmocka_unit_test(intervals_take_the_ranks_of_the_sign_test),
        cmocka_unit_test(intervals_cover_the_median_of_skewed_data),
        cmocka_unit_test(the_generator_gives_the_published_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
