/* Finishes a partial run, on the card and with the build and the input files that began it. */
#include "cli/run/programs.h"
#include "cli/run/run.h"
#include "model/run_options.h"
#include "store/folder.h"
#include "store/read.h"

#include <string.h>
#include <unistd.h>

/* What run.csv says of the whole run, and so must be true of both halves. */
static const struct {
    const char *key;
    const char *meaning;
} constants[] = {
    {"device", "on another device"},
    {"uuid", "on another card"},
    {"source_hash", "by another build"},
    {"toolkit", "by another build"},
    {"jit", "by another build"},
    {"driver", "under another driver"},
    {"mps", "in another MPS state"},
    {"gated", "with another kind of timing"},
    {"sm_count", "on another number of SMs"},
    {"host", "on another machine"},
};

static bool check_constants(const lb_run *then, const lb_run *now, lb_error *error) {
    for (size_t i = 0; i < LB_COUNT(constants); i++) {
        const char *const key = constants[i].key;
        /* The host stands in for the UUID that a processor lacks. */
        const bool applies = !lb_same(key, "host") || lb_run_is_on_cpu(then);
        if (applies && !lb_same(lb_run_fact(then, key), lb_run_fact(now, key))) {
            return LB_FAIL(
                error,
                "this run was begun %s (%s was '%s' and is now '%s'), so it cannot be resumed "
                "here; start a new run",
                constants[i].meaning, key, lb_run_fact(then, key), lb_run_fact(now, key));
        }
    }
    return true;
}

static bool open_run(lb_measurement *measurement, const char *folder, lb_lock *lock,
                     lb_error *error) {
    lb_path path;
    if (!lb_path_format(&measurement->folder, error, "%s", folder) ||
        !lb_path_format(&path, error, "%s/run.csv", folder)) {
        return false;
    }
    if (access(path.text, F_OK) != 0) {
        return LB_FAIL(error, "there is no run to resume in %s: it has no run.csv", folder);
    }
    if (!lb_lock_take(lock, folder, error) ||
        !lb_facts_read(measurement->facts, path.text, error)) {
        return false;
    }
    /* A scenario program that is run alone does not record its options. */
    return lb_same(lb_run_fact(measurement->facts, "resumable"), "yes") ||
           LB_FAIL(error,
                   "%s was not begun by `launchbench run`, so it cannot be resumed; measure it "
                   "again into a new folder",
                   folder);
}

/* run.csv holds names and never paths, so that a file cannot choose what is executed. A scenario
 * that is neither installed nor on PATH is given by its path again. */
static bool add_recorded(lb_words *programs, const lb_arguments *arguments, const char *name,
                         lb_error *error) {
    if (!lb_is_scenario_name(name)) {
        return LB_FAIL(error, "run.csv lists '%s', which is not a scenario's name", name);
    }
    for (size_t i = 0; lb_argument_at(arguments, NULL, i) != NULL; i++) {
        const char *const given = lb_argument_at(arguments, NULL, i);
        if (lb_same(lb_scenario_of(given), name)) {
            return lb_programs_add(programs, given, error);
        }
    }
    return lb_programs_add(programs, name, error);
}

static bool find_programs(lb_words *programs, const lb_arguments *arguments, const lb_run *facts,
                          lb_error *error) {
    bool found = lb_programs_add_ceilings(programs, error);
    const char *rest = lb_run_fact(facts, "scenarios");
    for (; found && *rest != '\0'; rest += strspn(rest, " ")) {
        const size_t length = strcspn(rest, " ");
        lb_path name;
        found = lb_path_format(&name, error, "%.*s", (int)length, rest) &&
                add_recorded(programs, arguments, name.text, error);
        rest += length;
    }
    const size_t recorded = programs->count;
    for (size_t i = 0; found && lb_argument_at(arguments, NULL, i) != NULL; i++) {
        const char *const given = lb_argument_at(arguments, NULL, i);
        found = lb_programs_add(programs, given, error) &&
                (programs->count == recorded ||
                 LB_FAIL(error, "%s is not part of this run, whose scenarios are: %s", given,
                         lb_run_fact(facts, "scenarios")));
    }
    return found;
}

