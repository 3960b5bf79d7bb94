#include "sweep/replay/calls.h"

lb_replay_calls lb_cu;

#define WANTED(name) {#name, (void *)&lb_cu.name},

bool lb_replay_calls_load(lb_error *error) {
    const struct {
        const char *name;
        void *address;
    } wanted[] = {LB_REPLAY_CALLS(WANTED)};
    for (size_t i = 0; i < LB_COUNT(wanted); i++) {
        if (!lb_driver_function(wanted[i].name, 12040, wanted[i].address)) {
            return LB_FAIL(error,
                           "the driver has no %s(); a replay needs the one of CUDA 12.4 or later",
                           wanted[i].name);
        }
    }
    return true;
}
