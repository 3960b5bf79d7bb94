#include "harness/state/workspace.h"

#include "base/units.h"

#include <stdio.h>
#include <stdlib.h>

bool lb_fits_in_memory(double needed_bytes, double free_bytes) {
    const double headroom_bytes = fmin(256e6, free_bytes / 4);
    return needed_bytes <= free_bytes - headroom_bytes;
}

/* The driver starts an array of a megabyte or more on a page of two. */
static size_t lead_bytes(const lb_allocation *array) {
    return array->guard_bytes > 0 && array->bytes >= 1U << 20U ? 2U << 20U : array->guard_bytes;
}

void *lb_guarded_allocate(const lb_allocation *array) {
    const size_t bytes = lead_bytes(array) + array->bytes + array->guard_bytes;
    char *const block = array->engine->allocate(bytes > 0 ? bytes : 1);
    return block != NULL ? block + lead_bytes(array) : NULL;
}

static void release(const lb_allocation *array, void *memory) {
    if (memory != NULL) {
        array->engine->release((char *)memory - lead_bytes(array));
    }
}

void lb_allocation_free(const lb_allocation *array) {
    release(array, array->memory);
    release(array, array->original);
    release(array, array->answer);
}

static void free_readback(lb_workspace *workspace) {
    if (workspace->readback != NULL) {
        workspace->device->engine->release(workspace->readback);
    }
    free(workspace->host_readback);
}

bool lb_workspace_grow_readback(lb_workspace *workspace, size_t bytes) {
    if (bytes > workspace->readback_bytes) {
        free_readback(workspace);
        workspace->readback = workspace->device->engine->allocate(2 * bytes);
        workspace->host_readback = lb_allocate(2, bytes);
        workspace->readback_bytes = workspace->readback != NULL ? 2 * bytes : 0;
    }
    return workspace->readback_bytes > 0;
}

lb_allocation *lb_workspace_find(const lb_workspace *workspace, const void *address) {
    for (size_t i = 0; i < workspace->allocation_count; i++) {
        lb_allocation *const array = &workspace->allocations[i];
        if ((uintptr_t)address - (uintptr_t)array->memory < array->bytes) {
            return array;
        }
    }
    return NULL;
}

/* The problem's state comes first, so the scenario's own arrays count from 1. */
lb_place lb_show_array(const lb_workspace *workspace, const lb_allocation *array) {
    lb_place shown = {"the problem's state"};
    const size_t count = array->element_bytes > 0 ? array->bytes / array->element_bytes : 0;
    if (array != workspace->allocations) {
        snprintf(shown.text, sizeof shown.text, "array %td (%s, %s)",
                 array - workspace->allocations, array->maker,
                 lb_show_several(count, "element").text);
    }
    return shown;
}

void lb_workspace_free(lb_workspace *workspace) {
    for (size_t i = 0; i < workspace->allocation_count; i++) {
        lb_allocation_free(&workspace->allocations[i]);
    }
    free_readback(workspace);
    free(workspace->allocations);
    free(workspace->files);
    lb_arena_free(&workspace->memory);
    *workspace = (lb_workspace){0};
}
