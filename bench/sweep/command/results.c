#include "sweep/command/results.h"

#include "base/clock.h"
#include "base/process.h"
#include "base/stop.h"
#include "base/terminal.h"
#include "store/folder.h"
#include "store/read.h"
#include "sweep/command/answer.h"
#include "view/page/index.h"
#include "view/plot/plot.h"
#include "view/report/advice.h"

#include <unistd.h>

/* A program's arguments may hold secrets, and results get shared. */
bool lb_results_open(lb_sweep_results *results, const char *name, const char *program,
                     lb_error *error) {
    const lb_arguments *const options = results->options;
    const char *const wanted = lb_argument(options, "--out");
    const char *const plots = lb_argument(options, "--plots");
    lb_words command = {0};
    lb_words_addf(&command, "launchbench");
    lb_words_addf(&command, "sweep");
    for (int i = 0; i < options->count; i++) {
        lb_words_addf(&command, "%s", options->words[i]);
    }
    if (program != NULL) {
        lb_words_addf(&command, "--");
        lb_words_addf(&command, "%s", program);
    }
    lb_path dated;
    results->made_folder = wanted == NULL || access(wanted, F_OK) != 0;
    results->made_parent = wanted == NULL && access(LB_RESULTS_FOLDER, F_OK) != 0;
    results->is_open = (wanted != NULL || lb_folder_make_dated(name, time(NULL), &dated, error)) &&
                       lb_folder_open(&results->facts, wanted != NULL ? wanted : dated.text,
                                      (int)command.count, command.items, &results->folder, error);
    lb_words_free(&command);
    return results->is_open &&
           (plots != NULL ? lb_path_format(&results->plots, error, "%s", plots)
                          : lb_folder_for_plots(results->folder.text, &results->plots, error));
}

/* Lists the kernels that have rows. */
static bool note_scenarios(lb_sweep_results *results, const lb_swept_program *program) {
    lb_text names = {0};
    for (size_t i = 0; results->is_open && i < program->count; i++) {
        const char *const scenario = program->kernels[i].job.scenario.text;
        lb_path rows;
        lb_error too_long;
        if (lb_path_format(&rows, &too_long, "%s/%s.csv", results->folder.text, scenario) &&
            lb_is_file(rows.text)) {
            lb_text_addf(&names, "%s%s", names.length > 0 ? " " : "", scenario);
        }
    }
    const bool has_rows = names.length > 0;
    lb_run_set_fact(&results->facts, "scenarios", lb_text_string(&names));
    lb_text_free(&names);
    return has_rows;
}

static void remove_folder(const lb_sweep_results *results) {
    lb_path facts;
    lb_error too_long;
    (void)(lb_path_format(&facts, &too_long, "%s/run.csv", results->folder.text) &&
           unlink(facts.text) == 0 && results->made_folder && rmdir(results->folder.text) == 0 &&
           results->made_parent && rmdir(LB_RESULTS_FOLDER) == 0);
}

static bool store(lb_sweep_results *results, const char *work, lb_error *error) {
    lb_path card;
    return lb_path_format(&card, error, "%s/run.csv", work) &&
           (!lb_is_file(card.text) || lb_facts_read(&results->facts, card.text, error)) &&
           lb_folder_close(&results->facts, results->folder.text, lb_stop_signal() == 0,
                           lb_now_s() - results->start_s, error);
}

static bool draw(const lb_sweep_results *results, lb_error *error) {
    lb_run run = {0};
    lb_plot_tally drawn = {0};
    lb_path page;
    const bool ok = lb_run_read(&run, results->folder.text, error) &&
                    lb_plot(&run, 1, results->plots.text, &(lb_plot_options){0}, &drawn, error) &&
                    lb_index_write(&run, results->plots.text, &page, error);
    if (ok) {
        lb_print_line(stdout, "Page:    %s%s", page.text,
                      drawn.gnuplot_missing ? " (no plots: gnuplot is missing)" : "");
    }
    lb_run_free(&run);
    return ok;
}

bool lb_results_close(lb_sweep_results *results, const lb_swept_program *program, const char *work,
                      lb_error *error) {
    const bool has_rows = note_scenarios(results, program);
    lb_add_sweep_facts(&results->facts, program, lb_argument(results->options, "--tolerance"));
    lb_document answer = {0};
    lb_put_advice(&answer, &results->facts);
    putchar('\n');
    lb_document_print(stdout, &answer);
    lb_document_free(&answer);
    bool ok = !has_rows || store(results, work, error);
    if (has_rows && ok) {
        putchar('\n');
        lb_print_line(stdout, "Results: %s%s", results->folder.text,
                      lb_stop_signal() != 0 ? " (partial)" : "");
        ok = lb_stop_signal() != 0 || draw(results, error);
    } else if (!has_rows && results->is_open) {
        remove_folder(results);
    }
    lb_run_free(&results->facts);
    return ok;
}
