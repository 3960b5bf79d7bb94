#include "store/sheet.h"

#include "store/cell.h"
#include "store/number.h"

#include <math.h>
#include <string.h>

enum {
    MOST_FALSE_HEADERS = 1000,
    MOST_CELLS_IN_A_TITLE = 2,
};

bool lb_sheet_open(lb_sheet *sheet, const char *text, lb_csv_record *record, lb_error *error) {
    *sheet = (lb_sheet){
        .place = {text, 1}, .record = record, .notation_may_vary = lb_notation_may_vary(text)};
    size_t tries = 0;
    for (lb_csv_place place = sheet->place; *place.at != '\0'; lb_csv_skip_line(&place)) {
        sheet->line = place.line;
        if (strcspn(place.at, "\r\n") > LB_MAX_RECORD_BYTES) {
            return LB_FAIL(error, "a row is longer than the limit of %d KiB",
                           LB_MAX_RECORD_BYTES / 1024);
        }
        if (!lb_header_possible(place.at)) {
            continue;
        }
        if (lb_header_read(&place, record, &sheet->header)) {
            return true;
        }
        if (!lb_header_check_size(place, record, error)) {
            return false;
        }
        if (++tries == MOST_FALSE_HEADERS) {
            return LB_FAIL(error, "more lines stand above the header than the limit of %d",
                           MOST_FALSE_HEADERS);
        }
    }
    sheet->line = 0;
    if (strncmp(text, "\"format\" \"", strlen("\"format\" \"")) == 0) {
        return LB_FAIL(error, "spaces separate the cells; in R, save it with write.csv()");
    }
    return LB_FAIL(error, "no line names launchbench's columns");
}

/* NaN if the cell holds no number. */
static double format_in(const char *cell) {
    if (lb_same(cell, "1")) {
        return 1; /* this is asked three times of every row */
    }
    double format = NAN;
    lb_error ignored;
    return lb_number_parse(cell,
                           (lb_notation){.point = strchr(cell, ',') == NULL,
                                         .comma = strchr(cell, ',') != NULL},
                           true, &format, &ignored)
               ? format
               : NAN;
}

bool lb_format_check(const char *cell, lb_error *error) {
    const double format = format_in(cell);
    if (format > (double)LB_FORMAT) {
        return LB_FAIL(error,
                       "this is format %.0f, and this launchbench reads format %d; use a newer "
                       "launchbench",
                       format, LB_FORMAT);
    }
    return format == (double)LB_FORMAT ||
           LB_FAIL(error, "format is '%.40s' and should be %d", cell, LB_FORMAT);
}

static bool has_format(const lb_sheet *sheet) {
    const size_t cell = sheet->header.format_cell;
    return cell < sheet->record->count &&
           !isnan(format_in(lb_csv_tidy(sheet->record->cells[cell])));
}

static bool is_blank(const lb_csv_record *record) {
    for (size_t i = 0; i < record->count; i++) {
        const char *const cell = record->cells[i];
        if (cell[strspn(cell, " \t,;`\x1A")] != '\0' && !lb_cell_means_unknown(cell)) {
            return false;
        }
    }
    return true;
}

static bool read_record(lb_sheet *sheet, bool one_line, lb_error *error) {
    sheet->line = sheet->place.line;
    const lb_csv_dialect dialect = {sheet->header.separator, one_line};
    return lb_csv_next(&sheet->place, dialect, sheet->record, error);
}

/* Sorting a file can sink its header, so what stands above it may be rows as well as titles. */
static bool next_above_header(lb_sheet *sheet) {
    while (sheet->place.line < sheet->header.line) {
        lb_error ignored;
        const lb_csv_record *const record = sheet->record;
        if (!read_record(sheet, true, &ignored)) {
            lb_csv_skip_line(&sheet->place);
        } else if (sheet->header.kind == LB_TABLE_FACTS
                       ? record->count == sheet->header.cell_count && record->filled > 1
                       : record->filled > MOST_CELLS_IN_A_TITLE && has_format(sheet)) {
            return true;
        }
    }
    if (sheet->place.line == sheet->header.line) {
        lb_csv_skip_line(&sheet->place);
    }
    return false;
}

