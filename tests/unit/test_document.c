/* A document keeps its structure, and the text renderer lays it out. */
#include "view/claims/reason.h"
#include "view/document.h"

#include <stdlib.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static const lb_layout note = {.kind = LB_NOTE, .depth = 1, .widths = {6}};
static const lb_layout table = {LB_TABLE_ROW, 1, {6, 5}, "lrl"};

/* Frees the document. */
static void assert_prints(lb_document *document, const char *expected) {
    char *printed = NULL;
    size_t length = 0;
    FILE *const stream = open_memstream(&printed, &length);
    assert_non_null(stream);
    lb_document_print(stream, document);
    assert_int_equal(fclose(stream), 0);
    assert_string_equal(printed, expected);
    free(printed);
    lb_document_free(document);
}

static void cells_hold_their_text_without_padding(void **state) {
    (void)state;
    lb_document document = {0};
    lb_put(&document, lb_heading, "Times");
    lb_text_add(lb_put_note(&document, note, "best", "%d us", 7), " <b>");
    assert_int_equal(document.count, 2);
    assert_int_equal(document.elements[1].layout.kind, LB_NOTE);
    assert_int_equal(document.elements[1].cell_count, 2);
    assert_memory_equal(document.text.bytes + document.elements[1].offset,
                        "best\0"
                        "7 us <b>",
                        14);
    lb_document_free(&document);
}

static void headings_and_paragraphs_stand_apart_and_list_items_do_not(void **state) {
    (void)state;
    lb_document document = {0};
    lb_put(&document, lb_paragraph, "First");
    lb_put(&document, lb_margin_item, "remark");
    lb_put(&document, (lb_layout){.kind = LB_CHAPTER}, "Chapter");
    lb_put(&document, lb_heading, "Heading");
    lb_put(&document, lb_item, "item");
    lb_put(&document, lb_subitem, "deeper");
    lb_put(&document, lb_break, "%s", "");
    lb_put(&document, lb_item, "another list");
    lb_put(&document, lb_paragraph, "Last");
    assert_prints(&document, "First\nremark\n\nChapter\n"
                             "========================================"
                             "========================================\n"
                             "\nHeading\n  item\n    deeper\n\n  another list\n\nLast\n");
}

static void a_note_folds_beside_its_label_and_a_long_label_gets_a_line(void **state) {
    (void)state;
    const char *const thirty = "123456789012345678901234567890";
    lb_document document = {0};
    lb_put_note(&document, note, "sixsix", "%s %s %s", thirty, thirty, thirty);
    lb_put_note(&document, note, "seventh", "text");
    lb_put_note(&document, note, "", "more");
    lb_put_note(&document, (lb_layout){.kind = LB_NOTE}, "As it comes:", "text");
    assert_prints(&document,
                  "  sixsix 123456789012345678901234567890 123456789012345678901234567890\n"
                  "         123456789012345678901234567890\n"
                  "  seventh\n"
                  "         text\n"
                  "         more\n"
                  "As it comes: text\n");
}

static void columns_are_aligned_and_no_line_ends_in_spaces(void **state) {
    (void)state;
    lb_document document = {0};
    lb_put(&document, lb_heading, "Table");
    lb_put_head(&document, table, LB_CELLS("name", "time", "remark"));
    lb_put_row(&document, table, LB_CELLS("a", "1", ""));
    lb_put_row(&document, table, LB_CELLS("a long one", "22", "slow"));
    lb_put_head(&document, table, LB_CELLS("second"));
    lb_put_row(&document, table, LB_CELLS("b", "333"));
    assert_prints(&document, "Table\n"
                             "  name    time  remark\n"
                             "  a          1\n"
                             "  a long one\n"
                             "            22  slow\n"
                             "\n"
                             "  second\n"
                             "  b        333\n");
}

static void only_a_heading_with_nothing_under_it_is_dropped(void **state) {
    (void)state;
    lb_document document = {0};
    lb_put(&document, lb_heading, "Bare");
    lb_drop_bare(&document, lb_heading);
    lb_put(&document, lb_heading, "Kept");
    lb_put(&document, lb_item, "item");
    lb_drop_bare(&document, lb_heading);
    assert_prints(&document, "Kept\n  item\n");
}

static void control_characters_reach_no_terminal(void **state) {
    (void)state;
    lb_document document = {0};
    lb_put_row(&document, table, LB_CELLS("\033[2J", "%s\n", "a\tb\a"));
    assert_prints(&document, "  ?[2J     %s   a b?\n");
}

static void clauses_with_the_same_names_share_a_table(void **state) {
    (void)state;
    lb_document document = {0};
    lb_put_reason(&document, 0,
                  "forum | 641 = 2 ms | 640 = 1 ms | the effect | large; "
                  "one-block | 641 = 2 ms | 640 = 2 ms; regs40 | 769 = 3 ms; this card is small");
    assert_prints(&document, "            641   640\n"
                             "forum      2 ms  1 ms  the effect; large\n"
                             "one-block  2 ms  2 ms\n"
                             "\n"
                             "         769\n"
                             "regs40  3 ms\n"
                             "this card is small\n");
}

static void no_word_of_any_reason_is_lost(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", ""},
        {"forum takes 2 ms: 1.39x; where n = 4", "forum takes 2 ms: 1.39x\nwhere n = 4\n"},
        {"a | b | c = d", "a; b; c = d\n"},
        {"a label that is too long for its column | a = 1; x | a = 2",
         "a label that is too long for its column\n  a\n  1\n\n   a\nx  2\n"},
        {"a | b = | c", "a; b =; c\n"},
        {"x | a = 1 | b = 2 | c = 3 | d = 4 | e = 5 | f = 6 | g = 7 | h = 8 | i = 9",
         "   a  b  c  d  e  f  g\nx  1  2  3  4  5  6  7  h = 8; i = 9\n"},
    };
    for (size_t i = 0; i < LB_COUNT(cases); i++) {
        lb_document document = {0};
        lb_put_reason(&document, 0, cases[i][0]);
        assert_prints(&document, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_hold_their_text_without_padding),
        cmocka_unit_test(headings_and_paragraphs_stand_apart_and_list_items_do_not),
        cmocka_unit_test(a_note_folds_beside_its_label_and_a_long_label_gets_a_line),
        cmocka_unit_test(columns_are_aligned_and_no_line_ends_in_spaces),
        cmocka_unit_test(only_a_heading_with_nothing_under_it_is_dropped),
        cmocka_unit_test(control_characters_reach_no_terminal),
        cmocka_unit_test(clauses_with_the_same_names_share_a_table),
        cmocka_unit_test(no_word_of_any_reason_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
