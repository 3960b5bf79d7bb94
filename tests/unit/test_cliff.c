#include "analysis/cliffs/cliff.h"
#include "support/curves.h"

#include <math.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static const char dense[] = "1:1024";
static const char sparse[] = "32:1024:32,33:1024:32,36:1024:32";
static const char sizes[] = "2^10:2^28:*2";

/* What is left of a curve's cliffs once its run is gone. */
typedef struct finding {
    size_t count;
    double at; /* these three are of the first cliff */
    double ratio;
    lb_cliff first;
    double from;    /* the point before it */
    double last_at; /* these two are of the last cliff */
    lb_cliff last;
    size_t omitted;
} finding;

static finding find(curve_plan plan) {
    lb_run run = {0};
    lb_run_set_fact(&run, "l2_bytes", "52428800");
    lb_run_set_fact(&run, "sm_count", "132");
    add_curve(&run, plan);
    lb_cliffs cliffs;
    lb_cliffs_find(&run, lb_run_rows(&run), &cliffs);
    finding found = {.count = cliffs.count, .omitted = cliffs.omitted};
    if (cliffs.count > 0) {
        found.first = cliffs.items[0];
        found.at = found.first.after->value;
        found.ratio = found.first.ratio;
        found.from = found.first.before->value;
        found.last = cliffs.items[cliffs.count - 1];
        found.last_at = found.last.after->value;
    }
    lb_run_free(&run);
    return found;
}

