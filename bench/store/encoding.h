/* Bytes to UTF-8. */
#ifndef LB_STORE_ENCODING_H
#define LB_STORE_ENCODING_H

#include "base/text.h"

/* The bytes of the well-formed UTF-8 character that starts `string`; 0 if there is none. */
size_t lb_utf8_bytes(const char *string);

/* Turns a file's contents into UTF-8. Takes UTF-8, UTF-16 in either byte
 * order, and, for bytes that are neither, Windows-1252. Fails for what is not text. */
bool lb_decode(lb_text *contents, lb_error *error);

#endif
