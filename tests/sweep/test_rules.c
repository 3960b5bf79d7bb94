/* The choice of grid rule, and which launches are safe, for models of how kernels index. */
#include "base/process.h"
#include "harness/plan/check_tables.h"
#include "harness/plan/plan.h"
#include "support/files.h"
#include "sweep/common/options.h"
#include "sweep/replay/hazards.h"
#include "sweep/replay/scenario.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

static const lb_card_traits card = {.sm_count = 10, .sm_threads = 2048, .sm_blocks = 32};
static const lb_shape flat = {{40, 1, 1}, {256, 1, 1}, 0};
static const lb_shape square = {{20, 10, 1}, {16, 16, 1}, 0};

/* Frees the plan of the call before. `options` ends with NULL. */
static lb_sweep_plan *try_plan(lb_shape original, uint64_t cluster, const char *const *options,
                               lb_error *error) {
    static lb_sweep_plan plan;
    lb_values_free(&plan.x.values);
    lb_values_free(&plan.y.values);
    lb_values_free(&plan.blocks.values);
    plan = (lb_sweep_plan){original,
                           {cluster, 1, 1},
                           .most_threads = 1024,
                           .grid_divisor = {original.grid[0], original.grid[1]},
                           .mapped_bytes = 1 << 21,
                           .card = card};
    lb_words words = {0};
    for (; *options != NULL; options++) {
        lb_words_addf(&words, "%s", *options);
    }
    lb_arguments arguments;
    assert_true(
        lb_arguments_parse(&arguments, lb_sweep_options, (int)words.count, words.items, error));
    const bool ok = lb_sweep_plan_read(&plan, &arguments, error);
    lb_words_free(&words);
    return ok ? &plan : NULL;
}

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})
static const char *const none[] = {NULL};

/* Whether a launch gives the right output. */
typedef bool model(void *unused, const lb_shape *shape);

static lb_attempt probe_model(void *context, const lb_relaunch *launch) {
    model *const works = *(model **)context;
    return (lb_attempt){works(NULL, &launch->shape) ? LB_MATCHES : LB_DIFFERS, 10};
}

static lb_sweep_plan *plan_for(lb_shape original, const char *const *options, model *works) {
    lb_error error;
    lb_sweep_plan *const plan = try_plan(original, 1, options, &error);
    assert_non_null(plan);
    lb_choose_rules(&(lb_search){.plan = plan, .test = probe_model, .context = (void *)&works});
    return plan;
}

static void assert_rules(const lb_sweep_plan *plan, bool rescaled, bool kept, bool chosen) {
    assert_int_equal(plan->sweeps[LB_GRID_RESCALED], rescaled);
    assert_int_equal(plan->sweeps[LB_GRID_KEPT], kept);
    assert_int_equal(plan->sweeps[LB_GRID_CHOSEN], chosen);
}

static bool a_thread_an_element(void *unused, const lb_shape *shape) {
    (void)unused;
    return shape->grid[0] * shape->block[0] >= 10000;
}

static bool a_block_a_row(void *unused, const lb_shape *shape) {
    (void)unused;
    return shape->grid[0] >= 40;
}

static bool grid_stride(void *unused, const lb_shape *shape) {
    (void)unused, (void)shape;
    return true;
}

static bool a_thread_a_pixel(void *unused, const lb_shape *shape) {
    (void)unused;
    return shape->grid[0] * shape->block[0] >= 320 && shape->grid[1] * shape->block[1] >= 160;
}

static bool at_most_256(void *unused, const lb_shape *shape) {
    return shape->block[0] <= 256 && a_thread_an_element(unused, shape);
}

static bool one_size(void *unused, const lb_shape *shape) {
    (void)unused;
    return lb_same_shape(shape, &flat);
}

static bool threes_of_warps(void *unused, const lb_shape *shape) {
    (void)unused;
    return shape->grid[0] == 40 && (shape->block[0] == 256 || shape->block[0] % 96 == 0);
}

static void a_map_is_rescaled_though_a_kept_grid_of_larger_blocks_matches(void **state) {
    (void)state;
    assert_rules(plan_for(flat, none, a_thread_an_element), true, false, false);
    assert_rules(plan_for(flat, none, at_most_256), true, false, false);
    assert_rules(plan_for(square, none, a_thread_a_pixel), true, false, false);
}

