#include "view/report/chapter.h"

#include "base/terminal.h"

#include <string.h>

void *lb_chapter_array(lb_chapter *chapter, size_t count, size_t element_bytes) {
    void *const array = lb_arena_array(&chapter->arena, count + 1, element_bytes);
    chapter->out_of_memory = chapter->out_of_memory || array == NULL;
    return array;
}

void lb_chapter_heading(lb_chapter *chapter, const char *heading, bool *printed) {
    if (!*printed) {
        fprintf(chapter->stream, "\n%s\n", heading);
    }
    *printed = true;
}

void lb_chapter_print(lb_chapter *chapter, int indent) {
    lb_text *const lead = &chapter->lead;
    if (chapter->line.length == 0) {
        lb_print_line(chapter->stream, "%s", lb_text_string(lead));
        lb_text_clear(lead);
        return;
    }
    if (lead->length >= (size_t)indent) {
        /* A label that leaves no gap gets a line of its own. */
        char margin[LB_LABEL_COLUMNS];
        snprintf(margin, sizeof margin, "%*s", (int)strspn(lb_text_string(lead), " "), "");
        lb_print_folded(chapter->stream, margin, "%s", lb_text_string(lead));
        lb_text_clear(lead);
    }
    lb_text_addf(lead, "%*s", indent - (int)lead->length, "");
    lb_print_folded(chapter->stream, lb_text_string(lead), "%s", lb_text_string(&chapter->line));
    lb_text_clear(lead);
    lb_text_clear(&chapter->line);
}

/* Whether a word of `words` starts with the `length` bytes of `start`, followed by `end`. */
static bool has_word(const char *words, const char *start, size_t length, char end) {
    for (words += strspn(words, " "); *words != '\0'; words += strspn(words, " ")) {
        if (strncmp(words, start, length) == 0 &&
            (words[length] == end || (end == ' ' && words[length] == '\0'))) {
            return true;
        }
        words += strcspn(words, " ");
    }
    return false;
}

void lb_add_other_settings(lb_text *text, const char *settings, const char *a, const char *b) {
    for (settings += strspn(settings, " "); *settings != '\0'; settings += strspn(settings, " ")) {
        const size_t length = strcspn(settings, " ");
        if (!has_word(a, settings, length, ' ') || !has_word(b, settings, length, ' ')) {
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

bool lb_axis_is_size(const lb_run *run, const lb_row *row) {
    const lb_experiment_row *const about = lb_run_experiment(run, row->scenario, row->experiment);
    return about != NULL && about->axis_kind[0] != '\0'
               ? lb_same(about->axis_kind, "size")
               : has_word(row->job, row->axis, strlen(row->axis), '=');
}
