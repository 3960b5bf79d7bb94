#include "jit/host_code.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A word, a number, a literal, a comment, a preprocessor line, or else one character. */
typedef struct token {
    const char *start;
    const char *end;
    long line; /* of its start */
} token;

static const char *past(const char *at, const char *closing) {
    const char *const found = strstr(at, closing);
    return found != NULL ? found + strlen(closing) : at + strlen(at);
}

/* The first `closing` or line end that no backslash hides. */
static const char *unescaped(const char *at, char closing) {
    while (*at != '\0' && *at != '\n' && *at != closing) {
        const int hidden = lb_starts_with(at + 1, "\r\n") ? 2 : 1;
        at += at[0] == '\\' && at[1] != '\0' ? 1 + hidden : 1;
    }
    return at;
}

static const char *end_of_token(const char *at) {
    if (*at == '#' || lb_starts_with(at, "//")) {
        return unescaped(at, '\n');
    }
    if (lb_starts_with(at, "/*")) {
        return past(at + 2, "*/");
    }
    if (lb_starts_with(at, "R\"(")) {
        return past(at, ")\"");
    }
    if (*at == '"' || *at == '\'') {
        const char *const end = unescaped(at + 1, *at);
        return *end == *at ? end + 1 : end;
    }
    const char *end = at;
    while (isalnum((unsigned char)*end) || *end == '_' ||
           (*end == '\'' && isdigit((unsigned char)*at))) {
        end++;
    }
    return end == at && *at != '\0' ? at + 1 : end;
}

static token next(token previous) {
    long line = previous.line;
    for (const char *at = previous.start; at < previous.end; at++) {
        line += *at == '\n' ? 1 : 0;
    }
    return (token){previous.end, end_of_token(previous.end), line};
}

static bool is(token word, const char *text) {
    return lb_spells(word.start, (size_t)(word.end - word.start), text);
}

static bool is_code(token word) {
    return !isspace((unsigned char)*word.start) && *word.start != '#' &&
           !lb_starts_with(word.start, "//") && !lb_starts_with(word.start, "/*");
}

static token closing_brace(token at) {
    for (int depth = 1; depth > 0 && *at.start != '\0';) {
        at = next(at);
        depth += (int)is(at, "{") - (int)is(at, "}");
    }
    return at;
}

/* The compiler writes "PATH(LINE): error". */
static bool has_error(const char *log, const char *path, long first_line, long last_line) {
    for (const char *at = log; *at != '\0'; at = past(at, "\n")) {
        if (lb_starts_with(at, path) && at[strlen(path)] == '(') {
            char *rest = NULL;
            const long line = strtol(at + strlen(path) + 1, &rest, 10);
            if (lb_starts_with(rest, "): error") && first_line <= line && line <= last_line) {
                return true;
            }
        }
    }
    return false;
}

/* Preprocessor lines stay, since they reach past the body. */
static void add_dropped(lb_text *kept, token opening, token closing) {
    lb_text_add(kept, LB_DROPPED_BODY);
    for (token at = next(opening); at.start < closing.start; at = next(at)) {
        for (const char *byte = at.start; byte < at.end; byte++) {
            lb_text_add_bytes(kept, byte, *at.start == '#' || *byte == '\n' ? 1 : 0);
        }
    }
}

bool lb_drop_host_code(lb_text *source, const char *path, const char *log) {
    if (strstr(log, path) == NULL) {
        return false;
    }
    const char *const text = lb_text_string(source);
    const char *copied = text;
    lb_text kept = {0};
    bool marked = false;     /* the declaration so far is for the device */
    bool after_head = false; /* a brace here would open a function's body */
    for (token at = next((token){text, text, 1}); *at.start != '\0'; at = next(at)) {
        if (after_head && is(at, "{")) {
            const token opening = at;
            at = closing_brace(opening);
            if (!marked && !lb_starts_with(opening.end, LB_DROPPED_BODY) &&
                has_error(log, path, opening.line, at.line)) {
                lb_text_add_bytes(&kept, copied, (size_t)(opening.end - copied));
                add_dropped(&kept, opening, at);
                copied = at.start;
            }
        }
        if (is_code(at)) {
            marked =
                (marked || is(at, "__global__") || is(at, "__device__") || is(at, "constexpr")) &&
                !is(at, ";") && !is(at, "}");
            after_head = is(at, ")") || (after_head && (is(at, "const") || is(at, "noexcept")));
        }
    }
    lb_text_add(&kept, copied);
    const bool dropped = copied != text;
    lb_text_free(dropped ? source : &kept);
    if (dropped) {
        *source = kept;
    }
    return dropped;
}
