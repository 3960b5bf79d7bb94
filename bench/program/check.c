/* The modes that launch and verify without timing: --verify, --self-test and --profile. */
#include "base/restart.h"
#include "base/stop.h"
#include "base/terminal.h"
#include "harness/memory/kernels.h"
#include "harness/memory/prepare.h"
#include "harness/plan/fit.h"
#include "harness/state/tables.h"
#include "harness/verify/verify.h"
#include "program/modes.h"

#include <nvtx3/nvToolsExt.h>

typedef struct tally {
    size_t passed;
    size_t faults;
    size_t skipped;
    size_t batches;
} tally;

static const char tally_key[] = "tally of checks";

/* Whether the next batch was done before a restart. Its points are then counted already. */
static bool skips_batch(tally *count) {
    const tally *const kept = lb_kept(tally_key, NULL);
    const size_t batches = count->batches + 1;
    const bool is_done = kept != NULL && kept->batches >= batches;
    *count = is_done ? *kept : *count;
    count->batches = batches;
    return is_done;
}

static void verify(lb_run_state *run_state, lb_points *points, tally *count) {
    lb_verify_points(run_state, points);
    for (size_t i = 0; i < points->count; i++) {
        if (points->items[i].row.status == LB_STATUS_SKIPPED) {
            lb_print_line(stdout, "skipped: %s: %s", points->items[i].name,
                          points->items[i].failure);
        }
    }
    count->passed += lb_points_with_status(points, LB_STATUS_OK);
    count->skipped += lb_points_with_status(points, LB_STATUS_SKIPPED);
    count->faults += lb_print_faults(run_state, points);
    fflush(stdout);
    lb_keep(tally_key, count, sizeof *count);
}

static int conclude(const lb_planner *planner, const lb_run_state *run_state, const tally *count) {
    if (lb_stop_signal() != 0) {
        return LB_EXIT_SIGNAL + lb_stop_signal();
    }
    lb_print_line(stdout, "%s on %s: %zu right, %zu wrong or failed, %zu skipped",
                  planner->scenario->name, run_state->device.name, count->passed, count->faults,
                  count->skipped);
    return count->faults > 0 || count->passed == 0 ? LB_EXIT_FAILED : LB_EXIT_OK;
}

int lb_mode_verify(const lb_planner *planner, lb_run_state *run_state) {
    const lb_scenario *const scenario = planner->scenario;
    tally count = {0};
    lb_error error;
    bool ok = true;
    for (size_t i = 0; ok && i < scenario->experiments.count && lb_stop_signal() == 0; i++) {
        if (skips_batch(&count)) {
            continue;
        }
        lb_points points = {.scenario = scenario, .experiment = &scenario->experiments.items[i]};
        ok = lb_plan_to_fit(planner, run_state, &points, &error);
        if (ok) {
            verify(run_state, &points, &count);
        }
        lb_points_free(&points);
    }
    return ok ? conclude(planner, run_state, &count)
              : lb_complain(run_state->program, &error, LB_EXIT_FAILED);
}

static bool is_under_test(const lb_planner *planner, const lb_variant *variant) {
    return (variant->role == LB_REFERENCE) == planner->on_host &&
           lb_request_selects(planner->request, "--variant", variant->name);
}

/* Every variant of one problem, at one of its awkward settings. */
static bool test_settings(const lb_planner *planner, lb_run_state *run_state,
                          const lb_problem *problem, const char *text, tally *count,
                          lb_error *error) {
    const lb_scenario *const scenario = planner->scenario;
    lb_settings settings = {0};
    bool ok = lb_settings_parse(&settings, text, &planner->card, error);
    const lb_experiment experiment = {.name = "self-test", .axis = settings.items[0].name};
    lb_points points = {.scenario = scenario, .experiment = &experiment};
    for (size_t i = 0; ok && i < scenario->variants.count; i++) {
        const lb_variant *const variant = &scenario->variants.items[i];
        if (is_under_test(planner, variant) && lb_problem_of(scenario, variant) == problem) {
            ok = lb_points_add(&points, variant, &settings, LB_HOT, error);
        }
    }
    ok = ok && lb_prepare_what_fits(run_state, &points, error);
    if (ok) {
        verify(run_state, &points, count);
    }
    lb_points_free(&points);
    return ok;
}

