#include "harness/rounds.h"

#include "base/clock.h"
#include "base/stop.h"
#include "harness/verify.h"

#include <cbench.h>
#include <launchbench/random.h>

typedef struct visit {
    lb_round *round;
    lb_point *point;
    bool left_out;
} visit;

double lb_visit_s(const lb_point *point) {
    const lb_track *const track = &point->track;
    return track->sample_s * ((double)track->iterations + (lb_is_long(track->time_us) ? 0 : 1));
}

double lb_recheck_s(const lb_point *point) {
    return point->verified && lb_is_long(point->track.time_us) ? point->track.sample_s : 0;
}

static void take_samples(cbench_state *state, void *user) {
    visit *const one = user;
    lb_point *const point = one->point;
    lb_track *const track = &point->track;
    one->left_out = lb_stop_signal() != 0 || !lb_ok(point) ||
                    lb_now_s() + lb_visit_s(point) + lb_recheck_s(point) > one->round->deadline_s;
    if (one->left_out) {
        cbench_fail(state, "left out");
        return;
    }
    one->round->deadline_s -= lb_recheck_s(point);
    if (!lb_is_long(track->time_us)) {
        /* Other points have had the caches since this one's last visit. */
        lb_point_sample(point, 0);
    }
    /* The samples' phases cover a step of the timer evenly, from a random start. */
    const double start = lb_random_float(one->round->number, (uint64_t)point->row.value, 0, 1);
    for (size_t i = 0; lb_ok(point) && cbench_keep_running(state); i++) {
        const lb_sample sample =
            lb_point_sample(point, (start + (double)i) / (double)track->iterations);
        lb_track_add_sample(track, &sample);
        cbench_set_time(state, 1e-6 * sample.time_us);
    }
    if (!lb_ok(point)) {
        cbench_fail(state, point->reason);
        lb_verify_card(one->round->watch->rig, one->round->watch->batch);
    }
}

static void end_visit(const cbench_result *result, void *context) {
    const lb_round *const round = context;
    const visit *const one = result->user;
    lb_rig *const rig = round->watch->rig;
    if (one->left_out) {
        return;
    }
    if (result->error != NULL) {
        lb_point_end(one->point, LB_STATUS_FAILED, "%s", result->error);
    } else {
        lb_track_end_visit(&one->point->track, rig->device.timer.tick_us);
    }
    lb_watch_look_if_due(round->watch);
    lb_progress_show(&rig->progress, "timing", round->due_s - lb_now_s());
}

static void shuffle(lb_point **points, size_t count, uint64_t seed) {
    for (size_t i = count; i > 1; i--) {
        const size_t other = (size_t)(lb_random_bits(seed, i) % i);
        lb_point *const moved = points[i - 1];
        points[i - 1] = points[other];
        points[other] = moved;
    }
}

bool lb_run_round(lb_round *round) {
    shuffle(round->points, round->count,
            lb_random_bits(round->watch->rig->request->seed, round->number));
    lb_arena memory = {0};
    visit *const visits = lb_arena_array(&memory, round->count, sizeof *visits);
    cbench_suite *const suite = cbench_create();
    cbench_status status = suite != NULL && visits != NULL ? CBENCH_OK : CBENCH_NO_MEMORY;
    for (size_t i = 0; status == CBENCH_OK && i < round->count; i++) {
        lb_point *const point = round->points[i];
        visits[i] = (visit){.round = round, .point = point};
        status = cbench_add(suite, &(cbench_case){.name = point->name,
                                                  .body = take_samples,
                                                  .user = &visits[i],
                                                  .iterations = (int64_t)point->track.iterations,
                                                  .manual_time = true});
    }
    if (status == CBENCH_OK) {
        status = cbench_run(suite, NULL, end_visit, round);
    }
    cbench_destroy(suite);
    lb_arena_free(&memory);
    return status != CBENCH_NO_MEMORY;
}
