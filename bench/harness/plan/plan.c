#include "harness/plan/plan.h"

#include "base/terminal.h"
#include "harness/memory/kernels.h"
#include "harness/plan/check_tables.h"
#include "harness/plan/expand.h"
#include "jit/builder.h"

#include <stdlib.h>

/* Roughly, for a small kernel that is not in the cache: to compile it on one core, and to check and
 * time one of its points. */
static const double compile_s = 0.25;
static const double measure_s = 0.002;

/* Setting up the counters, for each experiment. */
static const double counting_s = 0.4;

static bool add_override(lb_planner *planner, const char *text, lb_error *error) {
    lb_overrides *const overrides = &planner->overrides;
    if (overrides->count == LB_COUNT(overrides->items)) {
        return LB_FAIL(error, "-a can be given at most %zu times", LB_COUNT(overrides->items));
    }
    lb_override *const override = &overrides->items[overrides->count++];
    if (!lb_override_parse(override, text, &planner->card, error)) {
        return false;
    }
    if (lb_overrides_find(overrides, override->name) != override) {
        return LB_FAIL(error, "-a %s is given twice; join the values with a comma", override->name);
    }
    bool ok = override->values.count > 0 || LB_FAIL(error, "-a %s has no values here", text);
    for (size_t i = 0; ok && i < override->values.count; i++) {
        ok = lb_check_setting(planner->scenario, override->name, override->values.items[i], error);
    }
    return ok;
}

bool lb_planner_open(lb_planner *planner, const lb_scenario *scenario, const lb_request *request,
                     bool on_host, lb_card_traits card, lb_error *error) {
    *planner = (lb_planner){.scenario = scenario,
                            .request = request,
                            .on_host = on_host,
                            .card = card,
                            .filter = cbench_filter_create(request->filter)};
    if (planner->filter == NULL) {
        return LB_FAIL(error, "--benchmark_filter: '%s' is not a regular expression",
                       lb_or(request->filter, ""));
    }
    bool ok = lb_check_names(scenario, request, error) && lb_check_caches(request->cache, error);
    for (size_t nth = 0; ok && lb_argument_at(&request->arguments, "--axis", nth) != NULL; nth++) {
        ok = add_override(planner, lb_argument_at(&request->arguments, "--axis", nth), error);
    }
    return ok;
}

void lb_planner_close(lb_planner *planner) {
    lb_overrides_free(&planner->overrides);
    cbench_filter_destroy(planner->filter);
    free(planner->forecast.nominal_s);
    *planner = (lb_planner){0};
}

bool lb_planner_is_narrowed(const lb_planner *planner) {
    const lb_request *const request = planner->request;
    return planner->overrides.count > 0 || request->filter != NULL ||
           lb_given(&request->arguments, "--variant") ||
           lb_given(&request->arguments, "--constraint");
}

static bool read_asked(const lb_planner *planner, lb_constraints *asked, lb_error *error) {
    const lb_arguments *const arguments = &planner->request->arguments;
    bool ok = true;
    for (size_t nth = 0; ok && lb_argument_at(arguments, "--constraint", nth) != NULL; nth++) {
        ok = lb_constraints_parse(asked, lb_argument_at(arguments, "--constraint", nth),
                                  planner->scenario, &planner->card, error);
    }
    return ok;
}

bool lb_plan(const lb_planner *planner, bool small, lb_points *points, lb_error *error) {
    lb_constraints own = {0};
    lb_constraints asked = {0};
    const bool ok = read_asked(planner, &asked, error) &&
                    lb_expand(planner, small, &own, &asked, points, error);
    lb_constraints_free(&own);
    lb_constraints_free(&asked);
    return ok;
}

bool lb_plan_for_list(const lb_planner *planner, lb_points *points, lb_error *error) {
    const bool ok = lb_plan(planner, false, points, error);
    if (ok || !points->is_too_large) {
        return ok;
    }
    lb_points_free(points);
    lb_print_folded(stderr, "note: ", "on %s, %s", planner->on_host ? "the CPU" : "a card",
                    error->message);
    return true;
}

/* What planning the experiments has shown of the options. */
typedef struct option_use {
    bool used[LB_SETTINGS_CAPACITY]; /* each -a, if a point has its parameter */
    lb_constraints asked;
    lb_error emptied; /* about an experiment whose own constraint leaves it nothing */
} option_use;

static bool leaves_nothing(const lb_constraint *constraint, lb_error *error) {
    return LB_FAIL(error,
                   "the constraint '%s' leaves no point: every setting breaks it or an earlier one",
                   constraint->text);
}

