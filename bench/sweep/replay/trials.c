#include "sweep/replay/trials.h"

#include "analysis/stats.h"
#include "base/restart.h"
#include "base/stop.h"

#include <inttypes.h>
#include <math.h>

enum {
    ORIGINAL_TRIALS = 3,
    MOST_SAMPLES = 5,
    CACHE_SAMPLES = 9,
    MOST_SPOILT = 16,
};

/* By default the original may take a minute, and another launch this many times as long as the
 * original did, and at least two seconds. Other processes can hold a launch up for longer. */
static const double original_timeout_s = 60;
static const double most_slowdown = 50;
static const double least_timeout_s = 2;
static const double least_busy_timeout_s = 20;

/* A trial is repeated while it has taken less. No cache matters to a launch that is longer. */
static const double short_us = 10000;

static const char wanted_key[] = "wanted capture";

typedef struct key {
    char text[400];
} key;

size_t lb_wanted_capture(void) {
    const size_t *const wanted = lb_kept(wanted_key, NULL);
    return wanted != NULL ? *wanted : 0;
}

void lb_need_capture(const lb_trials *trials, size_t capture) {
    if (capture != trials->loaded) {
        lb_keep(wanted_key, &capture, sizeof capture);
        lb_restart();
    }
}

/* It is shown when the launch hangs. */
static key key_of(size_t capture, const lb_relaunch *launch) {
    key made;
    int length = snprintf(made.text, sizeof made.text, "%s", lb_show_shape(&launch->shape).text);
    for (size_t i = 0; i < launch->count; i++) {
        length +=
            snprintf(made.text + length, sizeof made.text - (size_t)length, " %" PRIu16 "=%" PRId64,
                     (uint16_t)launch->numbers[i], launch->values[i]);
    }
    if (capture > 0) {
        snprintf(made.text + length, sizeof made.text - (size_t)length, " on capture %d",
                 (int)capture + 1);
    }
    return made;
}

static key numbered(const char *what, size_t capture, size_t number) {
    key made;
    snprintf(made.text, sizeof made.text, "%s %zu of capture %zu", what, number + 1, capture + 1);
    return made;
}

static double timeout_of(const lb_trials *trials) {
    if (trials->timeout_s > 0 || trials->own_us == 0) {
        return trials->timeout_s > 0 ? trials->timeout_s : original_timeout_s;
    }
    return ceil(fmax(trials->allow_busy ? least_busy_timeout_s : least_timeout_s,
                     most_slowdown * 1e-6 * trials->own_us));
}

static cudaError_t launch_latest(const void *context) {
    lb_trials *const trials = *(lb_trials *const *)context;
    return lb_kernel_queue(&trials->kernel, &trials->latest, trials->device->stream);
}

cudaError_t lb_trials_launch(lb_trials *trials, const lb_relaunch *launch) {
    trials->latest = *launch;
    return launch_latest((const void *)&trials);
}

static lb_trial failure(lb_outcome outcome, const char *reason) {
    lb_trial trial = {.outcome = outcome};
    snprintf(trial.reason, sizeof trial.reason, "%.255s", reason);
    return trial;
}

static bool is_original(const lb_trials *trials) {
    return lb_same_shape(&trials->latest.shape, &trials->kernel.capture->shape);
}

/* Memory has no types, and large whole numbers read as floats. But only a kernel that adds real
 * numbers can round. One that does so by atomics alone shows it by differing from itself. */
lb_trial lb_trials_judge(lb_trials *trials, double *relative_error) {
    lb_difference difference = {0};
    lb_error reason;
    if (!lb_cuda_succeeded(lb_state_compare(&trials->state, trials->tolerance, &difference),
                           "it faults", &reason)) {
        return failure(LB_FAULTS, reason.message);
    }
    *relative_error = difference.as[trials->tolerance.type].relative;
    if (lb_difference_is_allowed(&difference, trials->tolerance)) {
        return (lb_trial){.outcome = LB_MATCHES, .is_exact = difference.words == 0};
    }
    lb_difference_describe(&difference, &reason);
    lb_trial trial = failure(LB_DIFFERS, reason.message);
    if ((!trials->kernel.adds_no_reals || is_original(trials)) &&
        lb_difference_is_rounding(&difference, trials->tolerance, &trial.enough)) {
        trial.outcome = LB_ROUNDS;
    }
    return trial;
}

