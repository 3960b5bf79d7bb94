/* What is known of the program's launches. A site is a kernel with one block size, and so usually
 * one line of the source. */
#ifndef LB_SWEEP_INJECT_SITES_H
#define LB_SWEEP_INJECT_SITES_H

#include "sweep/common/capture.h"

#include <pthread.h>

enum {
    LB_TIME_BINS = 88, /* two for each doubling */
};

typedef struct lb_seen_kernel {
    const char *symbol;
    const char *name;
    bool is_wanted;
    uint64_t launches;
} lb_seen_kernel;

typedef struct lb_taken_launch {
    lb_capture_name folder; /* empty once it is dropped */
    lb_shape shape;
    uint64_t place;
    uint64_t time_ns;
    bool is_named;
    struct lb_taken_launch *earlier;
} lb_taken_launch;

typedef struct lb_site {
    lb_seen_kernel *kernel;
    lb_shape shape; /* of its longest launch */
    uint64_t launches;
    uint64_t grid_divisor[2];
    uint64_t time_ns;
    uint64_t longest_ns;
    struct {
        uint64_t count;
        uint64_t time_ns;
    } bins[LB_TIME_BINS];   /* of the launches that were not captured */
    lb_taken_launch *taken; /* the latest */
    bool awaits_time;       /* the next record is that one's */
    const char *refusal;

    double spent_s; /* on its captures */

    /* A launch beyond any of these is considered for a capture. */
    double next_launch;
    uint64_t next_blocks;
    uint64_t next_ns;

    struct lb_site *next;
} lb_site;

/* It guards all of the below, except lb_sites_write(). */
extern pthread_mutex_t lb_sites_lock;
extern lb_site *lb_sites;
extern lb_arena lb_sites_memory;

/* Adds the site if it is new, and notes the grid. */
lb_site *lb_site_of(const char *symbol, const lb_shape *shape);

void lb_site_add_time(const char *symbol, const lb_shape *shape, uint64_t time_ns);

/* Its part of the time of the kernels that are wanted, so far. */
double lb_site_share(const lb_site *site);

/* Replaces this process's list of kernels. */
void lb_sites_write(void);

#endif
