#include "harness/memory/access.h"

bool lb_workspace_transfer(lb_point *point, void *to, const void *from, size_t bytes) {
    if (bytes > 0 && (to == NULL || from == NULL)) {
        lb_point_end(point, LB_STATUS_FAILED, "a callback asked for a copy to or from NULL");
    }
    const lb_device *const device = point->workspace->device;
    return lb_ok(point) && lb_cuda(point, device->engine->copy(device, to, from, bytes),
                                   "copying between host and device");
}

bool lb_workspace_holds(lb_point *point, const void *device, size_t count, size_t element_bytes) {
    const lb_allocation *const array = lb_workspace_find(point->workspace, device);
    if (device == NULL && count > 0) {
        lb_point_end(point, LB_STATUS_FAILED, "a callback asked to read an array that is NULL");
    }
    if (array != NULL) {
        const size_t left_bytes = array->bytes - ((uintptr_t)device - (uintptr_t)array->memory);
        if (count > left_bytes / element_bytes) {
            lb_point_end(point, LB_STATUS_FAILED, "a callback asked to read past the end of %s",
                         lb_show_array(point->workspace, array).text);
        }
    }
    return lb_ok(point);
}

bool lb_workspace_read(lb_point *point, const void *device, size_t count, size_t element_bytes) {
    lb_allocation *const array = lb_workspace_find(point->workspace, device);
    if (array != NULL && point->workspace->checking) {
        array->was_checked = true;
    }
    return lb_workspace_holds(point, device, count, element_bytes);
}

void lb_fill_array(lb_point *point, const lb_allocation *array, int byte) {
    const lb_device *const device = point->workspace->device;
    lb_cuda(point, array->engine->fill(device, array->memory, byte, array->bytes),
            "filling an array");
}

/* A negative byte stands for each array's own poison. */
void lb_workspace_fill_outputs(lb_point *point, int byte) {
    const lb_workspace *const workspace = point->workspace;
    for (size_t i = 0; i < workspace->allocation_count; i++) {
        const lb_allocation *const array = &workspace->allocations[i];
        if (array->use == LB_OUTPUT_ARRAY) {
            lb_fill_array(point, array, byte < 0 ? array->poison : byte);
        }
    }
}

void lb_workspace_poison(lb_point *point) {
    lb_workspace_fill_outputs(point, -1);
}

void lb_workspace_checksum(lb_point *point, lb_array_use use, lb_checksum *checksum) {
    const lb_workspace *const workspace = point->workspace;
    const lb_device *const device = workspace->device;
    for (size_t i = 0; i < workspace->allocation_count; i++) {
        const lb_allocation *const array = &workspace->allocations[i];
        if (array->use == use) {
            lb_cuda(point,
                    device->engine->checksum(device, array->memory, NULL, array->bytes, checksum),
                    "reading the arrays");
        }
    }
}

void *lb_readback_begin(lb_point *point, size_t bytes) {
    lb_workspace *const workspace = point->workspace;
    const lb_device *const device = workspace->device;
    if (!lb_workspace_grow_readback(workspace, bytes)) {
        lb_point_end(point, LB_STATUS_FAILED, "no memory is left for checking the arrays");
    } else {
        lb_cuda(point, device->engine->fill(device, workspace->readback, 0, bytes),
                "checking the arrays");
    }
    return lb_ok(point) ? workspace->readback : NULL;
}

const void *lb_readback_end(lb_point *point, size_t bytes) {
    lb_workspace *const workspace = point->workspace;
    return lb_workspace_transfer(point, workspace->host_readback, workspace->readback, bytes)
               ? workspace->host_readback
               : NULL;
}
