/* Growing arrays, and an arena for things that are freed together. */
#ifndef LB_BASE_MEMORY_H
#define LB_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Returns `items`, moved if need be, with room for `needed` elements (at least one). NULL if memory
 * ran out; `items` and `capacity` are then as they were. */
void *lb_grow(void *items, size_t *capacity, size_t needed, size_t element_bytes);

/* Adds `item` after the `count` elements of `items`. False, with nothing changed, if memory ran
 * out. */
#define LB_APPEND(items, count, capacity, item)                                                    \
    ((items) = lb_grow_or_keep(items, &(capacity), (count) + 1, sizeof *(items)),                  \
     (count) < (capacity) && ((items)[count] = (item), (count) += 1, true))
void *lb_grow_or_keep(void *items, size_t *capacity, size_t needed, size_t element_bytes);

/* Start from {0}. */
typedef struct lb_arena {
    struct lb_arena_block *newest;
} lb_arena;

/* Zeroed and aligned for any type; NULL if memory ran out. */
void *lb_arena_array(lb_arena *arena, size_t count, size_t element_bytes);

/* A copy of a string, "" for NULL, or of its first `length` bytes; NULL if memory ran out. */
const char *lb_arena_string(lb_arena *arena, const char *string);
const char *lb_arena_bytes(lb_arena *arena, const char *string, size_t length);

void lb_arena_free(lb_arena *arena);

#endif
