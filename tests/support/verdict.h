/* Judging claims about the curves of support/curves.h. */
#ifndef LB_SUPPORT_VERDICT_H
#define LB_SUPPORT_VERDICT_H

#include "analysis/claims/judge.h"
#include "support/curves.h"

#define ROWS(variant, ...) LB_ROWS("sweep", variant, __VA_ARGS__)
#define RATIO(variant, a, b) {.kind = LB_RATIO, .of = ROWS(variant, a), .over = ROWS(variant, b)}

/* Fails the test unless the claim gets that verdict. Its row lasts until the next is added. */
const lb_claim_row *expect_verdict(lb_run *run, const lb_claim *claim, const char *verdict);

/* The same, for a claim of one test. */
const lb_claim_row *expect_test(lb_run *run, lb_test test, const char *verdict);

#endif
