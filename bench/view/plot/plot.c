#include "view/plot/plot.h"

#include "base/seal.h"
#include "base/terminal.h"
#include "view/plot/curves.h"
#include "view/plot/drawing.h"
#include "view/plot/files.h"
#include "view/plot/gnuplot.h"
#include "view/plot/script.h"
#include "view/plot/walk.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* What a call has done to a folder. */
typedef struct changes {
    lb_stems written;
    size_t kept; /* plots that are the user's */
    lb_name last_kept;
} changes;

static lb_text sealed_script(const lb_figure *figure, const lb_name *stem,
                             lb_picture_format format) {
    lb_text script = {0};
    lb_script_add(&script, figure, stem, format);
    lb_seal(&script, LB_SEALED_SCRIPT);
    return script;
}

/* Whether the script at `path` draws this very figure, in a format other than `tried`. */
static bool draws_in_another_format(const char *path, const lb_figure *figure, const lb_name *stem,
                                    lb_picture_format tried) {
    const bool exists = access(path, F_OK) == 0;
    bool same = false;
    for (size_t i = 0; exists && !same && i < lb_picture_formats.count; i++) {
        if (i != (size_t)tried) {
            lb_text script = sealed_script(figure, stem, (lb_picture_format)i);
            same = lb_file_equals(path, &script);
            lb_text_free(&script);
        }
    }
    return same;
}

/* Pictures of another figure go first, so that neither a failure nor an interruption leaves one
 * beside the new script. */
static bool write_script(const lb_figure *figure, const char *folder, const lb_name *stem,
                         lb_picture_format format, lb_error *error) {
    lb_text script = sealed_script(figure, stem, format);
    lb_path path;
    const bool ok = lb_path_format(&path, error, "%s/%s.gp", folder, stem->text) &&
                    (lb_file_equals(path.text, &script) ||
                     draws_in_another_format(path.text, figure, stem, format) ||
                     lb_plot_remove_pictures(folder, stem, error)) &&
                    lb_replace_file(path.text, &script, error);
    lb_text_free(&script);
    return ok;
}

/* Each is NULL where the experiment has no such plot. */
typedef struct figures {
    lb_figure *featured;
    lb_figure *controls;
} figures;

static lb_figure *draw_curves(const lb_curve_set *set, bool is_slide, bool featured) {
    lb_figure *const figure = lb_figure_new(set->memory, is_slide);
    if (set->run_count > 1) {
        lb_draw_overlay(figure, set, featured);
    } else {
        (featured ? lb_draw_run : lb_draw_controls)(figure, set);
    }
    if (!featured) {
        figure->title = lb_arena_printf(set->memory, "Controls: %s", figure->title);
    }
    return figure;
}

static figures draw_figures(const lb_run *runs, const lb_walk *walk, const lb_plot_options *options,
                            lb_arena *memory) {
    bool has_rows = false;
    for (size_t run = 0; run < walk->run_count; run++) {
        lb_choice_apply(&options->choice, &runs[run], &walk->in_run[run], memory);
        has_rows |= walk->in_run[run].count > 0;
    }
    if (!has_rows) {
        return (figures){0};
    }
    const char *const note = lb_fall_back_on_events(walk->in_run, walk->run_count, memory)
                                 ? "All times are by events, and include the launch: the runs' "
                                   "kernel times cannot be compared."
                                 : "";
    lb_curve_set set = {.memory = memory,
                        .choice = options->choice,
                        .runs = runs,
                        .run_count = walk->run_count,
                        .in_run = walk->in_run};
    lb_curves_gather(&set);
    const bool is_slide = options->style == LB_SLIDE;
    figures made = {.featured = lb_figure_new(memory, is_slide)};
    if (!lb_draw_heat_maps(made.featured, &set)) {
        if (lb_leading_curve(&set) == NULL) {
            return (figures){0};
        }
        lb_choose_featured(&set);
        made.featured = draw_curves(&set, is_slide, true);
        if (!is_slide && lb_curves_featured(&set, false).count > 0) {
            made.controls = draw_curves(&set, false, false);
            made.controls->title = lb_or(options->title, made.controls->title);
            lb_add_note(made.controls, note);
        }
    }
    if (lb_or(options->title, "")[0] != '\0') {
        made.featured->title = options->title;
        made.featured->answer = NULL; /* it would answer a question that is no longer asked */
    }
    lb_add_note(made.featured, note);
    return made;
}