static bool note_points(lb_planner *planner, const lb_points *points, option_use *seen,
                        lb_error *error) {
    double compiled = 0;
    for (size_t p = 0; p < points->count; p++) {
        const lb_point *const point = &points->items[p];
        compiled += point->variant->source != NULL ? 1 : 0;
        for (size_t o = 0; o < planner->overrides.count; o++) {
            seen->used[o] = seen->used[o] ||
                            lb_settings_find(&point->settings, planner->overrides.items[o].name);
        }
    }
    lb_build_requests requests = {0};
    const bool ok = lb_build_requests_gather(&requests, points, &planner->card, error);
    planner->forecast.points += points->count;
    if (points->count > 0) {
        const bool counted = !planner->on_host && planner->request->counters != LB_COUNTERS_OFF;
        planner->forecast.nominal_s[points->experiment - planner->scenario->experiments.items] =
            lb_request_seconds(planner->request, points->experiment) + (counted ? counting_s : 0) +
            (double)requests.count * compile_s / (double)lb_builder_cores() + compiled * measure_s;
    }
    lb_build_requests_free(&requests);
    return ok;
}

/* Free `seen->asked` after a failure too. */
static bool plan_all(lb_planner *planner, option_use *seen, lb_error *error) {
    const lb_scenario *const scenario = planner->scenario;
    bool ok = read_asked(planner, &seen->asked, error);
    for (size_t i = 0; ok && i < scenario->experiments.count; i++) {
        lb_points points = {.scenario = scenario, .experiment = &scenario->experiments.items[i]};
        lb_constraints own = {0};
        ok = lb_expand(planner, false, &own, &seen->asked, &points, error) &&
             note_points(planner, &points, seen, error);
        const lb_constraint *const fatal = lb_constraints_find_fatal(&own);
        if (fatal != NULL) {
            leaves_nothing(fatal, &seen->emptied);
            lb_error_set(&seen->emptied, "in the experiment %s: %s", points.experiment->name,
                         seen->emptied.message);
        }
        lb_constraints_free(&own);
        lb_points_free(&points);
    }
    return ok;
}

/* The user's values may well suit one experiment's constraints and not another's. */
static bool check_constraints(const lb_planner *planner, const option_use *seen, lb_error *error) {
    if (seen->emptied.message[0] != '\0' &&
        (planner->forecast.points == 0 || !lb_planner_is_narrowed(planner))) {
        return LB_FAIL(error, "%s", seen->emptied.message);
    }
    const lb_constraint *const fatal = lb_constraints_find_fatal(&seen->asked);
    return fatal == NULL || leaves_nothing(fatal, error);
}

static bool check_all_used(const lb_planner *planner, const option_use *seen, lb_error *error) {
    for (size_t i = 0; i < planner->overrides.count; i++) {
        if (!seen->used[i]) {
            return LB_FAIL(error, "no chosen point has the parameter %s; --list shows which do",
                           planner->overrides.items[i].name);
        }
    }
    for (size_t i = 0; i < seen->asked.count; i++) {
        if (!seen->asked.items[i].tried) {
            return LB_FAIL(error,
                           "no chosen point has all the parameters of the constraint '%s'; --list "
                           "shows which do",
                           seen->asked.items[i].text);
        }
    }
    return true;
}

static bool explain_emptiness(const lb_planner *planner, lb_error *error) {
    if (planner->on_host) {
        return LB_FAIL(error, LB_NEEDS_A_GPU);
    }
    return LB_FAIL(error,
                   "no point of %s matches the options; `launchbench list` shows what there is",
                   planner->scenario->name);
}

bool lb_plan_check(lb_planner *planner, lb_error *error) {
    lb_forecast *const forecast = &planner->forecast;
    forecast->nominal_s = lb_allocate(planner->scenario->experiments.count, sizeof(double));
    option_use seen = {0};
    bool ok = plan_all(planner, &seen, error) && check_constraints(planner, &seen, error);
    forecast->is_empty = ok && forecast->points == 0;
    if (forecast->is_empty) {
        ok = explain_emptiness(planner, error);
    }
    ok = ok && check_all_used(planner, &seen, error);
    lb_constraints_free(&seen.asked);
    return ok;
}

double lb_plan_nominal_s(const lb_planner *planner, size_t first) {
    double seconds = 0;
    for (size_t i = first; i < planner->scenario->experiments.count; i++) {
        seconds += planner->forecast.nominal_s[i];
    }
    return seconds;
}
