#include "model/axis.h"
#include "support/refusals.h"

#include <string.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define CARD(sms) (&(lb_card_traits){.sm_count = (sms), .sm_threads = 1536, .sm_blocks = 24})

static void expect_listed(const lb_values *values, const char *expected) {
    lb_text listed = {0};
    for (size_t i = 0; i < values->count; i++) {
        lb_text_addf(&listed, "%s%lld", i > 0 ? " " : "", (long long)values->items[i]);
    }
    assert_string_equal(lb_text_string(&listed), expected);
    lb_text_free(&listed);
}

static void expect_values(const char *text, int sm_count, const char *expected) {
    lb_values values = {0};
    lb_error error;
    assert_true(lb_values_parse(&values, text, CARD(sm_count), &error));
    expect_listed(&values, expected);
    lb_values_free(&values);
}

static void expect_override(const char *text, const char *name, const char *expected) {
    lb_override override;
    lb_error error;
    assert_true(lb_override_parse(&override, text, CARD(132), &error));
    assert_string_equal(override.name, name);
    expect_listed(&override.values, expected);
    lb_values_free(&override.values);
}

static void lists_and_ranges_come_out_rising_without_repeats(void **state) {
    (void)state;
    expect_values("8", 1, "8");
    expect_values("4, 1,2,4", 1, "1 2 4");
    expect_values("0:3,2:5", 1, "0 1 2 3 4 5");
    expect_values("32:130:32", 1, "32 64 96 128");
    expect_values("2^10:2^15:*4", 1, "1024 4096 16384");
    expect_values("2^52:2^53:*1000000", 1, "4503599627370496");
}

static void arithmetic_has_the_usual_precedence(void **state) {
    (void)state;
    expect_values("1+2*3^2", 1, "19");
    expect_values("2*sm/3,sm-sm/3+1", 132, "88 89");
    expect_values("1-2+3", 1, "2");
    expect_values("0^0,1^9007199254740992,0^9007199254740992", 1, "0 1");
}

static void conditions_and_parentheses_work_as_in_c(void **state) {
    (void)state;
    expect_values("(1+2)*3,17%5,max(3,sm)+1", 10, "2 9 11");
    expect_values("10*(1<2)+(2<=1),20+(3>=3)+(3>3),30+(1==1)+(1!=1),40+!0+!7", 1, "10 21 31 41");
    expect_values("1||0&&0,10+(2&&3),20+(0||0)", 1, "1 11 20");
    expect_values("10+(0-7)/2,10+(0-7)%2,100+(0-2)^3", 1, "7 9 92");
    expect_values("1^(0-1),10+(0-1)^(0-3),20+2^(0-1)", 1, "1 9 20");
    expect_values("0&&1/0,1||2^99", 1, "0 1");
}

static void an_sms_limits_are_words(void **state) {
    (void)state;
    expect_values("sm,sm_blocks,sm_threads", 30, "24 30 1536");
    expect_values("sm_threads/512*sm,sm_threads/sm_blocks", 30, "64 90");
    expect_values("40:sm_threads/32:4,50:sm_threads/32", 30, "40 44 48");
}

static void min_is_the_lesser_of_two_numbers(void **state) {
    (void)state;
    expect_values("min(15,sm)", 4, "4");
    expect_values("min(15,sm)", 132, "15");
    expect_values("1,min(2*sm-1, 2^3):min(99,10),20", 4, "1 7 8 9 10 20");
}

static void a_range_that_a_small_card_turns_backwards_is_empty(void **state) {
    (void)state;
    expect_values("201:2*sm:50,7", 132, "7 201 251");
    expect_values("201:2*sm:50,7", 20, "7");
    expect_values("1:sm:sm/8", 3, "1 2 3");
}

static void values_are_added_to_those_already_there(void **state) {
    (void)state;
    lb_values values = {0};
    lb_error error;
    assert_false(lb_values_contain(&values, 0));
    assert_true(lb_values_parse(&values, "5,9", CARD(1), &error));
    assert_false(lb_values_parse(&values, "7,x", CARD(1), &error));
    assert_true(lb_values_parse(&values, "1,9", CARD(1), &error));
    expect_listed(&values, "1 5 9");
    assert_true(lb_values_contain(&values, 5));
    assert_false(lb_values_contain(&values, 7));
    lb_values_free(&values);
}

