/* The answers and the best settings that differ between the runs. */
#include "analysis/rows.h"
#include "view/cliff.h"
#include "view/compare/sections.h"

#include <stdlib.h>

enum {
    LINES_FOR_A_SETTING = 8, /* with its heading, and the count of the others */
};

/* ---- Answers ---- */

lb_text *lb_put_verdicts(lb_document *document, const lb_comparison *comparison,
                         const lb_claim_row *claim) {
    const char **const values = (const char **)lb_allocate(comparison->run_count, sizeof *values);
    for (size_t i = 0; i < comparison->run_count; i++) {
        const lb_claim_row *const own = lb_claim_named(&comparison->runs[i], claim->claim);
        values[i] = own != NULL ? own->verdict : NULL;
    }
    lb_add_values(lb_put_note(document, lb_change_note, "verdict", "%s: ", claim->claim),
                  comparison, values);
    free((void *)values);
    return &document->text;
}

void lb_put_shift(lb_document *document, const lb_pair *pair, const lb_shift *shift) {
    const bool in_other = shift->other.after != NULL;
    const lb_cliff *const latest = in_other ? &shift->other : &shift->base;
    const lb_run *const run = in_other ? pair->other : pair->base;
    lb_text *const text =
        lb_put_note(document, lb_change_note, "cliff", "%s/%s: ", latest->after->scenario,
                    lb_say_curve(run, latest->after).text);
    if (in_other && shift->base.after != NULL) {
        lb_text_addf(text, "%s on %s, and %s on %s; ", lb_say_cliff(&shift->base).text,
                     pair->base->name, lb_say_cliff(latest).text, run->name);
    } else {
        lb_text_addf(text, "%s on %s, and under half of that on %s; ", lb_say_cliff(latest).text,
                     run->name, (in_other ? pair->base : pair->other)->name);
    }
    lb_add_causes(text, latest);
}

static void put_answers(lb_document *document, const lb_comparison *c) {
    const lb_run *const base = c->runs;
    for (lb_slice rest = lb_run_rows(base), rows; lb_slice_next(&rest, LB_BY_SCENARIO, &rows);) {
        const lb_row *const first = lb_main_experiment(base, rows).rows;
        for (size_t i = 0, told = 0; i < c->pair_count && told < LB_FLEET_RUNS; i++) {
            const lb_pair *const pair = &c->pairs[i];
            const lb_shifts shifts =
                lb_main_shifts_of(pair, lb_pair_group(pair, first, LB_BY_EXPERIMENT));
            if (shifts.count > 0) {
                lb_put_shift(document, pair, shifts.items);
                told++;
            }
        }
        for (size_t i = 0; i < base->claim_count; i++) {
            if (lb_claim_is_of(&base->claims[i], rows.rows->scenario) &&
                lb_verdicts_differ(c, base->claims[i].claim)) {
                lb_put_verdicts(document, c, &base->claims[i]);
            }
        }
    }
}

/* ---- Best settings ---- */

static void add_choice(lb_text *text, const lb_best_settings *choices, lb_advice advice) {
    if (choices->one_curve) {
        lb_add_advice(text, advice);
    } else {
        lb_add_setting(text, "", advice.round);
    }
}

static void put_subject(lb_document *document, const lb_row *row) {
    const bool has_job = row->job[0] != '\0' || row->cache[0] != '\0';
    lb_add_job_name(lb_put(document, lb_item, "%s/%s/%s%s", row->scenario, row->experiment,
                           row->variant, has_job ? ": " : ""),
                    row);
}

static double percent_over(const lb_row *row, const lb_best_setting *choice) {
    return 100 * (lb_row_us(row) / lb_row_us(choice->advice.best) - 1);
}

static void put_choice(lb_document *document, lb_layout layout, const lb_run *run,
                       const lb_best_settings *choices, const lb_best_setting *own) {
    const bool by_kernels =
        lb_compares_by_kernel_time(choices->base.advice.round, choices->other.advice.round);
    lb_text *const text = lb_put_listed(document, layout, run->name, 0);
    add_choice(text, choices, own->advice);
    lb_text_addf(text, ": %s. The other run's ",
                 lb_show_time(lb_time_by(own->advice.round, by_kernels).value).text);
    if (own->opposite == NULL || !lb_same_work(own->opposite, own->advice.best)) {
        lb_text_add(text, "setting was not tried here.");
    } else if (lb_row_is_timed(own->opposite)) {
        lb_text_addf(text, "setting costs %.1f%% here.", percent_over(own->opposite, own));
    } else {
        lb_text_addf(text, "setting has no time here: %s",
                     lb_or(own->opposite->reason, lb_status_name(own->opposite->status)));
    }
}

