/* From the tables and the command line to points. */
#ifndef LB_HARNESS_PLAN_PLAN_H
#define LB_HARNESS_PLAN_PLAN_H

#include "harness/plan/expand.h"

#define LB_NEEDS_A_GPU                                                                             \
    "no chosen point is a C reference, which is all that the CPU can run; kernels need a GPU"

/* Reads the request's -a options and filter. Close it after a failure too. */
bool lb_planner_open(lb_planner *planner, const lb_scenario *scenario, const lb_request *request,
                     bool on_host, lb_card_traits card, lb_error *error);
void lb_planner_close(lb_planner *planner);

/* Whether the user chose among an experiment's points, or asked for others. */
bool lb_planner_is_narrowed(const lb_planner *planner);

/* Fills an empty `points` with its experiment's chosen points, of which there may be none. `small`
 * asks for the experiment's smaller job, which the quick preset may take anyway. */
bool lb_plan(const lb_planner *planner, bool small, lb_points *points, lb_error *error);

/* For a list that covers both the card and the CPU, of which only one has been checked. An
 * experiment that is too large here gives a note on standard error, and no points. */
bool lb_plan_for_list(const lb_planner *planner, lb_points *points, lb_error *error);

/* Plans all experiments, and so finds every mistake in their values, and fills the forecast. Call
 * it once. It also fails if the request or a constraint leaves no point, and if an -a or
 * --constraint option bears on none. */
bool lb_plan_check(lb_planner *planner, lb_error *error);

/* The forecast's nominal seconds, for the experiments from `first` on. */
double lb_plan_nominal_s(const lb_planner *planner, size_t first);

#endif
