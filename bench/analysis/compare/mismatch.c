#include "analysis/compare/mismatch.h"

#include <limits.h>
#include <math.h>

/* A difference in one of these outweighs those in all that follow it. */
static const char *const joined[LB_JOINED_COLUMNS] = {
    "scenario", "experiment", "variant", "params", "axis", "cache", "value", "workload"};

typedef struct search {
    const lb_column *columns[LB_JOINED_COLUMNS];
    lb_mismatch closest;
    unsigned distance;
} search;

static bool differs(const lb_row *a, const lb_row *b, const lb_column *column) {
    if (lb_column_is_string(column)) {
        return !lb_same(lb_field_string(a, column), lb_field_string(b, column));
    }
    const double left = lb_field_number(a, column);
    const double right = lb_field_number(b, column);
    return left != right && !(isnan(left) && isnan(right));
}

static void offer(search *s, const lb_row *base, const lb_row *other) {
    if (base == NULL || other == NULL) {
        return;
    }
    lb_mismatch found = {.base = base, .other = other};
    unsigned distance = 0;
    for (size_t i = 0; i < LB_JOINED_COLUMNS; i++) {
        distance *= 2;
        if (differs(base, other, s->columns[i])) {
            found.columns[found.column_count++] = s->columns[i];
            distance++;
        }
    }
    if (distance < s->distance) {
        s->closest = found;
        s->distance = distance;
    }
}

lb_mismatch lb_closest_keys(lb_matches matches) {
    search s = {.distance = UINT_MAX};
    for (size_t i = 0; i < LB_JOINED_COLUMNS; i++) {
        s.columns[i] = lb_row_schema.columns;
        while (!lb_same(s.columns[i]->name, joined[i])) {
            s.columns[i]++;
        }
    }
    /* In key order, the rows that agree farthest from the start are neighbours. */
    const lb_row *base = NULL;
    const lb_row *other = NULL;
    for (size_t i = 0; i < matches.count; i++) {
        base = matches.items[i].base != NULL ? matches.items[i].base : base;
        other = matches.items[i].other != NULL ? matches.items[i].other : other;
        offer(&s, base, other);
    }
    /* Another row may also agree in the columns after the first difference. */
    for (size_t i = 0; i < matches.count; i++) {
        offer(&s, s.closest.base, matches.items[i].other);
        offer(&s, matches.items[i].base, s.closest.other);
    }
    return s.closest;
}
