/* The runs that are installed with the product, as a measure of what is normal. */
#include "cli/run/run.h"

#include "store/folder.h"
#include "store/read.h"
#include "view/compare/compare.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

/* In a build tree this is a link to the checkout's results/, which holds the user's own runs too.
 */
static const char from_programs[] = "../share/launchbench/results";

typedef struct candidate {
    lb_run run;
    lb_path folder;
    bool other_card;
    size_t compared; /* points */
} candidate;

static int is_named_by_hand(const struct dirent *entry) {
    return entry->d_name[0] != '.' && !lb_folder_is_dated(entry->d_name);
}

static bool share(const lb_run *a, const lb_run *b, const char *fact) {
    return lb_same(lb_run_fact(a, fact), lb_run_fact(b, fact));
}

/* run.csv alone rules most runs out, among them this one and any copy of it. */
static bool may_serve(const char *folder, const lb_run *run) {
    lb_run facts = {0};
    lb_path file;
    lb_error unreadable;
    const bool serves = lb_path_format(&file, &unreadable, "%s/run.csv", folder) &&
                        lb_facts_read(&facts, file.text, &unreadable) &&
                        lb_same_model(&facts, run) && !lb_condition_of(&facts).partial &&
                        !(share(&facts, run, "uuid") && share(&facts, run, "started"));
    lb_run_free(&facts);
    return serves;
}

/* A card that has always been slow would look normal beside its own runs. */
static bool is_better(const candidate *a, const candidate *b) {
    if (b->run.row_count == 0 || a->other_card != b->other_card) {
        return b->run.row_count == 0 || a->other_card;
    }
    return a->compared != b->compared
               ? a->compared > b->compared
               : strcmp(lb_run_fact(&a->run, "started"), lb_run_fact(&b->run, "started")) < 0;
}

static void offer(candidate *best, const char *results, const char *name, const lb_run *run) {
    candidate found = {0};
    lb_error unreadable;
    if (lb_path_format(&found.folder, &unreadable, "%s/%s", results, name) &&
        may_serve(found.folder.text, run) &&
        lb_run_read(&found.run, found.folder.text, &unreadable)) {
        lb_pair pair = lb_pair_of(&found.run, run, LB_LEAST_EFFECT_PERCENT);
        found.compared = lb_tally_of(pair.matches).compared;
        found.other_card = !share(&found.run, run, "uuid");
        lb_pair_free(&pair);
        if (found.compared > 0 && is_better(&found, best)) {
            const candidate displaced = *best;
            *best = found;
            found = displaced;
        }
    }
    lb_run_free(&found.run);
}

void lb_add_shipped_likeness(lb_text *line, const lb_run *run) {
    lb_path programs;
    lb_path link;
    lb_path results;
    lb_error absent;
    if (lb_run_is_on_cpu(run) || !lb_own_folder(&programs, &absent) ||
        !lb_path_format(&link, &absent, "%s/%s", programs.text, from_programs) ||
        !lb_resolve_folder(link.text, &results, &absent)) {
        return;
    }
    struct dirent **entries = NULL;
    const int count = scandir(results.text, &entries, is_named_by_hand, alphasort);
    candidate best = {0};
    for (int i = 0; i < count; i++) {
        offer(&best, results.text, entries[i]->d_name, run);
        free(entries[i]);
    }
    free((void *)entries);
    if (best.run.row_count > 0) {
        lb_pair pair = lb_pair_of(&best.run, run, LB_LEAST_EFFECT_PERCENT);
        lb_add_likeness(line, &pair, best.folder.text);
        lb_pair_free(&pair);
    }
    lb_run_free(&best.run);
}