static void a_block_a_row_is_kept_though_a_larger_grid_matches(void **state) {
    (void)state;
    assert_rules(plan_for(flat, none, a_block_a_row), false, true, false);
}

static void a_grid_stride_loop_takes_every_rule(void **state) {
    (void)state;
    assert_rules(plan_for(flat, none, grid_stride), true, true, true);
    assert_rules(plan_for((lb_shape){{40, 1, 1}, {1024, 1, 1}, 0}, none, grid_stride), true, true,
                 true);
    assert_rules(plan_for(flat, OPTIONS("-a", "threads=64"), grid_stride), true, true, false);
    assert_rules(plan_for(flat, OPTIONS("-a", "blocks=sm"), grid_stride), false, false, true);
}

static void where_the_first_tries_fail_every_size_is_tried(void **state) {
    (void)state;
    assert_rules(plan_for(flat, none, threes_of_warps), false, true, false);
    assert_rules(plan_for(flat, none, one_size), true, false, false);
}

static void a_rescaled_grid_covers_the_original_in_whole_clusters(void **state) {
    (void)state;
    lb_sweep_plan *const plan =
        plan_for(square, OPTIONS("--shared", "4*(threads_x+2)"), grid_stride);
    lb_shape shape = lb_sweep_shape(plan, (lb_sweep_point){LB_GRID_RESCALED, 128, 3, 0});
    assert_true(lb_same_shape(&shape, &(lb_shape){{3, 54, 1}, {128, 3, 1}, 520}));
    plan->cluster[0] = 2;
    shape = lb_sweep_shape(plan, (lb_sweep_point){LB_GRID_RESCALED, 128, 3, 0});
    assert_int_equal(shape.grid[0], 4);
    shape = lb_sweep_shape(plan, (lb_sweep_point){LB_GRID_KEPT, 16, 16, 0});
    assert_true(lb_same_shape(&shape, &square));
}

static void assert_grids(lb_shape original, uint64_t cluster, const char *expected) {
    lb_error error;
    const lb_values grids = try_plan(original, cluster, none, &error)->blocks.values;
    lb_text text = {0};
    for (size_t i = 0; i < grids.count; i++) {
        lb_text_addf(&text, "%d ", (int)grids.items[i]);
    }
    assert_string_equal(lb_text_string(&text), expected);
    lb_text_free(&text);
}

static void chosen_grids_are_whole_clusters_and_count_every_row(void **state) {
    (void)state;
    assert_grids(flat, 1, "5 10 20 30 40 50 60 70 80 120 160 320 640 ");
    assert_grids(flat, 8, "8 16 24 32 40 56 64 72 80 120 160 320 640 ");
    assert_grids(square, 1, "1 2 3 4 5 6 7 8 12 16 20 32 64 ");
}

static void assert_refused(lb_shape original, const char *const *options, const char *words) {
    lb_error error;
    assert_null(try_plan(original, 1, options, &error));
    assert_contains(error.message, words);
}

static void options_that_do_not_suit_the_launch_are_refused(void **state) {
    (void)state;
    assert_refused(flat, OPTIONS("-a", "threads_y=2"), "threads_y");
    assert_refused(square, OPTIONS("-a", "threads=64"), "threads_x");
    assert_refused(flat, OPTIONS("-a", "threads=2048"), "1024");
    assert_refused(flat, OPTIONS("--shared", "threads-64"), "-32");
}

static void assert_points(lb_sweep_plan *plan, size_t expected) {
    static const lb_sweep_job job = {.scenario = {"sweep-scale"}};
    const lb_capture capture = {.kernel = "void ns::Scale<float, 2>(float*)",
                                .part_bytes[LB_BEFORE] = 8};
    lb_trials trials = {.kernel.capture = &capture};
    const lb_scenario *const scenario =
        lb_replay_scenario(&(lb_candidates){.job = &job, .plan = plan, .trials = &trials});
    const lb_request request = {.preset = LB_DEFAULT};
    lb_planner planner = {0};
    lb_error error;
    if (!lb_check_tables(scenario, &error) ||
        !lb_planner_open(&planner, scenario, &request, false, card, &error) ||
        !lb_plan_check(&planner, &error)) {
        fail_msg("%s", error.message);
    }
    size_t tried = 0;
    free(lb_sweep_points(plan, &tried));
    assert_int_equal(planner.forecast.points, expected);
    assert_int_equal(tried, expected);
    lb_planner_close(&planner);
}

