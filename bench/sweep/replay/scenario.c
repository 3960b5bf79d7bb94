#include "sweep/replay/scenario.h"

#include "base/restart.h"
#include "harness/state/point.h"

#include <inttypes.h>

/* The callbacks get no context. */
static const lb_sweep_plan *swept;
static lb_trials *tried;
static const lb_candidates *all;

static lb_candidate *candidate_of(const lb_point *point) {
    const lb_sweep_point at = {(lb_grid_rule)lb_variant_option(point),
                               lb_size(point, swept->x.name),
                               swept->y.name != NULL ? lb_size(point, swept->y.name) : 1,
                               lb_size(point, swept->blocks.name)};
    return lb_candidate_at(all, at);
}

/* The program's memory is on the card already. */
static void prepare(lb_point *largest) {
    (void)largest;
}

static void restore(lb_point *point) {
    const lb_trial *const trial = &candidate_of(point)->trial;
    if (trial->outcome == LB_ROUNDS) {
        lb_skip(point, "%s, by what looks like rounding; to allow that, add --tolerance %s",
                trial->reason, lb_show_allowance(trial->enough).text);
    } else if (trial->outcome != LB_MATCHES) {
        lb_skip(point, "%s%s", trial->outcome == LB_IS_UNPROVEN ? "it matches here, but " : "",
                trial->reason);
    } else {
        lb_cuda(point, lb_state_restore(&tried->state), "restoring the program's memory");
    }
}

static cudaError_t launch(const lb_point *point) {
    return lb_trials_launch(tried, &candidate_of(point)->launch);
}

/* A kernel with a race may match at its trial, and not now. Where another row of that launch may
 * have passed its last check already, the timing starts again without it. */
static double check(lb_point *point) {
    static unsigned caches_checked;
    caches_checked |= 1U << point->cache;
    double relative_error = 0;
    const lb_trial trial = lb_trials_judge(tried, &relative_error);
    if (trial.outcome != LB_MATCHES) {
        lb_record_relapse(tried, &trial);
        candidate_of(point)->trial = trial;
        if (caches_checked != 1U << point->cache || candidate_of(point)->is_own) {
            lb_restart();
        }
        lb_skip(point, "in a later launch, %s", trial.reason);
    }
    return relative_error;
}

static lb_problem problem = {.prepare = prepare, .check = check, .reset = restore};

static const lb_parameter parameters[] = {
    {.name = "threads", .label = "threads a block"},
    {.name = "threads_x", .label = "threads across a block"},
    {.name = "threads_y", .label = "threads down a block"},
    {.name = "blocks", .label = "blocks across the grid"},
    {.name = "captured", .unit = "bytes", .kind = LB_PROBLEM_SIZE, .max = INT64_MAX},
};

static const char *const summaries[LB_GRID_RULES] = {
    [LB_GRID_RESCALED] = "the grid is rescaled, to keep the number of threads",
    [LB_GRID_KEPT] = "the grid is the program's own",
    [LB_GRID_CHOSEN] = "the grid has the given number of blocks",
};

static lb_variant variants[LB_GRID_RULES];
static lb_experiment experiments[2];
static lb_scenario scenario;

/* ---- The tables' texts ---- */

static lb_arena texts;

/* Settings, of which either may be NULL. */
static const char *both(const char *first, const char *second) {
    return first != NULL && second != NULL ? lb_arena_printf(&texts, "%s %s", first, second)
                                           : lb_or(first, second);
}

static const char *setting(const char *name, uint64_t value) {
    return name != NULL ? lb_arena_printf(&texts, "%s=%" PRIu64, name, value) : NULL;
}

static const char *values_of(const lb_sweep_axis *axis) {
    lb_text list = {0};
    for (size_t i = 0; i < axis->values.count; i++) {
        lb_text_addf(&list, "%s%" PRId64, i > 0 ? "," : "", axis->values.items[i]);
    }
    return lb_text_move(&list, &texts);
}

static const char *space_of(const lb_sweep_axis *axis) {
    return axis->name != NULL ? lb_arena_printf(&texts, "%s=%s", axis->name, values_of(axis))
                              : NULL;
}

static const char *own_block(void) {
    const uint64_t *const block = swept->original.block;
    return both(setting(swept->x.name, block[0]), setting(swept->y.name, block[1]));
}

static lb_experiment experiment_over(const char *name, const lb_sweep_axis *axis, double seconds) {
    const lb_capture *const capture = tried->kernel.capture;
    return (lb_experiment){
        .name = name,
        .title = lb_arena_printf(&texts, "Time against %s size", name),
        .question = lb_arena_printf(&texts, "Which %s size is fastest for %s?", name,
                                    lb_kernel_short_name(capture->kernel).text),
        .axis = axis->name,
        .values = values_of(axis),
        .settings = setting("captured", capture->part_bytes[LB_BEFORE]),
        .seconds = seconds,
        .mark_label = "your launch",
    };
}

static lb_experiment over_blocks(void) {
    lb_experiment experiment = experiment_over("block", &swept->x, 0.5);
    experiment.space = space_of(&swept->y);
    experiment.constraint = lb_sweep_constraint(&texts, swept);
    experiment.mark = own_block();
    experiment.log_x = swept->y.name != NULL;
    lb_curve *next = experiment.curves;
    for (size_t rule = LB_GRID_RESCALED; rule <= LB_GRID_KEPT; rule++) {
        if (swept->sweeps[rule]) {
            *next++ = (lb_curve){.variant = lb_grid_rule_names[rule]};
        }
    }
    return experiment;
}

static lb_experiment over_grids(void) {
    const bool crossed = swept->x.given || swept->y.given;
    lb_experiment experiment = experiment_over("grid", &swept->blocks, crossed ? 1 : 0.2);
    experiment.mark = setting(swept->blocks.name, swept->original.grid[0]);
    if (crossed) {
        experiment.space = both(space_of(&swept->x), space_of(&swept->y));
        experiment.constraint = lb_sweep_constraint(&texts, swept);
        experiment.mark = both(experiment.mark, own_block());
    } else {
        experiment.settings = both(experiment.settings, own_block());
    }
    experiment.log_x = true;
    experiment.curves[0].variant = lb_grid_rule_names[LB_GRID_CHOSEN];
    return experiment;
}

const lb_scenario *lb_replay_scenario(const lb_candidates *candidates) {
    const lb_sweep_plan *const plan = candidates->plan;
    lb_trials *const trials = candidates->trials;
    all = candidates;
    swept = plan;
    tried = trials;
    problem.tolerance = trials->tolerance.relative;
    scenario = (lb_scenario){.problem = &problem,
                             .parameters = LB_TABLE(parameters),
                             .variants.items = variants,
                             .experiments.items = experiments};
    scenario.name = candidates->job->scenario.text;
    scenario.question = lb_arena_printf(&texts, "What would %.200s cost in another launch?",
                                        trials->kernel.capture->kernel);
    for (int rule = 0; rule < LB_GRID_RULES; rule++) {
        if (plan->sweeps[rule]) {
            variants[scenario.variants.count++] = (lb_variant){.name = lb_grid_rule_names[rule],
                                                               .summary = summaries[rule],
                                                               .launch = launch,
                                                               .option = rule};
        }
    }
    if (plan->sweeps[LB_GRID_RESCALED] || plan->sweeps[LB_GRID_KEPT]) {
        experiments[scenario.experiments.count++] = over_blocks();
    }
    if (plan->sweeps[LB_GRID_CHOSEN]) {
        experiments[scenario.experiments.count++] = over_grids();
    }
    return &scenario;
}
