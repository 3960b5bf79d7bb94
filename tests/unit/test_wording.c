/* The words for every kind of measure, cause and bound, against the files in tests/golden.
 * After changing one: UPDATE_GOLDEN=1 ctest --test-dir build -R wording */
#include "support/files.h"
#include "support/verdict.h"
#include "view/bound.h"
#include "view/cliff.h"

#include <stdlib.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define GOLDEN(name) LB_FIXTURES "/../golden/" name

static lb_run run;
static lb_text said;

static int clear(void **state) {
    (void)state;
    lb_run_free(&run);
    lb_text_free(&said);
    return 0;
}

static void expect_golden(const char *path) {
    if (getenv("UPDATE_GOLDEN") != NULL) {
        put_file(path, lb_text_string(&said));
    }
    lb_text golden = get_file(path);
    assert_string_equal(lb_text_string(&said), lb_text_string(&golden));
    lb_text_free(&golden);
}

/* ---- Claims ---- */

static void count(lb_row *row) {
    describe_42_registers(row);
    row->launches = 2;
    row->local_bytes = row->value > 640 ? 48 : 8;
    row->sectors_per_load = row->value / 32;
    row->dram_bytes = 8000;
    row->bytes = row->value > 640 ? NAN : 1000;
    row->l2_hit = row->value > 640 ? NAN : 0.5;
    if (row->value > 1024) {
        row->status = LB_STATUS_SKIPPED;
        row->refused = true;
        row->reason = "invalid argument";
    }
}

static void widen(lb_row *row) {
    row->ci_low_us = row->median_us / 1.2;
    row->ci_high_us = row->median_us * 1.2;
}

static void describe_cold(lb_row *row) {
    row->cache = "cold";
}

static void describe_smaller_job(lb_row *row) {
    describe_cold(row);
    row->params = "n=1024";
    row->smaller_job = true;
}

static double falling(double threads) {
    return 1000 / fmin(threads, 40);
}

static const char *about_the_card(const lb_card_traits *card) {
    return card->sm_count > 100 ? "this card is large" : NULL;
}

#define STEP_OF(variant) RATIO(variant, "641", "640")
#define OF(measure, variant, ...) .kind = (measure), .of = ROWS(variant, __VA_ARGS__)
#define ONE_TEST(claim, ...)                                                                       \
    {                                                                                              \
        .name = (claim), .tests = { {{__VA_ARGS__}, LB_STEP} }                                     \
    }

