#include "view/compare/wording.h"

#include "base/terminal.h"
#include "model/place.h"

#include <math.h>
#include <string.h>

lb_shown lb_say_ratio(double ratio) {
    if (isnan(ratio)) {
        return (lb_shown){"-"};
    }
    const double factor = ratio < 1 ? 1 / ratio : ratio;
    if (factor < 1.005) {
        return (lb_shown){"1.00x"};
    }
    lb_shown shown;
    snprintf(shown.text, sizeof shown.text, "%.28sx %s", lb_show_number(factor).text,
             ratio < 1 ? "faster" : "slower");
    return shown;
}

lb_phrase lb_say_count(size_t count, const char *noun) {
    lb_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s %s%s", lb_show_count((double)count).text, noun,
             count == 1 ? "" : "s");
    return phrase;
}

static bool same_variant(const lb_row *a, const lb_row *b) {
    return lb_same_group(a, b, LB_BY_EXPERIMENT) && lb_same(a->variant, b->variant);
}

lb_phrase lb_say_curve(const lb_run *run, const lb_row *row) {
    const lb_row *sibling = row;
    while (sibling > run->rows && same_variant(sibling - 1, row)) {
        sibling--;
    }
    bool params = false;
    bool cache = false;
    for (; sibling < run->rows + run->row_count && same_variant(sibling, row); sibling++) {
        params = params || (row->params[0] != '\0' && !lb_same(sibling->params, row->params));
        cache = cache || !lb_same(sibling->cache, row->cache);
    }
    lb_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.40s/%.40s%s%.110s%s%.10s%s", row->experiment,
             row->variant, params || cache ? " (" : "", params ? row->params : "",
             params && cache ? ", " : "", cache ? row->cache : "", params || cache ? ")" : "");
    return phrase;
}

lb_phrase lb_say_point(const lb_run *run, const lb_row *row) {
    lb_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.210s at %s", lb_say_curve(run, row).text,
             lb_show_place(row).text);
    return phrase;
}

lb_phrase lb_say_ceiling(const lb_row *row) {
    lb_phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.40s/%.40s", row->experiment, row->variant);
    return phrase;
}

void lb_print_entry(FILE *stream, const char *name, int width, const char *format, ...) {
    lb_text cells = {0};
    va_list arguments;
    va_start(arguments, format);
    lb_text_vaddf(&cells, format, arguments);
    va_end(arguments);
    if (strlen(name) > (size_t)width) {
        lb_print_line(stream, "  %s", name);
        name = "";
    }
    lb_print_line(stream, "  %-*s %s", width, name, lb_text_string(&cells));
    lb_text_free(&cells);
}
