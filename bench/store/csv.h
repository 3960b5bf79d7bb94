/* Splits UTF-8 text into records and cells: RFC 4180, with any line ending and padded cells. */
#ifndef LB_STORE_CSV_H
#define LB_STORE_CSV_H

#include "base/text.h"

enum {
    LB_MAX_CELL_BYTES = 64 * 1024,
    LB_MAX_RECORD_BYTES = 256 * 1024,
    LB_MAX_CELLS = 1024,
};

/* A place in a text that ends in a zero byte. */
typedef struct lb_csv_place {
    const char *at;
    size_t line; /* from 1 */
} lb_csv_place;

typedef struct lb_csv_record {
    char *cells[LB_MAX_CELLS]; /* unquoted; they point into `bytes` */
    size_t count;
    size_t filled; /* how many of them are not empty */
    size_t line;
    bool over_limit; /* after a failure: whether its size was the cause */
    char bytes[LB_MAX_RECORD_BYTES + LB_MAX_CELLS];
} lb_csv_record;

typedef struct lb_csv_dialect {
    char separator;
    bool one_line; /* a line ending between quotes is an error */
} lb_csv_dialect;

/* Reads the record at `place` and moves past it. On failure `place` stays where it was. */
bool lb_csv_next(lb_csv_place *place, lb_csv_dialect dialect, lb_csv_record *record,
                 lb_error *error);

void lb_csv_skip_line(lb_csv_place *place);

/* "" past the record's end. */
const char *lb_csv_cell(const lb_csv_record *record, size_t index);

/* Drops blanks from the ends and makes each run of them one space, in place. */
char *lb_csv_tidy(char *cell);
char *lb_csv_lower(char *cell);

#endif
