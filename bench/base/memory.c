#include "base/memory.h"

#include <errno.h>
#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 64 * 1024,
};

typedef struct lb_arena_block {
    struct lb_arena_block *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) char bytes[];
} arena_block;

void (*lb_on_out_of_memory)(void);

void *lb_allocated(void *memory) {
    if (memory == NULL && lb_on_out_of_memory != NULL) {
        lb_on_out_of_memory();
    }
    if (memory == NULL) {
        fprintf(stderr, "%s: out of host memory\n", program_invocation_short_name);
        _exit(LB_EXIT_FAILED);
    }
    return memory;
}

void *lb_allocate(size_t count, size_t element_bytes) {
    return lb_allocated(calloc(count > 0 ? count : 1, element_bytes));
}

char *lb_vformat(const char *format, va_list arguments) {
    char *made = NULL;
    return lb_allocated(vasprintf(&made, format, arguments) >= 0 ? made : NULL);
}

void *lb_grow(void *items, size_t *capacity, size_t needed, size_t element_bytes) {
    if (needed <= *capacity && items != NULL) {
        return items;
    }
    const size_t room = needed + needed / 2 + 8;
    void *const grown = lb_allocated(reallocarray(items, room, element_bytes));
    *capacity = room;
    return grown;
}

static void *take(lb_arena *arena, size_t bytes, size_t alignment) {
    arena_block *block = arena->newest;
    size_t start = block != NULL ? (block->used + alignment - 1) / alignment * alignment : 0;
    if (block == NULL || start + bytes > block->capacity) {
        const size_t capacity = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = lb_allocate(1, sizeof *block + capacity);
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
        start = 0;
    }
    block->used = start + bytes;
    return block->bytes + start;
}

void *lb_arena_array(lb_arena *arena, size_t count, size_t element_bytes) {
    const bool overflows = element_bytes != 0 && count > SIZE_MAX / 2 / element_bytes;
    return lb_allocated(overflows ? NULL
                                  : take(arena, count * element_bytes, alignof(max_align_t)));
}

const char *lb_arena_bytes(lb_arena *arena, const char *string, size_t length) {
    char *const copy = take(arena, length + 1, 1); /* zeroed, so the copy ends as a string */
    return memcpy(copy, string, length);
}

const char *lb_arena_string(lb_arena *arena, const char *string) {
    return string == NULL || string[0] == '\0' ? "" : lb_arena_bytes(arena, string, strlen(string));
}

const char *lb_arena_printf(lb_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *const made = lb_vformat(format, arguments);
    va_end(arguments);
    const char *const kept = lb_arena_string(arena, made);
    free(made);
    return kept;
}

void lb_arena_free(lb_arena *arena) {
    while (arena->newest != NULL) {
        arena_block *const block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
