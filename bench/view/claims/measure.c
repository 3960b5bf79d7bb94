/* A claim's measures: what each is, in words, and its figures, as clauses of a reason. */
#include "view/claims/reason.h"
#include "view/claims/wording.h"

#include <stdio.h>

/* ---- Two sides and their ratio ---- */

/* What was found at one place on a curve. */
typedef struct side {
    const lb_selection *curve;
    lb_place place;
    const char *pick; /* how the place was picked from several */
    lb_shown value;
} side;

static side at_row(const lb_selection *curve, const lb_row *row, lb_shown value) {
    return (side){curve, lb_show_place(row), "", value};
}

static side at_choice(const lb_selection *curve, lb_shown value) {
    const lb_row *const row = lb_picked_row(curve);
    if (row == NULL) {
        side mean = {curve, lb_show_selection(curve), "", {""}};
        snprintf(mean.value.text, sizeof mean.value.text, "%.16s (mean of %u)", value.text,
                 (unsigned)curve->count);
        return mean;
    }
    const char *const pick = curve->choice->pick == LB_FASTEST ? " (best)" : " (worst)";
    return (side){curve, lb_show_place(row), curve->count > 1 ? pick : "", value};
}

static void add_side(lb_text *text, side found) {
    lb_text_addf(text, LB_FIELD "%s%s" LB_IS "%s", found.place.text, found.pick, found.value.text);
}

static void add_curve_side(lb_text *text, side found) {
    lb_text_add(text, LB_FIELD);
    lb_add_curve_name(text, found.curve);
    lb_text_addf(text, LB_IS "%s", found.value.text);
}

static void add_one_side(lb_text *text, side found) {
    lb_add_curve_name(text, found.curve);
    add_side(text, found);
}

/* What the sides share names the row, and what differs names the columns. */
static void add_sides(lb_text *text, side of, side over) {
    const bool one_curve = lb_named_alike(of.curve, over.curve);
    if (!one_curve && lb_same(of.place.text, over.place.text) && lb_same(of.pick, over.pick)) {
        lb_text_addf(text, "at %s%s", of.place.text, of.pick);
        add_curve_side(text, of);
        add_curve_side(text, over);
        return;
    }
    if (!one_curve) {
        lb_add_curve_name(text, of.curve);
        lb_text_add(text, " over ");
    }
    lb_add_curve_name(text, over.curve);
    add_side(text, of);
    add_side(text, over);
}

static void add_multiple(lb_text *text, const char *name, double ratio) {
    if (isfinite(ratio)) {
        lb_text_addf(text, LB_FIELD "%s" LB_IS "%sx", name, lb_show_number(ratio).text);
    }
}

/* ---- Times ---- */

static double time_of(const lb_row *row, const lb_measure *measure) {
    return lb_row_us(row) / (measure->per_launch ? row->launches : 1);
}

static side timed_row(const lb_selection *curve, const lb_row *row, const lb_measure *measure) {
    return at_row(curve, row, lb_show_time(time_of(row, measure)));
}

/* The time as it was measured, with any growth left in. */
static side timed_choice(const lb_selection *curve, const lb_measure *measure) {
    double log_sum = 0;
    for (size_t i = 0; i < curve->count; i++) {
        log_sum += log(time_of(curve->rows[i], measure));
    }
    const lb_row *const row = lb_picked_row(curve);
    return at_choice(curve, lb_show_time(row != NULL ? time_of(row, measure)
                                                     : exp(log_sum / (double)curve->count)));
}

static void say_ratio(lb_text *text, const lb_reading *reading) {
    add_sides(text, timed_choice(&reading->of, reading->measure),
              timed_choice(&reading->over, reading->measure));
    add_multiple(text, "ratio", reading->figure.value);
}

static void say_paired_ratio(lb_text *text, const lb_reading *reading) {
    add_sides(text, timed_row(&reading->of, reading->pivots[0], reading->measure),
              timed_row(&reading->over, reading->pivots[1], reading->measure));
    add_multiple(text, "ratio", reading->parts[1]);
    if (reading->of.count > 1) {
        lb_text_addf(text, LB_FIELD "the highest of %zu pairs, whose lowest is %sx and median %sx",
                     reading->of.count, lb_show_number(reading->parts[0]).text,
                     lb_show_number(reading->figure.value).text);
    }
}

static void say_residency_step(lb_text *text, const lb_reading *reading) {
    const lb_row *const before = reading->pivots[0];
    const lb_row *const after = reading->pivots[1];
    add_sides(text, timed_row(&reading->of, after, reading->measure),
              timed_row(&reading->of, before, reading->measure));
    add_multiple(text, "ratio", reading->figure.value);
    lb_text_addf(text, LB_FIELD "resident blocks fall from %.0f to %.0f", before->blocks_per_sm,
                 after->blocks_per_sm);
}

/* ---- The shape of one curve ---- */

