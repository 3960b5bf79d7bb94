/* What only the driver API can do: kernels that are loaded at run time, and green contexts.
 *
 * The driver is reached through the runtime, so that a program still starts on a machine with none.
 * The runtime numbers its errors as the driver does, so these return a cudaError_t. */
#ifndef LB_DEVICE_DRIVER_H
#define LB_DEVICE_DRIVER_H

#include "base/error.h"
#include "device/launches.h"

#include <cuda.h>

/* True for cudaSuccess. Anything else is an error that starts with `doing`. */
bool lb_cuda_succeeded(cudaError_t result, const char *doing, lb_error *error);

/* Stores the address of a driver function, as that CUDA release (12040 for 12.4) declares it. */
bool lb_driver_function(const char *name, unsigned release, void *function_pointer);

/* Loads a cubin, a fatbin or PTX into the current context, and finds one kernel by its mangled
 * name. This may wait for the card, so it must not be called behind the gate. */
cudaError_t lb_module_load(const void *image, const char *name, CUmodule *module,
                           CUfunction *function);
void lb_module_unload(CUmodule module);

typedef struct lb_variable {
    void *address;
    size_t bytes;
} lb_variable;

/* Finds a __constant__ or __device__ variable, as C++ names it: "weights" or "filter::weights".
 * Gives cudaErrorSymbolNotFound if the module has none that can be named so. */
cudaError_t lb_module_variable(CUmodule module, const char *name, lb_variable *variable);

typedef struct lb_function_call {
    CUfunction function;
    const char *name; /* for `main_kernel` to match; it must outlast the sample */
    dim3 grid;
    dim3 block;
    size_t shared_bytes; /* dynamic; the kernel's limit is raised if need be */
    void **arguments;    /* as cuLaunchKernelEx() takes these three */
    CUlaunchAttribute *attributes;
    unsigned attribute_count;
} lb_function_call;

/* Queues the kernel. The harness sees it as it does a launch through the runtime, so it fills the
 * launch columns and is held to the same checks of its stream. */
cudaError_t lb_function_launch(const lb_function_call *call, cudaStream_t stream);

/* The runtime's three queries, for a launch that came from lb_function_launch(). */
cudaError_t lb_function_attributes(const lb_kernel_launch *launch,
                                   struct cudaFuncAttributes *attributes);
cudaError_t lb_function_resident_blocks(const lb_kernel_launch *launch, int *blocks);
cudaError_t lb_function_resident_clusters(const lb_kernel_launch *launch, dim3 cluster,
                                          cudaStream_t stream, int *clusters);

/* Confines this thread's work to some of a card's SMs. That changes no setting of the card, and
 * ends with the process. The card hands out SMs in groups, so `granted` may be more than `wanted`.
 */
bool lb_confine(int card_index, int wanted, int *granted, lb_error *error);

#endif
