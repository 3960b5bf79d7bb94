/* Walks a file that passed through a person's hands: one or more tables, each under its own header,
 * among titles and blank rows. */
#ifndef LB_STORE_SHEET_H
#define LB_STORE_SHEET_H

#include "store/header.h"

/* A copy of a sheet walks on by itself, though it shares `record`. */
typedef struct lb_sheet {
    lb_csv_place place;
    lb_header header;
    lb_csv_record *record;
    size_t line;            /* of the last record, header or error */
    bool notation_may_vary; /* as lb_notation_may_vary() says of the whole text */
} lb_sheet;

typedef enum lb_sheet_step {
    LB_SHEET_RECORD, /* `record` holds a row that reaches all known columns */
    LB_SHEET_HEADER, /* another table starts */
    LB_SHEET_END,
    LB_SHEET_ERROR,
} lb_sheet_step;

/* Finds the first header of `text`; fails if there is none, and sets `line` only if a limit
 * ended the search. Borrows `text` and `record`. */
bool lb_sheet_open(lb_sheet *sheet, const char *text, lb_csv_record *record, lb_error *error);

lb_sheet_step lb_sheet_next(lb_sheet *sheet, lb_error *error);

/* Fails for a cell that names another format than LB_FORMAT. */
bool lb_format_check(const char *cell, lb_error *error);

#endif
