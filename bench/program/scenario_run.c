#include "program/scenario_run.h"

#include "base/restart.h"
#include "store/read.h"

#include <stdlib.h>
#include <string.h>

typedef struct saved_run {
    lb_run_position at;
    lb_limits limits;
    lb_error why_no_counters;
} saved_run;

/* What a point leaves that has no column. */
typedef struct row_extras {
    bool smaller_job;
    bool refused;
    size_t output_count;
    float output[];
} row_extras;

static const char samples_key[] = "samples";

static void add_row(lb_scenario_run *work, lb_row row) {
    lb_text name = {0};
    lb_row_add_name(&name, &row);
    const row_extras *const extras = lb_kept(lb_text_string(&name), NULL);
    lb_text_free(&name);
    row.smaller_job = extras != NULL && extras->smaller_job;
    row.refused = extras != NULL && extras->refused;
    work->at.has_rows = true;
    lb_run_add_row(&work->run, &row);
    if (extras != NULL && extras->output_count > 0) {
        const lb_kept_output kept = {work->run.rows[work->run.row_count - 1], extras->output,
                                     extras->output_count};
        LB_PUSH(work->outputs, work->output_count, work->output_capacity, kept);
    }
}

void lb_scenario_run_add(lb_scenario_run *work, const lb_point *point) {
    if (point->row.smaller_job || point->row.refused || point->kept_count > 0) {
        const size_t bytes = sizeof(row_extras) + point->kept_count * sizeof(float);
        row_extras *const extras = lb_allocate(1, bytes);
        *extras = (row_extras){point->row.smaller_job, point->row.refused, point->kept_count};
        if (point->kept_count > 0) {
            memcpy(extras->output, point->kept_output, point->kept_count * sizeof(float));
        }
        lb_keep(point->name, extras, bytes);
        free(extras);
    }
    add_row(work, point->row);
}

void lb_scenario_run_save(const lb_scenario_run *work) {
    const saved_run saved = {work->at, work->run_state->limits, work->run_state->why_no_counters};
    lb_keep(work->scenario->name, &saved, sizeof saved);
    lb_keep(samples_key, lb_text_string(&work->samples), work->samples.length);
}

bool lb_scenario_run_is_saved(const lb_scenario *scenario) {
    return lb_kept(scenario->name, NULL) != NULL;
}

static bool read_rows_back(lb_scenario_run *work, lb_error *error) {
    lb_run stored = {0};
    const bool ok =
        lb_run_read_scenario(&stored, work->at.folder.text, work->scenario->name, error);
    for (size_t i = 0; ok && i < stored.row_count; i++) {
        add_row(work, stored.rows[i]);
    }
    for (size_t i = 0; ok && i < stored.experiment_count; i++) {
        lb_run_add_experiment(&work->run, &stored.experiments[i]);
    }
    lb_run_free(&stored);
    return ok;
}

bool lb_scenario_run_restore(lb_scenario_run *work, lb_error *error) {
    const saved_run *const saved = lb_kept(work->scenario->name, NULL);
    work->at = saved->at;
    work->run_state->limits = saved->limits;
    work->run_state->why_no_counters = saved->why_no_counters;
    size_t sample_bytes = 0;
    const char *const samples = lb_kept(samples_key, &sample_bytes);
    lb_text_add_bytes(&work->samples, samples, sample_bytes);
    lb_path facts;
    if (work->run_state->request->is_part) {
        lb_run_state_add_facts(work->run_state, &work->run);
    } else if (!lb_path_format(&facts, error, "%s/run.csv", work->at.folder.text) ||
               !lb_facts_read(&work->run, facts.text, error)) {
        return false;
    }
    return !work->at.has_rows || read_rows_back(work, error);
}

void lb_scenario_run_free(lb_scenario_run *work) {
    free(work->outputs);
    lb_text_free(&work->samples);
    lb_run_free(&work->run);
}
