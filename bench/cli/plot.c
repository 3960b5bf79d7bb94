/* launchbench plot: draws runs again, from their files alone. */
#include "view/plot/plot.h"
#include "base/file.h"
#include "base/options.h"
#include "base/terminal.h"
#include "cli/commands.h"
#include "store/read.h"

#include <stdlib.h>

static const char PROGRAM[] = "launchbench plot";

#define CHOICE(constant, name, terminal) "|" name
static const char formats[] = LB_PICTURE_FORMATS(CHOICE);

static const lb_option options[] = {
    {.name = "--out",
     .value = "DIR",
     .help = "where the plots go; default: plots/RUN, or plots/A-vs-B for several runs"},
    {.name = "--format", .value = &formats[1], .help = "the kind of picture; default: svg"},
    {.name = "--help", .alias = "-h", .help = "show this help"},
    {0},
};

static void print_help(void) {
    fputs("Usage: launchbench plot RUN... [OPTION...]\n\n"
          "Writes a gnuplot script for each experiment, and draws it. A RUN is a result\n"
          "folder or one result CSV. Several are overlaid, with their ratio to the first.\n\n"
          "Options:\n",
          stdout);
    lb_options_print(stdout, options);
    fputs("\nExamples:\n"
          "  launchbench plot results/h100\n"
          "  launchbench plot results/h100/sum.csv --format png --out slides\n"
          "  launchbench plot results/h100 results/h200\n",
          stdout);
}

static bool read_format(const lb_arguments *arguments, lb_picture_format *format, lb_error *error) {
    const char *const name = lb_or(lb_argument(arguments, "--format"), lb_picture_formats.words[0]);
    *format = (lb_picture_format)lb_vocabulary_find(&lb_picture_formats, name);
    return lb_vocabulary_check(&lb_picture_formats, name, error) ||
           LB_FAIL(error, "--format: %s", error->message);
}

static bool read_runs(const lb_arguments *arguments, lb_run *runs, size_t count, lb_error *error) {
    bool timed = false;
    for (size_t i = 0; i < count; i++) {
        if (!lb_run_read(&runs[i], lb_argument_at(arguments, NULL, i), error)) {
            return false;
        }
        for (size_t row = 0; row < runs[i].row_count; row++) {
            timed = timed || lb_row_is_timed(&runs[i].rows[row]);
        }
    }
    return timed || LB_FAIL(error, "nothing to plot: no point has a time; `launchbench report` "
                                   "shows why");
}

static bool choose_folder(const lb_arguments *arguments, const lb_run *runs, size_t count,
                          lb_path *folder, lb_error *error) {
    if (lb_given(arguments, "--out")) {
        return lb_path_format(folder, error, "%s", lb_argument(arguments, "--out"));
    }
    if (count == 1) {
        return lb_path_format(folder, error, "plots/%s", runs[0].name);
    }
    if (count == 2) {
        return lb_path_format(folder, error, "plots/%s-vs-%s", runs[0].name, runs[1].name);
    }
    return lb_path_format(folder, error, "plots/%s-vs-%s-and-%zu-more", runs[0].name, runs[1].name,
                          count - 2);
}

static int plot(const lb_arguments *arguments, lb_run *runs, size_t count, lb_error *error) {
    lb_picture_format format = LB_SVG;
    lb_path folder;
    if (!read_format(arguments, &format, error) || !read_runs(arguments, runs, count, error) ||
        !choose_folder(arguments, runs, count, &folder, error) ||
        !lb_make_folder(folder.text, error)) {
        return LB_EXIT_USAGE;
    }
    lb_plot_tally tally = {0};
    if (!lb_plot(runs, count, folder.text, format, &tally, error)) {
        return LB_EXIT_FAILED;
    }
    const char *const plural = tally.scripts == 1 ? "" : "s";
    if (tally.gnuplot_missing) {
        lb_print_line(stdout, "Wrote %zu gnuplot script%s to %s", tally.scripts, plural,
                      folder.text);
        lb_print_line(stderr, "%s: no pictures, as gnuplot was not found; install 5.4 or later",
                      PROGRAM);
    } else {
        lb_print_line(stdout, "Drew %zu plot%s in %s", tally.pictures, plural, folder.text);
    }
    return LB_EXIT_OK;
}

static int plot_operands(const lb_arguments *arguments, lb_error *error) {
    size_t count = 0;
    while (lb_argument_at(arguments, NULL, count) != NULL) {
        count++;
    }
    if (count == 0) {
        lb_error_set(error, "name a run, as in: launchbench plot results/h100");
        return LB_EXIT_USAGE;
    }
    lb_run *const runs = calloc(count, sizeof *runs);
    if (runs == NULL) {
        lb_error_set(error, "out of host memory");
        return LB_EXIT_FAILED;
    }
    const int code = plot(arguments, runs, count, error);
    for (size_t i = 0; i < count; i++) {
        lb_run_free(&runs[i]);
    }
    free(runs);
    return code;
}

int lb_command_plot(int argc, char **argv) {
    lb_error error;
    lb_arguments arguments;
    int code = LB_EXIT_OK;
    if (!lb_command_start(PROGRAM, options, print_help, argc, argv, &arguments, &code)) {
        return code;
    }
    code = plot_operands(&arguments, &error);
    return code == LB_EXIT_OK ? code : lb_complain(PROGRAM, &error, code);
}
