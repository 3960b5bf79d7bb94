/* Forum against tuned. Rows with one `job` and `cache` did the same work, in whatever experiment,
 * so each variant is represented by its best row for that job. */
#ifndef LB_ANALYSIS_REPORT_JOBS_H
#define LB_ANALYSIS_REPORT_JOBS_H

#include "model/run.h"

/* A variant's best row for one job, beside the best tuned row. */
typedef struct lb_standing {
    const lb_row *row;
    const lb_row *tuned;
    size_t job_rows; /* how many rows timed the job */
} lb_standing;

typedef struct lb_standings {
    const lb_standing *items;
    size_t count;
} lb_standings;

/* Only jobs with a tuned row take part, and no controls. */
typedef struct lb_jobs {
    lb_standings *headlines; /* for each cache state, the job that the scenario is about */
    size_t headline_count;
    lb_standings *variants; /* each variant and cache state with several jobs, by lb_over_tuned() */
    size_t variant_count;
    const lb_row *most_timed; /* a row of the job with the most rows, tuned or not; or NULL */
} lb_jobs;

/* The arrays belong to the arena. False if memory ran out. */
bool lb_jobs_find(lb_jobs *jobs, lb_slice scenario, lb_arena *arena);

double lb_over_tuned(const lb_standing *standing);

#endif
