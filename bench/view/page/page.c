#include "view/page/page.h"

#include "base/seal.h"
#include "view/names.h"
#include "view/page/html.h"
#include "view/plot/files.h"
#include "view/plot/plot.h"

#include <string.h>

/* Browsers take the other characters of ASCII as they are, which keeps a page small. */
static void add_as_url(lb_text *url, const lb_text *svg) {
    lb_text_add(url, "data:image/svg+xml,");
    for (size_t i = 0; i < svg->length; i++) {
        const unsigned char byte = (unsigned char)svg->bytes[i];
        if (byte >= ' ' && byte <= '~' && strchr("%#\"&<>", byte) == NULL) {
            lb_text_add_bytes(url, &svg->bytes[i], 1);
        } else {
            lb_text_addf(url, "%%%02X", (unsigned)byte);
        }
    }
}

static bool embed_picture(void *source, const char *scenario, const char *experiment, bool controls,
                          lb_text *url, lb_error *error) {
    lb_page *const page = source;
    lb_text svg = {0};
    const bool ok =
        page->gnuplot_missing || lb_plot_svg(page->runs, page->run_count, scenario, experiment,
                                             controls, &svg, &page->gnuplot_missing, error);
    if (ok && svg.length > 0) {
        add_as_url(url, &svg);
    }
    lb_text_free(&svg);
    return ok;
}

static bool link_picture(void *source, const char *scenario, const char *experiment, bool controls,
                         lb_text *url, lb_error *error) {
    const lb_page *const page = source;
    lb_name usual;
    lb_path path;
    if (!lb_plot_stem(page->runs, page->run_count, scenario, experiment, controls, &usual)) {
        return true;
    }
    const lb_name stem = lb_plot_find_stem(page->beside, &usual);
    const bool ok = lb_path_format(&path, error, "%s/%s.svg", page->beside, stem.text);
    if (ok && lb_holds_bytes(path.text)) {
        lb_text_addf(url, "%s.svg", stem.text);
    }
    return ok;
}

bool lb_page_make(lb_page *page, const lb_document *document, lb_error *error) {
    const lb_run *const runs = page->runs;
    lb_text title = {0};
    if (page->run_count == 1) {
        lb_text_addf(&title, "launchbench on %s", lb_model_of(runs, "an unnamed device").text);
    } else if (page->run_count == 2) {
        lb_text_addf(&title, "launchbench: %s against %s", runs[1].name, runs[0].name);
    } else {
        lb_text_addf(&title, "launchbench: %zu runs against %s", page->run_count - 1, runs[0].name);
    }
    const lb_illustrator plots = {page->beside != NULL ? link_picture : embed_picture, page};
    const bool ok = lb_add_html(&page->html, document, lb_text_string(&title), plots, error);
    lb_text_free(&title);
    lb_seal(&page->html, LB_SEALED_PAGE);
    return ok;
}