void lb_put_best_settings(lb_document *document, const lb_pair *pair,
                          const lb_best_settings *choices) {
    const lb_layout layout = {.kind = LB_NOTE, .depth = 2, .widths = {10}};
    put_subject(document, choices->base.advice.best);
    put_choice(document, layout, pair->base, choices, &choices->base);
    put_choice(document, layout, pair->other, choices, &choices->other);
    const lb_match *const shared = choices->compromise;
    if (!choices->one_curve && shared != NULL && shared->base != choices->base.advice.round &&
        shared->other != choices->other.advice.round) {
        lb_text *const text = lb_put_listed(document, layout, "compromise", 0);
        lb_add_setting(text, "", shared->base);
        lb_text_addf(text, " costs %.1f%% on %s and %.1f%% on %s.",
                     percent_over(shared->base, &choices->base), pair->base->name,
                     percent_over(shared->other, &choices->other), pair->other->name);
    }
}

static const char *say_choice(lb_arena *arena, const lb_best_settings *choices, lb_advice advice) {
    lb_text text = {0};
    add_choice(&text, choices, advice);
    return lb_text_move(&text, arena);
}

/* For the job of the row `job`, in one variant of the base. Two runs have room for the costs. Of
 * more, those that can use the base's setting go unnamed. */
static void put_settings(lb_document *document, const lb_comparison *c, const lb_row *variant,
                         const lb_row *job) {
    lb_arena arena = {0};
    const char **const values = (const char **)lb_arena_array(&arena, c->run_count, sizeof *values);
    const lb_row *subject = NULL;
    for (size_t i = 0; i < c->pair_count; i++) {
        const lb_pair *const pair = &c->pairs[i];
        const lb_best_list list =
            lb_best_settings_in(pair, lb_pair_group(pair, variant, LB_BY_VARIANT), &arena);
        for (size_t j = 0; j < list.count; j++) {
            const lb_best_settings *const choices = &list.items[j];
            if (!choices->differ || !lb_is_same_job(c->runs, choices->base.advice.best, job)) {
                continue;
            }
            if (c->pair_count == 1) {
                lb_put_best_settings(document, pair, choices);
            } else {
                subject = choices->base.advice.best;
                values[0] = say_choice(&arena, choices, choices->base.advice);
                values[i + 1] = say_choice(&arena, choices, choices->other.advice);
            }
        }
    }
    if (subject != NULL) {
        put_subject(document, subject);
        lb_add_values(lb_put(document, lb_subitem, "%s", ""), c, values);
    }
    lb_arena_free(&arena);
}

/* Of each scenario's main experiment, or of its others. */
static void put_all_settings(lb_document *document, const lb_comparison *c, bool of_main) {
    for (size_t i = 0; i < c->summary.count; i++) {
        const lb_row *const job = c->summary.entries[i].rows[0];
        lb_slice rest = lb_group_of(lb_run_rows(c->runs), job, LB_BY_SCENARIO);
        const lb_row *const first = lb_main_experiment(c->runs, rest).rows;
        for (lb_slice variant; lb_slice_next(&rest, LB_BY_VARIANT, &variant);) {
            if (lb_same(variant.rows->variant, job->variant) &&
                lb_same(variant.rows->experiment, first->experiment) == of_main) {
                put_settings(document, c, variant.rows, job);
            }
        }
    }
}

/* Ends the list under the last heading. Its last entries give way to a count, if they must. */
static void close_list(lb_document *document, size_t most_lines, size_t kept_free) {
    size_t dropped = 0;
    size_t start = document->count - 1;
    while (document->elements[start].layout.kind != LB_HEADING &&
           document->elements[start - 1].layout.kind != LB_HEADING) {
        if (document->elements[start].layout.depth == 1) {
            /* Each element takes a line, which spares printing a long document again and again. */
            if (start < most_lines &&
                lb_document_lines(document) + kept_free + (dropped > 0 ? 1 : 0) <= most_lines) {
                break;
            }
            document->count = start;
            dropped++;
        }
        start--;
    }
    if (dropped > 0) {
        lb_put(document, lb_item, "and %zu more, which --explain all has", dropped);
    }
    lb_drop_bare(document, lb_heading);
}

void lb_put_differences(lb_document *document, const lb_comparison *comparison, size_t most_lines) {
    const size_t before = document->count;
    lb_put(document, lb_heading, "Answers that differ");
    put_answers(document, comparison);
    close_list(document, most_lines, LINES_FOR_A_SETTING);
    lb_put(document, lb_heading, "Best settings that differ");
    put_all_settings(document, comparison, true);
    put_all_settings(document, comparison, false);
    close_list(document, most_lines, 0);
    if (document->count == before) {
        lb_put(document, lb_paragraph,
               "Where the runs can be compared, they have the same answers, and the same best "
               "settings for the kernels in the first table.");
    }
}
