#include "model/row.h"

#include "model/schema.h"

#include <math.h>
#include <string.h>

lb_row lb_row_blank(void) {
    lb_row row = {.status = LB_STATUS_OK};
    lb_record_clear(&row, &lb_row_schema);
    return row;
}

const char *lb_status_name(lb_status status) {
    static const char *const names[] = {
        [LB_STATUS_OK] = "ok",
        [LB_STATUS_SKIPPED] = "skipped",
        [LB_STATUS_FAILED] = "failed",
        [LB_STATUS_WRONG] = "wrong",
    };
    return names[status];
}

bool lb_row_is_timed(const lb_row *row) {
    return row != NULL && row->status == LB_STATUS_OK && row->median_us > 0 &&
           isfinite(row->median_us);
}

int lb_row_order(const lb_row *a, const lb_row *b) {
    const char *const names[][2] = {
        {a->scenario, b->scenario}, {a->experiment, b->experiment},
        {a->variant, b->variant},   {a->params, b->params},
        {a->axis, b->axis},         {a->cache, b->cache},
    };
    for (size_t i = 0; i < LB_COUNT(names); i++) {
        /* Neighbouring rows of a run share their strings. */
        const int order = names[i][0] == names[i][1] ? 0 : strcmp(names[i][0], names[i][1]);
        if (order != 0) {
            return order;
        }
    }
    return (a->value > b->value) - (a->value < b->value);
}

void lb_row_add_name(lb_text *text, const lb_row *row) {
    lb_text_addf(text, "%s/%s/%s/", row->scenario, row->experiment, row->variant);
    const char *setting = row->params + strspn(row->params, " ");
    while (*setting != '\0') {
        const size_t length = strcspn(setting, " ");
        lb_text_add_bytes(text, setting, length);
        lb_text_add(text, "/");
        setting += length + strspn(setting + length, " ");
    }
    lb_text_addf(text, "%s=%.0f", row->axis, row->value);
    if (row->cache[0] != '\0') {
        lb_text_addf(text, "/%s", row->cache);
    }
}

bool lb_claim_is_of(const lb_claim_row *claim, const char *scenario) {
    const size_t length = strlen(scenario);
    return strncmp(claim->claim, scenario, length) == 0 && claim->claim[length] == '.';
}
