#include "base/options.h"

#include "base/terminal.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct cursor {
    int next;
    bool operands_only;
} cursor;

/* An option with its value, an operand (no option), or a word that is neither (no value). */
typedef struct item {
    const char *word;
    const lb_option *option;
    const char *value;
    bool switched_off;
} item;

static bool next_item(const lb_arguments *arguments, cursor *at, item *found) {
    if (!at->operands_only && at->next < arguments->count &&
        lb_same(arguments->words[at->next], "--")) {
        at->operands_only = true;
        at->next++;
    }
    if (at->next >= arguments->count) {
        return false;
    }
    const char *const word = arguments->words[at->next++];
    *found = (item){.word = word};
    if (at->operands_only || word[0] != '-' || word[1] == '\0') {
        found->value = word;
        return true;
    }
    const size_t length = strcspn(word, "=");
    for (const lb_option *option = arguments->options; option->name != NULL; option++) {
        if (lb_spells(word, length, option->name) || lb_spells(word, length, option->alias)) {
            found->option = option;
        }
    }
    if (found->option == NULL) {
        return true;
    }
    if (word[length] == '=') {
        found->value = word + length + 1;
        found->switched_off = found->option->value == NULL && lb_same(found->value, "false");
    } else if (found->option->value == NULL) {
        found->value = "";
    } else if (at->next < arguments->count && !lb_starts_with(arguments->words[at->next], "--")) {
        found->value = arguments->words[at->next++];
    }
    return true;
}

bool lb_arguments_parse(lb_arguments *arguments, const lb_option *options, int count,
                        char *const *words, lb_error *error) {
    *arguments = (lb_arguments){.options = options, .words = words, .count = count};
    cursor at = {0};
    for (item found; next_item(arguments, &at, &found);) {
        const lb_option *const option = found.option;
        if (option == NULL) {
            if (found.value == NULL) {
                return LB_FAIL(error, "unknown option %s; --help lists the options", found.word);
            }
        } else if (option->value != NULL && (found.value == NULL || found.value[0] == '\0')) {
            return LB_FAIL(error, "%s needs a value: %s %s", option->name, option->name,
                           option->value);
        } else if (option->value == NULL && !found.switched_off &&
                   !lb_same(lb_or(found.value, "true"), "true")) {
            return LB_FAIL(error, "%s takes no value", option->name);
        } else if (!option->repeats && lb_argument_at(arguments, option->name, 1) != NULL) {
            return LB_FAIL(error, "%s is given twice", option->name);
        }
    }
    return true;
}

const char *lb_argument_at(const lb_arguments *arguments, const char *name, size_t nth) {
    cursor at = {0};
    for (item found; next_item(arguments, &at, &found);) {
        const bool wanted = found.option != NULL ? lb_same(found.option->name, name) : name == NULL;
        if (wanted && !found.switched_off && nth-- == 0) {
            return found.value;
        }
    }
    return NULL;
}

const char *lb_argument(const lb_arguments *arguments, const char *name) {
    return lb_argument_at(arguments, name, 0);
}

bool lb_given(const lb_arguments *arguments, const char *name) {
    return lb_argument(arguments, name) != NULL;
}

size_t lb_operand_count(const lb_arguments *arguments) {
    size_t count = 0;
    while (lb_argument_at(arguments, NULL, count) != NULL) {
        count++;
    }
    return count;
}

bool lb_argument_integer(const lb_arguments *arguments, const char *name, int64_t min, int64_t max,
                         int64_t *value, lb_error *error) {
    const char *const text = lb_argument(arguments, name);
    if (text == NULL) {
        return true;
    }
    char *end = NULL;
    errno = 0;
    const intmax_t number = strtoimax(text, &end, 10);
    if (errno != 0 || end == text || *end != '\0' || number < min || number > max) {
        return LB_FAIL(error, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                       name, min, max, text);
    }
    *value = (int64_t)number;
    return true;
}

bool lb_argument_real(const lb_arguments *arguments, const char *name, double min, double max,
                      double *value, lb_error *error) {
    const char *const text = lb_argument(arguments, name);
    if (text == NULL) {
        return true;
    }
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || *end != '\0' || !(number >= min && number <= max)) {
        return LB_FAIL(error, "%s takes a number from %.10g to %.10g, not '%s'", name, min, max,
                       text);
    }
    *value = number;
    return true;
}

void lb_options_print(FILE *stream, const lb_option *options) {
    for (const lb_option *option = options; option->name != NULL; option++) {
        if (option->help != NULL) {
            char spelling[64];
            char lead[80];
            snprintf(spelling, sizeof spelling, "%s%s%s %s", lb_or(option->alias, ""),
                     option->alias != NULL ? ", " : "", option->name, lb_or(option->value, ""));
            snprintf(lead, sizeof lead, "  %-26s ", spelling);
            lb_print_folded(stream, lead, "%s", option->help);
        }
    }
}
