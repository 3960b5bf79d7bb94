/* Where a run's plots go, and how a resumed run finds that place again. */
#include "base/hash.h"
#include "store/folder.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* The two folders, each spelled from the innermost folder that holds both. That stays true when
 * they move together, and shows when the results have moved alone. */
static const char results_key[] = "folder.results";
static const char plots_key[] = "folder.plots";

/* Adds the parts of `path` to an absolute path that ends in a slash. Links are not followed, since
 * results/ is often one, to a larger disk. */
static bool descend(lb_path *whole, const char *path, lb_error *error) {
    for (; *path != '\0'; path += strspn(path, "/")) {
        const int length = (int)strcspn(path, "/");
        const lb_path above = *whole;
        if (length == 2 && lb_starts_with(path, "..") && whole->text[1] != '\0') {
            whole->text[strlen(whole->text) - 1] = '\0';
            whole->text[lb_folder_length(whole->text)] = '\0';
        } else if (strncmp(path, "..", (size_t)length) != 0 &&
                   !lb_path_format(whole, error, "%s%.*s/", above.text, length, path)) {
            return false;
        }
        path += length;
    }
    return true;
}

bool lb_folder_for_plots(const char *path, lb_path *plots, lb_error *error) {
    lb_path real;
    lb_path here = {"/"};
    lb_path name;
    if (!lb_resolve_folder(".", &real, error) || !descend(&here, real.text, error)) {
        return false;
    }
    lb_path whole = path[0] == '/' ? (lb_path){"/"} : here;
    if (!descend(&whole, path, error) || !lb_folder_name(whole.text, &name, error)) {
        return false;
    }
    const bool is_within = lb_starts_with(whole.text, here.text);
    whole.text[strlen(whole.text) - 1] = '\0';
    if (is_within) {
        const char *const place =
            strlen(whole.text) > strlen(here.text) ? whole.text + strlen(here.text) : name.text;
        if (lb_starts_with(place, LB_RESULTS_FOLDER "/")) {
            return lb_path_format(plots, error, "plots%s", place + strlen(LB_RESULTS_FOLDER));
        }
        lb_path namesake;
        if (lb_path_format(&namesake, error, LB_RESULTS_FOLDER "/%s", place) &&
            access(namesake.text, F_OK) != 0) {
            return lb_path_format(plots, error, "plots/%s", place);
        }
    }
    return lb_path_format(plots, error, "plots/%s-%08" PRIx32, name.text,
                          (uint32_t)lb_hash_string(0, whole.text));
}

/* Absolute, and with a slash at each end. */
static bool resolve(const char *folder, lb_path *whole, lb_error *error) {
    lb_path real;
    return lb_resolve_folder(folder, &real, error) &&
           lb_path_format(whole, error, "%s/", real.text);
}

static void note_place(lb_run *facts, const lb_path *results, const lb_path *plots) {
    size_t shared = 0;
    for (size_t i = 0; results->text[i] != '\0' && results->text[i] == plots->text[i]; i++) {
        shared = results->text[i] == '/' ? i : shared;
    }
    lb_run_set_factf(facts, results_key, ".%s", results->text + shared);
    lb_run_set_factf(facts, plots_key, ".%s", plots->text + shared);
}

static bool find_noted_place(const lb_run *facts, const lb_path *results, lb_path *plots) {
    const char *const own = lb_run_fact(facts, results_key);
    const char *const beside = lb_run_fact(facts, plots_key);
    if (!lb_starts_with(own, "./") || !lb_starts_with(beside, "./") ||
        strlen(own + 1) > strlen(results->text)) {
        return false;
    }
    const size_t shared = strlen(results->text) - strlen(own + 1);
    lb_error too_long;
    return lb_same(results->text + shared, own + 1) &&
           lb_path_format(plots, &too_long, "%.*s%s", (int)shared, results->text, beside + 1);
}

bool lb_folder_place_plots(lb_run *facts, const char *folder, const char *typed, lb_path *plots,
                           lb_error *error) {
    lb_path results;
    if (!resolve(folder, &results, error)) {
        return false;
    }
    const char *const given = lb_or(typed, lb_run_fact(facts, "option.plots"));
    const bool named = (typed == NULL && find_noted_place(facts, &results, plots)) ||
                       (given[0] != '\0' ? lb_path_format(plots, error, "%s", given)
                                         : lb_folder_for_plots(folder, plots, error));
    for (size_t end = named ? strlen(plots->text) : 0; end > 1 && plots->text[end - 1] == '/';) {
        plots->text[--end] = '\0';
    }
    lb_path whole;
    if (!named || !lb_make_folder(plots->text, error) || !resolve(plots->text, &whole, error)) {
        return false;
    }
    note_place(facts, &results, &whole);
    return true;
}
