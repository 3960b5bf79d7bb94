/* Tells the tables apart by their header lines, and finds their columns by name. */
#ifndef LB_STORE_HEADER_H
#define LB_STORE_HEADER_H

#include "model/schema.h"
#include "store/csv.h"

#include <stdint.h>

#define LB_NO_CELL SIZE_MAX

typedef enum lb_table_kind {
    LB_TABLE_ROWS,
    LB_TABLE_EXPERIMENTS,
    LB_TABLE_CLAIMS,
    LB_TABLE_FACTS,
    LB_TABLE_SAMPLES, /* this and the next are recognised only to be passed over */
    LB_TABLE_COMPARISON,
    LB_TABLE_KINDS,
} lb_table_kind;

typedef struct lb_header {
    lb_table_kind kind;
    const lb_schema *schema;
    char separator;
    size_t line;
    size_t cell_count;
    size_t cells_needed;                   /* to reach the last column that the schema knows */
    size_t cell_of[LB_MAX_SCHEMA_COLUMNS]; /* by schema column; LB_NO_CELL where it is absent */
    size_t format_cell;
    const char *missing;  /* the first required column that is absent, or NULL */
    const char *repeated; /* the first column that stands twice, or NULL */
} lb_header;

/* A quick test, which every header passes and few other lines do. */
bool lb_header_possible(const char *line);

/* If the line at `place` is a header, with any separator, moves past it. Overwrites `scratch`. */
bool lb_header_read(lb_csv_place *place, lb_csv_record *scratch, lb_header *header);

/* Fails for a line that has too many cells, or too long a one, to be tried as a header. */
bool lb_header_check_size(lb_csv_place place, lb_csv_record *scratch, lb_error *error);

/* Ends the message with the columns that a table of results must have. */
void lb_error_add_needed_columns(lb_error *error);

#endif
