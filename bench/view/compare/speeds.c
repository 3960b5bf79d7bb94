/* The table that leads a comparison: a row for each job and ceiling, and a column for each run. */
#include "base/terminal.h"
#include "view/compare/sections.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    NAME_WIDTH = 20,
    TIME_WIDTH = 7,
    SPEED_WIDTH = 5,
    ROOM = LB_TERMINAL_COLUMNS - NAME_WIDTH - 2,
};

typedef struct form {
    lb_layout layout;
    bool letters; /* stand for the runs' names */
    bool times;   /* every run's stands beside its speed, and not only the base's */
} form;

static int head_width(const lb_run *run, bool letters) {
    return letters ? SPEED_WIDTH : (int)fmax((double)strlen(run->name), SPEED_WIDTH);
}

/* Names give way first to letters. Then the times go, and then the second space between columns. */
static form choose_form(const lb_comparison *c) {
    const int count = (int)c->run_count;
    int heads = TIME_WIDTH - SPEED_WIDTH;
    for (int run = 0; run < count; run++) {
        heads += head_width(&c->runs[run], false);
    }
    form chosen = {{LB_TABLE_ROW, 1, {NAME_WIDTH}, "lrrrrrrrr"}, .letters = heads + count > ROOM};
    heads = chosen.letters ? TIME_WIDTH + ((count - 1) * SPEED_WIDTH) : heads;
    chosen.times = heads + (2 * count) + ((count - 1) * (TIME_WIDTH + 2)) <= ROOM;
    for (int run = 0; heads + (2 * count) > ROOM && run < count; run++) {
        const int width = head_width(&c->runs[run], chosen.letters);
        chosen.layout.widths[1 + run] = run == 0 && width < TIME_WIDTH ? TIME_WIDTH : width;
    }
    return chosen;
}

static bool is_rate(const lb_row *row) {
    return row != NULL && lb_row_is_card_ceiling(row) && lb_row_has_rate(row);
}

static bool counts_flops(const lb_row *row) {
    return !(row->gb_per_s > 0) && lb_same(row->work_unit, "multiply-adds") &&
           strstr(row->variant, "int") == NULL;
}

static lb_phrase say_name(const lb_row *row) {
    if (is_rate(row)) {
        return lb_say("%s, %s", row->variant,
                      counts_flops(row) ? "TFLOP/s" : lb_show_rate(row).unit);
    }
    return lb_say("%s %s", lb_row_is_card_ceiling(row) ? row->experiment : row->scenario,
                  row->variant);
}

static lb_shown show_level(const lb_headline *entry, size_t run) {
    const lb_row *const row = entry->rows[run];
    if (!is_rate(row)) {
        return lb_show_time(entry->times_us[run]);
    }
    /* A multiply-add is two operations. */
    return counts_flops(row) ? lb_show_number(2 * row->work / entry->times_us[run] / 1e6)
                             : lb_show_rate(row).amount;
}

/* In SPEED_WIDTH columns, also for the doubles of a card that has few units for them. */
static void put_speed(lb_document *document, const lb_headline *entry, double time_us) {
    const double speed = entry->times_us[0] / time_us;
    if (speed < 0.005) {
        lb_text_add(lb_put_cell(document), "<.01x");
    } else if (speed < 1) {
        lb_text_addf(lb_put_cell(document), "%.2fx", speed);
    } else {
        lb_text_addf(lb_put_cell(document), "%s%s", lb_show_number(speed).text,
                     isnan(speed) ? "" : "x");
    }
}

static void put_spread(lb_document *document, const lb_comparison *c, const lb_headline *entry) {
    double *const times_us = lb_allocate(c->run_count, sizeof *times_us);
    const char *slowest = "";
    double longest_us = 0;
    size_t count = 0;
    for (size_t run = 1; run < c->run_count; run++) {
        if (entry->rows[run] != NULL) {
            times_us[count++] = entry->times_us[run];
            slowest = entry->times_us[run] > longest_us ? c->runs[run].name : slowest;
            longest_us = fmax(longest_us, entry->times_us[run]);
        }
    }
    lb_sort(times_us, count);
    for (int half = 0; half <= 2; half++) {
        put_speed(document, entry, lb_quantile(times_us, count, half / 2.0));
    }
    lb_text_add(lb_put_cell(document), slowest);
    free(times_us);
}

static void put_head(lb_document *document, const lb_comparison *c, form chosen) {
    if (c->fleet) {
        lb_put_head(document, chosen.layout, LB_CELLS("", "base", "fastest", "median", "slowest"));
        return;
    }
    lb_put_head(document, chosen.layout, LB_CELLS(""));
    for (size_t run = 0; run < c->run_count; run++) {
        const char letter[] = {(char)('A' + run), '\0'};
        lb_text_add(lb_put_cell(document), chosen.letters ? letter : c->runs[run].name);
        if (run > 0 && chosen.times) {
            lb_text_add(lb_put_cell(document), "speed");
        }
    }
}

void lb_put_speeds(lb_document *document, const lb_comparison *c, const char *scenario) {
    const form chosen =
        c->fleet ? (form){.layout = {LB_TABLE_ROW, 1, {NAME_WIDTH}, "lrrrrl"}} : choose_form(c);
    size_t shown = 0;
    bool gaps = false;
    for (size_t i = 0; i < c->summary.count; i++) {
        const lb_headline *const entry = &c->summary.entries[i];
        if (scenario != NULL ? !lb_same(entry->rows[0]->scenario, scenario) : entry->minor) {
            continue;
        }
        if (shown++ == 0) {
            lb_put(document, lb_heading, "Best times, and speed against %s (above 1 is faster)",
                   c->runs[0].name);
            put_head(document, c, chosen);
        }
        lb_put_row(document, chosen.layout,
                   LB_CELLS(say_name(entry->rows[0]).text, show_level(entry, 0).text));
        if (c->fleet) {
            put_spread(document, c, entry);
        }
        for (size_t run = 1; !c->fleet && run < c->run_count; run++) {
            if (chosen.times) {
                lb_text_add(lb_put_cell(document), show_level(entry, run).text);
            }
            put_speed(document, entry, entry->times_us[run]);
            gaps = gaps || entry->rows[run] == NULL;
        }
    }
    for (size_t run = 0; shown > 0 && chosen.letters && run < c->run_count; run++) {
        lb_put(document, lb_item, "%c is %s", (char)('A' + run), c->runs[run].name);
    }
    if (gaps) {
        lb_put(document, lb_item, "A dash: that run has no time for the same job and size.");
    }
}
