#include "base/seal.h"

#include "base/file.h"
#include "base/hash.h"

#include <arpa/inet.h>
#include <inttypes.h>
#include <string.h>

enum {
    PNG_END_BYTES = 12,
};

/* Files that users have stored hold these words, so they are fixed. */
#define WORDS "launchbench checksum"

static const struct {
    const char *start;
    const char *end;
} comments[] = {
    [LB_SEALED_SCRIPT] = {"# ", "\n"},
    [LB_SEALED_PAGE] = {"<!-- ", " -->\n"},
    [LB_SEALED_SVG] = {"<!-- ", " -->\n"},
    [LB_SEALED_PDF] = {"% ", "\n"},
};

static void add_png_number(lb_text *text, uint32_t number) {
    const uint32_t ordered = htonl(number);
    lb_text_add_bytes(text, (const char *)&ordered, sizeof ordered);
}

static uint32_t png_crc(const char *bytes, size_t length) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < length; i++) {
        crc ^= (unsigned char)bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
        }
    }
    return ~crc;
}

/* Its length depends only on the kind. */
static lb_text mark_of(uint64_t checksum, lb_sealed kind) {
    lb_text mark = {0};
    if (kind == LB_SEALED_PNG) {
        add_png_number(&mark, sizeof WORDS + 16);
        lb_text_add_bytes(&mark, "tEXt" WORDS, sizeof "tEXt" WORDS);
        lb_text_addf(&mark, "%016" PRIx64, checksum);
        add_png_number(&mark, png_crc(mark.bytes + 4, mark.length - 4));
    } else {
        lb_text_addf(&mark, "%s" WORDS " %016" PRIx64 "%s", comments[kind].start, checksum,
                     comments[kind].end);
    }
    return mark;
}

/* Where the mark goes in a file that has `length` bytes without it. */
static size_t place_of_mark(const char *bytes, size_t length, lb_sealed kind) {
    if (kind == LB_SEALED_SCRIPT || kind == LB_SEALED_PAGE) {
        const char *const newline = memchr(bytes, '\n', length);
        return newline != NULL ? (size_t)(newline + 1 - bytes) : length;
    }
    return kind == LB_SEALED_PNG && length > PNG_END_BYTES ? length - PNG_END_BYTES : length;
}

/* `text` with the right mark, in place of the `old_bytes` that stand there. */
static lb_text with_mark(const lb_text *text, size_t old_bytes, lb_sealed kind) {
    const char *const bytes = lb_text_string(text);
    const size_t at = place_of_mark(bytes, text->length - old_bytes, kind);
    const size_t rest = at + old_bytes;
    lb_text mark = mark_of(lb_hash(lb_hash(0, bytes, at), bytes + rest, text->length - rest), kind);
    lb_text sealed = {0};
    lb_text_add_bytes(&sealed, bytes, at);
    lb_text_add_bytes(&sealed, mark.bytes, mark.length);
    lb_text_add_bytes(&sealed, bytes + rest, text->length - rest);
    lb_text_free(&mark);
    return sealed;
}

void lb_seal(lb_text *text, lb_sealed kind) {
    const lb_text sealed = with_mark(text, 0, kind);
    lb_text_free(text);
    *text = sealed;
}

bool lb_is_replaceable(const char *path, lb_sealed kind) {
    if (!lb_holds_bytes(path)) {
        return true;
    }
    lb_text found = {0};
    lb_text expected = {0};
    lb_text any_mark = mark_of(0, kind);
    lb_error unreadable;
    bool intact = lb_read_file(path, &found, &unreadable) && found.length >= any_mark.length;
    if (intact) {
        expected = with_mark(&found, any_mark.length, kind);
        intact = lb_text_equals(&found, &expected);
    }
    lb_text_free(&any_mark);
    lb_text_free(&found);
    lb_text_free(&expected);
    return intact;
}
