#include "sweep/inject/allocations.h"

#include "base/memory.h"
#include "sweep/inject/recovery.h"

#include <search.h>
#include <stdlib.h>

/* Ranges that do not overlap. A texture's handle is kept as a range of one. */
typedef struct ranges {
    void *tree;
    size_t count;
} ranges;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ranges memory;
static ranges textures;
static ranges surfaces;

/* Ranges that overlap count as equal. */
static int by_address(const void *a, const void *b) {
    const lb_address_range *const left = a;
    const lb_address_range *const right = b;
    return (left->address >= right->address + right->bytes) -
           (left->address + left->bytes <= right->address);
}

static lb_address_range *find(const ranges *set, uint64_t address, uint64_t bytes) {
    lb_address_range *const *const found = (lb_address_range **)tfind(
        &(lb_address_range){address, bytes, false}, &set->tree, by_address);
    return found != NULL ? *found : NULL;
}

static void drop(ranges *set, uint64_t address, uint64_t bytes) {
    lb_mutex_lock(&lock);
    for (lb_address_range *old; (old = find(set, address, bytes)) != NULL; set->count--) {
        tdelete(old, &set->tree, by_address);
        free(old);
    }
    lb_mutex_unlock(&lock);
}

/* What it overlaps was freed unseen, as by cudaDeviceReset(). */
static void add(ranges *set, lb_address_range allocation) {
    if (allocation.bytes == 0) {
        return;
    }
    drop(set, allocation.address, allocation.bytes);
    lb_address_range *const kept = lb_allocate(1, sizeof *kept);
    *kept = allocation;
    lb_mutex_lock(&lock);
    if (tsearch(kept, &set->tree, by_address) == NULL) {
        free(kept);
        lb_give_up();
    }
    set->count++;
    lb_mutex_unlock(&lock);
}

static void add_memory(uint64_t address, uint64_t bytes) {
    add(&memory, (lb_address_range){address, bytes, false});
}

/* A _ptsz call has the parameters of its plain twin. */
static void note_gain(CUpti_CallbackId id, const void *given) {
    switch (id) {
    case ID(cuMemAlloc_v2):
        add_memory(*GIVEN(cuMemAlloc_v2)->dptr, GIVEN(cuMemAlloc_v2)->bytesize);
        break;
    case ID(cuMemAllocPitch_v2):
        add_memory(*GIVEN(cuMemAllocPitch_v2)->dptr,
                   *GIVEN(cuMemAllocPitch_v2)->pPitch * GIVEN(cuMemAllocPitch_v2)->Height);
        break;
    case ID(cuMemAllocAsync):
    case ID(cuMemAllocAsync_ptsz):
        add_memory(*GIVEN(cuMemAllocAsync)->dptr, GIVEN(cuMemAllocAsync)->bytesize);
        break;
    case ID(cuMemAllocFromPoolAsync):
    case ID(cuMemAllocFromPoolAsync_ptsz):
        add_memory(*GIVEN(cuMemAllocFromPoolAsync)->dptr, GIVEN(cuMemAllocFromPoolAsync)->bytesize);
        break;
    case ID(cuMemMap):
        add(&memory, (lb_address_range){GIVEN(cuMemMap)->ptr, GIVEN(cuMemMap)->size, true});
        break;
    case ID(cuMemAllocManaged):
        add_memory(*GIVEN(cuMemAllocManaged)->dptr, GIVEN(cuMemAllocManaged)->bytesize);
        break;
    case ID(cuMemAllocHost_v2):
        add_memory((uintptr_t)*GIVEN(cuMemAllocHost_v2)->pp, GIVEN(cuMemAllocHost_v2)->bytesize);
        break;
    case ID(cuMemHostAlloc):
        add_memory((uintptr_t)*GIVEN(cuMemHostAlloc)->pp, GIVEN(cuMemHostAlloc)->bytesize);
        break;
    case ID(cuMemHostRegister_v2):
        add_memory((uintptr_t)GIVEN(cuMemHostRegister_v2)->p,
                   GIVEN(cuMemHostRegister_v2)->bytesize);
        break;
    case ID(cuTexObjectCreate):
        add(&textures, (lb_address_range){*GIVEN(cuTexObjectCreate)->pTexObject, 1, false});
        break;
    case ID(cuSurfObjectCreate):
        add(&surfaces, (lb_address_range){*GIVEN(cuSurfObjectCreate)->pSurfObject, 1, false});
        break;
    default:
        break;
    }
}

static void note_loss(CUpti_CallbackId id, const void *given) {
    switch (id) {
    case ID(cuMemFree_v2):
        drop(&memory, GIVEN(cuMemFree_v2)->dptr, 1);
        break;
    case ID(cuMemFreeAsync):
    case ID(cuMemFreeAsync_ptsz):
        drop(&memory, GIVEN(cuMemFreeAsync)->dptr, 1);
        break;
    case ID(cuMemUnmap):
        drop(&memory, GIVEN(cuMemUnmap)->ptr, GIVEN(cuMemUnmap)->size);
        break;
    case ID(cuMemFreeHost):
        drop(&memory, (uintptr_t)GIVEN(cuMemFreeHost)->p, 1);
        break;
    case ID(cuMemHostUnregister):
        drop(&memory, (uintptr_t)GIVEN(cuMemHostUnregister)->p, 1);
        break;
    case ID(cuTexObjectDestroy):
        drop(&textures, GIVEN(cuTexObjectDestroy)->texObject, 1);
        break;
    case ID(cuSurfObjectDestroy):
        drop(&surfaces, GIVEN(cuSurfObjectDestroy)->surfObject, 1);
        break;
    default:
        break;
    }
}

/* By the time that a free returns, another thread may have been given the address. */
void lb_allocations_watch(CUpti_CallbackId id, const CUpti_CallbackData *data) {
    if (data->callbackSite == CUPTI_API_ENTER) {
        note_loss(id, data->functionParams);
    } else if (*(const CUresult *)data->functionReturnValue == CUDA_SUCCESS) {
        note_gain(id, data->functionParams);
    }
}

void lb_allocations_add(lb_address_range allocation) {
    add(&memory, allocation);
}

static bool holds(const ranges *set, uint64_t address, uint64_t bytes) {
    lb_mutex_lock(&lock);
    const bool found = address + bytes > address && find(set, address, bytes) != NULL;
    lb_mutex_unlock(&lock);
    return found;
}

bool lb_allocations_overlap(uint64_t address, uint64_t bytes) {
    return holds(&memory, address, bytes);
}

/* twalk() takes no context. The lock guards this too. */
static lb_address_range *next_listed;

static void list_one(const void *node, VISIT visit, int depth) {
    (void)depth;
    if (visit == postorder || visit == leaf) {
        *next_listed++ = **(lb_address_range *const *)node;
    }
}

lb_address_range *lb_allocations_list(size_t *count) {
    lb_mutex_lock(&lock);
    lb_address_range *const list = lb_allocate(memory.count, sizeof *list);
    next_listed = list;
    twalk(memory.tree, list_one);
    *count = (size_t)(next_listed - list);
    lb_mutex_unlock(&lock);
    return list;
}

bool lb_has_textures(void) {
    return holds(&textures, 0, UINT64_MAX) || holds(&surfaces, 0, UINT64_MAX);
}

bool lb_is_texture(uint64_t handle) {
    return holds(&textures, handle, 1) || holds(&surfaces, handle, 1);
}
