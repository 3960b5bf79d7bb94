/* The odd cards out, runs that disagree, or the all-clear. */
#include "analysis/card.h"
#include "view/compare/sections.h"

enum {
    MOST_DISAGREEING = 4, /* more are counted */
    MOST_FAULTY = 4,      /* likewise */
    FEW_PEERS = 5,        /* so few that most of them may be faulty */
};

static const lb_layout finding = {.kind = LB_NOTE};

static lb_phrase say_where(const lb_run *run, lb_distance distance) {
    const lb_row *const row = distance.row;
    switch (distance.extent) {
    case LB_IN_SCENARIO:
        return lb_say("%s", row->scenario);
    case LB_IN_VARIANT:
        return lb_say("%s/%s/%s", row->scenario, row->experiment, row->variant);
    case LB_IN_CURVE:
        return lb_say("%s/%s", row->scenario, lb_say_curve(run, row).text);
    default:
        return lb_say("%s/%s", row->scenario, lb_say_point(run, row).text);
    }
}

static void put_oddity(lb_document *document, const lb_run *run, const lb_oddity *oddity) {
    lb_text *const text =
        lb_put_note(document, finding, "Odd card out:", "%s, among %zu runs of %s.", run->name,
                    oddity->peers, lb_model_of(run, "one model").text);
    if (oddity->apart.row != NULL) {
        lb_text_addf(text, " In %s it is %s than is typical", say_where(run, oddity->apart).text,
                     lb_say_ratio(oddity->apart.ratio).text);
        if (oddity->odd_variants > 1) {
            lb_text_addf(text, "; in all, it stands apart in %zu variants of the experiments",
                         oddity->odd_variants);
        }
        const bool outvoted = oddity->apart.ratio < 1 && oddity->peers <= FEW_PEERS;
        lb_text_add(text, outvoted ? ". The others may be the ones at fault." : ".");
    }
    if (oddity->broken > 0) {
        lb_text_addf(text, " It is wrong or fails at %s that another run passes.",
                     lb_say_count(oddity->broken, "point").text);
    }
}

/* A gap to or from an odd card needs no second telling. */
static bool disagrees(const lb_comparison *c, size_t run) {
    const lb_oddity *const oddity = &c->oddities[run];
    return oddity->disagrees && oddity->apart.row == NULL &&
           c->oddities[oddity->leader - c->runs].apart.row == NULL;
}

/* How many runs disagree by more, or by as much and come earlier. */
static size_t rank_of(const lb_comparison *c, size_t run) {
    const double own = c->oddities[run].behind.ratio;
    size_t rank = 0;
    for (size_t i = 0; i < c->run_count; i++) {
        const double ratio = c->oddities[i].behind.ratio;
        rank += disagrees(c, i) && (ratio > own || (ratio == own && i < run)) ? 1 : 0;
    }
    return rank;
}

static void put_disagreements(lb_document *document, const lb_comparison *c) {
    size_t count = 0;
    for (size_t i = 0; i < c->run_count; i++) {
        const lb_oddity *const oddity = &c->oddities[i];
        count += disagrees(c, i) ? 1 : 0;
        if (disagrees(c, i) && rank_of(c, i) < MOST_DISAGREEING) {
            lb_put_note(document, finding,
                        "Runs disagree:", "%s is %s than %s in %s, though both are runs of %s.",
                        c->runs[i].name, lb_say_ratio(oddity->behind.ratio).text,
                        oddity->leader->name, say_where(&c->runs[i], oddity->behind).text,
                        lb_model_of(&c->runs[i], "one model").text);
        }
    }
    if (count > MOST_DISAGREEING) {
        lb_put_note(document, finding, "Runs disagree:", "so %s %s, by less.",
                    count == MOST_DISAGREEING + 1 ? "does" : "do",
                    lb_say_count(count - MOST_DISAGREEING, "more run").text);
    }
}

/* With no peer that passes the point, the fault may be the kernel's as well as the card's. */
static void put_faults(lb_document *document, const lb_comparison *c) {
    size_t count = 0;
    for (size_t i = 0; i < c->run_count; i++) {
        const size_t points = c->conditions[i].broken_points - c->oddities[i].broken;
        if (points > 0 && count++ < MOST_FAULTY) {
            lb_text_addf(lb_put_listed(document, finding, "Wrong or failed:", count - 1), "%s (%s)",
                         c->runs[i].name, lb_say_count(points, "point").text);
        }
    }
    if (count > MOST_FAULTY) {
        lb_text_addf(&document->text, " and %s",
                     lb_say_count(count - MOST_FAULTY, "more run").text);
    }
    if (count > 0) {
        lb_text_add(&document->text, ", where no other run of the model has a time.");
    }
}

/* Returns whether there was any. */
static bool put_lone(lb_document *document, const lb_comparison *c) {
    size_t count = 0;
    for (size_t i = 0; i < c->run_count; i++) {
        if (c->oddities[i].peers == 1) {
            lb_text_add(lb_put_listed(document, finding, "Not examined:", count++),
                        c->runs[i].name);
        }
    }
    if (count > 0) {
        lb_text_addf(&document->text, ", %sthe only run of its model.", count > 1 ? "each " : "");
    }
    return count > 0;
}

static void put_unexamined(lb_document *document, const lb_comparison *c) {
    size_t count = 0;
    for (size_t i = 0; i < c->run_count; i++) {
        if (c->oddities[i].peers > 1 && c->oddities[i].shared == 0) {
            lb_text_add(lb_put_listed(document, finding, "Not examined:", count++),
                        c->runs[i].name);
        }
    }
    if (count > 0) {
        lb_text_addf(&document->text,
                     ", which share%s no timed kernel with the other runs of the model.",
                     count == 1 ? "s" : "");
    }
}

static void put_all_clear(lb_document *document, const lb_comparison *c, bool any_lone) {
    size_t widest = 0;
    bool gaps = false;
    for (size_t i = 0; i < c->run_count; i++) {
        widest = c->oddities[i].behind.ratio > c->oddities[widest].behind.ratio ? i : widest;
        gaps = gaps || c->oddities[i].missed > 0;
    }
    lb_text *const text =
        lb_put(document, lb_margin_item, "No %scard stands apart from the others of its model%s.",
               any_lone ? "examined " : "", gaps ? ", at the points that they share" : "");
    const lb_distance gap = c->oddities[widest].behind;
    if (gap.row != NULL) {
        lb_text_addf(text, " Two of them differ by %.1f%% in %s, as healthy cards may.",
                     100 * (gap.ratio - 1), say_where(&c->runs[widest], gap).text);
    }
}

void lb_put_oddities(lb_document *document, const lb_comparison *comparison) {
    bool fleet = false;
    for (size_t i = 0; i < comparison->run_count; i++) {
        fleet = fleet || comparison->oddities[i].peers >= LB_FEWEST_PEERS;
    }
    if (!fleet) {
        return;
    }
    lb_put(document, lb_break, "%s", "");
    const size_t before = document->count;
    for (size_t i = 0; i < comparison->run_count; i++) {
        if (lb_is_odd(&comparison->oddities[i])) {
            put_oddity(document, &comparison->runs[i], &comparison->oddities[i]);
        }
    }
    put_disagreements(document, comparison);
    put_faults(document, comparison);
    put_unexamined(document, comparison);
    const bool clear = document->count == before;
    const bool any_lone = put_lone(document, comparison);
    if (clear) {
        put_all_clear(document, comparison, any_lone);
    }
}
