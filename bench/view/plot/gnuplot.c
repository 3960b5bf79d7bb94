#include "view/plot/gnuplot.h"

#include "base/file.h"
#include "base/process.h"

#include <math.h>
#include <string.h>

/* gnuplot echoes the faulty line first, and ends with what is wrong with it. */
static const char *last_line(lb_text *messages) {
    while (messages->length > 0 && messages->bytes[messages->length - 1] == '\n') {
        messages->bytes[--messages->length] = '\0';
    }
    const char *const newline = strrchr(lb_text_string(messages), '\n');
    return lb_or(newline != NULL ? newline + 1 : lb_text_string(messages), "it gave no reason");
}

bool lb_gnuplot_draw(const char *script, const char *picture, bool *absent, lb_error *error) {
    lb_words words = {0};
    lb_words_addf(&words, "gnuplot");
    lb_words_addf(&words, "-d");
    lb_words_addf(&words, "-e");
    lb_words_addf(&words, LB_GNUPLOT_PIPED " = 1");
    /* gnuplot takes a name that starts with '<' for a command, and with '-' for an option. */
    lb_words_addf(&words, "%s%s", script[0] == '/' ? "" : "./", script);
    lb_child gnuplot = {0};
    bool ok = lb_child_run(&gnuplot, &words, LB_CAPTURE_STREAMS, INFINITY, error);
    if (ok && (gnuplot.exit_code != 0 || gnuplot.output.length == 0)) {
        ok = LB_FAIL(error, "gnuplot could not draw %s, which needs version 5.4 or later: %s",
                     script, last_line(&gnuplot.errors));
    }
    *absent = gnuplot.absent;
    ok = *absent || (ok && lb_replace_file(picture, &gnuplot.output, error));
    lb_child_free(&gnuplot);
    lb_words_free(&words);
    return ok;
}
