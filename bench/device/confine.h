/* Confines this thread's work to some of a card's SMs, through a green context. That changes no
 * setting of the card, and ends with the process. */
#ifndef LB_DEVICE_CONFINE_H
#define LB_DEVICE_CONFINE_H

#include "base/error.h"

/* The card hands out SMs in groups, so `granted` may be more than `wanted`. */
bool lb_confine(int card_index, int wanted, int *granted, lb_error *error);

#endif