#define CAUSE(name, from, to, ...)                                                                 \
    (&(lb_cause){.kind = LB_CAUSE_##name, .before = (from), .after = (to), __VA_ARGS__})
#define COUNT(name, from, to) CAUSE(name, from, to, .limit = 0)
#define ONE_BLOCK_LEFT(registers)                                                                  \
    CAUSE(RESIDENT_BLOCKS, 2, 1, .limiter = LB_LIMITER_REGISTERS, .limit = (registers))

static const lb_cause *const unexplained = NULL;

static void expect_cause(lb_cliff cliff, const lb_cause *cause) {
    assert_int_equal(cliff.causes.count, cause != NULL ? 1 : 0);
    if (cause != NULL) {
        assert_int_equal(cliff.causes.items->kind, cause->kind);
        assert_near(cliff.causes.items->before, cause->before, 0);
        assert_near(cliff.causes.items->after, cause->after, 0);
        assert_int_equal(cliff.causes.items->limiter, cause->limiter);
        assert_near(cliff.causes.items->limit, cause->limit, 0);
    }
}

static void expect_one(finding found, double at, double ratio, const lb_cause *cause) {
    assert_int_equal(found.count, 1);
    assert_near(found.at, at, 0);
    assert_near(found.ratio, ratio, 0.04 * ratio);
    expect_cause(found.first, cause);
}

static void flat_noise_has_no_cliff_over_many_seeds(void **state) {
    (void)state;
    static const char *const sweeps[][2] = {
        {dense, "threads"}, {sparse, "threads"}, {"1:200", "blocks"}, {sizes, "n"}};
    static const double noises[] = {0.01, 0.04, 0.1};
    for (uint64_t seed = 0; seed < 600; seed++) {
        const char *const *const sweep = sweeps[seed % LB_COUNT(sweeps)];
        const finding found = find((curve_plan){
            .values = sweep[0],
            .axis = sweep[1],
            .flat_us = 100,
            .describe = lb_same(sweep[1], "threads") ? describe_42_registers : NULL,
            .noise = noises[seed % LB_COUNT(noises)],
            .no_intervals = seed % 5 == 0,
            .seed = seed,
        });
        if (found.count > 0) {
            fail_msg("seed %d has a cliff at %g", (int)seed, found.at);
        }
    }
}

static void the_register_cliff_is_found_behind_taller_teeth(void **state) {
    (void)state;
    assert_true(time_with_42_registers(33) / time_with_42_registers(32) > 1.9);
    for (uint64_t seed = 0; seed < 20; seed++) {
        curve_plan plan = {.values = seed % 2 == 0 ? dense : sparse,
                           .axis = "threads",
                           .time_us = time_with_42_registers,
                           .describe = describe_42_registers,
                           .noise = 0.01,
                           .seed = seed};
        expect_one(find(plan), 641, 1.28, ONE_BLOCK_LEFT(42));
        plan.time_us = time_with_40_registers;
        plan.describe = describe_40_registers;
        expect_one(find(plan), 769, 1.28, ONE_BLOCK_LEFT(40));
    }
}

static void the_register_cliff_is_found_in_a_close_up(void **state) {
    (void)state;
    expect_one(find((curve_plan){.values = "630:650",
                                 .axis = "threads",
                                 .time_us = time_with_42_registers,
                                 .describe = describe_42_registers}),
               641, 1.28, ONE_BLOCK_LEFT(42));
}

static void describe_a_grid_of_one_block_an_sm(lb_row *row) {
    describe_42_registers(row);
    row->waves = 1 / row->blocks_per_sm;
}

static void a_limit_that_the_grid_does_not_reach_explains_nothing(void **state) {
    (void)state;
    expect_one(find((curve_plan){.values = dense,
                                 .axis = "threads",
                                 .time_us = time_with_42_registers,
                                 .describe = describe_a_grid_of_one_block_an_sm}),
               641, 1.28, COUNT(WARPS, 20, 21));
}

static double planted_at_500(double threads) {
    return 100 * ceil(threads / 32) * 32 / threads * (threads >= 500 ? 1.2 : 1);
}

static double dropping_at_800(double threads) {
    return 100 * ceil(threads / 32) * 32 / threads * (threads >= 800 ? 0.8 : 1);
}

static double planted_on_a_slope(double blocks) {
    return 1000 / blocks * (blocks >= 77 ? 1.3 : 1);
}

static void a_planted_step_is_found_at_its_place_and_left_unexplained(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        curve_plan plan = {.values = dense, .axis = "threads", .noise = 0.01, .seed = seed};
        plan.no_intervals = seed % 2 == 1;
        plan.time_us = planted_at_500;
        expect_one(find(plan), 500, 1.2, unexplained);
        plan.time_us = dropping_at_800;
        expect_one(find(plan), 800, 0.8, unexplained);
        plan.values = "1:200";
        plan.axis = "blocks";
        plan.time_us = planted_on_a_slope;
        expect_one(find(plan), 77, 1.3, unexplained);
    }
}

static void a_step_within_the_intervals_is_no_cliff(void **state) {
    (void)state;
    const curve_plan plan = {.values = "60:90", .time_us = planted_on_a_slope, .noise = 0.2};
    assert_int_equal(find(plan).count, 0);
}

static double saturating(double x) {
    return 3 + 1e6 / x;
}

static double launch_then_linear(double x) {
    return fmax(3, x / 1e5);
}

static double quadratic(double x) {
    return 3 + x * x / 100;
}

static void smooth_trends_and_bends_are_no_cliffs(void **state) {
    (void)state;
    static double (*const models[])(double) = {saturating, launch_then_linear, quadratic};
    static const char *const sweeps[] = {"1:200", sizes, "1:10^9:*10", "1:4096:*8",
                                         "4:260:16,124,127:129,255:257"};
    for (size_t m = 0; m < LB_COUNT(models); m++) {
        for (size_t s = 0; s < LB_COUNT(sweeps); s++) {
            const curve_plan plan = {.values = sweeps[s], .time_us = models[m], .noise = 0.005};
            assert_int_equal(find(plan).count, 0);
        }
    }
}

static double falling_by_fits(double x) {
    return x <= 16 ? 1000 / sqrt(x) : fmax(4000 / x, 4000.0 / 32);
}

static void a_falling_curve_may_fall_as_fast_as_one_over_x(void **state) {
    (void)state;
    assert_int_equal(find((curve_plan){.values = "1:256:*2", .time_us = falling_by_fits}).count, 0);
}

static void three_points_are_no_sweep(void **state) {
    (void)state;
    assert_int_equal(find((curve_plan){.values = "76:78", .time_us = planted_on_a_slope}).count, 0);
    assert_int_equal(find((curve_plan){.values = "75:78", .time_us = planted_on_a_slope}).count, 1);
}

static double cached_then_not(double n) {
    return 3 + 4 * n / (4 * n < 52428800 ? 6e6 : 3e6);
}

static void describe_floats(lb_row *row) {
    row->bytes = 4 * row->value;
    row->waves = row->value / 1e5;
}

static void describe_cold_floats(lb_row *row) {
    describe_floats(row);
    row->cache = "cold";
}

static void a_step_on_a_size_axis_is_set_against_the_cache(void **state) {
    (void)state;
    curve_plan plan = {.values = sizes, .time_us = cached_then_not, .describe = describe_floats};
    const finding hot = find(plan);
    assert_int_equal(hot.count, 1);
    assert_near(hot.at, 1 << 24, 0);
    assert_in_range(lround(100 * hot.ratio), 140, 200);
    expect_cause(hot.first, CAUSE(WORKING_SET, 0x1p25, 0x1p26, .limit = 52428800));
    plan.describe = describe_cold_floats;
    expect_one(find(plan), hot.at, hot.ratio, unexplained);
}

static double by_waves(double blocks) {
    return 1000 * ceil(blocks / 132) / blocks;
}

static void describe_one_block_an_sm(lb_row *row) {
    row->waves = row->value / 132;
}

static void describe_blocks(lb_row *row) {
    row->blocks = row->value;
    row->waves = row->value / 528;
}

static void describe_lone_block(lb_row *row) {
    row->blocks = row->value > 132 ? 3 : 1;
}

static void describe_spill(lb_row *row) {
    row->local_bytes = row->value > 132 ? 96 : 0;
}

static double by_tail(double blocks) {
    return blocks > 528 ? 125 : 100;
}

static void a_second_wave_explains_a_step_between_doubled_grids(void **state) {
    (void)state;
    curve_plan plan = {.values = "35:9000:*2", .time_us = by_tail, .describe = describe_blocks};
    expect_one(find(plan), 560, 1.25, COUNT(WAVES, 1, 2));
    plan.values = "33:9000:*2"; /* two full waves have no tail */
    expect_one(find(plan), 1056, 1.25, unexplained);
}

static void describe_remainder(lb_row *row) {
    row->blocks = 100;
    row->threads = 512;
    row->loop_trips = row->value > 132 ? 6 : 3;
}

static void describe_fewer_trips(lb_row *row) {
    describe_remainder(row);
    row->loop_trips = 9 - row->loop_trips;
}

static void describe_unknown_trips(lb_row *row) {
    describe_remainder(row);
    row->loop_trips -= 3;
}

static void describe_longer_shares(lb_row *row) {
    describe_remainder(row);
    row->blocks = 132 * 300 / row->loop_trips;
}

static void describe_another_job_of_as_many_bytes(lb_row *row) {
    describe_remainder(row);
    row->job = row->value > 132 ? "n=2" : "n=1";
    row->bytes = 1000;
}

static void loop_trips_explain_a_step_only_beyond_a_threads_share(void **state) {
    (void)state;
    curve_plan plan = {.values = "1:200", .time_us = by_waves, .describe = describe_remainder};
    expect_one(find(plan), 133, 2, COUNT(LOOP_TRIPS, 3, 6));
    plan.describe = describe_another_job_of_as_many_bytes;
    expect_one(find(plan), 133, 2, COUNT(LOOP_TRIPS, 3, 6));
    plan.describe = describe_fewer_trips;
    expect_one(find(plan), 133, 2, unexplained);
    plan.describe = describe_unknown_trips;
    expect_one(find(plan), 133, 2, unexplained);
    plan.describe = describe_longer_shares;
    expect_one(find(plan), 133, 2, unexplained);
}

static void the_grid_and_spills_explain_a_step(void **state) {
    (void)state;
    curve_plan plan = {
        .values = "1:200", .time_us = by_waves, .describe = describe_one_block_an_sm};
    expect_one(find(plan), 133, 2, COUNT(WAVES, 1, 2));
    plan.describe = describe_blocks;
    expect_one(find(plan), 133, 2, COUNT(BUSIEST_SM, 1, 2));
    plan.describe = describe_lone_block;
    expect_one(find(plan), 133, 2, COUNT(BLOCKS, 1, 3));
    plan.describe = describe_spill;
    expect_one(find(plan), 133, 2, COUNT(SPILLS, 0, 96));
}

static double spiking_at_128(double clusters) {
    return clusters * clusters * (clusters == 128 ? 1.76 : 1);
}

static void a_spike_counts_once_and_only_with_an_interval(void **state) {
    (void)state;
    curve_plan plan = {.values = "8:256:8,124,127,129", .time_us = spiking_at_128};
    expect_one(find(plan), 128, 1.76, unexplained);
    plan.no_intervals = true;
    assert_int_equal(find(plan).count, 0);
}

static double misaligned_after_4096(double events) {
    return events == 4097 ? 143 : 100;
}

static void describe_two_jobs(lb_row *row) {
    row->job = row->value > 4096 ? "size=large" : "size=small";
}

static void a_step_off_a_round_size_hints_at_alignment(void **state) {
    (void)state;
    curve_plan plan = {.values = "4090:4110", .time_us = misaligned_after_4096};
    expect_one(find(plan), 4097, 1.43, unexplained);
    assert_false(find(plan).first.may_be_misaligned);
    plan.describe = describe_two_jobs;
    plan.values = "4090:4103"; /* no aligned size follows, to show whether the time returns */
    const finding found = find(plan);
    expect_cause(found.first, unexplained);
    assert_true(found.first.may_be_misaligned);
}

static void describe_wider_kernel(lb_row *row) {
    const bool wide = row->value > 4096;
    row->threads = wide ? 416 : 208;
    row->blocks_per_sm = wide ? 2 : 4;
    row->registers = wide ? 72 : 71;
    row->waves = 16;
}

static void fewer_but_larger_blocks_are_no_loss_of_residency(void **state) {
    (void)state;
    expect_one(find((curve_plan){.values = "4090:4110",
                                 .time_us = misaligned_after_4096,
                                 .describe = describe_wider_kernel}),
               4097, 1.43, COUNT(OTHER_KERNEL, 71, 72));
}

static void describe_gap(lb_row *row) {
    if (row->value == 77 || row->value == 150) {
        row->status = LB_STATUS_WRONG;
        row->median_us = NAN;
    }
}

static void rows_without_a_time_are_passed_over(void **state) {
    (void)state;
    expect_one(find((curve_plan){
                   .values = "0:200", .time_us = planted_on_a_slope, .describe = describe_gap}),
               78, 1.27, unexplained);
}

/* The step at 100 k is 20 + k percent. */
static double staircase(double x) {
    double time_us = 1;
    for (int k = 1; 100 * k <= x; k++) {
        time_us *= 1.2 + k / 100.0;
    }
    return time_us;
}

static void of_too_many_cliffs_the_tallest_are_kept_in_order(void **state) {
    (void)state;
    const finding found = find((curve_plan){.values = "1:6850", .time_us = staircase});
    assert_int_equal(found.count, LB_MAX_CLIFFS);
    assert_int_equal(found.omitted, 68 - LB_MAX_CLIFFS);
    assert_near(found.at, 500, 0);
}

static double with_teeth(double threads) {
    return 100 * ceil(threads / 32) * 32 / threads;
}

static double cubic(double n) {
    return 8 + n * n / 500 + n * n * n / 2e5;
}

static void noise_on_a_trend_makes_no_cliff(void **state) {
    (void)state;
    static double (*const models[])(double) = {saturating, quadratic, cubic, with_teeth};
    static const char *const sweeps[] = {dense, sparse, "8:1024:8"};
    for (uint64_t seed = 0; seed < 360; seed++) {
        const finding found = find((curve_plan){.values = sweeps[seed % LB_COUNT(sweeps)],
                                                .axis = "threads",
                                                .time_us = models[seed % LB_COUNT(models)],
                                                .noise = seed % 5 < 3 ? 0.03 : 0.1,
                                                .no_intervals = seed % 5 < 2,
                                                .seed = seed});
        if (found.count > 0) {
            fail_msg("seed %d has a cliff at %g", (int)seed, found.at);
        }
    }
}

/* As wide as a row's interval gets when its sampling stops early. */
static void widen(lb_row *row) {
    const double reach_us = fmax(0.1, row->median_us / 100);
    row->ci_low_us = row->median_us - reach_us;
    row->ci_high_us = row->median_us + reach_us;
}

static int ramp_steps;

static double ramp_from_300(double x) {
    return 100 * pow(1.8, fmin(fmax(x - 300, 0) / ramp_steps, 1));
}

static void a_ramp_is_one_cliff_of_its_whole_height(void **state) {
    (void)state;
    for (ramp_steps = 1; ramp_steps <= 8; ramp_steps++) {
        curve_plan plan = {
            .values = "200:400", .time_us = ramp_from_300, .noise = 0.005, .describe = widen};
        for (int by_warp = 0; by_warp < 2; by_warp++, plan.axis = "threads") {
            const finding found = find(plan);
            expect_one(found, 300 + ramp_steps, 1.8, unexplained);
            assert_near(found.from, 300, 0);
        }
    }
}

static double slow_inside_a_warp(double threads) {
    return with_teeth(threads) * (threads >= 331 && threads < 345 ? 1.5 : 1);
}

static double slow_from_a_tooth(double threads) {
    return with_teeth(threads) * (threads >= 321 && threads < 345 ? 1.5 : 1);
}

static void both_ends_of_a_stretch_inside_a_warp_are_found(void **state) {
    (void)state;
    curve_plan plan = {.values = dense, .axis = "threads", .noise = 0.01, .describe = widen};
    for (int at_tooth = 0; at_tooth < 2; at_tooth++) {
        plan.time_us = at_tooth ? slow_from_a_tooth : slow_inside_a_warp;
        const finding found = find(plan);
        assert_int_equal(found.count, 2);
        assert_near(found.at, at_tooth ? 321 : 331, 0);
        assert_near(found.last_at, 345, 0);
        assert_near(found.last.ratio, 1 / 1.5, 0.02);
    }
}

static double planted_at_481(double threads) {
    return with_teeth(threads) * (threads > 480 ? 1.22 : 1);
}

static void a_step_between_noisy_plateaus_needs_no_intervals(void **state) {
    (void)state;
    int located = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        const finding found = find((curve_plan){.values = "8:1024:8",
                                                .axis = "threads",
                                                .time_us = planted_at_481,
                                                .noise = 0.04,
                                                .no_intervals = true,
                                                .seed = seed});
        located += found.count == 1 && found.at == 488;
    }
    assert_in_range(located, 45, 50);
}

