/* Runs a scenario program inside a test, on the simulated card, and reads what it wrote. */
#ifndef LB_SIM_PROGRAM_H
#define LB_SIM_PROGRAM_H

#include "model/run.h"
#include "sim/card/card.h"

#include <launchbench/launchbench.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* What the last run_program() left. */
typedef struct outcome {
    lb_run run;     /* empty unless it measured */
    lb_text output; /* standard output and standard error */
} outcome;

extern outcome last;

/* Takes options that are separated by spaces, and returns the exit code. A run that measures goes
 * to a new folder, unless --out names one. */
int run_program(const lb_scenario *scenario, const char *options);

/* The one row of the last run that has this variant and value, and cache unless that is NULL. */
const lb_row *row_of(const char *variant, double value, const char *cache);

void assert_between(double value, double low, double high);
void assert_printed(const char *part);
void assert_row(const lb_row *row, lb_status status, const char *part_of_reason);

/* A test that starts with an idle H100 in a scratch folder. */
#define SIM_TEST(function) cmocka_unit_test_setup_teardown(function, start_test, end_test)
int start_test(void **state);
int end_test(void **state);

#endif
