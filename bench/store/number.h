/* Numbers as spreadsheets save them: 1E+06, 512.0, 12,5 and 1,234.5 or 1.234,5 or 1 234,5.
 * Cells have been through lb_csv_tidy(). */
#ifndef LB_STORE_NUMBER_H
#define LB_STORE_NUMBER_H

#include "base/error.h"

/* The decimal marks that a table is known to use. */
typedef struct lb_notation {
    bool point;
    bool comma;
} lb_notation;

/* A quick look at a whole file. If false, no comma-separated table in it has a number with a comma
 * or with two points. */
bool lb_notation_may_vary(const char *text);

/* Notes the mark of a cell that can be read in one way only, such as 12.5 or 1,000,000. */
void lb_notation_learn(lb_notation *notation, const char *cell);

/* The quick way for the usual cell, which need not be tidied: digits alone or, unless it must be
 * `whole`, C's notation in a table known to use it. NaN leaves the cell to lb_number_parse(). */
double lb_number_plain(const char *cell, lb_notation notation, bool whole);

/* An empty cell, NA and NaN give NaN. 1,234 is read by the table's notation; where that does not
 * settle it, and `whole` does not either, it is refused. `whole` also refuses what is negative. */
bool lb_number_parse(const char *cell, lb_notation notation, bool whole, double *number,
                     lb_error *error);

#endif