static void describe_full_sm(lb_row *row) {
    widen(row);
    row->threads = row->value;
    row->blocks_per_sm = fmin(32, floor(64 / ceil(row->value / 32)));
    row->limiter = "warps";
    row->waves = 10;
}

/* The trend is steep and uneven, so that whole warps alone do not show the step. */
static double climbing_with_a_step(double threads) {
    return pow(threads, 1.3) * (1 + 0.03 * sin(threads / 11)) * (threads > 512 ? 1.11 : 1);
}

static double late_tooth(double threads) {
    return threads > 512 && threads <= 516 ? 100
                                           : with_teeth(threads) * (threads > 516 ? 1.055 : 1);
}

static void residency_explains_only_a_step_that_stands_where_it_changes(void **state) {
    (void)state;
    curve_plan plan = {.values = "256:1024",
                       .axis = "threads",
                       .time_us = climbing_with_a_step,
                       .describe = describe_full_sm};
    expect_one(find(plan), 513, 1.11, CAUSE(RESIDENT_BLOCKS, 4, 3, .limiter = LB_LIMITER_WARPS));
    plan.time_us = late_tooth;
    assert_true(late_tooth(517) / late_tooth(516) > 1.1);
    assert_int_equal(find(plan).count, 0);
}

static double products(double n) {
    return 20 + n * n * n / 1e7;
}

