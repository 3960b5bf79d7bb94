/* A key from each side, where no point matches. */
#include "analysis/compare/mismatch.h"

#include "view/compare/sections.h"

#include <math.h>

static void add_field(lb_text *text, const lb_row *row, const lb_column *column) {
    if (lb_column_is_string(column)) {
        lb_text_add(text, lb_or(lb_field_string(row, column), "none"));
    } else {
        const double number = lb_field_number(row, column);
        lb_text_add(text, isnan(number) ? "none" : lb_show_count(number).text);
    }
}

void lb_put_closest_keys(lb_document *document, const lb_pair *pair, lb_matches matches) {
    const lb_mismatch closest = lb_closest_keys(matches);
    if (closest.base == NULL) {
        return;
    }
    lb_row_add_name(
        lb_put_note(document, lb_change_note, "closest", "%s: ", lb_side(pair, pair->base)),
        closest.base);
    lb_row_add_name(lb_put_note(document, lb_change_note, "", "%s: ", lb_side(pair, pair->other)),
                    closest.other);
    for (size_t i = 0; i < closest.column_count; i++) {
        lb_text *const line = lb_put_note(document, lb_change_note, i == 0 ? "differs" : "",
                                          "%s: ", closest.columns[i]->name);
        add_field(line, closest.base, closest.columns[i]);
        lb_text_add(line, " -> ");
        add_field(line, closest.other, closest.columns[i]);
    }
}
