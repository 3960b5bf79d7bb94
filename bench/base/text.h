/* A growing string. Start from {0}. */
#ifndef LB_BASE_TEXT_H
#define LB_BASE_TEXT_H

#include "base/memory.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef struct lb_text {
    char *bytes;
    size_t length;
    size_t capacity;
} lb_text;

void lb_text_add(lb_text *text, const char *string);
void lb_text_add_bytes(lb_text *text, const char *bytes, size_t length);
void lb_text_addf(lb_text *text, const char *format, ...) LB_PRINTF(2, 3);
void lb_text_vaddf(lb_text *text, const char *format, va_list arguments) LB_PRINTF(2, 0);

/* Adds a word, quoted so that it can be pasted into a shell. */
void lb_text_add_shell_word(lb_text *command, const char *word);

/* The contents, never NULL; valid until the next addition. */
const char *lb_text_string(const lb_text *text);

/* Empties the text and keeps its memory. */
void lb_text_clear(lb_text *text);
bool lb_text_equals(const lb_text *a, const lb_text *b);
void lb_text_free(lb_text *text);

/* Frees the text, and returns a copy that belongs to the arena. */
const char *lb_text_move(lb_text *text, lb_arena *arena);

/* Whether two strings are equal. NULL equals nothing. */
bool lb_same(const char *a, const char *b);
bool lb_starts_with(const char *string, const char *prefix);

/* Whether the `length` bytes at `start` are the whole of `word`, which may be NULL. */
bool lb_spells(const char *start, size_t length, const char *word);

/* `string`, or `fallback` where that is NULL or empty. */
const char *lb_or(const char *string, const char *fallback);

typedef struct lb_character {
    wchar_t code;
    char text[5]; /* in UTF-8 */
} lb_character;

/* Moves past the first character of a string. A byte that is not UTF-8 gives U+FFFD. */
lb_character lb_take_character(const char **string);

#endif
