#include "harness/rounds.h"

#include "analysis/stats.h"
#include "base/clock.h"
#include "base/stop.h"
#include "harness/verify.h"
#include "store/write.h"

#include <cbench.h>
#include <launchbench/random.h>

#include <math.h>
#include <string.h>

/* The most that a short point spends in one round. */
static const double round_cap_s = 2e-3;
static const double watch_interval_s = 0.5;

typedef struct schedule schedule;

/* One point's samples, round after round. */
typedef struct track {
    schedule *whole;
    lb_point *point;
    bool is_long;
    double sample_s; /* wall-clock time a sample, the gate and the cache's eviction included */
    size_t iterations;
    double *times_us;
    double *clocks_mhz;
    size_t throttled;
} track;

struct schedule {
    lb_rig *rig;
    lb_batch *batch;
    lb_arena memory;
    track *tracks;
    size_t count;
    size_t round;
    double left_s;
    double watched_s;
    double lost_share; /* the most seen */
};

static bool spoilt(const schedule *all) {
    return lb_is_busy(all->lost_share) && !all->rig->request->allow_busy;
}

static bool should_go_on(const schedule *all) {
    return lb_stop_signal() == 0 && !spoilt(all);
}

static void watch_card(schedule *all) {
    all->lost_share = fmax(all->lost_share, all->rig->device.engine->lost_share(&all->rig->device));
    all->watched_s = lb_now_s();
}

static double visit_s(const track *one) {
    return one->sample_s * ((double)one->iterations + (one->is_long ? 0 : 1));
}

/* A variant's first launch may have included loading its kernels, so it is not believed lightly. */
static void run_pilot(track *one, bool is_first) {
    double time_us = one->point->first_us;
    one->sample_s = 1e-6 * time_us;
    if (!lb_is_long(is_first ? time_us / 100 : time_us)) {
        const double start_s = lb_now_s();
        time_us = lb_point_sample(one->point).time_us;
        one->sample_s = lb_now_s() - start_s;
    }
    one->is_long = lb_is_long(time_us);
}

/* Long points take what they take; short ones share the rest of the experiment's time. */
static bool make_schedule(schedule *all) {
    const lb_request *const request = all->rig->request;
    const size_t rounds = (size_t)request->rounds;
    all->tracks = lb_arena_array(&all->memory, all->batch->count, sizeof *all->tracks);
    if (all->tracks == NULL) {
        return false;
    }
    double round_s = lb_request_seconds(request, all->batch->experiment) / (double)(rounds + 1);
    double short_points = 0;
    for (size_t i = 0; i < all->batch->count && should_go_on(all); i++) {
        if (lb_ok(&all->batch->points[i])) {
            track *const one = &all->tracks[all->count++];
            *one = (track){.whole = all, .point = &all->batch->points[i]};
            run_pilot(one, i == 0 || one->point->variant != all->batch->points[i - 1].variant);
            round_s -= one->is_long ? one->sample_s : 0;
            short_points += one->is_long ? 0 : 1;
        }
    }
    const double share_s = fmin(round_cap_s, round_s / fmax(1, short_points));
    for (size_t i = 0; i < all->count; i++) {
        track *const one = &all->tracks[i];
        const int phases = one->point->cache == LB_HOT ? 1 : LB_LAUNCH_PHASES;
        one->iterations = one->is_long ? 1 : (size_t)lb_iterations(share_s, one->sample_s, phases);
        one->times_us = lb_arena_array(&all->memory, rounds * one->iterations, sizeof(double));
        one->clocks_mhz = lb_arena_array(&all->memory, rounds * one->iterations, sizeof(double));
        if (one->times_us == NULL || one->clocks_mhz == NULL) {
            return false;
        }
        all->left_s += (double)rounds * visit_s(one);
    }
    return true;
}

static void take_samples(cbench_state *state, void *user) {
    track *const one = user;
    lb_point *const point = one->point;
    if (!should_go_on(one->whole) || !lb_ok(point)) {
        cbench_fail(state, "abandoned");
        return;
    }
    if (!one->is_long) {
        /* Other points have had the caches since this one's last visit. */
        lb_point_sample(point);
    }
    for (size_t at = one->whole->round * one->iterations; cbench_keep_running(state); at++) {
        const lb_sample sample = lb_point_sample(point);
        if (!lb_ok(point)) {
            cbench_fail(state, point->reason);
            lb_verify_card(one->whole->rig, one->whole->batch);
            return;
        }
        one->clocks_mhz[at] = sample.clock_mhz;
        one->throttled += sample.throttled ? 1 : 0;
        cbench_set_time(state, 1e-6 * sample.time_us);
    }
}

