/* What the command asked of the injected library. */
#ifndef LB_SWEEP_INJECT_ORDER_H
#define LB_SWEEP_INJECT_ORDER_H

#include "base/memory.h"
#include "sweep/common/injection.h"

extern lb_order lb_ordered;

/* False if the environment holds no order, or its work folder is gone. */
bool lb_order_read(void);

bool lb_order_matches(const char *symbol);

/* A symbol as the source spells it, cut to a length that a table can hold. */
const char *lb_demangled(lb_arena *arena, const char *symbol);

#endif
