/* Forum against tuned against floor. Rows with one `job` and `cache` did the same work, in whatever
 * experiment, so each variant is represented by its best row for that job. */

#include "base/units.h"
#include "view/report/chapter.h"

#include <stdlib.h>
#include <string.h>

enum {
    JOB_COLUMNS = 24,
    NOTE_COLUMNS = 45,
    NO_RANK = 5,
};

/* A variant's best row for one job, beside the best tuned row. */
typedef struct entry {
    const lb_row *row;
    const lb_row *tuned;
    size_t rows; /* how many rows it is the best of */
} entry;

typedef struct job {
    const entry *entries;
    size_t count;
    size_t rows;
} job;

static size_t rank_of(const lb_row *row) {
    static const char *const roles[NO_RANK] = {"forum", "alternative", "library", "ceiling",
                                               "tuned"};
    size_t rank = 0;
    while (rank < NO_RANK && !lb_same(roles[rank], row->role)) {
        rank++;
    }
    return rank;
}

static int first_of(int a, int b) {
    return a != 0 ? a : b;
}

static int job_order(const lb_row *a, const lb_row *b) {
    return first_of(strcmp(a->cache, b->cache), strcmp(a->job, b->job));
}

static int variant_order(const lb_row *a, const lb_row *b) {
    return first_of((int)rank_of(a) - (int)rank_of(b), strcmp(a->variant, b->variant));
}

static int by_job(const void *left, const void *right) {
    const lb_row *const a = ((const entry *)left)->row;
    const lb_row *const b = ((const entry *)right)->row;
    const int time = (a->median_us > b->median_us) - (a->median_us < b->median_us);
    return first_of(first_of(job_order(a, b), variant_order(a, b)),
                    first_of(time, lb_row_order(a, b)));
}

static double over_tuned(const entry *item) {
    return item->row->median_us / item->tuned->median_us;
}

static int by_variant(const void *left, const void *right) {
    const entry *const a = left;
    const entry *const b = right;
    const int ratio = (over_tuned(a) > over_tuned(b)) - (over_tuned(a) < over_tuned(b));
    return first_of(first_of(strcmp(a->row->cache, b->row->cache), variant_order(a->row, b->row)),
                    first_of(ratio, strcmp(a->row->job, b->row->job)));
}

/* ---- Gathering ---- */

static size_t keep_best_rows(entry *entries, size_t count) {
    qsort(entries, count, sizeof *entries, by_job);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || job_order(entries[kept - 1].row, entries[i].row) != 0 ||
            variant_order(entries[kept - 1].row, entries[i].row) != 0) {
            entries[kept++] = entries[i];
        }
        entries[kept - 1].rows++;
    }
    return kept;
}

static job job_at(const entry *entries, size_t count, size_t first) {
    job found = {.entries = &entries[first]};
    for (size_t i = first; i < count && job_order(entries[i].row, entries[first].row) == 0; i++) {
        found.count++;
        found.rows += entries[i].rows;
    }
    return found;
}

/* Keeps the jobs that have a tuned row, less their controls. */
static size_t keep_tuned_jobs(entry *entries, size_t count) {
    size_t kept = 0;
    for (size_t first = 0; first < count;) {
        const job next = job_at(entries, count, first);
        const lb_row *tuned = NULL;
        for (size_t i = 0; i < next.count; i++) {
            const lb_row *const row = next.entries[i].row;
            if (lb_same(row->role, "tuned") &&
                (tuned == NULL || row->median_us < tuned->median_us)) {
                tuned = row;
            }
        }
        for (size_t i = 0; tuned != NULL && i < next.count; i++) {
            const lb_row *const row = next.entries[i].row;
            if (rank_of(row) != NO_RANK) {
                entries[kept++] = (entry){row, tuned, next.rows};
            }
        }
        first += next.count;
    }
    return kept;
}

/* The job that a scenario is about is the one that it measures most; of equals, the longest. */
static bool matters_more(job a, job b) {
    const bool a_forum = lb_same(a.entries->row->role, "forum");
    if (a_forum != lb_same(b.entries->row->role, "forum")) {
        return a_forum;
    }
    if (a.entries->rows != b.entries->rows) {
        return a.entries->rows > b.entries->rows;
    }
    return a.entries->tuned->median_us > b.entries->tuned->median_us;
}

/* ---- Printing ---- */

static void add_job_name(lb_text *text, const lb_row *row) {
    lb_text_addf(text, "%s%s%s cache", row->job, row->job[0] != '\0' ? ", " : "",
                 lb_or(row->cache, "any"));
}

/* The floor does not bind these, so the reader has to be told. */
static bool is_alternative(const lb_row *row) {
    return lb_same(row->role, "alternative");
}

static void add_configuration(lb_text *text, const lb_run *run, const lb_row *row) {
    const size_t length = text->length;
    if (!lb_axis_is_size(run, row)) {
        lb_text_addf(text, " %s=%.0f", row->axis, row->value);
    }
    lb_add_other_settings(text, row->params, row->job, row->job);
    if (is_alternative(row)) {
        lb_text_add(text, " (another algorithm)");
    } else if (text->length == length && !lb_same(row->variant, row->role)) {
        lb_text_addf(text, " (%s)", row->role);
    }
}

