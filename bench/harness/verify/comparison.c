/* lb_compare() and its kin, which all come down to lb_compare_element(). */
#include "harness/memory/access.h"
#include "harness/memory/arrays.h"
#include "harness/verify/verify.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    CHUNK_ELEMENTS = 1 << 16,
};

/* The first wrong element of a comparison. */
typedef struct mismatch {
    size_t index;
    uint64_t got_bits;
    uint64_t expected_bits;
} mismatch;

static double finding(const lb_array_findings *found, int which) {
    return lb_element_value(LB_DOUBLE, found->most[which]);
}

static lb_array_pair pair_of(const lb_point *point, lb_type type, const void *got,
                             lb_type expected_type, const void *expected, size_t count) {
    return (lb_array_pair){.got = got,
                           .expected = expected,
                           .count = count,
                           .got_type = type,
                           .expected_type = expected_type,
                           .tolerance = point->problem->tolerance,
                           .absolute_tolerance = point->problem->absolute_tolerance};
}

/* ---- Saying what is wrong ---- */

static lb_place show_element(lb_type type, uint64_t bits) {
    lb_place shown;
    if (type == LB_UINT64) {
        snprintf(shown.text, sizeof shown.text, "%" PRIu64, bits);
    } else if (lb_is_integer_type(type)) {
        snprintf(shown.text, sizeof shown.text, "%" PRId64, (int64_t)lb_widened(type, bits));
    } else {
        snprintf(shown.text, sizeof shown.text, "%.*g", type == LB_DOUBLE ? 15 : 8,
                 lb_element_value(type, bits));
    }
    return shown;
}

/* The answers have both signs, and every wrong one would be right if it were as large as they are.
 */
static bool looks_cancelled(const lb_array_pair *pair, const lb_array_findings *found) {
    const double scale = fmin(finding(found, LB_EXPECTED_ABOVE), finding(found, LB_EXPECTED_BELOW));
    return finding(found, LB_WRONG_BY) <= pair->tolerance * scale;
}

static void describe(lb_workspace *workspace, const lb_array_pair *pair,
                     const lb_array_findings *found, mismatch first) {
    const lb_allocation *const array = lb_workspace_find(workspace, pair->got);
    const lb_place name =
        array != NULL ? lb_show_array(workspace, array) : (lb_place){"the output"};
    const size_t offset = array != NULL ? (uintptr_t)pair->got - (uintptr_t)array->memory : 0;
    const size_t index = offset / lb_type_bytes(pair->got_type) + first.index;
    const double expected = lb_element_value(pair->expected_type, first.expected_bits);
    const bool is_integer = lb_is_integer_type(pair->got_type);
    lb_error *const text = &workspace->mismatch;

    if (!is_integer && first.got_bits == lb_all_ones(pair->got_type)) {
        lb_error_set(text, "element %zu of %s was not written", index, name.text);
    } else if (pair->may_be_unwritten && first.expected_bits == lb_all_ones(pair->got_type) &&
               !is_integer) {
        lb_error_set(text, "element %zu of %s was written, and the reference leaves it alone",
                     index, name.text);
    } else if (is_integer && !lb_is_integer_type(pair->expected_type) &&
               fabs(expected) > LB_LARGEST_EXACT_INTEGER) {
        lb_error_set(text,
                     "element %zu of %s cannot be shown right, since a double holds no exact "
                     "integer past 2^53; use lb_compare_arrays()",
                     index, name.text);
        workspace->mismatch_is_explained = true;
    } else {
        lb_error_set(text, "element %zu of %s is %s, and should be %s", index, name.text,
                     show_element(pair->got_type, first.got_bits).text,
                     show_element(pair->expected_type, first.expected_bits).text);
    }
    if (looks_cancelled(pair, found)) {
        /* With room for other settings, which round in other ways. */
        lb_error_set(text,
                     "%s. Only answers near zero are wrong, as happens where values cancel; if "
                     "these do, set .absolute_tolerance = %g in the problem",
                     text->message, pow(10, ceil(log10(2 * finding(found, LB_WRONG_BY)))));
        workspace->mismatch_is_explained = true;
    }
}

/* Adds a comparison to the check that is running, and returns its error. */
static double conclude(lb_point *point, const lb_array_pair *pair, const lb_array_findings *found,
                       mismatch first) {
    lb_workspace *const workspace = point->workspace;
    lb_allocation *const array = lb_workspace_find(workspace, pair->got);
    if (array != NULL && lb_is_integer_type(pair->got_type)) {
        array->holds_integers = true;
    }
    workspace->comparisons++;
    workspace->compared_a_number = workspace->compared_a_number || found->most[LB_ANY_COMPARED] > 0;
    if (found->most[LB_FIRST_WRONG] != 0 && workspace->mismatch.message[0] == '\0') {
        describe(workspace, pair, found, first);
    }
    return lb_ok(point) ? finding(found, LB_WORST_ERROR) : (double)NAN;
}

static bool can_compare(lb_point *point, lb_type type, const void *device, size_t count) {
    const lb_allocation *const array = lb_workspace_find(point->workspace, device);
    return lb_facts_of_type(point, type) != NULL &&
           (array == NULL || array->use != LB_OUTPUT_ARRAY ||
            lb_output_has_type(point, array, type)) &&
           lb_workspace_read(point, device, count, lb_type_bytes(type));
}

/* ---- On the host ---- */

