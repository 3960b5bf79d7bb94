#include "base/terminal.h"
#include "harness/tables.h"
#include "model/run_options.h"
#include "program/modes.h"

enum {
    FAULTS_SHOWN = 5,
};

void lb_print_help(const lb_scenario *scenario, const char *program) {
    lb_print_line(stdout, "Usage: %s [OPTION]...", program);
    lb_print_folded(stdout, "", "%s", lb_or(scenario->question, ""));
    puts("Verifies and times the scenario, judges its claims, and writes CSVs and plots.\n");
    lb_options_print(stdout, lb_run_options(LB_SCENARIO_PROGRAM));
    puts("\nExamples:");
    lb_print_line(stdout, "  %s --preset quick", program);
    lb_curve curve;
    const lb_experiment *const first = scenario->experiments.items;
    if (scenario->experiments.count > 0 && lb_curve_at(scenario, first, 0, &curve)) {
        lb_print_line(stdout, "  %s --experiment %s --variant %s -a %s=16,32", program, first->name,
                      curve.variant, first->axis);
        lb_print_line(stdout, "  ncu --clock-control none --nvtx --nvtx-include profile/ %s \\",
                      program);
        lb_print_line(stdout, "      --profile --experiment %s --variant %s -a %s=32 --cache hot",
                      first->name, curve.variant, first->axis);
    }
}

typedef struct lead {
    char text[48];
} lead;

static lead lead_with(const char *name) {
    lead made;
    snprintf(made.text, sizeof made.text, "  %-22s ", name);
    return made;
}

static void print_experiment(const lb_scenario *scenario, const lb_experiment *experiment) {
    lb_text variants = {0};
    lb_curve curve;
    for (size_t nth = 0; lb_curve_at(scenario, experiment, nth, &curve); nth++) {
        lb_text_addf(&variants, "%s%s", nth > 0 ? ", " : "", curve.variant);
        if (curve.settings != NULL) {
            lb_text_addf(&variants, " (%s)", curve.settings);
        }
    }
    lb_print_folded(stdout, lead_with(experiment->name).text, "%s",
                    lb_or(experiment->question, lb_or(experiment->title, "")));
    lb_print_folded(stdout, lead_with("").text, "%s=%s %s (%s): %s", experiment->axis,
                    lb_or(experiment->values, "..."), lb_or(experiment->settings, ""),
                    lb_or(experiment->cache, "hot"), lb_text_string(&variants));
    lb_text_free(&variants);
}

void lb_describe_scenario(const lb_scenario *scenario) {
    lb_print_folded(stdout, "", "%s: %s", scenario->name, lb_or(scenario->question, ""));
    puts("\nParameters");
    for (size_t i = 0; i < scenario->parameters.count; i++) {
        const lb_parameter *const parameter = &scenario->parameters.items[i];
        lb_print_folded(stdout, lead_with(parameter->name).text, "%s: %s",
                        parameter->kind == LB_PROBLEM_SIZE ? "problem size" : "launch setting",
                        lb_or(parameter->label, parameter->name));
    }
    puts("\nVariants");
    for (size_t i = 0; i < scenario->variants.count; i++) {
        const lb_variant *const variant = &scenario->variants.items[i];
        lb_print_folded(stdout, lead_with(variant->name).text, "%s%s%s",
                        lb_role_name(variant->role), variant->summary != NULL ? ": " : "",
                        lb_or(variant->summary, ""));
    }
    puts("\nExperiments");
    for (size_t i = 0; i < scenario->experiments.count; i++) {
        print_experiment(scenario, &scenario->experiments.items[i]);
    }
    if (scenario->claims.count > 0) {
        puts("\nClaims");
    }
    for (size_t i = 0; i < scenario->claims.count; i++) {
        const lb_claim *const claim = &scenario->claims.items[i];
        lb_print_folded(stdout, lead_with(claim->name).text, "%s", lb_or(claim->text, ""));
    }
}

bool lb_print_points(const lb_planner *planner, lb_error *error) {
    const lb_scenario *const scenario = planner->scenario;
    bool ok = true;
    for (size_t i = 0; ok && i < scenario->experiments.count; i++) {
        lb_batch batch = {.scenario = scenario, .experiment = &scenario->experiments.items[i]};
        ok = lb_plan(planner, false, &batch, error);
        for (size_t p = 0; ok && p < batch.count; p++) {
            puts(batch.points[p].name);
        }
        lb_batch_free(&batch);
    }
    return ok;
}

size_t lb_print_faults(lb_rig *rig, const lb_batch *batch) {
    size_t faults = 0;
    size_t doubtful = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const lb_point *const point = &batch->points[i];
        const lb_status status = point->row.status;
        doubtful += point->under_floor ? 1 : 0;
        if ((status == LB_STATUS_WRONG || status == LB_STATUS_FAILED) && faults++ < FAULTS_SHOWN) {
            lb_progress_clear(&rig->progress);
            lb_print_line(stderr, "%s: %s: %s", lb_status_name(status), point->name, point->reason);
        }
    }
    if (doubtful > 0) {
        lb_progress_clear(&rig->progress);
        lb_print_folded(
            stderr, "warning: ", "%s/%s has %zu %s far under the floor; see the `reason` column",
            batch->scenario->name, batch->experiment->name, doubtful,
            doubtful == 1 ? "time" : "times");
    }
    if (faults > FAULTS_SHOWN) {
        lb_print_line(stderr, "and %zu more in %s/%s", faults - FAULTS_SHOWN, batch->scenario->name,
                      batch->experiment->name);
    }
    return faults;
}
