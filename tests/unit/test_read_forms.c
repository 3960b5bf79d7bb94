/* The forms in which people and spreadsheets save a result file. */
#include "support/files.h"
#include "support/small_table.h"

#include <math.h>
#include <string.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static void expect_both_rows(const char *path) {
    lb_run run = get_run(path);
    assert_int_equal(run.row_count, 2);
    assert_string_equal(run.rows[0].device, "H100");
    assert_string_equal(run.rows[0].params, "threads=512");
    assert_string_equal(run.rows[0].cache, "cold");
    assert_true(run.rows[0].value == 512 && run.rows[0].median_us == 6.432);
    assert_true(run.rows[1].value == 1000000 && run.rows[1].median_us == 1234.5);
    assert_true(run.rows[1].ci_low_us == 1230 && run.rows[1].ci_high_us == 1240.25);
    assert_true(isnan(run.rows[1].registers));
    lb_run_free(&run);
}

static void expect_clean(const char *contents) {
    put_file("sum.csv", contents);
    expect_both_rows("sum.csv");
}

static void any_line_ending_is_read(void **state) {
    (void)state;
    expect_clean(HEADER "\n" FIRST "\n" SECOND "\n");
    expect_clean("\xEF\xBB\xBF" HEADER "\r\n" FIRST "\r\n" SECOND "\r\n");
    expect_clean(HEADER "\r" FIRST "\r" SECOND);
}

static void utf16_is_read_in_the_order_of_its_mark(void **state) {
    (void)state;
    static const char plain[] = HEADER "\r\n" FIRST "\r\n" SECOND "\r\n";
    for (size_t low = 0; low < 2; low++) {
        char wide[2 * sizeof plain] = {0};
        wide[low] = '\xFF';
        wide[1 - low] = '\xFE';
        for (size_t i = 0; i < strlen(plain); i++) {
            wide[2 + (2 * i) + low] = plain[i];
        }
        put_bytes("sum.csv", wide, sizeof wide);
        expect_both_rows("sum.csv");
    }
}

static void other_bytes_pass_as_they_are(void **state) {
    (void)state;
    put_file("sum.csv", HEADER ",reason\n" FIRST ",5 \xB5s \x96 \xC3\xA9\n");
    lb_run run = get_run("sum.csv");
    assert_string_equal(run.rows[0].reason, "5 \xB5s \x96 \xC3\xA9");
    lb_run_free(&run);
}

static void semicolons_and_tabs_separate_cells(void **state) {
    (void)state;
    expect_clean(NAMES("\t") "\n" ROW("\t", "512", "6.432", "6.4", "6.5") "\n" ROW(
        "\t", "1000000", "1234.5", "1230", "1240.25"));
    expect_clean("sep=;\n" NAMES(";") "\n" ROW(";", "512", "6,432", "6,4", "6,5") "\n" ROW(
        ";", "1000000", "1234,5", "1230", "1240,25"));
}

static void thousands_are_read_by_the_evidence_of_the_file(void **state) {
    (void)state;
    expect_clean(HEADER "\n" FIRST
                        "\n" ROW(",", "\"1,000,000\"", "\"1,234.5\"", "\"1,230\"", "1240.25"));
    expect_clean(NAMES(";") "\n" ROW(";", "512", "6,432", "6,4", "6,5") "\n" ROW(
        ";", "1.000.000", "1.234,5", "1.230", "1.240,25"));
    expect_clean(NAMES(";") "\n" ROW(";", "512", "6,432", "6,4", "6,5") "\n" ROW(
        ";", "1 000 000", "1\u00A0234,5", "1\u202F230", "1'240,25"));
    expect_clean(NAMES(";") "\n" ROW(";", "512", "6,432", "6,4", "6,5") "\n" ROW(
        ";", "1000000", "1\240234,5", "1230", "1240,25"));
}

static void decimal_commas_are_read_between_commas(void **state) {
    (void)state;
    expect_clean(HEADER "\n" ROW(",", "512", "\"6,432\"", "\"6,4\"", "\"6,5\"") "\n" ROW(
        ",", "1000000", "\"1234,5\"", "1230", "\"1240,25\""));
    /* Only 1.000.000 shows that 1.230 is no fraction. */
    expect_clean(HEADER "\n" ROW(",", "512", "6432e-3", "64e-1", "65e-1") "\n" ROW(
        ",", "1.000.000", "12345e-1", "1.230", "124025e-2"));
}

