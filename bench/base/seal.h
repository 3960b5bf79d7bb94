/* Tells the files that launchbench may replace from the user's. Each script, page and picture that
 * it writes holds a checksum of the rest, so any other file, and any edit, shows. */
#ifndef LB_BASE_SEAL_H
#define LB_BASE_SEAL_H

#include "base/text.h"

typedef enum lb_sealed {
    LB_SEALED_SCRIPT, /* a comment in the second line */
    LB_SEALED_PAGE,   /* likewise */
    LB_SEALED_SVG,    /* a comment at the end */
    LB_SEALED_PDF,    /* likewise */
    LB_SEALED_PNG,    /* a text chunk before the last one */
} lb_sealed;

/* Puts the checksum into a finished file's bytes. */
void lb_seal(lb_text *text, lb_sealed kind);

/* Whether replacing `path` loses nothing: there is no file, an empty one, or one whose checksum
 * holds. */
bool lb_is_replaceable(const char *path, lb_sealed kind);

#endif
