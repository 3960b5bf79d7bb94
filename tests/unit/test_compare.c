/* The rules of a comparison, on data whose truth is known. */
#include "analysis/compare/best.h"
#include "analysis/compare/gate.h"
#include "analysis/compare/mismatch.h"
#include "analysis/compare/shift.h"
#include "support/curves.h"

#include <math.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static lb_row timed(double median_us, double reach_us) {
    lb_row row = lb_row_blank();
    row.median_us = median_us;
    row.ci_low_us = median_us - reach_us;
    row.ci_high_us = median_us + reach_us;
    return row;
}

static lb_change change(lb_row base, lb_row other) {
    return lb_change_of(&base, &other, 3);
}

static lb_run flat_run(double time_us, uint64_t seed) {
    lb_run run = {0};
    add_curve(&run, (curve_plan){"1:1000", .flat_us = time_us, .noise = 0.005, .seed = seed});
    return run;
}

static lb_pair join(const lb_run *base, const lb_run *other) {
    lb_pair pair;
    lb_error error;
    assert_true(lb_pair_join(&pair, base, other, 3, &error));
    return pair;
}

static lb_tally tally(const lb_run *base, const lb_run *other) {
    lb_pair pair = join(base, other);
    const lb_tally result = lb_tally_of(pair.matches);
    lb_pair_free(&pair);
    return result;
}

static bool passes(const lb_run *base, const lb_run *other, double limit_percent) {
    lb_pair pair = join(base, other);
    const lb_gate gate = lb_gate_judge(&pair, limit_percent);
    lb_pair_free(&pair);
    return lb_gate_passed(&gate);
}

static void a_change_must_clear_the_least_effect_with_its_interval(void **state) {
    (void)state;
    /* Reaches of 3 and 4 combine to 5. */
    assert_int_equal(change(timed(1000, 3), timed(1036, 4)), LB_CHANGE_SLOWER);
    assert_int_equal(change(timed(1036, 4), timed(1000, 3)), LB_CHANGE_FASTER);
    assert_int_equal(change(timed(1000, 3), timed(1034, 4)), LB_CHANGE_INCONCLUSIVE);
    assert_int_equal(change(timed(1000, 3), timed(1026, 4)), LB_CHANGE_INCONCLUSIVE);
    assert_int_equal(change(timed(1000, 3), timed(1024, 4)), LB_CHANGE_SAME);
}

static void equal_medians_with_wide_or_no_intervals_are_inconclusive(void **state) {
    (void)state;
    assert_int_equal(change(timed(100, 20), timed(100, 20)), LB_CHANGE_INCONCLUSIVE);
    assert_int_equal(change(timed(100, 0.1), timed(100, NAN)), LB_CHANGE_INCONCLUSIVE);
}

static void a_tenth_of_a_microsecond_is_no_change(void **state) {
    (void)state;
    assert_int_equal(change(timed(2, 0.01), timed(2.1, 0.01)), LB_CHANGE_SAME);
}

static void a_median_edited_out_of_its_interval_still_counts(void **state) {
    (void)state;
    lb_row edited = timed(100, 1);
    edited.median_us = 120;
    assert_int_equal(change(timed(100, 1), edited), LB_CHANGE_SLOWER);
}

static void noise_is_the_same_and_a_tenth_more_is_slower(void **state) {
    (void)state;
    lb_run base = flat_run(100, 1);
    lb_run again = flat_run(100, 2);
    lb_run slowed = flat_run(110, 3);
    const lb_tally repeat = tally(&base, &again);
    assert_true(repeat.of[LB_CHANGE_SAME] >= 900);
    assert_true(repeat.of[LB_CHANGE_FASTER] + repeat.of[LB_CHANGE_SLOWER] <= 10);
    assert_true(tally(&base, &slowed).of[LB_CHANGE_SLOWER] >= 900);
    assert_true(fabs(tally(&base, &slowed).ratio - 1.1) < 0.002);
    assert_true(passes(&base, &again, 10) && passes(&base, &slowed, 15));
    assert_false(passes(&base, &slowed, 5));
    lb_run_free(&base);
    lb_run_free(&again);
    lb_run_free(&slowed);
}

