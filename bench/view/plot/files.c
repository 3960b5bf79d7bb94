#include "view/plot/files.h"

#include "base/seal.h"
#include "view/plot/format.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static lb_name spare_of(const lb_name *usual) {
    lb_name spare;
    snprintf(spare.text, sizeof spare.text, "%.112s.new", usual->text);
    return spare;
}

static bool has_file(const char *folder, const lb_name *stem, const char *extension) {
    lb_path path;
    return lb_path_format(&path, &(lb_error){""}, "%s/%s.%s", folder, stem->text, extension) &&
           lb_is_file(path.text);
}

static bool is_ours(const lb_path *plot) {
    bool ours = lb_is_replaceable_as(plot, "gp", LB_SEALED_SCRIPT);
    for (size_t i = 0; ours && i < lb_picture_formats.count; i++) {
        ours = lb_is_replaceable_as(plot, lb_picture_formats.words[i], LB_SEALED_PICTURE);
    }
    return ours;
}

bool lb_plot_choose_stem(const char *folder, const lb_name *usual, lb_name *stem, lb_error *error) {
    lb_path chosen;
    if (!lb_choose_name(folder, usual->text, spare_of(usual).text, is_ours, &chosen, error)) {
        return false;
    }
    snprintf(stem->text, sizeof stem->text, "%s", chosen.text + lb_folder_length(chosen.text));
    return true;
}

bool lb_plot_find_stem(const char *folder, const lb_name *usual, lb_name *stem, lb_error *error) {
    if (!lb_plot_choose_stem(folder, usual, stem, error)) {
        return false;
    }
    if (!has_file(folder, stem, "gp")) {
        *stem = *usual;
    }
    return true;
}

static bool remove_file(const char *folder, const lb_name *stem, const char *extension,
                        lb_error *error) {
    lb_path path;
    return lb_path_format(&path, error, "%s/%s.%s", folder, stem->text, extension) &&
           (unlink(path.text) == 0 || errno == ENOENT ||
            LB_FAIL(error, "cannot remove the outdated %s: %s", path.text, strerror(errno)));
}

bool lb_plot_remove_pictures(const char *folder, const lb_name *stem, lb_error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < lb_picture_formats.count; i++) {
        ok = remove_file(folder, stem, lb_picture_formats.words[i], error);
    }
    return ok;
}

bool lb_plot_remove(const char *folder, const lb_name *stem, lb_error *error) {
    return lb_plot_remove_pictures(folder, stem, error) && remove_file(folder, stem, "gp", error);
}

bool lb_plot_remove_spare(const char *folder, const lb_name *usual, lb_error *error) {
    const lb_name spare = spare_of(usual);
    lb_path plot;
    return lb_path_format(&plot, error, "%s/%s", folder, spare.text) &&
           (!is_ours(&plot) || lb_plot_remove(folder, &spare, error));
}