static void exponents_and_needless_decimals_are_read(void **state) {
    (void)state;
    expect_clean(HEADER "\n" ROW(",", "512.0", "6.432E+00", "6.4",
                                 "6.5") "\n" ROW(",", "1E+06", "1234.5", "1.230e3", "1240.25"));
    expect_clean(NAMES(";") "\n" ROW(";", "512", "6,432", "6.4e0", "6,5") "\n" ROW(
        ";", "1E+06", "1,2345E+03", "1230", "1240,25"));
}

static void columns_are_found_by_name(void **state) {
    (void)state;
    expect_clean("Notes,CI High us,CI_LOW_US,Median_us,Status,Cache,Value,Axis,Params,Variant,"
                 "Experiment,Workload,Scenario,Device,Format,\n"
                 "x,6.5,6.4,6.432,OK,Cold,512,N,Threads=512,FORUM,Size,1,Sum,H100,1.0,\n"
                 ",1240.25,1230,1234.5,ok,cold,1000000,n,threads=512,forum,size,1,sum,H100,1\n");
}

static void padded_and_quoted_cells_are_read(void **state) {
    (void)state;
    expect_clean(NAMES(" , ") "\n" ROW(" , ", "512", "6.432", "6.4", "6.5") "\n\"" ROW(
        " \" , \" ", "1000000", "1234.5", "1230", "1240.25") "\"");
}

static void titles_and_blank_rows_are_passed_over(void **state) {
    (void)state;
    expect_clean("\"My results, in 5\" steps\nExported,2026\n,,,\n" HEADER "\n\n" FIRST
                 "\n  \n,,,,\n" SECOND "\n\n");
}

static void a_sort_that_sank_the_header_loses_no_row(void **state) {
    (void)state;
    expect_clean(SECOND "\n" FIRST "\n" HEADER "\n");
    expect_clean(SECOND "\n" HEADER "\n" FIRST "\n");
}

static void joined_files_each_keep_their_own_notation(void **state) {
    (void)state;
    expect_clean(HEADER "\n" SECOND "\n\xEF\xBB\xBFsep=;\nSecond try\n" NAMES(";") "\n" ROW(
        ";", "512", "6,432", "6,4", "6,5"));
}

static void exact_repeats_count_once(void **state) {
    (void)state;
    expect_clean(HEADER "\n" FIRST "\n" SECOND "\n" HEADER "\n" FIRST "\n" SECOND "\n");
}

static void a_wrong_point_never_has_a_time(void **state) {
    (void)state;
    put_file("sum.csv", HEADER "\n1,H100,sum,1,size,forum,,n,512,cold,wrong,6.4,6.3,6.5\n");
    lb_run run = get_run("sum.csv");
    assert_int_equal(run.rows[0].status, LB_STATUS_WRONG);
    assert_true(isnan(run.rows[0].median_us));
    lb_run_free(&run);
}

static void stray_files_in_a_folder_are_passed_over(void **state) {
    (void)state;
    put_file("stray/SUM.CSV", HEADER "\n" FIRST "\n" SECOND "\n");
    put_file("stray/.sum.csv.77.tmp", HEADER "\n1,H1");
    put_file("stray/sum.samples.csv", "cut off\"");
    put_file("stray/raw.csv", "format,variant,round,time_us\n1,forum,1,6.4\n");
    put_file("stray/notes.csv", "scenario,median_us\nsum,3\n");
    put_file("stray/empty.csv", "");
    put_file("stray/plots.csv/inner.txt", "");
    put_file("stray/diff.csv", "format,scenario,experiment,variant,params,axis,value,cache,"
                               "base_median_us,other_median_us\n1,sum,size,forum,,n,1,hot,2,3\n");
    expect_both_rows("stray");
}

static void one_file_brings_the_files_that_describe_it(void **state) {
    (void)state;
    put_file("one/sum.csv", HEADER "\n" FIRST "\n");
    put_file("one/sum.claims.csv", "format,claim,text,verdict\n1,sum.flat,it is flat,Holds\n");
    put_file("one/tile.claims.csv", "format,claim,text,verdict\n1,tile.steep,steep,holds\n");
    put_file("one/run.csv", "key,value\ndevice,H100\npreset,quick\n");
    lb_run run = get_run("one/sum.csv");
    assert_int_equal(run.claim_count, 1);
    assert_string_equal(run.claims[0].verdict, "holds");
    assert_string_equal(lb_run_fact(&run, "preset"), "quick");
    lb_run_free(&run);

    put_file("one/run.csv", "key,value\ndevice,another card\npreset,quick\n");
    run = get_run("one/sum.csv");
    assert_string_equal(lb_run_device(&run), "H100");
    assert_string_equal(lb_run_fact(&run, "preset"), "");
    lb_run_free(&run);
}

