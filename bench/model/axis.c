#include "model/axis.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUOTED_BYTES = 60, /* of the user's text, in a message */
};

/* Rows hold values as doubles, which are exact up to here. */
static const int64_t largest_value = INT64_C(1) << 53;

static const char name_letters[] = "abcdefghijklmnopqrstuvwxyz0123456789_-"
                                   "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const lb_card_traits lb_typical_card = {.sm_count = 100,
                                        .sm_threads = 2048,
                                        .sm_blocks = 32,
                                        .compute_capability = 90,
                                        .fp32_over_fp64 = 2};

typedef struct parser {
    const char *at;
    const lb_card_traits *card;
    bool saw_sm; /* any of the card's words, in the current range */
    lb_error *error;
} parser;

/* Puts the text that was being read before the message. */
static bool blame(lb_error *error, const char *text) {
    return LB_FAIL(error, "'%.*s%s': %s", QUOTED_BYTES, text,
                   strlen(text) > QUOTED_BYTES ? "..." : "", error->message);
}

static bool take(parser *in, const char *word) {
    in->at += strspn(in->at, " ");
    const size_t length = strlen(word);
    const bool found = strncmp(in->at, word, length) == 0;
    in->at += found ? length : 0;
    return found;
}

static bool expected(const parser *in, const char *what) {
    if (*in->at == '\0') {
        return LB_FAIL(in->error, "%s is missing at the end", what);
    }
    return LB_FAIL(in->error, "expected %s at '%.20s'", what, in->at);
}

/* ---- Numbers ---- */

static bool fits(const parser *in, int64_t number) {
    return llabs(number) <= largest_value || LB_FAIL(in->error, "a number is larger than 2^53");
}

static bool multiply(const parser *in, int64_t *number, int64_t by) {
    if (by != 0 && *number > largest_value / by) {
        return fits(in, INT64_MAX);
    }
    *number *= by;
    return true;
}

static bool raise_to(const parser *in, int64_t base, int64_t exponent, int64_t *number) {
    *number = base == 0 && exponent > 0 ? 0 : 1;
    for (int64_t i = 0; i < exponent && base > 1; i++) {
        if (!multiply(in, number, base)) {
            return false;
        }
    }
    return true;
}

static bool take_trait(parser *in, const char *word, int trait, int64_t *number) {
    if (!take(in, word)) {
        return false;
    }
    in->saw_sm = true;
    *number = trait;
    return true;
}

static bool read_atom(parser *in, int64_t *number) {
    if (take_trait(in, "sm_threads", in->card->sm_threads, number) ||
        take_trait(in, "sm_blocks", in->card->sm_blocks, number) ||
        take_trait(in, "sm", in->card->sm_count, number)) {
        return true;
    }
    if (*in->at == '-') {
        return LB_FAIL(in->error, "a value cannot be negative");
    }
    const size_t digits = strspn(in->at, "0123456789");
    if (digits == 0) {
        return expected(in, "a whole number");
    }
    *number = 0;
    for (size_t i = 0; i < digits; i++) {
        *number = *number * 10 + (*in->at++ - '0');
        if (!fits(in, *number)) {
            return false;
        }
    }
    if (*in->at == '.' || *in->at == 'e' || *in->at == 'E') {
        return LB_FAIL(in->error, "values are whole numbers, such as 1000000, 10^6 or 2^20");
    }
    return true;
}

static bool read_power(parser *in, int64_t *number) {
    int64_t exponent = 0;
    return read_atom(in, number) && (!take(in, "^") || (read_atom(in, &exponent) &&
                                                        raise_to(in, *number, exponent, number)));
}

static bool read_product(parser *in, int64_t *number) {
    bool ok = read_power(in, number);
    for (int64_t factor = 0; ok;) {
        if (take(in, "*")) {
            ok = read_power(in, &factor) && multiply(in, number, factor);
        } else if (take(in, "/")) {
            ok = read_power(in, &factor) && (factor != 0 || LB_FAIL(in->error, "division by zero"));
            *number /= ok ? factor : 1;
        } else {
            break;
        }
    }
    return ok;
}

