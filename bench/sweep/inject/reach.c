#include "sweep/inject/reach.h"

#include "sweep/common/cubin.h"
#include "sweep/inject/allocations.h"
#include "sweep/inject/order.h"
#include "sweep/inject/output.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    /* An argument may point a little before its array, as one that is indexed from 1 does. */
    SLACK_BYTES = 4096,
};

/* What a pointer may lead to, and other things that a replay cannot bring along. */
typedef enum kind {
    UNASKED,
    GONE,
    DEVICE_MEMORY, /* or managed */
    MAPPED_HOST_MEMORY,
    OTHER_CARD,
    HOST_MEMORY,
    MOVED_VARIABLE,
    TEXTURES,
    DEVICE_HEAP,
    CHILD_LAUNCHES,
    KINDS,
} kind;

/* Of the kinds that cannot be captured. */
static const char *const kind_words[KINDS] = {
    [OTHER_CARD] = "memory on another card",
    [HOST_MEMORY] = "the host's own memory",
    [MOVED_VARIABLE] = "a __device__ variable, by an address that is kept in device memory",
    [TEXTURES] = "texture or surface objects",
    [DEVICE_HEAP] = "memory from malloc() on the device",
    [CHILD_LAUNCHES] = "launches from the device",
};

typedef struct target {
    lb_address_range range;
    const char *variable; /* or NULL */
    kind kind;
    bool taken;
    struct target *next_unread;
} target;

typedef struct search {
    lb_capture *capture;
    CUdevice card;
    target *targets; /* in the order of their addresses, once they are all there */
    size_t count;
    size_t capacity;
    target *unread;
    uint64_t taken_count;
    uint64_t taken_bytes;
    bool doubted[KINDS];
} search;

/* Also gives the allocation around the address. */
static kind ask_driver(const search *all, uint64_t address, lb_address_range *range) {
    CUpointer_attribute asked[] = {
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
        CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
        CU_POINTER_ATTRIBUTE_RANGE_SIZE};
    unsigned type = 0;
    unsigned managed = 0;
    int card = 0;
    void *answers[] = {&type, &managed, &card, &range->address, &range->bytes};
    if (lb_call.cuPointerGetAttributes(LB_COUNT(asked), asked, answers, address) != CUDA_SUCCESS ||
        type == 0) {
        return GONE;
    }
    if (managed != 0 || type == CU_MEMORYTYPE_HOST) {
        return managed != 0 ? DEVICE_MEMORY : MAPPED_HOST_MEMORY;
    }
    return card == all->card ? DEVICE_MEMORY : OTHER_CARD;
}

static kind kind_of(const search *all, target *asked) {
    if (asked->kind == UNASKED) {
        asked->kind = ask_driver(all, asked->range.address, &(lb_address_range){0});
    }
    return asked->kind;
}

static uint64_t end_of(const target *one) {
    return one->range.address + one->range.bytes;
}

static void doubt(search *all, kind what, uint64_t address) {
    lb_capture *const capture = all->capture;
    all->doubted[what] = true;
    for (size_t i = 0; i < capture->foreign_count; i++) {
        if (capture->foreign[i] == address) {
            return;
        }
    }
    if (capture->foreign_count < LB_MOST_FOREIGN) {
        capture->foreign[capture->foreign_count++] = address;
    }
}

/* ---- What there is ---- */

static void add_target(search *all, target added) {
    LB_PUSH(all->targets, all->count, all->capacity, added);
}

static bool overlaps_a_target(const search *all, lb_address_range range) {
    for (size_t i = 0; i < all->count; i++) {
        if (range.address < end_of(&all->targets[i]) &&
            all->targets[i].range.address < range.address + range.bytes) {
            return true;
        }
    }
    return false;
}

static void add_variable(search *all, const lb_code *code, const char *name) {
    CUdeviceptr address = 0;
    size_t bytes = 0;
    if (lb_call.cuModuleGetGlobal(&address, &bytes, code->module, name) == CUDA_SUCCESS &&
        bytes > 0 && !overlaps_a_target(all, (lb_address_range){address, bytes, false})) {
        add_target(all, (target){{address, bytes, false}, name, .kind = DEVICE_MEMORY});
    }
}