static lb_trial refusal(const lb_trials *trials, cudaError_t result) {
    const uint64_t most = trials->kernel.most_threads;
    lb_error reason;
    if (lb_extent_total(trials->latest.shape.block) > most) {
        lb_error_set(&reason,
                     "the kernel takes at most %" PRIu64
                     " threads a block, by its registers or its launch bounds",
                     most);
    } else {
        lb_error_set(&reason, "the launch was refused: %s (%s)", cudaGetErrorString(result),
                     cudaGetErrorName(result));
    }
    return failure(LB_IS_REFUSED, reason.message);
}

/* An error in restoring lasts, and so shows later. */
static lb_sample sample_latest(lb_trials *trials, const char *name, lb_cache cache) {
    (void)lb_state_restore(&trials->state);
    lb_step_begin((lb_step){.name = name, .limit_s = timeout_of(trials)});
    const lb_sample sample = trials->device->engine->sample(
        trials->device, &(lb_timed_work){.launch = launch_latest,
                                         .context = (const void *)&trials,
                                         .cache = cache,
                                         .gating = LB_GATED_BRIEFLY});
    lb_step_end();
    return sample;
}

static lb_trial run_trial(lb_trials *trials, const char *name) {
    const lb_loss *const loss = lb_step_loss(name);
    if (loss != NULL) {
        return failure(LB_HANGS, loss->cause);
    }
    lb_trial trial = {.outcome = LB_MATCHES};
    double least_us = HUGE_VAL;
    for (int nth = 0; nth < MOST_SAMPLES && (nth == 0 || nth * least_us < short_us); nth++) {
        const lb_sample sample = sample_latest(trials, name, LB_HOT);
        if (sample.launch_result != cudaSuccess &&
            trials->device->engine->finish() == cudaSuccess) {
            return refusal(trials, sample.launch_result);
        }
        least_us = fmin(least_us, sample.time_us);
        trial = lb_trials_judge(trials, &(double){0});
        if (trial.outcome != LB_MATCHES) {
            break;
        }
    }
    trial.time_us = least_us;
    return trial;
}

static lb_trial try_once(lb_trials *trials, size_t capture, const lb_relaunch *launch, key name) {
    const lb_trial *const known = lb_kept(name.text, NULL);
    if (known != NULL || lb_stop_signal() != 0) {
        return known != NULL ? *known : (lb_trial){.outcome = LB_UNTRIED};
    }
    lb_need_capture(trials, capture);
    trials->latest = *launch;
    const lb_trial trial = run_trial(trials, name.text);
    lb_keep(name.text, &trial, sizeof trial);
    if (trial.outcome == LB_FAULTS) {
        lb_restart();
    }
    return trial;
}

lb_trial lb_try_launch(lb_trials *trials, size_t capture, const lb_relaunch *launch) {
    return try_once(trials, capture, launch, key_of(capture, launch));
}

lb_attempt lb_attempt_launch(void *context, const lb_relaunch *launch) {
    const lb_trial trial = lb_try_launch(context, 0, launch);
    return (lb_attempt){trial.outcome, trial.time_us};
}

void lb_record_relapse(const lb_trials *trials, const lb_trial *trial) {
    lb_keep(key_of(INT16_MAX, &trials->latest).text, trial, sizeof *trial);
    if (trial->outcome == LB_FAULTS) {
        lb_restart();
    }
}

const lb_trial *lb_relapse_of(const lb_relaunch *launch) {
    return lb_kept(key_of(INT16_MAX, launch).text, NULL);
}

/* ---- The program's own launch ---- */

static bool explain_original(const lb_capture *capture, const lb_trial *trial, lb_error *error) {
    lb_error_set(error, "launch %" PRIu64 " does not reproduce its own output: %s", capture->launch,
                 trial->reason);
    if (trial->outcome == LB_ROUNDS) {
        /* Other launches will stray further than it does from itself. */
        lb_allowance wider = trial->enough;
        wider.relative = fmin(10 * wider.relative, 0.1);
        wider.absolute *= 10;
        return LB_FAIL(error, "%s, by what looks like rounding. To allow that, add --tolerance %s",
                       error->message, lb_show_allowance(wider).text);
    }
    if (trial->outcome == LB_IS_REFUSED) {
        return false;
    }
    if (capture->doubts[0] != '\0') {
        return LB_FAIL(error, "%s. It may use what cannot be captured: %s", error->message,
                       capture->doubts);
    }
    return LB_FAIL(error,
                   "%s. Its result may depend on the order of its threads or on the clock; or it "
                   "reaches memory by a pointer that it computes, which --all-memory captures",
                   error->message);
}

