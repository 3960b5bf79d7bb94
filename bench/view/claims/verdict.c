/* A claim's result as a row of the claims file. */
#include "analysis/claims/verdict.h"

#include "view/claims/claims.h"
#include "view/claims/reason.h"
#include "view/claims/wording.h"

typedef enum notation {
    PLAIN,
    MULTIPLE,
    PERCENT,
} notation;

static void add_figure(lb_text *text, double figure, notation form) {
    if (form == PERCENT) {
        lb_text_addf(text, "%.3g%%", 100 * figure);
    } else {
        lb_text_addf(text, "%.4g%s", figure, form == MULTIPLE ? "x" : "");
    }
}

static void add_range(lb_text *text, lb_range range, notation form) {
    if (isinf(range.high) || isinf(range.low)) {
        lb_text_add(text, isinf(range.high) ? "at least " : "at most ");
    } else if (range.low != range.high) {
        add_figure(text, range.low, form);
        lb_text_add(text, " to ");
    }
    add_figure(text, isinf(range.high) ? range.low : range.high, form);
}

/* ---- The rule ---- */

static void add_rule(lb_text *text, const lb_claim *claim, const lb_claim_result *result) {
    static const char *const leads[] = {
        [LB_PART_EFFECT] = "given that ",
        [LB_PART_CONTROL] = "at least half of that effect is gone in ",
        [LB_PART_TEST] = "",
    };
    const char *joint = "";
    const char *most = claim->most_tests ? "most of these: " : "";
    for (const lb_claim_part *part = result->parts; part < result->parts + result->part_count;
         part++) {
        const bool is_test = part->role == LB_PART_TEST;
        lb_text_addf(text, "%s%s%s", joint, leads[part->role], is_test ? most : "");
        lb_add_measure(text, &part->reading);
        if (part->role != LB_PART_CONTROL) {
            lb_text_add(text, " is ");
            add_range(text, part->range, PLAIN);
        }
        joint = part->role == LB_PART_EFFECT ? ": " : "; and ";
        if (is_test && claim->most_tests) {
            joint = "; ";
            most = "";
        }
    }
}

/* ---- The reason ---- */

static const char *unit_of(const lb_claim_part *part) {
    return part->role == LB_PART_CONTROL ? "share removed" : part->reading.unit;
}

static notation notation_of(const lb_claim_part *part) {
    if (part->role == LB_PART_CONTROL) {
        return PERCENT;
    }
    return lb_same(part->reading.unit, "ratio") ? MULTIPLE : PLAIN;
}

static void add_share_removed(lb_text *text, double share) {
    if (share <= 0 || share >= 1) {
        lb_text_addf(text, LB_FIELD "%s of the effect is gone", share > 0 ? "all" : "none");
    } else {
        lb_text_addf(text, LB_FIELD "%.0f%% of the effect is gone", 100 * share);
    }
}

/* Sets a figure that does not hold against its range. An exact one speaks for itself. */
static void add_shortfall(lb_text *text, const lb_claim *claim, const lb_claim_part *part) {
    const char *const needs[] = {
        [LB_PART_EFFECT] = "to count as an effect it needs ",
        [LB_PART_CONTROL] = "a cause must account for ",
        [LB_PART_TEST] = claim->most_tests ? "to count it needs " : "the claim needs ",
    };
    const lb_estimate figure = part->figure;
    const bool undecided = part->verdict == LB_INCONCLUSIVE;
    if (undecided && !lb_has_interval(figure)) {
        lb_text_add(text, LB_FIELD "too uncertain to decide");
    } else if (undecided || (part->verdict == LB_REFUTED && figure.low != figure.high)) {
        lb_text_add(text, LB_FIELD);
        if (undecided) {
            lb_text_add(text, "its interval is ");
            add_range(text, (lb_range){figure.low, figure.high}, notation_of(part));
            lb_text_add(text, ", and ");
        }
        lb_text_add(text, needs[part->role]);
        add_range(text, part->range, notation_of(part));
    }
}

