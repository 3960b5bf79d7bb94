/* Tells the files that launchbench may replace from the user's. Each script, page and picture that
 * it writes has a checksum of the rest in a line of its own, so any other file, and any edit,
 * shows. */
#ifndef LB_BASE_SEAL_H
#define LB_BASE_SEAL_H

#include "base/file.h"

typedef enum lb_sealed {
    LB_SEALED_SCRIPT,  /* in its second line */
    LB_SEALED_PAGE,    /* likewise */
    LB_SEALED_PICTURE, /* after its end, where the readers of SVG, PNG and PDF pass over it */
} lb_sealed;

/* Puts the checksum into a finished text, as a comment. */
void lb_seal(lb_text *text, lb_sealed kind);

/* Whether replacing `path` loses nothing: there is no file, an empty one, or one whose checksum
 * holds. */
bool lb_is_replaceable(const char *path, lb_sealed kind);
bool lb_is_replaceable_as(const lb_path *name, const char *extension, lb_sealed kind);

/* Sets `path`, which has no extension, to the first in `folder` of NAME, SPARE, SPARE-2, SPARE-3
 * and so on that `is_free`. */
bool lb_choose_name(const char *folder, const char *name, const char *spare,
                    bool (*is_free)(const lb_path *path), lb_path *path, lb_error *error);

#endif
