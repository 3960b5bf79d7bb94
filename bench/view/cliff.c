#include "view/cliff.h"

#include "view/bound.h"

#include <math.h>
#include <stdio.h>

static bool is_located(const lb_cliff *cliff) {
    return cliff->after->value - cliff->before->value <= 1;
}

lb_place lb_cliff_place(const lb_cliff *cliff) {
    return lb_show_span(is_located(cliff) ? cliff->after : cliff->before, "to", cliff->after);
}

lb_phrase lb_cliff_step(const lb_cliff *cliff) {
    return cliff->ratio >= 2 ? lb_say("%sx", lb_show_number(cliff->ratio).text)
                             : lb_say("%+.0f%%", 100 * (cliff->ratio - 1));
}

lb_phrase lb_say_cliff(const lb_cliff *cliff) {
    return lb_say("%s%s %s %s", lb_cliff_step(cliff).text, lb_cliff_qualifier(cliff),
                  is_located(cliff) ? "at" : "from", lb_cliff_place(cliff).text);
}

const char *lb_cliff_qualifier(const lb_cliff *cliff) {
    return lb_cliff_is_beyond_trend(cliff) ? " beyond the trend" : "";
}

/* ---- Causes ---- */

static lb_shown show_share(double share) {
    lb_shown shown;
    snprintf(shown.text, sizeof shown.text, "%.0f%%", 100 * share);
    return shown;
}

static lb_shown show_sectors(double sectors) {
    return lb_show_bytes(32 * sectors);
}

/* What the sentence of a cause is made from. */
typedef struct parts {
    const lb_cliff *cliff;
    const lb_cause *cause;
    const char *name;
    lb_shown before;
    lb_shown after;
} parts;

static void say_count(lb_text *text, const parts *of) {
    lb_text_addf(text, "%s %s from %s to %s", of->name,
                 of->cause->after > of->cause->before ? "rise" : "fall", of->before.text,
                 of->after.text);
}

static void say_counter(lb_text *text, const parts *of) {
    lb_text_addf(text, "%s goes from %s to %s", of->name, of->before.text, of->after.text);
}

static void say_residency(lb_text *text, const parts *of) {
    const double limit = of->cause->limit;
    say_count(text, of);
    switch (of->cause->limiter) {
    case LB_LIMITER_WARPS:
        lb_text_add(text, " (the SM's limit on warps)");
        break;
    case LB_LIMITER_BLOCKS:
        lb_text_add(text, " (the SM's limit on blocks)");
        break;
    case LB_LIMITER_REGISTERS:
        lb_text_addf(text, " (%s registers a thread)", lb_show_count(limit).text);
        break;
    case LB_LIMITER_SHARED_BYTES:
        lb_text_addf(text, " (%s of shared memory a block)", lb_show_bytes(limit).text);
        break;
    case LB_LIMITER_UNKNOWN:
        break;
    }
}

static void say_warps(lb_text *text, const parts *of) {
    const double in_last = fmod(lb_slow_side(of->cliff)->threads, LB_WARP);
    say_count(text, of);
    if (in_last > 0 && of->cliff->ratio > 1) {
        lb_text_addf(text, ", and the last warp has only %s",
                     lb_show_several((size_t)in_last, "thread").text);
    }
}

/* Without a count of all its launches, a row does not tell where the results are joined. */
static void say_blocks(lb_text *text, const parts *of) {
    say_count(text, of);
    if (of->cause->before == 1 && of->cliff->ratio > 1) {
        lb_text_addf(text, ", whose results may take a second %s to join",
                     isnan(of->cliff->after->all_launches) ? "launch or stage" : "stage");
    }
}

static void say_launches(lb_text *text, const parts *of) {
    if (of->cause->before == 1 && of->cause->after == 2) {
        lb_text_add(text, "the job takes a second launch");
    } else {
        say_count(text, of);
    }
}

static void say_working_set(lb_text *text, const parts *of) {
    const lb_cause *const cause = of->cause;
    const char *const short_of_l2 =
        cause->before > cause->limit / 2 ? "nears the size of" : "outgrows half of";
    lb_text_addf(text, "the working set %s L2 (%s, then %s; L2 holds %s)",
                 cause->after > cause->limit ? "outgrows" : short_of_l2, of->before.text,
                 of->after.text, lb_show_bytes(cause->limit).text);
}

