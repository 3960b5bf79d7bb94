#include "analysis/compare/odd.h"

#include "analysis/card.h"
#include "analysis/compare/change.h"

#include <math.h>

enum {
    LEVELS = LB_AT_POINT, /* those at which points are averaged */
};

/* Healthy cards have differed by 18% at a single point, far more than in any mean. */
static const double point_gap_percent = 25;

/* Wide intervals excuse no more than this, or a card could hide in its own noise. */
static const double most_noise = 0.15;

/* Over a run's points in one part, as logarithms. */
typedef struct sums {
    double ratio;    /* to the typical time */
    double floor;    /* the least effect in microseconds, as a share of that time */
    double variance; /* by the points' intervals */
    double count;
    const lb_row *row;
} sums;

typedef struct peer {
    const lb_run *run;
    lb_oddity *oddity;
    lb_slice rest;     /* its rows after the current point */
    const lb_row *row; /* at the current point; NULL if it has none */
    sums in[LEVELS];
    bool odd_in_part;
    bool odd_in_variant;
} peer;

typedef struct model {
    peer *peers;
    size_t count;
    double *scratch; /* room for a number a peer */
    double least_percent;
    size_t parts[LEVELS];
    bool has_kernels; /* in any of its runs, timed or not */
} model;

/* Moves every peer to the next point that any has. Returns a row of it; NULL after the last. */
static const lb_row *next_point(const model *m) {
    const lb_row *key = NULL;
    const peer *first = m->peers; /* that has the key */
    for (peer *p = m->peers; p < m->peers + m->count; p++) {
        int order = p->rest.count > 0 ? -1 : 1;
        if (p->rest.count > 0 && key != NULL) {
            order = lb_row_order(p->rest.rows, key);
        }
        p->row = order <= 0 ? p->rest.rows : NULL;
        if (order < 0) {
            key = p->row;
            first = p;
        }
    }
    for (peer *p = m->peers; p < m->peers + m->count; p++) {
        if (p < first) {
            p->row = NULL;
        } else if (p->row != NULL) {
            p->rest = (lb_slice){p->rest.rows + 1, p->rest.count - 1};
        }
    }
    return key;
}

static double workload_of(const lb_row *row) {
    return isnan(row->workload) ? -1 : row->workload;
}

/* Clears `row` in the peers that did not time the current point with the usual workload, and
 * returns how many are left. */
static size_t keep_timed(const model *m) {
    size_t timed = 0;
    for (const peer *p = m->peers; p < m->peers + m->count; p++) {
        if (p->row != NULL && lb_row_is_timed(p->row)) {
            m->scratch[timed++] = workload_of(p->row);
        }
    }
    lb_sort(m->scratch, timed);
    size_t kept = 0;
    for (peer *p = m->peers; p < m->peers + m->count; p++) {
        p->oddity->broken += timed > 0 && lb_row_is_broken(p->row) ? 1 : 0;
        if (p->row != NULL && lb_row_is_timed(p->row) &&
            workload_of(p->row) == m->scratch[timed / 2]) {
            kept++;
        } else {
            p->row = NULL;
        }
    }
    return kept;
}

/* A wider part tells more, so a narrower one must show clearly more to take its place. */
static bool tells_more(lb_distance found, lb_distance held) {
    const double margin = 1.25;
    return held.row == NULL ||
           fabs(log(found.ratio)) * pow(margin, (double)held.extent - (double)found.extent) >
               fabs(log(held.ratio));
}

static void note_gap(lb_oddity *oddity, lb_distance gap, const lb_run *leader, bool disagrees) {
    if (disagrees != oddity->disagrees ? disagrees : tells_more(gap, oddity->behind)) {
        oddity->behind = gap;
        oddity->leader = leader;
        oddity->disagrees = disagrees;
    }
}

static void add_time(peer *p, double log_typical_us) {
    const lb_row *const row = p->row;
    const double deviation = (row->ci_high_us - row->ci_low_us) / row->median_us / (2 * 1.96);
    const double ratio = log(row->median_us) - log_typical_us;
    const double least = log1p(LB_LEAST_EFFECT_US / exp(log_typical_us));
    for (sums *s = p->in; s < p->in + LEVELS; s++) {
        s->ratio += ratio;
        s->floor += least;
        s->variance += isnan(deviation) ? 0 : deviation * deviation;
        s->count++;
        s->row = row;
    }
}

