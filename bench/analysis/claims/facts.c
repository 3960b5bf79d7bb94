#include "analysis/claims/interval.h"
#include "analysis/claims/kinds.h"
#include "base/units.h"
#include "model/place.h"

/* NULL if no row knows its local memory. */
static const lb_row *most_local(const lb_selection *selection) {
    const lb_row *most = NULL;
    for (size_t i = 0; i < selection->count; i++) {
        const lb_row *const row = selection->rows[i];
        if (row->local_bytes >= 0 && (most == NULL || row->local_bytes > most->local_bytes)) {
            most = row;
        }
    }
    return most;
}

void lb_read_local_bytes(const lb_subject *subject, lb_reading *reading) {
    const lb_row *const of = most_local(&subject->of);
    const lb_row *const over = most_local(&subject->over);
    if (of == NULL || (over == NULL && subject->over.count > 0)) {
        lb_reading_lacks(reading, of == NULL ? &subject->of : &subject->over,
                         "record of its local memory");
        return;
    }
    reading->figure = lb_exactly(of->local_bytes - (over != NULL ? over->local_bytes : 0));
    lb_text_addf(&reading->words, "%s uses %.0f bytes of local memory a thread at %s", of->variant,
                 of->local_bytes, lb_show_place(of).text);
    if (over != NULL) {
        const bool named = lb_same(of->variant, over->variant);
        lb_text_addf(&reading->words, " and %s%s%.0f at %s", named ? "" : over->variant,
                     named ? "" : " ", over->local_bytes, lb_show_place(over).text);
    }
}

void lb_read_launched(const lb_subject *subject, lb_reading *reading) {
    const lb_selection *const of = &subject->of;
    const lb_row *const row = of->unusable;
    /* A point may also be skipped for want of memory or time, which says nothing of the launch. */
    if (row != NULL && row->refused) {
        reading->figure = lb_exactly(0);
        lb_text_addf(&reading->words, "%s at %s: %s", row->variant, lb_show_place(row).text,
                     row->reason);
    } else if (row == NULL && of->count > 0) {
        reading->figure = lb_exactly(1);
        lb_text_addf(&reading->words, "%s ran at %s", of->rows[0]->variant,
                     lb_show_span(of->rows[0], of->rows[of->count - 1]).text);
    } else {
        reading->missing = true;
        lb_selection_add_absence(&reading->words, of);
    }
}

static const lb_kept_output *output_of(const lb_evidence *evidence, const lb_row *row) {
    for (size_t i = 0; i < evidence->output_count; i++) {
        if (lb_row_order(&evidence->outputs[i].key, row) == 0 && evidence->outputs[i].count > 0) {
            return &evidence->outputs[i];
        }
    }
    return NULL;
}

void lb_read_difference(const lb_subject *subject, lb_reading *reading) {
    const lb_kept_output *const of = output_of(subject->evidence, subject->of.rows[0]);
    const lb_kept_output *const over = output_of(subject->evidence, subject->over.rows[0]);
    if (of == NULL || over == NULL || of->count != over->count) {
        lb_reading_lacks(reading, of == NULL ? &subject->of : &subject->over,
                         "kept output to compare, or one of another length");
        return;
    }
    double largest = 0;
    for (size_t i = 0; i < of->count; i++) {
        if (of->values[i] != over->values[i]) {
            const double difference = fabs((double)of->values[i] - (double)over->values[i]);
            largest = isnan(difference) ? HUGE_VAL : fmax(largest, difference);
        }
    }
    reading->figure = lb_exactly(largest);
    lb_text_addf(&reading->words, "%s at %s and %s at %s ", of->key.variant,
                 lb_show_place(subject->of.rows[0]).text, over->key.variant,
                 lb_show_place(subject->over.rows[0]).text);
    const lb_shown count = lb_show_count((double)of->count);
    if (largest == 0) {
        lb_text_addf(&reading->words, "agree exactly in all %s values", count.text);
    } else {
        lb_text_addf(&reading->words, "differ by at most %.3g over %s values", largest, count.text);
    }
}
