/* The built-in scenarios on the simulated card. Their tables, `prepare` and launch functions are
 * the real ones. No kernel runs, so every check passes, and a job's time is that of the nearest row
 * of the shipped H100 run, scaled by the job's size and by the card's rates. */
#ifndef LB_SUITE_MODELLED_H
#define LB_SUITE_MODELLED_H

#include "sim/program.h"

enum {
    MODELLED_SCENARIOS = 5,
};

/* Valid until the next call. */
const lb_scenario *modelled_scenario(size_t index);

/* Each scenario's main() calls this in place of lb_main(). */
int take_scenario(const lb_scenario *scenario, int argc, char **argv);

#endif
