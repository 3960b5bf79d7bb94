#include "device/inspect.h"

#include "device/occupancy.h"

#include <stdlib.h>
#include <string.h>

typedef struct cudaKernelNodeParams kernel_launch;

static double volume(dim3 size) {
    return (double)size.x * size.y * size.z;
}

static cudaGraph_t capture(const lb_point *point) {
    cudaGraph_t graph = NULL;
    if (cudaStreamBeginCapture(lb_stream(point), cudaStreamCaptureModeRelaxed) != cudaSuccess) {
        return NULL;
    }
    const cudaError_t launched = point->variant->launch(point);
    if (cudaStreamEndCapture(lb_stream(point), &graph) != cudaSuccess) {
        return NULL;
    }
    if (launched != cudaSuccess) {
        (void)cudaGraphDestroy(graph);
        return NULL;
    }
    return graph;
}

static bool read_kernel(cudaGraphNode_t node, kernel_launch *launch) {
    enum cudaGraphNodeType type = cudaGraphNodeTypeEmpty;
    return cudaGraphNodeGetType(node, &type) == cudaSuccess && type == cudaGraphNodeTypeKernel &&
           cudaGraphKernelNodeGetParams(node, launch) == cudaSuccess;
}

static bool is_named(const kernel_launch *launch, const char *part) {
    const char *name = NULL;
    return cudaFuncGetName(&name, launch->func) == cudaSuccess && strstr(name, part) != NULL;
}

/* Returns how often the main kernel is launched. */
static size_t find_main_kernel(const cudaGraphNode_t *nodes, size_t count, const char *name,
                               kernel_launch *main_kernel) {
    double most_threads = 0;
    kernel_launch launch;
    for (size_t i = 0; i < count; i++) {
        if (read_kernel(nodes[i], &launch) && (name == NULL || is_named(&launch, name)) &&
            volume(launch.gridDim) * volume(launch.blockDim) > most_threads) {
            most_threads = volume(launch.gridDim) * volume(launch.blockDim);
            *main_kernel = launch;
        }
    }
    size_t launches = 0;
    for (size_t i = 0; i < count && most_threads > 0; i++) {
        launches += read_kernel(nodes[i], &launch) && launch.func == main_kernel->func ? 1 : 0;
    }
    return launches;
}

static void describe(lb_row *row, const lb_device *device, const kernel_launch *launch) {
    row->blocks = volume(launch->gridDim);
    row->threads = volume(launch->blockDim);
    const int threads = (int)row->threads;
    struct cudaFuncAttributes kernel;
    int resident = 0;
    if (cudaFuncGetAttributes(&kernel, launch->func) != cudaSuccess) {
        return;
    }
    row->registers = kernel.numRegs;
    row->shared_bytes = (double)(kernel.sharedSizeBytes + launch->sharedMemBytes);
    row->local_bytes = (double)kernel.localSizeBytes;
    if (cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, launch->func, threads,
                                                      launch->sharedMemBytes) != cudaSuccess ||
        resident == 0) {
        return;
    }
    const struct cudaDeviceProp *const card = &device->properties;
    const int warps = (threads + card->warpSize - 1) / card->warpSize;
    row->blocks_per_sm = resident;
    row->occupancy = (double)resident * warps * card->warpSize / card->maxThreadsPerMultiProcessor;
    row->waves = row->blocks / resident / device->sm_count;
    row->limiter = lb_occupancy_limiter(card, &kernel, threads, launch->sharedMemBytes);
}

void lb_inspect(lb_point *point) {
    const lb_device *const device = point->workspace->device;
    if (device->is_host) {
        return;
    }
    cudaGraph_t graph = capture(point);
    size_t count = 0;
    if (graph != NULL && cudaGraphGetNodes(graph, NULL, &count) == cudaSuccess && count > 0) {
        cudaGraphNode_t *const nodes = (cudaGraphNode_t *)calloc(count, sizeof(cudaGraphNode_t));
        kernel_launch main_kernel = {0};
        if (nodes != NULL && cudaGraphGetNodes(graph, nodes, &count) == cudaSuccess) {
            point->kernels = count;
            const size_t launches =
                find_main_kernel(nodes, count, point->variant->main_kernel, &main_kernel);
            if (launches > 0) {
                point->row.launches = (double)launches;
                describe(&point->row, device, &main_kernel);
            }
        }
        free((void *)nodes);
    }
    if (graph != NULL) {
        (void)cudaGraphDestroy(graph);
    }
    /* Whatever went wrong here, the real launch will meet it too and report it. */
    (void)cudaGetLastError();
}