static const lb_claim claims[] = {
    {.name = "ratio", .tests = {{STEP_OF("forum"), LB_STEP}}, .on_this_card = about_the_card},
    {.name = "refuted", .tests = {{STEP_OF("forum"), LB_SAME}}},
    {.name = "wide", .tests = {{STEP_OF("wide"), LB_STEP}, {STEP_OF("bare"), LB_STEP}}},
    {.name = "most",
     .most_tests = true,
     .tests = {{STEP_OF("forum"), LB_STEP}, {STEP_OF("eased"), LB_STEP}}},
    {.name = "cause", .effect = {STEP_OF("forum"), LB_STEP}, .control = STEP_OF("eased")},
    {.name = "no-cause", .effect = {STEP_OF("forum"), LB_STEP}, .control = STEP_OF("forum")},
    {.name = "wide-cause", .effect = {STEP_OF("forum"), LB_STEP}, .control = STEP_OF("wide")},
    {.name = "no-effect", .effect = {STEP_OF("eased"), LB_STEP}, .control = STEP_OF("forum")},
    {.name = "aside",
     .tests = {{STEP_OF("forum"), LB_STEP}},
     .aside_label = "once eased",
     .aside = STEP_OF("eased")},
    ONE_TEST("growth", OF(LB_RATIO, "forum", "641"), .over = ROWS("eased", "641"), .growth = 2,
             .per_launch = true),
    ONE_TEST("picks", OF(LB_RATIO, "forum", "640:642", .pick = LB_SLOWEST),
             .over = ROWS("forum", NULL, .pick = LB_FASTEST)),
    ONE_TEST("best", OF(LB_RATIO, "falls", "40"),
             .over = ROWS("falls", "1:40", .pick = LB_FASTEST)),
    ONE_TEST("elsewhere", .kind = LB_RATIO,
             .of = LB_ROWS("sizes", "forum", NULL, .with = "n=2^10", .cache = "cold"),
             .over = ROWS("forum", "640")),
    ONE_TEST("two-apart", OF(LB_RATIO, "forum", "32,96"), .over = ROWS("forum", "640")),
    ONE_TEST("pairs", OF(LB_PAIRED_RATIO, "forum", "33,65,97"), .over = ROWS("forum", "32,64,96")),
    ONE_TEST("zigzag", OF(LB_ZIGZAG, "forum", "1:128")),
    ONE_TEST("swing", OF(LB_SWING, "forum", "1:128")),
    ONE_TEST("residency", OF(LB_RESIDENCY_STEP, "forum", NULL)),
    ONE_TEST("exponent", OF(LB_EXPONENT, "falls", "1:40")),
    ONE_TEST("period", OF(LB_PERIOD, "forum", NULL)),
    ONE_TEST("no-period", OF(LB_PERIOD, "falls", NULL)),
    ONE_TEST("knee", OF(LB_KNEE, "falls", NULL)),
    ONE_TEST("knees", OF(LB_KNEE_RATIO, "falls", NULL), .over = ROWS("falls", "1:20")),
    ONE_TEST("spills", OF(LB_LOCAL_BYTES, "forum", "641"), .over = ROWS("forum", "640")),
    ONE_TEST("launched", OF(LB_LAUNCHED, "forum", "1:1024")),
    ONE_TEST("refused", OF(LB_LAUNCHED, "forum", "1025")),
    ONE_TEST("differs", OF(LB_DIFFERENCE, "bare", "640"), .over = ROWS("bare", "641")),
    ONE_TEST("agrees", OF(LB_DIFFERENCE, "bare", "640"), .over = ROWS("bare", "640")),
    ONE_TEST("counter", OF(LB_COUNTER, "forum", "640"), .counter = "dram_bytes"),
    ONE_TEST("per-byte", OF(LB_COUNTER, "forum", "640"), .counter = "dram_bytes", .per_byte = true),
    ONE_TEST("counters", OF(LB_COUNTER_RATIO, "forum", "128"), .over = ROWS("forum", "64"),
             .counter = "sectors_per_load"),
    ONE_TEST("spread", OF(LB_COUNTER_SPREAD, "forum", "32:128"), .counter = "sectors_per_load"),
    ONE_TEST("collected", OF(LB_COLLECTED, "forum", "640:641"),
             .counter = "sectors_per_load,l2_hit"),

    /* What a run may lack. */
    ONE_TEST("absent", OF(LB_KNEE, "forum", "1:64", .with = "blocks=2*sm")),
    ONE_TEST("skipped", OF(LB_KNEE, "forum", "1025")),
    ONE_TEST("ambiguous", OF(LB_KNEE, "twice", NULL)),
    ONE_TEST("short", OF(LB_KNEE, "bare", NULL)),
    ONE_TEST("itself", OF(LB_RATIO, "bare", "640"), .over = ROWS("bare", "640")),
    ONE_TEST("unpaired", OF(LB_PAIRED_RATIO, "forum", "1,2"), .over = ROWS("eased", "640")),
    ONE_TEST("level", OF(LB_RESIDENCY_STEP, "falls", NULL)),
    ONE_TEST("no-bands", OF(LB_ZIGZAG, "forum", "32:128:32")),
    ONE_TEST("at-zero", OF(LB_EXPONENT, "twice", NULL, .cache = "hot")),
    ONE_TEST("no-teeth", OF(LB_PERIOD, "forum", "1:7:2")),
    ONE_TEST("no-local", OF(LB_LOCAL_BYTES, "bare", NULL)),
    ONE_TEST("no-output", OF(LB_DIFFERENCE, "forum", "1"), .over = ROWS("forum", "2")),
    ONE_TEST("no-cell", OF(LB_COUNTER, "forum", "641"), .counter = "loop_trips"),
    ONE_TEST("no-bytes", OF(LB_COUNTER, "forum", "641"), .counter = "dram_bytes", .per_byte = true),
    ONE_TEST("uncounted", OF(LB_COUNTER, "bare", "641"), .counter = "dram_bytes"),
};

