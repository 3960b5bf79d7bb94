#include "cli/settings.h"

#include <stdio.h>

typedef enum reach {
    EVERY_SCENARIO,
    SELECTION,    /* picks or changes points, and so spares the ceilings */
    COMMAND_ONLY, /* no effect on the results, so a resumed run may change it */
} reach;

typedef struct setting {
    const char *option;
    const char *key; /* in run.csv; the second and later values are KEY.2 and so on */
    reach reach;
    bool flag;
} setting;

static const setting settings[] = {
    {.option = "--preset", .key = "preset"},
    {.option = "--seed", .key = "seed"},
    {.option = "--rounds", .key = "option.rounds"},
    {.option = "--allow-busy", .key = "option.allow_busy", .flag = true},
    {.option = "--experiment", .key = "option.experiment", .reach = SELECTION},
    {.option = "--variant", .key = "option.variant", .reach = SELECTION},
    {.option = "--axis", .key = "option.axis", .reach = SELECTION},
    {.option = "--cache", .key = "option.cache", .reach = SELECTION},
    {.option = "--benchmark_filter", .key = "option.filter", .reach = SELECTION},
    {.option = "--plots", .key = "option.plots", .reach = COMMAND_ONLY},
    {.option = "--timeout", .key = "option.timeout", .reach = COMMAND_ONLY},
};

typedef struct fact_key {
    char text[48];
} fact_key;

static fact_key key_of(const setting *which, size_t nth) {
    fact_key key;
    if (nth == 0) {
        snprintf(key.text, sizeof key.text, "%s", which->key);
    } else {
        snprintf(key.text, sizeof key.text, "%s.%zu", which->key, nth + 1);
    }
    return key;
}

/* Both give NULL past the last value. */
static const char *recorded(const lb_run *facts, const setting *which, size_t nth) {
    return lb_or(lb_run_fact(facts, key_of(which, nth).text), NULL);
}

static const char *typed(const lb_arguments *arguments, const setting *which, size_t nth) {
    const char *const value = lb_argument_at(arguments, which->option, nth);
    return value != NULL && which->flag ? "yes" : value;
}

bool lb_settings_record(lb_run *facts, const lb_arguments *arguments, lb_error *error) {
    for (const setting *which = settings; which < settings + LB_COUNT(settings); which++) {
        for (size_t nth = 0; typed(arguments, which, nth) != NULL; nth++) {
            if (!lb_run_set_fact(facts, key_of(which, nth).text, typed(arguments, which, nth))) {
                return LB_OUT_OF_MEMORY(error);
            }
        }
    }
    return true;
}

bool lb_settings_agree(const lb_run *facts, const lb_arguments *arguments, lb_error *error) {
    for (const setting *which = settings; which < settings + LB_COUNT(settings); which++) {
        for (size_t nth = 0; which->reach != COMMAND_ONLY && typed(arguments, which, nth) != NULL;
             nth++) {
            if (!lb_same(typed(arguments, which, nth), recorded(facts, which, nth))) {
                return LB_FAIL(error,
                               "--resume keeps the options that the run began with, and %s differs "
                               "from them; leave it out, or start a new run",
                               which->option);
            }
        }
    }
    return true;
}

static const char *key_for(const char *option) {
    for (const setting *which = settings; which < settings + LB_COUNT(settings); which++) {
        if (lb_same(which->option, option)) {
            return which->key;
        }
    }
    return option;
}

const char *lb_run_option(const lb_run *facts, const char *option) {
    return lb_run_fact(facts, key_for(option));
}

bool lb_setting_change(lb_run *facts, const char *option, const char *value, lb_error *error) {
    return lb_run_set_fact(facts, key_for(option), value) || LB_OUT_OF_MEMORY(error);
}

bool lb_settings_select(const lb_run *facts) {
    for (const setting *which = settings; which < settings + LB_COUNT(settings); which++) {
        if (which->reach == SELECTION && recorded(facts, which, 0) != NULL) {
            return true;
        }
    }
    return false;
}

void lb_settings_pass(const lb_run *facts, bool selecting, lb_words *words) {
    for (const setting *which = settings; which < settings + LB_COUNT(settings); which++) {
        const bool passed =
            which->reach == EVERY_SCENARIO || (which->reach == SELECTION && selecting);
        for (size_t nth = 0; passed && recorded(facts, which, nth) != NULL; nth++) {
            /* One word, so that no value can be taken for an option. */
            lb_words_addf(words, "%s%s%s", which->option, which->flag ? "" : "=",
                          which->flag ? "" : recorded(facts, which, nth));
        }
    }
}
