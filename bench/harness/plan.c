#include "harness/plan.h"

#include "harness/tables.h"

#include <string.h>

/* One curve, while it is being expanded into points. */
typedef struct expansion {
    const lb_planner *planner;
    lb_batch *batch;
    const lb_variant *variant;
    const char *caches;
    size_t visited;
} expansion;

static const lb_override *find_override(const lb_planner *planner, const char *name) {
    for (size_t i = 0; i < planner->override_count; i++) {
        if (lb_same(planner->overrides[i].name, name)) {
            return &planner->overrides[i];
        }
    }
    return NULL;
}

static bool add_override(lb_planner *planner, const char *text, lb_error *error) {
    if (planner->override_count == LB_COUNT(planner->overrides)) {
        return LB_FAIL(error, "-a can be given at most %zu times", LB_COUNT(planner->overrides));
    }
    lb_override *const override = &planner->overrides[planner->override_count++];
    if (!lb_override_parse(override, text, &planner->card, error)) {
        return false;
    }
    if (find_override(planner, override->name) != override) {
        return LB_FAIL(error, "-a %s is given twice; join the values with a comma", override->name);
    }
    bool ok = override->values.count > 0 || LB_FAIL(error, "-a %s has no values here", text);
    for (size_t i = 0; ok && i < override->values.count; i++) {
        ok = lb_check_setting(planner->scenario, override->name, override->values.items[i], error);
    }
    return ok;
}

static bool check_caches(const char *list, lb_error *error) {
    for (lb_word item; lb_list_next(&list, &item);) {
        if (!lb_list_has("hot,cold,dirty", item.text)) {
            return LB_FAIL(error, "unknown cache state '%s'; choose from hot, cold, dirty",
                           item.text);
        }
    }
    return true;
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
    bool ok = lb_check_names(scenario, request, error) && check_caches(request->cache, error);
    for (size_t nth = 0; ok && lb_argument_at(&request->arguments, "--axis", nth) != NULL; nth++) {
        ok = add_override(planner, lb_argument_at(&request->arguments, "--axis", nth), error);
    }
    return ok;
}

void lb_planner_close(lb_planner *planner) {
    for (size_t i = 0; i < planner->override_count; i++) {
        lb_values_free(&planner->overrides[i].values);
    }
    cbench_filter_destroy(planner->filter);
    *planner = (lb_planner){0};
}

static bool add_points(expansion *curve, const lb_settings *settings, lb_error *error) {
    lb_batch *const batch = curve->batch;
    /* Points that the filter drops count too, or a huge product would be walked to its end. */
    if (++curve->visited > LB_MAX_VALUES) {
        return LB_FAIL(error, "the experiment %s would have over %d points; ask for fewer values",
                       batch->experiment->name, LB_MAX_VALUES);
    }
    for (int cache = LB_HOT; cache <= LB_DIRTY; cache++) {
        if (!lb_list_has(curve->caches, lb_cache_name((lb_cache)cache))) {
            continue;
        }
        if (!lb_batch_add(batch, curve->variant, settings, (lb_cache)cache, error)) {
            return false;
        }
        if (!cbench_filter_passes(curve->planner->filter, batch->points[batch->count - 1].name)) {
            batch->count--;
        }
    }
    return true;
}

/* Every combination of the -a values of the parameters that `settings` has, counted off like an
 * odometer. The axis keeps its value. */
static bool add_combinations(expansion *curve, lb_settings settings, lb_error *error) {
    size_t digits[LB_SETTINGS_CAPACITY] = {0};
    for (bool carry = false; !carry;) {
        carry = true;
        for (size_t i = 0; i < settings.count; i++) {
            lb_setting *const setting = &settings.items[i];
            const lb_override *const override = find_override(curve->planner, setting->name);
            if (override != NULL && !lb_same(setting->name, curve->batch->experiment->axis)) {
                setting->value = override->values.items[digits[i]];
                digits[i] = (digits[i] + (carry ? 1 : 0)) % override->values.count;
                carry = carry && digits[i] == 0;
            }
        }
        if (!add_points(curve, &settings, error)) {
            return false;
        }
    }
    return true;
}

static bool preset_values(const lb_planner *planner, const lb_experiment *experiment,
                          const lb_curve *curve, lb_values *values, lb_error *error) {
    const char *text = lb_or(curve->values, experiment->values);
    if (planner->request->preset == LB_QUICK) {
        text = lb_or(curve->quick, lb_or(experiment->quick, text));
    } else if (planner->request->preset == LB_FULL) {
        const char *const dense = lb_or(experiment->full, lb_or(experiment->values, text));
        if (!lb_values_parse(values, dense, &planner->card, error)) {
            return false;
        }
    }
    return lb_values_parse(values, text, &planner->card, error);
}

