#include "analysis/report/condition.h"
#include "view/claims/reason.h"
#include "view/report/sections.h"

#include <launchbench/claim.h>

#include <math.h>
#include <string.h>

static const lb_layout lines = {.kind = LB_TABLE_ROW, .depth = 1, .alignment = "lc"};
static const lb_layout details = {LB_TABLE_ROW, 1, {13}, "ll"};

static const char *short_name(const lb_findings *findings, const lb_claim_row *claim) {
    return claim->claim + strlen(findings->rows.rows->scenario) + 1;
}

static bool has_hindsight(const lb_claim_row *claim) {
    return claim->hindsight[0] != '\0' && !lb_same(claim->verdict, lb_verdicts.words[LB_NOT_RUN]);
}

static const char *why_none_run(const lb_findings *findings) {
    if (lb_condition_of(findings->run).on_cpu) {
        return "they need a GPU";
    }
    const char *const first = findings->claims[0].reason;
    bool shared = first[0] != '\0' && strstr(first, LB_FIELD) == NULL;
    for (size_t i = 1; i < findings->claim_count; i++) {
        shared = shared && lb_same(findings->claims[i].reason, first);
    }
    if (shared) {
        return first;
    }
    const bool uncounted =
        lb_run_why_no_counters(findings->run) != NULL ||
        lb_same(lb_run_fact(findings->run, "counters"), lb_counted_words.words[LB_COUNTERS_OFF]);
    return uncounted ? "the run lacks the points or the counters that they need"
                     : "the run lacks the points that they need";
}

/* One row stands for all the claims if none was judged. Returns whether it does. */
static bool put_none_run(lb_document *document, lb_layout layout, const lb_findings *findings) {
    bool none = findings->claim_count > 1;
    for (size_t i = 0; i < findings->claim_count; i++) {
        none = none && lb_same(findings->claims[i].verdict, lb_verdicts.words[LB_NOT_RUN]);
    }
    if (none) {
        lb_put_note(document, layout, "not-run", "all %zu claims: %s", findings->claim_count,
                    why_none_run(findings));
    }
    return none;
}

void lb_brief_verdicts(lb_document *document, const lb_findings *findings) {
    if (!put_none_run(document, lb_report_note, findings)) {
        lb_put_verdict_tally(document, lb_item, findings->claims, findings->claim_count);
    }
}

void lb_verdict_lines(lb_document *document, const lb_findings *findings) {
    if (findings->claim_count == 0) {
        return;
    }
    lb_put_head(document, lines, LB_CELLS(findings->rows.rows->scenario));
    if (put_none_run(document, lines, findings)) {
        return;
    }
    for (size_t i = 0; i < findings->claim_count; i++) {
        const lb_claim_row *const claim = &findings->claims[i];
        lb_put(document, lines, "%s%s", claim->verdict, has_hindsight(claim) ? "*" : "");
        lb_text_addf(lb_put_cell(document), "%s: %s", short_name(findings, claim), claim->text);
    }
}

static void put_detail(lb_document *document, const char *label, const char *text) {
    if (text[0] != '\0') {
        lb_put_row(document, details, LB_CELLS(label, text));
    }
}

static void put_measured(lb_document *document, const lb_claim_row *claim) {
    if (isnan(claim->measured)) {
        return;
    }
    lb_text *const cell =
        lb_put_note(document, details, "measured", "%s%s%s", claim->unit,
                    claim->unit[0] != '\0' ? ": " : "", lb_show_number(claim->measured).text);
    if (claim->low < claim->high) {
        lb_text_addf(cell, ", within %s to %s", lb_show_number(claim->low).text,
                     lb_show_number(claim->high).text);
    }
}

static const char *scope_of(const lb_claim_row *claim) {
    if (!lb_same(claim->verdict, lb_verdicts.words[LB_REFUTED])) {
        return "";
    }
    if (lb_same(claim->scope, lb_scopes.words[LB_GENERAL])) {
        return "false in general, as one card is enough to show";
    }
    return lb_same(claim->scope, lb_scopes.words[LB_ONE_CARD])
               ? "not so on this card; it may be so on others"
               : "";
}

void lb_report_verdicts(lb_document *document, const lb_findings *findings) {
    for (size_t i = 0; i < findings->claim_count; i++) {
        const lb_claim_row *const claim = &findings->claims[i];
        lb_text_addf(lb_put_row(document, (lb_layout){LB_TABLE_HEAD, 1, {13}, "ll"},
                                LB_CELLS(claim->verdict, claim->text)),
                     " [%s]", short_name(findings, claim));
        put_detail(document, "posted", claim->posted);
        put_detail(document, "rule", claim->rule);
        put_measured(document, claim);
        put_detail(document, "scope", scope_of(claim));
        if (has_hindsight(claim)) {
            lb_put_note(document, details, "caveat", "chosen after seeing data: %s",
                        claim->hindsight);
        }
        lb_put_reason(document, details.depth + 1, claim->reason);
    }
}

void lb_put_verdict_tally(lb_document *document, lb_layout layout, const lb_claim_row *claims,
                          size_t count) {
    static const char *const verbs[][2] = {
        [LB_HOLDS] = {"holds", "hold"},
        [LB_REFUTED] = {"is refuted", "are refuted"},
        [LB_NO_EFFECT] = {"has no effect to explain", "have no effect to explain"},
        [LB_INCONCLUSIVE] = {"is inconclusive", "are inconclusive"},
        [LB_NOT_RUN] = {"was not run", "were not run"},
    };
    size_t tally[LB_COUNT(verbs) + 1] = {0};
    size_t hindsights = 0;
    for (size_t i = 0; i < count; i++) {
        tally[lb_vocabulary_find(&lb_verdicts, claims[i].verdict)]++;
        hindsights += has_hindsight(&claims[i]) ? 1 : 0;
    }
    size_t left = count - tally[LB_COUNT(verbs)];
    if (left == 0) {
        return;
    }
    lb_text *const text = lb_put(document, layout, "Of %s", lb_show_several(count, "claim").text);
    for (size_t v = 0, told = 0; v < LB_COUNT(verbs); v++) {
        if (tally[v] > 0) {
            left -= tally[v];
            lb_text_addf(text, "%s%zu %s", left == 0 && told > 0 ? " and " : ", ", tally[v],
                         verbs[v][tally[v] > 1 ? 1 : 0]);
            told++;
        }
    }
    lb_text_add(text, ".");
    if (hindsights > 0) {
        lb_text_addf(text, " %zu of the rules %s chosen after seeing data (*).", hindsights,
                     hindsights == 1 ? "was" : "were");
    }
}
