#include "view/report/chapter.h"

#include <stdlib.h>
#include <string.h>

enum {
    DETAIL_MARGIN = 8,
};

static const char *const verdict_order[] = {"holds", "refuted", "no-effect", "inconclusive",
                                            "not-run"};

static size_t rank_of(const lb_claim_row *claim) {
    size_t rank = 0;
    while (rank < LB_COUNT(verdict_order) && !lb_same(verdict_order[rank], claim->verdict)) {
        rank++;
    }
    return rank;
}

static int by_verdict(const void *a, const void *b) {
    const lb_claim_row *const left = a;
    const lb_claim_row *const right = b;
    const int rank = (rank_of(left) > rank_of(right)) - (rank_of(left) < rank_of(right));
    const int verdict = rank != 0 ? rank : strcmp(left->verdict, right->verdict);
    return verdict != 0 ? verdict : strcmp(left->claim, right->claim);
}

static const char *short_name(const lb_chapter *chapter, const lb_claim_row *claim) {
    return claim->claim + strlen(chapter->scenario) + 1;
}

/* With `by_clause`, each clause that a semicolon ends starts a line. */
static void print_detail(lb_chapter *chapter, const char *label, const char *text, bool by_clause) {
    for (; *text != '\0'; label = "") {
        const char *const end = by_clause ? strstr(text, "; ") : NULL;
        const size_t length = end != NULL ? (size_t)(end - text) + 2 : strlen(text);
        lb_text_addf(&chapter->lead, "%*s%s", DETAIL_MARGIN, "", label);
        lb_text_add_bytes(&chapter->line, text, length);
        lb_chapter_print(chapter, LB_LABEL_COLUMNS);
        text += length;
    }
}

static void print_claim(lb_chapter *chapter, const lb_claim_row *claim) {
    lb_text_addf(&chapter->lead, "  %s", claim->verdict);
    lb_text_addf(&chapter->line, "%s [%s]", claim->text, short_name(chapter, claim));
    lb_chapter_print(chapter, LB_LABEL_COLUMNS);
    print_detail(chapter, "posted:", claim->posted, false);
    print_detail(chapter, "here:", claim->reason, true);
}

/* One line for each verdict, with the names of its claims. */
static void print_names(lb_chapter *chapter, const lb_claim_row *claims, size_t count) {
    for (size_t i = 0; i < count; i++) {
        lb_text_add(&chapter->line, short_name(chapter, &claims[i]));
        if (i + 1 < count && lb_same(claims[i + 1].verdict, claims[i].verdict)) {
            lb_text_add(&chapter->line, ", ");
        } else {
            lb_text_addf(&chapter->lead, "  %s", claims[i].verdict);
            lb_chapter_print(chapter, LB_LABEL_COLUMNS);
        }
    }
}

void lb_report_verdicts(lb_chapter *chapter) {
    const lb_run *const run = chapter->run;
    lb_claim_row *const claims = lb_chapter_array(chapter, run->claim_count, sizeof *claims);
    size_t count = 0;
    size_t not_run = 0;
    for (size_t i = 0; claims != NULL && i < run->claim_count; i++) {
        if (lb_claim_is_of(&run->claims[i], chapter->scenario)) {
            claims[count++] = run->claims[i];
            not_run += lb_same(run->claims[i].verdict, "not-run") ? 1 : 0;
        }
    }
    if (count == 0) {
        return;
    }
    qsort(claims, count, sizeof *claims, by_verdict);
    bool headed = !chapter->full;
    lb_chapter_heading(chapter, "Verdicts", &headed);
    if (not_run == count && count > 1) {
        lb_text_add(&chapter->lead, "  not-run");
        lb_text_addf(&chapter->line, "all %zu claims: %s", count,
                     lb_ran_on_cpu(run) ? "they need a GPU"
                                        : "the run lacks the points that they need");
        lb_chapter_print(chapter, LB_LABEL_COLUMNS);
    } else if (chapter->full) {
        for (size_t i = 0; i < count; i++) {
            fputs(i > 0 ? "\n" : "", chapter->stream);
            print_claim(chapter, &claims[i]);
        }
    } else {
        print_names(chapter, claims, count);
    }
}
