#include "sweep/replay/difference.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    double least_advised;
    double least_likely; /* magnitude; whole numbers up to half a billion read as less */
} reals[LB_REALS] = {
    [LB_AS_DOUBLE] = {"double", 1e-12, 1e-100},
    [LB_AS_FLOAT] = {"float", 1e-5, 1e-20},
    [LB_AS_HALF] = {"half", 1e-2, 0},
    [LB_AS_BFLOAT16] = {"bfloat16", 1e-1, 0}, /* its rounding reads as a half's too */
};

/* In the order in which they are tried, since one type's rounding can pass for a coarser one's. */
static const struct {
    lb_real type;
    double most_relative; /* that rounding is taken to explain */
    double most_absolute; /* the same where terms cancel, as a share of the largest element */
} readings[] = {
    {LB_AS_DOUBLE, 1e-9, 1e-12},
    {LB_AS_FLOAT, 1e-3, 1e-5},
    {LB_AS_HALF, 3e-3, 1e-3},
    {LB_AS_DOUBLE, 1e-4, 1e-6}, /* made from floats */
};

static bool take_amount(const char **text, double *amount) {
    char *end = NULL;
    if (**text != ':') {
        return false;
    }
    *amount = strtod(*text + 1, &end);
    const bool ok = end > *text + 1 && isfinite(*amount) && *amount >= 0;
    *text = end;
    return ok;
}

bool lb_allowance_parse(lb_allowance *tolerance, const char *text, lb_error *error) {
    for (size_t type = 0; type < LB_REALS; type++) {
        if (!lb_starts_with(text, reals[type].name)) {
            continue;
        }
        const char *rest = text + strlen(reals[type].name);
        *tolerance = (lb_allowance){.type = (lb_real)type};
        if (take_amount(&rest, &tolerance->relative) && tolerance->relative < 1 &&
            (rest[0] == '\0' || take_amount(&rest, &tolerance->absolute)) && rest[0] == '\0') {
            return true;
        }
    }
    return LB_FAIL(error,
                   "--tolerance takes a type (float, double, half or bfloat16), a relative error "
                   "under 1 and perhaps an absolute one, as in float:1e-5 or float:1e-5:1e-7, not "
                   "'%s'",
                   text);
}

lb_place lb_show_allowance(lb_allowance tolerance) {
    lb_place shown;
    snprintf(shown.text, sizeof shown.text, tolerance.absolute > 0 ? "%s:%g:%g" : "%s:%g",
             reals[tolerance.type].name, tolerance.relative, tolerance.absolute);
    return shown;
}

bool lb_allowance_is_exact(lb_allowance tolerance) {
    return tolerance.relative == 0 && tolerance.absolute == 0;
}

/* Counts and indices read as subnormal floats, and any absolute tolerance would let them all pass.
 * Subnormal halves are common, and so prove nothing. */
bool lb_difference_is_allowed(const lb_difference *difference, lb_allowance tolerance) {
    const lb_deviation *const seen = &difference->as[tolerance.type];
    return difference->words == 0 ||
           (difference->words_outside == 0 && !lb_allowance_is_exact(tolerance) &&
            seen->relative <= tolerance.relative &&
            (seen->subnormal == 0 || tolerance.type >= LB_AS_HALF));
}

/* The next power of ten that leaves a factor of three to spare. */
static double with_room(double error) {
    return pow(10, ceil(log10(3 * error)));
}

static bool looks_whole(const lb_difference *difference, size_t type) {
    const lb_deviation *const seen = &difference->as[type];
    return seen->subnormal > 0 || seen->magnitude < reals[type].least_likely;
}

/* A whole number that is off by one can pass for a half's, but it is tiny as a float. */
bool lb_difference_is_rounding(const lb_difference *difference, lb_allowance given,
                               lb_allowance *enough) {
    for (size_t i = 0; i < LB_COUNT(readings) && difference->words_outside == 0; i++) {
        const lb_real type = readings[i].type;
        const lb_deviation *const seen = &difference->as[type];
        const bool is_given = !lb_allowance_is_exact(given) && given.type == type;
        if (looks_whole(difference, type) ||
            (type >= LB_AS_HALF && looks_whole(difference, LB_AS_FLOAT))) {
            continue;
        }
        *enough = (lb_allowance){
            type, fmax(reals[type].least_advised, is_given ? given.relative : 0), given.absolute};
        if (seen->relative <= readings[i].most_relative) {
            enough->relative = fmax(enough->relative, with_room(seen->relative));
            return true;
        }
        if (seen->absolute <= readings[i].most_absolute * seen->magnitude) {
            enough->absolute = with_room(seen->absolute);
            return true;
        }
    }
    return false;
}

lb_allowance lb_allowance_wider(lb_allowance a, lb_allowance b) {
    if (lb_allowance_is_exact(a) || a.type != b.type) {
        return lb_allowance_is_exact(a) ? b : a;
    }
    return (lb_allowance){a.type, fmax(a.relative, b.relative), fmax(a.absolute, b.absolute)};
}

void lb_difference_describe(const lb_difference *difference, lb_error *reason) {
    if (difference->words_outside > 0) {
        lb_error_set(reason, "it writes %s past its arrays",
                     lb_show_bytes(4 * (double)difference->words_outside).text);
    } else {
        lb_error_set(reason, "its output differs in %s of 4 bytes",
                     lb_show_several(difference->words, "word").text);
    }
}
