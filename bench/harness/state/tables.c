#include "harness/state/tables.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* launchbench_add_scenario() defines it. */
extern const char lb_scenario_folder[] __attribute__((weak));

const void *lb_find_row(lb_names table, const char *name) {
    for (size_t i = 0; i < table.count; i++) {
        if (lb_same(lb_name_at(table, i), name)) {
            return (const char *)table.rows + i * table.row_bytes;
        }
    }
    return NULL;
}

bool lb_require_row(const char *kind, lb_names table, const char *name, lb_error *error) {
    if (lb_find_row(table, name) != NULL) {
        return true;
    }
    lb_text known = {0};
    for (size_t i = 0; i < table.count; i++) {
        lb_text_addf(&known, "%s%s", i > 0 ? ", " : "", lb_name_at(table, i));
    }
    lb_error_set(error, "unknown %s '%s'; choose from %s", kind, lb_or(name, ""),
                 lb_text_string(&known));
    lb_text_free(&known);
    return false;
}

const lb_parameter *lb_find_parameter(const lb_scenario *scenario, const char *name) {
    return lb_find_row(LB_NAMES(scenario->parameters), name);
}

const lb_variant *lb_find_variant(const lb_scenario *scenario, const char *name) {
    return lb_find_row(LB_NAMES(scenario->variants), name);
}

const lb_problem *lb_problem_of(const lb_scenario *scenario, const lb_variant *variant) {
    return variant->problem != NULL ? variant->problem : scenario->problem;
}

bool lb_variant_uses(const lb_scenario *scenario, const lb_variant *variant, const char *name) {
    const lb_parameter *const parameter = lb_find_parameter(scenario, name);
    return variant->uses == NULL || parameter == NULL || parameter->kind == LB_PROBLEM_SIZE ||
           lb_list_has(variant->uses, name);
}

bool lb_curve_at(const lb_scenario *scenario, const lb_experiment *experiment, size_t nth,
                 lb_curve *curve) {
    if (experiment->curves[0].variant != NULL) {
        *curve = nth < LB_MAX_CURVES ? experiment->curves[nth] : (lb_curve){0};
        return curve->variant != NULL;
    }
    for (size_t i = 0; i < scenario->variants.count; i++) {
        if (scenario->variants.items[i].role != LB_REFERENCE && nth-- == 0) {
            *curve = (lb_curve){.variant = scenario->variants.items[i].name};
            return true;
        }
    }
    return false;
}

bool lb_check_setting(const lb_scenario *scenario, const char *name, int64_t value,
                      lb_error *error) {
    if (!lb_require_row("axis", LB_NAMES(scenario->parameters), name, error)) {
        return false;
    }
    const lb_parameter *const parameter = lb_find_parameter(scenario, name);
    const int64_t min = parameter->min > 0 ? parameter->min : 1;
    const int64_t max = parameter->max > 0 ? parameter->max : INT32_MAX;
    if ((value < min || value > max) && !(value == 0 && parameter->may_be_zero)) {
        return LB_FAIL(error, "%s=%" PRId64 " is out of range: %s takes %s%" PRId64 " to %" PRId64,
                       name, value, name, parameter->may_be_zero ? "0, or " : "", min, max);
    }
    return true;
}

bool lb_find_file(const char *name, lb_path *found, lb_error *error) {
    lb_path program = {""};
    lb_path current = {""};
    (void)lb_own_folder(&program, error);
    const char *const folders[] = {lb_scenario_folder, program.text,
                                   getcwd(current.text, sizeof current.text)};
    lb_text tried = {0};
    bool exists = name[0] == '/' && lb_path_format(found, error, "%s", name) && lb_is_file(name);
    for (size_t i = 0; name[0] != '/' && !exists && i < LB_COUNT(folders); i++) {
        if (lb_or(folders[i], NULL) != NULL) {
            exists =
                lb_path_format(found, error, "%s/%s", folders[i], name) && lb_is_file(found->text);
            lb_text_addf(&tried, "%s%s", tried.length == 0 ? " in " : " or ", folders[i]);
        }
    }
    const bool ok =
        (exists || LB_FAIL(error, "there is no file %s%s", name, lb_text_string(&tried))) &&
        (access(found->text, R_OK) == 0 ||
         LB_FAIL(error, "cannot read %s: %s", found->text, strerror(errno)));
    lb_text_free(&tried);
    return ok;
}
