#include "base/restart.h"
#include "base/stop.h"
#include "base/terminal.h"
#include "base/version.h"
#include "harness/plan/check_tables.h"
#include "harness/sample/tracing.h"
#include "program/modes.h"
#include "store/folder.h"

#include <locale.h>

enum {
    STOP_GRACE_S = 5,
};

typedef struct invocation {
    const lb_scenario *scenario;
    lb_request request;
    char program[64];
    int argc;
    char **argv;
} invocation;

static int refuse(const invocation *call, const lb_error *error, int code) {
    return lb_refuse(call->program, &call->request, error, code);
}

/* Opens the planner afresh, and checks the options with it. Asking the driver takes a while, so
 * `card` is NULL for a typical one. */
static bool plan_for(const invocation *call, bool on_host, const lb_card_traits *card,
                     lb_planner *planner, lb_error *error) {
    lb_planner_close(planner);
    const bool opened = lb_planner_open(planner, call->scenario, &call->request, on_host,
                                        card != NULL ? *card : lb_typical_card, error);
    planner->any_card = card == NULL;
    return opened && lb_plan_check(planner, error);
}

/* A choice that leaves a card no point either is a mistake, and no want of a GPU. */
static bool plan_for_cpu(const invocation *call, lb_planner *planner, lb_error *error) {
    if (plan_for(call, true, NULL, planner, error)) {
        return true;
    }
    lb_error on_card;
    if (planner->forecast.is_empty && !plan_for(call, false, NULL, planner, &on_card)) {
        *error = on_card;
    }
    return false;
}

/* Options that a typical card refuses, such as a filter for blocks=528, may suit the real one. */
static bool plan_for_unopened_card(const invocation *call, lb_planner *planner, lb_error *error) {
    static const int sm_groups[] = {8, 4, 2, 1}; /* in which a driver may grant --sms */
    if (plan_for(call, false, NULL, planner, error)) {
        return true;
    }
    lb_card_traits card;
    if (!lb_device_peek(call->request.device, &card)) {
        return false;
    }
    const int sms = call->request.sms < card.sm_count ? call->request.sms : 0;
    for (size_t i = 0; i < (sms > 0 ? LB_COUNT(sm_groups) : 1); i++) {
        card.sm_count = sms > 0 ? ((sms - 1) / sm_groups[i] + 1) * sm_groups[i] : card.sm_count;
        if (plan_for(call, false, &card, planner, error)) {
            return true;
        }
    }
    return false;
}

/* With no --device, options are sound if they would be on a card or on the host. A list shows the
 * card's points, so there the host can make up only for their absence. */
static bool check_options(const invocation *call, lb_planner *planner, lb_error *error) {
    const lb_request *const request = &call->request;
    const bool lists = request->mode == LB_MODE_LIST || request->mode == LB_MODE_LIST_POINTS;
    lb_error on_host_too;
    const bool sound = lb_same(request->device, "cpu")
                           ? plan_for_cpu(call, planner, error)
                           : plan_for_unopened_card(call, planner, error);
    const bool card_is_empty = planner->forecast.is_empty;
    if (!sound && (request->device != NULL || (lists && !card_is_empty) ||
                   !plan_for(call, true, NULL, planner, &on_host_too))) {
        if (card_is_empty && !planner->forecast.is_empty) {
            *error = on_host_too;
        }
        return false;
    }
    return request->mode != LB_MODE_MEASURE || lb_folder_check(request->out, error);
}

/* Shows what a typical card would measure, and what the host would. */
static int list_without_device(const invocation *call,
                               bool (*show)(const lb_planner *planners, size_t count,
                                            lb_error *error)) {
    lb_planner planners[2] = {0};
    lb_error error;
    const bool ok = lb_planner_open(&planners[0], call->scenario, &call->request, false,
                                    lb_typical_card, &error) &&
                    lb_planner_open(&planners[1], call->scenario, &call->request, true,
                                    lb_typical_card, &error) &&
                    show(planners, LB_COUNT(planners), &error);
    lb_planner_close(&planners[0]);
    lb_planner_close(&planners[1]);
    return ok ? LB_EXIT_OK : refuse(call, &error, LB_EXIT_USAGE);
}

static int measure(const invocation *call, const lb_planner *planner, lb_run_state *run_state) {
    lb_error error;
    if (!lb_run_state_calibrate(run_state, &error)) {
        return refuse(call, &error, LB_EXIT_NO_DEVICE);
    }
    if (!call->request.is_part && !lb_is_restarted()) {
        lb_run_state_warn(run_state);
        lb_try_tracing(run_state);
    }
    lb_catch_stop_signals(STOP_GRACE_S);
    return lb_mode_measure(planner, run_state, call->argc, call->argv);
}

