#include "model/run.h"

#include "model/schema.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Copies the strings of `record` into the run, sharing those that `previous` (or NULL) has too. */
static void own_strings(lb_run *run, const lb_schema *schema, void *record, const void *previous) {
    for (size_t i = 0; i < schema->count; i++) {
        const lb_column *const column = &schema->columns[i];
        if (!lb_column_is_string(column)) {
            continue;
        }
        const char *const string = lb_field_string(record, column);
        const char *const before = previous != NULL ? lb_field_string(previous, column) : NULL;
        const char *const owned =
            lb_same(string, before) ? before : lb_arena_string(&run->strings, string);
        lb_field_set_string(record, column, owned);
    }
}

static double whole_number(const char *digits) {
    const size_t length = strspn(digits, "0123456789");
    return length > 0 && digits[length] == '\0' ? strtod(digits, NULL) : NAN;
}

/* A file may hold any words here, so each is kept, also where it is not NAME=NUMBER. */
void lb_params_parse(lb_arena *arena, const char *text, lb_params *params) {
    size_t most = 1;
    for (const char *at = text; *at != '\0'; at++) {
        most += *at == ' ' ? 1 : 0;
    }
    lb_param *const items = lb_arena_array(arena, most, sizeof *items);
    size_t count = 0;
    for (text += strspn(text, " "); *text != '\0'; text += strspn(text, " ")) {
        const char *const word = lb_arena_bytes(arena, text, strcspn(text, " "));
        const char *const name = lb_arena_bytes(arena, text, strcspn(text, "= "));
        const char *const equals = strchr(word, '=');
        items[count++] = (lb_param){word, name, equals != NULL ? whole_number(equals + 1) : NAN};
        text += strlen(word);
    }
    *params = (lb_params){items, count};
}

void lb_run_add_row(lb_run *run, const lb_row *row) {
    static const lb_row none = {0};
    const lb_row *const previous = run->row_count > 0 ? &run->rows[run->row_count - 1] : &none;
    lb_row copy = *row;
    copy.settings = previous->settings;
    copy.sizes = previous->sizes;
    own_strings(run, &lb_row_schema, &copy, previous);
    if (copy.params != previous->params) {
        lb_params_parse(&run->strings, copy.params, &copy.settings);
    }
    if (copy.job != previous->job) {
        lb_params_parse(&run->strings, copy.job, &copy.sizes);
    }
    LB_PUSH(run->rows, run->row_count, run->row_capacity, copy);
}

void lb_run_add_experiment(lb_run *run, const lb_experiment_row *experiment) {
    lb_experiment_row copy = *experiment;
    own_strings(run, &lb_experiment_schema, &copy, NULL);
    LB_PUSH(run->experiments, run->experiment_count, run->experiment_capacity, copy);
}

void lb_run_add_claim(lb_run *run, const lb_claim_row *claim) {
    lb_claim_row copy = *claim;
    own_strings(run, &lb_claim_schema, &copy, NULL);
    LB_PUSH(run->claims, run->claim_count, run->claim_capacity, copy);
}

/* `fact_count` if there is no such fact. */
static size_t fact_index(const lb_run *run, const char *key) {
    size_t at = 0;
    while (at < run->fact_count && !lb_same(run->facts[at].key, key)) {
        at++;
    }
    return at;
}

void lb_run_set_fact(lb_run *run, const char *key, const char *value) {
    lb_fact copy = {key, value};
    own_strings(run, &lb_fact_schema, &copy, NULL);
    const size_t at = fact_index(run, copy.key);
    if (at == run->fact_count) {
        LB_PUSH(run->facts, run->fact_count, run->fact_capacity, copy);
    } else {
        run->facts[at] = copy;
    }
}

void lb_run_set_factf(lb_run *run, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *const value = lb_vformat(format, arguments);
    va_end(arguments);
    lb_run_set_fact(run, key, value);
    free(value);
}

void lb_run_copy_facts(lb_run *run, const lb_run *from) {
    for (size_t i = 0; i < from->fact_count; i++) {
        lb_run_set_fact(run, from->facts[i].key, from->facts[i].value);
    }
}

const char *lb_run_fact(const lb_run *run, const char *key) {
    const size_t at = fact_index(run, key);
    return at < run->fact_count ? run->facts[at].value : "";
}