static void add_parts(lb_text *text, const lb_claim *claim, const lb_claim_result *result) {
    bool lack_is_told = false;
    for (const lb_claim_part *part = result->parts; part < result->parts + result->decisive_count;
         part++) {
        const bool lacks = part->verdict == LB_NOT_RUN;
        if (lacks && lack_is_told) {
            continue;
        }
        lb_text_add(text, part > result->parts ? LB_CLAUSE : "");
        lb_add_reading(text, &part->reading);
        if (part->role == LB_PART_EFFECT && part->verdict == LB_HOLDS) {
            lb_text_add(text, LB_FIELD "the effect");
        }
        if (part->role == LB_PART_CONTROL && lb_has_interval(part->figure)) {
            add_share_removed(text, part->figure.value);
        }
        add_shortfall(text, claim, part);
        lack_is_told = lack_is_told || lacks;
    }
}

/* These are no part of the verdict. */
static void add_remarks(lb_text *text, const lb_claim *claim, const lb_claim_result *result,
                        const lb_card_traits *card) {
    if (result->has_aside) {
        lb_text_add(text, LB_CLAUSE);
        lb_add_reading(text, &result->aside);
        lb_text_add(text, LB_FIELD "an aside");
        if (claim->aside_label != NULL) {
            lb_text_addf(text, LB_FIELD "%s", claim->aside_label);
        }
    }
    const char *const on_card = claim->on_this_card != NULL ? claim->on_this_card(card) : NULL;
    if (on_card != NULL) {
        lb_text_addf(text, LB_CLAUSE "%s", on_card);
    }
    if (result->smaller_job) {
        lb_text_add(text, LB_CLAUSE
                    "this card ran the experiment's smaller job, where fixed costs weigh more");
    }
}

/* ---- The row ---- */

static double finite_or_unknown(double number) {
    return isfinite(number) ? number : NAN;
}

static void add_row(lb_run *run, const char *name, const lb_claim *claim,
                    const lb_claim_result *result, const lb_card_traits *card) {
    const bool was_run = result->verdict != LB_NOT_RUN;
    const lb_claim_part *const measured = &result->parts[result->measured];
    const lb_estimate figure = was_run ? measured->figure : lb_exactly(NAN);
    lb_text rule = {0};
    lb_text reason = {0};
    add_rule(&rule, claim, result);
    add_parts(&reason, claim, result);
    if (was_run) {
        add_remarks(&reason, claim, result, card);
    }
    const lb_claim_row row = {
        .device = lb_run_device(run),
        .claim = name,
        .text = claim->text,
        .posted = claim->posted,
        .verdict = lb_verdicts.words[result->verdict],
        .measured = finite_or_unknown(figure.value),
        .low = finite_or_unknown(figure.low),
        .high = finite_or_unknown(figure.high),
        .unit = was_run ? unit_of(measured) : "",
        .rule = lb_text_string(&rule),
        .reason = lb_text_string(&reason),
        .scope = lb_scopes.words[claim->scope],
        .hindsight = claim->hindsight,
        .experiment = measured->reading.measure->of.experiment,
    };
    lb_run_add_claim(run, &row);
    lb_text_free(&rule);
    lb_text_free(&reason);
}

bool lb_add_verdict(lb_run *run, const lb_claim *claim, const lb_evidence *evidence,
                    lb_error *error) {
    if (claim->name == NULL) {
        return LB_FAIL(error, "a claim of scenario %s has no name", evidence->scenario);
    }
    lb_claim_context context = {.run = run, .evidence = evidence};
    const char *const name =
        lb_arena_printf(&context.arena, "%s.%s", evidence->scenario, claim->name);
    lb_claim_result result;
    const bool ok = lb_decide_claim(&context, claim, &result, error) ||
                    LB_FAIL(error, "claim %s: %s", name, error->message);
    if (ok) {
        add_row(run, name, claim, &result, &evidence->card);
    }
    lb_arena_free(&context.arena);
    return ok;
}