static void unmatched_rows_and_other_workloads_are_counted_and_not_compared(void **state) {
    (void)state;
    lb_run base = {0};
    lb_run other = {0};
    add_curve(&base, (curve_plan){"1:5", .flat_us = 10});
    add_curve(&other, (curve_plan){"3:6", .flat_us = 10});
    other.rows[0].median_us = 40;
    other.rows[1].median_us = 2.5;
    other.rows[2].median_us = 1000;
    base.rows[4].workload = 1;
    other.rows[2].workload = 2;
    const lb_tally result = tally(&base, &other);
    assert_int_equal(result.of[LB_CHANGE_BASE_ONLY], 2);
    assert_int_equal(result.of[LB_CHANGE_OTHER_ONLY], 1);
    assert_int_equal(result.of[LB_CHANGE_WORKLOAD], 1);
    assert_int_equal(result.compared, 2);
    assert_true(fabs(result.ratio - 1) < 1e-12);
    lb_run_free(&base);
    lb_run_free(&other);
}

static void an_absent_point_fails_the_gate_within_one_model_and_preset(void **state) {
    (void)state;
    lb_run base = flat_run(100, 1);
    lb_run other = flat_run(100, 2);
    other.row_count--;
    assert_true(lb_run_set_fact(&base, "preset", "default"));
    assert_false(passes(&base, &other, 10));
    assert_true(lb_run_set_fact(&other, "preset", "quick"));
    assert_true(passes(&base, &other, 10));
    assert_true(lb_run_set_fact(&other, "preset", "default"));
    assert_false(passes(&base, &other, 10));
    assert_true(lb_run_set_fact(&other, "device", "another model"));
    assert_true(passes(&base, &other, 10));
    other.rows[0].status = LB_STATUS_WRONG;
    assert_false(passes(&base, &other, 10));
    lb_run_free(&base);
    lb_run_free(&other);
}

static void a_run_that_could_hide_a_slowdown_fails_the_gate(void **state) {
    (void)state;
    lb_run base = flat_run(100, 1);
    lb_run partial = flat_run(100, 2);
    lb_run skipping = flat_run(100, 3);
    lb_run blind = {0};
    assert_true(lb_run_set_fact(&partial, "state", "partial"));
    skipping.rows[7].status = LB_STATUS_SKIPPED;
    add_curve(&blind, (curve_plan){"1:1000", .flat_us = 200, .no_intervals = true});
    assert_false(passes(&base, &partial, 10));
    assert_false(passes(&base, &skipping, 10));
    assert_false(passes(&base, &blind, 10));
    lb_run_free(&base);
    lb_run_free(&partial);
    lb_run_free(&skipping);
    lb_run_free(&blind);
}

static double best_at_20(double at) {
    return 100 + fabs(at - 20);
}

static double best_at_60(double at) {
    return 50 + fabs(at - 60);
}

static void give_one_job(lb_row *row) {
    row->job = "n=1000";
}

static void each_run_has_its_own_best_setting(void **state) {
    (void)state;
    lb_run base = {0};
    lb_run other = {0};
    add_curve(&base, (curve_plan){"1:100", best_at_20, .describe = give_one_job});
    add_curve(&other, (curve_plan){"1:100", best_at_60, .describe = give_one_job});
    lb_pair pair = join(&base, &other);
    const lb_bests bests = lb_bests_of(lb_leading_sweep(&pair, pair.matches));
    assert_true(bests.in_base->base->value == 20 && bests.in_other->other->value == 60);
    assert_int_equal(lb_dearest_sweep(&pair, pair.matches).count, 100);
    lb_pair_free(&pair);
    lb_run_free(&base);
    lb_run_free(&other);
}