double lb_run_number(const lb_run *run, const char *key) {
    const char *const value = lb_run_fact(run, key);
    char *end = NULL;
    const double number = strtod(value, &end);
    return end != value && *end == '\0' && isfinite(number) ? number : NAN;
}

bool lb_run_is_on_cpu(const lb_run *run) {
    return lb_same(lb_run_fact(run, "device_index"), "cpu");
}

bool lb_run_is_confined(const lb_run *run) {
    return lb_run_number(run, "sm_count") < lb_run_number(run, "card_sm_count");
}

const char *lb_run_why_no_counters(const lb_run *run) {
    const char *const fact = lb_run_fact(run, "counters");
    const bool is_choice = lb_vocabulary_find(&lb_counted_words, fact) < lb_counted_words.count;
    return is_choice ? NULL : lb_or(fact, NULL);
}

const char *lb_run_device(const lb_run *run) {
    return lb_or(lb_run_fact(run, "device"), run->row_count > 0 ? run->rows[0].device : "");
}

const lb_experiment_row *lb_run_experiment(const lb_run *run, const char *scenario,
                                           const char *experiment) {
    for (size_t i = 0; i < run->experiment_count; i++) {
        const lb_experiment_row *const row = &run->experiments[i];
        if (lb_same(row->scenario, scenario) && lb_same(row->experiment, experiment)) {
            return row;
        }
    }
    return NULL;
}

const lb_claim_row *lb_claim_named(const lb_run *run, const char *claim) {
    for (size_t i = 0; i < run->claim_count; i++) {
        if (lb_same(run->claims[i].claim, claim)) {
            return &run->claims[i];
        }
    }
    return NULL;
}

static int by_key(const void *a, const void *b) {
    return lb_row_order(a, b);
}

void lb_run_sort(lb_run *run) {
    for (size_t i = 1; i < run->row_count; i++) {
        if (lb_row_order(&run->rows[i - 1], &run->rows[i]) > 0) {
            qsort(run->rows, run->row_count, sizeof *run->rows, by_key);
            return;
        }
    }
}

const lb_row *lb_row_with_key(const lb_run *run, const lb_row *row) {
    return run->row_count > 0 ? bsearch(row, run->rows, run->row_count, sizeof *row, by_key) : NULL;
}

void lb_run_free(lb_run *run) {
    free(run->facts);
    free(run->rows);
    free(run->experiments);
    free(run->claims);
    lb_arena_free(&run->strings);
    *run = (lb_run){0};
}

lb_slice lb_run_rows(const lb_run *run) {
    return (lb_slice){run->rows, run->row_count};
}

static int by_value(const void *value, const void *row) {
    return LB_ORDER(*(const double *)value, ((const lb_row *)row)->value);
}

const lb_row *lb_row_at(lb_slice curve, double value) {
    return curve.count > 0 ? bsearch(&value, curve.rows, curve.count, sizeof *curve.rows, by_value)
                           : NULL;
}

bool lb_same_group(const lb_row *a, const lb_row *b, lb_grouping grouping) {
    return lb_same(a->scenario, b->scenario) &&
           (grouping < LB_BY_EXPERIMENT || lb_same(a->experiment, b->experiment)) &&
           (grouping < LB_BY_VARIANT || lb_same(a->variant, b->variant)) &&
           (grouping < LB_BY_CURVE || (lb_same(a->params, b->params) && lb_same(a->axis, b->axis) &&
                                       lb_same(a->cache, b->cache)));
}

bool lb_slice_next(lb_slice *rest, lb_grouping grouping, lb_slice *group) {
    if (rest->count == 0) {
        return false;
    }
    size_t count = 1;
    while (count < rest->count && lb_same_group(&rest->rows[0], &rest->rows[count], grouping)) {
        count++;
    }
    *group = (lb_slice){rest->rows, count};
    *rest = (lb_slice){rest->rows + count, rest->count - count};
    return true;
}

lb_slice lb_group_of(lb_slice rows, const lb_row *row, lb_grouping grouping) {
    while (row > rows.rows && lb_same_group(row - 1, row, grouping)) {
        row--;
    }
    lb_slice rest = {row, rows.count - (size_t)(row - rows.rows)};
    lb_slice group = {0};
    lb_slice_next(&rest, grouping, &group);
    return group;
}
