#include "view/plot/quote.h"

#include "base/terminal.h"

#include <string.h>

enum {
    NAME_BYTES = 100,
};

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_one_of(char c, const char *punctuation) {
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           (c != '\0' && strchr(punctuation, c) != NULL);
}

/* Means nothing to gnuplot inside double quotes or in a comment. */
static bool is_plain(char c) {
    return is_one_of(c, " !%'()*+,-./:;=?[]^_");
}

/* gnuplot copies "&#x" into an SVG unescaped, and XML has no U+FFFE or U+FFFF. */
static size_t drawable_bytes(const char *string) {
    static const char *const breaks_svg[] = {"&#x", "\xEF\xBF\xBE", "\xEF\xBF\xBF"};
    for (size_t i = 0; i < LB_COUNT(breaks_svg); i++) {
        if (strncmp(string, breaks_svg[i], strlen(breaks_svg[i])) == 0) {
            return 0;
        }
    }
    return lb_printable_bytes(string);
}

void lb_gnuplot_add_string(lb_text *script, const char *string) {
    lb_text_add(script, "\"");
    bool after_escape = false;
    for (const char *at = string; *at != '\0';) {
        const size_t length = drawable_bytes(at);
        /* An escape that starts with \0 takes a fourth digit, so no plain digit may follow one. */
        after_escape = length > 0 && (!is_plain(*at) || (after_escape && is_digit(*at)));
        if (after_escape) {
            for (const char *const end = at + length; at < end; at++) {
                lb_text_addf(script, "\\%03o", (unsigned char)*at);
            }
        } else {
            lb_text_add_bytes(script, length > 0 ? at : "?", 1);
            at++;
        }
    }
    lb_text_add(script, "\"");
}

void lb_gnuplot_add_comment(lb_text *script, const char *string) {
    lb_text_add(script, "# ");
    for (const char *at = string; *at != '\0'; at++) {
        lb_text_add_bytes(script, is_plain(*at) ? at : "?", 1);
    }
    lb_text_add(script, "\n");
}

lb_name lb_plain_name(const char *string, const char *also) {
    lb_name name = {"_"};
    for (size_t i = 0; i < NAME_BYTES && string[i] != '\0'; i++) {
        name.text[i] = '_';
        if (is_one_of(string[i], i > 0 ? also : "")) {
            name.text[i] = string[i];
        }
    }
    return name;
}