static lb_shifts shifts_between(const lb_run *base, const lb_run *other) {
    lb_pair pair = join(base, other);
    const lb_shifts shifts = lb_shifts_of(&pair, pair.matches);
    lb_pair_free(&pair);
    return shifts;
}

static void a_cliff_is_followed_to_its_new_place(void **state) {
    (void)state;
    lb_run runs[3] = {0};
    for (uint64_t i = 0; i < LB_COUNT(runs); i++) {
        add_curve(&runs[i],
                  (curve_plan){"1:1024", i < 2 ? time_with_42_registers : time_with_40_registers,
                               .describe = i < 2 ? describe_42_registers : describe_40_registers,
                               .axis = "threads", .noise = 0.005, .seed = i});
    }
    assert_int_equal(shifts_between(&runs[0], &runs[1]).count, 0);
    const lb_shifts shifts = shifts_between(&runs[0], &runs[2]);
    assert_int_equal(shifts.count, 1);
    assert_true(shifts.items[0].base.after->value == 641);
    assert_true(shifts.items[0].other.after->value == 769);
    for (size_t i = 0; i < LB_COUNT(runs); i++) {
        lb_run_free(&runs[i]);
    }
}

static lb_run run_of(const char *scenario, const char *role) {
    lb_run run = flat_run(100, 1);
    run.row_count = 2;
    run.rows[0].scenario = "ceilings";
    run.rows[1].scenario = scenario;
    run.rows[1].role = role;
    return run;
}

static lb_coverage coverage(const lb_run *base, const lb_run *other) {
    lb_pair pair = join(base, other);
    const lb_coverage found = lb_coverage_of(pair.matches);
    lb_pair_free(&pair);
    assert_int_equal(passes(base, other, 10), found == LB_CHECKED);
    return found;
}

static void the_ceilings_pass_the_gate_only_where_there_is_nothing_else(void **state) {
    (void)state;
    lb_run base = run_of("demo", "tuned");
    lb_run other = run_of("demo", "tuned");
    lb_run bare = run_of("ceilings", "ceiling");
    lb_row *const kernel = &other.rows[1];
    assert_true(lb_run_set_fact(&other, "device", "another model"));
    assert_int_equal(coverage(&base, &other), LB_CHECKED);
    assert_int_equal(coverage(&bare, &bare), LB_CHECKED);
    assert_int_equal(coverage(&bare, &other), LB_ONLY_IN_OTHER);
    assert_int_equal(coverage(&other, &bare), LB_ONLY_IN_BASE);
    kernel->ci_low_us = kernel->ci_high_us = NAN;
    assert_int_equal(coverage(&base, &other), LB_NO_INTERVAL);
    kernel->status = LB_STATUS_SKIPPED;
    assert_int_equal(coverage(&base, &other), LB_NO_SHARED_TIME);
    kernel->workload = 2;
    assert_int_equal(coverage(&base, &other), LB_OTHER_WORKLOAD);
    kernel->params = "n=1";
    assert_int_equal(coverage(&base, &other), LB_NO_SHARED_KEY);
    base.rows[0].scenario = other.rows[0].scenario = "demo";
    base.rows[0].role = other.rows[0].role = "ceiling";
    assert_int_equal(coverage(&base, &other), LB_NO_SHARED_KEY);
    lb_run_free(&base);
    lb_run_free(&other);
    lb_run_free(&bare);
}

/* CUB's sum took 5.85 us in one process on an H100, and 6.53 us in another. */
static void a_launchs_shift_between_processes_is_no_slowdown_and_a_microsecond_is(void **state) {
    (void)state;
    lb_run runs[] = {flat_run(5.85, 1), flat_run(6.5, 2), flat_run(6.85, 3)};
    assert_true(passes(&runs[0], &runs[1], 10));
    assert_false(passes(&runs[0], &runs[2], 10));
    assert_int_equal(change(timed(5.85, 0.05), timed(6.53, 0.05)), LB_CHANGE_INCONCLUSIVE);
    assert_int_equal(change(timed(6.53, 0.05), timed(5.85, 0.05)), LB_CHANGE_INCONCLUSIVE);
    assert_int_equal(change(timed(6.85, 0.05), timed(5.85, 0.05)), LB_CHANGE_FASTER);
    for (size_t i = 0; i < LB_COUNT(runs); i++) {
        lb_run_free(&runs[i]);
    }
}

