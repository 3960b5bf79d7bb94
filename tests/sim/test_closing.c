/* What a run stores for its closing report: the scenario's answer, and the card's nominal rates. */
#include "analysis/report/condition.h"
#include "sim/doubling.h"

#include <string.h>

static const lb_sentence use_plain[] = {
    {"Use {of}.", .measure = {.of = LB_ROWS("sweep", "plain", "256")}}};

static const lb_scenario *answering(const lb_sentence *sentence) {
    lb_scenario *const scenario = &doubling_with(double_plainly)->scenario;
    scenario->answer.items = sentence;
    scenario->answer.count = 1;
    return scenario;
}

static void the_answer_is_stored_and_closes_the_run(void **state) {
    (void)state;
    assert_int_equal(run_program(answering(use_plain), ""), 0);
    assert_string_equal(last.run.experiments[0].scenario_answer, "Use 256 threads.");
    assert_printed("doubling Use 256 threads.");
}

static void the_summaries_of_an_experiments_variants_are_stored(void **state) {
    (void)state;
    doubling_scenario *const made = doubling_with(double_plainly);
    made->variants[0].summary = "a float a thread";
    assert_int_equal(run_program(&made->scenario, ""), 0);
    assert_string_equal(last.run.experiments[0].summaries, "plain: a float a thread");
}

static void a_run_of_chosen_points_is_told_by_its_curves(void **state) {
    (void)state;
    assert_int_equal(run_program(answering(use_plain), "-a threads=256,512"), 0);
    assert_string_equal(last.run.experiments[0].scenario_answer, "");
    assert_printed("For plain, use");
}

static void a_mistake_in_a_sentence_is_found_before_anything_is_measured(void **state) {
    (void)state;
    static const lb_sentence wrong = {"Use {of}.",
                                      .measure = {.of = LB_ROWS("sweep", "plane", NULL)}};
    assert_int_not_equal(run_program(answering(&wrong), ""), 0);
    assert_printed("sentence 1");
    assert_int_equal(last.run.row_count, 0);
}

/* The data sheet of an RTX 4090 gives 1,008 GB/s and 82.6 TFLOP/s. */
static void nominal_rates_come_from_what_the_card_reports(void **state) {
    (void)state;
    sim_insert(&sim_profiles[SIM_RTX_4090]);
    assert_int_equal(run_program(lb_ceilings(), ""), 0);
    const lb_health health = lb_health_of(&last.run);
    assert_between(health.read_gb_per_s.nominal, 1007.5, 1008.5);
    assert_between(health.fp32_tflops.nominal, 82.55, 82.65);
    assert_printed("The card looks healthy");
}

static void a_rate_that_the_card_does_not_report_is_not_judged(void **state) {
    (void)state;
    sim_insert(&sim_profiles[SIM_GB10]);
    sim.no_nvml = true;
    assert_int_equal(run_program(lb_ceilings(), ""), 0);
    assert_string_equal(lb_run_fact(&last.run, "memory_clock_mhz"), "");
    assert_string_equal(lb_run_fact(&last.run, "card_cores"), "");
    assert_null(strstr(lb_text_string(&last.output), "healthy"));
    assert_null(strstr(lb_text_string(&last.output), "never"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(the_answer_is_stored_and_closes_the_run),
        SIM_TEST(the_summaries_of_an_experiments_variants_are_stored),
        SIM_TEST(a_run_of_chosen_points_is_told_by_its_curves),
        SIM_TEST(a_mistake_in_a_sentence_is_found_before_anything_is_measured),
        SIM_TEST(nominal_rates_come_from_what_the_card_reports),
        SIM_TEST(a_rate_that_the_card_does_not_report_is_not_judged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
