/* launchbench run */
#include "base/options.h"
#include "base/process.h"
#include "base/stop.h"
#include "cli/commands.h"
#include "cli/measure.h"
#include "cli/start.h"

#include <stdio.h>

static const lb_option options[] = {
    {.name = "--device",
     .value = "N|UUID|all|cpu",
     .help = "default: card 0, or the CPU on a machine with no card"},
    {.name = "--preset", .value = "NAME", .help = "quick, default or full"},
    {.name = "--out",
     .value = "DIR",
     .help = "a new or empty folder for the results; default: results/CARD-TIMESTAMP"},
    {.name = "--plots",
     .value = "DIR",
     .help = "default: plots/NAME, for results in a folder called NAME"},
    {.name = "--resume",
     .value = "DIR",
     .help = "finish a partial run, with the options it began with"},
    {.name = "--timeout",
     .value = "SECONDS",
     .help = "stop a scenario that takes longer; default: 20 times its expected time, and at least "
             "600"},
    {.name = "--experiment", .value = "A,B", .help = "only these experiments", .repeats = true},
    {.name = "--variant", .value = "A,B", .help = "only these variants", .repeats = true},
    {.name = "--axis",
     .alias = "-a",
     .value = "NAME=VALUES",
     .repeats = true,
     .help = "set a parameter: 8, 1,2,4, 1:1024 or 32:1024:32"},
    {.name = "--cache", .value = "A,B", .help = "any of hot, cold and dirty"},
    {.name = "--rounds", .value = "N", .help = "visits to each point; an interval needs 6"},
    {.name = "--seed", .value = "N", .help = "for the inputs and the order of the visits"},
    {.name = "--allow-busy", .help = "time a card that another process is using"},
    {.name = "--benchmark_filter", .value = "REGEX", .help = "only the points whose names match"},
    {.name = "--benchmark_list_tests", .help = "print the points' names, and measure nothing"},
    {.name = "--help", .alias = "-h", .help = "show this help"},
    {0},
};

static void print_help(void) {
    fputs("Usage: launchbench run [SCENARIO...] [OPTION...]\n\n"
          "Verifies, times, judges and plots the scenarios: all that `launchbench list`\n"
          "shows, or those named. Your own is named by its path, or found on PATH. The\n"
          "card's ceilings are part of every run.\n\n"
          "Options:\n",
          stdout);
    lb_options_print(stdout, options);
    fputs("\nExamples:\n"
          "  launchbench run --preset quick\n"
          "  launchbench run --device all --out results/node7\n"
          "  launchbench run ./launchbench-mine -a threads=32:1024:32\n"
          "  launchbench run --resume results/node7/gpu1\n\n"
          "Exit codes: 0 fine; 1 a wrong result, a failed point or a failed write;\n"
          "2 bad usage; 3 no usable device; 128+N stopped by signal N.\n",
          stdout);
}

int lb_command_run(int argc, char **argv) {
    lb_error error;
    lb_arguments arguments;
    double timeout_s = 0;
    if (!lb_arguments_parse(&arguments, options, argc - 2, argv + 2, &error) ||
        !lb_argument_real(&arguments, "--timeout", 0.1, LB_MOST_TIMEOUT_S, &timeout_s, &error)) {
        return lb_complain("launchbench", &error, LB_EXIT_USAGE);
    }
    if (lb_given(&arguments, "--help")) {
        print_help();
        return LB_EXIT_OK;
    }
    lb_catch_stop_signals(0);
    const int code = lb_given(&arguments, "--resume") ? lb_resume(&arguments, argv[0])
                                                      : lb_start(&arguments, argc, argv);
    return lb_stop_signal() != 0 ? LB_EXIT_SIGNAL + lb_stop_signal() : code;
}