/* Without an interval, the medians have to do. */
static bool lags(const lb_row *fastest, const lb_row *row, double percent) {
    if (isnan(lb_change_ratio(fastest, row).low)) {
        return row->median_us - fastest->median_us >
               fmax(LB_PROCESS_SHIFT_US, fastest->median_us * percent / 100);
    }
    return lb_change_in_time(fastest, row, percent) == LB_CHANGE_SLOWER;
}

static void add_point(const model *m) {
    if (keep_timed(m) < 2) {
        return;
    }
    size_t timed = 0;
    const peer *fastest = NULL;
    for (const peer *p = m->peers; p < m->peers + m->count; p++) {
        p->oddity->missed += p->row == NULL ? 1 : 0;
        if (p->row != NULL) {
            m->scratch[timed++] = log(p->row->median_us);
            fastest = fastest == NULL || p->row->median_us < fastest->row->median_us ? p : fastest;
        }
    }
    const double log_typical_us = lb_median(m->scratch, timed);
    for (peer *p = m->peers; fastest != NULL && p < m->peers + m->count; p++) {
        if (p->row == NULL) {
            continue;
        }
        add_time(p, log_typical_us);
        p->oddity->shared += lb_row_is_kernel(p->row) || !m->has_kernels ? 1 : 0;
        if (lags(fastest->row, p->row, fmax(point_gap_percent, m->least_percent))) {
            const lb_distance gap = {p->row->median_us / fastest->row->median_us, LB_AT_POINT,
                                     p->row};
            note_gap(p->oddity, gap, fastest->run, true);
        }
    }
}

static double score_of(const sums *s) {
    return s->ratio / s->count;
}

/* How far a score may be off for reasons other than its card. */
static double slack_of(const sums *s, const lb_tolerance *tolerance) {
    const double noise = tolerance->deviations * sqrt(s->variance) / s->count;
    return hypot(s->floor / s->count, fmin(noise, most_noise));
}

static bool is_beyond(const model *m, double distance, double limit, double slack) {
    return fabs(distance) > fmax(log1p(m->least_percent / 100), hypot(limit, slack));
}

/* Returns the fastest of the peers that are not odd. */
static const peer *mark_odd(const model *m, lb_extent level, const lb_tolerance *tolerance) {
    const peer *fastest = NULL;
    for (peer *p = m->peers; p < m->peers + m->count; p++) {
        const sums *const s = &p->in[level];
        if (s->count == 0) {
            continue;
        }
        const double distance = score_of(s) - tolerance->centre;
        const lb_distance apart = {exp(distance), level, s->row};
        p->odd_in_part =
            is_beyond(m, distance, lb_odd_limit(tolerance, score_of(s)), slack_of(s, tolerance));
        if (p->odd_in_part) {
            p->odd_in_variant = p->odd_in_variant || level != LB_IN_SCENARIO;
            p->oddity->apart = tells_more(apart, p->oddity->apart) ? apart : p->oddity->apart;
        } else if (fastest == NULL || score_of(s) < score_of(&fastest->in[level])) {
            fastest = p;
        }
    }
    return fastest;
}

static void judge_part(const model *m, lb_extent level) {
    size_t count = 0;
    for (const peer *p = m->peers; p < m->peers + m->count; p++) {
        if (p->in[level].count > 0) {
            m->scratch[count++] = score_of(&p->in[level]);
        }
    }
    if (count < 2) {
        return;
    }
    const lb_tolerance tolerance = lb_tolerance_of(m->scratch, count, m->parts[level]);
    const peer *const fastest = mark_odd(m, level, &tolerance);
    for (const peer *p = m->peers; fastest != NULL && p < m->peers + m->count; p++) {
        const sums *const s = &p->in[level];
        if (s->count == 0 || p->odd_in_part) {
            continue;
        }
        const double gap = score_of(s) - score_of(&fastest->in[level]);
        const double slack =
            hypot(slack_of(s, &tolerance), slack_of(&fastest->in[level], &tolerance));
        if (is_beyond(m, gap, 0, slack)) {
            note_gap(p->oddity, (lb_distance){exp(gap), level, s->row}, fastest->run,
                     is_beyond(m, gap, tolerance.gap_limit, slack));
        }
    }
}

