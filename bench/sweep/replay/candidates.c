#include "sweep/replay/candidates.h"

#include "base/restart.h"
#include "sweep/replay/hazards.h"

#include <inttypes.h>
#include <stdlib.h>

/* From here on a launch that is slower than the program's is not worth more launches. */
static const double long_us = 10000;
static const double clearly_slower = 1.1;

static const char *const hazard_reasons[] = {
    [LB_DROPS_THREADS] = "the kernel was not seen to loop over a block's work",
    [LB_DROPS_BLOCKS] = "the kernel was not seen to loop over its grid's work",
    [LB_PASSES_ARRAYS] =
        "the kernel has no bounds test, and the block does not divide every launch",
    [LB_PASSES_SHARED] = "more warps may overrun the kernel's static shared memory unseen",
};

static void end(lb_candidate *candidate, lb_outcome outcome, const char *reason) {
    candidate->trial.outcome = outcome;
    snprintf(candidate->trial.reason, sizeof candidate->trial.reason, "%.255s", reason);
}

static bool is_open(const lb_candidate *candidate) {
    return !candidate->is_own && candidate->trial.outcome == LB_MATCHES;
}

static void try_first(lb_candidates *all, lb_search *search, lb_candidate *candidate) {
    const lb_sweep_plan *const plan = all->plan;
    if (lb_search_try(search, candidate->point).outcome == LB_UNTRIED) {
        end(candidate, LB_UNTRIED, "not tried, since others on its side faulted or hung");
        return;
    }
    const lb_trial *const relapse = lb_relapse_of(&candidate->launch);
    candidate->trial =
        relapse != NULL ? *relapse : lb_try_launch(all->trials, 0, &candidate->launch);
    const double time_us = candidate->times_us[0] = candidate->trial.time_us;
    if (is_open(candidate) && time_us > long_us && time_us > clearly_slower * all->own_us[0] &&
        !plan->x.given && !plan->y.given && !plan->blocks.given) {
        lb_error why;
        lb_error_set(&why, "its one launch took %s, and the program's takes %s",
                     lb_show_time(time_us).text, lb_show_time(all->own_us[0]).text);
        end(candidate, LB_IS_SLOWER, why.message);
    }
}

/* Rounding would touch nearly every size. Where several give equal bits, the others lose work. */
static void doubt_rounding(lb_candidates *all) {
    size_t exact[LB_GRID_RULES] = {0};
    for (const lb_candidate *each = all->items; each < all->items + all->count; each++) {
        exact[each->point.rule] += !each->is_own && each->trial.is_exact ? 1 : 0;
    }
    for (lb_candidate *each = all->items; each < all->items + all->count; each++) {
        if (each->trial.outcome == LB_ROUNDS && exact[each->point.rule] >= 3) {
            each->trial.outcome = LB_DIFFERS;
        }
    }
}

static void look_for_hazards(const lb_search *search, lb_candidate *candidate) {
    const lb_hazard hazard = lb_hazard_of(search, candidate->point);
    if (hazard != LB_NO_HAZARD) {
        end(candidate, LB_IS_UNPROVEN, hazard_reasons[hazard]);
    } else {
        candidate->must_divide = lb_must_divide(search, candidate->point);
    }
}

/* Only the loaded capture's arguments can be read, so the answer is kept. */
static const lb_error *why_no_follower(const lb_candidates *all, size_t capture,
                                       lb_grid_rule rule) {
    char key[64];
    snprintf(key, sizeof key, "followers of rule %d in capture %zu", (int)rule, capture);
    if (lb_kept(key, NULL) == NULL) {
        lb_error why = {""};
        lb_need_capture(all->trials, capture);
        (void)lb_kernel_follows(&all->trials->kernel, &all->plan->followers[rule], &all->plan->card,
                                &why);
        lb_keep(key, &why, sizeof why);
    }
    const lb_error *const why = lb_kept(key, NULL);
    return why->message[0] != '\0' ? why : NULL;
}

static void try_another(lb_candidates *all, size_t index, lb_candidate *candidate, size_t *losses) {
    const lb_capture *const capture = &all->captures[index];
    const lb_error *const unfollowed = why_no_follower(all, index, candidate->point.rule);
    if (unfollowed != NULL || *losses >= LB_MOST_LOSSES) {
        end(candidate, unfollowed != NULL ? LB_DIFFERS : LB_UNTRIED,
            unfollowed != NULL ? unfollowed->message
                               : "not tried on every launch, since others faulted or hung");
        return;
    }
    all->own_us[index] =
        lb_try_launch(all->trials, index, &(lb_relaunch){.shape = capture->shape}).time_us;
    const lb_relaunch launch = lb_sweep_launch(all->plan, candidate->point, &capture->shape);
    const lb_trial trial = lb_try_launch(all->trials, index, &launch);
    candidate->times_us[index] = trial.time_us;
    *losses += trial.outcome == LB_FAULTS || trial.outcome == LB_HANGS ? 1 : 0;
    if (trial.outcome != LB_MATCHES) {
        lb_error why;
        lb_error_set(&why, "in launch %" PRIu64 ", %s", capture->launch, trial.reason);
        candidate->trial.enough = trial.enough;
        end(candidate, trial.outcome, why.message);
    }
}

void lb_try_candidates(lb_candidates *all, void (*progress)(void)) {
    lb_sweep_plan *const plan = all->plan;
    lb_search search = {.plan = plan, .test = lb_attempt_launch, .context = all->trials};
    all->own_us[0] = lb_search_try(&search, lb_own_point(plan, LB_GRID_KEPT)).time_us;
    if (all->own_us[0] > long_us / 5) {
        lb_sweep_plan_thin(plan);
    }
    lb_choose_rules(&search);
    size_t count = 0;
    lb_sweep_point *const points = lb_sweep_points(plan, &count);
    all->items = lb_allocate(count, sizeof *all->items);
    for (size_t i = 0; i < count; i++) {
        lb_candidate *const added = &all->items[all->count++];
        *added = (lb_candidate){.point = points[i],
                                .launch = lb_sweep_launch(plan, points[i], &plan->original)};
        added->is_own = lb_same_shape(&added->launch.shape, &plan->original);
        try_first(all, &search, added);
        progress();
    }
    free(points);
    doubt_rounding(all);
    for (lb_candidate *each = all->items; each < all->items + count; each++) {
        if (is_open(each)) {
            look_for_hazards(&search, each);
        }
    }
    for (size_t capture = 1; capture < all->job->count; capture++) {
        size_t losses = 0;
        for (lb_candidate *each = all->items; each < all->items + count; each++) {
            if (is_open(each)) {
                try_another(all, capture, each, &losses);
            }
        }
    }
    progress();
}

lb_candidate *lb_candidate_at(const lb_candidates *all, lb_sweep_point point) {
    for (lb_candidate *each = all->items; each < all->items + all->count; each++) {
        if (each->point.rule == point.rule && each->point.x == point.x &&
            each->point.y == point.y &&
            (point.rule != LB_GRID_CHOSEN || each->point.blocks == point.blocks)) {
            return each;
        }
    }
    return NULL;
}