static void overrides_take_the_spellings_of_nvbench(void **state) {
    (void)state;
    expect_override("threads=630:632", "threads", "630 631 632");
    expect_override("threads=[1, 2, 4]", "threads", "1 2 4");
    expect_override("threads = [2:10:4]", "threads", "2 6 10");
    expect_override("n[pow2]=[10:14:2]", "n", "1024 4096 16384");
    expect_override("n[pow2]=20", "n", "1048576");
}

static void bad_overrides_are_refused_with_their_text(void **state) {
    (void)state;
    static const char *const cases[] = {
        "n=",
        "n=1,,2",
        "n=1,",
        "n=[]",
        "n=[1,2",
        "n=-4",
        "n=1-2",
        "n=1:9:-1",
        "n=99999999999999999999",
        "n=2^64",
        "n=2^40*2^40",
        "n=2^53+1",
        "n[pow2]=64",
        "n=9:1",
        "n=sm,9:1",
        "n=sm:1",
        "n=1:1000000000",
        "n=1:60000,100001:160000",
        "n=1:9:0",
        "n=1:9:*1",
        "n=0:9:*2",
        "n=min(1)",
        "n=min(1,2",
        "n=(1+2",
        "n=2^3^2",
        "n=sm_warps",
        "n=1/0",
        "n=1.5",
        "n=1e6",
        "n=12k",
        "n=1 2",
        "n",
        "n[log]=3",
        "=3",
        "abcdefghijklmnopqrstuvwxyzabcdef=3",
    };
    for (size_t i = 0; i < LB_COUNT(cases); i++) {
        lb_override override;
        lb_error error = {{0}};
        const bool taken = lb_override_parse(&override, cases[i], CARD(132), &error);
        lb_values_free(&override.values);
        assert_false(taken);
        expect_message(&error, cases[i]);
    }
}

static void settings_are_sorted_and_later_ones_win(void **state) {
    (void)state;
    lb_settings settings = {0};
    lb_error error;
    assert_true(lb_settings_parse(&settings, NULL, CARD(132), &error));
    assert_true(lb_settings_parse(&settings, " threads=512 n=10^6 ", CARD(132), &error));
    assert_true(lb_settings_parse(&settings, "threads=64 blocks=2*sm", CARD(132), &error));
    assert_int_equal(settings.count, 3);
    assert_string_equal(settings.items[0].name, "blocks");
    assert_int_equal(settings.items[0].value, 264);
    assert_int_equal(settings.items[1].value, 1000000);
    assert_int_equal(lb_settings_find(&settings, "threads")->value, 64);
    assert_null(lb_settings_find(&settings, "thread"));
}

static void bad_settings_are_refused(void **state) {
    (void)state;
    static const char *const cases[] = {
        "n", "n=4M", "n=", "n=1,2", "n=-1", "a=1b=1c=1d=1f=1g=1h=1i=1j=1k=1l=1m=1n=1o=1p=1q=1r=1"};
    for (size_t i = 0; i < LB_COUNT(cases); i++) {
        lb_settings settings = {0};
        lb_error error;
        assert_false(lb_settings_parse(&settings, cases[i], CARD(1), &error));
        expect_message(&error, cases[i]);
    }
}

static void the_refusals_are_worded_as_in_the_golden_file(void **state) {
    (void)state;
    assert_messages_are_in("axis_refusals.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_ranges_come_out_rising_without_repeats),
        cmocka_unit_test(arithmetic_has_the_usual_precedence),
        cmocka_unit_test(conditions_and_parentheses_work_as_in_c),
        cmocka_unit_test(an_sms_limits_are_words),
        cmocka_unit_test(min_is_the_lesser_of_two_numbers),
        cmocka_unit_test(a_range_that_a_small_card_turns_backwards_is_empty),
        cmocka_unit_test(values_are_added_to_those_already_there),
        cmocka_unit_test(overrides_take_the_spellings_of_nvbench),
        cmocka_unit_test(bad_overrides_are_refused_with_their_text),
        cmocka_unit_test(settings_are_sorted_and_later_ones_win),
        cmocka_unit_test(bad_settings_are_refused),
        cmocka_unit_test(the_refusals_are_worded_as_in_the_golden_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
