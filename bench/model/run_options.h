/* The options of `launchbench run` and of a scenario program. Those that outlast the command line
 * are held as facts, so that the same code passes them on whether they were typed or read back. */
#ifndef LB_MODEL_RUN_OPTIONS_H
#define LB_MODEL_RUN_OPTIONS_H

#include "base/options.h"
#include "base/process.h"
#include "model/run.h"

typedef enum lb_option_taker {
    LB_RUN_COMMAND,
    LB_SCENARIO_PROGRAM,
} lb_option_taker;

/* The table to parse against and to print as help. It lasts as long as the process. */
const lb_option *lb_run_options(lb_option_taker taker);

/* Adds the options that were given to `facts`. If `resuming`, it fails on one that would make the
 * rest of the run differ from its start. */
bool lb_run_options_record(lb_run *facts, const lb_arguments *arguments, bool resuming,
                           lb_error *error);

/* Whether any of the options picks or changes points, as --variant does and --preset does not. */
bool lb_run_options_select(const lb_run *facts);

/* Adds the options to a scenario's command line; those that pick points only if `selecting`. */
void lb_run_options_pass(const lb_run *facts, bool selecting, lb_words *words);

#endif