static void say_zigzag(lb_text *text, const lb_reading *reading) {
    lb_add_curve_name(text, &reading->of);
    lb_text_addf(text, LB_FIELD "teeth" LB_IS "%zu", reading->count);
    add_multiple(text, "lowest rise", reading->parts[0]);
    add_multiple(text, "highest", reading->parts[1]);
    add_multiple(text, "median", reading->figure.value);
}

static void add_curve_and_span(lb_text *text, const lb_selection *curve) {
    lb_add_curve_name(text, curve);
    lb_text_addf(text, " at %s", lb_show_selection(curve).text);
}

static void say_swing(lb_text *text, const lb_reading *reading) {
    add_curve_and_span(text, &reading->of);
    add_multiple(text, "swing", reading->figure.value);
    lb_text_add(text,
                LB_FIELD "nine in ten points lie this near the line through their neighbours");
}

static void say_exponent(lb_text *text, const lb_reading *reading) {
    const lb_selection *const of = &reading->of;
    add_sides(text, timed_row(of, of->rows[of->count - reading->count], reading->measure),
              timed_row(of, of->rows[of->count - 1], reading->measure));
    lb_text_addf(text, LB_FIELD "fitted exponent" LB_IS "%.2f", reading->figure.value);
}

static void say_period(lb_text *text, const lb_reading *reading) {
    add_curve_and_span(text, &reading->of);
    if (isnan(reading->figure.value)) {
        lb_text_add(text, LB_FIELD "period" LB_IS "none");
    } else {
        lb_text_addf(text, LB_FIELD "period" LB_IS "%.0f", reading->figure.value);
        add_multiple(text, "teeth after its odd multiples", reading->parts[0]);
    }
}

static void add_knee(lb_text *text, const lb_selection *curve, const lb_row *knee,
                     const lb_measure *measure) {
    const lb_row *const best = lb_fastest_row(curve);
    lb_add_curve_name(text, curve);
    lb_text_addf(text, LB_FIELD "90%% of its best speed" LB_IS "%s at %s",
                 lb_show_time(time_of(knee, measure)).text, lb_show_place(knee).text);
    lb_text_addf(text, LB_FIELD "its best" LB_IS "%s at %s",
                 lb_show_time(time_of(best, measure)).text, lb_show_place(best).text);
}

static void say_knee(lb_text *text, const lb_reading *reading) {
    add_knee(text, &reading->of, reading->pivots[0], reading->measure);
}

static void say_knee_ratio(lb_text *text, const lb_reading *reading) {
    say_knee(text, reading);
    lb_text_add(text, LB_CLAUSE);
    add_knee(text, &reading->over, reading->pivots[1], reading->measure);
    lb_text_addf(text, LB_FIELD "the first curve's knee lies at %sx this one's",
                 lb_show_number(reading->figure.value).text);
}

/* ---- What needs no timer ---- */

static side local_bytes(const lb_selection *curve, const lb_row *row) {
    return at_row(curve, row, lb_show_bytes(row->local_bytes));
}

static void say_local_bytes(lb_text *text, const lb_reading *reading) {
    const side of = local_bytes(&reading->of, reading->pivots[0]);
    lb_text_add(text, "local memory a thread: ");
    if (reading->pivots[1] != NULL) {
        add_sides(text, of, local_bytes(&reading->over, reading->pivots[1]));
    } else {
        add_one_side(text, of);
    }
}

static void say_launched(lb_text *text, const lb_reading *reading) {
    const lb_row *const refused = reading->of.unusable;
    if (refused != NULL) {
        lb_text_addf(text, "%s at %s: %s", refused->variant, lb_show_place(refused).text,
                     refused->reason);
    } else {
        lb_text_addf(text, "%s ran at %s", reading->of.rows[0]->variant,
                     lb_show_selection(&reading->of).text);
    }
}

static void say_difference(lb_text *text, const lb_reading *reading) {
    add_curve_and_span(text, &reading->of);
    lb_text_add(text, " and ");
    add_curve_and_span(text, &reading->over);
    lb_text_addf(text, LB_FIELD "values" LB_IS "%s" LB_FIELD "largest difference" LB_IS "%.3g",
                 lb_show_count((double)reading->count).text, reading->figure.value);
}

/* ---- Counters ---- */

/* "dram_bytes / bytes" */
static void add_counter_name(lb_text *text, const lb_measure *measure, const char *after) {
    for (const char *at = measure->counter; *at != '\0'; at++) {
        lb_text_addf(text, "%c%s", *at, *at == ',' ? " " : "");
    }
    lb_text_addf(text, "%s%s", measure->per_byte ? " / bytes" : "", after);
}

static lb_shown show_count(const lb_reading *reading, double count) {
    const bool in_bytes =
        lb_same(reading->cells->column->unit, "bytes") && !reading->measure->per_byte;
    return in_bytes ? lb_show_bytes(count) : lb_show_number(count);
}

static void say_counter(lb_text *text, const lb_reading *reading) {
    add_counter_name(text, reading->measure, ": ");
    add_one_side(text, at_choice(&reading->of, show_count(reading, reading->figure.value)));
}

