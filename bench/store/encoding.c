#include "store/encoding.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* gcc's analyser takes the -1 of a failed iconv_open() for a converter that is never closed. */
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wanalyzer-malloc-leak"
#endif

static bool from_utf16(lb_text *contents, lb_error *error) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return LB_FAIL(error, "this system's iconv cannot read UTF-16; save the file as UTF-8");
    }
    lb_text wide = *contents;
    size_t room = 2 * wide.length;
    char *in = wide.bytes;
    char *out = calloc(room + 1, 1);
    *contents = (lb_text){.bytes = out, .capacity = room + 1, .failed = out == NULL};
    if (out != NULL) {
        iconv(converter, &in, &wide.length, &out, &room);
        contents->length = (size_t)(out - contents->bytes);
    }
    iconv_close(converter);
    free(wide.bytes);
    return contents->failed
               ? LB_OUT_OF_MEMORY(error)
               : wide.length == 0 || LB_FAIL(error, "its UTF-16 is damaged or cut off");
}

bool lb_decode(lb_text *contents, lb_error *error) {
    const char *const start = lb_text_string(contents);
    if (lb_starts_with(start, "PK\x03\x04") || lb_starts_with(start, "\xD0\xCF\x11\xE0")) {
        return LB_FAIL(error, "this is a workbook or an archive, not CSV; save it as CSV");
    }
    if (lb_starts_with(start, "\x1F\x8B")) {
        return LB_FAIL(error, "this file is compressed; unpack it with gunzip");
    }
    if ((lb_starts_with(start, "\xFF\xFE") || lb_starts_with(start, "\xFE\xFF")) &&
        !from_utf16(contents, error)) {
        return false;
    }
    const size_t length = strlen(lb_text_string(contents));
    return length == contents->length ||
           LB_FAIL(error,
                   "this is not a result file: byte %zu is zero, so it is binary, damaged, or "
                   "UTF-16 without a byte-order mark",
                   length + 1);
}