static void the_scenario_has_just_the_points_that_were_tried(void **state) {
    (void)state;
    assert_points(plan_for(flat, none, a_block_a_row), 32);
    assert_points(plan_for(flat, none, grid_stride), 32 + 32 + 13);
    assert_points(plan_for(square, none, a_thread_a_pixel), 30);
    assert_points(plan_for(square, none, grid_stride), 30 + 30 + 13);
    assert_points(plan_for(flat, OPTIONS("-a", "threads=1,7", "-a", "blocks=3"), grid_stride), 6);
    assert_points(plan_for(square, OPTIONS("-a", "threads_x=64", "-a", "blocks=3"), grid_stride),
                  22);
}

static void dynamic_shared_memory_grows_with_each_side_and_never_shrinks(void **state) {
    (void)state;
    const lb_sweep_plan *const plan =
        plan_for((lb_shape){{20, 10, 1}, {16, 16, 1}, 1296}, none, grid_stride);
    assert_int_equal(lb_sweep_shape(plan, (lb_sweep_point){LB_GRID_KEPT, 8, 8, 0}).shared_bytes,
                     1296);
    assert_int_equal(lb_sweep_shape(plan, (lb_sweep_point){LB_GRID_KEPT, 64, 4, 0}).shared_bytes,
                     5184);
}

static void a_slow_kernel_gets_fewer_sizes(void **state) {
    (void)state;
    lb_sweep_plan *const plan =
        plan_for((lb_shape){{40, 1, 1}, {192, 1, 1}, 0}, none, a_block_a_row);
    lb_sweep_plan_thin(plan);
    const int64_t expected[] = {32, 64, 128, 192, 256, 512, 1024};
    assert_int_equal(plan->x.values.count, LB_COUNT(expected));
    assert_memory_equal(plan->x.values.items, expected, sizeof expected);
}

/* ---- Launches that match, and may not be safe ---- */

static double threads_of(const lb_relaunch *launch) {
    return (double)(launch->shape.grid[0] * launch->shape.block[0]);
}

static lb_attempt needs_one_thread(void *unused, const lb_relaunch *launch) {
    (void)unused;
    return (lb_attempt){LB_MATCHES, 3 + threads_of(launch) / 1000};
}

static lb_attempt loops(void *unused, const lb_relaunch *launch) {
    (void)unused;
    return (lb_attempt){LB_MATCHES, 3 + 1e6 / threads_of(launch)};
}

/* A block loops over a row, and only the first row has work. */
static lb_attempt needs_one_block(void *unused, const lb_relaunch *launch) {
    (void)unused;
    return (lb_attempt){LB_MATCHES, 3 + 1e4 / (double)launch->shape.block[0]};
}

/* Each block has a row of 100 elements, and a thread for each. */
static lb_attempt has_short_rows(void *unused, const lb_relaunch *launch) {
    (void)unused;
    return (lb_attempt){launch->shape.block[0] >= 100 ? LB_MATCHES : LB_DIFFERS, 10};
}

/* A thread for each of 20 elements, in a grid that is far too large. Part of a warp is slow. */
static lb_attempt has_blocks_to_spare(void *unused, const lb_relaunch *launch) {
    (void)unused;
    return (lb_attempt){threads_of(launch) >= 20 ? LB_MATCHES : LB_DIFFERS,
                        launch->shape.block[0] < 32 ? 100 : 10};
}

/* A thread for each of 40 elements, which is faster in wider blocks. */
static lb_attempt coalesces(void *unused, const lb_relaunch *launch) {
    (void)unused;
    return (lb_attempt){threads_of(launch) >= 40 ? LB_MATCHES : LB_DIFFERS,
                        100 / (double)launch->shape.block[0]};
}

/* A row for each thread down a block, and a loop across it. This input has 80 rows. */
static lb_attempt has_rows_down(void *unused, const lb_relaunch *launch) {
    (void)unused;
    const lb_shape *const shape = &launch->shape;
    return (lb_attempt){shape->grid[0] * shape->block[1] >= 80 ? LB_MATCHES : LB_DIFFERS,
                        3 + 1e4 / (double)shape->block[0]};
}

