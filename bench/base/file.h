/* Paths, folders, and files that are replaced whole or not at all. */
#ifndef LB_BASE_FILE_H
#define LB_BASE_FILE_H

#include "base/text.h"

enum {
    LB_MAX_FILE_BYTES = 256 * 1024 * 1024,
};

typedef struct lb_path {
    char text[4096];
} lb_path;

/* Formats a path; fails rather than cut it short. */
bool lb_path_format(lb_path *path, lb_error *error, const char *format, ...) LB_PRINTF(3, 4);

/* The length of a path's folder, with its closing slash; 0 if it names none. */
int lb_folder_length(const char *path);

/* The absolute path of a folder that exists, with no link in it. */
bool lb_resolve_folder(const char *folder, lb_path *whole, lb_error *error);

/* The folder that holds this program. */
bool lb_own_folder(lb_path *folder, lb_error *error);

/* Whether a regular file or a folder stands there, or a link to one. */
bool lb_is_file(const char *path);
bool lb_is_folder(const char *path);

/* Whether a regular file stands there that is not empty. */
bool lb_holds_bytes(const char *path);

/* Whether two paths lead to one file or folder. */
bool lb_same_file(const char *a, const char *b);

/* Adds a whole file, of at most LB_MAX_FILE_BYTES, to `contents`. */
bool lb_read_file(const char *path, lb_text *contents, lb_error *error);

/* Creates a folder and its parents where missing, and checks that it can be written to. */
bool lb_make_folder(const char *folder, lb_error *error);

/* Sets errno on failure. */
bool lb_write_all(int file, const void *bytes, size_t length);

/* Writes a hidden file beside `path`, flushes it to disk and renames it into place. On failure
 * `path` is as it was. Signals wait until the hidden file is gone. */
bool lb_replace_file(const char *path, const lb_text *contents, lb_error *error);

/* Removes the hidden files that a process has left in `folder`, if it was killed in
 * lb_replace_file() while it wrote a CSV file. */
void lb_remove_csv_drafts(const char *folder);

/* Whether the file can be read, and holds just these bytes. */
bool lb_file_equals(const char *path, const lb_text *contents);

/* The first line of a small text file, such as one in /proc, that contains `needle`. */
bool lb_find_line(const char *path, const char *needle, char *line, int line_bytes);

#endif
