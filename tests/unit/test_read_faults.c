/* What the reader refuses, and that it says where and why. */
#include "store/csv.h"
#include "store/read.h"
#include "support/files.h"
#include "support/small_table.h"

#include <unistd.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static void expect_unreadable(const char *path, const char *message) {
    lb_run run = {0};
    lb_error error;
    assert_false(lb_run_read(&run, path, &error));
    lb_run_free(&run);
    assert_contains(error.message, message);
}

static void expect_refusal(const char *contents, const char *message) {
    put_file("sum.csv", contents);
    expect_unreadable("sum.csv", message);
}

static void a_cut_off_file_is_refused(void **state) {
    (void)state;
    expect_refusal(HEADER "\n" FIRST "\n1,H100,sum,1,si",
                   "sum.csv:3: the row has 5 of the header's 14 cells: the file is cut off");
    expect_refusal(HEADER "\n" FIRST "\n1", "sum.csv:3: the row has 1 of");
    expect_refusal(HEADER "\n1,\"H100,\nPCI", "sum.csv:2: a quoted cell never ends");
    expect_refusal(HEADER "\n1,H100\n" HEADER "\n" FIRST, "sum.csv:2: the row has 2 of");
}

static void lines_are_counted_through_quoted_cells(void **state) {
    (void)state;
    expect_refusal(HEADER ",reason\r\n" FIRST ",\"two\r\nlines\"\r\n\r\nnonsense\r\n",
                   "sum.csv:5: ");
}

static void a_row_with_too_many_cells_is_refused(void **state) {
    (void)state;
    expect_refusal(HEADER "\n" FIRST SECOND "\n",
                   "sum.csv:2: the row has 27 cells and the header 14");
}

static void a_missing_or_repeated_column_is_named(void **state) {
    (void)state;
    expect_refusal(
        "Title\nformat,device,scenario,workload,experiment,variant,params,axis,value,cache,"
        "status,ci_low_us,ci_high_us\n",
        "sum.csv:2: the column median_us is missing");
    expect_refusal(HEADER ",Median_us\n", "sum.csv:1: two columns are called median_us");
}

static void conflicting_duplicates_name_both_lines(void **state) {
    (void)state;
    expect_refusal(
        HEADER "\n" FIRST "\n" SECOND "\n" ROW(",", "512.0", "6.45", "6.4", "6.5"),
        "sum.csv:4: conflicting duplicate: sum/size/forum/threads=512/n=512/cold is also at "
        "sum.csv:2, with a different median_us");
    put_file("twice/run.csv", "key,value\nstate,partial\nstate,complete\n");
    expect_unreadable("twice", "twice/run.csv:3: state is listed twice");
}

static void rows_of_two_cards_are_not_one_run(void **state) {
    (void)state;
    expect_refusal(HEADER "\n" FIRST "\n1,H200,tile,1,size,forum,,n,1,hot,ok,2,1,3\n",
                   "sum.csv:3: this row is from 'H200'");
}

static void a_number_with_two_readings_is_refused(void **state) {
    (void)state;
    expect_refusal(NAMES(";") "\n" ROW(";", "512", "6.432", "", ""),
                   "sum.csv:2: median_us: '6.432' could be 6.432 or 6432");
    expect_refusal(HEADER "\n" ROW(",", "512", "\"6,432\"", "", ""), "could be 6432 or 6.432");
    expect_refusal(NAMES(";") "\n" ROW(";", "512", "6.432", "6.4", "6,5"), "could be");
}

