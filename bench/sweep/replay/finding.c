#include "sweep/replay/finding.h"

#include "analysis/change.h"
#include "analysis/ranking/advice.h"

#include <math.h>
#include <stdlib.h>

/* A program's own conditions move a gain by a few percent, and must not turn it into a loss. */
static const double least_gain_percent = 5;

/* A launch that takes this much longer in the program waits for something that no shape changes,
 * such as page faults. */
static const double most_stretch = 1.5;

static bool has_matched(lb_outcome outcome) {
    return outcome == LB_MATCHES || outcome == LB_IS_UNPROVEN || outcome == LB_IS_SLOWER;
}

static void find_range(const lb_candidates *all, lb_kernel_finding *finding) {
    const uint64_t own_threads = lb_extent_total(all->plan->original.block);
    uint64_t least_tried = own_threads;
    uint64_t most_tried = own_threads;
    finding->least_threads = finding->most_threads = own_threads;
    for (const lb_candidate *each = all->items; each < all->items + all->count; each++) {
        const uint64_t threads = lb_extent_total(each->launch.shape.block);
        least_tried = threads < least_tried ? threads : least_tried;
        most_tried = threads > most_tried ? threads : most_tried;
        if (has_matched(each->trial.outcome) || each->trial.outcome == LB_ROUNDS) {
            finding->least_threads =
                threads < finding->least_threads ? threads : finding->least_threads;
            finding->most_threads =
                threads > finding->most_threads ? threads : finding->most_threads;
        }
    }
    finding->fails_below = least_tried < finding->least_threads;
    finding->fails_above = most_tried > finding->most_threads;
}

lb_kernel_finding lb_count_candidates(const lb_candidates *all) {
    lb_kernel_finding finding = {0};
    lb_allowance enough = {0};
    for (const lb_candidate *each = all->items; each < all->items + all->count; each++) {
        const lb_outcome outcome = each->trial.outcome;
        if (each->is_own || outcome == LB_UNTRIED) {
            continue;
        }
        finding.tried++;
        finding.matched += has_matched(outcome) ? 1 : 0;
        if (outcome == LB_IS_UNPROVEN && finding.unproven++ == 0) {
            snprintf(finding.hazard, sizeof finding.hazard, "%.99s", each->trial.reason);
        }
        finding.rounded += outcome == LB_ROUNDS ? 1 : 0;
        enough = outcome == LB_ROUNDS ? lb_allowance_wider(enough, each->trial.enough) : enough;
    }
    find_range(all, &finding);
    finding.tolerance = lb_show_allowance(enough);
    return finding;
}

static const lb_candidate *candidate_of(const lb_candidates *all, const lb_row *row) {
    const lb_sweep_plan *const plan = all->plan;
    lb_sweep_point point = {LB_GRID_RESCALED, (uint64_t)lb_row_setting(row, plan->x.name), 1, 0};
    if (plan->y.name != NULL) {
        point.y = (uint64_t)lb_row_setting(row, plan->y.name);
    }
    if (lb_same(row->variant, lb_grid_rule_names[LB_GRID_KEPT])) {
        point.rule = LB_GRID_KEPT;
    } else if (lb_same(row->variant, lb_grid_rule_names[LB_GRID_CHOSEN])) {
        point.rule = LB_GRID_CHOSEN;
        point.blocks = (uint64_t)lb_row_setting(row, plan->blocks.name);
    }
    return lb_candidate_at(all, point);
}

/* Each variant has it. The one of `variant` was timed in the same rounds as the others there. */
static const lb_row *own_row(const lb_candidates *all, const lb_run *run, const char *cache,
                             const char *variant) {
    const lb_row *found = NULL;
    for (const lb_row *row = run->rows; row < run->rows + run->row_count; row++) {
        const lb_candidate *const candidate = candidate_of(all, row);
        if (lb_same(row->cache, cache) && candidate != NULL && candidate->is_own &&
            (found == NULL || lb_same(row->variant, variant))) {
            found = row;
        }
    }
    return found;
}

/* Over all of the kernel's launches. Each capture stands for those that are most like it. */
static double gain_of(const lb_candidates *all, const lb_row *own, const lb_row *row) {
    const lb_candidate *const candidate = candidate_of(all, row);
    double left = 1;
    for (size_t i = 0; i < all->job->count; i++) {
        const lb_job_capture *const capture = &all->job->captures[i];
        const double before_us = i == 0 ? lb_row_us(own) : all->own_us[i];
        const double after_us = i == 0 ? lb_row_us(row) : candidate->times_us[i];
        const bool is_held_up = capture->program_us > most_stretch * before_us;
        left -= capture->share * (before_us - after_us) /
                (is_held_up ? capture->program_us : before_us);
    }
    return 1 / left;
}

static int by_time(const void *a, const void *b) {
    return LB_ORDER(lb_row_us(*(const lb_row *const *)a), lb_row_us(*(const lb_row *const *)b));
}

/* Of the rows that gain, with the fastest first. Where several tie, the simplest rule comes first,
 * and within it a round block or a small grid. */
