#include "sweep/inject/order.h"

#include "base/clock.h"
#include "sweep/common/job.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_NAME_BYTES = 4000,
};

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): libstdc++ defines it
char *__cxa_demangle(const char *symbol, char *buffer, size_t *length, int *status);

lb_order lb_ordered;

static char *wanted_name;
static regex_t pattern;

static const char *setting(const char *name) {
    return lb_or(getenv(name), "");
}

bool lb_order_read(void) {
    const char *const work = setting(LB_ENV_WORK);
    lb_error gone;
    if (access(work, W_OK) != 0 ||
        !lb_record_load(work, LB_WORK_ORDER, &lb_ordered, sizeof lb_ordered, &gone)) {
        return false;
    }
    lb_ordered.start_s = lb_now_s();
    /* A process keeps its number when it becomes another program. */
    snprintf(lb_ordered.process, sizeof lb_ordered.process, "%d.%03u", (int)getpid(),
             (unsigned)((uint64_t)(1e6 * lb_ordered.start_s) % 1000));
    wanted_name = strdup(setting(LB_ENV_PATTERN));
    lb_ordered.has_pattern =
        getenv(LB_ENV_PATTERN) != NULL &&
        regcomp(&pattern, setting(LB_ENV_PATTERN), REG_EXTENDED | REG_NOSUB) == 0;
    lb_ordered.work = strdup(work);
    return lb_ordered.work != NULL;
}

/* NULL for a name that is not mangled. Without the test, a kernel called `f` would be "float". */
static char *demangle(const char *symbol) {
    return lb_starts_with(symbol, "_Z") ? __cxa_demangle(symbol, NULL, NULL, &(int){0}) : NULL;
}

/* A name that was pasted from the list matches, though its brackets make it another pattern. */
bool lb_order_matches(const char *symbol) {
    if (!lb_ordered.has_pattern || lb_same(symbol, wanted_name)) {
        return true;
    }
    char *const plain = demangle(symbol);
    const bool matches =
        lb_same(plain, wanted_name) || regexec(&pattern, lb_or(plain, symbol), 0, NULL, 0) == 0;
    free(plain);
    return matches;
}

const char *lb_demangled(lb_arena *arena, const char *symbol) {
    char *const plain = demangle(symbol);
    const char *const name = lb_or(plain, symbol);
    const char *const kept = lb_arena_bytes(arena, name, strnlen(name, MOST_NAME_BYTES));
    free(plain);
    return kept;
}
