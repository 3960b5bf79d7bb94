#include "view/claims/reason.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_FIGURES = LB_MOST_CELLS - 2,
};

/* The label and the figures, and the names that head them. Both lists end in NULL. */
typedef struct clause {
    const char *cells[MOST_FIGURES + 2];
    const char *names[MOST_FIGURES + 2];
    size_t count;
    char *remarks;
} clause;

/* As strsep(), for a separator of several bytes. */
static char *cut(char **rest, const char *separator) {
    char *const start = *rest;
    char *const end = strstr(start, separator);
    *rest = end != NULL ? end + strlen(separator) : NULL;
    if (end != NULL) {
        *end = '\0';
    }
    return start;
}

static bool starts_with_figure(const char *fields) {
    const char *const end = strstr(fields, LB_FIELD);
    const char *const value = strstr(fields, LB_IS);
    return value != NULL && (end == NULL || value + strlen(LB_IS) <= end);
}

static clause parse(char *fields) {
    clause parsed = {.cells = {cut(&fields, LB_FIELD)}, .names = {""}, .count = 1};
    while (fields != NULL && parsed.count <= MOST_FIGURES && starts_with_figure(fields)) {
        char *value = cut(&fields, LB_FIELD);
        parsed.names[parsed.count] = cut(&value, LB_IS);
        parsed.cells[parsed.count++] = value;
    }
    parsed.remarks = fields;
    return parsed;
}

static bool same_names(const clause *a, const clause *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++) {
        same = lb_same(a->names[i], b->names[i]);
    }
    return same;
}

static lb_layout table_for(const clause *row, int depth) {
    lb_layout table = {.kind = LB_TABLE_ROW, .depth = depth};
    memset(table.alignment, 'r', row->count);
    table.alignment[0] = table.alignment[row->count] = 'l';
    return table;
}

void lb_put_reason(lb_document *document, int depth, const char *reason) {
    char *const copy = lb_allocated(strdup(reason));
    clause last = {0};
    for (char *rest = copy; rest != NULL && *rest != '\0';) {
        clause row = parse(cut(&rest, LB_CLAUSE));
        const bool is_sentence = row.count == 1;
        const lb_layout layout =
            is_sentence ? (lb_layout){.kind = LB_ITEM, .depth = depth} : table_for(&row, depth);
        if (!is_sentence && strlen(row.cells[0]) > LB_WIDEST_LABEL) {
            /* On a line of its own, it would part the figures from their names. */
            row.names[0] = row.cells[0];
            row.cells[0] = "";
        }
        if (!is_sentence && !same_names(&row, &last)) {
            lb_put_head(document, layout, row.names);
        }
        lb_text *const text = lb_put_row(document, layout, row.cells);
        if (!is_sentence && row.remarks != NULL) {
            lb_put_cell(document);
        }
        for (bool first = !is_sentence; row.remarks != NULL; first = false) {
            lb_text_addf(text, "%s%s", first ? "" : "; ", cut(&row.remarks, LB_FIELD));
        }
        last = row;
    }
    free(copy);
}