static void a_lost_decimal_mark_is_noticed(void **state) {
    (void)state;
    expect_refusal(HEADER "\n" ROW(",", "512", "6432", "6.4", "6.5"),
                   "sum.csv:2: median_us is 6432 beside");
    expect_refusal(HEADER "\n" ROW(",", "512", "64", "6.35", "6.5"), "median_us is 64 beside");
    expect_refusal(HEADER "\n" ROW(",", "512", "6.43", "6.4", "6512"),
                   "ci_high_us is 6512 beside a median_us of 6.43");
    expect_refusal(HEADER "\n" ROW(",", "512", "6.43", "6.4", "65"), "ci_high_us is 65 beside");
    expect_refusal(HEADER "\n" ROW(",", "512", "6.43", "6401", "6.5"), "ci_low_us is 6401 beside");
    expect_refusal(HEADER "\n" ROW(",", "512", "6432", "6.4", "6512"), "median_us is 6432 beside");
    expect_refusal(HEADER "\n" ROW(",", "512", "6.43", "6401", "6512"), "lost its decimal mark");
    expect_refusal(HEADER ",min_us\n" ROW(",", "512", "6432", "", "") ",6.3", "a min_us of 6.3");
    expect_refusal(HEADER "\n" ROW(",", "512", "6432.5", "6.4", "6.5"), "far outside its interval");
}

static void a_disturbed_round_is_no_lost_mark(void **state) {
    (void)state;
    put_file("sum.csv", HEADER "\n" ROW(",", "512", "6.432", "0", "2106.432"));
    lb_run run = get_run("sum.csv");
    assert_true(run.rows[0].ci_high_us == 2106.432);
    lb_run_free(&run);
}

static void another_tools_table_is_told_the_columns_of_a_result(void **state) {
    (void)state;
    static const char *const tables[] = {
        "Benchmark,Device,Device Name,Skipped,Samples,GPU Time (sec)\ncopy,0,H100,No,500,1e-05\n",
        "Run on (8 X 3000 MHz CPU "
        "s)\nname,iterations,real_time,cpu_time,time_unit\n\"a\",9,1,1,ns\n",
        "==PROF== Connected\n\"ID\",\"Kernel Name\",\"Metric Name\",\"Metric "
        "Value\"\n\"0\",\"k\",\"Duration\",\"1,024\"\n",
    };
    static const char needs[] = "a result needs the columns format, device, scenario, workload, "
                                "experiment, variant, params, axis, value, cache, status, "
                                "median_us, ci_low_us, ci_high_us";
    for (size_t i = 0; i < LB_COUNT(tables); i++) {
        put_file("other/times.csv", tables[i]);
        expect_unreadable("other/times.csv", needs);
        expect_unreadable("other", needs);
    }
}

static void cells_that_make_no_sense_are_named(void **state) {
    (void)state;
    expect_refusal(HEADER "\n" ROW(",", "512", "#DIV/0!", "", ""), "median_us: '#DIV/0!' is not");
    expect_refusal(HEADER "\n" ROW(",", "512", "1e999", "", ""), "not a finite number");
    expect_refusal(HEADER "\n" ROW(",", "512", "0x10", "", ""), "not a finite number");
    expect_refusal(HEADER "\n" ROW(",", "512", "-3", "", ""), "a time is negative");
    expect_refusal(HEADER "\n" ROW(",", "512", "3", "4", "2"), "ci_low_us is above ci_high_us");
    expect_refusal(HEADER "\n" ROW(",", "0.5", "3", "", ""), "value: '0.5' is not a whole number");
    expect_refusal(HEADER "\n" ROW(",", "", "3", "", ""), "value is empty");
    expect_refusal(HEADER "\n1,H100,sum,1,size,forum,,n,1,hot,fine,2,1,3\n", "status: 'fine'");
}

static void a_newer_format_is_named_before_any_other_fault(void **state) {
    (void)state;
    expect_refusal(HEADER "\n2,H100,sum,1,size,forum,,n,1,hot,novel,2,1,3\n",
                   "sum.csv:2: this is format 2");
    expect_refusal("format,device,scenario,workload,experiment,variant,params,axis,value\n"
                   "2,H100,sum,1,size,forum,,n,1\n",
                   "this is format 2");
    put_file("newer/run.csv", "key,value\nformat,3\n");
    expect_unreadable("newer", "newer/run.csv:2: this is format 3");
}

