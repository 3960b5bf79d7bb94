/* A scenario's run: its experiments one by one, then the verdicts, the plots and the summary. */
#include "harness/measure.h"
#include "base/clock.h"
#include "base/restart.h"
#include "base/stop.h"
#include "base/terminal.h"
#include "harness/ceilings/limits.h"
#include "harness/sample/counters.h"
#include "harness/state/tables.h"
#include "model/axis.h"
#include "program/modes.h"
#include "program/scenario_run.h"
#include "store/folder.h"
#include "store/read.h"
#include "store/write.h"
#include "view/claims/claims.h"
#include "view/plot/plot.h"
#include "view/report/report.h"

#include <inttypes.h>

static bool open_folders(lb_scenario_run *work, int argc, char *const *argv, lb_error *error) {
    const lb_request *const request = work->run_state->request;
    lb_run_state_add_facts(work->run_state, &work->run);
    lb_run_set_fact(&work->run, "preset", lb_preset_name(request->preset));
    lb_run_set_factf(&work->run, "seed", "%" PRIu64, request->seed);
    lb_run_set_fact(&work->run, "scenarios", work->scenario->name);
    if (request->is_part) {
        return lb_path_format(&work->at.folder, error, "%s", request->out);
    }
    /* It may lie within the run's folder, which has to be empty when it is taken. */
    if (request->plots != NULL && !lb_folder_check_writable(request->plots, error)) {
        return false;
    }
    if (!lb_folder_open(&work->run, request->out, argc, argv, &work->at.folder, error)) {
        return false;
    }
    return request->plots != NULL
               ? lb_path_format(&work->at.plots, error, "%s", request->plots) &&
                     lb_make_folder(request->plots, error)
               : lb_folder_for_plots(work->at.folder.text, &work->at.plots, error);
}

static bool measures(const lb_scenario *scenario, const lb_experiment *experiment,
                     const char *variant) {
    lb_curve curve;
    for (size_t nth = 0; lb_curve_at(scenario, experiment, nth, &curve); nth++) {
        if (lb_same(curve.variant, variant)) {
            return true;
        }
    }
    return false;
}

static void add_summaries(lb_text *text, const lb_scenario *scenario,
                          const lb_experiment *experiment) {
    for (size_t i = 0; i < scenario->variants.count; i++) {
        const lb_variant *const variant = &scenario->variants.items[i];
        if (lb_or(variant->summary, NULL) != NULL &&
            measures(scenario, experiment, variant->name)) {
            lb_text_addf(text, "%s%s: %s", text->length > 0 ? " | " : "", variant->name,
                         variant->summary);
        }
    }
}

static void describe_experiment(lb_scenario_run *work, const lb_experiment *experiment) {
    const lb_scenario *const scenario = work->scenario;
    const lb_parameter *const axis = lb_find_parameter(scenario, experiment->axis);
    lb_text summaries = {0};
    add_summaries(&summaries, scenario, experiment);
    lb_run_add_experiment(&work->run,
                          &(lb_experiment_row){
                              .scenario = scenario->name,
                              .scenario_question = scenario->question,
                              .experiment = experiment->name,
                              .position = (double)(experiment - scenario->experiments.items + 1),
                              .title = lb_or(experiment->title, experiment->name),
                              .question = experiment->question,
                              .axis = axis->name,
                              .axis_label = lb_or(axis->label, axis->name),
                              .axis_unit = axis->unit,
                              .axis_kind = axis->kind == LB_PROBLEM_SIZE ? "size" : "launch",
                              .x_scale = experiment->log_x ? "log" : "linear",
                              .y_scale = experiment->log_y ? "log" : "linear",
                              .mark = experiment->mark,
                              .mark_label = experiment->mark_label,
                              .featured = experiment->featured,
                              .cause = experiment->cause,
                              .summaries = lb_text_string(&summaries),
                          });
    lb_text_free(&summaries);
}

/* `launchbench run` measures the ceilings once, before any other scenario. */
static bool gives_the_limits(const lb_scenario_run *work) {
    return work->scenario == lb_ceilings() && work->run_state->request->is_part;
}

/* They serve floors, and claims about the card's rates. */
static bool needs_limits(const lb_scenario *scenario) {
    bool needed = scenario->claims.count > 0 || scenario->answer.count > 0;
    for (size_t i = 0; i < scenario->variants.count; i++) {
        needed = needed || lb_problem_of(scenario, &scenario->variants.items[i])->cost != NULL;
    }
    return needed;
}

