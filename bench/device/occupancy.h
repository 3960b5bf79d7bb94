#ifndef LB_DEVICE_OCCUPANCY_H
#define LB_DEVICE_OCCUPANCY_H

#include <cuda_runtime_api.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What limits a kernel's resident blocks, as the `limiter` column spells it, from the toolkit's
 * occupancy calculator. "" for a card that it does not know. */
const char *lb_occupancy_limiter(const struct cudaDeviceProp *card,
                                 const struct cudaFuncAttributes *kernel, int threads,
                                 size_t dynamic_shared_bytes);

#ifdef __cplusplus
}
#endif

#endif
