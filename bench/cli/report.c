/* launchbench report */
#include "view/report/report.h"

#include "base/options.h"
#include "cli/commands.h"
#include "store/read.h"

static const char program[] = "launchbench report";

static const lb_option options[] = {
    {.name = "--short", .help = "a few lines a scenario, as at the end of a run"},
    {.name = "--help", .alias = "-h", .help = "show this help"},
    {0},
};

static void print_help(void) {
    fputs("Usage: launchbench report RUN [--short]\n\n"
          "Explains a run: the verdict on each claim, the cliffs and their causes, the best\n"
          "configurations, and how fast each job can go. RUN is a result folder or one\n"
          "result CSV. No GPU is needed.\n\n"
          "Options:\n",
          stdout);
    lb_options_print(stdout, options);
    fputs("\nExamples:\n"
          "  launchbench report results/h100\n"
          "  launchbench report results/h100/atomic.csv\n",
          stdout);
}

int lb_command_report(int argc, char **argv) {
    lb_error error;
    lb_arguments arguments;
    int code = LB_EXIT_OK;
    if (!lb_command_start(program, options, print_help, argc, argv, &arguments, &code)) {
        return code;
    }
    const char *const path = lb_argument_at(&arguments, NULL, 0);
    if (path == NULL || lb_argument_at(&arguments, NULL, 1) != NULL) {
        lb_error_set(&error, "%s",
                     path == NULL
                         ? "name a result folder or CSV, as in: launchbench report results/h100"
                         : "name one run; `launchbench compare` takes several");
        return lb_complain(program, &error, LB_EXIT_USAGE);
    }
    const lb_report_form form = lb_given(&arguments, "--short") ? LB_REPORT_SHORT : LB_REPORT_FULL;
    lb_run run = {0};
    if (!lb_run_read(&run, path, &error)) {
        code = lb_complain(program, &error, LB_EXIT_USAGE);
    } else if (!lb_report(stdout, &run, form, &error)) {
        code = lb_complain(program, &error, LB_EXIT_FAILED);
    }
    lb_run_free(&run);
    return code;
}
