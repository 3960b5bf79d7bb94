#include "device/inspect.h"

#include "device/occupancy.h"

void lb_inspect(const lb_device *device, const lb_kernel_launch *launch, lb_row *row) {
    row->blocks = lb_volume(launch->grid);
    row->threads = lb_volume(launch->block);
    row->launches = (double)launch->count;
    const int threads = (int)row->threads;
    struct cudaFuncAttributes kernel;
    int resident = 0;
    if (cudaFuncGetAttributes(&kernel, launch->function) != cudaSuccess) {
        (void)cudaGetLastError();
        return;
    }
    row->registers = kernel.numRegs;
    row->shared_bytes = (double)(kernel.sharedSizeBytes + launch->shared_bytes);
    row->local_bytes = (double)kernel.localSizeBytes;
    if (cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, launch->function, threads,
                                                      launch->shared_bytes) != cudaSuccess ||
        resident == 0) {
        (void)cudaGetLastError();
        return;
    }
    const struct cudaDeviceProp *const card = &device->properties;
    const int warps = (threads + card->warpSize - 1) / card->warpSize;
    row->blocks_per_sm = resident;
    row->occupancy = (double)resident * warps * card->warpSize / card->maxThreadsPerMultiProcessor;
    row->waves = row->blocks / resident / device->sm_count;
    row->limiter = lb_occupancy_limiter(card, &kernel, threads, launch->shared_bytes);
}
