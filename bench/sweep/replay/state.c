#include "sweep/replay/state.h"

#include "sweep/replay/addresses.h"
#include "sweep/replay/compare.h"

enum {
    ALIGNMENT = 256,
};

typedef struct loader {
    lb_replay_state *state;
    const lb_kernel *kernel;
    const char *folder;
    uint64_t page_bytes;
    char *spare; /* on the card, for the copies */
    char *chunk; /* on the host */
} loader;

static uint64_t aligned(uint64_t bytes) {
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static void add_mirror(loader *load, lb_state_mirrors *mirrors, uint64_t address, uint64_t bytes) {
    mirrors->items[mirrors->count++] = (lb_mirror){lb_pointer_at(address), load->spare, bytes};
    load->spare += aligned(bytes);
}

static bool take_memory(loader *load, lb_error *error) {
    const lb_capture *const capture = load->kernel->capture;
    const lb_device *const device = load->state->device;
    uint64_t live_bytes = 0;
    for (lb_pages pages = {0}; lb_next_pages(capture, load->page_bytes, &pages);) {
        live_bytes += pages.bytes;
        load->state->mapped_bytes =
            pages.bytes > load->state->mapped_bytes ? pages.bytes : load->state->mapped_bytes;
    }
    uint64_t spare_bytes = live_bytes + aligned(sizeof(lb_difference));
    for (size_t i = 0; i < capture->region_count; i++) {
        const lb_region *const region = &capture->regions[i];
        spare_bytes += aligned(region->changed_bytes) +
                       (region->variable[0] != '\0' ? aligned(region->bytes) : 0);
    }
    const size_t free_bytes = device->engine->free_bytes(device);
    load->spare =
        live_bytes + spare_bytes < free_bytes ? device->engine->allocate(spare_bytes) : NULL;
    return load->spare != NULL ||
           LB_FAIL(error,
                   "the replay needs %s of device memory, for the program's and for copies of it, "
                   "and %s is free",
                   lb_show_bytes((double)(live_bytes + spare_bytes)).text,
                   lb_show_bytes((double)free_bytes).text);
}

static bool lay_out(loader *load, lb_error *error) {
    lb_replay_state *const state = load->state;
    const lb_capture *const capture = load->kernel->capture;
    for (lb_pages pages = {0}; lb_next_pages(capture, load->page_bytes, &pages);) {
        if (!lb_map_pages(state->device->index, &pages, error) ||
            !lb_cuda_succeeded(
                lb_fill_guard(lb_pointer_at(pages.address), pages.bytes, state->device->stream),
                "filling the program's memory", error)) {
            return false;
        }
        add_mirror(load, &state->after, pages.address, pages.bytes);
    }
    for (size_t i = 0; i < capture->region_count; i++) {
        const lb_region *const region = &capture->regions[i];
        const uint64_t address = load->kernel->addresses[i];
        if (region->variable[0] != '\0') {
            add_mirror(load, &state->after, address, region->bytes);
        }
        if (region->changed_bytes > 0) {
            add_mirror(load, &state->before, address + region->changed_from, region->changed_bytes);
        }
    }
    state->found = (void *)load->spare;
    return true;
}

static bool upload_region(const loader *load, FILE *file, lb_capture_part part, size_t index,
                          lb_error *error) {
    const lb_device *const device = load->state->device;
    const lb_region *const region = &load->kernel->capture->regions[index];
    const uint64_t start =
        load->kernel->addresses[index] + (part == LB_AFTER ? region->changed_from : 0);
    const uint64_t bytes = part == LB_AFTER ? region->changed_bytes : region->bytes;
    for (uint64_t done = 0; done < bytes; done += LB_CAPTURE_CHUNK) {
        const size_t length = lb_next_chunk(bytes - done);
        if (!lb_part_read(file, part, load->chunk, lb_padded(length), error)) {
            return false;
        }
        if (region->variable[0] != '\0') {
            lb_kernel_relocate(load->kernel, load->chunk, length);
        }
        if (!lb_cuda_succeeded(
                device->engine->copy(device, lb_pointer_at(start + done), load->chunk, length),
                "copying the program's memory to the card", error)) {
            return false;
        }
    }
    return true;
}

/* Plays a file into the live memory, and takes the mirrors' copies of that. */
static bool upload(const loader *load, lb_capture_part part, const lb_state_mirrors *mirrors,
                   lb_error *error) {
    const lb_device *const device = load->state->device;
    FILE *const file = lb_part_open(load->folder, part, error);
    if (file == NULL) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < load->kernel->capture->region_count; i++) {
        ok = upload_region(load, file, part, i, error);
    }
    fclose(file);
    for (const lb_mirror *each = mirrors->items; ok && each < mirrors->items + mirrors->count;
         each++) {
        ok = lb_cuda_succeeded(device->engine->copy(device, each->copy, each->live, each->bytes),
                               "copying the program's memory", error);
    }
    return ok;
}