static bool read_sum(parser *in, int64_t *number) {
    bool ok = read_product(in, number);
    for (int64_t term = 0; ok;) {
        const bool adds = take(in, "+");
        if (!adds && !take(in, "-")) {
            break;
        }
        ok = read_product(in, &term) && fits(in, *number + (adds ? term : -term));
        *number += adds ? term : -term;
    }
    return ok && (*number >= 0 || LB_FAIL(in->error, "a value cannot be negative"));
}

static bool read_number(parser *in, int64_t *number) {
    if (!take(in, "min(")) {
        return read_sum(in, number);
    }
    int64_t other = 0;
    const bool ok = read_sum(in, number) && (take(in, ",") || expected(in, "','")) &&
                    read_sum(in, &other) && (take(in, ")") || expected(in, "')'"));
    *number = ok && other < *number ? other : *number;
    return ok;
}

/* ---- Values ---- */

typedef struct range {
    int64_t first;
    int64_t last;
    int64_t step;
    bool geometric;
} range;

static bool read_range(parser *in, range *out) {
    *out = (range){.step = 1};
    in->saw_sm = false;
    if (!read_number(in, &out->first)) {
        return false;
    }
    out->last = out->first;
    if (take(in, ":") && !read_number(in, &out->last)) {
        return false;
    }
    if (out->last < out->first && !in->saw_sm) {
        return LB_FAIL(in->error, "the range runs backwards; write FIRST:LAST or FIRST:LAST:STEP");
    }
    if (!take(in, ":")) {
        return true;
    }
    out->geometric = take(in, "*");
    in->saw_sm = false;
    if (!read_number(in, &out->step)) {
        return false;
    }
    if (out->geometric) {
        return (out->first > 0 && out->step > 1) ||
               LB_FAIL(in->error, "a range that multiplies starts above 0, with a factor above 1");
    }
    out->step = in->saw_sm && out->step == 0 ? 1 : out->step; /* "sm/8" on a very small card */
    return out->step > 0 || LB_FAIL(in->error, "the step must be at least 1");
}

static bool too_many(lb_error *error) {
    return LB_FAIL(error, "that is more than %d values; take a larger step, as in 1:10^9:*10",
                   LB_MAX_VALUES);
}

/* `limit` bounds the count that `values` may reach. */
static bool add_range(lb_values *values, range span, size_t limit, lb_error *error) {
    for (int64_t value = span.first; value <= span.last;) {
        if (values->count == limit) {
            return too_many(error);
        }
        const bool added = LB_APPEND(values->items, values->count, values->capacity, value);
        if (!added) {
            return LB_OUT_OF_MEMORY(error);
        }
        if (span.geometric && value > span.last / span.step) {
            break;
        }
        value = span.geometric ? value * span.step : value + span.step;
    }
    return true;
}