double lb_compare_of(lb_point *point, lb_type type, const void *device, size_t count,
                     double (*expected)(const lb_point *point, size_t index)) {
    static uint64_t got[CHUNK_ELEMENTS];
    static double right[CHUNK_ELEMENTS];
    if (!can_compare(point, type, device, count)) {
        return NAN;
    }
    const size_t bytes = lb_type_bytes(type);
    lb_array_pair chunk = pair_of(point, type, got, LB_DOUBLE, right, 0);
    lb_array_findings found = {0};
    mismatch first = {0};
    for (size_t start = 0; start < count && isfinite(finding(&found, LB_WORST_ERROR));
         start += chunk.count) {
        chunk.count = count - start < CHUNK_ELEMENTS ? count - start : CHUNK_ELEMENTS;
        if (!lb_download(point, got, (const char *)device + start * bytes, chunk.count * bytes)) {
            return NAN;
        }
        for (size_t i = 0; i < chunk.count; i++) {
            right[i] = expected(point, start + i);
        }
        const bool was_right = found.most[LB_FIRST_WRONG] == 0;
        (void)lb_host_engine.compare(NULL, &chunk, &found);
        if (was_right && found.most[LB_FIRST_WRONG] != 0) {
            const size_t i = ~found.most[LB_FIRST_WRONG];
            first = (mismatch){start + i, lb_element_bits(type, got, i),
                               lb_bits_of_value(LB_DOUBLE, right[i])};
        }
    }
    chunk.got = device;
    return conclude(point, &chunk, &found, first);
}

double lb_compare(lb_point *point, const float *device, size_t count,
                  double (*expected)(const lb_point *point, size_t index)) {
    return lb_compare_of(point, LB_FLOAT, device, count, expected);
}

/* ---- On the device ---- */

static lb_array_findings compare_on_device(lb_point *point, const lb_array_pair *pair) {
    const lb_device *const device = point->workspace->device;
    lb_array_findings *const readback = lb_readback_begin(point, sizeof *readback);
    if (readback != NULL) {
        lb_cuda(point, device->engine->compare(device, pair, readback), "comparing arrays");
    }
    const lb_array_findings *const found = lb_readback_end(point, sizeof *found);
    return found != NULL ? *found : (lb_array_findings){0};
}

static uint64_t download_element(lb_point *point, lb_type type, const void *array, size_t index) {
    uint64_t bits = 0;
    const size_t bytes = lb_type_bytes(type);
    lb_workspace_transfer(point, &bits, (const char *)array + index * bytes, bytes);
    return bits;
}

static double conclude_on_device(lb_point *point, const lb_array_pair *pair,
                                 const lb_array_findings *found) {
    mismatch first = {.index = ~found->most[LB_FIRST_WRONG]};
    if (found->most[LB_FIRST_WRONG] != 0) {
        first.got_bits = download_element(point, pair->got_type, pair->got, first.index);
        first.expected_bits =
            download_element(point, pair->expected_type, pair->expected, first.index);
    }
    return conclude(point, pair, found, first);
}

double lb_compare_arrays(lb_point *point, lb_type type, const void *device, lb_type expected_type,
                         const void *expected, size_t count) {
    if (expected == NULL || expected == device) {
        lb_point_end(point, LB_STATUS_FAILED,
                     "lb_compare_arrays() needs another array of %zu expected values", count);
        return NAN;
    }
    if (!can_compare(point, type, device, count) ||
        lb_facts_of_type(point, expected_type) == NULL ||
        !lb_workspace_holds(point, expected, count, lb_type_bytes(expected_type))) {
        return NAN;
    }
    const lb_array_pair pair = pair_of(point, type, device, expected_type, expected, count);
    const lb_array_findings found = compare_on_device(point, &pair);
    return conclude_on_device(point, &pair, &found);
}

/* The bits of integers up to some hundred million read as floating values far too small to be real
 * ones, and any tolerance would let those be off by one. */
static bool looks_like_integers(const lb_allocation *output, const lb_array_findings *found) {
    const double largest = finding(found, LB_LARGEST_MAGNITUDE);
    return !output->states_type && (output->type == LB_FLOAT || output->type == LB_DOUBLE) &&
           largest > 0 && largest < (output->type == LB_FLOAT ? 1e-30 : 1e-300);
}

static double compare_output(lb_point *point, const lb_allocation *output) {
    if (!lb_output_has_type(point, output, output->type)) {
        return NAN;
    }
    lb_array_pair pair = pair_of(point, output->type, output->memory, output->type, output->answer,
                                 output->bytes / output->element_bytes);
    pair.may_be_unwritten = true;
    pair.poison_is_zero = output->poison == 0;
    lb_array_findings found = compare_on_device(point, &pair);
    if (looks_like_integers(output, &found)) {
        pair.got_type = pair.expected_type = output->type == LB_FLOAT ? LB_INT32 : LB_INT64;
        found = compare_on_device(point, &pair);
    }
    return conclude_on_device(point, &pair, &found);
}

double lb_compare_with_reference(lb_point *point) {
    const lb_workspace *const workspace = point->workspace;
    double error = 0;
    for (size_t i = 0; i < workspace->allocation_count; i++) {
        if (workspace->allocations[i].use == LB_OUTPUT_ARRAY) {
            error = lb_worse(error, compare_output(point, &workspace->allocations[i]));
        }
    }
    return error;
}
