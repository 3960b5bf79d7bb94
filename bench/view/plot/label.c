#include "view/plot/label.h"

#include <stdlib.h>
#include <string.h>

/* One NAME=VALUE of a list of settings. */
typedef struct setting {
    const char *text;
    size_t length;
    size_t name_length;
} setting;

static bool next_setting(const char **rest, setting *found) {
    const char *const text = *rest + strspn(*rest, " ");
    *found = (setting){text, strcspn(text, " "), strcspn(text, "= ")};
    *rest = text + found->length;
    return found->length > 0;
}

/* The setting of that name; one of no length if there is none. */
static setting find_setting(const char *settings, const char *name, size_t name_length) {
    setting found;
    while (next_setting(&settings, &found)) {
        if (found.name_length == name_length && memcmp(found.text, name, name_length) == 0) {
            break;
        }
    }
    return found;
}

bool lb_settings_name(const char *settings, const char *name) {
    return find_setting(settings, name, strlen(name)).length > 0;
}

typedef enum placement {
    IN_SUBTITLE, /* every curve has it */
    IN_NOTE,     /* it comes with some variants, whose names tell the curves apart already */
    IN_LEGEND,
} placement;

static placement place_setting(const lb_sweep *sweep, const lb_row *owner, setting wanted) {
    placement place = IN_SUBTITLE;
    for (size_t i = 0; i < sweep->curve_count; i++) {
        const lb_row *const key = sweep->curves[i].key;
        const setting own = find_setting(key->params, wanted.text, wanted.name_length);
        if (own.length == 0 && !lb_same(key->variant, owner->variant)) {
            place = IN_NOTE;
        } else if (own.length != wanted.length || memcmp(own.text, wanted.text, own.length) != 0) {
            return IN_LEGEND;
        }
    }
    return place;
}

static void add_item(lb_text *list, const char *item, size_t length) {
    lb_text_add(list, list->length > 0 ? ", " : "");
    lb_text_add_bytes(list, item, length);
}

/* Long numbers get their commas. */
static void add_setting(lb_text *list, setting item) {
    const char *const value = item.text + item.name_length + 1;
    const size_t digits = item.length > item.name_length ? item.length - item.name_length - 1 : 0;
    const bool is_long = digits > 4 && digits < 16 && strspn(value, "0123456789") == digits;
    add_item(list, item.text, is_long ? item.name_length + 1 : item.length);
    lb_text_add(list, is_long ? lb_show_count(strtod(value, NULL)).text : "");
}

static void add_settings(lb_text *list, const lb_sweep *sweep, const lb_row *key, placement place) {
    const char *rest = key->params;
    for (setting item; next_setting(&rest, &item);) {
        if (place_setting(sweep, key, item) == place) {
            add_setting(list, item);
        }
    }
}

bool lb_label_curves(lb_sweep *sweep) {
    const lb_row *const first = sweep->curves[0].key;
    bool variants_differ = false;
    bool settings_differ = false;
    for (size_t i = 1; i < sweep->curve_count; i++) {
        const lb_row *const key = sweep->curves[i].key;
        variants_differ |= !lb_same(key->variant, first->variant);
        settings_differ |= !lb_same(key->params, first->params);
        sweep->caches_differ |= !lb_same(key->cache, first->cache);
    }
    const bool name_variants = variants_differ || !settings_differ;

    lb_text list = {0};
    lb_text_add(&list, name_variants ? "" : first->variant);
    add_settings(&list, sweep, first, IN_SUBTITLE);
    if (!sweep->caches_differ && first->cache[0] != '\0') {
        add_item(&list, first->cache, strlen(first->cache));
        lb_text_add(&list, " cache");
    }
    sweep->shared = lb_caption_of(sizeof sweep->shared, "%s", lb_text_string(&list));
    bool failed = list.failed;
    for (size_t i = 0; i < sweep->curve_count; i++) {
        lb_sweep_curve *const curve = &sweep->curves[i];
        lb_text_clear(&list);
        lb_text_add(&list, name_variants ? curve->key->variant : "");
        add_settings(&list, sweep, curve->key, IN_LEGEND);
        curve->label =
            lb_caption_of(LB_LABEL_WIDTH, "%s", lb_or(lb_text_string(&list), curve->key->variant));
        lb_text_clear(&list);
        add_settings(&list, sweep, curve->key, IN_NOTE);
        curve->own_settings =
            lb_caption_of(sizeof curve->own_settings, "%s", lb_text_string(&list));
        failed |= list.failed;
    }
    lb_text_free(&list);
    return !failed;
}