static double eased(double threads) {
    return threads > 640 ? 107 : 100;
}

static void describe_two_launches(lb_row *row) {
    row->launches = 2;
}

static void each_claim_has_its_rule_and_its_reason(void **state) {
    (void)state;
    const curve_plan plans[] = {
        {.values = "640,641", .variant = "bare", .time_us = eased, .no_intervals = true},
        {.values = "1:1025", .time_us = time_with_42_registers, .describe = count},
        {.values = "640,641",
         .variant = "eased",
         .time_us = eased,
         .describe = describe_two_launches},
        {.values = "640,641", .variant = "wide", .time_us = eased, .describe = widen},
        {.values = "1:64", .variant = "falls", .time_us = falling},
        {.values = "0,1", .variant = "twice", .flat_us = 1},
        {.values = "0,1", .variant = "twice", .flat_us = 1, .describe = describe_cold},
        {.values = "1:4", .experiment = "sizes", .flat_us = 9000, .describe = describe_smaller_job},
    };
    for (size_t i = 0; i < LB_COUNT(plans); i++) {
        curve_plan plan = plans[i];
        plan.axis = "threads";
        add_curve(&run, plan);
    }
    const lb_row *const bare = run.rows + 4; /* after the rows of `sizes` */
    const lb_kept_output outputs[] = {{bare[0], (const float[]){0.25F, 1}, 2},
                                      {bare[1], (const float[]){0.5F, 1}, 2}};
    const lb_evidence evidence = {"demo", test_card, outputs, LB_COUNT(outputs)};
    for (size_t i = 0; i < LB_COUNT(claims); i++) {
        lb_error error;
        lb_run_set_fact(&run, "counters", lb_same(claims[i].name, "uncounted") ? "off" : "all");
        assert_true(lb_add_verdict(&run, &claims[i], &evidence, &error));
        const lb_claim_row *const row = &run.claims[i];
        lb_text_addf(&said, "%s: %s\n  %s\n  %s\n", row->claim, row->verdict, row->rule,
                     row->reason);
    }
    expect_golden(GOLDEN("claims.txt"));
}

/* ---- Cliffs ---- */

static void say_cliff(const lb_cliff *cliff) {
    lb_text_addf(&said, "%s: ", lb_say_cliff(cliff).text);
    lb_add_causes(&said, cliff);
    lb_add_evidence(&said, cliff);
    lb_text_add(&said, "\n");
}

