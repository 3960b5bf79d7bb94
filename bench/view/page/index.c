#include "view/page/index.h"

#include "base/seal.h"
#include "view/page/page.h"
#include "view/report/report.h"

bool lb_index_choose(const char *folder, lb_path *page, lb_error *error) {
    bool ok = lb_path_format(page, error, "%s/index.html", folder);
    for (unsigned number = 1; ok && !lb_is_replaceable(page->text, LB_SEALED_PAGE); number++) {
        ok = number == 1 ? lb_path_format(page, error, "%s/launchbench.html", folder)
                         : lb_path_format(page, error, "%s/launchbench-%u.html", folder, number);
    }
    return ok;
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