/* With no figure, no plot of that name is kept from earlier results. */
static bool update_script(const lb_figure *figure, const char *folder, const lb_name *usual,
                          lb_picture_format format, changes *done, lb_error *error) {
    lb_name stem;
    if (!lb_plot_take_stem(folder, usual, &stem, error)) {
        return false;
    }
    if (figure == NULL) {
        return lb_plot_remove(folder, &stem, error);
    }
    LB_PUSH(done->written.items, done->written.count, done->written.capacity, stem);
    if (!lb_same(stem.text, usual->text)) {
        done->kept++;
        done->last_kept = *usual;
    }
    return write_script(figure, folder, &stem, format, error);
}

static lb_name controls_of(const lb_name *stem) {
    lb_name controls;
    snprintf(controls.text, sizeof controls.text, "%.112s.controls", stem->text);
    return controls;
}

static bool update_experiment(const lb_run *runs, const lb_walk *walk, const char *folder,
                              const lb_plot_options *options, changes *done, lb_error *error) {
    lb_arena memory = {0};
    const figures made = draw_figures(runs, walk, options, &memory);
    const lb_name controls = controls_of(&walk->stem);
    const bool passed_over = walk->has_time && made.featured == NULL;
    const bool ok =
        passed_over ||
        (update_script(made.featured, folder, &walk->stem, options->format, done, error) &&
         update_script(made.controls, folder, &controls, options->format, done, error));
    lb_arena_free(&memory);
    return ok;
}

static bool write_scripts(const lb_run *runs, size_t run_count, const char *folder,
                          const lb_plot_options *options, changes *done, lb_error *error) {
    lb_walk walk = lb_walk_start(runs, run_count);
    bool ok = true;
    while (ok && lb_walk_next(&walk)) {
        ok = !lb_choice_has_experiment(&options->choice, walk.key) ||
             update_experiment(runs, &walk, folder, options, done, error);
    }
    lb_walk_free(&walk);
    return ok;
}

bool lb_plot(const lb_run *runs, size_t run_count, const char *folder,
             const lb_plot_options *options, lb_plot_tally *tally, lb_error *error) {
    /* Every script is written before any is drawn, so that a broken gnuplot costs none of them. */
    changes done = {0};
    bool ok = lb_make_folder(folder, error) &&
              write_scripts(runs, run_count, folder, options, &done, error);
    if (ok && done.kept > 0) {
        lb_print_folded(stderr, "note: ",
                        "kept %s %s/%s, whose script or picture was edited or not made by this "
                        "release. New plots have .new in their names.",
                        done.kept > 1 ? "plots such as" : "the plot", folder, done.last_kept.text);
    }
    tally->scripts += ok ? done.written.count : 0;
    ok = ok && lb_gnuplot_draw(folder, done.written.items, done.written.count, options->format,
                               &tally->gnuplot_missing, error);
    free(done.written.items);
    return ok;
}

/* Whether there is such an experiment, and it has a time. */
static bool walk_to(lb_walk *walk, const char *scenario, const char *experiment) {
    while (lb_walk_next(walk)) {
        if (lb_same(walk->key->scenario, scenario) && lb_same(walk->key->experiment, experiment)) {
            return walk->has_time;
        }
    }
    return false;
}

bool lb_plot_stem(const lb_run *runs, size_t run_count, const char *scenario,
                  const char *experiment, bool controls, lb_name *stem) {
    lb_walk walk = lb_walk_start(runs, run_count);
    const bool found = walk_to(&walk, scenario, experiment);
    *stem = controls ? controls_of(&walk.stem) : walk.stem;
    lb_walk_free(&walk);
    return found;
}

bool lb_plot_svg(const lb_run *runs, size_t run_count, const char *scenario, const char *experiment,
                 bool controls, lb_text *svg, bool *gnuplot_missing, lb_error *error) {
    lb_walk walk = lb_walk_start(runs, run_count);
    lb_arena memory = {0};
    const figures made = walk_to(&walk, scenario, experiment)
                             ? draw_figures(runs, &walk, &(lb_plot_options){0}, &memory)
                             : (figures){0};
    const lb_figure *const figure = controls ? made.controls : made.featured;
    lb_text script = {0};
    if (figure != NULL) {
        lb_script_add(&script, figure, &walk.stem, LB_SVG);
    }
    const bool ok = figure == NULL ||
                    lb_gnuplot_draw_text(&script, walk.stem.text, svg, gnuplot_missing, error);
    lb_text_free(&script);
    lb_arena_free(&memory);
    lb_walk_free(&walk);
    return ok;
}
