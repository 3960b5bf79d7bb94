/* --price, by which `launchbench run` learns how long a slow card will take. */
#include "harness/price.h"
#include "base/clock.h"
#include "harness/fit.h"
#include "program/modes.h"

int lb_mode_price(const lb_planner *planner, lb_rig *rig) {
    const lb_scenario *const scenario = planner->scenario;
    lb_error error;
    bool ok = true;
    for (size_t i = 0; ok && i < scenario->experiments.count; i++) {
        lb_batch batch = {.scenario = scenario, .experiment = &scenario->experiments.items[i]};
        const double start_s = lb_now_s();
        ok = lb_plan_to_fit(planner, rig, &batch, &error);
        /* The real run has to fit the experiment too. */
        const double fitting_s = lb_now_s() - start_s;
        if (ok && batch.count > 0) {
            const double timing_s = lb_price_batch(&batch, rig->request).seconds;
            printf("%s %.2f\n", batch.experiment->name,
                   fitting_s + timing_s + lb_price_answers_s(&batch));
        }
        lb_batch_free(&batch);
    }
    return ok ? LB_EXIT_OK : lb_complain(rig->program, &error, LB_EXIT_FAILED);
}
