#include "store/encoding.h"

#include <stdint.h>
#include <string.h>

enum {
    REPLACEMENT = 0xFFFD,
    SNIFFED_BYTES = 256,
};

typedef enum byte_order {
    NOT_UTF16,
    LOW_BYTE_FIRST,
    HIGH_BYTE_FIRST,
} byte_order;

static bool is_surrogate(uint32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

size_t lb_utf8_bytes(const char *string) {
    uint32_t code;
    return lb_utf8_decode(string, &code);
}

static void add_character(lb_text *text, uint32_t code) {
    static const uint32_t leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length =
        1U + (code >= 0x80 ? 1U : 0U) + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80U | (code & 0x3FU));
        code >>= 6U;
    }
    bytes[0] = (char)(leads[length] | code);
    lb_text_add_bytes(text, bytes, length);
}

/* Without a mark, UTF-16 shows in the zero that stands beside most letters of a header. */
static byte_order sniff_utf16(const unsigned char *bytes, size_t length) {
    if (length < 2) {
        return NOT_UTF16;
    }
    const size_t units = (length < SNIFFED_BYTES ? length : SNIFFED_BYTES) / 2;
    size_t low_first = 0;
    size_t high_first = 0;
    for (size_t i = 0; i < units; i++) {
        low_first += bytes[2 * i] != 0 && bytes[(2 * i) + 1] == 0 ? 1 : 0;
        high_first += bytes[2 * i] == 0 && bytes[(2 * i) + 1] != 0 ? 1 : 0;
    }
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || 2 * low_first > units) {
        return LOW_BYTE_FIRST;
    }
    return (bytes[0] == 0xFE && bytes[1] == 0xFF) || 2 * high_first > units ? HIGH_BYTE_FIRST
                                                                            : NOT_UTF16;
}

static uint32_t unit_at(const lb_text *text, size_t at, byte_order order) {
    if (at + 1 >= text->length) {
        return REPLACEMENT;
    }
    const uint32_t first = (unsigned char)text->bytes[at];
    const uint32_t second = (unsigned char)text->bytes[at + 1];
    return order == LOW_BYTE_FIRST ? second << 8U | first : first << 8U | second;
}

static lb_text from_utf16(const lb_text *contents, byte_order order) {
    lb_text decoded = {0};
    for (size_t at = 0; at < contents->length; at += 2) {
        uint32_t code = unit_at(contents, at, order);
        const uint32_t next = unit_at(contents, at + 2, order);
        if (code >= 0xD800 && code < 0xDC00 && next >= 0xDC00 && next <= 0xDFFF) {
            code = 0x10000 + ((code - 0xD800) << 10U) + (next - 0xDC00);
            at += 2;
        }
        add_character(&decoded, is_surrogate(code) ? REPLACEMENT : code);
    }
    return decoded;
}

static size_t utf8_span(const char *string) {
    size_t at = 0;
    while (string[at] != '\0') {
        const size_t length = (unsigned char)string[at] < 0x80 ? 1 : lb_utf8_bytes(string + at);
        if (length == 0) {
            break;
        }
        at += length;
    }
    return at;
}

/* Byte by byte, because a file joined from two may hold both encodings. */
static lb_text from_windows_1252(const lb_text *contents) {
    static const uint16_t from_0x80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    lb_text decoded = {0};
    for (const char *at = lb_text_string(contents); *at != '\0';) {
        const size_t length = utf8_span(at);
        lb_text_add_bytes(&decoded, at, length);
        at += length;
        if (*at != '\0') {
            const uint32_t byte = (unsigned char)*at++;
            add_character(&decoded, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
        }
    }
    return decoded;
}

static void replace(lb_text *contents, lb_text decoded) {
    lb_text_free(contents);
    *contents = decoded;
}

static bool starts_with(const lb_text *contents, const char *signature) {
    return strncmp(lb_text_string(contents), signature, strlen(signature)) == 0;
}

static size_t count_lines(const char *string) {
    size_t count = 1;
    for (; *string != '\0'; string++) {
        count += *string == '\n' ? 1 : 0;
    }
    return count;
}

bool lb_decode(lb_text *contents, lb_error *error) {
    if (starts_with(contents, "PK\x03\x04") || starts_with(contents, "\xD0\xCF\x11\xE0")) {
        return LB_FAIL(error, "this is a workbook or an archive, not CSV; save it as CSV");
    }
    if (starts_with(contents, "\x1F\x8B")) {
        return LB_FAIL(error, "this file is compressed; unpack it with gunzip");
    }
    const byte_order order =
        sniff_utf16((const unsigned char *)lb_text_string(contents), contents->length);
    if (order != NOT_UTF16) {
        replace(contents, from_utf16(contents, order));
    }
    if (strlen(lb_text_string(contents)) != contents->length) {
        return LB_FAIL(
            error,
            "this is not a result file: line %zu holds a zero byte, so it is binary or damaged",
            count_lines(lb_text_string(contents)));
    }
    if (utf8_span(lb_text_string(contents)) != contents->length) {
        replace(contents, from_windows_1252(contents));
    }
    return contents->failed ? LB_OUT_OF_MEMORY(error) : true;
}