static void a_mark_for_unknown_is_an_empty_cell_unless_it_is_a_name(void **state) {
    (void)state;
    put_file("na/sum.csv",
             HEADER ",reason,job,work_unit,waves\n"
                    "1,H100,sum,1,size,null,NA,n,1,nan,ok,2,1,3, N/A ,<NA>,#N/A,NULL\n"
                    "NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA,NA\n");
    put_file("na/sum.claims.csv",
             "format,claim,text,verdict,posted\n1,sum.a,NaN spreads,holds,NA\n");
    put_file("na/run.csv", "key,value\nmig,NA\nuuid,NaN\noption.variant,null\n");
    lb_run run = get_run("na");
    assert_int_equal(run.row_count, 1);
    const lb_row *const row = run.rows;
    const char *const empty[] = {row->params,
                                 row->cache,
                                 row->reason,
                                 row->job,
                                 row->work_unit,
                                 run.claims[0].posted,
                                 lb_run_fact(&run, "mig"),
                                 lb_run_fact(&run, "uuid")};
    for (size_t i = 0; i < LB_COUNT(empty); i++) {
        assert_string_equal(empty[i], "");
    }
    assert_true(isnan(row->waves));
    assert_string_equal(row->variant, "null");
    assert_string_equal(run.claims[0].text, "NaN spreads");
    assert_string_equal(lb_run_fact(&run, "option.variant"), "null");
    lb_run_free(&run);
}

static void a_table_without_rows_may_have_lost_its_header(void **state) {
    (void)state;
    static const char *const remains[] = {"", "\r\n", "\uFEFF", "\"\"\n", "\xFF\xFE"};
    put_file("bare/sum.csv", HEADER "\n" FIRST "\n" SECOND "\n");
    for (size_t i = 0; i < LB_COUNT(remains); i++) {
        put_file("bare/sum.claims.csv", remains[i]);
        put_file("bare/sum.experiments.csv", remains[i]);
        expect_both_rows("bare");
        expect_both_rows("bare/sum.csv");
    }
}

static void facts_are_restored_after_a_spreadsheet(void **state) {
    (void)state;
    put_file("facts/run.csv", "compute_capability;9\nKey;Value\nformat;1,0\nState;Partial\n"
                              "l2_bytes;52.428.800\nmemory_bytes;8,5E+10\nwall_s;12,5\n"
                              "seed;18446744073709551615\ndriver;580.65.06\nmig;\n"
                              "timer_tick_us;1,024\ndefault_power_limit_w;699,5\n");
    lb_run run = get_run("facts");
    assert_string_equal(lb_run_fact(&run, "compute_capability"), "9.0");
    assert_string_equal(lb_run_fact(&run, "state"), "partial");
    assert_string_equal(lb_run_fact(&run, "l2_bytes"), "52428800");
    assert_string_equal(lb_run_fact(&run, "memory_bytes"), "85000000000");
    assert_string_equal(lb_run_fact(&run, "seed"), "18446744073709551615");
    assert_string_equal(lb_run_fact(&run, "driver"), "580.65.06");
    assert_true(lb_run_number(&run, "wall_s") == 12.5);
    assert_true(lb_run_number(&run, "timer_tick_us") == 1.024);
    assert_true(lb_run_number(&run, "default_power_limit_w") == 699.5);
    lb_run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_line_ending_is_read),
        cmocka_unit_test(utf16_is_read_in_the_order_of_its_mark),
        cmocka_unit_test(other_bytes_pass_as_they_are),
        cmocka_unit_test(semicolons_and_tabs_separate_cells),
        cmocka_unit_test(thousands_are_read_by_the_evidence_of_the_file),
        cmocka_unit_test(decimal_commas_are_read_between_commas),
        cmocka_unit_test(exponents_and_needless_decimals_are_read),
        cmocka_unit_test(columns_are_found_by_name),
        cmocka_unit_test(padded_and_quoted_cells_are_read),
        cmocka_unit_test(titles_and_blank_rows_are_passed_over),
        cmocka_unit_test(a_sort_that_sank_the_header_loses_no_row),
        cmocka_unit_test(joined_files_each_keep_their_own_notation),
        cmocka_unit_test(exact_repeats_count_once),
        cmocka_unit_test(a_wrong_point_never_has_a_time),
        cmocka_unit_test(stray_files_in_a_folder_are_passed_over),
        cmocka_unit_test(one_file_brings_the_files_that_describe_it),
        cmocka_unit_test(a_mark_for_unknown_is_an_empty_cell_unless_it_is_a_name),
        cmocka_unit_test(a_table_without_rows_may_have_lost_its_header),
        cmocka_unit_test(facts_are_restored_after_a_spreadsheet),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
