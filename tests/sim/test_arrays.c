/* Arrays of other types than float, and a reference in place of a check. */
#include "sim/doubling.h"

/* What each test does with a live point. The simulated card's memory is the host's. */
static void (*probe)(lb_point *point);

static void prepare_and_probe(lb_point *largest) {
    doubling.prepare(largest);
    probe(largest);
}

static int run_probe(void (*chosen)(lb_point *point)) {
    doubling_scenario *const made = doubling_with(double_plainly);
    made->problem.prepare = prepare_and_probe;
    probe = chosen;
    return run_program(&made->scenario, "--verify --variant plain");
}

static void probe_bits(lb_point *point) {
    static const struct {
        lb_type type;
        double value;
        size_t bytes;
        uint64_t bits;
    } cases[] = {
        {LB_FLOAT, -1.5, 4, 0xBFC00000},
        {LB_DOUBLE, 0.1, 8, 0x3FB999999999999A},
        {LB_HALF, 1, 2, 0x3C00},
        {LB_HALF, -65504, 2, 0xFBFF},
        {LB_HALF, 0.1, 2, 0x2E66},
        {LB_HALF, 6e-8, 2, 0x0001},
        {LB_HALF, 2049, 2, 0x6800},
        {LB_HALF, 2051, 2, 0x6802},
        {LB_BFLOAT16, 3.14159, 2, 0x4049},
        {LB_INT8, -128, 1, 0x80},
        {LB_UINT8, 255, 1, 0xFF},
        {LB_INT16, -2, 2, 0xFFFE},
        {LB_UINT16, 65535, 2, 0xFFFF},
        {LB_INT32, -3, 4, 0xFFFFFFFD},
        {LB_UINT32, 4e9, 4, 4000000000},
        {LB_INT64, -1, 8, UINT64_MAX},
        {LB_UINT64, 0x1p53, 8, 0x20000000000000},
    };
    for (size_t i = 0; i < LB_COUNT(cases); i++) {
        const double value = cases[i].value;
        const char *const array = lb_random_array_of(point, cases[i].type, 2, 1, value, value);
        uint64_t bits = 0;
        assert_true(lb_download(point, &bits, array + cases[i].bytes, cases[i].bytes));
        assert_int_equal(bits, cases[i].bits);
        const double stored = lb_random_value(cases[i].type, 1, 0, value, value);
        const void *const wide = lb_upload(point, &stored, 1, sizeof stored);
        assert_true(lb_compare_arrays(point, cases[i].type, array, LB_DOUBLE, wide, 1) == 0);
    }
}

static void each_type_is_stored_in_its_own_format_and_read_back(void **state) {
    (void)state;
    assert_int_equal(run_probe(probe_bits), 0);
}

static void whole_numbers_cover_their_range_evenly_with_both_ends(void **state) {
    (void)state;
    int counts[5] = {0};
    for (uint64_t i = 0; i < 5000; i++) {
        const double value = lb_random_value(LB_INT32, 7, i, -2, 2);
        assert_between(value, -2, 2);
        counts[(int)value + 2]++;
        assert_between(lb_random_value(LB_DOUBLE, 7, i, 0, 1) -
                           lb_random_value(LB_FLOAT, 7, i, 0, 1),
                       0, 0x1p-24);
    }
    for (size_t i = 0; i < LB_COUNT(counts); i++) {
        assert_between(counts[i], 900, 1100);
    }
}

static double one(const lb_point *point, size_t index) {
    (void)point, (void)index;
    return 1;
}

static void probe_errors(lb_point *point) {
    const void *const halves = lb_upload(point, (uint16_t[]){0x3C00, 0x3D00, 0xFFFF, 0x3C00}, 4, 2);
    const void *const ones = lb_upload(point, (float[]){1, 1, 1, 1}, 4, 4);
    assert_true(lb_compare_of(point, LB_HALF, halves, 2, one) == 0.25);
    assert_true(lb_compare_arrays(point, LB_HALF, halves, LB_FLOAT, ones, 2) == 0.25);
    assert_true(isinf(lb_compare_of(point, LB_HALF, halves, 4, one)));
    assert_true(isinf(lb_compare_arrays(point, LB_HALF, halves, LB_FLOAT, ones, 4)));
    const int64_t *const large = lb_upload(point, (int64_t[]){INT64_MAX, INT64_MAX - 1}, 2, 8);
    assert_true(lb_compare_arrays(point, LB_INT64, large, LB_INT64, large + 1, 1) > 0);
}

