#include "harness/state/points.h"

#include "harness/state/tables.h"

#include <stdlib.h>
#include <string.h>

const char *lb_cache_name(lb_cache cache) {
    static const char *const names[] = {[LB_HOT] = "hot", [LB_COLD] = "cold", [LB_DIRTY] = "dirty"};
    return names[cache];
}

static void name_point(lb_points *points, lb_point *point) {
    lb_row *const row = &point->row;
    lb_text params = {0};
    lb_text job = {0};
    for (size_t i = 0; i < point->settings.count; i++) {
        const lb_setting *const setting = &point->settings.items[i];
        if (lb_same(setting->name, row->axis)) {
            row->value = (double)setting->value;
        } else {
            lb_setting_add_to(&params, setting);
        }
        if (lb_find_parameter(points->scenario, setting->name)->kind == LB_PROBLEM_SIZE) {
            lb_setting_add_to(&job, setting);
        }
    }
    row->params = lb_text_move(&params, &points->memory);
    row->job = lb_text_move(&job, &points->memory);
    lb_text name = {0};
    lb_row_add_name(&name, row);
    point->name = lb_text_move(&name, &points->memory);
}

/* A row's `axis` and `value` are one of its parameters. For a variant that does not use the
 * experiment's axis, that is its first problem size, or else its first setting. */
static void keep_what_is_used(lb_point *point) {
    lb_settings used = {0};
    const lb_parameter *axis = NULL;
    for (size_t i = 0; i < point->settings.count; i++) {
        const lb_setting *const setting = &point->settings.items[i];
        const lb_parameter *const parameter = lb_find_parameter(point->scenario, setting->name);
        if (lb_variant_uses(point->scenario, point->variant, setting->name)) {
            used.items[used.count++] = *setting;
            axis = axis == NULL || parameter->kind > axis->kind ? parameter : axis;
        }
    }
    if (axis != NULL) {
        point->settings = used;
        point->row.axis =
            lb_settings_find(&used, point->row.axis) != NULL ? point->row.axis : axis->name;
    }
}

bool lb_points_add(lb_points *points, const lb_variant *variant, const lb_settings *settings,
                   lb_cache cache, lb_error *error) {
    for (size_t i = 0; i < settings->count; i++) {
        if (!lb_check_setting(points->scenario, settings->items[i].name, settings->items[i].value,
                              error)) {
            return false;
        }
    }
    points->items =
        lb_grow(points->items, &points->capacity, points->count + 1, sizeof *points->items);
    lb_point *const point = &points->items[points->count++];
    *point = (lb_point){.scenario = points->scenario,
                        .variant = variant,
                        .problem = lb_problem_of(points->scenario, variant),
                        .settings = *settings,
                        .cache = cache,
                        .row = lb_row_blank()};
    point->row.scenario = points->scenario->name;
    point->row.workload = points->scenario->workload > 0 ? points->scenario->workload : 1;
    point->row.experiment = points->experiment->name;
    point->row.variant = variant->name;
    point->row.axis = points->experiment->axis;
    point->row.cache = lb_cache_name(cache);
    point->row.role = lb_role_name(variant->role);
    point->row.algorithm = lb_or(variant->algorithm, "");
    keep_what_is_used(point);
    name_point(points, point);
    return true;
}

static int by_job_then_key(const void *a, const void *b) {
    const lb_point *const left = a;
    const lb_point *const right = b;
    const int by_job = strcmp(left->row.job, right->row.job);
    return by_job != 0 ? by_job : lb_row_order(&left->row, &right->row);
}

void lb_points_sort(lb_points *points) {
    if (points->count == 0) {
        return;
    }
    qsort(points->items, points->count, sizeof *points->items, by_job_then_key);
    size_t kept = 1;
    for (size_t i = 1; i < points->count; i++) {
        if (lb_row_order(&points->items[i].row, &points->items[kept - 1].row) != 0) {
            points->items[kept++] = points->items[i];
        }
    }
    points->count = kept;
}

void lb_points_end(lb_points *points, lb_status status, const char *reason) {
    for (size_t i = 0; i < points->count; i++) {
        lb_point_end(&points->items[i], status, "%s", reason);
    }
}

size_t lb_points_with_status(const lb_points *points, lb_status status) {
    size_t count = 0;
    for (size_t i = 0; i < points->count; i++) {
        count += points->items[i].row.status == status ? 1 : 0;
    }
    return count;
}

void lb_points_free_workspaces(lb_points *points) {
    for (size_t i = 0; i < points->workspace_count; i++) {
        lb_workspace_free(&points->workspaces[i]);
    }
    free(points->workspaces);
    points->workspaces = NULL;
    points->workspace_count = 0;
}

void lb_points_free(lb_points *points) {
    lb_points_free_workspaces(points);
    for (size_t i = 0; i < points->count; i++) {
        lb_point_free(&points->items[i]);
    }
    if (points->builds != NULL) {
        lb_builds_free(points->builds);
    }
    free(points->items);
    lb_arena_free(&points->memory);
    *points = (lb_points){.scenario = points->scenario, .experiment = points->experiment};
}

void lb_settings_cap(lb_settings *settings, const lb_settings *caps, int64_t times) {
    for (size_t i = 0; i < settings->count; i++) {
        const lb_setting *const cap = lb_settings_find(caps, settings->items[i].name);
        if (cap != NULL && settings->items[i].value > cap->value * times) {
            settings->items[i].value = cap->value * times;
        }
    }
}

bool lb_same_points(const lb_points *a, const lb_points *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        same = lb_same(a->items[i].name, b->items[i].name);
    }
    return same;
}
