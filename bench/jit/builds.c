#include "jit/builds.h"

#include "base/terminal.h"

#include <string.h>

static bool read_outcome(lb_builds *builds, size_t index, lb_error *error) {
    lb_arena *const memory = &builds->requests.memory;
    lb_text bytes = {0};
    lb_text first_error = {0};
    const bool ok = lb_builder_read(&builds->builder, index, &bytes, error);
    if (ok) {
        const lb_binary binary = lb_binary_in(&bytes);
        lb_add_first_error(&first_error, binary.log);
        builds->kernels[index] =
            (lb_built_kernel){.name = lb_arena_string(memory, binary.name),
                              .first_error = lb_text_move(&first_error, memory)};
        builds->failures += binary.name[0] == '\0' ? 1 : 0;
    }
    lb_text_free(&bytes);
    return ok;
}

bool lb_builds_compile(lb_builds *builds, lb_error *error) {
    lb_build_requests *const requests = &builds->requests;
    builds->kernels = lb_arena_array(&requests->memory, requests->count, sizeof *builds->kernels);
    bool ok = lb_builder_run(&builds->builder, requests->items, requests->count, error);
    for (size_t i = 0; ok && i < requests->count; i++) {
        ok = read_outcome(builds, i, error);
    }
    return ok;
}

static size_t index_of(const lb_build *build) {
    return (size_t)(build->kernel - build->all->kernels);
}

static void unload(lb_built_kernel **place) {
    if (*place != NULL) {
        lb_module_unload((*place)->module);
        (*place)->module = NULL;
        *place = NULL;
    }
}

static bool load(const lb_build *build, lb_error *error) {
    lb_builds *const builds = build->all;
    lb_built_kernel *const kernel = build->kernel;
    lb_built_kernel **const place = &builds->loaded[builds->loads++ % LB_MOST_LOADED];
    unload(place);
    lb_text bytes = {0};
    const bool ok = lb_builder_read(&builds->builder, index_of(build), &bytes, error) &&
                    lb_cuda_succeeded(lb_module_load(lb_binary_in(&bytes).image, kernel->name,
                                                     &kernel->module, &kernel->function),
                                      "loading the kernel", error);
    *place = ok ? kernel : NULL;
    lb_text_free(&bytes);
    return ok;
}

bool lb_build_load(lb_build *build, size_t *queued, lb_error *error) {
    return (build->kernel->module != NULL || load(build, error)) &&
           lb_variables_refill(&build->variables, build->kernel->module, queued, error);
}

void lb_build_print_log(const lb_build *build, FILE *stream) {
    const lb_build_request *const request = &build->all->requests.items[index_of(build)];
    lb_print_line(stream, "The log for %s%s%s in %s:", request->kernel,
                  request->options[0] != '\0' ? " with " : "", request->options, request->path);
    lb_text bytes = {0};
    lb_error error;
    const char *log = lb_builder_read(&build->all->builder, index_of(build), &bytes, &error)
                          ? lb_binary_in(&bytes).log
                          : error.message;
    while (*log != '\0') {
        lb_print_line(stream, "%.*s", (int)strcspn(log, "\r\n"), log);
        log = strchrnul(log, '\n');
        log += *log != '\0' ? 1 : 0;
    }
    lb_text_free(&bytes);
}

void lb_builds_free(lb_builds *builds) {
    for (size_t i = 0; i < LB_MOST_LOADED; i++) {
        unload(&builds->loaded[i]);
    }
    lb_builder_free(&builds->builder);
    lb_build_requests_free(&builds->requests);
}
