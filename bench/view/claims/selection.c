/* The rows that a claim chooses, in words. */
#include "view/claims/wording.h"

#include <inttypes.h>

static void add_name(lb_text *text, const lb_rows *choice, const char *with) {
    const char *const cache = lb_or(choice->cache, "");
    lb_text_add(text, choice->variant);
    if (with[0] != '\0' || cache[0] != '\0') {
        lb_text_addf(text, " (%s%s%s)", with, with[0] != '\0' && cache[0] != '\0' ? ", " : "",
                     cache);
    }
}

/* As numbers, since a reader cannot work out an expression in the card's traits. */
static void add_values(lb_text *text, const lb_selection *selection) {
    const lb_values *const at = &selection->at;
    if (at->count > LB_FEW_VALUES) {
        lb_text_addf(text, " at %zu values from %" PRId64 " to %" PRId64, at->count, at->items[0],
                     at->items[at->count - 1]);
        return;
    }
    for (size_t i = 0; i < at->count; i++) {
        lb_text_addf(text, "%s%" PRId64, i == 0 ? " at " : ", ", at->items[i]);
    }
}

void lb_add_choice(lb_text *text, const lb_selection *selection) {
    const lb_pick pick = selection->choice->pick;
    if (pick != LB_MEAN) {
        lb_text_add(text, pick == LB_FASTEST ? "the fastest " : "the slowest ");
    }
    lb_add_curve_name(text, selection);
    add_values(text, selection);
}

void lb_add_curve_name(lb_text *text, const lb_selection *selection) {
    lb_text with = {0};
    for (size_t i = 0; i < selection->with.count; i++) {
        lb_setting_add_to(&with, &selection->with.items[i]);
    }
    add_name(text, selection->choice, lb_text_string(&with));
    lb_text_free(&with);
}

bool lb_named_alike(const lb_selection *a, const lb_selection *b) {
    bool alike = lb_same(a->choice->variant, b->choice->variant) &&
                 lb_same(lb_or(a->choice->cache, ""), lb_or(b->choice->cache, "")) &&
                 a->with.count == b->with.count;
    for (size_t i = 0; alike && i < a->with.count; i++) {
        alike = lb_same(a->with.items[i].name, b->with.items[i].name) &&
                a->with.items[i].value == b->with.items[i].value;
    }
    return alike;
}

lb_place lb_show_selection(const lb_selection *selection) {
    return lb_show_span(selection->rows[0], selection->count == 2 ? "and" : "to",
                        selection->rows[selection->count - 1]);
}

static void add_absence(lb_text *text, const lb_selection *selection) {
    const lb_row *const row = selection->unusable;
    if (selection->ambiguous) {
        lb_text_addf(text, "experiment %s has several curves of ", selection->choice->experiment);
        lb_add_curve_name(text, selection);
        lb_text_add(text, ", and the claim does not choose one");
    } else if (row != NULL) {
        lb_add_curve_name(text, selection);
        lb_text_addf(text, " at %s is %s%s%s", lb_show_place(row).text,
                     row->status == LB_STATUS_OK ? "untimed" : lb_status_name(row->status),
                     row->reason[0] != '\0' ? ": " : "", row->reason);
    } else {
        lb_text_addf(text, "experiment %s did not run ", selection->choice->experiment);
        lb_add_curve_name(text, selection);
        add_values(text, selection);
    }
}

static void add_no_counters(lb_text *text, const lb_run *run) {
    const char *const fact = lb_run_fact(run, "counters");
    lb_text_addf(
        text, "it needs hardware counters, and the run has none%s%s", fact[0] != '\0' ? ": " : "",
        lb_same(fact, lb_counted_words.words[LB_COUNTERS_OFF]) ? "it was made with --counters off"
                                                               : fact);
}

void lb_add_lack(lb_text *text, const lb_reading *reading) {
    static const char *const needs[] = {
        [LB_LACKS_SWEEP] = "sweep: too few points were measured",
        [LB_LACKS_SECOND_ROW] = "second point to compare with",
        [LB_LACKS_PAIRS] = "time for some of the pairs",
        [LB_LACKS_RESIDENCY_FALL] = "point at which resident blocks fall",
        [LB_LACKS_BANDS] = "two multiples of 32 with points just after them",
        [LB_LACKS_POSITIVE_VALUES] = "two points above 0",
        [LB_LACKS_TEETH] = "points just after multiples of a power of two",
        [LB_LACKS_LOCAL_BYTES] = "record of its local memory",
        [LB_LACKS_OUTPUT] = "kept output to compare, or one of another length",
    };
    const lb_selection *const lacking = reading->over_lacks ? &reading->over : &reading->of;
    const lb_counter_cell *const cell = reading->cells;
    switch (reading->lack) {
    case LB_LACKS_ROWS:
        add_absence(text, lacking);
        break;
    case LB_LACKS_COUNTERS:
        add_no_counters(text, reading->context->run);
        break;
    case LB_LACKS_CELL:
    case LB_LACKS_BYTES:
        lb_text_addf(text, "%s in experiment %s has no %s at %s", cell->row->variant,
                     cell->row->experiment,
                     reading->lack == LB_LACKS_CELL ? cell->column->name : "bytes",
                     lb_show_place(cell->row).text);
        break;
    default:
        lb_add_curve_name(text, lacking);
        lb_text_addf(text, " in experiment %s has no %s", lacking->choice->experiment,
                     needs[reading->lack]);
    }
}
