/* Fills one run's folder: a process for each scenario that is not finished, then the summary. */
#ifndef LB_CLI_MEASURE_H
#define LB_CLI_MEASURE_H

#include "base/file.h"
#include "cli/schedule.h"

enum {
    LB_MOST_TIMEOUT_S = 1000000,
};

typedef struct lb_measurement {
    const char *program; /* as it was typed, for the commands that the summary suggests */
    const lb_schedule *schedule;
    lb_run *facts;      /* run.csv, with the card's facts and the settings */
    const char *device; /* as --device takes it */
    lb_path folder;     /* opened, and locked by the caller */
    lb_path plots;      /* created by the caller */
} lb_measurement;

/* Prints what goes wrong as it happens, and returns the exit code. */
int lb_measure_all(const lb_measurement *measurement);

/* Of two exit codes, the one to end with. */
int lb_worse_exit(int a, int b);

#endif