static bool find_limits(lb_scenario_run *work, lb_error *error) {
    work->at.has_limits = work->at.has_limits || gives_the_limits(work) ||
                          !needs_limits(work->scenario) ||
                          (work->run_state->request->is_part &&
                           lb_read_limits(work->run_state, work->at.folder.text)) ||
                          lb_measure_limits(work->run_state, error);
    return work->at.has_limits;
}

static bool store(lb_scenario_run *work, lb_points *points, lb_error *error) {
    if (gives_the_limits(work)) {
        lb_limits_learn(&work->run_state->limits, points);
    }
    lb_set_floors(&work->run_state->limits, points);
    describe_experiment(work, points->experiment);
    if (work->run_state->why_no_counters.message[0] != '\0') {
        lb_run_set_fact(&work->run, "counters", lb_run_state_counters(work->run_state));
    }
    for (size_t i = 0; i < points->count; i++) {
        lb_scenario_run_add(work, &points->items[i]);
    }
    work->at.faults += lb_print_faults(work->run_state, points);
    lb_run_sort(&work->run);
    return lb_write_rows(&work->run, work->scenario->name, work->at.folder.text, error);
}

static bool measure_all(lb_scenario_run *work, lb_error *error) {
    const lb_scenario *const scenario = work->scenario;
    lb_run_state *const run_state = work->run_state;
    run_state->progress = (lb_progress){.scenario = scenario->name, .eta = run_state->request->eta};
    run_state->progress.eta.to_do_s += lb_plan_nominal_s(work->planner, work->at.next_experiment);
    if (run_state->request->is_part && !lb_is_restarted()) {
        lb_read_why_no_counters(run_state, work->at.folder.text);
    }
    for (size_t i = work->at.next_experiment; i < scenario->experiments.count; i++) {
        work->at.next_experiment = i;
        lb_scenario_run_save(work);
        lb_points points = {.scenario = scenario, .experiment = &scenario->experiments.items[i]};
        lb_progress_begin(&run_state->progress, points.experiment->name,
                          work->planner->forecast.nominal_s[i]);
        const bool ok =
            lb_measure_experiment(work->planner, run_state, &points, &work->samples, error) &&
            (points.count == 0 || lb_stop_signal() != 0 || store(work, &points, error));
        lb_progress_clear(&run_state->progress);
        lb_points_free(&points);
        if (!ok || lb_stop_signal() != 0) {
            return ok;
        }
    }
    work->finished = true;
    return true;
}

/* An answer speaks of the scenario's own points on a card, so other runs get none. */
static bool answer(lb_scenario_run *work, const lb_evidence *evidence, lb_error *error) {
    const lb_scenario *const scenario = work->scenario;
    const lb_arguments *const arguments = &work->run_state->request->arguments;
    if (scenario->answer.count == 0 || work->run.row_count == 0 ||
        work->run_state->device.is_host || lb_planner_is_narrowed(work->planner) ||
        lb_given(arguments, "--experiment") || lb_given(arguments, "--cache")) {
        return true;
    }
    lb_text text = {0};
    const bool ok = lb_add_answer(&text, &work->run, scenario->answer.items, scenario->answer.count,
                                  evidence, error);
    const char *const kept = lb_text_move(&text, &work->run.strings);
    for (size_t i = 0; i < work->run.experiment_count; i++) {
        work->run.experiments[i].scenario_answer = kept;
    }
    return ok && lb_write_experiments(&work->run, scenario->name, work->at.folder.text, error);
}

static bool decide_claims(lb_scenario_run *work, lb_error *error) {
    const lb_scenario *const scenario = work->scenario;
    const double *const rates = work->run_state->limits.work_per_us;
    const lb_device *const device = &work->run_state->device;
    lb_card_traits card = lb_device_traits(device);
    if (device->is_host) {
        /* The host has no such limits, but a claim may divide by them. */
        card.sm_threads = lb_typical_card.sm_threads;
        card.sm_blocks = lb_typical_card.sm_blocks;
    }
    card.fp32_over_fp64 = rates[LB_FP32_RATE] / rates[LB_FP64_RATE];
    const lb_evidence evidence = {.scenario = scenario->name,
                                  .card = card,
                                  .outputs = work->outputs,
                                  .output_count = work->output_count};
    for (size_t i = 0; i < scenario->claims.count; i++) {
        if (!lb_add_verdict(&work->run, &scenario->claims.items[i], &evidence, error)) {
            return false;
        }
    }
    return answer(work, &evidence, error) &&
           lb_write_claims(&work->run, scenario->name, work->at.folder.text, error);
}

