/* launchbench plot: draws runs again, from their files alone. */
#include "view/plot/plot.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/options.h"
#include "base/terminal.h"
#include "base/units.h"
#include "cli/commands.h"
#include "store/folder.h"
#include "store/read.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char PROGRAM[] = "launchbench plot";

#define CHOICE(constant, name, ...) "|" name
static const char formats[] = LB_PICTURE_FORMATS(CHOICE);

static const lb_option options[] = {
    {.name = "--experiment",
     .value = "A,B",
     .help = "only these experiments, each as NAME or SCENARIO/NAME"},
    {.name = "--variant", .value = "A,B", .help = "only these variants"},
    {.name = "--range",
     .value = "LOW:HIGH",
     .help = "only this stretch of the axis; either end may be left out"},
    {.name = "--title", .value = "TEXT", .help = "the title of each plot, in place of its own"},
    {.name = "--format", .value = &formats[1], .help = "the kind of picture; default: svg"},
    {.name = "--style",
     .value = "page|slide",
     .help = "a slide is 16:9, with large type; default: page"},
    {.name = "--out",
     .value = "DIR",
     .help = "where the plots go; default: plots/RUN or plots/A-vs-B, and inside it slides/ for "
             "slides, or selection/ with --variant or --range"},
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
          "  launchbench plot results/h100/sum.csv --format pdf --style slide\n"
          "  launchbench plot results/h100 --experiment threads --range 512:768\n"
          "  launchbench plot results/h100 results/h200\n",
          stdout);
}

/* The first word is the default. */
static bool read_word(const lb_arguments *arguments, const char *option, const lb_vocabulary *words,
                      size_t *index, lb_error *error) {
    const char *const word = lb_or(lb_argument(arguments, option), words->words[0]);
    *index = lb_vocabulary_find(words, word);
    return lb_vocabulary_check(words, word, error) ||
           LB_FAIL(error, "%s: %s", option, error->message);
}

static bool read_options(const lb_arguments *arguments, lb_plot_options *wanted, lb_error *error) {
    size_t format = 0;
    size_t style = 0;
    if (!read_word(arguments, "--format", &lb_picture_formats, &format, error) ||
        !read_word(arguments, "--style", &lb_picture_styles, &style, error)) {
        return false;
    }
    *wanted = (lb_plot_options){.format = (lb_picture_format)format,
                                .style = (lb_picture_style)style,
                                .choice = {.experiments = lb_argument(arguments, "--experiment"),
                                           .variants = lb_argument(arguments, "--variant")},
                                .title = lb_argument(arguments, "--title")};
    const char *const range = lb_argument(arguments, "--range");
    return range == NULL || lb_choice_read_range(&wanted->choice, range, error);
}

static bool read_runs(const lb_arguments *arguments, lb_run *runs, size_t count, lb_error *error) {
    const char **const paths = (const char **)lb_allocate(count, sizeof *paths);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        paths[i] = lb_argument_at(arguments, NULL, i);
        ok = lb_run_read(&runs[i], paths[i], error);
    }
    ok = ok && lb_name_runs_apart(runs, paths, count, error);
    free((void *)paths);
    return ok;
}

/* plots/A-vs-B. The names may leave out part of a path, or some of the runs, and a digest of each
 * run's own plot folder then keeps the overlay apart from others. */
static bool name_overlay(const lb_arguments *arguments, const lb_run *runs, size_t count,
                         lb_path *folder, lb_error *error) {
    uint64_t digest = 0;
    bool named_in_full = count == 2;
    for (size_t i = 0; i < count; i++) {
        lb_path own;
        if (!lb_folder_for_plots(lb_argument_at(arguments, NULL, i), &own, error)) {
            return false;
        }
        digest = lb_hash_string(digest, own.text);
        named_in_full = named_in_full && strchr(runs[i].name, '/') == NULL &&
                        lb_same(own.text + strlen("plots/"), runs[i].name);
    }
    char ending[16] = "";
    if (!named_in_full) {
        snprintf(ending, sizeof ending, "-%08" PRIx32, (uint32_t)digest);
    }
    if (!lb_path_format(folder, error, "plots/%s-vs-%s%s", runs[0].name, runs[1].name, ending)) {
        return false;
    }
    for (char *slash = folder->text + strlen("plots/"); (slash = strchr(slash, '/')) != NULL;) {
        *slash = '-';
    }
    return true;
}

/* Slides and selections have folders of their own, so that they replace none of the run's plots. */
static bool choose_folder(const lb_arguments *arguments, const lb_plot_options *wanted,
                          const lb_run *runs, size_t count, lb_path *folder, lb_error *error) {
    if (lb_given(arguments, "--out")) {
        return lb_path_format(folder, error, "%s", lb_argument(arguments, "--out"));
    }
    lb_path whole;
    const char *const part = lb_choice_narrows(&wanted->choice) ? "/selection" : "";
    return (count > 1 ? name_overlay(arguments, runs, count, &whole, error)
                      : lb_folder_for_plots(lb_argument_at(arguments, NULL, 0), &whole, error)) &&
           lb_path_format(folder, error, "%s%s", whole.text,
                          wanted->style == LB_SLIDE ? "/slides" : part);
}

static int plot(const lb_arguments *arguments, lb_run *runs, size_t count, lb_error *error) {
    lb_plot_options wanted;
    lb_path folder;
    if (!read_options(arguments, &wanted, error) || !read_runs(arguments, runs, count, error) ||
        !lb_choice_check(&wanted.choice, runs, count, error) ||
        !choose_folder(arguments, &wanted, runs, count, &folder, error) ||
        !lb_make_folder(folder.text, error)) {
        return LB_EXIT_USAGE;
    }
    lb_plot_tally tally = {0};
    if (!lb_plot(runs, count, folder.text, &wanted, &tally, error)) {
        return LB_EXIT_FAILED;
    }
    if (tally.gnuplot_missing) {
        lb_print_line(stdout, "Wrote %s to %s",
                      lb_show_several(tally.scripts, "gnuplot script").text, folder.text);
        lb_print_line(stderr, "%s: no pictures, as gnuplot was not found; install 5.4 or later",
                      PROGRAM);
    } else {
        lb_print_line(stdout, "Drew %s in %s", lb_show_several(tally.scripts, "plot").text,
                      folder.text);
    }
    return LB_EXIT_OK;
}

static int plot_operands(const lb_arguments *arguments, lb_error *error) {
    const size_t count = lb_operand_count(arguments);
    if (count == 0) {
        lb_error_set(error, "name a run, as in: launchbench plot results/h100");
        return LB_EXIT_USAGE;
    }
    lb_run *const runs = lb_allocate(count, sizeof *runs);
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