static void read_symbols(search *all, const lb_code *code) {
    lb_symbol symbol;
    for (lb_symbols rest = lb_cubin_symbols(code->image, code->bytes);
         lb_symbols_next(&rest, &symbol);) {
        if (symbol.kind == LB_VARIABLE_SYMBOL) {
            add_variable(all, code, symbol.name);
        } else if (symbol.kind == LB_IMPORTED_SYMBOL) {
            all->doubted[DEVICE_HEAP] |=
                lb_same(symbol.name, "malloc") || lb_same(symbol.name, "free");
            all->doubted[CHILD_LAUNCHES] |= strstr(symbol.name, "Launch") != NULL;
        }
    }
}

static uint64_t word_at(const void *bytes, size_t offset) {
    uint64_t word = 0;
    memcpy(&word, (const char *)bytes + offset, sizeof word);
    return word;
}

static bool is_mapped_here(uint64_t address) {
    const uint64_t page = (uint64_t)sysconf(_SC_PAGESIZE);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the system is asked about it, and nothing is read
    return msync((void *)(uintptr_t)(address / page * page), 1, MS_ASYNC) == 0;
}

/* An argument that is nothing but such a pointer is surely followed. One within a struct is often
 * the host's own, so there the replay shows whether the kernel follows it. */
static bool check_argument(search *all, const lb_packed_arguments *arguments, size_t offset,
                           lb_error *error) {
    const uint64_t word = word_at(arguments->bytes, offset);
    size_t bytes = 0;
    const size_t number = lb_argument_number(arguments, offset, &bytes);
    lb_address_range range = {0};
    const kind found = word != 0 ? ask_driver(all, word, &range) : GONE;
    if (lb_is_texture(word)) {
        return LB_FAIL(
            error,
            "its argument %zu equals a texture or surface object, and textures cannot be "
            "captured",
            number);
    }
    if (kind_words[found] != NULL && bytes == sizeof word) {
        return LB_FAIL(error, "its argument %zu points to %s, which cannot be captured", number,
                       kind_words[found]);
    }
    if (found == GONE && bytes == sizeof word && is_mapped_here(word)) {
        doubt(all, HOST_MEMORY, word);
    }
    /* Memory that came in another way: from another process, a graph, or another module. */
    if (found != GONE && !lb_allocations_overlap(range.address, range.bytes) &&
        !overlaps_a_target(all, range)) {
        lb_allocations_add(range);
    }
    return true;
}

static int by_address(const void *a, const void *b) {
    return LB_ORDER(((const target *)a)->range.address, ((const target *)b)->range.address);
}

/* An allocation that overlaps a variable went with an earlier context. */
static void add_allocations(search *all) {
    const search variables = *all;
    size_t count = 0;
    lb_address_range *const allocations = lb_allocations_list(&count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        allocations[kept] = allocations[i];
        kept += overlaps_a_target(&variables, allocations[i]) ? 0 : 1;
    }
    for (size_t i = 0; i < kept; i++) {
        add_target(all, (target){.range = allocations[i]});
    }
    free(allocations);
    if (all->count > 0) {
        qsort(all->targets, all->count, sizeof *all->targets, by_address);
    }
}

/* ---- Following pointers ---- */

static void take_one(search *all, target *found) {
    if (!found->taken &&
        (kind_of(all, found) == DEVICE_MEMORY || found->kind == MAPPED_HOST_MEMORY)) {
        found->taken = true;
        found->next_unread = all->unread;
        all->unread = found;
        all->taken_count++;
        all->taken_bytes += lb_padded(found->range.bytes);
    }
}

static bool continues(const target *one) {
    return one[0].range.is_mapping && one[1].range.is_mapping &&
           end_of(&one[0]) == one[1].range.address;
}

/* Mappings that lie end to end may be one array. */
static void take(search *all, target *found) {
    target *first = found;
    target *last = found;
    while (first > all->targets && continues(first - 1)) {
        first--;
    }
    while (last + 1 < all->targets + all->count && continues(last)) {
        last++;
    }
    for (target *each = first; each <= last; each++) {
        take_one(all, each);
    }
}