static void say_alignment(lb_text *text, const parts *of) {
    lb_text_addf(text,
                 of->cliff->ratio > 1
                     ? "the data is misaligned (the size is no longer a multiple of %.0f)"
                     : "alignment returns (the size is again a multiple of %.0f)",
                 of->cause->limit);
}

static void say_other_kernel(lb_text *text, const parts *of) {
    lb_text_addf(text, "another kernel runs (%s registers a thread, after %s)", of->after.text,
                 of->before.text);
}

static void say_more_work(lb_text *text, const parts *of) {
    lb_text_addf(text, "the slow side has more work for %s (busy for %s, then %s)",
                 lb_bound_label(lb_bound_of(of->cliff->before)), of->before.text, of->after.text);
}

static const struct {
    void (*say)(lb_text *text, const parts *of);
    lb_shown (*show)(double figure);
    const char *name;
} wordings[LB_CAUSE_KINDS] = {
    [LB_CAUSE_RESIDENT_BLOCKS] = {say_residency, lb_show_count, "resident blocks"},
    [LB_CAUSE_WAVES] = {say_count, lb_show_count, "waves"},
    [LB_CAUSE_SPILLS] = {say_count, lb_show_count, "spilled local bytes a thread"},
    [LB_CAUSE_WORKING_SET] = {say_working_set, lb_show_bytes, NULL},
    [LB_CAUSE_ALIGNMENT] = {say_alignment, lb_show_count, NULL},
    [LB_CAUSE_OTHER_KERNEL] = {say_other_kernel, lb_show_count, NULL},
    [LB_CAUSE_BUSIEST_SM] = {say_count, lb_show_count, "blocks to run on the busiest SM"},
    [LB_CAUSE_BLOCKS] = {say_blocks, lb_show_count, "blocks"},
    [LB_CAUSE_LAUNCHES] = {say_launches, lb_show_count, "launches"},
    [LB_CAUSE_WARPS] = {say_warps, lb_show_count, "warps a block"},
    [LB_CAUSE_THREADS] = {say_count, lb_show_count, "threads a block"},
    [LB_CAUSE_LOOP_TRIPS] = {say_count, lb_show_count, "loop trips of the slowest warp"},
    [LB_CAUSE_OCCUPANCY] = {say_counter, show_share, "achieved occupancy"},
    [LB_CAUSE_LOCAL_SECTORS] = {say_counter, show_sectors, "local-memory traffic"},
    [LB_CAUSE_DRAM_BYTES] = {say_counter, lb_show_bytes, "DRAM traffic"},
    [LB_CAUSE_LOAD_SECTORS] = {say_counter, lb_show_number, "the sector count of a load"},
    [LB_CAUSE_STORE_SECTORS] = {say_counter, lb_show_number, "the sector count of a store"},
    [LB_CAUSE_BANK_CONFLICTS] = {say_counter, show_share, "the share of bank conflicts"},
    [LB_CAUSE_ACTIVE_LANES] = {say_counter, lb_show_number, "the number of active lanes"},
    [LB_CAUSE_L1_HITS] = {say_counter, show_share, "L1's hit rate"},
    [LB_CAUSE_L2_HITS] = {say_counter, show_share, "L2's hit rate"},
    [LB_CAUSE_MORE_WORK] = {say_more_work, lb_show_time, NULL},
};

static void add_list(lb_text *text, const char *lead, const lb_cliff *cliff,
                     const lb_causes *list) {
    for (size_t i = 0; i < list->count; i++) {
        const lb_cause *const cause = &list->items[i];
        const parts of = {cliff, cause, wordings[cause->kind].name,
                          wordings[cause->kind].show(cause->before),
                          wordings[cause->kind].show(cause->after)};
        lb_text_add(text, i > 0 ? ", and " : lead);
        wordings[cause->kind].say(text, &of);
    }
}

void lb_add_causes(lb_text *text, const lb_cliff *cliff) {
    add_list(text, "", cliff, &cliff->causes);
    if (cliff->causes.count == 0) {
        lb_text_add(text, "unexplained");
    }
    if (cliff->causes.count == 0 && cliff->may_be_misaligned) {
        lb_text_add(text,
                    ", but the slower size is no multiple of 32, so its data may be misaligned");
    }
}

void lb_add_evidence(lb_text *text, const lb_cliff *cliff) {
    add_list(text, "; ", cliff, &cliff->supporting);
    if (cliff->bound_moves) {
        lb_text_addf(text, "; the bound moves from %s to %s",
                     lb_bound_label(lb_bound_of(cliff->before)),
                     lb_bound_label(lb_bound_of(cliff->after)));
    }
}
