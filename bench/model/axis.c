#include "model/axis.h"

#include "base/memory.h"
#include "model/expression.h"

#include <stdlib.h>
#include <string.h>

const lb_card_traits lb_typical_card = {.sm_count = 100,
                                        .sm_threads = 2048,
                                        .sm_blocks = 32,
                                        .compute_capability = 90,
                                        .fp32_over_fp64 = 2};

static bool read_number(lb_reader *in, int64_t *number) {
    static const lb_settings none = {0};
    return lb_read_number(in, &none, number);
}

/* ---- Values ---- */

typedef struct range {
    int64_t first;
    int64_t last;
    int64_t step;
    bool geometric;
    bool first_names_card;
} range;

static bool read_range(lb_reader *in, range *out) {
    *out = (range){.step = 1};
    in->saw_card = false;
    if (!read_number(in, &out->first)) {
        return false;
    }
    out->last = out->first;
    out->first_names_card = in->saw_card;
    if (lb_take(in, ":") && !read_number(in, &out->last)) {
        return false;
    }
    if (out->last < out->first && !in->saw_card) {
        return LB_FAIL(in->error, "the range runs backwards; write FIRST:LAST or FIRST:LAST:STEP");
    }
    if (!lb_take(in, ":")) {
        return true;
    }
    out->geometric = lb_take(in, "*");
    in->saw_card = false;
    if (!read_number(in, &out->step)) {
        return false;
    }
    if (out->geometric) {
        return (out->first > 0 && out->step > 1) ||
               LB_FAIL(in->error, "a range that multiplies starts above 0, with a factor above 1");
    }
    out->step = in->saw_card && out->step == 0 ? 1 : out->step; /* "sm/8" on a very small card */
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
        LB_PUSH(values->items, values->count, values->capacity, value);
        values->has_written_zero |= value == 0 && !span.first_names_card;
        if (span.geometric && value > span.last / span.step) {
            break;
        }
        value = span.geometric ? value * span.step : value + span.step;
    }
    return true;
}

static int rising(const void *a, const void *b) {
    return LB_ORDER(*(const int64_t *)a, *(const int64_t *)b);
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

static bool read_values(lb_reader *in, lb_values *values, bool more_follows) {
    const size_t before = values->count;
    const bool bracketed = lb_take(in, "[");
    bool ok = true;
    do {
        range span;
        ok = read_range(in, &span) && add_range(values, span, before + LB_MAX_VALUES, in->error);
    } while (ok && lb_take(in, ","));
    ok = ok && (!bracketed || lb_take(in, "]") || lb_expected(in, "']'"));
    in->at += strspn(in->at, " ");
    const bool ends = *in->at == '\0' || (more_follows && in->at[-1] == ' ');
    if (!ok || (!ends && !lb_expected(in, "',' or ':'"))) {
        values->count = before;
        return false;
    }
    sort_without_repeats(values);
    return values->count <= LB_MAX_VALUES || too_many(in->error);
}

bool lb_values_parse(lb_values *values, const char *text, const lb_card_traits *card,
                     lb_error *error) {
    lb_reader in = {.at = lb_or(text, ""), .card = card, .error = error};
    return read_values(&in, values, false) || lb_blame(error, lb_or(text, ""));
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

static bool read_name(lb_reader *in, char name[LB_NAME_BYTES]) {
    in->at += strspn(in->at, " ");
    const size_t length = strspn(in->at, lb_name_letters);
    if (length == 0) {
        return lb_expected(in, "a name");
    }
    if (length >= LB_NAME_BYTES) {
        return LB_FAIL(in->error, "a name has at most %d characters", LB_NAME_BYTES - 1);
    }
    memcpy(name, in->at, length);
    name[length] = '\0';
    in->at += length;
    return true;
}

static bool read_override(lb_reader *in, lb_override *override, bool more_follows) {
    if (!read_name(in, override->name)) {
        return false;
    }
    const bool exponents = lb_take(in, "[pow2]");
    if (!lb_take(in, "=")) {
        return LB_FAIL(in->error, "write NAME=VALUES, as in threads=32:1024:32 or n[pow2]=[10:20]");
    }
    lb_values *const values = &override->values;
    if (!read_values(in, values, more_follows)) {
        return false;
    }
    for (size_t i = 0; exponents && i < values->count; i++) {
        if (values->items[i] > 53) {
            return LB_FAIL(in->error, "a number is larger than 2^53");
        }
        values->items[i] = (int64_t)(UINT64_C(1) << (uint64_t)values->items[i]);
    }
    return values->count > 0 ||
           LB_FAIL(in->error, "the range is empty where sm is %d, sm_threads %d and sm_blocks %d",
                   in->card->sm_count, in->card->sm_threads, in->card->sm_blocks);
}

bool lb_override_parse(lb_override *override, const char *text, const lb_card_traits *card,
                       lb_error *error) {
    *override = (lb_override){0};
    lb_reader in = {.at = text, .card = card, .error = error};
    return read_override(&in, override, false) || lb_blame(error, text);
}

bool lb_overrides_parse(lb_overrides *overrides, const char *text, const lb_card_traits *card,
                        lb_error *error) {
    lb_reader in = {.at = lb_or(text, ""), .card = card, .error = error};
    for (in.at += strspn(in.at, " "); *in.at != '\0';) {
        if (overrides->count == LB_COUNT(overrides->items)) {
            return LB_FAIL(error, "a point has at most %d settings", LB_SETTINGS_CAPACITY);
        }
        lb_override *const added = &overrides->items[overrides->count++];
        if (!read_override(&in, added, true) ||
            (lb_overrides_find(overrides, added->name) != added &&
             !LB_FAIL(error, "%s is given twice", added->name))) {
            return lb_blame(error, text);
        }
    }
    return true;
}

const lb_override *lb_overrides_find(const lb_overrides *overrides, const char *name) {
    for (size_t i = 0; i < overrides->count; i++) {
        if (lb_same(overrides->items[i].name, name)) {
            return &overrides->items[i];
        }
    }
    return NULL;
}

void lb_overrides_free(lb_overrides *overrides) {
    for (size_t i = 0; i < overrides->count; i++) {
        lb_values_free(&overrides->items[i].values);
    }
    overrides->count = 0;
}

bool lb_settings_parse(lb_settings *settings, const char *text, const lb_card_traits *card,
                       lb_error *error) {
    lb_reader in = {.at = lb_or(text, ""), .card = card, .error = error};
    for (in.at += strspn(in.at, " "); *in.at != '\0'; in.at += strspn(in.at, " ")) {
        char name[LB_NAME_BYTES];
        int64_t value = 0;
        const lb_reader at_name = in;
        if (!read_name(&in, name) || !(lb_take(&in, "=") || lb_expected(&at_name, "NAME=VALUE")) ||
            !read_number(&in, &value) || !lb_settings_set(settings, name, value, error)) {
            return lb_blame(error, text);
        }
    }
    return true;
}
