#include "support/verdict.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

const lb_claim_row *expect_verdict(lb_run *run, const lb_claim *claim, const char *verdict) {
    const lb_evidence evidence = {.scenario = "demo", .card = test_card};
    lb_error error;
    if (!lb_judge(run, claim, &evidence, &error)) {
        fail_msg("%s", error.message);
    }
    const lb_claim_row *const row = &run->claims[run->claim_count - 1];
    if (!lb_same(row->verdict, verdict)) {
        fail_msg("%s, not %s: %s", row->verdict, verdict, row->reason);
    }
    return row;
}

const lb_claim_row *expect_test(lb_run *run, lb_test test, const char *verdict) {
    return expect_verdict(run, &(lb_claim){.name = "claim", .tests = {test}}, verdict);
}