static int run_mode(const invocation *call, const lb_planner *planner, lb_run_state *run_state) {
    lb_error error;
    switch (call->request.mode) {
    case LB_MODE_PROBE:
        return lb_mode_probe(planner, run_state);
    case LB_MODE_LIST_POINTS:
        return lb_print_points(planner, 1, &error) ? LB_EXIT_OK
                                                   : refuse(call, &error, LB_EXIT_FAILED);
    case LB_MODE_PROFILE:
        return lb_mode_profile(planner, run_state);
    case LB_MODE_VERIFY:
        return lb_mode_verify(planner, run_state);
    case LB_MODE_SELF_TEST:
        return lb_mode_self_test(planner, run_state);
    default:
        return measure(call, planner, run_state);
    }
}

static int run_on_device(const invocation *call) {
    const lb_request *const request = &call->request;
    lb_run_state run_state;
    lb_planner planner = {0};
    lb_error error;
    int code = lb_run_state_open(&run_state, call->program, request, &error);
    if (request->mode == LB_MODE_LIST_POINTS && request->device == NULL &&
        (code == LB_EXIT_NO_DEVICE || run_state.device.is_host)) {
        lb_print_folded(
            stderr, "note: ",
            "with no usable GPU, %s lists its points for a card of %d SMs and for the CPU",
            call->scenario->name, lb_typical_card.sm_count);
        code = list_without_device(call, lb_print_points);
    } else if (code != LB_EXIT_OK) {
        refuse(call, &error, code);
    } else if (!lb_planner_open(&planner, call->scenario, request, run_state.device.is_host,
                                lb_device_traits(&run_state.device), &error) ||
               (request->mode != LB_MODE_SELF_TEST && !lb_plan_check(&planner, &error))) {
        code = refuse(call, &error, LB_EXIT_USAGE);
    } else {
        code = run_mode(call, &planner, &run_state);
    }
    lb_planner_close(&planner);
    lb_device_close(&run_state.device);
    return code;
}

/* A mistake in the options is told before any card is opened, and before any trouble with one. */
static int check_and_run(const invocation *call) {
    const lb_request *const request = &call->request;
    lb_planner planner = {0};
    lb_error error;
    int code = LB_EXIT_OK;
    if (!check_options(call, &planner, &error)) {
        code = refuse(call, &error, LB_EXIT_USAGE);
    } else if (request->mode == LB_MODE_LIST) {
        code = list_without_device(call, lb_describe_scenario);
    } else if (request->mode == LB_MODE_PLAN) {
        code = lb_mode_plan(&planner);
    } else if (request->every_card) {
        code = lb_mode_list_cards(&planner, call->program);
    } else {
        code = run_on_device(call);
    }
    lb_planner_close(&planner);
    return code;
}

static int answer(invocation *call) {
    const lb_request *const request = &call->request;
    lb_error error;
    if (!lb_request_parse(&call->request, call->argc - 1, call->argv + 1, &error) ||
        !lb_check_tables(call->scenario, &error)) {
        return refuse(call, &error, LB_EXIT_USAGE);
    }
    if (request->mode == LB_MODE_HELP) {
        lb_print_help(call->scenario, call->program);
        return LB_EXIT_OK;
    }
    if (request->mode == LB_MODE_VERSION) {
        lb_print_line(stdout, "%s %s (sources %s)", call->program, lb_version(), lb_source_hash());
        return LB_EXIT_OK;
    }
    /* An earlier process has checked the options of a part, or of a restarted program. */
    const bool checked = request->is_part || lb_is_restarted();
    return checked || request->mode == LB_MODE_SELF_TEST ? run_on_device(call)
                                                         : check_and_run(call);
}

int lb_main(const lb_scenario *scenario, int argc, char **argv) {
    (void)setlocale(LC_NUMERIC, "C");
    invocation call = {.scenario = scenario, .argc = argc, .argv = argv};
    snprintf(call.program, sizeof call.program, "launchbench-%s", lb_or(scenario->name, "?"));
    lb_streams_begin();
    lb_error error;
    const int code = lb_restarts_begin(call.program, &error)
                         ? answer(&call)
                         : lb_complain(call.program, &error, LB_EXIT_FAILED);
    lb_restarts_end();
    return lb_streams_end(call.program, code);
}