static void receive_samples(const cbench_result *result, void *context) {
    schedule *const all = context;
    const track *const one = result->user;
    for (size_t i = 0; i < result->sample_count; i++) {
        one->times_us[all->round * one->iterations + i] = 1e6 * result->samples_s[i];
    }
    if (result->error != NULL && should_go_on(all)) {
        lb_point_end(one->point, LB_STATUS_FAILED, "%s", result->error);
    }
    if (lb_now_s() - all->watched_s > watch_interval_s) {
        watch_card(all);
    }
    char stage[48];
    snprintf(stage, sizeof stage, "round %zu of %d", all->round + 1, all->rig->request->rounds);
    all->left_s -= visit_s(one);
    lb_progress_show(&all->rig->progress, stage, all->left_s);
}

static void shuffle(track *tracks, size_t count, uint64_t seed) {
    for (size_t i = count; i > 1; i--) {
        const size_t other = (size_t)(lb_random_bits(seed, i) % i);
        const track moved = tracks[i - 1];
        tracks[i - 1] = tracks[other];
        tracks[other] = moved;
    }
}

static bool run_round(schedule *all) {
    shuffle(all->tracks, all->count, lb_random_bits(all->rig->request->seed, all->round));
    cbench_suite *const suite = cbench_create();
    cbench_status status = suite != NULL ? CBENCH_OK : CBENCH_NO_MEMORY;
    for (size_t i = 0; status == CBENCH_OK && i < all->count; i++) {
        track *const one = &all->tracks[i];
        status = cbench_add(suite, &(cbench_case){.name = one->point->name,
                                                  .body = take_samples,
                                                  .user = one,
                                                  .iterations = (int64_t)one->iterations,
                                                  .manual_time = true});
    }
    if (status == CBENCH_OK) {
        status = cbench_run(suite, NULL, receive_samples, all);
    }
    cbench_destroy(suite);
    return status != CBENCH_NO_MEMORY;
}

/* Samples taken back to back are correlated, so the interval is over the rounds' values. Sorts the
 * track's samples. */
static void summarise(const schedule *all, const track *one, double *rounds_us) {
    const size_t rounds = (size_t)all->rig->request->rounds;
    const size_t count = rounds * one->iterations;
    for (size_t round = 0; round < rounds; round++) {
        rounds_us[round] = lb_midmean(&one->times_us[round * one->iterations], one->iterations);
    }
    const lb_estimate median =
        lb_median_estimate(rounds_us, rounds, all->rig->device.timer.tick_us);
    lb_sort(one->times_us, count);
    lb_row *const row = &one->point->row;
    row->samples = (double)count;
    row->median_us = median.value;
    row->ci_low_us = median.low;
    row->ci_high_us = median.high;
    row->min_us = one->times_us[0];
    row->iqr_us = lb_quantile(one->times_us, count, 0.75) - lb_quantile(one->times_us, count, 0.25);
    row->sm_clock_mhz = round(lb_median(one->clocks_mhz, count));
    row->throttled = isnan(row->sm_clock_mhz) ? (double)NAN : (double)one->throttled;
    if (one->point->ungated || all->rig->device.timer.serialised) {
        lb_point_note(one->point, "not gated: the time includes the host's latency");
    }
    if (lb_is_busy(all->lost_share)) {
        lb_point_note(one->point, "busy: another process was using the card");
    }
}

static bool summarise_all(schedule *all, lb_text *samples) {
    const int rounds = all->rig->request->rounds;
    double *const rounds_us = lb_arena_array(&all->memory, (size_t)rounds, sizeof *rounds_us);
    for (size_t i = 0; rounds_us != NULL && i < all->count; i++) {
        const track *const one = &all->tracks[i];
        if (!lb_ok(one->point)) {
            continue;
        }
        for (int round = 0; samples != NULL && round < rounds; round++) {
            const size_t first = (size_t)round * one->iterations;
            lb_samples_format(samples, &one->point->row, round + 1, &one->times_us[first],
                              &one->clocks_mhz[first], one->iterations);
        }
        summarise(all, one, rounds_us);
    }
    return rounds_us != NULL;
}

bool lb_time_batch(lb_rig *rig, lb_batch *batch, lb_text *samples, lb_error *error) {
    schedule all = {.rig = rig, .batch = batch};
    rig->device.engine->warm(&rig->device, 0.01);
    watch_card(&all);
    bool ok = make_schedule(&all);
    for (; ok && all.round < (size_t)rig->request->rounds && should_go_on(&all); all.round++) {
        ok = run_round(&all);
    }
    watch_card(&all);
    if (spoilt(&all)) {
        lb_error why;
        lb_error_set(&why,
                     "busy: another process took %.0f%% of the card's time; wait for it, or pass "
                     "--allow-busy",
                     100 * all.lost_share);
        lb_batch_end(batch, LB_STATUS_FAILED, why.message);
    }
    ok = ok && (!should_go_on(&all) || summarise_all(&all, samples));
    lb_arena_free(&all.memory);
    return ok || LB_OUT_OF_MEMORY(error);
}
