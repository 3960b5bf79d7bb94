/* The notations for values and settings, in scenario tables, on the command line and in the
 * `params` column. include/launchbench/scenario.h gives examples. */
#ifndef LB_MODEL_AXIS_H
#define LB_MODEL_AXIS_H

#include "base/text.h"

#include <launchbench/claim.h>

#include <stdint.h>

enum {
    LB_MAX_VALUES = 100000,
    LB_NAME_BYTES = 32,
    LB_SETTINGS_CAPACITY = 8,
};

/* Stands in for the card while tables and options are checked, before any card is touched. */
extern const lb_card_traits lb_typical_card;

/* Rising, without repeats, from 0 to 2^53. Start from {0}. */
typedef struct lb_values {
    int64_t *items;
    size_t count;
    size_t capacity;
} lb_values;

/* Adds the values that `text` spells to those already there. */
bool lb_values_parse(lb_values *values, const char *text, const lb_card_traits *card,
                     lb_error *error);
bool lb_values_contain(const lb_values *values, int64_t value);
void lb_values_free(lb_values *values);

/* The argument of -a: "threads=630:650", "threads=[1,2,4]", "n[pow2]=[10:20:2]". */
typedef struct lb_override {
    char name[LB_NAME_BYTES];
    lb_values values; /* the caller frees them, after a failure too */
} lb_override;

bool lb_override_parse(lb_override *override, const char *text, const lb_card_traits *card,
                       lb_error *error);

typedef struct lb_setting {
    char name[LB_NAME_BYTES];
    int64_t value;
} lb_setting;

/* Sorted by name. Start from {0}. */
typedef struct lb_settings {
    lb_setting items[LB_SETTINGS_CAPACITY];
    size_t count;
} lb_settings;

/* Sets each NAME=NUMBER of `text`, which may be NULL, over what is already there. */
bool lb_settings_parse(lb_settings *settings, const char *text, const lb_card_traits *card,
                       lb_error *error);
bool lb_settings_set(lb_settings *settings, const char *name, int64_t value, lb_error *error);

/* NULL if that name is not set. */
const lb_setting *lb_settings_find(const lb_settings *settings, const char *name);

#endif
