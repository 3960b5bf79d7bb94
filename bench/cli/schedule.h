/* The scenarios of a run, each asked beforehand whether it accepts the options. */
#ifndef LB_CLI_SCHEDULE_H
#define LB_CLI_SCHEDULE_H

#include "base/process.h"
#include "model/run.h"

typedef struct lb_part {
    const char *program;
    bool selecting; /* takes the options that pick points */
    lb_run plan;    /* its answer to --plan: scenario, question, seconds, preset, seed, paced */
} lb_part;

/* Start from {0}. It borrows the programs' paths. */
typedef struct lb_schedule {
    lb_part *parts; /* the ceilings first */
    size_t count;
    lb_words left_out; /* each is "SCENARIO: WHY" */
} lb_schedule;

typedef enum lb_refusal {
    LB_REFUSAL_IS_AN_ERROR,
    LB_REFUSAL_LEAVES_OUT, /* for scenarios that nobody named, as long as one is left */
} lb_refusal;

/* `programs` starts with the ceilings. `device` may be NULL. Touches no device and no file. */
bool lb_schedule_make(lb_schedule *schedule, const lb_words *programs, const lb_run *settings,
                      const char *device, lb_refusal refusal, lb_error *error);

void lb_schedule_free(lb_schedule *schedule);

const char *lb_part_name(const lb_part *part);

/* What the part is expected to take on a fast card; 0 if it does not say. */
double lb_part_seconds(const lb_part *part);

/* Starts a command line: the part's program, `mode`, the device and the run's options. */
void lb_part_command(const lb_part *part, const char *mode, const lb_run *settings,
                     const char *device, lb_words *words);

#endif
