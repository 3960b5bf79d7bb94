#include "analysis/cliff.h"
#include "view/report/chapter.h"

enum {
    SHOWN_A_CURVE = 3,
    CLIFF_COLUMNS = 4,
};

static void add_cliff(lb_text *line, const lb_cliff *cliff) {
    lb_text_addf(line, "%s%s; %s", lb_cliff_step(cliff).text, lb_cliff_qualifier(cliff),
                 cliff->cause);
}

/* How many of a curve's cliffs come before this one by height. */
static size_t rank_of(const lb_cliffs *cliffs, size_t index) {
    const double height = lb_cliff_height(&cliffs->items[index]);
    size_t rank = 0;
    for (size_t i = 0; i < cliffs->count; i++) {
        const double other = lb_cliff_height(&cliffs->items[i]);
        rank += other > height || (other == height && i < index) ? 1 : 0;
    }
    return rank;
}

static void print_curve(lb_chapter *chapter, const lb_topic *topic, lb_slice curve,
                        const lb_cliffs *cliffs) {
    lb_add_curve_label(&chapter->line, topic->rows, curve);
    lb_text_addf(&chapter->line, " [%s]", curve.rows->experiment);
    lb_chapter_print(chapter, 2);
    /* "And 1 more" would take as much room as the cliff. */
    const size_t shown = cliffs->count == SHOWN_A_CURVE + 1 ? cliffs->count : SHOWN_A_CURVE;
    for (size_t i = 0; i < cliffs->count; i++) {
        if (rank_of(cliffs, i) < shown) {
            lb_text_addf(&chapter->lead, "%*s%s:", CLIFF_COLUMNS, "",
                         lb_cliff_place(&cliffs->items[i]).text);
            add_cliff(&chapter->line, &cliffs->items[i]);
            lb_chapter_print(chapter, (int)chapter->lead.length + 1);
        }
    }
    if (cliffs->count > shown) {
        lb_text_add(&chapter->line, "and smaller steps at");
        const char *joint = " ";
        for (size_t i = 0; i < cliffs->count; i++) {
            if (rank_of(cliffs, i) >= shown) {
                lb_text_addf(&chapter->line, "%s%.0f", joint, cliffs->items[i].after->value);
                joint = ", ";
            }
        }
        lb_chapter_print(chapter, CLIFF_COLUMNS);
    }
}

static void print_topic(lb_chapter *chapter, const lb_topic *topic, bool forum, bool *headed) {
    for (lb_slice rest = topic->rows, curve; lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
        if (lb_same(curve.rows->role, "forum") != forum) {
            continue;
        }
        lb_cliffs cliffs;
        lb_cliffs_find(chapter->run, curve, &cliffs);
        if (cliffs.count > 0) {
            lb_chapter_heading(chapter, "Cliffs", headed);
            print_curve(chapter, topic, curve, &cliffs);
        }
    }
}

static void print_all(lb_chapter *chapter) {
    bool headed = false;
    for (size_t t = 0; t < chapter->topic_count; t++) {
        print_topic(chapter, &chapter->topics[t], true, &headed);
        print_topic(chapter, &chapter->topics[t], false, &headed);
    }
}

/* The tallest cliff of the headline experiment: of a forum kernel, if it has one. */
static void print_headline(lb_chapter *chapter) {
    const lb_slice rows = chapter->topics[0].rows;
    bool has_forum = false;
    for (size_t i = 0; i < rows.count; i++) {
        has_forum = has_forum || lb_same(rows.rows[i].role, "forum");
    }
    lb_cliff tallest = {.ratio = 1};
    lb_slice its_curve = {0};
    for (lb_slice rest = rows, curve; lb_slice_next(&rest, LB_BY_CURVE, &curve);) {
        lb_cliffs cliffs = {0};
        if (!has_forum || lb_same(curve.rows->role, "forum")) {
            lb_cliffs_find(chapter->run, curve, &cliffs);
        }
        for (size_t i = 0; i < cliffs.count; i++) {
            if (lb_cliff_height(&cliffs.items[i]) > lb_cliff_height(&tallest)) {
                tallest = cliffs.items[i];
                its_curve = curve;
            }
        }
    }
    if (its_curve.count > 0) {
        lb_text_add(&chapter->lead, "  cliff");
        lb_add_curve_label(&chapter->line, rows, its_curve);
        lb_text_addf(&chapter->line, " %s %s: ", lb_cliff_preposition(&tallest),
                     lb_cliff_place(&tallest).text);
        add_cliff(&chapter->line, &tallest);
        lb_chapter_print(chapter, LB_LABEL_COLUMNS);
    }
}

void lb_report_cliffs(lb_chapter *chapter) {
    if (chapter->full) {
        print_all(chapter);
    } else {
        print_headline(chapter);
    }
}