static double products_beyond_l2(double n) {
    return products(n) * (n > 2500 ? 2 : 1);
}

static void describe_products(lb_row *row) {
    row->work = pow(row->value, 3);
    row->bytes = 12 * row->value * row->value;
}

static double padded(double n) {
    return 256 * ceil(n / 256);
}

static void describe_padded(lb_row *row) {
    row->work = padded(row->value);
}

static void time_that_follows_the_work_is_no_cliff(void **state) {
    (void)state;
    curve_plan plan = {.values = "375:3000:*2", .time_us = products, .describe = describe_products};
    assert_int_equal(find(plan).count, 0);
    plan.time_us = products_beyond_l2;
    assert_near(find(plan).at, 3000, 0);
    plan = (curve_plan){.values = "100:700:10", .time_us = padded};
    assert_int_equal(find(plan).count, 2);
    plan.describe = describe_padded;
    assert_int_equal(find(plan).count, 0);
}

static void growth_may_go_on_steepening_at_the_end_of_a_sweep(void **state) {
    (void)state;
    assert_int_equal(find((curve_plan){.values = "25:1600:*2", .time_us = cubic}).count, 0);
}

/* Sizes that are no power of two cost a little more. */
static double two_stages(double n) {
    return (n > 2048 ? 6 : 4) * (fmod(n, 512) == 0 ? 1 : 1.08) + n / 1e6;
}

