#include "view/report/sections.h"

#include <string.h>

/* Whether the `length` bytes of `word` are one of `words`. */
static bool has_word(const char *words, const char *word, size_t length) {
    for (words += strspn(words, " "); *words != '\0'; words += strspn(words, " ")) {
        if (strcspn(words, " ") == length && strncmp(words, word, length) == 0) {
            return true;
        }
        words += strcspn(words, " ");
    }
    return false;
}

void lb_add_other_settings(lb_text *text, const char *settings, const char *a, const char *b) {
    for (settings += strspn(settings, " "); *settings != '\0'; settings += strspn(settings, " ")) {
        const size_t length = strcspn(settings, " ");
        if (!has_word(a, settings, length) || !has_word(b, settings, length)) {
            lb_text_add(text, " ");
            lb_text_add_bytes(text, settings, length);
        }
        settings += length;
    }
}

/* The nearest other settings of a row's variant in one direction; its own if there are none. */
static const char *other_params(lb_slice experiment, const lb_row *row, ptrdiff_t direction) {
    for (ptrdiff_t i = row - experiment.rows; i >= 0 && (size_t)i < experiment.count &&
                                              lb_same(experiment.rows[i].variant, row->variant);
         i += direction) {
        if (!lb_same(experiment.rows[i].params, row->params)) {
            return experiment.rows[i].params;
        }
    }
    return row->params;
}

void lb_add_curve_label(lb_text *text, lb_slice experiment, lb_slice curve) {
    const lb_row *const first = curve.rows;
    const lb_row *const end = curve.rows + curve.count;
    lb_text_add(text, first->variant);
    lb_add_other_settings(text, first->params, other_params(experiment, first, -1),
                          other_params(experiment, first, 1));
    const bool caches_differ =
        (first > experiment.rows && !lb_same(first[-1].cache, first->cache)) ||
        (end < experiment.rows + experiment.count && !lb_same(end->cache, first->cache));
    if (caches_differ || !lb_same(lb_or(first->cache, "hot"), "hot")) {
        lb_text_addf(text, ", %s", first->cache);
    }
}
