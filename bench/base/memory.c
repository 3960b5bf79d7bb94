#include "base/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_BYTES = 64 * 1024,
};

typedef struct lb_arena_block {
    struct lb_arena_block *older;
    size_t used;
    size_t capacity;
    alignas(max_align_t) char bytes[];
} arena_block;

void *lb_grow(void *items, size_t *capacity, size_t needed, size_t element_bytes) {
    if (needed <= *capacity && items != NULL) {
        return items;
    }
    if (needed > SIZE_MAX / 2 / element_bytes) {
        return NULL;
    }
    const size_t wanted = needed + needed / 2 + 8;
    void *const grown = realloc(items, wanted * element_bytes);
    if (grown != NULL) {
        *capacity = wanted;
    }
    return grown;
}

void *lb_grow_or_keep(void *items, size_t *capacity, size_t needed, size_t element_bytes) {
    void *const grown = lb_grow(items, capacity, needed, element_bytes);
    return grown != NULL ? grown : items;
}

static void *take(lb_arena *arena, size_t bytes, size_t alignment) {
    arena_block *block = arena->newest;
    size_t start = block != NULL ? (block->used + alignment - 1) / alignment * alignment : 0;
    if (block == NULL || start + bytes > block->capacity) {
        const size_t capacity = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = calloc(1, sizeof *block + capacity);
        if (block == NULL) {
            return NULL;
        }
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
        start = 0;
    }
    block->used = start + bytes;
    return block->bytes + start;
}

void *lb_arena_array(lb_arena *arena, size_t count, size_t element_bytes) {
    if (element_bytes != 0 && count > SIZE_MAX / 2 / element_bytes) {
        return NULL;
    }
    return take(arena, count * element_bytes, alignof(max_align_t));
}

const char *lb_arena_bytes(lb_arena *arena, const char *string, size_t length) {
    char *const copy = take(arena, length + 1, 1); /* zeroed, so the copy ends as a string */
    return copy != NULL ? memcpy(copy, string, length) : NULL;
}

const char *lb_arena_string(lb_arena *arena, const char *string) {
    return string == NULL || string[0] == '\0' ? "" : lb_arena_bytes(arena, string, strlen(string));
}

void lb_arena_free(lb_arena *arena) {
    while (arena->newest != NULL) {
        arena_block *const block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
