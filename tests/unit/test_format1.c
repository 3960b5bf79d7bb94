/* tests/fixtures/format1 holds rows measured on an H100, as the first release wrote them. Those
 * files are frozen: every later version must open them whole. */
#include "store/write.h"
#include "support/files.h"

#include <math.h>
#include <string.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define FROZEN LB_FIXTURES "/format1"

static void the_frozen_run_opens_whole(void **state) {
    (void)state;
    lb_run run = get_run(FROZEN);
    assert_int_equal(run.row_count, 26 + 32);
    assert_int_equal(run.experiment_count, 4 + 3);
    assert_int_equal(run.claim_count, 7);
    assert_int_equal(run.fact_count, 29);
    assert_string_equal(lb_run_device(&run), "NVIDIA H100 80GB HBM3");
    assert_true(lb_run_number(&run, "l2_bytes") == 50 * 1024 * 1024);

    const lb_row *const last = &run.rows[run.row_count - 1];
    assert_string_equal(last->variant, "powf-swapped");
    assert_string_equal(last->job, "clusters=128 events=524288");
    assert_string_equal(last->limiter, "registers+warps");
    assert_true(last->median_us == 26347.2958 && last->max_error == 2.40580766e-06);
    assert_true(last->registers == 25 && last->throttled == 0);
    assert_string_equal(run.claims[4].verdict, "refuted");
    assert_true(run.claims[4].measured == 0.401206381 && isnan(run.claims[0].measured));
    lb_run_free(&run);
}

/* A later release may add columns, at the end of each line. */
static void assert_lines_start_alike(const char *written, const char *frozen) {
    while (*frozen != '\0') {
        const size_t length = strcspn(frozen, "\n");
        assert_int_equal(strncmp(written, frozen, length), 0);
        assert_true(written[length] == '\n' || written[length] == ',');
        written += strcspn(written, "\n") + 1;
        frozen += length + 1;
    }
    assert_string_equal(written, "");
}

/* Also shows that no column was renamed, moved or dropped. */
static void writing_it_again_gives_the_same_cells(void **state) {
    (void)state;
    static const char *const names[][2] = {
        {"run.csv", FROZEN "/run.csv"},
        {"membership.csv", FROZEN "/membership.csv"},
        {"membership.claims.csv", FROZEN "/membership.claims.csv"},
        {"membership.experiments.csv", FROZEN "/membership.experiments.csv"},
    };
    lb_run run = get_run(FROZEN);
    lb_error error;
    assert_true(lb_write_rows(&run, "membership", ".", &error) &&
                lb_write_claims(&run, "membership", ".", &error) &&
                lb_write_facts(&run, ".", &error));
    for (size_t i = 0; i < LB_COUNT(names); i++) {
        lb_text written = get_file(names[i][0]);
        lb_text frozen = get_file(names[i][1]);
        assert_lines_start_alike(lb_text_string(&written), lb_text_string(&frozen));
        lb_text_free(&written);
        lb_text_free(&frozen);
    }
    lb_run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_run_opens_whole),
        cmocka_unit_test(writing_it_again_gives_the_same_cells),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