static int rising(const void *a, const void *b) {
    const int64_t left = *(const int64_t *)a;
    const int64_t right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

static void sort_without_repeats(lb_values *values) {
    if (values->count == 0) {
        return;
    }
    qsort(values->items, values->count, sizeof *values->items, rising);
    size_t kept = 1;
    for (size_t i = 1; i < values->count; i++) {
        if (values->items[i] != values->items[kept - 1]) {
            values->items[kept++] = values->items[i];
        }
    }
    values->count = kept;
}

static bool read_values(parser *in, lb_values *values) {
    const size_t before = values->count;
    const bool bracketed = take(in, "[");
    bool ok = true;
    do {
        range span;
        ok = read_range(in, &span) && add_range(values, span, before + LB_MAX_VALUES, in->error);
    } while (ok && take(in, ","));
    ok = ok && (!bracketed || take(in, "]") || expected(in, "']'"));
    in->at += strspn(in->at, " ");
    if (!ok || (*in->at != '\0' && !expected(in, "',' or ':'"))) {
        values->count = before;
        return false;
    }
    sort_without_repeats(values);
    return values->count <= LB_MAX_VALUES || too_many(in->error);
}

bool lb_values_parse(lb_values *values, const char *text, const lb_card_traits *card,
                     lb_error *error) {
    parser in = {.at = lb_or(text, ""), .card = card, .error = error};
    return read_values(&in, values) || blame(error, lb_or(text, ""));
}

bool lb_values_contain(const lb_values *values, int64_t value) {
    return values->count > 0 &&
           bsearch(&value, values->items, values->count, sizeof value, rising) != NULL;
}

void lb_values_free(lb_values *values) {
    free(values->items);
    *values = (lb_values){0};
}

/* ---- Overrides and settings ---- */

static bool read_name(parser *in, char name[LB_NAME_BYTES]) {
    in->at += strspn(in->at, " ");
    const size_t length = strspn(in->at, name_letters);
    if (length == 0) {
        return expected(in, "a name");
    }
    if (length >= LB_NAME_BYTES) {
        return LB_FAIL(in->error, "a name has at most %d characters", LB_NAME_BYTES - 1);
    }
    memcpy(name, in->at, length);
    name[length] = '\0';
    in->at += length;
    return true;
}

static bool read_override(parser *in, lb_override *override) {
    if (!read_name(in, override->name)) {
        return false;
    }
    const bool exponents = take(in, "[pow2]");
    if (!take(in, "=")) {
        return LB_FAIL(in->error, "write NAME=VALUES, as in threads=32:1024:32 or n[pow2]=[10:20]");
    }
    lb_values *const values = &override->values;
    if (!read_values(in, values)) {
        return false;
    }
    for (size_t i = 0; exponents && i < values->count; i++) {
        if (!raise_to(in, 2, values->items[i], &values->items[i])) {
            return false;
        }
    }
    return values->count > 0 ||
           LB_FAIL(in->error, "the range is empty where sm is %d, sm_threads %d and sm_blocks %d",
                   in->card->sm_count, in->card->sm_threads, in->card->sm_blocks);
}

bool lb_override_parse(lb_override *override, const char *text, const lb_card_traits *card,
                       lb_error *error) {
    *override = (lb_override){0};
    parser in = {.at = text, .card = card, .error = error};
    return read_override(&in, override) || blame(error, text);
}

bool lb_settings_parse(lb_settings *settings, const char *text, const lb_card_traits *card,
                       lb_error *error) {
    parser in = {.at = lb_or(text, ""), .card = card, .error = error};
    for (in.at += strspn(in.at, " "); *in.at != '\0'; in.at += strspn(in.at, " ")) {
        char name[LB_NAME_BYTES];
        int64_t value = 0;
        if (!read_name(&in, name) || !(take(&in, "=") || expected(&in, "'='")) ||
            !read_number(&in, &value) || !lb_settings_set(settings, name, value, error)) {
            return blame(error, text);
        }
    }
    return true;
}

bool lb_settings_set(lb_settings *settings, const char *name, int64_t value, lb_error *error) {
    lb_setting setting = {.value = value};
    const size_t length = strlen(name);
    if (length >= LB_NAME_BYTES) {
        return LB_FAIL(error, "a name has at most %d characters", LB_NAME_BYTES - 1);
    }
    memcpy(setting.name, name, length);

    size_t at = 0;
    while (at < settings->count && strcmp(settings->items[at].name, name) < 0) {
        at++;
    }
    if (at == settings->count || !lb_same(settings->items[at].name, name)) {
        if (settings->count == LB_SETTINGS_CAPACITY) {
            return LB_FAIL(error, "a point has at most %d settings", LB_SETTINGS_CAPACITY);
        }
        memmove(&settings->items[at + 1], &settings->items[at],
                (settings->count - at) * sizeof setting);
        settings->count++;
    }
    settings->items[at] = setting;
    return true;
}

const lb_setting *lb_settings_find(const lb_settings *settings, const char *name) {
    for (size_t i = 0; i < settings->count; i++) {
        if (lb_same(settings->items[i].name, name)) {
            return &settings->items[i];
        }
    }
    return NULL;
}
