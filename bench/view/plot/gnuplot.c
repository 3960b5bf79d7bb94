#include "view/plot/gnuplot.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/process.h"
#include "base/seal.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SCRIPTS_A_PROCESS = 50, /* keeps the command line and the captured pictures small */
};

/* Follows each picture on standard output. No user's text brings a control character into one. */
static const char end_mark[] = "\001end of the picture\n";
static const char print_end_mark[] = "set print '-'; print \"\\001end of the picture\"";

/* The SVG terminal keeps its last colour, which would show in the bytes of the next picture. */
static const char draw_a_blank[] = "set terminal svg; set output '/dev/null'; clear; unset output";

/* gnuplot echoes the faulty line first, and ends with what is wrong with it. */
static const char *last_line(lb_text *messages) {
    while (messages->length > 0 && messages->bytes[messages->length - 1] == '\n') {
        messages->bytes[--messages->length] = '\0';
    }
    const char *const newline = strrchr(lb_text_string(messages), '\n');
    return lb_or(newline != NULL ? newline + 1 : lb_text_string(messages), "it gave no reason");
}

static void add_command(lb_words *words, const char *command) {
    lb_words_addf(words, "-e");
    lb_words_addf(words, "%s", command);
}

/* Adds a script to gnuplot's command line, which it starts if need be. */
static void add_script(lb_words *words, const char *script) {
    if (words->count == 0) {
        lb_words_addf(words, "gnuplot");
        lb_words_addf(words, "-d");
    } else {
        add_command(words, "reset session");
        add_command(words, draw_a_blank);
    }
    add_command(words, LB_GNUPLOT_PIPED " = 1");
    /* gnuplot takes a name that starts with '<' for a command, and with '-' for an option. */
    lb_words_addf(words, "%s%s", script[0] == '/' ? "" : "./", script);
    add_command(words, print_end_mark);
}

/* Frees the words. */
static bool run_gnuplot(lb_words *words, lb_child *gnuplot, bool *absent, lb_error *error) {
    const bool ran = lb_child_run(gnuplot, words, LB_CAPTURE_STREAMS, INFINITY, error);
    lb_words_free(words);
    *absent = gnuplot->absent;
    return ran || *absent;
}

/* Adds the picture that starts `at` that byte of gnuplot's output, and moves past it. */
static bool take_picture(lb_child *gnuplot, size_t *at, const char *name, lb_text *picture,
                         lb_error *error) {
    const char *const start = lb_text_string(&gnuplot->output) + *at;
    const char *const end = memmem(start, gnuplot->output.length - *at, end_mark, strlen(end_mark));
    if (end == NULL || end == start) {
        return LB_FAIL(error, "gnuplot could not draw %s, which needs version 5.4 or later: %s",
                       name, last_line(&gnuplot->errors));
    }
    lb_text_add_bytes(picture, start, (size_t)(end - start));
    *at += picture->length + strlen(end_mark);
    return true;
}

static bool draw_together(const char *folder, const lb_name *stems, size_t count,
                          lb_picture_format format, bool *absent, lb_error *error) {
    lb_arena paths = {0};
    lb_words words = {0};
    const char *scripts[SCRIPTS_A_PROCESS];
    for (size_t i = 0; i < count; i++) {
        scripts[i] = lb_arena_printf(&paths, "%s/%s.gp", folder, stems[i].text);
        add_script(&words, scripts[i]);
    }
    lb_child gnuplot = {0};
    bool ok = run_gnuplot(&words, &gnuplot, absent, error);
    for (size_t i = 0, at = 0; ok && !*absent && i < count; i++) {
        lb_text picture = {0};
        ok = take_picture(&gnuplot, &at, scripts[i], &picture, error);
        lb_seal(&picture, lb_picture_seals[format]);
        ok = ok && lb_replace_file(lb_arena_printf(&paths, "%s/%s.%s", folder, stems[i].text,
                                                   lb_picture_formats.words[format]),
                                   &picture, error);
        lb_text_free(&picture);
    }
    lb_child_free(&gnuplot);
    lb_arena_free(&paths);
    return ok;
}

bool lb_gnuplot_draw(const char *folder, const lb_name *stems, size_t count,
                     lb_picture_format format, bool *absent, lb_error *error) {
    bool ok = true;
    for (size_t first = 0; ok && !*absent && first < count; first += SCRIPTS_A_PROCESS) {
        const size_t left = count - first;
        ok = draw_together(folder, stems + first,
                           left < SCRIPTS_A_PROCESS ? left : SCRIPTS_A_PROCESS, format, absent,
                           error);
    }
    return ok;
}

static bool draw(const char *script, const char *name, lb_text *picture, bool *absent,
                 lb_error *error) {
    lb_words words = {0};
    lb_child gnuplot = {0};
    size_t at = 0;
    add_script(&words, script);
    const bool ok = run_gnuplot(&words, &gnuplot, absent, error) &&
                    (*absent || take_picture(&gnuplot, &at, name, picture, error));
    lb_child_free(&gnuplot);
    return ok;
}

/* The file has no name, so it is gone however the program ends. */
bool lb_gnuplot_draw_text(const lb_text *script, const char *name, lb_text *picture, bool *absent,
                          lb_error *error) {
    FILE *const file = tmpfile();
    lb_path path;
    const bool written =
        file != NULL && fputs(lb_text_string(script), file) >= 0 && fflush(file) == 0;
    const bool ok = written ? lb_path_format(&path, error, "/dev/fd/%d", fileno(file)) &&
                                  draw(path.text, name, picture, absent, error)
                            : LB_FAIL(error, "cannot write a script in /tmp to draw %s: %s", name,
                                      strerror(errno));
    if (file != NULL) {
        fclose(file);
    }
    return ok;
}
