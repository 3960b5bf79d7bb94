#include "store/number.h"

#include "store/cell.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char digits[] = "0123456789";

/* NaN unless the cell is a number with that decimal mark. Thousands stand in threes, after one to
 * three digits that do not start with 0; nobody groups the digits before an exponent. */
static double value_with(const char *cell, char decimal_mark) {
    char plain[64]; /* the cell in C's notation */
    if (cell[0] == '\0' || strlen(cell) >= sizeof plain) {
        return NAN;
    }
    const size_t sign = strspn(cell, "+-");
    const size_t leading = strspn(cell + sign, digits);
    size_t length = sign + leading;
    memcpy(plain, cell, length);
    const char *at = cell + length;
    const char group = *at;
    if (leading >= 1 && leading <= 3 && cell[sign] != '0' && group != decimal_mark &&
        strspn(at, ",. '\xA0") == 1 && strpbrk(at, "eE") == NULL) {
        for (; *at == group && strspn(at + 1, digits) == 3; at += 4, length += 3) {
            memcpy(plain + length, at + 1, 3);
        }
    }
    if (*at == decimal_mark) {
        plain[length++] = '.';
        at++;
    }
    if (at[strspn(at, "0123456789eE+-")] != '\0') {
        return NAN; /* strtod() would take hexadecimal, "inf" and the other decimal mark */
    }
    memcpy(plain + length, at, strlen(at) + 1);
    char *end = NULL;
    const double number = strtod(plain, &end);
    return end > plain && *end == '\0' ? number : NAN;
}

bool lb_notation_may_vary(const char *text) {
    static const char in_number[] = "0123456789eE+-.,' \t\r\n\u00A0\u202F\u2009";
    for (const char *at = strchr(text, '"'); at != NULL; at = strchr(at + 1, '"')) {
        const size_t length = strspn(at + 1, in_number);
        if (at[1 + length] == '"' && memchr(at + 1, ',', length) != NULL) {
            return true;
        }
    }
    for (const char *at = strchr(text, '.'); at != NULL; at = strchr(at + 1, '.')) {
        if (strspn(at + 1, digits) == 3 && at[4] == '.') {
            return true;
        }
    }
    return false;
}

void lb_notation_learn(lb_notation *notation, const char *cell) {
    /* A conversion of decimal marks often passes over numbers with an exponent. */
    if (strpbrk(cell, ",.") == NULL || strpbrk(cell, "eE") != NULL) {
        return;
    }
    const bool comma = !isnan(value_with(cell, ','));
    const bool point = (comma || !notation->point) && !isnan(value_with(cell, '.'));
    notation->point = notation->point || (point && !comma);
    notation->comma = notation->comma || (comma && !point);
}

static bool is_whole(double number) {
    return number >= 0 && number == rint(number);
}

double lb_number_plain(const char *cell, lb_notation notation, bool whole) {
    if (!isdigit((unsigned char)cell[0])) {
        return NAN;
    }
    char *end = NULL;
    const long long integer = strtoll(cell, &end, 10); /* several times quicker than strtod() */
    if (*end == '\0' && integer < LLONG_MAX) {
        return (double)integer;
    }
    if (whole || *end != '.' || !notation.point || notation.comma) {
        return NAN;
    }
    const double number = strtod(cell, &end);
    return *end == '\0' && isfinite(number) ? number : NAN;
}

bool lb_number_parse(const char *cell, lb_notation notation, bool whole, double *number,
                     lb_error *error) {
    const double by_point = value_with(cell, '.');
    const double by_comma = strpbrk(cell, ",.") != NULL ? value_with(cell, ',') : by_point;
    if (isnan(by_point) || isnan(by_comma) || by_point == by_comma) {
        *number = isnan(by_point) ? by_comma : by_point;
    } else if (notation.point != notation.comma) {
        *number = notation.point ? by_point : by_comma;
    } else if (whole && is_whole(by_point) != is_whole(by_comma)) {
        *number = is_whole(by_point) ? by_point : by_comma;
    } else {
        return LB_FAIL(error,
                       "'%s' could be %.15g or %.15g, and the table's other numbers do not settle "
                       "it; save the file with decimal points and no thousands separators",
                       cell, by_point, by_comma);
    }
    if (!isfinite(*number)) {
        return cell[0] == '\0' || lb_cell_means_unknown(cell) ||
               LB_FAIL(error, "'%.40s' is not a finite number; correct it or empty the cell", cell);
    }
    return !whole || is_whole(*number) ||
           LB_FAIL(error, "'%s' is not a whole number of 0 or more", cell);
}
