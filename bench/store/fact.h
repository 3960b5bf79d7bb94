/* Undoes what a spreadsheet does to run.csv, whose one column of values mixes numbers and text. */
#ifndef LB_STORE_FACT_H
#define LB_STORE_FACT_H

#include "model/run.h"

/* Adds the value as launchbench would have written it: 52428800 for "52,428,800", 9.0 for a
 * compute capability of "9". Values of other keys are added as they are. */
bool lb_fact_restore(lb_text *value, const lb_fact *fact, lb_error *error);

#endif
