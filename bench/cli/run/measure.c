/* Fills one run's folder, and closes the run. */
#include "analysis/rows.h"
#include "base/clock.h"
#include "base/stop.h"
#include "base/terminal.h"
#include "cli/run/programs.h"
#include "cli/run/run.h"
#include "model/eta.h"
#include "model/run_options.h"
#include "store/folder.h"
#include "store/read.h"
#include "view/page/index.h"
#include "view/plot/plot.h"
#include "view/report/report.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

/* What the end of a run has put into the plot folder, and found. */
typedef struct shown {
    lb_plot_tally plots;
    lb_path page;     /* empty if there is none */
    lb_text likeness; /* to a shipped run; likewise */
} shown;

int lb_worse_exit(int a, int b) {
    return a > b ? a : b;
}

static bool has_file(const lb_measurement *measurement, const lb_part *part, const char *ending) {
    lb_path path;
    lb_error too_long;
    return lb_path_format(&path, &too_long, "%s/%s%s", measurement->folder.text, lb_part_name(part),
                          ending) &&
           access(path.text, F_OK) == 0;
}

/* A scenario writes its claims last, and only if it ran to its end. */
static bool is_finished(const lb_measurement *measurement, const lb_part *part) {
    return has_file(measurement, part, ".csv") && has_file(measurement, part, ".claims.csv");
}

static double nominal_s(const lb_part *part) {
    return fmax(lb_run_number(&part->plan, LB_PLAN_SECONDS), 0);
}

/* A scenario explains its own exit codes; this explains the ends that it cannot. */
static int explain_end(const char *name, const lb_child *child) {
    if (child->signal != 0) {
        lb_print_line(stderr, "launchbench: %s died of signal %d (%s)", name, child->signal,
                      strsignal(child->signal));
    } else if (child->exit_code > LB_EXIT_NO_DEVICE) {
        lb_print_line(stderr, "launchbench: %s ended with exit code %d", name, child->exit_code);
    } else if (child->exit_code != LB_EXIT_USAGE) {
        return child->exit_code;
    }
    return LB_EXIT_FAILED;
}

static int measure_part(const lb_measurement *measurement, const lb_part *part, lb_eta *eta) {
    lb_eta without_it = *eta;
    without_it.to_do_s = fmax(0, eta->to_do_s - nominal_s(part));
    lb_text mode = {0};
    lb_text_add(&mode, "--part=");
    lb_eta_format(&mode, without_it);
    lb_words words = {0};
    lb_part_command(part, lb_text_string(&mode), measurement->facts, measurement->device, &words);
    lb_words_addf(&words, "--out=%s", measurement->folder.text);
    lb_text_free(&mode);

    const double start_s = lb_now_s();
    lb_child child = {0};
    lb_error error;
    int code = LB_EXIT_OK;
    if (!lb_child_run(&child, &words, LB_SHARE_STREAMS, HUGE_VAL, &error)) {
        code = lb_complain("launchbench", &error, LB_EXIT_FAILED);
    } else if (lb_stop_signal() == 0) {
        /* A scenario that was cut short leaves its progress line open. */
        fputs(child.signal != 0 && isatty(STDERR_FILENO) ? "\n" : "", stderr);
        code = explain_end(lb_part_name(part), &child);
    }
    lb_eta_advance(eta, nominal_s(part), lb_now_s() - start_s);
    lb_child_free(&child);
    lb_words_free(&words);
    return code;
}

static int measure_parts(const lb_measurement *measurement) {
    const lb_part *const parts = measurement->schedule->parts;
    const size_t count = measurement->schedule->count;
    lb_eta eta = {0};
    for (size_t i = 0; i < count; i++) {
        eta.to_do_s += is_finished(measurement, &parts[i]) ? 0 : nominal_s(&parts[i]);
    }
    int code = LB_EXIT_OK;
    for (size_t i = 0; i < count && lb_stop_signal() == 0; i++) {
        if (!is_finished(measurement, &parts[i])) {
            code = lb_worse_exit(code, measure_part(measurement, &parts[i], &eta));
        }
    }
    return code;
}

