/* A row's place and rate, as people say them. Use each within one call, like base/units.h. */
#ifndef LB_MODEL_PLACE_H
#define LB_MODEL_PLACE_H

#include "base/units.h"
#include "model/row.h"

typedef struct lb_place {
    char text[96];
} lb_place;

/* "641 threads", "1 block", "n=1,000,000" */
lb_place lb_show_place(const lb_row *row);

/* "90 to 200 blocks", "n=1,000 and 4,000" */
lb_place lb_show_span(const lb_row *first, const char *joint, const lb_row *last);

typedef struct lb_shown_rate {
    lb_shown amount;
    char unit[48]; /* "GB/s", "G reciprocals/s" */
} lb_shown_rate;

/* Whether the row counts its bytes or its work. */
bool lb_row_has_rate(const lb_row *row);
lb_shown_rate lb_show_rate(const lb_row *row);

#endif