static void describe_two_stages(lb_row *row) {
    widen(row);
    row->work = row->value;
    row->blocks = ceil(row->value / 2048);
}

static void more_work_excuses_no_step_where_the_launch_hides_the_work(void **state) {
    (void)state;
    expect_one(find((curve_plan){.values = "500,1024:2^20:*2,5000,20000,50000,200000",
                                 .time_us = two_stages,
                                 .describe = describe_two_stages}),
               4096, 1.5, COUNT(BLOCKS, 1, 2));
}

static double stalling(double x) {
    return 1e4 / x * (x > 20 ? 1.9 : 1);
}

static double in_launches(double x) {
    return 100 * ceil(120 / x);
}

static void a_falling_curve_that_stalls_has_a_cliff_but_a_tread_is_none(void **state) {
    (void)state;
    expect_one(find((curve_plan){.values = "4:256:*2", .time_us = stalling}), 32, 1.9, unexplained);
    const finding found =
        find((curve_plan){.values = "10,20,30,40,59,60,120", .time_us = in_launches});
    assert_true(found.count == 0 || (found.ratio < 1 && found.last.ratio < 1));
}

static double slow_off_sectors(double n) {
    return fmod(n, 8) == 0 ? 100 : 125;
}

static double slow_past_a_threshold(double n) {
    return n > 65536 ? 125 : 100;
}

