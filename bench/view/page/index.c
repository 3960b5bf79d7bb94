#include "view/page/index.h"

#include "base/seal.h"
#include "view/page/page.h"
#include "view/report/report.h"

static bool is_ours(const lb_path *name) {
    return lb_is_replaceable_as(name, "html", LB_SEALED_PAGE);
}

bool lb_index_choose(const char *folder, lb_path *page, lb_error *error) {
    lb_path name;
    return lb_choose_name(folder, "index", "launchbench", is_ours, &name, error) &&
           lb_path_format(page, error, "%s.html", name.text);
}

bool lb_index_write(const lb_run *run, const char *folder, lb_path *page, lb_error *error) {
    lb_document document = {0};
    lb_put_report(&document, run, LB_REPORT_PAGE);
    lb_page index = {.runs = run, .run_count = 1, .beside = folder};
    const bool ok = lb_make_folder(folder, error) && lb_index_choose(folder, page, error) &&
                    lb_page_make(&index, &document, error) &&
                    lb_replace_file(page->text, &index.html, error);
    lb_text_free(&index.html);
    lb_document_free(&document);
    return ok;
}
