#include "analysis/report/condition.h"

#include "analysis/compare/change.h"

lb_condition lb_condition_of(const lb_run *run) {
    lb_condition found = {.on_cpu = run->row_count > 0,
                          .partial = lb_same(lb_run_fact(run, "state"), "partial")};
    for (size_t i = 0; i < run->row_count; i++) {
        const lb_row *const row = &run->rows[i];
        found.on_cpu = found.on_cpu && lb_row_has_role(row, LB_REFERENCE);
        found.broken_points += lb_row_is_broken(row) ? 1 : 0;
        found.throttled_points += row->throttled > 0 ? 1 : 0;
        found.throttled_samples += row->throttled > 0 ? row->throttled : 0;
        found.samples += row->samples > 0 ? row->samples : 0;
    }
    found.on_cpu = found.on_cpu || lb_same(lb_run_fact(run, "device_index"), "cpu");
    return found;
}
