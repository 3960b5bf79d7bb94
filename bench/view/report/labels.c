#include "view/report/sections.h"

static bool has_setting(lb_params params, const lb_param *setting) {
    const lb_param *const found = lb_params_find(params, setting->name);
    return found != NULL && lb_same(found->text, setting->text);
}

void lb_add_other_settings(lb_text *text, lb_params settings, lb_params a, lb_params b) {
    for (size_t i = 0; i < settings.count; i++) {
        if (!has_setting(a, &settings.items[i]) || !has_setting(b, &settings.items[i])) {
            lb_text_addf(text, " %s", settings.items[i].text);
        }
    }
}

/* The nearest other settings of a row's variant in one direction; its own if there are none. */
static lb_params other_params(lb_slice experiment, const lb_row *row, ptrdiff_t direction) {
    for (ptrdiff_t i = row - experiment.rows; i >= 0 && (size_t)i < experiment.count &&
                                              lb_same(experiment.rows[i].variant, row->variant);
         i += direction) {
        if (!lb_same(experiment.rows[i].params, row->params)) {
            return experiment.rows[i].settings;
        }
    }
    return row->settings;
}

void lb_add_curve_label(lb_text *text, lb_slice experiment, lb_slice curve) {
    const lb_row *const first = curve.rows;
    const lb_row *const end = curve.rows + curve.count;
    lb_text_add(text, first->variant);
    lb_add_other_settings(text, first->settings, other_params(experiment, first, -1),
                          other_params(experiment, first, 1));
    const bool caches_differ =
        (first > experiment.rows && !lb_same(first[-1].cache, first->cache)) ||
        (end < experiment.rows + experiment.count && !lb_same(end->cache, first->cache));
    if (caches_differ || !lb_same(lb_or(first->cache, "hot"), "hot")) {
        lb_text_addf(text, ", %s", first->cache);
    }
}