/* A thread for each of a row's 200 elements. A missing thread leaves a wild index. */
static lb_attempt faults_on_longer_rows(void *unused, const lb_relaunch *launch) {
    (void)unused;
    return (lb_attempt){launch->shape.block[0] >= 200 ? LB_MATCHES : LB_FAULTS, 10};
}

/* Each of 40 blocks has a row. Its threads contend for one sum, so that eight are the fastest. */
static lb_attempt contends(void *unused, const lb_relaunch *launch) {
    (void)unused;
    const double threads = (double)launch->shape.block[0];
    return (lb_attempt){launch->shape.grid[0] >= 40 ? LB_MATCHES : LB_DIFFERS,
                        threads < 8 ? 400 : 40 + threads};
}

static lb_attempt has_no_bounds_test(void *unused, const lb_relaunch *launch) {
    (void)unused;
    if (threads_of(launch) > 1e6) {
        return (lb_attempt){LB_FAULTS, 0};
    }
    return (lb_attempt){threads_of(launch) >= 10240 ? LB_MATCHES : LB_DIFFERS, 10};
}

static lb_search search_of(lb_launch_test *test) {
    lb_error error;
    lb_sweep_plan *const plan = try_plan(flat, 1, none, &error);
    if (plan == NULL) {
        abort();
    }
    return (lb_search){.plan = plan, .test = test};
}

static lb_hazard hazard(const lb_search *search, lb_grid_rule rule, uint64_t x, uint64_t blocks) {
    return lb_hazard_of(search, (lb_sweep_point){rule, x, 1, blocks});
}

static void fewer_threads_are_safe_only_where_they_take_longer(void **state) {
    (void)state;
    lb_search search = search_of(needs_one_thread);
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 64, 0), LB_DROPS_THREADS);
    assert_int_equal(hazard(&search, LB_GRID_CHOSEN, 256, 10), LB_DROPS_BLOCKS);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 992, 0), LB_NO_HAZARD);
    search = search_of(loops);
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 64, 0), LB_NO_HAZARD);
    assert_int_equal(hazard(&search, LB_GRID_CHOSEN, 256, 10), LB_NO_HAZARD);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 992, 0), LB_NO_HAZARD);
}

static void more_blocks_do_not_excuse_a_block_that_this_input_does_not_fill(void **state) {
    (void)state;
    lb_search search = search_of(has_short_rows);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 128, 0), LB_DROPS_THREADS);
    search = search_of(faults_on_longer_rows);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 224, 0), LB_DROPS_THREADS);
    search = search_of(has_no_bounds_test);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 128, 0), LB_NO_HAZARD);
    search = search_of(needs_one_thread);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 128, 0), LB_NO_HAZARD);
}

static void a_loop_is_seen_though_its_threads_contend(void **state) {
    (void)state;
    lb_search search = search_of(contends);
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 64, 0), LB_NO_HAZARD);
    search = search_of(has_blocks_to_spare);
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 64, 0), LB_DROPS_THREADS);
}

static void a_block_one_thread_wide_may_grow(void **state) {
    (void)state;
    lb_search search = search_of(coalesces);
    search.plan->original.block[0] = 1;
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 32, 0), LB_NO_HAZARD);
}

static void a_taller_block_does_not_hide_that_rows_are_dropped(void **state) {
    (void)state;
    lb_search search = search_of(has_rows_down);
    search.plan->original = (lb_shape){{40, 1, 1}, {32, 4, 1}, 0};
    assert_int_equal(lb_hazard_of(&search, (lb_sweep_point){LB_GRID_RESCALED, 128, 8, 0}),
                     LB_DROPS_BLOCKS);
}

static void a_block_for_each_row_keeps_its_blocks(void **state) {
    (void)state;
    lb_search search = search_of(needs_one_block);
    search.losses[0].hangs = 2; /* which closes the side of the smaller blocks */
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 1024, 0), LB_DROPS_BLOCKS);
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 64, 0), LB_NO_HAZARD);
}