static bool is_first_with_its_problem(const lb_planner *planner, const lb_variant *variant) {
    const lb_scenario *const scenario = planner->scenario;
    for (const lb_variant *other = scenario->variants.items; other != variant; other++) {
        if (is_under_test(planner, other) &&
            lb_problem_of(scenario, other) == lb_problem_of(scenario, variant)) {
            return false;
        }
    }
    return true;
}

int lb_mode_self_test(const lb_planner *planner, lb_run_state *run_state) {
    const lb_scenario *const scenario = planner->scenario;
    tally count = {0};
    lb_error error;
    bool ok = true;
    for (size_t v = 0; ok && v < scenario->variants.count; v++) {
        const lb_variant *const variant = &scenario->variants.items[v];
        const lb_problem *const problem = lb_problem_of(scenario, variant);
        if (!is_under_test(planner, variant) || !is_first_with_its_problem(planner, variant)) {
            continue;
        }
        if (problem->awkward[0] == NULL && !skips_batch(&count)) {
            lb_print_line(stdout, "skipped: %s: its problem lists no awkward settings",
                          variant->name);
            count.skipped++;
        }
        for (size_t i = 0;
             ok && i < LB_MAX_AWKWARD && problem->awkward[i] != NULL && lb_stop_signal() == 0;
             i++) {
            ok = skips_batch(&count) ||
                 test_settings(planner, run_state, problem, problem->awkward[i], &count, &error);
        }
    }
    if (ok && count.batches == 0 && lb_stop_signal() == 0) {
        lb_error_set(&error, planner->on_host ? LB_NEEDS_A_GPU : "no variant is left to test");
        return lb_complain(run_state->program, &error, LB_EXIT_USAGE);
    }
    return ok ? conclude(planner, run_state, &count)
              : lb_complain(run_state->program, &error, LB_EXIT_FAILED);
}

/* Only the point's own kernels may lie in the range, so the timer plays no part. */
static int profile_point(const lb_device *device, lb_point *point) {
    if (lb_ok(point)) {
        lb_verify_begin(point);
        lb_ready_for_launch(point);
        lb_cuda(point, device->engine->set_cache(device, point->cache), "evicting the cache");
    }
    if (lb_ok(point)) {
        nvtxRangePushA("profile");
        lb_cuda(point, point->variant->launch(point), "launching the kernel");
        lb_cuda(point, device->engine->finish(), "running the kernel");
        nvtxRangePop();
        lb_verify_end(point);
    }
    lb_print_line(lb_ok(point) ? stdout : stderr, "%s: %s: %s", lb_status_name(point->row.status),
                  point->name, lb_or(lb_point_reason(point), "launched once, and verified"));
    return lb_ok(point) ? LB_EXIT_OK : LB_EXIT_FAILED;
}

int lb_mode_profile(const lb_planner *planner, lb_run_state *run_state) {
    const lb_scenario *const scenario = planner->scenario;
    lb_error error;
    if (planner->forecast.points != 1) {
        lb_error_set(&error,
                     "--profile takes one point, and the options leave %zu; narrow them with "
                     "--experiment, --variant, -a and --cache (--benchmark_list_tests shows them)",
                     planner->forecast.points);
        return lb_complain(run_state->program, &error, LB_EXIT_USAGE);
    }
    int code = LB_EXIT_FAILED;
    bool ok = true;
    for (size_t i = 0; ok && i < scenario->experiments.count; i++) {
        lb_points points = {.scenario = scenario, .experiment = &scenario->experiments.items[i]};
        ok = lb_plan_to_fit(planner, run_state, &points, &error);
        if (ok && points.count == 1) {
            lb_print_build_failures(run_state, &points);
            code = profile_point(&run_state->device, points.items);
        }
        lb_points_free(&points);
    }
    return ok ? code : lb_complain(run_state->program, &error, LB_EXIT_FAILED);
}
