#include "analysis/claims/interval.h"
#include "analysis/claims/kinds.h"
#include "base/units.h"
#include "model/place.h"
#include "model/schema.h"

#include <string.h>

/* ---- Finding the columns ---- */

/* lb_check_counter() refuses a measure that names it, so none is ever read. */
static const lb_column unknown_column = {.name = "", .unit = ""};

/* Takes the first name off a list, which becomes NULL after its last. */
static const lb_column *next_column(const char **list) {
    const char *const name = *list + strspn(*list, " ");
    const size_t length = strcspn(name, ",");
    *list = name[length] == ',' ? name + length + 1 : NULL;
    for (size_t i = 0; i < LB_METRIC_TOTAL; i++) {
        if (strlen(lb_metrics[i].name) == length && memcmp(lb_metrics[i].name, name, length) == 0) {
            return &lb_metrics[i];
        }
    }
    return &unknown_column;
}

static const lb_column *column_of(const lb_measure *measure) {
    const char *list = measure->counter;
    return next_column(&list);
}

bool lb_check_counter(const lb_measure *measure, lb_error *error) {
    if (measure->counter == NULL) {
        return LB_FAIL(error, "this kind of measure needs a `counter`, such as \"l2_hit\"");
    }
    if (measure->per_launch || measure->growth != 0) {
        return LB_FAIL(error, "`per_launch` and `growth` apply to times, and not to a counter");
    }
    for (const char *list = measure->counter; list != NULL;) {
        const lb_column *const column = next_column(&list);
        if (column == &unknown_column || !lb_column_is_number(column)) {
#define NAME(X, name, ...) ", " #name
            return LB_FAIL(
                error,
                "`counter` takes a numeric column of a result file, not '%s'; the counters are%s",
                measure->counter, &LB_COUNTERS(NAME, LB_NOTHING, LB_NOTHING, )[1]);
#undef NAME
        }
        if (list != NULL && measure->kind != LB_COLLECTED) {
            return LB_FAIL(error, "only LB_COLLECTED takes a list of counters");
        }
    }
    return true;
}

static bool is_share(const lb_column *column) {
    static const size_t shares[] = {
        LB_METRIC_occupancy,  LB_METRIC_bank_conflicts, LB_METRIC_achieved_occupancy,
        LB_METRIC_issue_rate, LB_METRIC_l1_hit,         LB_METRIC_l2_hit,
        LB_METRIC_bound_share};
    for (size_t i = 0; i < LB_COUNT(shares); i++) {
        if (column == &lb_metrics[shares[i]]) {
            return true;
        }
    }
    return false;
}

/* Nsight Compute gives percentages. A share could never reach "at least 80", or break "at most 5".
 */
bool lb_check_counter_range(const lb_test *test, lb_error *error) {
    const lb_measure *const measure = &test->measure;
    const lb_range range = test->within;
    const bool too_high = range.low > 1 || (range.low <= 0 && range.high > 1);
    return measure->kind != LB_COUNTER || !is_share(column_of(measure)) || !too_high ||
           LB_FAIL(error,
                   "%s is a share from 0 to 1, so this range decides nothing; write 80%% as 0.8",
                   measure->counter);
}

/* ---- Reading them ---- */

/* Marks the reading as missing, and returns true, if the run as a whole has no counters. */
static bool run_lacks_counters(const lb_subject *subject, lb_reading *reading) {
    const char *const fact = lb_run_fact(subject->run, "counters");
    if (lb_same(fact, "key") || lb_same(fact, "all")) {
        return false;
    }
    reading->missing = true;
    lb_text_addf(&reading->words, "it needs hardware counters, and the run has none%s%s",
                 fact[0] != '\0' ? ": " : "",
                 lb_same(fact, "off") ? "it was made with --counters off" : fact);
    return true;
}

/* NaN, with the reading marked as missing, if the row lacks the counter. */
static double counted(const lb_subject *subject, const lb_row *row, lb_reading *reading) {
    const lb_measure *const measure = subject->measure;
    const lb_column *const column = column_of(measure);
    const double count = lb_field_number(row, column);
    const double value = count / (measure->per_byte ? row->bytes : 1);
    if (isfinite(value)) {
        return value;
    }
    const bool from_hardware = isnan(count) && column >= &lb_metrics[LB_METRIC_sectors_per_load] &&
                               column <= &lb_metrics[LB_METRIC_bound_share];
    if (!reading->missing && !(from_hardware && run_lacks_counters(subject, reading))) {
        reading->missing = true;
        lb_text_addf(&reading->words, "%s in experiment %s has no %s at %s", row->variant,
                     row->experiment, isnan(count) ? column->name : "bytes",
                     lb_show_place(row).text);
    }
    return NAN;
}

