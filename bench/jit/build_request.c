#include "jit/build_request.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool fill_brace(lb_reader *in, const lb_brace_values *values, lb_text *text) {
    lb_expression expression;
    int64_t value = 0;
    if (!lb_expression_read(in, &expression) || !(lb_take(in, "}") || lb_expected(in, "'}'"))) {
        return false;
    }
    const char *const lacking = lb_expression_lacks(&expression, values->settings);
    if (lacking != NULL) {
        return LB_FAIL(in->error,
                       "%s is not set at %s; the experiment must set it, and `uses` name it",
                       lacking, values->point_name);
    }
    if (!lb_expression_value(&expression, values->settings, &value, in->error)) {
        return LB_FAIL(in->error, "%s at %s", in->error->message, values->point_name);
    }
    lb_text_addf(text, "%" PRId64, value);
    return true;
}

static bool fill_pattern(const char **pattern, const lb_brace_values *values, lb_arena *memory,
                         lb_error *error) {
    lb_reader in = {.at = lb_or(*pattern, ""),
                    .card = values->card,
                    .parameters = values->parameters,
                    .error = error};
    lb_text text = {0};
    bool ok = true;
    while (ok && *in.at != '\0') {
        const bool doubled = lb_starts_with(in.at, "{{") || lb_starts_with(in.at, "}}");
        if (*in.at == '{' && !doubled) {
            in.at++;
            ok = fill_brace(&in, values, &text) || lb_blame(error, *pattern);
        } else {
            lb_text_add_bytes(&text, in.at, 1);
            in.at += doubled ? 2 : 1;
        }
    }
    *pattern = lb_text_move(&text, memory);
    return ok;
}

bool lb_fill_braces(lb_build_request *request, const lb_brace_values *values, lb_arena *memory,
                    lb_error *error) {
    return fill_pattern(&request->kernel, values, memory, error) &&
           fill_pattern(&request->options, values, memory, error);
}

static int by_text(const void *a, const void *b) {
    const lb_build_request *const left = a;
    const lb_build_request *const right = b;
    const int by_path = strcmp(left->path, right->path);
    const int by_kernel = by_path != 0 ? by_path : strcmp(left->kernel, right->kernel);
    return by_kernel != 0 ? by_kernel : strcmp(left->options, right->options);
}

void lb_build_requests_merge(lb_build_requests *requests, size_t point_count) {
    lb_build_request *const items = lb_arena_array(&requests->memory, point_count, sizeof *items);
    size_t count = 0;
    for (size_t p = 0; p < point_count; p++) {
        if (requests->of_point[p].path != NULL) {
            items[count++] = requests->of_point[p];
        }
    }
    qsort(items, count, sizeof *items, by_text);
    requests->items = items;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || by_text(&items[i], &items[requests->count - 1]) != 0) {
            items[requests->count++] = items[i];
        }
    }
}

size_t lb_build_requests_find(const lb_build_requests *requests, size_t point) {
    const lb_build_request *const found = bsearch(&requests->of_point[point], requests->items,
                                                  requests->count, sizeof *found, by_text);
    return (size_t)(found - requests->items);
}

void lb_build_requests_free(lb_build_requests *requests) {
    lb_arena_free(&requests->memory);
    *requests = (lb_build_requests){0};
}