static bool read_input_files(const lb_measurement *measurement, const lb_part *part) {
    lb_run run = {0};
    lb_error none_yet;
    bool read = false;
    if (lb_run_read_scenario(&run, measurement->folder.text, lb_part_name(part), &none_yet)) {
        for (size_t i = 0; i < run.row_count; i++) {
            read = read || run.rows[i].input_digest[0] != '\0';
        }
    }
    lb_run_free(&run);
    return read;
}

/* Only a scenario knows which files it reads, so each is asked. It prints what differs. */
static bool check_input_files(const lb_measurement *measurement, lb_error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < measurement->schedule->count; i++) {
        const lb_part *const part = &measurement->schedule->parts[i];
        if (!read_input_files(measurement, part)) {
            continue;
        }
        lb_words words = {0};
        lb_child child = {0};
        lb_part_command(part, "--probe", measurement->facts, measurement->device, &words);
        lb_words_addf(&words, "--out=%s", measurement->folder.text);
        ok = lb_child_run(&child, &words, LB_SHARE_STREAMS, LB_MOST_TIMEOUT_S, error) &&
             (child.exit_code == LB_EXIT_OK ||
              LB_FAIL(error,
                      "this run can be resumed only with the input files that %s read before; "
                      "restore them, or start a new run",
                      lb_part_name(part)));
        lb_child_free(&child);
        lb_words_free(&words);
    }
    return ok;
}

static int probe_and_resume(lb_measurement *measurement, const lb_words *programs,
                            const lb_arguments *arguments) {
    lb_run *const facts = measurement->facts;
    const char *const device = lb_argument(arguments, "--device");
    lb_probe probe;
    lb_probe_ask(&probe, programs->items[0], facts,
                 lb_or(device, lb_run_is_on_cpu(facts) ? "cpu" : lb_run_fact(facts, "uuid")));
    int code = lb_probe_tell(&probe);
    if (code == LB_EXIT_OK) {
        lb_schedule schedule = {0};
        lb_error error;
        measurement->schedule = &schedule;
        measurement->device = lb_run_fact(&probe.facts, "device_index");
        const bool ready =
            check_constants(facts, &probe.facts, &error) &&
            lb_schedule_make(&schedule, programs, &probe, facts, measurement->device,
                             LB_REFUSAL_IS_AN_ERROR, &error) &&
            check_input_files(measurement, &error) &&
            lb_folder_place_plots(facts, measurement->folder.text,
                                  lb_argument(arguments, "--plots"), &measurement->plots, &error);
        code = ready ? lb_measure_all(measurement) : lb_stop_with(&error, LB_EXIT_USAGE);
        measurement->schedule = NULL;
        lb_schedule_free(&schedule);
    }
    lb_probe_free(&probe);
    return code;
}

static bool check_options(const lb_arguments *arguments, lb_error *error) {
    if (lb_given(arguments, "--out") || lb_given(arguments, "--benchmark_list_tests")) {
        return LB_FAIL(error, "--resume cannot be combined with %s",
                       lb_given(arguments, "--out") ? "--out" : "--benchmark_list_tests");
    }
    return !lb_same(lb_argument(arguments, "--device"), "all") ||
           LB_FAIL(error, "--resume finishes one card's folder; leave out --device all");
}

int lb_resume(const lb_arguments *arguments, const char *program) {
    lb_run facts = {0};
    lb_words programs = {0};
    lb_lock lock = {0};
    lb_measurement measurement = {.program = program, .facts = &facts};
    lb_error error;
    const bool ready = check_options(arguments, &error) &&
                       open_run(&measurement, lb_argument(arguments, "--resume"), &lock, &error) &&
                       lb_run_options_record(&facts, arguments, true, &error) &&
                       find_programs(&programs, arguments, &facts, &error);
    const int code = ready ? probe_and_resume(&measurement, &programs, arguments)
                           : lb_stop_with(&error, LB_EXIT_USAGE);
    lb_lock_release(&lock);
    lb_words_free(&programs);
    lb_run_free(&facts);
    return code;
}