/* A gnuplot that fails costs neither the report nor the page. */
static int show_run(const lb_run *run, const char *plots, shown *made) {
    lb_error error;
    const int code = lb_plot(run, 1, plots, &(lb_plot_options){0}, &made->plots, &error)
                         ? LB_EXIT_OK
                         : lb_stop_with(&error, LB_EXIT_FAILED);
    if (lb_stop_signal() != 0) {
        return code;
    }
    lb_report(stdout, run, LB_REPORT_SHORT);
    lb_add_shipped_likeness(&made->likeness, run);
    if (!lb_index_write(run, plots, &made->page, &error)) {
        made->page.text[0] = '\0';
        return lb_complain("launchbench", &error, LB_EXIT_FAILED);
    }
    return code;
}

/* Rows that an earlier attempt wrote count towards the exit code too. */
static int read_and_show(const lb_measurement *measurement, shown *made) {
    bool any_rows = false;
    for (size_t i = 0; i < measurement->schedule->count; i++) {
        any_rows = any_rows || has_file(measurement, &measurement->schedule->parts[i], ".csv");
    }
    if (!any_rows) {
        return LB_EXIT_FAILED;
    }
    lb_run run = {0};
    lb_error error;
    int code = lb_run_read(&run, measurement->folder.text, &error)
                   ? show_run(&run, measurement->plots.text, made)
                   : lb_complain("launchbench", &error, LB_EXIT_FAILED);
    for (size_t i = 0; i < run.row_count; i++) {
        if (lb_row_is_broken(&run.rows[i])) {
            code = LB_EXIT_FAILED;
        }
    }
    lb_run_free(&run);
    return code;
}

static void add_programs_off_path(lb_text *command, const lb_schedule *schedule) {
    for (const lb_part *part = schedule->parts; part < schedule->parts + schedule->count; part++) {
        if (!lb_program_is_known_as(part->program, lb_part_name(part))) {
            lb_text_add(command, " ");
            lb_text_add_shell_word(command, part->program);
        }
    }
}

static void print_places(const lb_measurement *measurement, const shown *made,
                         const lb_text *unfinished) {
    fputc('\n', stdout);
    if (made->likeness.length > 0) {
        lb_print_line(stdout, "Card:    %s", lb_text_string(&made->likeness));
    }
    lb_print_line(stdout, "Results: %s", measurement->folder.text);
    if (made->plots.scripts > 0) {
        lb_print_line(stdout, "Plots:   %s%s", measurement->plots.text,
                      made->plots.gnuplot_missing ? " (scripts only: gnuplot is missing)" : "");
    }
    if (made->page.text[0] != '\0') {
        lb_print_line(stdout, "Open:    %s", made->page.text);
    }
    const bool partial = unfinished->length > 0;
    lb_text command = {0};
    lb_text_add_shell_word(&command, measurement->program);
    lb_text_add(&command, partial ? " run --resume " : " report ");
    lb_text_add_shell_word(&command, measurement->folder.text);
    if (partial) {
        add_programs_off_path(&command, measurement->schedule);
        lb_print_line(stdout, "Partial: did not finish%s", lb_text_string(unfinished));
    }
    lb_print_line(stdout, "%-8s %s", partial ? "Resume:" : "More:", lb_text_string(&command));
    lb_text_free(&command);
}

int lb_measure_all(const lb_measurement *measurement) {
    const double start_s = lb_now_s();
    if (lb_run_is_confined(measurement->facts)) {
        lb_print_line(stderr, "Using %s of the card's %s SMs (%s were asked for)",
                      lb_run_fact(measurement->facts, "sm_count"),
                      lb_run_fact(measurement->facts, "card_sm_count"),
                      lb_run_fact(measurement->facts, "option.sms"));
    }
    int code = measure_parts(measurement);
    lb_remove_csv_drafts(measurement->folder.text);

    lb_text unfinished = {0};
    for (size_t i = 0; i < measurement->schedule->count; i++) {
        const lb_part *const part = &measurement->schedule->parts[i];
        if (!is_finished(measurement, part)) {
            lb_text_addf(&unfinished, " %s", lb_part_name(part));
            code = lb_worse_exit(code, LB_EXIT_FAILED);
        }
    }
    lb_error error;
    if (!lb_folder_close(measurement->facts, measurement->folder.text, unfinished.length == 0,
                         lb_now_s() - start_s, &error)) {
        code = lb_worse_exit(code, lb_complain("launchbench", &error, LB_EXIT_FAILED));
    }
    shown made = {0};
    if (lb_stop_signal() == 0) {
        code = lb_worse_exit(code, read_and_show(measurement, &made));
    }
    print_places(measurement, &made, &unfinished);
    lb_text_free(&made.likeness);
    lb_text_free(&unfinished);
    return code;
}
