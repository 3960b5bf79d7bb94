/* launchbench compare: sets runs against a base run, from their files alone. */
#include "view/compare/compare.h"

#include "analysis/compare/comparison.h"
#include "base/options.h"
#include "base/terminal.h"
#include "base/units.h"
#include "cli/commands.h"
#include "cli/page.h"
#include "store/folder.h"
#include "store/read.h"
#include "view/compare/export.h"
#include "view/plot/plot.h"

#include <math.h>
#include <stdlib.h>

static const char program[] = "launchbench compare";

static const lb_option options[] = {
    {.name = "--explain",
     .value = "NAME",
     .help = "all that changed in a scenario, an experiment or a claim; all for everything"},
    {.name = "--csv",
     .value = "FILE",
     .help = "write every compared point; - for standard output, which sends the rest to "
             "standard error"},
    {.name = "--plots", .value = "DIR", .help = "draw the runs over each other, and their ratio"},
    LB_PAGE_OPTIONS,
    {.name = "--fail-if-slower",
     .value = "PERCENT",
     .help = "exit 1 unless every time in BASE is cleared: measured again, and not slower by more "
             "than that"},
    {.name = "--least-effect",
     .value = "PERCENT",
     .help = "the threshold: the smallest change that counts as faster or slower"},
    {.name = "--benchmark_filter", .value = "REGEX", .help = "only the points whose names match"},
    {.name = "--help", .alias = "-h", .help = "show this help"},
    {0},
};

typedef struct request {
    const char *explain; /* NULL where not wanted */
    const char *csv;
    const char *plots;
    lb_page_request page;
    bool csv_to_stdout;
    double threshold_percent;
    double limit_percent; /* NaN for no gate */
} request;

typedef struct run_list {
    lb_run *items;
    const char **paths;
    size_t count;
} run_list;

static void print_help(void) {
    printf("Usage: launchbench compare BASE OTHER... [OPTION...]\n\n"
           "Sets the runs side by side: their best times, their hardware, and the answers\n"
           "and settings that differ. A run is a result folder or one result CSV. No GPU is\n"
           "needed. The threshold is %g%% unless you give one, and never under %g us.\n\n"
           "Options:\n",
           LB_LEAST_EFFECT_PERCENT, LB_LEAST_EFFECT_US);
    lb_options_print(stdout, options);
    fputs("\nExamples:\n"
          "  launchbench compare results/h100 results/h200 --plots plots/h100-vs-h200\n"
          "  launchbench compare results/h100 results/h200 --explain blocksize\n"
          "  launchbench compare results/h100 results/h200 --html h100-vs-h200.html\n"
          "  launchbench compare results/before results/after --fail-if-slower 10\n"
          "  launchbench compare results/known-good results/node* --csv nodes.csv\n",
          stdout);
}

static bool read_request(const lb_arguments *arguments, request *wanted, lb_error *error) {
    const double most_percent = 1e6;
    const char *const csv = lb_argument(arguments, "--csv");
    *wanted = (request){.explain = lb_argument(arguments, "--explain"),
                        .csv = csv,
                        .plots = lb_argument(arguments, "--plots"),
                        .csv_to_stdout = lb_export_is_stdout(csv),
                        .threshold_percent = LB_LEAST_EFFECT_PERCENT,
                        .limit_percent = NAN};
    return lb_argument_real(arguments, "--least-effect", 0, most_percent,
                            &wanted->threshold_percent, error) &&
           lb_argument_real(arguments, "--fail-if-slower", 0, most_percent, &wanted->limit_percent,
                            error) &&
           (csv == NULL || wanted->csv_to_stdout ||
            lb_export_check("--csv", csv, lb_export_is_replaceable(csv), error)) &&
           lb_page_request_read(&wanted->page, arguments, error) &&
           (!(lb_same(csv, wanted->page.path) ||
              (wanted->csv_to_stdout && wanted->page.to_stdout)) ||
            LB_FAIL(error, "--csv and --html cannot both write to %s", csv)) &&
           (wanted->plots == NULL || lb_folder_check_writable(wanted->plots, error));
}

static bool read_runs(const lb_arguments *arguments, run_list *runs, lb_error *error) {
    const size_t given = lb_operand_count(arguments);
    if (given < 2) {
        return LB_FAIL(error, "name a base run and at least one other, as in: launchbench compare "
                              "results/h100 results/h200");
    }
    runs->items = lb_allocate(given, sizeof *runs->items);
    runs->paths = (const char **)lb_allocate(given, sizeof *runs->paths);
    for (size_t i = 0; i < given; i++) {
        const char *const path = lb_argument_at(arguments, NULL, i);
        /* A pattern such as node* often takes in the base, which must not vote twice. */
        const bool only_other = runs->count == 1 && i + 1 == given;
        if (i > 0 && !only_other && lb_same_file(runs->paths[0], path)) {
            continue;
        }
        runs->paths[runs->count] = path;
        if (!lb_run_read(&runs->items[runs->count++], path, error)) {
            return false;
        }
    }
    if (!lb_name_runs_apart(runs->items, runs->paths, runs->count, error)) {
        return false;
    }
    const char *const filter = lb_argument(arguments, "--benchmark_filter");
    return filter == NULL || lb_filter_runs(runs->items, runs->count, filter, error);
}

