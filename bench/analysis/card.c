#include "analysis/card.h"

#include <math.h>
#include <stdio.h>

lb_model_name lb_model_of(const lb_run *run, const char *unnamed) {
    const char *const device = lb_or(lb_run_device(run), unnamed);
    lb_model_name name;
    if (lb_run_is_confined(run)) {
        snprintf(name.text, sizeof name.text, "%.256s (%g of %g SMs)", device,
                 lb_run_number(run, "sm_count"), lb_run_number(run, "card_sm_count"));
    } else {
        snprintf(name.text, sizeof name.text, "%s", device);
    }
    return name;
}

bool lb_same_model(const lb_run *a, const lb_run *b) {
    const double a_sms = lb_run_number(a, "sm_count");
    const double b_sms = lb_run_number(b, "sm_count");
    return lb_same(lb_run_device(a), lb_run_device(b)) &&
           lb_run_is_confined(a) == lb_run_is_confined(b) && !islessgreater(a_sms, b_sms);
}