static double partly_back_on_sectors(double n) {
    const double slow = fmod(n, 8) == 0 ? 108 : 114;
    return n > 65536 ? slow : 100;
}

static void describe_kernel_by_size(lb_row *row) {
    static const char *const jobs[] = {"n=a", "n=b", "n=c"};
    row->job = jobs[(row->value > 65536) + (row->value >= 65544)];
    row->registers = row->value == 65536 ? 40 : 44;
}

static void alignment_is_the_cause_where_the_time_returns_with_it(void **state) {
    (void)state;
    curve_plan plan = {.values = "65536:65540,65544:65568:8",
                       .time_us = slow_off_sectors,
                       .describe = describe_kernel_by_size};
    const finding found = find(plan);
    assert_int_equal(found.count, 2);
    expect_cause(found.first, CAUSE(ALIGNMENT, 65536, 65537, .limit = 8));
    expect_cause(found.last, CAUSE(ALIGNMENT, 65540, 65544, .limit = 8));
    plan.time_us = partly_back_on_sectors;
    expect_cause(find(plan).first, CAUSE(ALIGNMENT, 65536, 65537, .limit = 8));
    plan.time_us = slow_past_a_threshold;
    expect_one(find(plan), 65537, 1.25, COUNT(OTHER_KERNEL, 40, 44));
}

static double small_step(double x) {
    return x > 20 ? 3.42 : 3;
}

static void a_stated_tick_tells_wide_intervals_from_a_coarse_timer(void **state) {
    (void)state;
    lb_run run = {0};
    add_curve(&run, (curve_plan){.values = "1:40", .time_us = small_step, .describe = widen});
    lb_cliffs cliffs;
    lb_cliffs_find(&run, lb_run_rows(&run), &cliffs);
    assert_int_equal(cliffs.count, 0);
    lb_run_set_fact(&run, "timer_tick_us", "0.032");
    lb_cliffs_find(&run, lb_run_rows(&run), &cliffs);
    assert_int_equal(cliffs.count, 1);
    lb_run_free(&run);
}

