#include "sweep/command/answer.h"

#include "analysis/change.h"
#include "view/report/advice.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void add_rule(lb_text *text, const lb_swept_kernel *kernel) {
    const lb_launch_rule *const rule = &kernel->finding.rule;
    const lb_shape *const own = &kernel->shape;
    const lb_shape *const best = &kernel->finding.best;
    lb_text_add(text, "Use ");
    if (rule->grid == LB_GRID_CHOSEN) {
        lb_text_addf(text, "%s blocks%s of ", lb_show_count((double)rule->blocks).text,
                     lb_extent_total(own->grid) > own->grid[0] ? " across," : "");
    }
    const bool loses_a_side = own->block[1] > 1 && lb_extent_total(best->block) == best->block[0];
    lb_text_addf(text, "%s%s threads", lb_show_extent(best->block).text, loses_a_side ? "x1" : "");
    if (rule->grid != LB_GRID_CHOSEN) {
        lb_text_add(text, rule->grid == LB_GRID_KEPT
                              ? ", and the same grid"
                              : ", and enough blocks to cover the same elements");
    }
    if (kernel->has_other_blocks) {
        lb_text_addf(text, ", where it now has %s threads", lb_show_extent(own->block).text);
    }
    lb_text_add(text, ".");
    if (best->shared_bytes != own->shared_bytes) {
        lb_text_addf(
            text, " Give it %" PRIu64 " bytes of dynamic shared memory in place of %" PRIu64 "%s.",
            best->shared_bytes, own->shared_bytes,
            best->shared_bytes > LB_USUAL_SHARED_BYTES && best->shared_bytes > own->shared_bytes
                ? ", and allow that with cudaFuncSetAttribute"
                : "");
    }
    for (size_t i = 0; i < rule->followers.count; i++) {
        lb_text_addf(text, " Set argument %" PRIu64 " to %s.", rule->followers.numbers[i],
                     rule->followers.formulas[i].text);
    }
    if (kernel->finding.must_divide) {
        lb_text_add(text, " It has no bounds test, so the block must divide the elements.");
    }
}

static void add_launches(lb_text *text, const lb_swept_kernel *kernel) {
    const lb_sweep_job *const job = &kernel->job;
    uint64_t places[LB_MOST_CAPTURES];
    size_t count = 0;
    for (uint64_t last = 0;; last = places[count++]) {
        uint64_t next = UINT64_MAX;
        for (size_t i = 0; i < job->count; i++) {
            const uint64_t place = job->captures[i].launch;
            next = place > last && place < next ? place : next;
        }
        if (next == UINT64_MAX) {
            break;
        }
        places[count] = next;
    }
    lb_text_add(text, count == 1 ? "launch" : "launches");
    for (size_t i = 0; i < count; i++) {
        const char *const joint = i + 1 < count ? "," : " and";
        lb_text_addf(text, "%s %" PRIu64, i == 0 ? "" : joint, places[i]);
    }
    if (kernel->launches > 0 && !kernel->has_other_blocks) {
        lb_text_addf(text, " of %s", lb_show_count((double)kernel->launches).text);
    }
}

static void add_counts(lb_text *text, const lb_kernel_finding *finding) {
    if (finding->matched + finding->rounded == 0) {
        lb_text_addf(text, "None of the %zu other launches that were tried gives the same output.",
                     finding->tried);
        return;
    }
    lb_text_addf(text, "Of %zu other %s, %zu gave the same output", finding->tried,
                 finding->tried == 1 ? "launch" : "launches", finding->matched);
    if (finding->unproven > 0 && finding->unproven == finding->matched) {
        lb_text_addf(text, ", but none of those is known to be safe: %s", finding->hazard);
    } else if (finding->unproven > 0) {
        lb_text_addf(text, ", though %zu of those may not for other input", finding->unproven);
    }
    lb_text_add(text, ".");
}

static void add_range(lb_text *text, const lb_kernel_finding *finding) {
    if (finding->fails_below && finding->least_threads < finding->most_threads) {
        lb_text_addf(text, " It worked only from %" PRIu64 " threads", finding->least_threads);
        lb_text_addf(text, finding->fails_above ? " to %" PRIu64 "." : ".", finding->most_threads);
    } else if (finding->fails_above && finding->least_threads < finding->most_threads) {
        lb_text_addf(text, " It worked only up to %" PRIu64 " threads.", finding->most_threads);
    }
}

/* For each launch, since the second run may make more or fewer. */
static double confirmed_gain(const lb_swept_kernel *kernel) {
    return (kernel->time_us / (double)kernel->timed) /
           (kernel->confirmed_us / (double)kernel->confirmed_timed);
}

/* The launches of a graph stay as they were, and may hide a gain. */
static bool is_refuted(const lb_swept_program *program, const lb_swept_kernel *kernel) {
    const double least_gain = 1 + (kernel->is_in_graph ? -1 : 1) * LB_LEAST_EFFECT_PERCENT / 100;
    return program->confirmed_status != NULL && kernel->finding.verdict == LB_KERNEL_GAINS &&
           (!lb_same(program->status, program->confirmed_status) ||
            (kernel->was_changed && confirmed_gain(kernel) < least_gain));
}

