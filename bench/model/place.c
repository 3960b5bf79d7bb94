#include "model/place.h"

#include <stdio.h>
#include <string.h>

enum {
    NAME_SHOWN = 31,
};

/* An axis named by one plural word counts things, and can follow its number. */
static bool counts_things(const char *axis) {
    const size_t length = strlen(axis);
    return length > 3 && length <= NAME_SHOWN && axis[length - 1] == 's' &&
           strspn(axis, "abcdefghijklmnopqrstuvwxyz") == length;
}

/* Dropping the "s" is not enough for passes, boxes, batches or entries. */
static bool has_plain_singular(const char *axis) {
    const size_t length = strlen(axis);
    return axis[length - 2] != 'e' || strchr("sxhi", axis[length - 3]) == NULL;
}

lb_place lb_show_place(const lb_row *row) {
    lb_place place;
    const lb_shown value = lb_show_count(row->value);
    const int length = (int)strlen(row->axis);
    const bool one = row->value == 1;
    if (counts_things(row->axis) && (!one || has_plain_singular(row->axis))) {
        snprintf(place.text, sizeof place.text, "%s %.*s", value.text, one ? length - 1 : length,
                 row->axis);
    } else {
        snprintf(place.text, sizeof place.text, "%.*s=%s", NAME_SHOWN, row->axis, value.text);
    }
    return place;
}

lb_place lb_show_span(const lb_row *first, const char *joint, const lb_row *last) {
    if (first == last) {
        return lb_show_place(first);
    }
    lb_place place;
    const lb_shown from = lb_show_count(first->value);
    const lb_shown to = lb_show_count(last->value);
    if (counts_things(first->axis)) {
        snprintf(place.text, sizeof place.text, "%.26s %.3s %.26s %.*s", from.text, joint, to.text,
                 NAME_SHOWN, first->axis);
    } else {
        snprintf(place.text, sizeof place.text, "%.*s=%.26s %.3s %.26s", NAME_SHOWN, first->axis,
                 from.text, joint, to.text);
    }
    return place;
}

bool lb_row_has_rate(const lb_row *row) {
    return row->gb_per_s > 0 || row->work > 0;
}

lb_shown_rate lb_show_rate(const lb_row *row) {
    lb_shown_rate rate = {lb_show_number(row->gb_per_s), "GB/s"};
    if (!(row->gb_per_s > 0)) {
        rate.amount = lb_show_number(row->work / lb_row_us(row) / 1e3);
        snprintf(rate.unit, sizeof rate.unit, "G %.40s/s", lb_or(row->work_unit, "operations"));
    }
    return rate;
}
