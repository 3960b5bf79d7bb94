#include "store/number.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    NUMBER_BYTES = 64,
    EXACT_DIGITS = 15,
};

/* A number in C's notation. */
typedef struct plain_number {
    char text[NUMBER_BYTES];
    size_t length;
} plain_number;

static size_t count_digits(const char *string) {
    size_t count = 0;
    while (string[count] >= '0' && string[count] <= '9') {
        count++;
    }
    return count;
}

static const char *take(plain_number *plain, const char *at, size_t length) {
    memcpy(plain->text + plain->length, at, length);
    plain->length += length;
    return at + length;
}

static const char *take_sign(plain_number *plain, const char *at) {
    return take(plain, at, *at == '-' || *at == '+' ? 1 : 0);
}

/* Thousands stand in threes, after one to three digits that do not start with 0. */
static const char *take_whole_part(plain_number *plain, const char *at, char decimal_mark) {
    const size_t leading = count_digits(at);
    const bool may_group = leading >= 1 && leading <= 3 && *at != '0';
    at = take(plain, at, leading);
    const char mark = *at;
    if (may_group && mark != decimal_mark && mark != '\0' && strchr(",. '", mark) != NULL) {
        while (*at == mark && count_digits(at + 1) == 3) {
            at = take(plain, at + 1, 3);
        }
    }
    return at;
}

/* False if `cell` is no number with that decimal mark. */
static bool translate(const char *cell, char decimal_mark, plain_number *plain) {
    if (strlen(cell) >= NUMBER_BYTES) {
        return false;
    }
    plain->length = 0;
    const char *at = take_sign(plain, cell);
    size_t digits = count_digits(at);
    at = take_whole_part(plain, at, decimal_mark);
    if (*at == decimal_mark) {
        take(plain, ".", 1);
        digits += count_digits(at + 1);
        at = take(plain, at + 1, count_digits(at + 1));
    }
    if (*at == 'e' || *at == 'E') {
        at = take_sign(plain, take(plain, at, 1));
        if (count_digits(at) == 0) {
            return false;
        }
        at = take(plain, at, count_digits(at));
    }
    plain->text[plain->length] = '\0';
    return digits > 0 && *at == '\0';
}

/* 1.234E+05 has a decimal point, whatever the table says: nobody groups a mantissa. */
static bool reads_with(const char *cell, char decimal_mark, plain_number *plain) {
    return translate(cell, decimal_mark, plain) &&
           (strpbrk(cell, "eE") == NULL || strchr(cell, decimal_mark == '.' ? ',' : '.') == NULL);
}

/* Most cells of a result file are empty or a few digits, with a decimal point if `point` is known.
 * Both sides of the division are exact, so it rounds as strtod() does. */
static bool parse_simple(const char *cell, bool point, double *number) {
    const size_t whole = count_digits(cell);
    const size_t places = point && cell[whole] == '.' ? count_digits(cell + whole + 1) : 0;
    const size_t length = places > 0 ? whole + 1 + places : whole;
    if (cell[length] != '\0' || whole + places > EXACT_DIGITS) {
        return false;
    }
    int64_t digits = 0;
    int64_t scale = 1;
    for (size_t i = 0; i < length; i++) {
        digits = i == whole ? digits : (digits * 10) + (cell[i] - '0');
        scale *= i > whole ? 10 : 1;
    }
    *number = length > 0 ? (double)digits / (double)scale : NAN;
    return true;
}

void lb_notation_learn(lb_notation *notation, const char *cell) {
    double number;
    /* A conversion of decimal marks often passes over numbers with an exponent. */
    if (parse_simple(cell, notation->point, &number) || strpbrk(cell, "eE") != NULL) {
        return;
    }
    plain_number plain;
    const bool point = reads_with(cell, '.', &plain);
    const bool comma = reads_with(cell, ',', &plain);
    notation->point = notation->point || (point && !comma);
    notation->comma = notation->comma || (comma && !point);
}

static double value_with(const char *cell, char decimal_mark) {
    plain_number plain;
    return reads_with(cell, decimal_mark, &plain) ? strtod(plain.text, NULL) : NAN;
}

static bool is_whole(double number) {
    return number >= 0 && number == rint(number);
}

static bool means_unknown(const char *cell) {
    return strcasecmp(cell, "NA") == 0 || strcasecmp(cell, "NaN") == 0 ||
           strcasecmp(cell, "N/A") == 0 || strcasecmp(cell, "#N/A") == 0;
}

static bool choose_reading(const char *cell, lb_notation notation, bool whole, double *number,
                           lb_error *error) {
    const double by_point = value_with(cell, '.');
    const double by_comma = value_with(cell, ',');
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
    return true;
}

bool lb_number_parse(const char *cell, lb_notation notation, bool whole, double *number,
                     lb_error *error) {
    if (parse_simple(cell, notation.point && !notation.comma && !whole, number)) {
        return true;
    }
    if (!choose_reading(cell, notation, whole, number, error)) {
        return false;
    }
    if (!isfinite(*number)) {
        return means_unknown(cell) ||
               LB_FAIL(error, "'%.40s' is not a finite number; correct it or empty the cell", cell);
    }
    return !whole || is_whole(*number) ||
           LB_FAIL(error, "'%s' is not a whole number of 0 or more", cell);
}