/* The claims file tells --resume that the scenario is done, so it follows the other results. */
static bool write_rest(lb_scenario_run *work, lb_error *error) {
    return (work->samples.length == 0 ||
            lb_write_samples(&work->samples, work->scenario->name, work->at.folder.text, error)) &&
           (!work->finished || decide_claims(work, error));
}

/* From the file, whose figures are rounded, so that `launchbench plot` gives the same bytes. */
static bool draw(lb_scenario_run *work, lb_error *error) {
    if (lb_stop_signal() != 0 || work->run.row_count == 0 || work->run_state->request->is_part) {
        return true;
    }
    lb_run stored = {0};
    const bool ok =
        lb_run_read_scenario(&stored, work->at.folder.text, work->scenario->name, error) &&
        lb_plot(&stored, 1, work->at.plots.text, &(lb_plot_options){0}, &work->drawn, error);
    lb_run_free(&stored);
    return ok;
}

static void print_summary(const lb_scenario_run *work) {
    if (work->run.row_count > 0) {
        lb_report(stdout, &work->run, LB_REPORT_SHORT);
    }
    lb_print_line(stdout, "Results: %s%s", work->at.folder.text,
                  work->finished ? "" : " (partial)");
    if (work->drawn.scripts > 0) {
        lb_print_line(stdout, "Plots:   %s%s", work->at.plots.text,
                      work->drawn.gnuplot_missing ? " (scripts only: gnuplot is missing)" : "");
    }
    lb_print_line(stdout, "More:    launchbench report FOLDER, with --html FILE for a page");
}

/* The user may well ask for launches that a card refuses. A scenario's own tables should not. */
static bool launches_something(const lb_scenario_run *work, lb_error *error) {
    size_t refusals = 0;
    for (size_t i = 0; i < work->run.row_count; i++) {
        refusals += work->run.rows[i].refused ? 1 : 0;
    }
    return lb_planner_is_narrowed(work->planner) || refusals == 0 ||
           refusals < work->run.row_count ||
           LB_FAIL(error,
                   "the card refused all %zu launches in the scenario's own tables, so its launch "
                   "function is probably at fault; the first: %s",
                   refusals, work->run.rows[0].reason);
}

static int measure_and_write(lb_scenario_run *work) {
    lb_run_state *const run_state = work->run_state;
    lb_error error;
    lb_scenario_run_save(work);
    const bool saved =
        find_limits(work, &error) && measure_all(work, &error) && write_rest(work, &error);
    bool ok = saved && draw(work, &error) && launches_something(work, &error);
    if (!ok) {
        lb_complain(run_state->program, &error, LB_EXIT_FAILED);
    }
    work->finished = work->finished && saved;
    if (!run_state->request->is_part) {
        if (lb_folder_close(&work->run, work->at.folder.text, work->finished,
                            lb_now_s() - work->at.start_s, &error)) {
            print_summary(work);
        } else {
            ok = false;
            lb_complain(run_state->program, &error, LB_EXIT_FAILED);
        }
    }
    if (lb_stop_signal() != 0) {
        return LB_EXIT_SIGNAL + lb_stop_signal();
    }
    return ok && work->at.faults == 0 ? LB_EXIT_OK : LB_EXIT_FAILED;
}

int lb_mode_measure(const lb_planner *planner, lb_run_state *run_state, int argc,
                    char *const *argv) {
    lb_scenario_run work = {.planner = planner,
                            .scenario = planner->scenario,
                            .run_state = run_state,
                            .at.start_s = lb_now_s()};
    lb_error error;
    const bool ready = lb_scenario_run_is_saved(work.scenario)
                           ? lb_scenario_run_restore(&work, &error)
                           : open_folders(&work, argc, argv, &error);
    const int code =
        ready ? measure_and_write(&work) : lb_complain(run_state->program, &error, LB_EXIT_USAGE);
    lb_scenario_run_free(&work);
    return code;
}
