#include "harness/shortcuts.h"

#include "base/units.h"

enum {
    TRIALS = 3,
};

static bool is_far_longer(double time_us, double than_us) {
    return time_us > 1.5 * than_us + 2;
}

void lb_look_for_shortcuts(lb_point *point, const lb_sample *checked) {
    double usual_us = HUGE_VAL;
    for (size_t i = 0; i < point->track.sample_count; i++) {
        usual_us = fmin(usual_us, point->track.samples[i].time_us);
    }
    /* Poisoning changes the cache too, so both kinds of launch get a cold one, and their
     * difference is held against the usual time. The host cannot do that, and is left alone. */
    const lb_cache cache = point->cache;
    point->cache = LB_COLD;
    double fresh_us = HUGE_VAL;
    double repeated_us = 0;
    bool suspect = point->workspace->has_outputs && !point->workspace->device->is_host &&
                   is_far_longer(checked->time_us, usual_us);
    for (int trial = 0; trial < TRIALS && suspect && lb_ok(point); trial++) {
        lb_workspace_poison(point);
        fresh_us = fmin(fresh_us, lb_point_sample(point, 0).time_us);
        repeated_us = fmax(repeated_us, lb_point_sample(point, 0).time_us);
        suspect = is_far_longer(usual_us + fresh_us - repeated_us, usual_us);
    }
    point->cache = cache;
    if (suspect) {
        lb_point_end(
            point, LB_STATUS_WRONG,
            "a later launch skipped work: the job takes %s with fresh outputs, and %s when "
            "they hold the last answer; clear them in `launch` or in `reset`",
            lb_show_time(fresh_us).text, lb_show_time(repeated_us).text);
    }
}
