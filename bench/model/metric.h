/* What is recorded of a point, beside its key and its status.
 *
 * Each line gives lb_row a field, and SCENARIO.csv a column of the same name, in this order. It
 * holds the name, the lb_column_kind, the label and the unit, and then any other member of
 * lb_column. A new line goes last, and into docs/format.md. */
#ifndef LB_MODEL_METRIC_H
#define LB_MODEL_METRIC_H

#include "model/counter.h"

#define LB_COUNTER_COLUMN(X, field, label, unit, ...) X(field, REAL, label, unit)

#define LB_METRICS(X)                                                                              \
    X(samples, COUNT, "samples", "")                                                               \
    X(median_us, REAL, "median time", "us", .required = true)                                      \
    X(ci_low_us, REAL, "low end of the interval", "us", .required = true)                          \
    X(ci_high_us, REAL, "high end of the interval", "us", .required = true)                        \
    X(min_us, REAL, "least time", "us")                                                            \
    X(iqr_us, REAL, "interquartile range", "us")                                                   \
    X(bytes, REAL, "data moved", "bytes")                                                          \
    X(work, REAL, "operations", "")                                                                \
    X(work_unit, NAME, "kind of operation", "")                                                    \
    X(gb_per_s, REAL, "bandwidth", "GB/s")                                                         \
    X(floor_us, REAL, "floor", "us")                                                               \
    X(max_error, REAL, "error", "")                                                                \
    X(blocks, COUNT, "blocks", "")                                                                 \
    X(threads, COUNT, "threads a block", "")                                                       \
    X(launches, COUNT, "launches", "")                                                             \
    X(registers, COUNT, "registers a thread", "")                                                  \
    X(shared_bytes, COUNT, "shared memory a block", "bytes")                                       \
    X(local_bytes, COUNT, "spilled local bytes a thread", "")                                      \
    X(blocks_per_sm, COUNT, "resident blocks", "/ SM",                                             \
      .panel = "Blocks that one SM holds at once")                                                 \
    X(occupancy, REAL, "occupancy", "")                                                            \
    X(limiter, KEYWORD, "limit on resident blocks", "")                                            \
    X(waves, REAL, "waves", "")                                                                    \
    X(sm_clock_mhz, REAL, "SM clock", "MHz")                                                       \
    X(throttled, COUNT, "throttled samples", "")                                                   \
    LB_COUNTERS(LB_COUNTER_COLUMN, LB_NOTHING, LB_NOTHING, X)                                      \
    X(top_stall, KEYWORD, "largest stall", "")                                                     \
    X(bound, KEYWORD, "what limits it", "")                                                        \
    X(bound_share, REAL, "share of the bound", "")                                                 \
    X(algorithm, NAME, "algorithm", "")                                                            \
    X(loop_trips, COUNT, "loop trips of the slowest warp", "")

#define LB_METRIC_FIELD(field, kind, ...) LB_##kind##_FIELD(field)
#define LB_COUNT_FIELD(field) double field;
#define LB_REAL_FIELD(field) double field;
#define LB_NAME_FIELD(field) const char *field;
#define LB_KEYWORD_FIELD(field) const char *field;

#define LB_METRIC_INDEX(field, ...) LB_METRIC_##field,
enum {
    LB_METRICS(LB_METRIC_INDEX) LB_METRIC_TOTAL,
};

#endif
