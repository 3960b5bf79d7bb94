#include "store/cell.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static const char blanks[] = " \t\r\n";

/* Looks past blanks, which spreadsheets may trim, and past apostrophes, so that text which already
 * looks guarded gets one more and reads back as it was. */
static bool needs_guard(const char *string) {
    const char first = string[strspn(string, "' \t\r\n")];
    return (first != '\0' && strchr("=+-@", first) != NULL) ||
           strspn(string + strspn(string, "'"), "\t\r") > 0;
}

/* Semicolons and tabs count too: a spreadsheet may split at them. */
static bool needs_quotes(const char *string) {
    const size_t length = strlen(string);
    return strcspn(string, ",\";\t\r\n") < length ||
           (length > 0 &&
            (strchr(blanks, string[0]) != NULL || strchr(blanks, string[length - 1]) != NULL));
}

void lb_cell_add_text(lb_text *text, const char *string) {
    const char *const quote = needs_quotes(string) ? "\"" : "";
    lb_text_add(text, quote);
    lb_text_add(text, needs_guard(string) ? "'" : "");
    while (*string != '\0') {
        const lb_character character = lb_take_character(&string);
        lb_text_add(text, character.code == '"' ? "\"\"" : character.text);
    }
    lb_text_add(text, quote);
}

void lb_cell_add_number(lb_text *text, double number) {
    if (!isfinite(number)) {
        return;
    }
    if (fabs(number) < 1e18 && number == rint(number)) {
        lb_text_addf(text, "%lld", (long long)number);
    } else {
        lb_text_addf(text, "%.9g", number);
    }
}

const char *lb_cell_unguarded(const char *cell) {
    return cell[0] == '\'' && needs_guard(cell + 1) ? cell + 1 : cell;
}

bool lb_cell_means_unknown(const char *cell) {
    static const char *const marks[] = {"NA", "N/A", "#N/A", "<NA>", "NaN", "NULL", "\\N"};
    cell += strspn(cell, blanks);
    const size_t length = strcspn(cell, blanks);
    for (size_t i = 0; i < LB_COUNT(marks); i++) {
        if (length == strlen(marks[i]) && strncasecmp(cell, marks[i], length) == 0) {
            return cell[length + strspn(cell + length, blanks)] == '\0';
        }
    }
    return false;
}
