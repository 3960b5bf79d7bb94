#include "store/record.h"

#include "store/cell.h"

#include <math.h>
#include <string.h>

lb_notation lb_record_notation(lb_sheet sheet) {
    const lb_header header = sheet.header;
    if (header.separator == ',' && !sheet.notation_may_vary) {
        return (lb_notation){.point = true}; /* spares the usual file a second pass */
    }
    lb_notation notation = {0};
    bool commas = false;
    lb_error ignored;
    while (lb_sheet_next(&sheet, &ignored) == LB_SHEET_RECORD) {
        for (size_t i = 0; i < header.schema->count; i++) {
            if (header.cell_of[i] != LB_NO_CELL &&
                lb_column_is_number(&header.schema->columns[i])) {
                const char *const cell = lb_csv_tidy(sheet.record->cells[header.cell_of[i]]);
                lb_notation_learn(&notation, cell);
                commas = commas || strchr(cell, ',') != NULL;
            }
        }
    }
    /* Commas between cells and none in numbers: the notation that launchbench writes. */
    notation.point = notation.point || (header.separator == ',' && !commas && !notation.comma);
    return notation;
}

/* A fact's value may be a name that the user chose, so fact.c judges it by its key. */
static bool may_be_unknown(const lb_column *column) {
    return lb_column_is_string(column) && !column->filled && column != &lb_fact_schema.columns[1];
}

static bool parse_cell(char *cell, const lb_column *column, lb_notation notation, lb_record *record,
                       lb_error *error) {
    if (lb_column_is_number(column)) {
        const double plain = lb_number_plain(cell, notation, column->kind == LB_COLUMN_COUNT);
        if (cell[0] == '\0' || !isnan(plain)) {
            lb_field_set_number(record, column, plain);
            return true;
        }
    }
    if (column->kind != LB_COLUMN_TEXT) {
        lb_csv_tidy(cell);
    }
    if (column->kind == LB_COLUMN_KEYWORD || column->kind == LB_COLUMN_STATUS) {
        lb_csv_lower(cell);
    }
    if (may_be_unknown(column) && lb_cell_means_unknown(cell)) {
        return true;
    }
    if (lb_column_is_string(column)) {
        lb_field_set_string(record, column, lb_cell_unguarded(cell));
    } else if (lb_column_is_number(column)) {
        double number = NAN;
        if (!lb_number_parse(cell, notation, column->kind == LB_COLUMN_COUNT, &number, error)) {
            return false;
        }
        lb_field_set_number(record, column, number);
    } else if (column->kind == LB_COLUMN_STATUS) {
        record->row.status = (lb_status)lb_vocabulary_find(&lb_statuses, cell);
        return lb_vocabulary_check(&lb_statuses, cell, error);
    }
    return true;
}

/* A tool that drops a decimal mark leaves a whole number, at least ten times too large. A disturbed
 * round may reach as far, but not to a whole number of microseconds. */
static bool check_mark(const char *name, double time_us, const char *other, double other_us,
                       double least_factor, lb_error *error) {
    const bool lost = time_us == rint(time_us) && other_us > 0 && time_us > least_factor * other_us;
    return !lost || LB_FAIL(error,
                            "%s is %.0f beside a %s of %.9g, so it seems to have lost its decimal "
                            "mark; correct the cell, or go back to the original file",
                            name, time_us, other, other_us);
}

static bool check_times(const lb_row *row, lb_error *error) {
    const double median = row->median_us;
    const double low = row->ci_low_us;
    const double high = row->ci_high_us;
    if (median < 0 || low < 0 || high < 0 || row->min_us < 0) {
        return LB_FAIL(error, "a time is negative");
    }
    const double tenfold = 9; /* the two times differed a little to begin with */
    const double absurd = 100;
    /* A script that scales a run, to try the gate, may well leave min_us alone. */
    const bool vouched = low <= median && median <= high;
    if (!check_mark("ci_high_us", high, "median_us", median, tenfold, error) ||
        !check_mark("ci_low_us", low, "median_us", median, tenfold, error) ||
        !check_mark("median_us", median, "ci_low_us", low, tenfold, error) ||
        !check_mark("median_us", median, "ci_high_us", high, tenfold, error) ||
        (!vouched && (!check_mark("median_us", median, "min_us", row->min_us, absurd, error) ||
                      !check_mark("min_us", row->min_us, "median_us", median, absurd, error)))) {
        return false;
    }
    if (low > high) {
        return LB_FAIL(error, "ci_low_us is above ci_high_us");
    }
    if (median > absurd * high || median * absurd < low) {
        return LB_FAIL(error, "median_us is %g, far outside its interval of %g to %g", median, low,
                       high);
    }
    return true;
}

static bool check_row(lb_row *row, lb_error *error) {
    if (row->status != LB_STATUS_OK) {
        row->median_us = row->ci_low_us = row->ci_high_us = NAN;
        row->min_us = row->iqr_us = row->gb_per_s = NAN;
    }
    return (!isnan(row->value) || LB_FAIL(error, "value is empty")) && check_times(row, error);
}

static bool check_record(lb_table_kind kind, lb_record *record, lb_error *error) {
    if (kind == LB_TABLE_CLAIMS &&
        !lb_vocabulary_check(&lb_verdicts, record->claim.verdict, error)) {
        return LB_FAIL(error, "verdict: %s", error->message);
    }
    return kind != LB_TABLE_ROWS || check_row(&record->row, error);
}

bool lb_record_parse(const lb_sheet *sheet, lb_notation notation, lb_record *record,
                     lb_error *error) {
    const lb_header *const header = &sheet->header;
    *record = (lb_record){0};
    lb_record_clear(record, header->schema);
    for (size_t i = 0; i < header->schema->count; i++) {
        const lb_column *const column = &header->schema->columns[i];
        const size_t cell = header->cell_of[i];
        if (cell != LB_NO_CELL &&
            !parse_cell(sheet->record->cells[cell], column, notation, record, error)) {
            return LB_FAIL(error, "%s: %s", column->name, error->message);
        }
        if (column->filled && lb_field_string(record, column)[0] == '\0') {
            return LB_FAIL(error, "%s is empty", column->name);
        }
    }
    return check_record(header->kind, record, error);
}

static bool same_field(const lb_column *column, const void *a, const void *b) {
    if (lb_column_is_string(column)) {
        return lb_same(lb_field_string(a, column), lb_field_string(b, column));
    }
    if (lb_column_is_number(column)) {
        const double left = lb_field_number(a, column);
        const double right = lb_field_number(b, column);
        return left == right || (isnan(left) && isnan(right));
    }
    return column->kind != LB_COLUMN_STATUS ||
           ((const lb_row *)a)->status == ((const lb_row *)b)->status;
}

const char *lb_record_difference(const lb_schema *schema, const void *a, const void *b) {
    for (size_t i = 0; i < schema->count; i++) {
        if (!same_field(&schema->columns[i], a, b)) {
            return schema->columns[i].name;
        }
    }
    return NULL;
}
