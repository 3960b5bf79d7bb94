#include "base/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* gcc's analyser takes the -1 of a failed iconv_open() for a converter that is never closed. */
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wanalyzer-malloc-leak"
#endif

void lb_text_add_bytes(lb_text *text, const char *bytes, size_t length) {
    text->bytes = lb_grow(text->bytes, &text->capacity, text->length + length + 1, 1);
    memcpy(text->bytes + text->length, bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void lb_text_add(lb_text *text, const char *string) {
    lb_text_add_bytes(text, string, strlen(string));
}

void lb_text_vaddf(lb_text *text, const char *format, va_list arguments) {
    char *const made = lb_vformat(format, arguments);
    lb_text_add(text, made);
    free(made);
}

void lb_text_addf(lb_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    lb_text_vaddf(text, format, arguments);
    va_end(arguments);
}

void lb_text_add_shell_word(lb_text *command, const char *word) {
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=:,./@%";
    if (word[0] != '\0' && word[strspn(word, plain)] == '\0') {
        lb_text_add(command, word);
        return;
    }
    lb_text_add(command, "'");
    for (; *word != '\0'; word++) {
        lb_text_addf(command, *word == '\'' ? "'\\'%c" : "%c", *word);
    }
    lb_text_add(command, "'");
}

const char *lb_text_string(const lb_text *text) {
    return text->length > 0 ? text->bytes : "";
}

void lb_text_clear(lb_text *text) {
    text->length = 0;
}

void lb_text_free(lb_text *text) {
    free(text->bytes);
    *text = (lb_text){0};
}

const char *lb_text_move(lb_text *text, lb_arena *arena) {
    const char *const copy = lb_arena_string(arena, lb_text_string(text));
    lb_text_free(text);
    return copy;
}

bool lb_same(const char *a, const char *b) {
    /* Neighbouring rows of a run share their strings. */
    return a != NULL && b != NULL && (a == b || strcmp(a, b) == 0);
}

bool lb_text_equals(const lb_text *a, const lb_text *b) {
    return a->length == b->length && memcmp(lb_text_string(a), lb_text_string(b), a->length) == 0;
}

bool lb_starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool lb_spells(const char *start, size_t length, const char *word) {
    return word != NULL && strlen(word) == length && strncmp(start, word, length) == 0;
}

const char *lb_or(const char *string, const char *fallback) {
    return string != NULL && string[0] != '\0' ? string : fallback;
}

lb_character lb_take_character(const char **string) {
    lb_character character = {(unsigned char)**string, {**string}};
    if (character.code < 0x80) {
        ++*string;
        return character;
    }
    size_t left = strnlen(*string, sizeof character.text - 1);
    char *in = memcpy(character.text, *string, left);
    char *out = (char *)&character.code;
    size_t room = sizeof character.code;
    iconv_t decoder = iconv_open("WCHAR_T", "UTF-8");
    if ((intptr_t)decoder != -1) {
        iconv(decoder, &in, &left, &out, &room);
        iconv_close(decoder);
    }
    const bool sound = room == 0 && character.code <= 0x10FFFF;
    *in = '\0';
    *string += sound ? in - character.text : 1;
    return sound ? character : (lb_character){0xFFFD, "\uFFFD"};
}
