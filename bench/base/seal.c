#include "base/seal.h"

#include "base/hash.h"

#include <inttypes.h>
#include <string.h>

/* Files that users have stored hold these lines, so their wording is fixed. */
static const struct {
    const char *comment_start;
    const char *comment_end;
} kinds[] = {
    [LB_SEALED_SCRIPT] = {"# ", ""},
    [LB_SEALED_PAGE] = {"<!-- ", " -->"},
    [LB_SEALED_PICTURE] = {"<!-- ", " -->"},
};

/* Where the line after the one at `start` begins; the text's length if there is none. */
static size_t next_line(const lb_text *text, size_t start) {
    const char *const bytes = lb_text_string(text);
    const char *const newline = memchr(bytes + start, '\n', text->length - start);
    return newline != NULL ? (size_t)(newline + 1 - bytes) : text->length;
}

/* Of a text that is not empty. */
static size_t last_line(const lb_text *text) {
    const char *const newline = memrchr(text->bytes, '\n', text->length - 1);
    return newline != NULL ? (size_t)(newline + 1 - text->bytes) : 0;
}

/* `text` up to `at`, the checksum's line, and all from `rest` on. */
static lb_text with_checksum(const lb_text *text, size_t at, size_t rest, lb_sealed kind) {
    const char *const bytes = lb_text_string(text);
    lb_text sealed = {0};
    lb_text_add_bytes(&sealed, bytes, at);
    lb_text_addf(&sealed, "%slaunchbench checksum %016" PRIx64 "%s\n", kinds[kind].comment_start,
                 lb_hash(lb_hash(0, bytes, at), bytes + rest, text->length - rest),
                 kinds[kind].comment_end);
    lb_text_add_bytes(&sealed, bytes + rest, text->length - rest);
    return sealed;
}

void lb_seal(lb_text *text, lb_sealed kind) {
    lb_text_add(text, kind == LB_SEALED_PICTURE ? "\n" : "");
    const size_t at = kind == LB_SEALED_PICTURE ? text->length : next_line(text, 0);
    const lb_text sealed = with_checksum(text, at, at, kind);
    lb_text_free(text);
    *text = sealed;
}

bool lb_is_replaceable(const char *path, lb_sealed kind) {
    if (!lb_holds_bytes(path)) {
        return true;
    }
    lb_text found = {0};
    lb_text expected = {0};
    lb_error unreadable;
    bool intact = lb_read_file(path, &found, &unreadable) && found.length > 0;
    if (intact) {
        const size_t at = kind == LB_SEALED_PICTURE ? last_line(&found) : next_line(&found, 0);
        expected = with_checksum(&found, at, next_line(&found, at), kind);
        intact = lb_text_equals(&found, &expected);
    }
    lb_text_free(&found);
    lb_text_free(&expected);
    return intact;
}

/* A path that is too long names no file, and fails when it is written. */
bool lb_is_replaceable_as(const lb_path *name, const char *extension, lb_sealed kind) {
    lb_path path;
    return !lb_path_format(&path, &(lb_error){""}, "%s.%s", name->text, extension) ||
           lb_is_replaceable(path.text, kind);
}

bool lb_choose_name(const char *folder, const char *name, const char *spare,
                    bool (*is_free)(const lb_path *path), lb_path *path, lb_error *error) {
    bool ok = lb_path_format(path, error, "%s/%s", folder, name);
    for (unsigned number = 1; ok && !is_free(path); number++) {
        ok = number == 1 ? lb_path_format(path, error, "%s/%s", folder, spare)
                         : lb_path_format(path, error, "%s/%s-%u", folder, spare, number);
    }
    return ok;
}