/* The mean is arithmetic, since a counter may be 0. */
static double picked_count(const lb_subject *subject, const lb_selection *selection,
                           lb_reading *reading) {
    const lb_row *const picked = lb_picked_row(selection);
    if (picked != NULL) {
        return counted(subject, picked, reading);
    }
    double sum = 0;
    for (size_t i = 0; i < selection->count; i++) {
        sum += counted(subject, selection->rows[i], reading);
    }
    return sum / (double)selection->count;
}

/* Two counts of 0 are the same. */
static lb_estimate ratio_of(double count, double other) {
    return lb_exactly(count == other ? 1 : count / other);
}

/* "dram_bytes / bytes of forum" */
static void add_subject(lb_text *text, const lb_subject *subject) {
    lb_text_addf(text, "%s%s of ", subject->measure->counter,
                 subject->measure->per_byte ? " / bytes" : "");
    lb_choice_add_name(text, subject->of.choice);
}

static lb_shown show_count(const lb_measure *measure, double count) {
    const bool in_bytes = lb_same(column_of(measure)->unit, "bytes") && !measure->per_byte;
    return in_bytes ? lb_show_bytes(count) : lb_show_number(count);
}

static void add_ratio(lb_reading *reading) {
    if (isfinite(reading->figure.value)) {
        lb_text_addf(&reading->words, ": %sx", lb_show_number(reading->figure.value).text);
    }
}

void lb_read_counter(const lb_subject *subject, lb_reading *reading) {
    const double count = picked_count(subject, &subject->of, reading);
    if (reading->missing) {
        return;
    }
    reading->figure = lb_exactly(count);
    reading->unit = subject->measure->per_byte ? "ratio" : reading->unit;
    add_subject(&reading->words, subject);
    lb_text_addf(&reading->words, " is %s", show_count(subject->measure, count).text);
    lb_selection_add_where(&reading->words, &subject->of);
}

void lb_read_counter_ratio(const lb_subject *subject, lb_reading *reading) {
    const double of = picked_count(subject, &subject->of, reading);
    const double over = picked_count(subject, &subject->over, reading);
    if (reading->missing) {
        return;
    }
    lb_read_counter(subject, reading);
    reading->figure = ratio_of(of, over);
    lb_text_add(&reading->words, " and");
    lb_choice_add_other_name(&reading->words, subject->of.choice, subject->over.choice);
    lb_text_addf(&reading->words, " %s", show_count(subject->measure, over).text);
    lb_selection_add_where(&reading->words, &subject->over);
    add_ratio(reading);
}

void lb_read_counter_spread(const lb_subject *subject, lb_reading *reading) {
    const lb_selection *const of = &subject->of;
    double *const counts = of->scratch;
    size_t least = 0;
    size_t most = 0;
    for (size_t i = 0; i < of->count; i++) {
        counts[i] = counted(subject, of->rows[i], reading);
        least = counts[i] < counts[least] ? i : least;
        most = counts[i] >= counts[most] ? i : most;
    }
    if (reading->missing) {
        return;
    }
    reading->figure = ratio_of(counts[most], counts[least]);
    lb_text_addf(&reading->words, "over %zu points, ", of->count);
    add_subject(&reading->words, subject);
    lb_text_addf(
        &reading->words, " runs from %s at %s to %s at %s",
        show_count(subject->measure, counts[least]).text, lb_show_place(of->rows[least]).text,
        show_count(subject->measure, counts[most]).text, lb_show_place(of->rows[most]).text);
    add_ratio(reading);
}

void lb_read_collected(const lb_subject *subject, lb_reading *reading) {
    if (run_lacks_counters(subject, reading)) {
        return;
    }
    const lb_selection *const of = &subject->of;
    const lb_row *const picked = lb_picked_row(of);
    const lb_row *const shown = picked != NULL ? picked : of->rows[0];
    reading->figure = lb_exactly(1);
    lb_choice_add_name(&reading->words, of->choice);
    lb_text_addf(&reading->words, " at %s has", lb_show_place(shown).text);
    for (const char *list = subject->measure->counter; list != NULL;) {
        const lb_column *const column = next_column(&list);
        const lb_row *row = shown;
        for (size_t i = 0; picked == NULL && i < of->count; i++) {
            row = isnan(lb_field_number(of->rows[i], column)) ? of->rows[i] : row;
        }
        const double count = lb_field_number(row, column);
        if (isnan(count)) {
            reading->figure = lb_exactly(0);
            lb_text_addf(&reading->words, " no %s (at %s)", column->name, lb_show_place(row).text);
        } else {
            lb_text_addf(&reading->words, " %s %s", column->name, lb_show_number(count).text);
        }
        lb_text_add(&reading->words, list != NULL ? "," : "");
    }
}
