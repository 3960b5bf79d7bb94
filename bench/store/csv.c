#include "store/csv.h"

#include <ctype.h>
#include <string.h>

typedef struct scanner {
    lb_csv_place place;
    lb_csv_dialect dialect;
    const char *start; /* of the record */
    char *out;
    bool over_limit;
    lb_error *error;
} scanner;

static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r' || byte == '\0';
}

static void pass_line_ending(lb_csv_place *place) {
    if (*place->at != '\0') {
        place->at += lb_starts_with(place->at, "\r\n") ? 2 : 1;
        place->line++;
    }
}

void lb_csv_skip_line(lb_csv_place *place) {
    place->at += strcspn(place->at, "\r\n");
    pass_line_ending(place);
}

static bool is_padding(const scanner *s, char byte) {
    return byte == ' ' || (byte == '\t' && s->dialect.separator != '\t');
}

static void skip_padding(scanner *s) {
    while (is_padding(s, *s->place.at)) {
        s->place.at++;
    }
}

static bool ends_cell(const scanner *s, char byte) {
    return byte == s->dialect.separator || ends_line(byte);
}

/* Moves `length` bytes of the text into the cell that starts at `cell`. */
static bool keep(scanner *s, const char *cell, size_t length) {
    if ((size_t)(s->out - cell) + length > LB_MAX_CELL_BYTES) {
        s->over_limit = true;
        return LB_FAIL(s->error, "a cell is longer than the limit of %d KiB",
                       LB_MAX_CELL_BYTES / 1024);
    }
    if ((size_t)(s->place.at - s->start) + length > LB_MAX_RECORD_BYTES) {
        s->over_limit = true;
        return LB_FAIL(s->error, "a row is longer than the limit of %d KiB",
                       LB_MAX_RECORD_BYTES / 1024);
    }
    memcpy(s->out, s->place.at, length);
    s->out += length;
    s->place.at += length;
    return true;
}

static bool scan_plain(scanner *s, const char *cell) {
    size_t length = 0;
    while (!ends_cell(s, s->place.at[length])) {
        length++;
    }
    if (!keep(s, cell, length)) {
        return false;
    }
    while (s->out > cell && is_padding(s, s->out[-1])) {
        s->out--;
    }
    return true;
}

static bool scan_quoted(scanner *s, const char *cell) {
    s->place.at++;
    while (keep(s, cell, strcspn(s->place.at, "\"\r\n"))) {
        const char *const at = s->place.at;
        if (at[0] == '\0' || (at[0] != '"' && s->dialect.one_line)) {
            return LB_FAIL(s->error, "a quoted cell never ends: the file is cut off, or a quote "
                                     "is missing");
        }
        if (at[0] == '"') {
            s->place.at++;
            if (at[1] != '"') {
                skip_padding(s);
                return ends_cell(s, *s->place.at) ||
                       LB_FAIL(s->error, "text follows a closing quote; inside a quoted cell, "
                                         "write a quote twice");
            }
        } else if (!lb_starts_with(at, "\r\n")) {
            s->place.line++;
        }
        if (!keep(s, cell, 1)) {
            return false;
        }
    }
    return false;
}

static bool scan_cell(scanner *s, lb_csv_record *record) {
    if (record->count == LB_MAX_CELLS) {
        s->over_limit = true;
        return LB_FAIL(s->error, "a row has more cells than the limit of %d columns", LB_MAX_CELLS);
    }
    char *const cell = s->out;
    skip_padding(s);
    if (!(*s->place.at == '"' ? scan_quoted(s, cell) : scan_plain(s, cell))) {
        return false;
    }
    record->filled += s->out > cell ? 1 : 0;
    record->cells[record->count++] = cell;
    *s->out++ = '\0';
    return true;
}

bool lb_csv_next(lb_csv_place *place, lb_csv_dialect dialect, lb_csv_record *record,
                 lb_error *error) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    scanner s = {*place, dialect, place->at, record->bytes, false, error};
    /* On any line, since each of two joined files brings its own. */
    while (lb_starts_with(s.place.at, byte_order_mark)) {
        s.place.at += strlen(byte_order_mark);
    }
    record->count = 0;
    record->filled = 0;
    record->line = place->line;
    while (scan_cell(&s, record)) {
        if (*s.place.at != dialect.separator) {
            pass_line_ending(&s.place);
            *place = s.place;
            return true;
        }
        s.place.at++;
    }
    record->over_limit = s.over_limit;
    return false;
}

const char *lb_csv_cell(const lb_csv_record *record, size_t index) {
    return index < record->count ? record->cells[index] : "";
}

/* No-break spaces come with text from web pages, and between thousands in France. */
static size_t blank_bytes(const char *string) {
    static const char *const blanks[] = {" ", "\t", "\r", "\n", "\u00A0", "\u202F", "\u2009"};
    for (size_t i = 0; i < LB_COUNT(blanks); i++) {
        if (string[0] == blanks[i][0] && lb_starts_with(string, blanks[i])) {
            return strlen(blanks[i]);
        }
    }
    return 0;
}

char *lb_csv_tidy(char *cell) {
    char *out = cell;
    while (*out > ' ' && *out <= '~') {
        out++; /* most cells end here, with nothing to move */
    }
    bool gap = false;
    for (const char *at = out; *at != '\0';) {
        const size_t blank = blank_bytes(at);
        if (blank > 0) {
            gap = out > cell;
            at += blank;
            continue;
        }
        if (gap) {
            *out++ = ' ';
        }
        gap = false;
        *out++ = *at++;
    }
    *out = '\0';
    return cell;
}

char *lb_csv_lower(char *cell) {
    for (char *at = cell; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return cell;
}
