/* How long the rest of a run will take on the card that is running it. */
#ifndef LB_CLI_OUTLOOK_H
#define LB_CLI_OUTLOOK_H

#include "cli/schedule.h"
#include "model/pace.h"

/* Start from {0}. */
typedef struct lb_outlook {
    lb_run prices;   /* as facts: each scenario that has answered --price, and its answer */
    lb_pace nominal; /* of the parts that have no price */
    lb_pace priced;
} lb_outlook;

/* Whether the ceilings in a run's folder show a card so slow that the scenarios' nominal seconds
 * say little. False if they cannot be read. */
bool lb_outlook_needs_prices(const char *folder);

/* Asks a part what it will take on the device. One that cannot say keeps its nominal seconds. */
void lb_outlook_price(lb_outlook *outlook, const lb_part *part, const lb_run *settings,
                      const char *device);

/* Corrected by the parts that have been measured. */
double lb_outlook_seconds(const lb_outlook *outlook, const lb_part *part);

/* For a part that ran to its end. */
void lb_outlook_learn(lb_outlook *outlook, const lb_part *part, double spent_s);

/* Adds to a part's command line what it needs to go on with the estimate by itself. */
void lb_outlook_pass(const lb_outlook *outlook, const lb_part *part, double later_s,
                     lb_words *words);

void lb_outlook_free(lb_outlook *outlook);

#endif
