#include "store/fact.h"

#include "store/cell.h"
#include "store/number.h"
#include "store/sheet.h"

#include <ctype.h>
#include <string.h>

static const char digits[] = "0123456789";

static const char *const counts[] = {"format",       "sm_count", "l2_bytes",
                                     "memory_bytes", "seed",     NULL};
static const char *const decimals[] = {"wall_s", "power_limit_w", "driver", NULL};
static const char *const versions[] = {"compute_capability", "toolkit", NULL};
static const char *const keywords[] = {"state", "preset", "jit", "mig", "mps", "gated", NULL};

static bool is_among(const char *key, const char *const *keys) {
    while (*keys != NULL && !lb_same(key, *keys)) {
        keys++;
    }
    return *keys != NULL;
}

static bool is_digits(const char *string) {
    return string[0] != '\0' && string[strspn(string, digits)] == '\0';
}

static bool restore_count(lb_text *value, const lb_fact *fact, lb_error *error) {
    double count = 0;
    if (!lb_number_parse(fact->value, (lb_notation){0}, true, &count, error)) {
        return LB_FAIL(error, "%s: %s", fact->key, error->message);
    }
    lb_cell_add_number(value, count);
    return true;
}

static void restore_decimal(lb_text *value, const char *string) {
    const size_t whole = strspn(string, digits);
    if (whole > 0 && string[whole] == ',' && is_digits(string + whole + 1)) {
        lb_text_addf(value, "%.*s.%s", (int)whole, string, string + whole + 1);
    } else {
        lb_text_add(value, string);
    }
}

/* As the rows spell it. */
static void restore_name(lb_text *value, const char *string) {
    lb_text_add(value, string);
    if (value->length > 0) {
        value->length = strlen(lb_csv_tidy(value->bytes));
    }
}

static void restore_keyword(lb_text *value, const char *string) {
    for (; *string != '\0'; string++) {
        if (*string != ' ') {
            lb_text_addf(value, "%c", tolower((unsigned char)*string));
        }
    }
}

bool lb_fact_restore(lb_text *value, const lb_fact *fact, lb_error *error) {
    if (lb_same(fact->key, "format") && !lb_format_check(fact->value, error)) {
        return false;
    }
    /* Plain digits are left alone: a seed has more of them than a double holds. */
    if (is_among(fact->key, counts) && !is_digits(fact->value)) {
        return restore_count(value, fact, error);
    }
    if (is_among(fact->key, versions) && is_digits(fact->value)) {
        lb_text_addf(value, "%s.0", fact->value);
    } else if (is_among(fact->key, versions) || is_among(fact->key, decimals)) {
        restore_decimal(value, fact->value);
    } else if (lb_same(fact->key, "device")) {
        restore_name(value, fact->value);
    } else if (is_among(fact->key, keywords)) {
        restore_keyword(value, fact->value);
    } else {
        lb_text_add(value, fact->value);
    }
    return true;
}
