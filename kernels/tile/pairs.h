/* Numbers the pairs of a sample, in C that the host can test. An individual also pairs with itself,
 * and the order within a pair does not count. */
#ifndef TILE_PAIRS_H
#define TILE_PAIRS_H

#include <stddef.h>

#ifdef __CUDACC__
#define TILE_ANYWHERE __host__ __device__
#else
#define TILE_ANYWHERE
#endif

typedef struct tile_pair {
    size_t a;
    size_t b;
} tile_pair;

static inline size_t tile_pair_count(size_t individuals) {
    return individuals * (individuals + 1) / 2;
}

/* With the individuals in a ring: each with itself, then each with the next, and so on. */
TILE_ANYWHERE static inline tile_pair tile_nth_pair(size_t nth, size_t individuals) {
    const tile_pair pair = {nth % individuals, (nth + nth / individuals) % individuals};
    return pair;
}

#endif
