#include "harness/inputs.h"

#include "harness/decide.h"

#include <stdlib.h>

enum {
    /* Scratch of this size costs too much to read around every point's first launch. */
    LARGE_BYTES = 64 << 20,
    /* Launches of one point need not change quite the same bytes, so a little more is restored. */
    MARGIN_BYTES = 64 << 10,
};

typedef bool (*array_test)(const lb_workspace *workspace, const lb_allocation *array);

static bool is_guarded(const lb_workspace *workspace, const lb_allocation *array) {
    (void)workspace;
    return array->use == LB_DEVICE_ARRAY;
}

static bool is_input(const lb_workspace *workspace, const lb_allocation *array) {
    return is_guarded(workspace, array) && array->is_input;
}

static bool holds_job(const lb_workspace *workspace, const lb_allocation *array) {
    return is_guarded(workspace, array) &&
           (array->is_input || array->was_checked || !workspace->has_outputs);
}

static bool is_watched(const lb_workspace *workspace, const lb_allocation *array) {
    return holds_job(workspace, array) || (is_guarded(workspace, array) &&
                                           (!workspace->was_checked || array->bytes < LARGE_BYTES));
}

/* An input is as it was at the start before every launch, so its digest is known. */
static bool may_differ_before(const lb_workspace *workspace, const lb_allocation *array) {
    return is_watched(workspace, array) && !array->is_input;
}

static bool was_changed(const lb_workspace *workspace, const lb_allocation *array) {
    return is_watched(workspace, array) && array->survey.digest != array->digest_before;
}

/* Sets the `survey` of each array that passes, or with `against_original`, of its differences. */
static void survey(lb_point *point, array_test test, bool against_original) {
    lb_workspace *const workspace = point->workspace;
    const lb_device *const device = workspace->device;
    const size_t count = workspace->allocation_count;
    lb_survey *surveys = NULL;
    for (size_t i = 0; i < count && lb_ok(point); i++) {
        const lb_allocation *const array = &workspace->allocations[i];
        if (test(workspace, array) && surveys == NULL) {
            surveys = lb_workspace_begin_surveys(point, count);
        }
        if (test(workspace, array) && surveys != NULL) {
            lb_cuda(point,
                    device->engine->survey(device, array->memory,
                                           against_original ? array->original : NULL, array->bytes,
                                           &surveys[i]),
                    "reading the inputs");
        }
    }
    const lb_survey *const found = surveys != NULL ? lb_workspace_end_surveys(point, count) : NULL;
    for (size_t i = 0; found != NULL && i < count; i++) {
        lb_allocation *const array = &workspace->allocations[i];
        if (test(workspace, array)) {
            *(against_original ? &array->difference : &array->survey) = found[i];
        }
    }
}

/* A copy may take half of the memory that is left. Without one, the array cannot be restored. */
static void take_original(lb_point *point, lb_allocation *array) {
    const lb_device *const device = point->workspace->device;
    const lb_workspace *const workspace = point->workspace;
    if (array->original == NULL &&
        lb_fits_in_memory(2 * (double)array->bytes,
                          fmin((double)device->engine->free_bytes(device),
                               workspace->free_bytes - workspace->needed_bytes))) {
        array->original = device->engine->allocate(array->bytes);
    }
    array->lacks_original = array->original == NULL;
    if (array->original != NULL) {
        lb_cuda(point,
                device->engine->restore(device, array->original, array->memory, array->bytes),
                "copying an input");
    }
}

void lb_inputs_keep(lb_point *point) {
    lb_workspace *const workspace = point->workspace;
    if (workspace->inputs_lost) {
        lb_skip(point,
                "a point changed the inputs, and there is no room for a copy to restore them from");
    }
    if (workspace->inputs_kept || !lb_ok(point)) {
        return;
    }
    survey(point, is_guarded, false);
    for (size_t i = 0; i < workspace->allocation_count && lb_ok(point); i++) {
        lb_allocation *const array = &workspace->allocations[i];
        array->original_digest = array->survey.digest;
        array->is_input = array->is_input || array->survey.end_bytes > 0;
        if (is_guarded(workspace, array) && array->survey.end_bytes > 0) {
            take_original(point, array);
        }
    }
    workspace->inputs_kept = lb_ok(point);
}

/* Notes in `digest_before` how the arrays stand now. */
static void note_digests(lb_point *point, bool from_the_start) {
    lb_workspace *const workspace = point->workspace;
    if (!from_the_start) {
        survey(point, may_differ_before, false);
    }
    for (size_t i = 0; i < workspace->allocation_count; i++) {
        lb_allocation *const array = &workspace->allocations[i];
        array->digest_before =
            from_the_start || array->is_input ? array->original_digest : array->survey.digest;
    }
}

