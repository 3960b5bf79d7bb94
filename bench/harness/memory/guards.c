#include "harness/memory/guards.h"

#include "base/units.h"
#include "harness/memory/access.h"

/* Each array has a byte of its own, so that copying one guard over another shows. All of them read
 * as ordinary numbers in every floating type, so that adding to them or scaling them shows too. */
static void mend(lb_point *point, size_t index, lb_overrun *found) {
    const lb_allocation *const array = &point->workspace->allocations[index];
    const lb_guarded_array guarded = {array->memory, array->bytes,
                                      (unsigned char)(0x3A + index % 12)};
    if (array->guard_bytes > 0) {
        lb_cuda(point, array->engine->mend_guards(point->workspace->device, &guarded, found),
                "checking the ends of the arrays");
    }
}

static bool is_on_host(const lb_allocation *array) {
    return array->engine == &lb_host_engine;
}

void lb_guards_fill(lb_point *point, size_t index) {
    lb_overrun on_host = {0};
    lb_overrun *const ignored = is_on_host(&point->workspace->allocations[index])
                                    ? &on_host
                                    : lb_readback_begin(point, sizeof *ignored);
    if (ignored != NULL) {
        mend(point, index, ignored);
    }
}

void lb_guards_mend(lb_point *point) {
    lb_workspace *const workspace = point->workspace;
    for (size_t i = 0; !workspace->guards_are_whole && i < workspace->allocation_count; i++) {
        lb_guards_fill(point, i);
    }
    workspace->guards_are_whole = lb_ok(point);
}

void lb_guards_check(lb_point *point, lb_status status, const char *writer) {
    lb_workspace *const workspace = point->workspace;
    const size_t count = workspace->allocation_count;
    lb_overrun *const on_card = lb_readback_begin(point, count * sizeof *on_card);
    for (size_t i = 0; on_card != NULL && i < count; i++) {
        if (!is_on_host(&workspace->allocations[i])) {
            mend(point, i, &on_card[i]);
        }
    }
    const lb_overrun *const found = lb_readback_end(point, count * sizeof *found);
    for (size_t i = 0; found != NULL && i < count; i++) {
        lb_overrun overrun = found[i];
        if (is_on_host(&workspace->allocations[i])) {
            mend(point, i, &overrun);
        }
        const bool is_after = overrun.after_bytes > 0;
        const unsigned long long bytes = is_after ? overrun.after_bytes : overrun.before_bytes;
        workspace->is_overrun = workspace->is_overrun || bytes == LB_GUARD_BYTES;
        if (bytes > 0) {
            lb_point_end(point, status, "%s wrote %s %s %s of %s", writer,
                         bytes == LB_GUARD_BYTES ? "at least" : "as far as",
                         lb_show_several(bytes, "byte").text,
                         is_after ? "after the end" : "before the start",
                         lb_show_array(workspace, &workspace->allocations[i]).text);
        }
    }
    workspace->guards_are_whole = found != NULL;
}