static void close_part(const model *m, lb_extent level) {
    judge_part(m, level);
    for (peer *p = m->peers; p < m->peers + m->count; p++) {
        p->in[level] = (sums){0};
        if (level == LB_IN_VARIANT && p->odd_in_variant) {
            p->oddity->odd_variants++;
            p->odd_in_variant = false;
        }
    }
}

static bool ends_part(const lb_row *key, const lb_row *next, lb_extent level) {
    static const lb_grouping groupings[LEVELS] = {[LB_IN_SCENARIO] = LB_BY_SCENARIO,
                                                  [LB_IN_VARIANT] = LB_BY_VARIANT,
                                                  [LB_IN_CURVE] = LB_BY_CURVE};
    return next == NULL || !lb_same_group(key, next, groupings[level]);
}

/* The fullest run stands for all. */
static void count_parts(model *m) {
    lb_slice fullest = {0};
    for (const peer *p = m->peers; p < m->peers + m->count; p++) {
        fullest = p->rest.count > fullest.count ? p->rest : fullest;
    }
    for (size_t i = 0; i < fullest.count; i++) {
        const lb_row *const next = i + 1 < fullest.count ? &fullest.rows[i + 1] : NULL;
        for (int level = 0; level < LEVELS; level++) {
            m->parts[level] += ends_part(&fullest.rows[i], next, (lb_extent)level) ? 1 : 0;
        }
    }
}

static void walk(const model *m) {
    for (const lb_row *key = next_point(m), *next; key != NULL; key = next) {
        add_point(m);
        next = next_point(m);
        for (int level = LEVELS - 1; level >= 0 && ends_part(key, next, (lb_extent)level);
             level--) {
            close_part(m, (lb_extent)level);
        }
    }
}

static bool holds_kernel(const lb_run *run) {
    for (size_t i = 0; i < run->row_count; i++) {
        if (lb_row_is_kernel(&run->rows[i])) {
            return true;
        }
    }
    return false;
}

static void examine(model m, const lb_run *first, const lb_run *runs, size_t count,
                    lb_oddity *oddities) {
    for (size_t i = 0; i < count; i++) {
        if (oddities[i].peers == 0 && lb_same_model(&runs[i], first)) {
            m.peers[m.count++] =
                (peer){.run = &runs[i], .oddity = &oddities[i], .rest = lb_run_rows(&runs[i])};
        }
    }
    for (size_t i = 0; i < m.count; i++) {
        m.peers[i].oddity->peers = m.count;
        m.has_kernels = m.has_kernels || holds_kernel(m.peers[i].run);
    }
    if (m.count > 1 && count >= LB_FEWEST_PEERS) {
        count_parts(&m);
        walk(&m);
    }
}

bool lb_oddities_find(const lb_run *runs, size_t count, double least_percent, lb_oddity *oddities,
                      lb_error *error) {
    lb_arena arena = {0};
    const model empty = {.peers = lb_arena_array(&arena, count, sizeof(peer)),
                         .scratch = lb_arena_array(&arena, count, sizeof(double)),
                         .least_percent = least_percent};
    const bool allocated = empty.peers != NULL && empty.scratch != NULL;
    for (size_t i = 0; i < count; i++) {
        oddities[i] = (lb_oddity){0};
    }
    /* A run that does not state its SM count would join runs of different counts, so it comes last.
     */
    for (int pass = 0; allocated && pass < 2; pass++) {
        for (size_t i = 0; i < count; i++) {
            if (oddities[i].peers == 0 && (pass == 1 || lb_run_number(&runs[i], "sm_count") > 0)) {
                examine(empty, &runs[i], runs, count, oddities);
            }
        }
    }
    lb_arena_free(&arena);
    return allocated || LB_OUT_OF_MEMORY(error);
}

bool lb_is_odd(const lb_oddity *oddity) {
    return oddity->apart.row != NULL || oddity->broken > 0;
}