static void free_runs(run_list *runs) {
    for (size_t i = 0; i < runs->count; i++) {
        lb_run_free(&runs->items[i]);
    }
    free(runs->items);
    free((void *)runs->paths);
}

static bool write_csv(FILE *stream, const lb_comparison *comparison, const request *wanted,
                      lb_error *error) {
    lb_text text = {0};
    for (size_t i = 0; i < comparison->pair_count; i++) {
        lb_export_format(&text, &comparison->pairs[i]);
    }
    const bool written = lb_export_write(wanted->csv, &text, stream, error);
    lb_text_free(&text);
    return written;
}

static bool draw(FILE *stream, const lb_comparison *comparison, const char *folder,
                 lb_error *error) {
    lb_plot_tally tally = {0};
    if (!lb_plot(comparison->runs, comparison->run_count, folder, &(lb_plot_options){0}, &tally,
                 error)) {
        return false;
    }
    if (tally.gnuplot_missing) {
        lb_print_line(stream, "Wrote gnuplot scripts to %s; install gnuplot to draw them", folder);
    } else {
        lb_print_line(stream, "Drew %s in %s", lb_show_several(tally.scripts, "plot").text, folder);
    }
    return true;
}

static bool write_page(FILE *stream, const lb_comparison *comparison, const request *wanted,
                       lb_error *error) {
    lb_document document = {0};
    lb_put_comparison(&document, comparison, true);
    if (!isnan(wanted->limit_percent)) {
        lb_put_gate(&document, comparison, wanted->limit_percent);
    }
    const bool written =
        lb_put_comparison_detail(&document, comparison, lb_or(wanted->explain, "all"), error) &&
        lb_page_write(&wanted->page, &document, comparison->runs, comparison->run_count, stream,
                      error);
    lb_document_free(&document);
    return written;
}

static int answer(const lb_comparison *comparison, const request *wanted) {
    FILE *const stream = wanted->csv_to_stdout || wanted->page.to_stdout ? stderr : stdout;
    lb_error error;
    lb_document document = {0};
    if (wanted->explain == NULL || lb_same(wanted->explain, "all")) {
        lb_put_comparison(&document, comparison, wanted->explain != NULL);
    }
    if (wanted->explain == NULL) {
        lb_put(&document, lb_paragraph,
               "For all that changed in a scenario, add --explain NAME, or --explain all.");
    } else if (!lb_put_comparison_detail(&document, comparison, wanted->explain, &error)) {
        lb_document_free(&document);
        return lb_complain(program, &error, LB_EXIT_USAGE);
    }
    const bool passed =
        isnan(wanted->limit_percent) || lb_put_gate(&document, comparison, wanted->limit_percent);
    lb_document_print(stream, &document);
    lb_document_free(&document);
    if (wanted->csv != NULL || wanted->plots != NULL || wanted->page.path != NULL) {
        fputc('\n', stream);
    }
    if ((wanted->csv != NULL && !write_csv(stream, comparison, wanted, &error)) ||
        (wanted->plots != NULL && !draw(stream, comparison, wanted->plots, &error)) ||
        (wanted->page.path != NULL && !write_page(stream, comparison, wanted, &error))) {
        return lb_complain(program, &error, LB_EXIT_FAILED);
    }
    return passed ? LB_EXIT_OK : LB_EXIT_FAILED;
}

/* Runs that share no point fail a gate, as any others do that it cannot clear. */
static int refuse(const lb_comparison *comparison, bool gated) {
    lb_error error;
    lb_say_why_disjoint(comparison, &error);
    const int code = lb_complain(program, &error, gated ? LB_EXIT_FAILED : LB_EXIT_USAGE);
    const lb_pair *const pair = lb_fullest_pair(comparison);
    lb_document document = {0};
    lb_put_closest_keys(&document, pair, pair->matches);
    lb_document_print(stderr, &document);
    lb_document_free(&document);
    return code;
}

int lb_command_compare(int argc, char **argv) {
    lb_error error;
    lb_arguments arguments;
    int code = LB_EXIT_OK;
    if (!lb_command_start(program, options, print_help, argc, argv, &arguments, &code)) {
        return code;
    }
    request wanted;
    run_list runs = {0};
    if (read_request(&arguments, &wanted, &error) && read_runs(&arguments, &runs, &error)) {
        lb_comparison comparison =
            lb_comparison_of(runs.items, runs.count, wanted.threshold_percent);
        code = comparison.disjoint ? refuse(&comparison, !isnan(wanted.limit_percent))
                                   : answer(&comparison, &wanted);
        lb_comparison_free(&comparison);
    } else {
        code = lb_complain(program, &error, LB_EXIT_USAGE);
    }
    free_runs(&runs);
    return code;
}
