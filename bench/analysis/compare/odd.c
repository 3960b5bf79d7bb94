#include "analysis/compare/odd.h"

#include "analysis/compare/change.h"

#include <math.h>

/* Four standard deviations, in median absolute deviations of a normal distribution. */
static const double odd_deviations = 4 * 1.4826;

typedef struct peer {
    lb_slice rest;      /* its rows from the current point on */
    const lb_row *row;  /* at the current point; NULL if it has none */
    double log_sum;     /* of its ratios to the typical time, in the current part */
    size_t point_count; /* in that sum */
    lb_oddity *oddity;
} peer;

typedef struct model {
    peer *peers;
    size_t count;
    double *scratch; /* room for a number a peer */
    double least_percent;
} model;

static const lb_row *seek(lb_slice *rest, const lb_row *key) {
    for (; rest->count > 0; rest->rows++, rest->count--) {
        const int order = lb_row_order(rest->rows, key);
        if (order >= 0) {
            return order == 0 ? rest->rows : NULL;
        }
    }
    return NULL;
}

static bool takes_part(const lb_row *row, const lb_row *key) {
    return lb_row_is_timed(row) && !islessgreater(row->workload, key->workload);
}

static void add_point(const model *m, const lb_row *key) {
    size_t timed = 0;
    for (peer *p = m->peers; p < m->peers + m->count; p++) {
        p->row = seek(&p->rest, key);
        if (takes_part(p->row, key)) {
            m->scratch[timed++] = p->row->median_us;
        }
    }
    const double typical_us = lb_median(m->scratch, timed);
    for (peer *p = m->peers; p < m->peers + m->count; p++) {
        if (lb_row_is_broken(p->row) && 2 * timed > m->count) {
            p->oddity->broken++;
        } else if (takes_part(p->row, key) && timed >= LB_FEWEST_PEERS) {
            const bool apart = fabs(p->row->median_us - typical_us) > LB_LEAST_EFFECT_US;
            p->log_sum += apart ? log(p->row->median_us / typical_us) : 0;
            p->point_count++;
        }
    }
}

static double score_of(const peer *p) {
    return p->log_sum / (double)p->point_count;
}

/* The median of the peers' scores, or of their distances from `centre` unless that is NaN. */
static double median_score(const model *m, double centre) {
    size_t count = 0;
    for (const peer *p = m->peers; p < m->peers + m->count; p++) {
        if (p->point_count > 0) {
            m->scratch[count++] = isnan(centre) ? score_of(p) : fabs(score_of(p) - centre);
        }
    }
    return lb_median(m->scratch, count);
}

static void close_part(const model *m, const lb_row *part) {
    const double centre = median_score(m, NAN);
    const double limit =
        fmax(log1p(m->least_percent / 100), odd_deviations * median_score(m, centre));
    for (peer *p = m->peers; p < m->peers + m->count; p++) {
        const double distance = p->point_count > 0 ? score_of(p) - centre : 0;
        lb_oddity *const oddity = p->oddity;
        if (fabs(distance) > limit &&
            (oddity->odd_parts++ == 0 || fabs(distance) > fabs(log(oddity->ratio)))) {
            oddity->part = part;
            oddity->ratio = exp(distance);
        }
        p->log_sum = 0;
        p->point_count = 0;
    }
}

/* Walks the points of the fullest run. Each ceiling stands alone, since a fault in one of them
 * would be lost in the mean of all. */
static void examine(const model *m) {
    lb_slice rest = m->peers[0].rest;
    for (size_t i = 1; i < m->count; i++) {
        if (m->peers[i].rest.count > rest.count) {
            rest = m->peers[i].rest;
        }
    }
    lb_slice part;
    while (rest.count > 0 &&
           lb_slice_next(&rest, lb_row_is_card_ceiling(rest.rows) ? LB_BY_CURVE : LB_BY_SCENARIO,
                         &part)) {
        for (size_t i = 0; i < part.count; i++) {
            add_point(m, &part.rows[i]);
        }
        close_part(m, part.rows);
    }
}

static void gather(model *m, const lb_run *runs, size_t count, lb_oddity *oddities) {
    m->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (lb_same(lb_run_device(&runs[i]), lb_run_device(&runs[0]))) {
            m->peers[m->count++] = (peer){.rest = lb_run_rows(&runs[i]), .oddity = &oddities[i]};
        }
    }
    for (size_t i = 0; i < m->count; i++) {
        m->peers[i].oddity->peers = m->count;
    }
}

bool lb_oddities_find(const lb_run *runs, size_t count, double least_percent, lb_oddity *oddities,
                      lb_error *error) {
    lb_arena arena = {0};
    model m = {.peers = lb_arena_array(&arena, count, sizeof *m.peers),
               .scratch = lb_arena_array(&arena, count, sizeof *m.scratch),
               .least_percent = least_percent};
    const bool allocated = m.peers != NULL && m.scratch != NULL;
    for (size_t i = 0; i < count; i++) {
        oddities[i] = (lb_oddity){0};
    }
    for (size_t first = 0; allocated && first < count; first++) {
        if (oddities[first].peers == 0) {
            gather(&m, runs + first, count - first, oddities + first);
            if (m.count >= LB_FEWEST_PEERS) {
                examine(&m);
            }
        }
    }
    lb_arena_free(&arena);
    return allocated || LB_OUT_OF_MEMORY(error);
}

bool lb_is_odd(const lb_oddity *oddity) {
    return oddity->odd_parts > 0 || oddity->broken > 0;
}
