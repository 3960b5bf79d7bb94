#include "sweep/inject/take.h"

#include "sweep/inject/choice.h"
#include "sweep/inject/kernel_times.h"
#include "sweep/inject/order.h"
#include "sweep/inject/output.h"
#include "sweep/inject/quiet.h"
#include "sweep/inject/reach.h"
#include "sweep/inject/snapshot.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Room for capture.csv: so much for each region, and for as many lines again as this. */
enum {
    LINE_BYTES = 128,
    OTHER_LINES = 16,
};

/* The thread that has the quiet owns these. */
static lb_turn turn;
static lb_capture capture;
static lb_code code; /* holds the names of the variables */
static lb_packed_arguments arguments;
static lb_snapshot *snapshot;
static _Thread_local bool is_taking;

static bool save_part(lb_capture_part part, const void *bytes, size_t length, lb_error *error) {
    capture.part_bytes[part] = length;
    capture.part_digests[part] = lb_capture_digest(0, bytes, length);
    return lb_output_save(snapshot->folder.text, lb_capture_files[part], bytes, length, error);
}

static void name_launch(const lb_launch_call *call) {
    lb_path program = {""};
    const ssize_t length = readlink("/proc/self/exe", program.text, sizeof program.text - 1);
    capture.launch = turn.place;
    capture.program = lb_arena_string(&capture.memory, length > 0 ? program.text : "");
    capture.kernel = turn.site->kernel->name;
    capture.symbol = lb_arena_string(&capture.memory, call->symbol);
}

static bool make_folder(lb_error *error) {
    uint64_t bytes = code.bytes + arguments.length;
    for (size_t i = 0; i < capture.region_count; i++) {
        bytes += lb_padded(capture.regions[i].bytes);
    }
    return lb_output_make_room(bytes, lb_choice_drop_one, error) &&
           lb_path_format(&snapshot->folder, error, "%s/%s", lb_ordered.folder.text,
                          turn.folder.text) &&
           (mkdir(snapshot->folder.text, S_IRWXU) == 0 ||
            lb_output_failed(lb_ordered.folder.text, turn.folder.text, error));
}

static bool save_before(CUcontext context, const lb_launch_call *call, lb_error *error) {
    snapshot = lb_allocate(1, sizeof *snapshot);
    snapshot->capture = &capture;
    name_launch(call);
    return lb_code_find(&code, context, call->handle, call->symbol, error) &&
           lb_describe_launch(call, code.function, &capture, error) &&
           lb_pack_arguments(call, code.function, &arguments, error) &&
           lb_find_reach(&code, &arguments, snapshot->now, &capture, error) &&
           (capture.region_count > 0 ||
            LB_FAIL(error, "it uses no memory that could be checked")) &&
           make_folder(error) && save_part(LB_CODE, code.image, code.bytes, error) &&
           save_part(LB_ARGUMENTS, arguments.bytes, arguments.length, error) &&
           lb_save_memory(snapshot, LB_BEFORE, error);
}

/* The description comes last, since it is what makes the folder a capture. */
static bool save_after(lb_error *error) {
    uint64_t changed_bytes = 0;
    if (!lb_find_changes(snapshot, &changed_bytes, error) ||
        !lb_output_make_room(changed_bytes + LINE_BYTES * (capture.region_count + OTHER_LINES),
                             lb_choice_drop_one, error) ||
        !lb_save_memory(snapshot, LB_AFTER, error)) {
        return false;
    }
    lb_text description = {0};
    lb_capture_format(&description, &capture);
    const bool ok = lb_output_save(snapshot->folder.text, LB_CAPTURE_DESCRIPTION, description.bytes,
                                   description.length, error);
    lb_text_free(&description);
    return ok;
}

void lb_take_abandon(void) {
    if (is_taking) {
        free(snapshot);
        snapshot = NULL;
        lb_code_release(&code);
        lb_arena_free(&capture.memory);
        capture = (lb_capture){0};
        is_taking = false;
    }
    lb_quiet_end();
}

/* The list is written at once, since the program may be stopped at any time. */
static void conclude(const lb_error *refusal) {
    lb_choice_conclude(&turn, refusal);
    lb_sites_write();
    lb_take_abandon();
}

/* Waiting for the card would spoil a graph that is being recorded. */
static bool can_wait(bool graph_is_recording, lb_error *error) {
    return (!graph_is_recording ||
            LB_FAIL(error, "another stream was recording a CUDA graph at that moment")) &&
           (!lb_card_is_stuck() ||
            LB_FAIL(error, "nothing was captured after a kernel that did not end in time"));
}

void lb_take_before(CUcontext context, const lb_launch_call *call, bool graph_is_recording) {
    lb_turn counted;
    if (!lb_choice_count(call, &counted)) {
        return;
    }
    lb_quiet_begin();
    is_taking = true;
    turn = counted;
    lb_error why;
    const bool is_idle =
        can_wait(graph_is_recording, &why) && lb_wait_for_card(context, "the work before it", &why);
    if (is_idle) {
        lb_kernel_times_collect();
    }
    if (!lb_choice_wants(&turn)) {
        lb_take_abandon();
    } else if (is_idle && save_before(context, call, &why)) {
        lb_choice_expect(&turn, &call->shape);
    } else {
        conclude(&why);
    }
}

void lb_take_after(CUcontext context, CUresult launched) {
    if (!is_taking) {
        return;
    }
    lb_error why;
    const bool ran = lb_driver_ok(launched, "the driver refused the launch itself", &why) &&
                     lb_wait_for_card(context, "the kernel itself", &why);
    if (ran) {
        lb_kernel_times_collect();
    }
    conclude(ran && save_after(&why) ? NULL : &why);
}
