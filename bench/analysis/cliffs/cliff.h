/* Steps in a sweep, and what changed where they stand. docs/method.md gives the rules. */
#ifndef LB_ANALYSIS_CLIFFS_CLIFF_H
#define LB_ANALYSIS_CLIFFS_CLIFF_H

#include "analysis/rows.h"

enum {
    LB_MAX_CLIFFS = 64,
    LB_MAX_CAUSES = 4,
};

/* Each kind has a row of `wordings` in view/cliff.c. */
typedef enum lb_cause_kind {
    /* From the launch and the job: a function of `finders` in cause.c. */
    LB_CAUSE_RESIDENT_BLOCKS,
    LB_CAUSE_WAVES,
    LB_CAUSE_SPILLS,
    LB_CAUSE_WORKING_SET,  /* in bytes; `limit` is L2's size */
    LB_CAUSE_ALIGNMENT,    /* of the size; `limit` is the multiple that is fast */
    LB_CAUSE_OTHER_KERNEL, /* by its registers */
    LB_CAUSE_BUSIEST_SM,   /* the blocks that it runs */
    LB_CAUSE_BLOCKS,
    LB_CAUSE_LAUNCHES,
    LB_CAUSE_WARPS, /* of a block */
    LB_CAUSE_THREADS,
    LB_CAUSE_LOOP_TRIPS,

    /* From the hardware counters: a row of `witnesses` in evidence.c. */
    LB_CAUSE_OCCUPANCY,
    LB_CAUSE_LOCAL_SECTORS,
    LB_CAUSE_DRAM_BYTES,
    LB_CAUSE_LOAD_SECTORS,
    LB_CAUSE_STORE_SECTORS,
    LB_CAUSE_BANK_CONFLICTS,
    LB_CAUSE_ACTIVE_LANES,
    LB_CAUSE_L1_HITS,
    LB_CAUSE_L2_HITS,
    LB_CAUSE_MORE_WORK, /* for the unit that bounds both sides, by its busy time in us */

    LB_CAUSE_KINDS,
} lb_cause_kind;

/* What keeps more blocks off an SM. */
typedef enum lb_limiter {
    LB_LIMITER_UNKNOWN,
    LB_LIMITER_WARPS,
    LB_LIMITER_BLOCKS,
    LB_LIMITER_REGISTERS,
    LB_LIMITER_SHARED_BYTES,
} lb_limiter;

/* A figure that differs between a cliff's two sides. */
typedef struct lb_cause {
    lb_cause_kind kind;
    double before;
    double after;
    lb_limiter limiter; /* of resident blocks, on the side with fewer; `limit` is its use there */
    double limit;
} lb_cause;

typedef struct lb_causes {
    lb_cause items[LB_MAX_CAUSES];
    size_t count;
} lb_causes;

/* What a cause is about, as bits. Cliffs of two runs that share none are not the same cliff. */
enum {
    LB_OF_LAUNCH = 1, /* how the blocks and warps fill the card */
    LB_OF_KERNEL = 2, /* which code runs, and what it spills */
    LB_OF_CACHE = 4,
    LB_OF_ALIGNMENT = 8,
};

typedef struct lb_cliff {
    const lb_row *before; /* the measured points on either side */
    const lb_row *after;
    double ratio;           /* the step's height: 1.28 is 28% slower, 0.8 is 20% faster */
    lb_causes causes;       /* none if it is unexplained */
    unsigned subjects;      /* of the causes; a counter has none */
    bool may_be_misaligned; /* a hint, for an unexplained step */

    lb_causes supporting; /* the counters that moved with the causes */
    bool bound_moves;
} lb_cliff;

typedef struct lb_cliffs {
    lb_cliff items[LB_MAX_CLIFFS + 1]; /* the tallest, in axis order; the search needs a spare */
    size_t count;
    size_t omitted; /* lower ones, beyond LB_MAX_CLIFFS */
} lb_cliffs;

/* The cliffs of one curve of `run`. They point into its rows. */
void lb_cliffs_find(const lb_run *run, lb_slice curve, lb_cliffs *cliffs);

/* Halving the time is as tall a step as doubling it. */
double lb_cliff_height(const lb_cliff *cliff);

/* For choosing which to show. A fall counts a little less than its height, or noise would choose
 * between the two sides of a spike. */
double lb_cliff_weight(const lb_cliff *cliff);

/* Whether its ratio is taken from the trend, and is not the plain ratio of its two points. */
bool lb_cliff_is_beyond_trend(const lb_cliff *cliff);

const lb_row *lb_fast_side(const lb_cliff *cliff);
const lb_row *lb_slow_side(const lb_cliff *cliff);

bool lb_has_cause(const lb_causes *causes, lb_cause_kind kind);

/* ---- For the search ---- */

/* How far a cause counts towards finding its step. */
typedef enum lb_cause_force {
    LB_WEAK_CAUSE, /* or none: more warps and waves come all along a sweep, mostly to no effect */
    LB_RARE_CAUSE, /* resident blocks, spills, the cache, another kernel, a second wave or block */
} lb_cause_force;

/* What coincides with a cliff of `curve`, whose rows and ratio are set. It reads no counters, which
 * never decide whether there is a cliff. */
lb_cause_force lb_cliff_force(const lb_run *run, lb_slice curve, const lb_cliff *cliff);

/* Gives such a cliff the first causes that its counters do not contradict, and their evidence. */
void lb_cliff_explain(const lb_run *run, lb_slice curve, lb_cliff *cliff);

/* ---- What the counters on either side say ---- */

/* Whether a counter that the cause must move was read, and did not move that way. */
bool lb_counters_contradict(const lb_cliff *cliff, lb_cause cause);

/* Whether DRAM's traffic, beyond the job's own growth, moves by most of the step. */
bool lb_traffic_explains(const lb_cliff *cliff);

/* Adds the counters that moved with a cliff's causes. If it has none, they are its causes. */
void lb_cite_counters(lb_cliff *cliff);

#endif
