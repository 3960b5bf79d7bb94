#include "cli/schedule.h"

#include "cli/programs.h"
#include "model/run_options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *lb_part_name(const lb_part *part) {
    return lb_run_fact(&part->plan, "scenario");
}

double lb_part_seconds(const lb_part *part) {
    return fmax(lb_run_number(&part->plan, "seconds"), 0);
}

void lb_part_command(const lb_part *part, const char *mode, const lb_run *settings,
                     const char *device, lb_words *words) {
    lb_words_addf(words, "%s", part->program);
    lb_words_addf(words, "%s", mode);
    if (device != NULL) {
        lb_words_addf(words, "--device=%s", device);
    }
    lb_run_options_pass(settings, part->selecting, words);
}

static int ask_plan(lb_part *part, const lb_run *settings, const char *device, lb_error *error) {
    lb_words words = {0};
    lb_child child = {0};
    lb_part_command(part, "--plan", settings, device, &words);
    const int code = lb_ask_facts(&words, &child, &part->plan, error);
    lb_child_free(&child);
    lb_words_free(&words);
    return code;
}

/* The name becomes part of file names, so it is checked, and no two parts may share it. */
static bool check_name(const lb_schedule *schedule, const lb_part *part, lb_error *error) {
    if (!lb_is_scenario_name(lb_part_name(part))) {
        return LB_FAIL(error, "%s is not a launchbench scenario: --plan gave no scenario's name",
                       part->program);
    }
    for (const lb_part *other = schedule->parts; other < part; other++) {
        if (lb_same(lb_part_name(other), lb_part_name(part))) {
            return LB_FAIL(error, "%s and %s are both the scenario '%s'; run them one at a time",
                           other->program, part->program, lb_part_name(part));
        }
    }
    return true;
}

/* Where all the scenarios give the same reason, it is said once. */
static bool refuse_selection(lb_words *left_out, lb_error *error) {
    const char *why = "";
    for (size_t i = 0; i < left_out->count; i++) {
        const char *const own = left_out->items[i] + strcspn(left_out->items[i], " ");
        if (i > 0 && !lb_same(own, why)) {
            return LB_FAIL(error, "no scenario accepts these options");
        }
        why = own;
    }
    lb_error_set(error, "no scenario accepts these options:%s", why);
    lb_words_free(left_out);
    return false;
}

bool lb_schedule_make(lb_schedule *schedule, const lb_words *programs, const lb_run *settings,
                      const char *device, lb_refusal refusal, lb_error *error) {
    schedule->parts = calloc(programs->count, sizeof *schedule->parts);
    if (schedule->parts == NULL) {
        return LB_OUT_OF_MEMORY(error);
    }
    const bool may_leave_out = refusal == LB_REFUSAL_LEAVES_OUT && lb_run_options_select(settings);
    for (size_t i = 0; i < programs->count; i++) {
        lb_part *const part = &schedule->parts[schedule->count++];
        *part =
            (lb_part){.program = programs->items[i], .selecting = i > 0 || programs->count == 1};
        const int code = ask_plan(part, settings, device, error);
        if (code == LB_EXIT_USAGE && i > 0 && may_leave_out) {
            lb_words_addf(&schedule->left_out, "%s", error->message);
            lb_run_free(&part->plan);
            schedule->count--;
        } else if (code == LB_EXIT_USAGE && !part->selecting) {
            /* The ceilings were given only the options that all scenarios share. */
            lb_drop_scenario_name(error, part->program);
            return false;
        } else if (code != LB_EXIT_OK || !check_name(schedule, part, error)) {
            return false;
        }
    }
    return schedule->count > 1 || programs->count == 1 ||
           refuse_selection(&schedule->left_out, error);
}

void lb_schedule_free(lb_schedule *schedule) {
    for (size_t i = 0; i < schedule->count; i++) {
        lb_run_free(&schedule->parts[i].plan);
    }
    free(schedule->parts);
    lb_words_free(&schedule->left_out);
    *schedule = (lb_schedule){0};
}