static double fast_at_powers_of_two(double threads) {
    return log2(threads) == round(log2(threads)) ? 50 : 1000;
}

static void every_step_is_found_where_only_powers_of_two_are_fast(void **state) {
    (void)state;
    const finding found = find((curve_plan){
        .values = "32:544:32", .axis = "threads", .time_us = fast_at_powers_of_two, .noise = 0.01});
    assert_int_equal(found.count, 7); /* past 64, and on both sides of 128, 256 and 512 */
    assert_near(found.at, 96, 0);
    assert_near(found.last_at, 544, 0);
    assert_near(found.last.ratio, 20, 1);
}

static double ever_steeper(double side) {
    return 100 + 300 * pow((side - 8) / 8, 4);
}

static void describe_one_job(lb_row *row) {
    row->bytes = 1e6;
}

static void a_sweep_of_one_job_that_ends_in_a_wall_has_a_cliff_from_its_foot(void **state) {
    (void)state;
    curve_plan plan = {.values = "8:16:2", .time_us = ever_steeper, .describe = describe_one_job};
    const finding found = find(plan);
    expect_one(found, 16, 4, unexplained);
    assert_near(found.from, 8, 0);
    plan.describe = describe_products; /* a growing job may steepen */
    assert_true(find(plan).from != 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flat_noise_has_no_cliff_over_many_seeds),
        cmocka_unit_test(the_register_cliff_is_found_behind_taller_teeth),
        cmocka_unit_test(the_register_cliff_is_found_in_a_close_up),
        cmocka_unit_test(a_limit_that_the_grid_does_not_reach_explains_nothing),
        cmocka_unit_test(a_planted_step_is_found_at_its_place_and_left_unexplained),
        cmocka_unit_test(a_step_within_the_intervals_is_no_cliff),
        cmocka_unit_test(smooth_trends_and_bends_are_no_cliffs),
        cmocka_unit_test(a_falling_curve_may_fall_as_fast_as_one_over_x),
        cmocka_unit_test(three_points_are_no_sweep),
        cmocka_unit_test(every_step_is_found_where_only_powers_of_two_are_fast),
        cmocka_unit_test(a_sweep_of_one_job_that_ends_in_a_wall_has_a_cliff_from_its_foot),
        cmocka_unit_test(a_step_on_a_size_axis_is_set_against_the_cache),
        cmocka_unit_test(the_grid_and_spills_explain_a_step),
        cmocka_unit_test(a_second_wave_explains_a_step_between_doubled_grids),
        cmocka_unit_test(loop_trips_explain_a_step_only_beyond_a_threads_share),
        cmocka_unit_test(a_spike_counts_once_and_only_with_an_interval),
        cmocka_unit_test(a_step_off_a_round_size_hints_at_alignment),
        cmocka_unit_test(fewer_but_larger_blocks_are_no_loss_of_residency),
        cmocka_unit_test(rows_without_a_time_are_passed_over),
        cmocka_unit_test(of_too_many_cliffs_the_tallest_are_kept_in_order),
        cmocka_unit_test(noise_on_a_trend_makes_no_cliff),
        cmocka_unit_test(a_ramp_is_one_cliff_of_its_whole_height),
        cmocka_unit_test(both_ends_of_a_stretch_inside_a_warp_are_found),
        cmocka_unit_test(a_step_between_noisy_plateaus_needs_no_intervals),
        cmocka_unit_test(residency_explains_only_a_step_that_stands_where_it_changes),
        cmocka_unit_test(time_that_follows_the_work_is_no_cliff),
        cmocka_unit_test(growth_may_go_on_steepening_at_the_end_of_a_sweep),
        cmocka_unit_test(more_work_excuses_no_step_where_the_launch_hides_the_work),
        cmocka_unit_test(a_falling_curve_that_stalls_has_a_cliff_but_a_tread_is_none),
        cmocka_unit_test(alignment_is_the_cause_where_the_time_returns_with_it),
        cmocka_unit_test(a_stated_tick_tells_wide_intervals_from_a_coarse_timer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
