/* The options of a run that outlast its command line. They are held as facts, so that the same
 * code passes them to the scenarios whether they were typed or read back from run.csv. */
#ifndef LB_CLI_SETTINGS_H
#define LB_CLI_SETTINGS_H

#include "base/options.h"
#include "base/process.h"
#include "model/run.h"

/* Adds the options that were given to `facts`. */
bool lb_settings_record(lb_run *facts, const lb_arguments *arguments, lb_error *error);

/* Fails if an option was given that would make the rest of a run differ from its start. */
bool lb_settings_agree(const lb_run *facts, const lb_arguments *arguments, lb_error *error);

/* An option's recorded value, or "". */
const char *lb_run_option(const lb_run *facts, const char *option);
bool lb_setting_change(lb_run *facts, const char *option, const char *value, lb_error *error);

/* Whether any of the options picks or changes points, as --variant does and --preset does not. */
bool lb_settings_select(const lb_run *facts);

/* Adds the options to a scenario's command line; those that pick points only if `selecting`. */
void lb_settings_pass(const lb_run *facts, bool selecting, lb_words *words);

#endif
