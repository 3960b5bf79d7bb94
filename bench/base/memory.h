/* The host's memory. Running out of it ends the program with a message, so none of these fails.
 * Memory of a size that the user chooses freely, such as a scenario's arrays, comes from elsewhere.
 */
#ifndef LB_BASE_MEMORY_H
#define LB_BASE_MEMORY_H

#include "base/error.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* If set, it is called in place of ending the program, and must not return. */
extern void (*lb_on_out_of_memory)(void);

/* Passes on what an allocator returned, if that is not NULL. */
void *lb_allocated(void *memory) __attribute__((returns_nonnull));

/* Zeroed, for free(). */
void *lb_allocate(size_t count, size_t element_bytes) __attribute__((returns_nonnull));

/* A formatted string, for free(). */
char *lb_vformat(const char *format, va_list arguments) LB_PRINTF(1, 0);

/* Returns `items`, moved if need be, with room for `needed` elements (at least one). */
void *lb_grow(void *items, size_t *capacity, size_t needed, size_t element_bytes)
    __attribute__((returns_nonnull));

/* Adds `item` after the `count` elements of `items`. */
#define LB_PUSH(items, count, capacity, item)                                                      \
    ((items) = lb_grow(items, &(capacity), (count) + 1, sizeof *(items)), (items)[count] = (item), \
     (void)((count) += 1))

/* Start from {0}. */
typedef struct lb_arena {
    struct lb_arena_block *newest;
} lb_arena;

/* Zeroed and aligned for any type. */
void *lb_arena_array(lb_arena *arena, size_t count, size_t element_bytes);

/* A copy of a string, "" for NULL, or of its first `length` bytes. */
const char *lb_arena_string(lb_arena *arena, const char *string);
const char *lb_arena_bytes(lb_arena *arena, const char *string, size_t length);

const char *lb_arena_printf(lb_arena *arena, const char *format, ...) LB_PRINTF(2, 3);

void lb_arena_free(lb_arena *arena);

#endif
