/* What differs between the runs, before any time is compared. */
#include "base/terminal.h"
#include "view/compare/sections.h"
#include "view/compare/wording.h"

#include <string.h>

enum {
    MOST_NAMED = 4, /* runs that share a value; more are counted */
};

typedef struct setting {
    const char *key;
    const char *label;
} setting;

static const setting settings[] = {
    {"device", "card"},       {"driver", "driver"},
    {"toolkit", "toolkit"},   {"jit", "JIT"},
    {"mig", "MIG"},           {"mps", "MPS"},
    {"gated", "gated"},       {"busy", "busy"},
    {"sm_count", "SMs"},      {"power_limit_w", "power (W)"},
    {"preset", "preset"},     {"version", "version"},
    {"source_hash", "build"},
};

static const char *value_of(const lb_run *run, const char *key) {
    return lb_or(lb_same(key, "device") ? lb_run_device(run) : lb_run_fact(run, key), "unknown");
}

static size_t count_with(const lb_run *runs, size_t count, const char *key, const char *value) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        found += lb_same(value_of(&runs[i], key), value) ? 1 : 0;
    }
    return found;
}

static void add_holders(lb_text *text, const lb_comparison *c, const char *key, const char *value) {
    const size_t count = count_with(c->runs, c->run_count, key, value);
    if (count > MOST_NAMED) {
        lb_text_addf(text, "%zu runs%s", count,
                     lb_same(value_of(c->runs, key), value) ? ", the base among them" : "");
        return;
    }
    const char *separator = "";
    for (size_t i = 0; i < c->run_count; i++) {
        if (lb_same(value_of(&c->runs[i], key), value)) {
            lb_text_addf(text, "%s%s", separator, c->runs[i].name);
            separator = ", ";
        }
    }
}

static void print_values(FILE *stream, const lb_comparison *c, const setting *differing) {
    lb_text text = {0};
    for (size_t i = 0; i < c->run_count; i++) {
        const char *const value = value_of(&c->runs[i], differing->key);
        if (c->run_count == 2) {
            lb_text_addf(&text, "%s%s", i > 0 ? " -> " : "", value);
        } else if (count_with(c->runs, i, differing->key, value) == 0) {
            lb_text_addf(&text, "%s%s (", i > 0 ? "; " : "", value);
            add_holders(&text, c, differing->key, value);
            lb_text_add(&text, ")");
        }
    }
    char lead[32];
    snprintf(lead, sizeof lead, "  %-11s", differing->label);
    lb_print_folded(stream, lead, "%s", lb_text_string(&text));
    lb_text_free(&text);
}

/* Adds the run to a list if it has the condition. */
typedef void condition(lb_text *list, const lb_run *run);

static void add_if_partial(lb_text *list, const lb_run *run) {
    if (lb_same(lb_run_fact(run, "state"), "partial")) {
        lb_text_addf(list, ", %s", run->name);
    }
}

static void add_if_undescribed(lb_text *list, const lb_run *run) {
    if (run->fact_count == 0) {
        lb_text_addf(list, ", %s", run->name);
    }
}

static void add_if_throttled(lb_text *list, const lb_run *run) {
    double samples = 0;
    double throttled = 0;
    for (size_t i = 0; i < run->row_count; i++) {
        samples += run->rows[i].samples > 0 ? run->rows[i].samples : 0;
        throttled += run->rows[i].throttled > 0 ? run->rows[i].throttled : 0;
    }
    if (throttled > 0) {
        lb_text_addf(list, ", %s (%s of %s samples)", run->name, lb_show_count(throttled).text,
                     lb_show_count(samples).text);
    }
}

static void add_if_broken(lb_text *list, const lb_run *run) {
    size_t broken = 0;
    for (size_t i = 0; i < run->row_count; i++) {
        broken += lb_row_is_broken(&run->rows[i]) ? 1 : 0;
    }
    if (broken > 0) {
        lb_text_addf(list, ", %s (%s wrong or failed)", run->name,
                     lb_say_count(broken, "point").text);
    }
}

static void print_condition(FILE *stream, const lb_comparison *c, const char *lead,
                            condition *add) {
    lb_text list = {0};
    for (size_t i = 0; i < c->run_count; i++) {
        add(&list, &c->runs[i]);
    }
    if (list.length > 0) {
        lb_print_folded(stream, lead, "%s", lb_text_string(&list) + strlen(", "));
    }
    lb_text_free(&list);
}

/* A run without run.csv is named once, and not as "unknown" in every line. */
static bool differs(const lb_comparison *c, const char *key) {
    const char *first = NULL;
    for (size_t i = 0; i < c->run_count; i++) {
        const char *const value = value_of(&c->runs[i], key);
        if (c->runs[i].fact_count == 0 && !lb_same(key, "device")) {
            continue;
        }
        if (first != NULL && !lb_same(first, value)) {
            return true;
        }
        first = value;
    }
    return false;
}

static void print_runs(FILE *stream, const lb_comparison *c) {
    const size_t named = c->pair_count > LB_MOST_DETAILED_PAIRS ? 1 : c->run_count;
    for (size_t i = 0; i < named; i++) {
        lb_print_folded(stream, i == 0 ? "base   " : "other  ", "%s: %s, %s", c->runs[i].name,
                        value_of(&c->runs[i], "device"),
                        lb_say_count(c->runs[i].row_count, "point").text);
    }
    if (named < c->run_count) {
        lb_print_line(stream, "other  %zu runs", c->pair_count);
    }
}

void lb_print_setups(FILE *stream, const lb_comparison *comparison) {
    print_runs(stream, comparison);
    fputs("\nWhat differs between the runs\n", stream);
    bool any = false;
    for (size_t i = 0; i < LB_COUNT(settings); i++) {
        if (differs(comparison, settings[i].key)) {
            print_values(stream, comparison, &settings[i]);
            any = true;
        }
    }
    if (!any) {
        fputs("  set-up     the same, as far as the files record it\n", stream);
    }
    print_condition(stream, comparison, "  no run.csv ", add_if_undescribed);
    print_condition(stream, comparison, "  partial    ", add_if_partial);
    print_condition(stream, comparison, "  throttled  ", add_if_throttled);
    print_condition(stream, comparison, "  faults     ", add_if_broken);
}
