/* What differs between the runs, before any time is compared. */
#include "analysis/card.h"
#include "view/compare/sections.h"

#include <math.h>

enum {
    MOST_NAMED = 4, /* runs that share a value; more are counted */
};

static const lb_layout run_note = {.kind = LB_NOTE, .widths = {6}};
static const lb_layout difference = {.kind = LB_NOTE, .depth = 1, .widths = {10}};

static const struct {
    const char *key;
    const char *label;
} settings[] = {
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

static void add_values(lb_text *text, const lb_comparison *c, const char *key) {
    for (size_t i = 0; i < c->run_count; i++) {
        const char *const value = value_of(&c->runs[i], key);
        if (c->run_count == 2) {
            lb_text_addf(text, "%s%s", i > 0 ? " -> " : "", value);
        } else if (count_with(c->runs, i, key, value) == 0) {
            lb_text_addf(text, "%s%s (", i > 0 ? "; " : "", value);
            add_holders(text, c, key, value);
            lb_text_add(text, ")");
        }
    }
}

/* Whether a run has a condition; `detail` then follows its name. */
typedef bool condition(const lb_comparison *c, size_t run, lb_phrase *detail);

static bool is_undescribed(const lb_comparison *c, size_t run, lb_phrase *detail) {
    (void)detail;
    return c->runs[run].fact_count == 0;
}

static bool is_partial(const lb_comparison *c, size_t run, lb_phrase *detail) {
    (void)detail;
    return c->conditions[run].partial;
}

static bool is_throttled(const lb_comparison *c, size_t run, lb_phrase *detail) {
    const lb_condition found = c->conditions[run];
    *detail = lb_say(" (%s of %s samples)", lb_show_count(found.throttled_samples).text,
                     lb_show_count(found.samples).text);
    return found.throttled_points > 0;
}

static bool is_broken(const lb_comparison *c, size_t run, lb_phrase *detail) {
    const size_t broken = c->conditions[run].broken_points;
    *detail = lb_say(" (%s wrong or failed)", lb_say_count(broken, "point").text);
    return broken > 0;
}

static bool is_underpowered(const lb_comparison *c, size_t run, lb_phrase *detail) {
    const lb_condition found = c->conditions[run];
    *detail = lb_say(" (%g W, by default %g W)", found.power_limit_w, found.default_power_limit_w);
    return !isnan(found.power_limit_w);
}

static bool lacks_scenarios(const lb_comparison *c, size_t run, lb_phrase *detail) {
    lb_phrase names = {""};
    for (lb_listed missing = {0}; lb_next_missing(&c->runs[run], &missing);) {
        names = lb_say("%s %.*s", names.text, missing.length, missing.name);
    }
    *detail = lb_say(" (lacks%s)", names.text);
    return names.text[0] != '\0';
}

static void put_condition(lb_document *document, const lb_comparison *c, const char *label,
                          condition *has) {
    for (size_t i = 0, count = 0; i < c->run_count; i++) {
        lb_phrase detail = {""};
        if (has(c, i, &detail)) {
            lb_text_addf(lb_put_listed(document, difference, label, count++), "%s%s",
                         c->runs[i].name, detail.text);
        }
    }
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

static void put_runs(lb_document *document, const lb_comparison *c) {
    const size_t named = c->pair_count > LB_MOST_DETAILED_PAIRS ? 1 : c->run_count;
    for (size_t i = 0; i < named; i++) {
        lb_put_note(document, run_note, i == 0 ? "base" : "other", "%s: %s, %s", c->runs[i].name,
                    lb_model_of(&c->runs[i], "unknown").text,
                    lb_say_count(c->runs[i].row_count, "point").text);
    }
    if (named < c->run_count) {
        lb_put_note(document, run_note, "other", "%zu runs", c->pair_count);
    }
}

void lb_put_setups(lb_document *document, const lb_comparison *comparison) {
    put_runs(document, comparison);
    lb_put(document, lb_heading, "What differs between the runs");
    const size_t before = document->count;
    for (size_t i = 0; i < LB_COUNT(settings); i++) {
        if (differs(comparison, settings[i].key)) {
            add_values(lb_put_listed(document, difference, settings[i].label, 0), comparison,
                       settings[i].key);
        }
    }
    if (document->count == before) {
        lb_put_note(document, difference, "set-up", "the same, as far as the files record it");
    }
    put_condition(document, comparison, "no run.csv", is_undescribed);
    put_condition(document, comparison, "partial", is_partial);
    put_condition(document, comparison, "missing", lacks_scenarios);
    put_condition(document, comparison, "low power", is_underpowered);
    put_condition(document, comparison, "throttled", is_throttled);
    put_condition(document, comparison, "faults", is_broken);
}
