/* One scenario's run, and how a restarted process (base/restart.h) takes it up again. */
#ifndef LB_PROGRAM_SCENARIO_RUN_H
#define LB_PROGRAM_SCENARIO_RUN_H

#include "analysis/claims/selection.h"
#include "base/file.h"
#include "harness/plan/plan.h"
#include "harness/state/run_state.h"
#include "view/plot/plot.h"

/* Plain values, which a restart keeps as they are. */
typedef struct lb_run_position {
    double start_s;
    lb_path folder;
    lb_path plots;
    size_t next_experiment;
    size_t faults;
    bool has_limits;
    bool has_rows;
} lb_run_position;

typedef struct lb_scenario_run {
    const lb_planner *planner;
    const lb_scenario *scenario;
    lb_run_state *run_state;
    lb_run_position at;
    lb_run run;
    lb_text samples;
    lb_kept_output *outputs;
    size_t output_count;
    size_t output_capacity;
    lb_plot_tally drawn;
    bool finished;
} lb_scenario_run;

/* Adds a finished point's row. */
void lb_scenario_run_add(lb_scenario_run *work, const lb_point *point);

/* Keeps the run as it stands, once its rows have been written. */
void lb_scenario_run_save(const lb_scenario_run *work);

/* Whether an earlier process saved it. */
bool lb_scenario_run_is_saved(const lb_scenario *scenario);
bool lb_scenario_run_restore(lb_scenario_run *work, lb_error *error);

void lb_scenario_run_free(lb_scenario_run *work);

#endif
