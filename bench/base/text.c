#include "base/text.h"

#include "base/memory.h"

#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* gcc's analyser takes the -1 of a failed iconv_open() for a converter that is never closed. */
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wanalyzer-malloc-leak"
#endif

static bool make_room(lb_text *text, size_t extra) {
    if (text->failed) {
        return false;
    }
    char *const bytes = lb_grow(text->bytes, &text->capacity, text->length + extra + 1, 1);
    if (bytes == NULL) {
        text->failed = true;
        return false;
    }
    text->bytes = bytes;
    return true;
}

void lb_text_add_bytes(lb_text *text, const char *bytes, size_t length) {
    if (make_room(text, length)) {
        memcpy(text->bytes + text->length, bytes, length);
        text->length += length;
        text->bytes[text->length] = '\0';
    }
}

void lb_text_add(lb_text *text, const char *string) {
    lb_text_add_bytes(text, string, strlen(string));
}

void lb_text_vaddf(lb_text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char brief[256];
    const int length = vsnprintf(brief, sizeof brief, format, arguments);
    if (length < 0) {
        text->failed = true;
    } else if ((size_t)length < sizeof brief) {
        lb_text_add_bytes(text, brief, (size_t)length);
    } else if (make_room(text, (size_t)length)) {
        vsnprintf(text->bytes + text->length, (size_t)length + 1, format, again);
        text->length += (size_t)length;
    }
    va_end(again);
}

void lb_text_addf(lb_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    lb_text_vaddf(text, format, arguments);
    va_end(arguments);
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

bool lb_same(const char *a, const char *b) {
    /* Neighbouring rows of a run share their strings. */
    return a != NULL && b != NULL && (a == b || strcmp(a, b) == 0);
}

bool lb_starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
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