bool lb_state_load(lb_replay_state *state, lb_kernel *kernel, const char *folder,
                   const lb_device *device, lb_error *error) {
    const size_t most = kernel->capture->region_count;
    *state =
        (lb_replay_state){.device = device,
                          .after.items = lb_arena_array(&kernel->memory, most, sizeof(lb_mirror)),
                          .before.items = lb_arena_array(&kernel->memory, most, sizeof(lb_mirror))};
    loader load = {state, kernel, folder,
                   .chunk = lb_arena_array(&kernel->memory, LB_CAPTURE_CHUNK, 1)};
    return lb_page_size(device->index, &load.page_bytes, error) && take_memory(&load, error) &&
           lay_out(&load, error) && upload(&load, LB_BEFORE, &state->before, error) &&
           upload(&load, LB_AFTER, &state->after, error);
}

/* The harness's own copy spares the cache what it reads. It needs 16-byte alignment, and is a
 * kernel, which must not write to what is small enough to be a __constant__ variable. */
static cudaError_t put_back(const lb_device *device, const lb_state_mirrors *mirrors) {
    cudaError_t result = cudaSuccess;
    for (size_t i = 0; result == cudaSuccess && i < mirrors->count; i++) {
        const lb_mirror *const each = &mirrors->items[i];
        result = (uintptr_t)each->live % 16 == 0 && each->bytes > UINT16_MAX + 1
                     ? device->engine->restore(device, each->live, each->copy, each->bytes)
                     : cudaMemcpyAsync(each->live, each->copy, each->bytes,
                                       cudaMemcpyDeviceToDevice, device->stream);
    }
    return result;
}

cudaError_t lb_state_restore(lb_replay_state *state) {
    const cudaError_t result =
        state->has_strayed ? put_back(state->device, &state->after) : cudaSuccess;
    state->has_strayed = false;
    return result == cudaSuccess ? put_back(state->device, &state->before) : result;
}

cudaError_t lb_state_compare(lb_replay_state *state, lb_allowance tolerance,
                             lb_difference *difference) {
    const lb_device *const device = state->device;
    cudaError_t result = device->engine->fill(device, state->found, 0, sizeof *difference);
    for (size_t i = 0; result == cudaSuccess && i < state->after.count; i++) {
        const lb_mirror *const each = &state->after.items[i];
        result = lb_add_difference(each->live, each->copy, each->bytes, tolerance.absolute,
                                   state->found, device->stream);
    }
    if (result == cudaSuccess) {
        result = device->engine->copy(device, difference, state->found, sizeof *difference);
    }
    state->has_strayed = result != cudaSuccess || difference->words > 0;
    return result;
}

static const char *expected_at(const lb_replay_state *state, const char *live) {
    const lb_mirror *each = state->after.items;
    while ((uintptr_t)live - (uintptr_t)each->live >= each->bytes) {
        each++;
    }
    return each->copy + (live - each->live);
}

/* It takes the place of the mirror of the region's changed part. */
static void start_from(lb_replay_state *state, lb_mirror whole) {
    lb_state_mirrors *const before = &state->before;
    size_t at = 0;
    while (at < before->count &&
           (uintptr_t)before->items[at].live - (uintptr_t)whole.live >= whole.bytes) {
        at++;
    }
    before->items[at] = whole;
    before->count += at == before->count ? 1 : 0;
}

cudaError_t lb_state_spoil(lb_replay_state *state, const lb_region *region, lb_allowance tolerance,
                           cudaError_t (*launch)(const void *context), const void *context,
                           bool *is_output) {
    const lb_device *const device = state->device;
    const lb_engine *const engine = device->engine;
    const size_t words = region->bytes / sizeof(uint32_t);
    *is_output = false;
    char *const start = words > 0 && region->address % sizeof(uint32_t) == 0
                            ? engine->allocate(region->bytes)
                            : NULL;
    if (start == NULL) {
        return cudaSuccess;
    }
    char *const live = lb_pointer_at(region->address);
    const char *const expected = expected_at(state, live);
    unsigned long long written = 0;
    lb_difference difference = {0};
    cudaError_t result = lb_state_restore(state);
    lb_keep_first_error(&result, engine->copy(device, start, live, region->bytes));
    lb_keep_first_error(&result, lb_spoil(live, expected, words, device->stream));
    lb_keep_first_error(&result, engine->fill(device, state->found, 0, sizeof *state->found));
    lb_keep_first_error(&result, launch(context));
    lb_keep_first_error(
        &result, lb_unspoil(live, expected, start, words, &state->found->words, device->stream));
    lb_keep_first_error(&result,
                        engine->copy(device, &written, &state->found->words, sizeof written));
    lb_keep_first_error(&result, lb_state_compare(state, tolerance, &difference));
    *is_output =
        result == cudaSuccess && written > 0 && lb_difference_is_allowed(&difference, tolerance);
    if (*is_output) {
        start_from(state, (lb_mirror){live, start, region->bytes});
    } else {
        engine->release(start);
    }
    return result;
}
