/* A document as plain text, folded to fit the terminal. */
#include "base/terminal.h"
#include "view/document.h"

#include <string.h>

enum {
    LEAST_ROOM = 30, /* for a last column that must be folded */
    UNDER_INDENT = 4,
};

/* A layout with its widths settled for one table, or for one other element. */
typedef struct columns {
    lb_layout layout;
    size_t count;
    bool last_under; /* the last column has too little room, and stands under its row */
} columns;

/* Fills `widest` for each column of the table that starts at `row`, and returns their count. */
static size_t measure_cells(const lb_document *document, const lb_element *row, int *widest) {
    size_t count = 0;
    do {
        for (size_t i = 0; i < row->cell_count && i < LB_MOST_CELLS; i++) {
            const int width = (int)strlen(lb_cell_of(document, row, i));
            widest[i] =
                width > widest[i] && (i > 0 || width <= LB_WIDEST_LABEL) ? width : widest[i];
            count = i < count ? count : i + 1;
        }
    } while (lb_table_goes_on(document, row++));
    return count;
}

static columns fit(FILE *stream, const lb_document *document, const lb_element *first) {
    columns fitted = {first->layout, 0, false};
    if (first->layout.kind != LB_TABLE_HEAD && first->layout.kind != LB_TABLE_ROW) {
        return fitted;
    }
    int widest[LB_MOST_CELLS] = {0};
    fitted.count = measure_cells(document, first, widest);
    int room = (int)lb_terminal_columns(stream) - 2 * first->layout.depth;
    const char *const alignment = fitted.layout.alignment;
    for (size_t i = 0; i < fitted.count; i++) {
        const bool gap = alignment[i] == 'r' && alignment[i + 1] == 'l';
        const bool last = i + 1 == fitted.count;
        if (fitted.layout.widths[i] == 0) {
            /* Two spaces part each column from the next. */
            const bool padded = alignment[i] == 'r' ? i > 0 && alignment[i - 1] == 'r' : !last;
            fitted.layout.widths[i] = widest[i] + (padded ? 1 : 0);
        }
        if (last) {
            fitted.last_under = alignment[i] == 'l' && room < widest[i] && room < LEAST_ROOM;
        }
        room -= fitted.layout.widths[i] + (gap ? 2 : 1);
    }
    return fitted;
}

/* Cuts at a space, so that no word and no character is split. */
static void print_cut(FILE *stream, const char *lead, const char *cell) {
    const int room = (int)lb_terminal_columns(stream) - (int)strlen(lead);
    const bool fits = (int)strlen(cell) <= room || room < LEAST_ROOM;
    const char *const end = fits ? NULL : memrchr(cell, ' ', (size_t)room - 2);
    lb_print_folded(stream, lead, "%.*s%s", end != NULL ? (int)(end - cell) : -1, cell,
                    end != NULL ? "..." : "");
}

static void print_beside(FILE *stream, lb_text *lead, const char *cell) {
    while (cell[0] == '\0' && lead->length > 0 && lead->bytes[lead->length - 1] == ' ') {
        lead->bytes[--lead->length] = '\0';
    }
    lb_print_folded(stream, lb_text_string(lead), "%s", cell);
}

/* The last cell is folded beside `lead`, which gathers the margin and the other cells. */
static void print_cells(FILE *stream, const lb_element *element, const columns *fitted,
                        const char *cell) {
    const lb_layout *const layout = &fitted->layout;
    lb_text lead = {0};
    lb_text_addf(&lead, "%*s", 2 * layout->depth, "");
    size_t i = 0;
    for (; i + 1 < element->cell_count && i + 1 < LB_MOST_CELLS; i++, cell += strlen(cell) + 1) {
        const int width = layout->widths[i];
        const bool right = layout->alignment[i] == 'r';
        const bool own_line = i == 0 && width > 0 && strlen(cell) > (size_t)width;
        if (own_line) {
            lb_print_folded(stream, lb_text_string(&lead), "%s", cell);
        }
        lb_text_addf(&lead, "%*s%s", right ? width : -width, own_line ? "" : cell,
                     right && layout->alignment[i + 1] == 'l' ? "  " : " ");
    }
    if (layout->alignment[i] == 'r' && strlen(cell) < (size_t)layout->widths[i]) {
        lb_text_addf(&lead, "%*s", layout->widths[i] - (int)strlen(cell), "");
    }
    if (fitted->last_under && i + 1 == fitted->count && cell[0] != '\0') {
        print_beside(stream, &lead, "");
        lb_text_clear(&lead);
        lb_text_addf(&lead, "%*s", 2 * layout->depth + UNDER_INDENT, "");
    }
    if (layout->alignment[i] == 'c') {
        print_cut(stream, lb_text_string(&lead), cell);
    } else {
        print_beside(stream, &lead, cell);
    }
    lb_text_free(&lead);
}

static bool stands_apart(lb_element_kind kind, lb_element_kind before) {
    return kind == LB_CHAPTER || kind == LB_HEADING || kind == LB_PARAGRAPH || kind == LB_FOLD ||
           kind == LB_EXHIBIT || (kind == LB_TABLE_HEAD && before != LB_HEADING);
}

static void print_rule(FILE *stream, char stroke) {
    for (size_t left = lb_terminal_columns(stream); left > 0; left--) {
        fputc(stroke, stream);
    }
    fputc('\n', stream);
}

void lb_document_print(FILE *stream, const lb_document *document) {
    columns fitted = {0};
    bool asked = false;
    for (size_t i = 0; i < document->count; i++) {
        const lb_element *const element = &document->elements[i];
        const lb_element_kind kind = element->layout.kind;
        const char *const cell = lb_cell_of(document, element, 0);
        if (i == 0 || !lb_table_goes_on(document, element - 1)) {
            fitted = fit(stream, document, element);
        }
        if (i > 0 &&
            (stands_apart(kind, element[-1].layout.kind) || (kind == LB_QUESTION && !asked))) {
            fputc('\n', stream);
        }
        asked = asked || kind == LB_QUESTION;
        if (kind == LB_EXHIBIT) {
            lb_print_folded(stream, "", "%s", cell);
        } else if (kind != LB_END) {
            print_cells(stream, element, &fitted, cell);
        }
        if (kind == LB_CHAPTER || kind == LB_EXHIBIT) {
            print_rule(stream, kind == LB_CHAPTER ? '=' : '-');
        }
    }
}

static ssize_t count_lines(void *lines, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        *(size_t *)lines += bytes[i] == '\n' ? 1 : 0;
    }
    return (ssize_t)length;
}

size_t lb_document_lines(const lb_document *document) {
    size_t lines = 0;
    FILE *const counter = fopencookie(&lines, "w", (cookie_io_functions_t){.write = count_lines});
    if (counter != NULL) {
        lb_document_print(counter, document);
        fclose(counter);
    }
    return lines;
}