static bool same_own_settings(const lb_sweep *sweep, size_t a, size_t b) {
    return lb_same(sweep->curves[a].own_settings.text, sweep->curves[b].own_settings.text);
}

/* Adds "n=1000 for forum, tuned. ", unless an earlier curve has those settings. */
static void add_own_settings(lb_text *note, const lb_sweep *sweep, size_t first) {
    for (size_t i = 0; i < first; i++) {
        if (same_own_settings(sweep, i, first)) {
            return;
        }
    }
    lb_text_add(note, sweep->curves[first].own_settings.text);
    const char *previous = NULL;
    for (size_t i = first; i < sweep->curve_count; i++) {
        const char *const variant = sweep->curves[i].key->variant;
        if (same_own_settings(sweep, i, first) && !lb_same(variant, previous)) {
            lb_text_addf(note, "%s%s", previous == NULL ? " for " : ", ", variant);
            previous = variant;
        }
    }
    lb_text_add(note, ". ");
}

static void note_own_settings(lb_figure *figure, const lb_sweep *sweep) {
    lb_text note = {0};
    for (size_t i = 0; i < sweep->curve_count; i++) {
        if (sweep->curves[i].own_settings.text[0] != '\0') {
            add_own_settings(&note, sweep, i);
        }
    }
    lb_figure_add_note(figure, lb_text_string(&note));
    figure->failed |= note.failed;
    lb_text_free(&note);
}

static void note_omissions(lb_figure *figure, const lb_sweep *sweep) {
    lb_text list = {0};
    for (size_t status = LB_STATUS_SKIPPED; status <= LB_STATUS_WRONG; status++) {
        if (sweep->rows_by_status[status] > 0) {
            lb_text_addf(&list, "%s%s %s", list.length > 0 ? ", " : "Points with no time: ",
                         lb_show_count((double)sweep->rows_by_status[status]).text,
                         lb_status_name((lb_status)status));
        }
    }
    lb_text_add(&list, list.length > 0 ? ". " : "");
    if (sweep->curves_left_out) {
        lb_text_addf(&list, "The results hold more curves than these %zu.", sweep->curve_count);
    }
    lb_figure_add_note(figure, lb_text_string(&list));
    figure->failed |= list.failed;
    lb_text_free(&list);
}

void lb_label_figure(lb_figure *figure, const lb_sweep *sweep, const char *cards) {
    const lb_experiment_row *const about = &sweep->about;
    const size_t width = (size_t)(lb_figure_panels_box(figure).width + 120) / LB_CHARACTER_PX;
    const char *const shared = sweep->shared.text;
    figure->title = lb_caption_of(width * 3 / 4, "%s: %s", about->scenario, about->title);
    figure->subtitle = lb_caption_of(width, "%s%s%s", cards,
                                     cards[0] != '\0' && shared[0] != '\0' ? "; " : "", shared);
    figure->question = lb_caption_of(sizeof figure->question, "%s", about->question);

    const size_t x_width = (size_t)figure->panels[0].box.width / LB_CHARACTER_PX;
    const bool unit_is_news = strstr(about->axis_label, about->axis_unit) == NULL;
    figure->x_label = unit_is_news
                          ? lb_caption_of(x_width, "%s (%s)", about->axis_label, about->axis_unit)
                          : lb_caption_of(x_width, "%s", about->axis_label);
    note_own_settings(figure, sweep);
    note_omissions(figure, sweep);
}