static void say_counter_ratio(lb_text *text, const lb_reading *reading) {
    add_counter_name(text, reading->measure, ": ");
    add_sides(text, at_choice(&reading->of, show_count(reading, reading->parts[0])),
              at_choice(&reading->over, show_count(reading, reading->parts[1])));
    add_multiple(text, "ratio", reading->figure.value);
}

static void say_counter_spread(lb_text *text, const lb_reading *reading) {
    add_counter_name(text, reading->measure, ": ");
    add_sides(text,
              at_row(&reading->of, reading->pivots[1], show_count(reading, reading->parts[1])),
              at_row(&reading->of, reading->pivots[0], show_count(reading, reading->parts[0])));
    add_multiple(text, "ratio", reading->figure.value);
    lb_text_addf(text, LB_FIELD "the greatest and the least of %zu points", reading->of.count);
}

static void say_collected(lb_text *text, const lb_reading *reading) {
    for (size_t i = 0; i < reading->cell_count; i++) {
        const lb_counter_cell cell = reading->cells[i];
        const double count = lb_field_number(cell.row, cell.column);
        lb_text_addf(text, "%s%s: ", i > 0 ? LB_CLAUSE : "", cell.column->name);
        add_one_side(text, at_row(&reading->of, cell.row,
                                  isnan(count) ? (lb_shown){"none"} : lb_show_number(count)));
    }
}

/* ---- Every kind ---- */

static const struct {
    void (*say)(lb_text *text, const lb_reading *reading);
    const char *before; /* the rule reads: before [COUNTER of] OF [between OVER] */
    const char *between;
} kinds[] = {
    [LB_RATIO] = {say_ratio, "the time of ", " over that of "},
    [LB_PAIRED_RATIO] = {say_paired_ratio, "the median ratio, pair by pair, of ", " to "},
    [LB_ZIGZAG] = {say_zigzag, "the median rise from a multiple of 32 to the peak after it in ",
                   NULL},
    [LB_SWING] = {say_swing, "the 90th percentile of a point's ratio to its neighbours in ", NULL},
    [LB_RESIDENCY_STEP] = {say_residency_step, "the step where resident blocks last fall in ",
                           NULL},
    [LB_EXPONENT] = {say_exponent, "the fitted exponent of ", NULL},
    [LB_PERIOD] = {say_period, "the period of the zig-zag of ", NULL},
    [LB_KNEE] = {say_knee, "the least value with 90% of the best speed of ", NULL},
    [LB_LOCAL_BYTES] = {say_local_bytes, "the local memory in bytes a thread of ",
                        " less that of "},
    [LB_LAUNCHED] = {say_launched, "the outcome (1 ran, 0 refused) of launching ", NULL},
    [LB_DIFFERENCE] = {say_difference, "the largest difference between the outputs of ", " and "},
    [LB_COUNTER] = {say_counter, "", NULL},
    [LB_COUNTER_RATIO] = {say_counter_ratio, "", " over that of "},
    [LB_COUNTER_SPREAD] = {say_counter_spread, "the greatest over the least ", NULL},
    [LB_COLLECTED] = {say_collected, "the outcome (1 collected, 0 not) of counting ", NULL},
    [LB_KNEE_RATIO] = {say_knee_ratio, "the least value with 90% of the best speed of ",
                       " over that of "},
};

void lb_add_reading(lb_text *text, const lb_reading *reading) {
    if (reading->lack != LB_LACKS_NOTHING) {
        lb_add_lack(text, reading);
        return;
    }
    const lb_measure *const measure = reading->measure;
    lb_text_add(text, measure->per_launch ? "one launch: " : "");
    kinds[measure->kind].say(text, reading);
    if (measure->growth != 0) {
        lb_text_addf(text, LB_FIELD "allowing for growth to the power %g", measure->growth);
    }
    if (lb_choice_is_given(&measure->over) &&
        !lb_same(measure->of.experiment, measure->over.experiment)) {
        lb_text_addf(text, LB_FIELD "from the experiments %s and %s", measure->of.experiment,
                     measure->over.experiment);
    }
}

void lb_add_measure(lb_text *text, const lb_reading *reading) {
    const lb_measure *const measure = reading->measure;
    const lb_rows *last = &measure->of;
    lb_text_add(text, kinds[measure->kind].before);
    if (lb_measure_is_counter(measure)) {
        add_counter_name(text, measure, " of ");
    }
    lb_add_choice(text, &reading->of);
    if (lb_choice_is_given(&measure->over)) {
        if (!lb_same(last->experiment, measure->over.experiment)) {
            lb_text_addf(text, " in experiment %s", last->experiment);
        }
        last = &measure->over;
        lb_text_add(text, kinds[measure->kind].between);
        lb_add_choice(text, &reading->over);
    }
    lb_text_addf(text, " in experiment %s", last->experiment);
    if (measure->per_launch) {
        lb_text_add(text, " (per launch)");
    }
    if (measure->growth != 0) {
        lb_text_addf(text, " (allowing for growth to the power %g)", measure->growth);
    }
}