static void another_sm_count_is_another_model_to_the_gate(void **state) {
    (void)state;
    lb_run base = flat_run(100, 1);
    lb_run other = flat_run(100, 2);
    other.row_count--;
    assert_true(lb_run_set_fact(&other, "sm_count", "132"));
    assert_false(passes(&base, &other, 10));
    assert_true(lb_run_set_fact(&base, "sm_count", "30"));
    assert_true(passes(&base, &other, 10));
    lb_run_free(&base);
    lb_run_free(&other);
}

static void make_cold(lb_row *row) {
    row->cache = "cold";
}

static void the_closest_keys_differ_in_as_little_as_can_be(void **state) {
    (void)state;
    lb_run base = {0};
    lb_run other = {0};
    add_curve(&base, (curve_plan){"1:9", .flat_us = 1, .experiment = "a"});
    add_curve(&base, (curve_plan){"1:9", .flat_us = 1, .experiment = "m"});
    add_curve(&other, (curve_plan){"1:9", .flat_us = 1, .experiment = "b"});
    add_curve(&other, (curve_plan){"5:9", .flat_us = 1, .experiment = "m", .describe = make_cold});
    lb_pair pair = join(&base, &other);
    const lb_mismatch closest = lb_closest_keys(pair.matches);
    assert_string_equal(closest.base->experiment, "m");
    assert_int_equal(closest.column_count, 1);
    assert_string_equal(closest.columns[0]->name, "cache");
    lb_pair_free(&pair);
    lb_run_free(&base);
    lb_run_free(&other);
}

static void grow_bytes(lb_row *row) {
    row->job = "m=1";
    row->bytes = 4 * row->value;
}

static void a_size_that_passes_for_a_launch_setting_has_no_best(void **state) {
    (void)state;
    lb_run run = {0};
    add_curve(&run, (curve_plan){"1:100", best_at_20, .describe = grow_bytes});
    lb_pair pair = join(&run, &run);
    assert_int_equal(lb_leading_sweep(&pair, pair.matches).count, 0);
    assert_null(lb_bests_for(pair.matches, run.rows).in_base);
    lb_pair_free(&pair);
    lb_run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_must_clear_the_least_effect_with_its_interval),
        cmocka_unit_test(equal_medians_with_wide_or_no_intervals_are_inconclusive),
        cmocka_unit_test(a_tenth_of_a_microsecond_is_no_change),
        cmocka_unit_test(a_median_edited_out_of_its_interval_still_counts),
        cmocka_unit_test(noise_is_the_same_and_a_tenth_more_is_slower),
        cmocka_unit_test(unmatched_rows_and_other_workloads_are_counted_and_not_compared),
        cmocka_unit_test(an_absent_point_fails_the_gate_within_one_model_and_preset),
        cmocka_unit_test(a_run_that_could_hide_a_slowdown_fails_the_gate),
        cmocka_unit_test(each_run_has_its_own_best_setting),
        cmocka_unit_test(a_cliff_is_followed_to_its_new_place),
        cmocka_unit_test(the_ceilings_pass_the_gate_only_where_there_is_nothing_else),
        cmocka_unit_test(a_launchs_shift_between_processes_is_no_slowdown_and_a_microsecond_is),
        cmocka_unit_test(another_sm_count_is_another_model_to_the_gate),
        cmocka_unit_test(the_closest_keys_differ_in_as_little_as_can_be),
        cmocka_unit_test(a_size_that_passes_for_a_launch_setting_has_no_best),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