static void add_advice(lb_text *text, const lb_swept_program *program,
                       const lb_swept_kernel *kernel, const char *tolerance) {
    const lb_kernel_finding *const finding = &kernel->finding;
    if (is_refuted(program, kernel)) {
        lb_text_addf(
            text, "Keep your launch: %s seemed faster, and the second run did not bear that out.",
            lb_show_shape(&finding->best).text);
        return;
    }
    if (program->confirmed_status != NULL && (!kernel->was_changed || kernel->is_in_graph)) {
        lb_text_add(text,
                    "--confirm could not change all its launches, so time this change yourself. ");
    } else if (kernel->was_changed && kernel->confirmed_timed != kernel->timed) {
        lb_text_addf(text, "The second run launched it %s and the first %s; each gained %.2fx. ",
                     lb_show_several(kernel->confirmed_timed, "time").text,
                     lb_show_several(kernel->timed, "time").text, confirmed_gain(kernel));
    }
    add_rule(text, kernel);
    lb_text_addf(text, "%s%s", finding->cause[0] != '\0' ? " " : "", finding->cause);
    lb_text_add(text, " Checked on ");
    add_launches(text, kernel);
    lb_text_addf(text, ", with the same output%s%s.", tolerance != NULL ? " within " : "",
                 lb_or(tolerance, ""));
    if (kernel->missed_us > 0) {
        lb_text_addf(text, " Its longest, of %s, was not captured; --launch can name it.",
                     lb_show_time(kernel->missed_us).text);
    }
}

static void add_note(lb_text *text, const lb_swept_program *program, const lb_swept_kernel *kernel,
                     const char *tolerance) {
    const lb_kernel_finding *const finding = &kernel->finding;
    if (kernel->has_twin) {
        lb_text_addf(text, "This is %.200s. ", kernel->kernel);
    }
    if (finding->verdict == LB_KERNEL_UNSWEPT) {
        lb_text_addf(text, "Not swept: %s", finding->reason.message);
        return;
    }
    if (finding->verdict == LB_KERNEL_GAINS) {
        add_advice(text, program, kernel, tolerance);
    } else if (finding->tried > 0) {
        add_counts(text, finding);
    } else {
        lb_text_add(text, "No other launch was tried.");
    }
    add_range(text, finding);
    if (finding->is_undecided) {
        lb_text_add(text, " So few rounds cannot tell a gain from noise; leave out --rounds.");
    }
    if (finding->doubt[0] != '\0') {
        lb_text_addf(text, " Of its times: %s.", finding->doubt);
    }
    if (finding->rounded > 0) {
        lb_text_addf(text,
                     " %zu %s by what looks like rounding. To time those too, add --tolerance %s",
                     finding->rounded, finding->rounded == 1 ? "launch differs" : "launches differ",
                     finding->tolerance.text);
    }
}

static lb_place best_of(const lb_kernel_finding *finding) {
    switch (finding->verdict) {
    case LB_KERNEL_GAINS:
        return lb_show_shape(&finding->best);
    case LB_KERNEL_IS_BEST:
        if (finding->is_undecided || finding->rounded > finding->matched || finding->tried == 0 ||
            (finding->matched > 0 && finding->unproven == finding->matched)) {
            return (lb_place){"cannot tell"};
        }
        return finding->matched > 0 ? (lb_place){"none is faster"}
                                    : (lb_place){"no other is right"};
    case LB_KERNEL_UNSWEPT:
        return (lb_place){"not swept"};
    case LB_KERNEL_UNFINISHED:
        break;
    }
    return (lb_place){"stopped"};
}

static void set_time(lb_run *run, const char *key, double time_us) {
    if (time_us > 0) {
        lb_run_set_factf(run, key, "%.3f", time_us);
    }
}

void lb_add_sweep_facts(lb_run *run, const lb_swept_program *program, const char *tolerance) {
    set_time(run, "gpu_us", program->time_us);
    set_time(run, "confirmed_gpu_us", program->confirmed_us);
    lb_run_set_fact(run, "program_status", program->status);
    lb_run_set_fact(run, "confirmed_status", program->confirmed_status);
    for (size_t i = 0; i < program->count; i++) {
        const lb_swept_kernel *const kernel = &program->kernels[i];
        lb_text note = {0};
        add_note(&note, program, kernel, tolerance);
        lb_run_set_fact(run, lb_kernel_key(i, "name").text, kernel->name.text);
        lb_run_set_factf(run, lb_kernel_key(i, "signature").text, "%.1000s", kernel->kernel);
        set_time(run, lb_kernel_key(i, "us").text, kernel->time_us);
        lb_run_set_fact(run, lb_kernel_key(i, "launch").text, lb_show_shape(&kernel->shape).text);
        lb_run_set_fact(run, lb_kernel_key(i, "best").text,
                        is_refuted(program, kernel) ? "withdrawn" : best_of(&kernel->finding).text);
        if (kernel->finding.verdict == LB_KERNEL_GAINS && !is_refuted(program, kernel)) {
            lb_run_set_factf(run, lb_kernel_key(i, "gain").text, "%.4f", kernel->finding.gain);
        }
        set_time(run, lb_kernel_key(i, "confirmed_us").text, kernel->confirmed_us);
        lb_run_set_fact(run, lb_kernel_key(i, "note").text, lb_text_string(&note));
        lb_text_free(&note);
    }
}

bool lb_advice_is_refuted(const lb_swept_program *program) {
    for (size_t i = 0; i < program->count; i++) {
        if (is_refuted(program, &program->kernels[i])) {
            return true;
        }
    }
    return false;
}