void lb_inputs_expect(lb_point *point) {
    lb_workspace *const workspace = point->workspace;
    const size_t arrays_before = workspace->allocation_count;
    lb_inputs_restore(point);
    note_digests(point, false);
    if (lb_ok(point)) {
        point->problem->expect(point);
    }
    survey(point, is_watched, false);
    for (size_t i = 0; i < workspace->allocation_count && lb_ok(point); i++) {
        lb_allocation *const array = &workspace->allocations[i];
        if (was_changed(workspace, array)) {
            array->original_digest = array->survey.digest;
            array->lacks_original = true;
            array->is_input = array->is_input || i >= arrays_before;
            if (holds_job(workspace, array)) {
                take_original(point, array);
            }
        }
    }
}

/* Until a check has run, nobody knows which arrays hold the answer, and pilots may have left their
 * mark on them. So the first point is held against the very start. */
void lb_inputs_before(lb_point *point) {
    lb_inputs_restore(point);
    note_digests(point, !point->workspace->was_checked);
}

void lb_inputs_after(lb_point *point) {
    survey(point, is_watched, false);
}

static bool can_be_restored(const lb_workspace *workspace, const lb_allocation *array) {
    return was_changed(workspace, array) && !array->lacks_original;
}

/* Returns whether the launch changed its job, and marks what it changed. */
static bool mark_changes(lb_point *point, array_test part_of_job) {
    lb_workspace *const workspace = point->workspace;
    bool changed = false;
    for (size_t i = 0; i < workspace->allocation_count; i++) {
        const lb_allocation *const array = &workspace->allocations[i];
        if (part_of_job(workspace, array) && was_changed(workspace, array)) {
            changed = true;
            workspace->inputs_lost = workspace->inputs_lost || array->lacks_original;
        }
    }
    /* A wrong point has changed the arrays as much as a right one. */
    lb_point looker = {.workspace = workspace, .row = lb_row_blank()};
    if (changed) {
        survey(&looker, can_be_restored, true);
    }
    for (size_t i = 0; changed && i < workspace->allocation_count; i++) {
        lb_allocation *const array = &workspace->allocations[i];
        if (can_be_restored(workspace, array)) {
            const size_t end_bytes =
                (array->difference.end_bytes / MARGIN_BYTES + 1) * MARGIN_BYTES;
            array->changed_bytes = end_bytes < array->bytes ? end_bytes : array->bytes;
        }
    }
    return changed;
}

void lb_inputs_learn(lb_point *point) {
    lb_workspace *const workspace = point->workspace;
    if (mark_changes(point, holds_job)) {
        free(point->changed_bytes);
        point->changed_arrays = workspace->allocation_count;
        point->changed_bytes = calloc(point->changed_arrays, sizeof *point->changed_bytes);
        if (point->changed_bytes == NULL) {
            point->changed_arrays = 0;
            lb_point_end(point, LB_STATUS_FAILED, "out of host memory");
        }
        for (size_t i = 0; i < point->changed_arrays; i++) {
            point->changed_bytes[i] = workspace->allocations[i].changed_bytes;
        }
    }
    workspace->was_checked = workspace->was_checked || point->verified;
    lb_inputs_keep(point);
}

void lb_inputs_after_unchecked(lb_point *point) {
    note_digests(point, true);
    survey(point, is_input, false);
    for (size_t i = 0; i < point->workspace->allocation_count; i++) {
        lb_allocation *const array = &point->workspace->allocations[i];
        array->survey.digest = array->is_input ? array->survey.digest : array->digest_before;
    }
    mark_changes(point, is_input);
}

size_t lb_inputs_restore(lb_point *point) {
    const lb_device *const device = point->workspace->device;
    size_t queued = 0;
    for (size_t i = 0; i < point->workspace->allocation_count; i++) {
        lb_allocation *const array = &point->workspace->allocations[i];
        if (array->changed_bytes > 0) {
            lb_cuda(point,
                    array->original != NULL
                        ? device->engine->restore(device, array->memory, array->original,
                                                  array->changed_bytes)
                        : device->engine->fill(device, array->memory, 0, array->changed_bytes),
                    "restoring an input");
            array->changed_bytes = 0;
            queued++;
        }
    }
    return queued;
}

void lb_inputs_used(const lb_point *point) {
    for (size_t i = 0; i < point->changed_arrays; i++) {
        point->workspace->allocations[i].changed_bytes = point->changed_bytes[i];
    }
}
