/* What a view says, apart from how it is drawn: a list of elements, each made of cells of plain
 * text. The cells are neither padded nor escaped; that is a renderer's work. */
#ifndef LB_VIEW_DOCUMENT_H
#define LB_VIEW_DOCUMENT_H

#include "model/run.h"

#include <stdio.h>

enum {
    LB_MOST_CELLS = 9,
    LB_WIDEST_LABEL = 36, /* in plain text, a first cell that is longer gets a line of its own */
};

/* Neighbouring items, notes or table rows of one depth form one list or table. */
typedef enum lb_element_kind {
    LB_CHAPTER, /* a heading above headings */
    LB_HEADING,
    LB_PARAGRAPH,
    LB_ITEM,
    LB_NOTE, /* a label and its text; an empty label continues the note before */
    LB_TABLE_HEAD,
    LB_TABLE_ROW,
    LB_BREAK,    /* ends a list; its one cell is empty */
    LB_QUESTION, /* the deeper elements answer it */
    LB_FOLD,     /* a heading over details, which a page folds away. It lasts until its LB_END */
    LB_EXHIBIT,  /* a title, a scenario and an experiment, whose plot a page shows beside all
                    that comes until its LB_END. With a title alone it has no plot */
    LB_END,
} lb_element_kind;

typedef struct lb_layout {
    lb_element_kind kind;
    int depth; /* a deeper element belongs to the one before it */

    /* In characters, for plain text. 0 fits the cell, or in a table the column. */
    int widths[LB_MOST_CELLS];

    /* Of a table: 'l' or 'r' for each column. A last column of 'c' is cut short in plain text, to
     * keep each row on one line. */
    char alignment[LB_MOST_CELLS + 1];
} lb_layout;

extern const lb_layout lb_heading, lb_paragraph, lb_margin_item, lb_item, lb_subitem, lb_break,
    lb_fold, lb_exhibit;

typedef struct lb_element {
    lb_layout layout;
    size_t offset; /* of its first cell in the document's text; the others follow it */
    size_t cell_count;
    bool without_plot; /* of an exhibit */
    bool without_controls;
} lb_element;

/* Start from {0}. */
typedef struct lb_document {
    lb_element *elements;
    size_t count;
    size_t capacity;
    lb_text text; /* every cell, with a NUL between them */
} lb_document;

/* Each adds an element. What the caller adds to the returned text goes into the element's last
 * cell. `cells` comes from LB_CELLS(). */
#define LB_CELLS(...) ((const char *const[]){__VA_ARGS__, NULL})
lb_text *lb_put(lb_document *document, lb_layout layout, const char *format, ...) LB_PRINTF(3, 4);
lb_text *lb_put_note(lb_document *document, lb_layout layout, const char *label, const char *format,
                     ...) LB_PRINTF(4, 5);
lb_text *lb_put_row(lb_document *document, lb_layout table, const char *const cells[]);
void lb_put_head(lb_document *document, lb_layout table, const char *const cells[]);

/* Starts a row, under `head` unless it continues a table. Returns its first cell. */
lb_text *lb_put_row_under(lb_document *document, lb_layout table, const char *const head[]);

/* Starts a note for the first of a list, at `index` 0, and adds a comma for each later one. */
lb_text *lb_put_listed(lb_document *document, lb_layout layout, const char *label, size_t index);

/* Starts another cell of the last element. */
lb_text *lb_put_cell(lb_document *document);

/* "" where the element has no such cell. */
const char *lb_cell_of(const lb_document *document, const lb_element *element, size_t index);

/* Whether the element after this one is another row of the same table. */
bool lb_table_goes_on(const lb_document *document, const lb_element *element);

/* Takes back the last element if it has this kind and depth: a heading with nothing under it. */
void lb_drop_bare(lb_document *document, lb_layout layout);

/* Ends what an exhibit, a fold or a heading began. The last two go if nothing is under them. */
void lb_close(lb_document *document, lb_layout opening);

/* Opens an exhibit for a row's experiment, with its title and its question. */
void lb_put_exhibit(lb_document *document, const lb_run *run, const lb_row *row);

void lb_document_free(lb_document *document);

/* The renderer for a terminal; view/page/ has the other. */
void lb_document_print(FILE *stream, const lb_document *document);

/* How many lines of 80 columns that takes. */
size_t lb_document_lines(const lb_document *document);

#endif