static void a_check_finds_the_worst_element_and_any_poison(void **state) {
    (void)state;
    assert_int_equal(run_probe(probe_errors), 0);
}

static void probe_overrun(lb_point *point) {
    const float *const got = lb_upload(point, (float[]){1, 1, 1, 1}, 4, 4);
    const float *const right = lb_upload(point, (float[]){1, 1, 1, 1}, 4, 4);
    assert_true(lb_compare_arrays(point, LB_FLOAT, got, LB_FLOAT, right + 1, 3) == 0);
    assert_true(isnan(lb_compare_arrays(point, LB_FLOAT, got, LB_FLOAT, right + 1, 4)));
}

static void expected_values_may_not_run_past_their_array(void **state) {
    (void)state;
    assert_int_equal(run_probe(probe_overrun), 1);
    assert_printed("past the end");
}

static void probe_range(lb_point *point) {
    assert_null(lb_random_array_of(point, LB_UINT8, 4, 1, 0, 256));
}

static void a_range_that_the_type_cannot_hold_fails_the_point(void **state) {
    (void)state;
    assert_int_equal(run_probe(probe_range), 1);
    assert_printed("0 to 255");
}

static int reference_runs;

static cudaError_t double_and_count(const lb_point *point) {
    reference_runs++;
    return double_plainly(point);
}

static cudaError_t do_nothing(const lb_point *point) {
    (void)point;
    return cudaSuccess;
}

static cudaError_t double_twice(const lb_point *point) {
    doubling_arrays *const arrays = lb_state(point);
    const cudaError_t result = double_plainly(point);
    return result != cudaSuccess ? result
                                 : cudaLaunchKernel(&doubler, (dim3){1, 1, 1}, (dim3){1, 1, 1},
                                                    (void *[]){(void *)&arrays->out,
                                                               (void *)&arrays->out, &(float){1}},
                                                    0, lb_stream(point));
}

static void prepare_a_spare_output(lb_point *largest) {
    doubling.prepare(largest);
    lb_output_array(largest, 10, sizeof(float));
}

static int run_against(cudaError_t (*reference)(const lb_point *point),
                       cudaError_t (*subject)(const lb_point *point), const char *options) {
    doubling_scenario *const made = doubling_with(subject);
    made->problem.prepare = prepare_a_spare_output;
    made->problem.check = NULL;
    made->problem.reference = reference;
    return run_program(&made->scenario, options);
}

static void outputs_are_held_against_those_of_the_reference(void **state) {
    (void)state;
    assert_int_equal(run_against(double_and_count, double_twice, "-a threads=32,64,128"), 1);
    assert_row(row_of("plain", 64, NULL), LB_STATUS_OK, "");
    assert_row(row_of("subject", 64, NULL), LB_STATUS_WRONG, "tolerance 0");
    assert_int_equal(reference_runs, 1);
    assert_int_equal(run_against(double_plainly, do_nothing, ""), 1);
    assert_row(row_of("subject", 256, NULL), LB_STATUS_WRONG, "element 0 of");
}

static void a_reference_that_writes_nothing_passes_nobody(void **state) {
    (void)state;
    assert_int_equal(run_against(do_nothing, do_nothing, ""), 1);
    assert_row(row_of("subject", 256, NULL), LB_STATUS_FAILED, "compared nothing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(each_type_is_stored_in_its_own_format_and_read_back),
        SIM_TEST(whole_numbers_cover_their_range_evenly_with_both_ends),
        SIM_TEST(a_check_finds_the_worst_element_and_any_poison),
        SIM_TEST(expected_values_may_not_run_past_their_array),
        SIM_TEST(a_range_that_the_type_cannot_hold_fails_the_point),
        SIM_TEST(outputs_are_held_against_those_of_the_reference),
        SIM_TEST(a_reference_that_writes_nothing_passes_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
