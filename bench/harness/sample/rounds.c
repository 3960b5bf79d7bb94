#include "harness/sample/rounds.h"

#include "base/clock.h"
#include "base/stop.h"
#include "harness/memory/prepare.h"
#include "harness/sample/launch.h"
#include "harness/sample/samples.h"

#include <cbench.h>
#include <launchbench/random.h>
#include <stdlib.h>

typedef struct visit_case {
    lb_round *round;
    lb_point *point;
    bool left_out;
} visit_case;

double lb_visit_s(const lb_point *point) {
    const lb_samples *const samples = &point->samples;
    return samples->sample_s * ((double)samples->per_visit + lb_warm_up_launches(point));
}

double lb_recheck_s(const lb_point *point) {
    return point->verified && lb_is_long(point->samples.time_us) ? point->samples.sample_s : 0;
}

static void take_samples(cbench_state *state, void *user) {
    visit_case *const one = user;
    lb_point *const point = one->point;
    lb_samples *const samples = &point->samples;
    one->left_out = lb_stop_signal() != 0 || !lb_ok(point) ||
                    lb_now_s() + lb_visit_s(point) + lb_recheck_s(point) > one->round->deadline_s;
    if (one->left_out) {
        cbench_fail(state, "left out");
        return;
    }
    one->round->deadline_s -= lb_recheck_s(point);
    lb_expect_inputs(point);
    for (int i = 0; i < lb_warm_up_launches(point); i++) {
        lb_point_sample(point, 0);
    }
    /* The samples' phases cover a step of the timer evenly, from a random start. */
    const double start = lb_random_float(one->round->number, (uint64_t)point->row.value, 0, 1);
    for (size_t i = 0; lb_ok(point) && cbench_keep_running(state); i++) {
        const lb_sample sample =
            lb_point_sample(point, (start + (double)i) / (double)samples->per_visit);
        lb_samples_add(samples, &sample);
        cbench_set_time(state, 1e-6 * sample.time_us);
    }
    if (!lb_ok(point)) {
        cbench_fail(state, lb_point_reason(point));
    }
}

static void end_visit(const cbench_result *result, void *context) {
    const lb_round *const round = context;
    const visit_case *const one = result->user;
    lb_run_state *const run_state = round->busy_check->run_state;
    if (one->left_out) {
        return;
    }
    if (result->error != NULL) {
        lb_point_end(one->point, LB_STATUS_FAILED, "%s", result->error);
    } else {
        lb_samples_end_visit(&one->point->samples, run_state->device.timer.tick_us);
    }
    lb_check_busy_if_due(round->busy_check);
    lb_progress_show(&run_state->progress, "timing", round->due_s - lb_now_s());
}

static int by_rank(const void *a, const void *b) {
    return LB_ORDER((*(lb_point *const *)a)->rank, (*(lb_point *const *)b)->rank);
}

void lb_shuffle_jobs(lb_point **points, size_t count, uint64_t seed) {
    uint64_t job_rank = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !lb_same(points[i]->row.job, points[i - 1]->row.job)) {
            job_rank = lb_random_bits(seed, count + i) << 32U;
        }
        points[i]->rank = job_rank | lb_random_bits(seed, i) >> 32U;
    }
    qsort((void *)points, count, sizeof *points, by_rank);
}

void lb_run_round(lb_round *round) {
    lb_shuffle_jobs(round->points, round->count,
                    lb_random_bits(round->busy_check->run_state->request->seed, round->number));
    visit_case *const visits = lb_allocate(round->count, sizeof *visits);
    cbench_suite *const suite = cbench_create();
    cbench_status status = suite != NULL ? CBENCH_OK : CBENCH_NO_MEMORY;
    for (size_t i = 0; status == CBENCH_OK && i < round->count; i++) {
        lb_point *const point = round->points[i];
        visits[i] = (visit_case){.round = round, .point = point};
        status = cbench_add(suite, &(cbench_case){.name = point->name,
                                                  .body = take_samples,
                                                  .user = &visits[i],
                                                  .iterations = (int64_t)point->samples.per_visit,
                                                  .manual_time = true});
    }
    if (status == CBENCH_OK) {
        status = cbench_run(suite, NULL, end_visit, round);
    }
    cbench_destroy(suite);
    free(visits);
    if (status == CBENCH_NO_MEMORY) {
        lb_points_end(round->busy_check->points, LB_STATUS_FAILED, cbench_status_text(status));
    }
}