static void print_table_row(lb_chapter *chapter, const char *name, double time_us,
                            const lb_row *tuned) {
    lb_text_addf(&chapter->lead, "    %-*s %9s %8sx", JOB_COLUMNS - 5, name,
                 lb_show_time(time_us).text, lb_show_number(time_us / tuned->median_us).text);
    lb_chapter_print(chapter, NOTE_COLUMNS);
}

static void print_table(lb_chapter *chapter, job chosen) {
    const lb_row *const tuned = chosen.entries->tuned;
    add_job_name(&chapter->line, tuned);
    lb_chapter_print(chapter, 2);
    for (size_t i = 0; i < chosen.count; i++) {
        const lb_row *const row = chosen.entries[i].row;
        add_configuration(&chapter->line, chapter->run, row);
        print_table_row(chapter, row->variant, row->median_us, tuned);
    }
    if (tuned->floor_us > 0) {
        lb_text_addf(&chapter->line, "tuned reaches %.0f%% of this speed",
                     100 * tuned->floor_us / tuned->median_us);
        print_table_row(chapter, "floor", tuned->floor_us, tuned);
    }
}

static void print_sentence(lb_chapter *chapter, job chosen, bool first) {
    const lb_row *const tuned = chosen.entries->tuned;
    lb_text *const line = &chapter->line;
    lb_text_addf(line, "%s %s", tuned->variant, lb_show_time(tuned->median_us).text);
    for (size_t i = 0; i < chosen.count; i++) {
        const entry *const item = &chosen.entries[i];
        if (item->row != tuned) {
            lb_text_addf(line, ", %s %s (%sx%s)", item->row->variant,
                         lb_show_time(item->row->median_us).text,
                         lb_show_number(over_tuned(item)).text,
                         is_alternative(item->row) ? ", another algorithm" : "");
        }
    }
    if (tuned->floor_us > 0) {
        lb_text_addf(line, ", floor %s", lb_show_time(tuned->floor_us).text);
    }
    lb_text_add(line, "; ");
    add_job_name(line, tuned);
    lb_text_add(&chapter->lead, first ? "  at best" : "");
    lb_chapter_print(chapter, LB_LABEL_COLUMNS);
}

static void add_extreme(lb_text *line, const entry *item, const entry *other) {
    lb_text_addf(line, "%sx at", lb_show_number(over_tuned(item)).text);
    lb_add_other_settings(line, item->row->job, other->row->job, other->row->job);
}

/* Each variant against tuned, over all the jobs that both did. */
static void print_ranges(lb_chapter *chapter, entry *entries, size_t count) {
    qsort(entries, count, sizeof *entries, by_variant);
    bool headed = false;
    for (size_t first = 0, end = 0; first < count; first = end) {
        const lb_row *const row = entries[first].row;
        while (end < count && lb_same(entries[end].row->cache, row->cache) &&
               variant_order(entries[end].row, row) == 0) {
            end++;
        }
        if (end - first < 2 || lb_same(row->role, "tuned")) {
            continue;
        }
        if (!headed) {
            fputs("  The least and the greatest multiple, over all jobs\n", chapter->stream);
            headed = true;
        }
        lb_text_addf(&chapter->lead, "    %s, %s", row->variant, row->cache);
        add_extreme(&chapter->line, &entries[first], &entries[end - 1]);
        lb_text_add(&chapter->line, " to ");
        add_extreme(&chapter->line, &entries[end - 1], &entries[first]);
        lb_chapter_print(chapter, JOB_COLUMNS);
    }
}

bool lb_report_jobs(lb_chapter *chapter) {
    entry *const entries = lb_chapter_array(chapter, chapter->rows.count, sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    size_t count = 0;
    for (size_t i = 0; i < chapter->rows.count; i++) {
        if (lb_row_is_timed(&chapter->rows.rows[i])) {
            entries[count++].row = &chapter->rows.rows[i];
        }
    }
    count = keep_tuned_jobs(entries, keep_best_rows(entries, count));

    bool headed = false;
    job chosen = {0};
    for (size_t first = 0; first < count;) {
        const job next = job_at(entries, count, first);
        chosen = chosen.count == 0 || matters_more(next, chosen) ? next : chosen;
        first += next.count;
        if (first < count && lb_same(entries[first].row->cache, next.entries->row->cache)) {
            continue;
        }
        if (chapter->full) {
            lb_chapter_heading(chapter,
                               "How fast the job can go: best times, and as multiples of tuned's",
                               &headed);
            print_table(chapter, chosen);
        } else {
            print_sentence(chapter, chosen, !headed);
            headed = true;
        }
        chosen = (job){0};
    }
    if (chapter->full) {
        print_ranges(chapter, entries, count);
    }
    return count > 0;
}
