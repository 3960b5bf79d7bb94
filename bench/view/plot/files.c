#include "view/plot/files.h"

#include "view/plot/format.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_NAMES = 10,
};

/* NAME, NAME.new, NAME.new-2, and so on. */
static lb_name nth_name(const lb_name *usual, unsigned nth) {
    lb_name name = *usual;
    if (nth == 1) {
        snprintf(name.text, sizeof name.text, "%.112s.new", usual->text);
    } else if (nth > 1) {
        snprintf(name.text, sizeof name.text, "%.112s.new-%u", usual->text, nth % MOST_NAMES);
    }
    return name;
}

/* A path that is too long names no file, and fails when it is written. */
static lb_path path_of(const char *folder, const lb_name *stem, const char *extension) {
    lb_path path;
    return lb_path_format(&path, &(lb_error){""}, "%s/%s.%s", folder, stem->text, extension)
               ? path
               : (lb_path){""};
}

static bool has_script(const char *folder, const lb_name *stem) {
    return lb_is_file(path_of(folder, stem, "gp").text);
}

static bool is_ours(const char *folder, const lb_name *stem) {
    bool ours = lb_is_replaceable(path_of(folder, stem, "gp").text, LB_SEALED_SCRIPT);
    for (size_t i = 0; ours && i < lb_picture_formats.count; i++) {
        ours = lb_is_replaceable(path_of(folder, stem, lb_picture_formats.words[i]).text,
                                 lb_picture_seals[i]);
    }
    return ours;
}

bool lb_plot_take_stem(const char *folder, const lb_name *usual, lb_name *stem, lb_error *error) {
    bool is_taken = false;
    for (unsigned nth = 0; nth < MOST_NAMES; nth++) {
        const lb_name name = nth_name(usual, nth);
        if (!is_taken) {
            *stem = name;
            is_taken = is_ours(folder, &name);
        } else if (has_script(folder, &name) && is_ours(folder, &name) &&
                   !lb_plot_remove(folder, &name, error)) {
            return false;
        }
    }
    return is_taken || LB_FAIL(error, "%s has %d edited versions of the plot %s; move some away",
                               folder, MOST_NAMES, usual->text);
}

/* Writing a plot removes our own under later names, so the last of ours is the newest. */
lb_name lb_plot_find_stem(const char *folder, const lb_name *usual) {
    lb_name found = *usual;
    bool found_ours = false;
    for (unsigned nth = 0; nth < MOST_NAMES; nth++) {
        const lb_name name = nth_name(usual, nth);
        if (has_script(folder, &name)) {
            const bool ours = is_ours(folder, &name);
            found = ours || !found_ours ? name : found;
            found_ours = found_ours || ours;
        }
    }
    return found;
}

static bool remove_file(const char *folder, const lb_name *stem, const char *extension,
                        lb_error *error) {
    const lb_path path = path_of(folder, stem, extension);
    return unlink(path.text) == 0 || errno == ENOENT ||
           LB_FAIL(error, "cannot remove the outdated %s: %s", path.text, strerror(errno));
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
