/* A job for the tests to measure: out[i] = 2 * in[i], with the parameters n and threads. */
#ifndef LB_SIM_DOUBLING_H
#define LB_SIM_DOUBLING_H

#include "sim/program.h"

typedef struct doubling_arrays {
    float *in;
    float *out;
    unsigned *scratch; /* zeroed */
} doubling_arrays;

/* What the kernel adds to its time when the cache does not hold its data. */
#define EVICTED_US 10
#define FULL_OF_WRITES_US 15

/* The arrays hold only the first of the n elements, so that n can stand for a large job. */
enum {
    DOUBLING_ELEMENTS = 64,
};

extern const lb_problem doubling;

/* 40 registers, 2,048 shared bytes and 8 local ones; one block for each `threads` of n. */
extern const sim_kernel doubler;

/* Queues the job so that it takes `time_us` with a hot cache, on top of an empty launch. */
cudaError_t double_on(const lb_point *point, cudaStream_t stream, double time_us);

/* On the point's own stream, in 20 us. */
cudaError_t double_plainly(const lb_point *point);

/* A scenario of one experiment, "sweep", over `threads`. It has the variants "plain", which is
 * double_plainly(), and "subject". A test may change what these return, before it runs. */
typedef struct doubling_scenario {
    lb_scenario scenario;
    lb_problem problem;
    lb_variant variants[2];
    lb_experiment experiments[2];
} doubling_scenario;

doubling_scenario *doubling_with(cudaError_t (*subject)(const lb_point *point));

/* Runs that scenario as it is. */
int run_doubling(cudaError_t (*subject)(const lb_point *point), const char *options);

#endif