static void without_a_bounds_test_the_block_divides_every_launch(void **state) {
    (void)state;
    lb_search search = search_of(has_no_bounds_test);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 992, 0), LB_PASSES_ARRAYS);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 1024, 0), LB_NO_HAZARD);
    assert_true(lb_must_divide(&search, (lb_sweep_point){LB_GRID_RESCALED, 1024, 1, 0}));
    assert_false(lb_must_divide(&search, (lb_sweep_point){LB_GRID_RESCALED, 64, 1, 0}));
    search.plan->grid_divisor[0] = 2; /* another launch has 6 blocks */
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 1024, 0), LB_PASSES_ARRAYS);
    assert_int_equal(hazard(&search, LB_GRID_RESCALED, 512, 0), LB_NO_HAZARD);
}

static void a_static_array_for_each_warp_gets_no_more_warps(void **state) {
    (void)state;
    lb_search search = search_of(loops);
    search.plan->static_shared_bytes = 32;
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 1024, 0), LB_PASSES_SHARED);
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 128, 0), LB_NO_HAZARD);
    search.plan->static_shared_bytes = 36; /* with a scalar beside it */
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 288, 0), LB_PASSES_SHARED);
    search.plan->static_shared_bytes = 132;
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 512, 0), LB_NO_HAZARD);
    search.plan->static_shared_bytes = 128;
    assert_int_equal(hazard(&search, LB_GRID_KEPT, 1024, 0), LB_NO_HAZARD);
}

/* Argument 2 is the number of elements, and argument 3 its stride. Both are 10,240 in the program.
 */
static lb_attempt is_told_its_threads(void *unused, const lb_relaunch *launch) {
    (void)unused;
    double arguments[] = {0, 0, 10240, 10240};
    for (size_t i = 0; i < launch->count; i++) {
        arguments[launch->numbers[i]] = (double)launch->values[i];
    }
    const bool works = arguments[2] == 10240 && arguments[3] == threads_of(launch);
    return (lb_attempt){works ? LB_MATCHES : LB_DIFFERS, 10};
}

static void only_an_argument_that_must_follow_does(void **state) {
    (void)state;
    lb_search search = search_of(is_told_its_threads);
    lb_sweep_plan *const plan = search.plan;
    plan->guesses = (lb_followers){{2, 3}, {{"threads*blocks"}, {"threads*blocks"}}, 2};
    lb_choose_rules(&search);
    assert_rules(plan, true, true, true);
    assert_int_equal(plan->followers[LB_GRID_RESCALED].count, 0);
    const lb_relaunch launch =
        lb_sweep_launch(plan, (lb_sweep_point){LB_GRID_KEPT, 64, 1, 0}, &flat);
    assert_int_equal(launch.count, 1);
    assert_int_equal(launch.numbers[0], 3);
    assert_int_equal(launch.values[0], 2560);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dynamic_shared_memory_grows_with_each_side_and_never_shrinks),
        cmocka_unit_test(a_slow_kernel_gets_fewer_sizes),
        cmocka_unit_test(fewer_threads_are_safe_only_where_they_take_longer),
        cmocka_unit_test(more_blocks_do_not_excuse_a_block_that_this_input_does_not_fill),
        cmocka_unit_test(a_loop_is_seen_though_its_threads_contend),
        cmocka_unit_test(a_block_one_thread_wide_may_grow),
        cmocka_unit_test(a_taller_block_does_not_hide_that_rows_are_dropped),
        cmocka_unit_test(a_block_for_each_row_keeps_its_blocks),
        cmocka_unit_test(without_a_bounds_test_the_block_divides_every_launch),
        cmocka_unit_test(a_static_array_for_each_warp_gets_no_more_warps),
        cmocka_unit_test(only_an_argument_that_must_follow_does),
        cmocka_unit_test(a_map_is_rescaled_though_a_kept_grid_of_larger_blocks_matches),
        cmocka_unit_test(a_block_a_row_is_kept_though_a_larger_grid_matches),
        cmocka_unit_test(a_grid_stride_loop_takes_every_rule),
        cmocka_unit_test(where_the_first_tries_fail_every_size_is_tried),
        cmocka_unit_test(a_rescaled_grid_covers_the_original_in_whole_clusters),
        cmocka_unit_test(chosen_grids_are_whole_clusters_and_count_every_row),
        cmocka_unit_test(options_that_do_not_suit_the_launch_are_refused),
        cmocka_unit_test(the_scenario_has_just_the_points_that_were_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
