#include "base/seal.h"

#include "base/hash.h"

#include <inttypes.h>
#include <string.h>

/* Files that users have stored hold these lines, so their wording is fixed. */
static const struct {
    const char *extension;
    const char *comment_start;
    const char *comment_end;
} kinds[] = {
    [LB_SEALED_SCRIPT] = {"gp", "# ", ""},
    [LB_SEALED_PAGE] = {"html", "<!-- ", " -->"},
};

/* Where the line after the one at `start` begins; the text's length if there is none. */
static size_t next_line(const lb_text *text, size_t start) {
    const char *const bytes = lb_text_string(text);
    const char *const newline = memchr(bytes + start, '\n', text->length - start);
    return newline != NULL ? (size_t)(newline + 1 - bytes) : text->length;
}

/* The first line of `text`, the checksum's line, and all from `rest` on. */
static lb_text with_checksum(const lb_text *text, size_t rest, lb_sealed kind) {
    const char *const bytes = lb_text_string(text);
    const size_t first_line = next_line(text, 0);
    lb_text sealed = {0};
    lb_text_add_bytes(&sealed, bytes, first_line);
    lb_text_addf(&sealed, "%slaunchbench checksum %016" PRIx64 "%s\n", kinds[kind].comment_start,
                 lb_hash(lb_hash(0, bytes, first_line), bytes + rest, text->length - rest),
                 kinds[kind].comment_end);
    lb_text_add_bytes(&sealed, bytes + rest, text->length - rest);
    return sealed;
}

void lb_seal(lb_text *text, lb_sealed kind) {
    const lb_text sealed = with_checksum(text, next_line(text, 0), kind);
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
    bool intact = lb_read_file(path, &found, &unreadable);
    if (intact) {
        expected = with_checksum(&found, next_line(&found, next_line(&found, 0)), kind);
        intact = lb_text_equals(&found, &expected);
    }
    lb_text_free(&found);
    lb_text_free(&expected);
    return intact;
}

bool lb_choose_file(const char *folder, const char *name, const char *spare, lb_sealed kind,
                    lb_path *path, lb_error *error) {
    const char *const extension = kinds[kind].extension;
    bool ok = lb_path_format(path, error, "%s/%s.%s", folder, name, extension);
    for (unsigned number = 1; ok && !lb_is_replaceable(path->text, kind); number++) {
        ok = number == 1
                 ? lb_path_format(path, error, "%s/%s.%s", folder, spare, extension)
                 : lb_path_format(path, error, "%s/%s-%u.%s", folder, spare, number, extension);
    }
    return ok;
}