/* On a shared card, another process's fault can end this one's work too. So one is forgiven. */
static lb_trial reproduce(lb_trials *trials, const lb_relaunch *own) {
    lb_trial worst = {.outcome = LB_MATCHES};
    bool has_faulted = false;
    for (size_t nth = 0; nth < ORIGINAL_TRIALS; nth++) {
        const lb_trial trial =
            try_once(trials, trials->loaded, own, numbered("trial", trials->loaded, nth));
        if (trial.outcome == LB_FAULTS && !has_faulted) {
            has_faulted = true;
        } else if (trial.outcome == LB_ROUNDS) {
            const lb_allowance enough = lb_allowance_wider(worst.enough, trial.enough);
            worst = trial;
            worst.enough = enough;
        } else if (trial.outcome != LB_MATCHES) {
            return trial;
        } else if (worst.outcome == LB_MATCHES) {
            worst = trial;
            if (trial.time_us > short_us) {
                break;
            }
        }
    }
    return worst;
}

/* Arrays that the launch changed may be rewritten in part. If it changed little, any array may. */
static void spoil_outputs(lb_trials *trials) {
    const lb_capture *const capture = trials->kernel.capture;
    const bool changes_little =
        capture->part_bytes[LB_AFTER] <
        lb_extent_total(capture->shape.grid) * lb_extent_total(capture->shape.block);
    size_t tries = 0;
    for (size_t i = 0; i < capture->region_count && tries < MOST_SPOILT; i++) {
        const lb_region *const region = &capture->regions[i];
        const key name = numbered("a spoilt array", trials->loaded, i);
        const bool *const known = lb_kept(name.text, NULL);
        if (region->variable[0] != '\0' || (region->changed_bytes == 0 && !changes_little)) {
            continue;
        }
        tries++;
        if (known != NULL && !*known) {
            continue;
        }
        bool is_output = false;
        lb_keep(name.text, &is_output, sizeof is_output);
        lb_step_begin((lb_step){.name = name.text, .limit_s = timeout_of(trials)});
        const cudaError_t result = lb_state_spoil(&trials->state, region, trials->tolerance,
                                                  launch_latest, (const void *)&trials, &is_output);
        lb_step_end();
        if (result != cudaSuccess) {
            lb_restart();
        }
        lb_keep(name.text, &is_output, sizeof is_output);
    }
}

bool lb_has_effect(size_t capture) {
    const bool *const known = lb_kept(numbered("effect", capture, 0).text, NULL);
    return known != NULL && *known;
}

bool lb_try_original(lb_trials *trials, lb_error *error) {
    const lb_capture *const capture = trials->kernel.capture;
    const lb_relaunch own = {.shape = capture->shape};
    const lb_trial *const relapse = trials->loaded == 0 ? lb_relapse_of(&own) : NULL;
    lb_trial trial = relapse != NULL ? *relapse : reproduce(trials, &own);
    if (trial.outcome == LB_MATCHES) {
        trials->own_us = trial.time_us;
        trials->latest = own;
        spoil_outputs(trials);
        trial = lb_try_launch(trials, trials->loaded, &own);
    }
    if (trial.outcome != LB_MATCHES) {
        return explain_original(capture, &trial, error);
    }
    lb_difference effect = {0};
    const bool ok = lb_cuda_succeeded(lb_state_restore(&trials->state),
                                      "restoring the program's memory", error) &&
                    lb_cuda_succeeded(lb_state_compare(&trials->state, trials->tolerance, &effect),
                                      "comparing the program's memory", error);
    const bool has_effect = !lb_difference_is_allowed(&effect, trials->tolerance);
    lb_keep(numbered("effect", trials->loaded, 0).text, &has_effect, sizeof has_effect);
    return ok;
}

lb_cache lb_cache_like(lb_trials *trials, double program_us) {
    static const char name[] = "the cache's state";
    const lb_cache *const known = lb_kept(name, NULL);
    if (known != NULL || program_us == 0 || trials->own_us > short_us) {
        return known != NULL ? *known : LB_HOT;
    }
    trials->latest = (lb_relaunch){.shape = trials->kernel.capture->shape};
    lb_cache nearest = LB_HOT;
    double least_gap_us = HUGE_VAL;
    for (int cache = LB_HOT; cache <= LB_DIRTY; cache++) {
        double times_us[CACHE_SAMPLES];
        for (size_t i = 0; i < CACHE_SAMPLES; i++) {
            times_us[i] = sample_latest(trials, name, (lb_cache)cache).time_us;
        }
        const double gap_us = fabs(lb_median(times_us, CACHE_SAMPLES) - program_us);
        if (gap_us < least_gap_us - 0.02 * program_us) {
            least_gap_us = gap_us;
            nearest = (lb_cache)cache;
        }
    }
    lb_keep(name, &nearest, sizeof nearest);
    return nearest;
}