static bool plan_curve(const lb_planner *planner, const lb_curve *curve, const lb_settings *caps,
                       lb_batch *batch, lb_error *error) {
    const lb_experiment *const experiment = batch->experiment;
    expansion expanding = {
        .planner = planner,
        .batch = batch,
        .variant = lb_find_variant(planner->scenario, curve->variant),
        .caches = planner->on_host
                      ? "hot"
                      : lb_or(planner->request->cache, lb_or(experiment->cache, "hot")),
    };
    if ((expanding.variant->role == LB_REFERENCE) != planner->on_host ||
        !lb_request_selects(planner->request, "--variant", curve->variant)) {
        return true;
    }
    lb_settings settings = {0};
    lb_values own = {0};
    bool ok = check_caches(expanding.caches, error) &&
              lb_settings_parse(&settings, experiment->settings, &planner->card, error) &&
              lb_settings_parse(&settings, curve->settings, &planner->card, error) &&
              preset_values(planner, experiment, curve, &own, error);
    lb_settings_cap(&settings, caps, 1);

    const lb_override *const override = find_override(planner, experiment->axis);
    const lb_values *const values = override != NULL ? &override->values : &own;
    const lb_setting *const cap =
        override != NULL ? NULL : lb_settings_find(caps, experiment->axis);
    for (size_t i = 0; ok && i < values->count; i++) {
        /* On a small card an expression in `sm` can come to 0. */
        const bool vanished = values->items[i] == 0 &&
                              !lb_find_parameter(planner->scenario, experiment->axis)->may_be_zero;
        if (!vanished && (cap == NULL || values->items[i] <= cap->value)) {
            ok = lb_settings_set(&settings, experiment->axis, values->items[i], error) &&
                 add_combinations(&expanding, settings, error);
        }
    }
    lb_values_free(&own);
    return ok;
}

bool lb_plan(const lb_planner *planner, bool small, lb_batch *batch, lb_error *error) {
    const lb_experiment *const experiment = batch->experiment;
    if (!lb_request_selects(planner->request, "--experiment", experiment->name)) {
        return true;
    }
    lb_settings caps = {0};
    bool ok = lb_settings_parse(&caps, experiment->small, &planner->card, error);
    for (size_t i = 0; ok && i < caps.count; i++) {
        ok = lb_check_setting(planner->scenario, caps.items[i].name, caps.items[i].value, error);
    }
    if (!small && planner->request->preset != LB_QUICK) {
        caps.count = 0;
    }
    lb_curve curve;
    for (size_t nth = 0; ok && lb_curve_at(planner->scenario, experiment, nth, &curve); nth++) {
        ok = plan_curve(planner, &curve, &caps, batch, error);
    }
    if (ok) {
        lb_batch_sort(batch);
    }
    return ok;
}

/* Also marks in `used` each override whose parameter a planned point has. */
static bool plan_all(const lb_planner *planner, size_t first, lb_forecast *forecast, bool *used,
                     lb_error *error) {
    const lb_scenario *const scenario = planner->scenario;
    bool ok = true;
    *forecast = (lb_forecast){0};
    for (size_t i = first; ok && i < scenario->experiments.count; i++) {
        lb_batch batch = {.scenario = scenario, .experiment = &scenario->experiments.items[i]};
        ok = lb_plan(planner, false, &batch, error);
        if (ok && batch.count > 0) {
            forecast->points += batch.count;
            forecast->seconds += lb_request_seconds(planner->request, batch.experiment);
        }
        for (size_t p = 0; ok && p < batch.count; p++) {
            for (size_t o = 0; o < planner->override_count; o++) {
                used[o] = used[o] || lb_settings_find(&batch.points[p].settings,
                                                      planner->overrides[o].name) != NULL;
            }
        }
        lb_batch_free(&batch);
    }
    return ok;
}

bool lb_plan_forecast(const lb_planner *planner, size_t first, lb_forecast *forecast,
                      lb_error *error) {
    bool used[LB_COUNT(planner->overrides)] = {false};
    return plan_all(planner, first, forecast, used, error);
}

bool lb_plan_check(const lb_planner *planner, lb_error *error) {
    bool used[LB_COUNT(planner->overrides)] = {false};
    lb_forecast forecast;
    if (!plan_all(planner, 0, &forecast, used, error)) {
        return false;
    }
    if (forecast.points == 0) {
        return LB_FAIL(error, "no point of %s matches the options%s; --list shows what there is",
                       planner->scenario->name,
                       planner->on_host ? " on the CPU, where only reference variants run" : "");
    }
    for (size_t i = 0; i < planner->override_count; i++) {
        if (!used[i]) {
            return LB_FAIL(error, "no chosen point has the parameter %s; --list shows which do",
                           planner->overrides[i].name);
        }
    }
    return true;
}