static const lb_row *choose_among(const lb_row **rows, size_t count) {
    const lb_threshold tie = lb_within_run(LB_LEAST_EFFECT_PERCENT);
    const char *variant = rows[0]->variant;
    for (size_t rule = LB_GRID_RULES; rule-- > 0;) {
        for (size_t i = 0; i < count; i++) {
            if (lb_same(rows[i]->variant, lb_grid_rule_names[rule]) &&
                lb_is_tied(rows[0], rows[i], tie)) {
                variant = rows[i]->variant;
            }
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        rows[kept] = rows[i];
        kept += lb_same(rows[i]->variant, variant) ? 1 : 0;
    }
    if (!lb_same(variant, lb_grid_rule_names[LB_GRID_CHOSEN])) {
        return lb_roundest_tie(rows, kept);
    }
    const lb_row *smallest = rows[0];
    for (size_t i = 1; i < kept; i++) {
        if (rows[i]->blocks < smallest->blocks &&
            lb_row_us(rows[i]) <=
                lb_compare_rows(rows[0], rows[i], tie).limit * lb_row_us(rows[0])) {
            smallest = rows[i];
        }
    }
    return smallest;
}

static const lb_row *best_row(const lb_candidates *all, const lb_run *run, const char *cache) {
    const lb_row **const gaining = (const lb_row **)lb_allocate(run->row_count, sizeof *gaining);
    size_t count = 0;
    const lb_row *own = NULL;
    for (const lb_row *row = run->rows; row < run->rows + run->row_count; row++) {
        const lb_candidate *const candidate = candidate_of(all, row);
        if (row == run->rows || !lb_same(row->variant, row[-1].variant)) {
            own = own_row(all, run, cache, row->variant);
        }
        if (lb_row_is_timed(row) && lb_row_is_timed(own) && lb_same(row->cache, cache) &&
            candidate != NULL && !candidate->is_own && candidate->trial.outcome == LB_MATCHES &&
            lb_compare_rows(own, row, lb_within_run(LB_LEAST_EFFECT_PERCENT)).change ==
                LB_CHANGE_FASTER &&
            gain_of(all, own, row) >= 1 + least_gain_percent / 100) {
            gaining[count++] = row;
        }
    }
    qsort((void *)gaining, count, sizeof *gaining, by_time);
    const lb_row *const best = count > 0 ? choose_among(gaining, count) : NULL;
    free((void *)gaining);
    return best;
}

/* The share of the card's places for threads that a launch fills. */
static double fill_of(const lb_row *row) {
    return row->occupancy * fmin(row->waves, 1);
}

/* Only a cause that the figures leave little doubt of. */
static void give_cause(const lb_row *own, const lb_row *best, double sms, lb_error *cause) {
    /* An SM starts about this many blocks in a microsecond, however little they do. */
    const double starts_per_us = 10;
    const bool fills_more = fill_of(best) > 1.2 * fill_of(own);
    if (own->blocks / sms / lb_row_us(own) > starts_per_us && best->blocks < own->blocks) {
        lb_error_set(cause, "Starting %s blocks takes most of its time.",
                     lb_show_count(own->blocks).text);
    } else if (own->blocks < 0.8 * sms && best->blocks > own->blocks) {
        lb_error_set(cause, "Its grid leaves %.0f of the %.0f SMs idle.", sms - own->blocks, sms);
    } else if (fills_more && own->waves < 1) {
        lb_error_set(cause, "Its %s threads are too few to fill the card.",
                     lb_show_count(own->blocks * own->threads).text);
    } else if (fills_more) {
        lb_error_set(cause,
                     "An SM holds %.0f of its blocks, so occupancy is %.0f%%; it would be "
                     "%.0f%%.",
                     own->blocks_per_sm, 100 * own->occupancy, 100 * best->occupancy);
    }
}

bool lb_choose_launch(const lb_candidates *all, const lb_run *run, const char *cache,
                      lb_kernel_finding *finding, lb_error *error) {
    const lb_row *const best = best_row(all, run, cache);
    const lb_row *const own = own_row(all, run, cache, best != NULL ? best->variant : NULL);
    if (!lb_row_is_timed(own)) {
        return LB_FAIL(error, "the program's own launch got no time: %s",
                       own != NULL ? own->reason : "it was not measured");
    }
    finding->verdict = best != NULL ? LB_KERNEL_GAINS : LB_KERNEL_IS_BEST;
    finding->is_undecided = isnan(lb_time_of(own).low);
    snprintf(finding->doubt, sizeof finding->doubt, "%s",
             lb_or(own->reason, best != NULL ? best->reason : ""));
    if (best != NULL) {
        const lb_candidate *const chosen = candidate_of(all, best);
        lb_error cause = {""};
        give_cause(own, best, all->plan->card.sm_count, &cause);
        snprintf(finding->cause, sizeof finding->cause, "%.199s", cause.message);
        finding->rule = lb_sweep_rule(all->plan, chosen->point);
        finding->best = chosen->launch.shape;
        finding->must_divide = chosen->must_divide;
        finding->gain = gain_of(all, own, best);
    }
    return true;
}
