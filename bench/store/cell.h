/* CSV cells that are safe to open in a spreadsheet, and what other tools make of them. */
#ifndef LB_STORE_CELL_H
#define LB_STORE_CELL_H

#include "base/text.h"

/* Quotes where needed, and puts an apostrophe before what a spreadsheet would run as a formula.
 * A byte that is not UTF-8 becomes U+FFFD. */
void lb_cell_add_text(lb_text *text, const char *string);

/* Whole numbers exactly, others to nine significant digits, and nothing for NaN or infinity. */
void lb_cell_add_number(lb_text *text, double number);

/* The cell without the apostrophe that lb_cell_add_text() may have put first. */
const char *lb_cell_unguarded(const char *cell);

/* Whether the cell is what R, pandas, a spreadsheet or a database writes for an empty one. */
bool lb_cell_means_unknown(const char *cell);

#endif
