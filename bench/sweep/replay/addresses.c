#include "sweep/replay/addresses.h"

#include "sweep/replay/calls.h"

#include <sys/mman.h>

enum {
    /* The driver grants a wish for an address only in spans of this. */
    SPAN_BYTES = 32 * 1024 * 1024,
};

void *lb_pointer_at(uint64_t address) {
    return (void *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr): that is the job
}

bool lb_next_pages(const lb_capture *capture, uint64_t page_bytes, lb_pages *pages) {
    pages->bytes = 0;
    for (; pages->end_region < capture->region_count; pages->end_region++) {
        const lb_region *const region = &capture->regions[pages->end_region];
        const uint64_t start = region->address / page_bytes * page_bytes;
        const uint64_t end =
            (region->address + region->bytes + page_bytes - 1) / page_bytes * page_bytes;
        if (region->variable[0] != '\0') {
            continue;
        }
        const uint64_t last = pages->address + pages->bytes;
        if (pages->bytes > 0 &&
            (start > last || (start == last && region->is_on_host != pages->is_on_host))) {
            break;
        }
        pages->is_on_host = pages->bytes > 0 ? pages->is_on_host : region->is_on_host;
        pages->address = pages->bytes > 0 ? pages->address : start;
        pages->bytes = end - pages->address;
    }
    return pages->bytes > 0;
}

static bool is_in_a_span(const lb_capture *capture, uint64_t address) {
    for (lb_pages span = {0}; lb_next_pages(capture, SPAN_BYTES, &span);) {
        if (address - span.address < span.bytes) {
            return true;
        }
    }
    return false;
}

/* The driver notes what is mapped when it starts, and never uses that, even once it is unmapped. An
 * address that cannot be had here is mapped already, which serves as well. */
void lb_block_foreign_addresses(const lb_capture *capture) {
    for (size_t i = 0; i < capture->foreign_count; i++) {
        if (!is_in_a_span(capture, capture->foreign[i])) {
            // NOLINTNEXTLINE(bugprone-unused-return-value): any outcome will do, as said above
            (void)mmap(lb_pointer_at(capture->foreign[i] / SPAN_BYTES * SPAN_BYTES), SPAN_BYTES,
                       PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        }
    }
}

bool lb_reserve_addresses(const lb_capture *capture) {
    for (lb_pages span = {0}; lb_next_pages(capture, SPAN_BYTES, &span);) {
        CUdeviceptr granted = 0;
        if (lb_cu.cuMemAddressReserve(&granted, span.bytes, 0, span.address, 0) != CUDA_SUCCESS ||
            granted != span.address) {
            return false;
        }
    }
    return true;
}

static CUmemAllocationProp memory_of(int card) {
    return (CUmemAllocationProp){.type = CU_MEM_ALLOCATION_TYPE_PINNED,
                                 .location = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = card}};
}

bool lb_page_size(int card, uint64_t *page_bytes, lb_error *error) {
    const CUmemAllocationProp kind = memory_of(card);
    size_t bytes = 0;
    const CUresult result =
        lb_cu.cuMemGetAllocationGranularity(&bytes, &kind, CU_MEM_ALLOC_GRANULARITY_MINIMUM);
    *page_bytes = bytes;
    return lb_cuda_succeeded((cudaError_t)result, "this card cannot map memory at a given address",
                             error);
}

bool lb_map_pages(int card, const lb_pages *pages, lb_error *error) {
    CUmemAllocationProp kind = memory_of(card);
    const CUmemAccessDesc access = {kind.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    if (pages->is_on_host) {
        int node = 0;
        lb_cu.cuDeviceGetAttribute(&node, CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID, card);
        kind.location =
            (CUmemLocation){.type = CU_MEM_LOCATION_TYPE_HOST_NUMA, .id = node > 0 ? node : 0};
    }
    CUmemGenericAllocationHandle memory = 0;
    CUresult result = lb_cu.cuMemCreate(&memory, pages->bytes, &kind, 0);
    if (result == CUDA_SUCCESS) {
        result = lb_cu.cuMemMap(pages->address, pages->bytes, 0, memory, 0);
    }
    if (result == CUDA_SUCCESS) {
        result = lb_cu.cuMemSetAccess(pages->address, pages->bytes, &access, 1);
    }
    return lb_cuda_succeeded((cudaError_t)result, "mapping the program's memory", error);
}