/* The replay moves the addresses of variables that it finds in the arguments and the variables. */
static void follow(search *all, uint64_t word, bool in_allocation) {
    const uint64_t slack = in_allocation ? 0 : SLACK_BYTES;
    size_t low = 0;
    for (size_t high = all->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (end_of(&all->targets[middle]) < word) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < all->count && all->targets[low].range.address <= word + slack; low++) {
        target *const found = &all->targets[low];
        const bool within = word - found->range.address < found->range.bytes;
        if (within && found->variable != NULL && in_allocation) {
            doubt(all, MOVED_VARIABLE, found->range.address);
        } else if (within && kind_words[kind_of(all, found)] != NULL) {
            doubt(all, found->kind, found->range.address);
        } else if (!found->taken) {
            take(all, found);
        }
    }
}

static bool read_target(search *all, const target *source, void *chunk, lb_error *error) {
    const uint64_t lowest = all->targets[0].range.address - SLACK_BYTES;
    const uint64_t spread = end_of(&all->targets[all->count - 1]) - lowest;
    const bool may_hold_textures = source->variable != NULL && lb_has_textures();
    for (uint64_t done = 0; done < source->range.bytes; done += LB_CAPTURE_CHUNK) {
        const size_t bytes = lb_next_chunk(source->range.bytes - done);
        if (!lb_driver_ok(lb_call.cuMemcpyDtoH(chunk, source->range.address + done, bytes),
                          "reading device memory", error)) {
            return false;
        }
        for (size_t at = 0; at + sizeof(uint64_t) <= bytes; at += sizeof(uint64_t)) {
            const uint64_t word = word_at(chunk, at);
            if (word - lowest <= spread) {
                follow(all, word, source->variable == NULL);
            } else if (may_hold_textures && lb_is_texture(word)) {
                return LB_FAIL(error,
                               "its variable %s holds a texture or surface object, and textures "
                               "cannot be captured",
                               source->variable);
            }
        }
    }
    return true;
}

static bool follow_all(search *all, const lb_packed_arguments *arguments, void *chunk,
                       lb_error *error) {
    for (size_t i = 0; i < all->count; i++) {
        if (all->targets[i].variable != NULL || lb_ordered.all_memory) {
            take_one(all, &all->targets[i]);
        }
    }
    /* A packed struct may hold a pointer anywhere. */
    for (size_t at = 0; at + sizeof(uint64_t) <= arguments->length; at++) {
        follow(all, word_at(arguments->bytes, at), false);
    }
    while (all->unread != NULL) {
        const target *const next = all->unread;
        all->unread = next->next_unread;
        if (all->taken_count > LB_MOST_REGIONS) {
            return LB_FAIL(error, "it can reach over %d allocations, which is the limit",
                           LB_MOST_REGIONS);
        }
        if (!lb_output_fits(all->taken_bytes, error) || !read_target(all, next, chunk, error)) {
            return false;
        }
    }
    return true;
}

static void conclude(const search *all) {
    lb_capture *const capture = all->capture;
    capture->doubts = "";
    for (size_t what = 0; what < KINDS; what++) {
        if (all->doubted[what]) {
            capture->doubts =
                lb_arena_printf(&capture->memory, "%s%s%s", capture->doubts,
                                capture->doubts[0] != '\0' ? ", or " : "", kind_words[what]);
        }
    }
    capture->regions = lb_arena_array(&capture->memory, all->taken_count, sizeof(lb_region));
    for (const target *each = all->targets; each < all->targets + all->count; each++) {
        if (each->taken) {
            capture->regions[capture->region_count++] =
                (lb_region){each->range.address,
                            each->range.bytes,
                            0,
                            0,
                            lb_or(each->variable, ""),
                            each->kind == MAPPED_HOST_MEMORY};
        }
    }
}

bool lb_find_reach(const lb_code *code, const lb_packed_arguments *arguments, void *chunk,
                   lb_capture *capture, lb_error *error) {
    search all = {.capture = capture, .doubted[TEXTURES] = lb_has_textures()};
    bool ok = lb_driver_ok(lb_call.cuCtxGetDevice(&all.card), "finding its card", error);
    read_symbols(&all, code);
    for (size_t at = 0; ok && at + sizeof(uint64_t) <= arguments->length; at += sizeof(uint64_t)) {
        ok = check_argument(&all, arguments, at, error);
    }
    if (ok) {
        add_allocations(&all);
        ok = follow_all(&all, arguments, chunk, error);
    }
    if (ok) {
        conclude(&all);
    }
    free(all.targets);
    return ok;
}