static void each_cause_has_its_words(void **state) {
    (void)state;
    add_curve(&run, (curve_plan){.values = "640,641,700", .axis = "threads", .time_us = eased});
    run.rows[0].bound = "issue";
    run.rows[1].bound = run.rows[2].bound = "latency";
    lb_cliff cliff = {.before = &run.rows[0], .after = &run.rows[1], .ratio = 1.07};
    say_cliff(&cliff);
    cliff.may_be_misaligned = true;
    say_cliff(&cliff);
    for (lb_cause_kind kind = 0; kind < LB_CAUSE_KINDS; kind++) {
        const double unit = kind < LB_CAUSE_OCCUPANCY ? 1 : 0.25;
        cliff.causes = (lb_causes){{{kind, 2 * unit, 3 * unit, .limit = 8}}, 1};
        say_cliff(&cliff);
    }
    for (lb_limiter limiter = LB_LIMITER_WARPS; limiter <= LB_LIMITER_SHARED_BYTES; limiter++) {
        cliff.causes = (lb_causes){{{LB_CAUSE_RESIDENT_BLOCKS, 2, 1, limiter, 48}}, 1};
        say_cliff(&cliff);
    }
    cliff.causes = (lb_causes){{{LB_CAUSE_WORKING_SET, 3e7, 4e7, .limit = 5e7}}, 1};
    say_cliff(&cliff);
    cliff.after = &run.rows[2];
    cliff.ratio = 0.5;
    cliff.causes = (lb_causes){{{LB_CAUSE_ALIGNMENT, 7, 8, .limit = 8}}, 1};
    say_cliff(&cliff);
    cliff.ratio = 2.5;
    cliff.causes = (lb_causes){
        {{.kind = LB_CAUSE_SPILLS, .after = 96}, {LB_CAUSE_WORKING_SET, 4e7, 8e7, .limit = 5e7}},
        2};
    cliff.bound_moves = true;
    cliff.supporting = (lb_causes){{{.kind = LB_CAUSE_DRAM_BYTES, .before = 1e9, .after = 9e9}}, 1};
    say_cliff(&cliff);
    run.rows[2].threads = 33;
    cliff.causes = (lb_causes){{{.kind = LB_CAUSE_WARPS, .before = 1, .after = 2},
                                {.kind = LB_CAUSE_BLOCKS, .before = 1, .after = 2},
                                {.kind = LB_CAUSE_LAUNCHES, .before = 1, .after = 2}},
                               3};
    say_cliff(&cliff);
    expect_golden(GOLDEN("causes.txt"));
}

/* ---- Bounds ---- */

static void say_bound(lb_row *row, const char *bound) {
    row->bound = bound;
    lb_text_addf(&said, "%s: ", bound);
    assert_true(lb_add_bound(&said, &run, row));
    lb_text_add(&said, "\n");
}

static void each_bound_has_its_words(void **state) {
    (void)state;
    static const char *const bounds[] = {
        "dram",        "l2-cache", "l1-cache", "fp32-pipe", "fp64-pipe", "alu-pipe", "sfu-pipe",
        "tensor-pipe", "lsu-pipe", "issue",    "latency",   "dispatch",  "launch",
    };
    lb_run_set_fact(&run, "sm_count", "132");
    lb_row row = lb_row_blank();
    row.bound_share = 0.91;
    row.occupancy = 1;
    row.achieved_occupancy = 0.6;
    for (size_t i = 0; i < LB_COUNT(bounds); i++) {
        say_bound(&row, bounds[i]);
    }
    row.bound_share = 0.52;
    row.second_bound = "dram";
    say_bound(&row, "latency");
    row.bound_share = 0.65;
    row.second_bound = "";
    say_bound(&row, "dram");
    row.bound_share = 0.91;
    row.top_stall = "math_pipe_throttle";
    say_bound(&row, "latency");
    row.top_stall = "long_scoreboard";
    row.achieved_occupancy = 0.25;
    row.blocks = 20;
    row.threads = 8;
    row.sectors_per_store = 32;
    say_bound(&row, "latency+uncoalesced");
    row.sectors_per_load = 30;
    row.dram_bytes = 9e6;
    row.bytes = 1e6;
    say_bound(&row, "dram+uncoalesced");
    row.blocks = 132;
    row.threads = 256;
    row.bank_conflicts = 0.9;
    row.active_lanes = 12;
    row.local_sectors = 2e6;
    say_bound(&row, "l1-cache+bank-conflicts+divergence+spills+imbalance");
    expect_golden(GOLDEN("bounds.txt"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_claim_has_its_rule_and_its_reason, clear),
        cmocka_unit_test_teardown(each_cause_has_its_words, clear),
        cmocka_unit_test_teardown(each_bound_has_its_words, clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