static bool check_shape(const lb_sheet *sheet, lb_error *error) {
    const lb_csv_record *const record = sheet->record;
    const lb_header *const header = &sheet->header;
    if (record->count < header->cells_needed) {
        return LB_FAIL(error, "the row has %zu of the header's %zu cells: %s", record->count,
                       header->cell_count,
                       *sheet->place.at == '\0' ? "the file is cut off; copy it again"
                                                : "it is cut off, or cells were deleted");
    }
    for (size_t cell = header->cell_count; cell < record->count; cell++) {
        if (record->cells[cell][0] != '\0') {
            return LB_FAIL(error,
                           "the row has %zu cells and the header %zu; put quotes around a cell "
                           "that holds the separator, and each row on its own line",
                           record->count, header->cell_count);
        }
    }
    return true;
}

/* R's write.table() starts each row with its number, and gives that column no header cell. Such a
 * row is too like one with a stray separator to be read on a guess. */
static bool check_row_names(const lb_sheet *sheet, lb_error *error) {
    const lb_csv_record *const record = sheet->record;
    const size_t format = sheet->header.format_cell;
    const char *const first = lb_csv_cell(record, 0);
    const bool numbered =
        record->count == sheet->header.cell_count + 1 &&
        record->cells[record->count - 1][0] != '\0' && first[0] != '\0' &&
        first[strspn(first, "0123456789")] == '\0' &&
        (format == LB_NO_CELL || format_in(record->cells[format + 1]) == (double)LB_FORMAT);
    return !numbered ||
           LB_FAIL(error, "the row has one cell more than the header, and seems to start with a "
                          "row name; in R, save it with write.csv(), or with row.names = FALSE");
}

static lb_sheet_step check_record(const lb_sheet *sheet, lb_error *error) {
    const size_t cell = sheet->header.format_cell;
    const char *const format = lb_csv_cell(sheet->record, cell);
    /* A newer format explains any other fault, so it comes first, unless a row name poses as one.
     */
    const bool sound =
        check_row_names(sheet, error) && (!has_format(sheet) || lb_format_check(format, error)) &&
        check_shape(sheet, error) && (cell == LB_NO_CELL || lb_format_check(format, error));
    return sound ? LB_SHEET_RECORD : LB_SHEET_ERROR;
}

static bool is_title(const lb_sheet *sheet) {
    const size_t most = sheet->header.kind == LB_TABLE_FACTS ? 1 : MOST_CELLS_IN_A_TITLE;
    return sheet->record->filled <= most && (sheet->header.kind != LB_TABLE_FACTS ||
                                             sheet->record->count < sheet->header.cells_needed);
}

/* Moves to just past a header that follows at `place`, perhaps under a title of its own. */
static bool next_table(lb_sheet *sheet, lb_csv_place place) {
    lb_sheet ahead = *sheet;
    ahead.place = place;
    lb_error ignored;
    while (!lb_header_read(&ahead.place, ahead.record, &ahead.header)) {
        if (*ahead.place.at == '\0' || !read_record(&ahead, true, &ignored) || has_format(&ahead) ||
            !(is_blank(ahead.record) || is_title(&ahead))) {
            return false;
        }
    }
    *sheet = ahead;
    sheet->line = sheet->header.line;
    return true;
}

lb_sheet_step lb_sheet_next(lb_sheet *sheet, lb_error *error) {
    if (next_above_header(sheet)) {
        return check_record(sheet, error);
    }
    while (*sheet->place.at != '\0') {
        const lb_csv_place start = sheet->place;
        const bool read = read_record(sheet, false, error);
        if (read && has_format(sheet)) {
            return check_record(sheet, error);
        }
        if (read && is_blank(sheet->record)) {
            continue;
        }
        if (next_table(sheet, start)) {
            return LB_SHEET_HEADER;
        }
        /* Looking ahead overwrote the record. */
        sheet->place = start;
        return read_record(sheet, false, error) ? check_record(sheet, error) : LB_SHEET_ERROR;
    }
    return LB_SHEET_END;
}
