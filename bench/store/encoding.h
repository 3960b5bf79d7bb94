/* From a file's bytes to its text. */
#ifndef LB_STORE_ENCODING_H
#define LB_STORE_ENCODING_H

#include "base/text.h"

/* Converts contents that start with a UTF-16 byte-order mark to UTF-8, and leaves any others as
 * they are. Fails for what is not text. */
bool lb_decode(lb_text *contents, lb_error *error);

#endif