static void what_is_no_result_is_refused(void **state) {
    (void)state;
    expect_refusal("", "sum.csv: this is not a result file: it is empty");
    expect_refusal("name,age\nAda,36\n", "sum.csv: this is not a result file");
    expect_refusal("PK\x03\x04", "save it as CSV");
    expect_refusal("format,variant,round,time_us\n1,forum,1,6.4\n", "raw samples");
    put_bytes("sum.csv", "\177ELF\2\1\1\0\0\0\0\0", 12);
    expect_unreadable("sum.csv", "binary");
    put_bytes("sum.csv", "f\0o\0", 4);
    expect_unreadable("sum.csv", "UTF-16 without a byte-order mark");
    put_bytes("sum.csv", "\377\376f\0o", 5);
    expect_unreadable("sum.csv", "its UTF-16 is damaged or cut off");
    expect_unreadable("absent", "cannot read absent: No such file");
    put_file("parent/run/notes.txt", "");
    expect_unreadable("parent", "parent holds no result files");
}

static void a_damaged_file_is_not_taken_for_a_stray(void **state) {
    (void)state;
    put_file("damaged/run.csv", "key,value\nformat,1\n");
    put_file("damaged/sum.claims.csv", "format,claim,text,verdict\n");
    put_file("damaged/sum.csv", "");
    expect_unreadable("damaged", "damaged/sum.csv: this is not a result file");
}

static void expect_refusal_of_repeats(const char *start, const char *unit, size_t count,
                                      const char *message) {
    lb_text text = {0};
    lb_text_add(&text, start);
    for (size_t i = 0; i < count; i++) {
        lb_text_add(&text, unit);
    }
    expect_refusal(lb_text_string(&text), message);
    lb_text_free(&text);
}

static void sizes_past_the_limits_are_refused(void **state) {
    (void)state;
    expect_refusal_of_repeats(HEADER "\n1,", "x", LB_MAX_CELL_BYTES + 1,
                              "sum.csv:2: a cell is longer than the limit of 64 KiB");
    expect_refusal_of_repeats(HEADER "\n1", ",", LB_MAX_CELLS, "more cells than the limit of 1024");
    expect_refusal_of_repeats(HEADER "\n1,", " ", LB_MAX_RECORD_BYTES,
                              "sum.csv:2: a row is longer than the limit of 256 KiB");
    expect_refusal_of_repeats("Title\n" HEADER, ",x", LB_MAX_CELLS,
                              "sum.csv:2: a row has more cells than the limit of 1024");
    expect_unreadable(".", "sum.csv:2: a row has more cells than the limit of 1024");
    expect_refusal_of_repeats(
        NAMES(";"), ";a column with a name so long that the whole line passes the limit of a cell",
        LB_MAX_CELLS, "more cells than the limit of 1024");
    expect_refusal_of_repeats(HEADER ",", "x", LB_MAX_CELL_BYTES + 1,
                              "sum.csv:1: a cell is longer");
    expect_refusal_of_repeats("", "the value of a title\n", 1001,
                              "above the header than the limit of 1000");
    expect_refusal_of_repeats("", "x", LB_MAX_RECORD_BYTES + 1, "a row is longer than the limit");
    assert_int_equal(truncate("sum.csv", (off_t)LB_MAX_FILE_BYTES + 1), 0);
    expect_unreadable("sum.csv", "larger than the limit of 256 MiB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_off_file_is_refused),
        cmocka_unit_test(lines_are_counted_through_quoted_cells),
        cmocka_unit_test(a_row_with_too_many_cells_is_refused),
        cmocka_unit_test(a_missing_or_repeated_column_is_named),
        cmocka_unit_test(conflicting_duplicates_name_both_lines),
        cmocka_unit_test(rows_of_two_cards_are_not_one_run),
        cmocka_unit_test(a_number_with_two_readings_is_refused),
        cmocka_unit_test(a_lost_decimal_mark_is_noticed),
        cmocka_unit_test(a_disturbed_round_is_no_lost_mark),
        cmocka_unit_test(another_tools_table_is_told_the_columns_of_a_result),
        cmocka_unit_test(cells_that_make_no_sense_are_named),
        cmocka_unit_test(a_newer_format_is_named_before_any_other_fault),
        cmocka_unit_test(what_is_no_result_is_refused),
        cmocka_unit_test(a_damaged_file_is_not_taken_for_a_stray),
        cmocka_unit_test(sizes_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
