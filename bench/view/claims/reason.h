/* A claim's reason, which is stored as one line and shown as tables:
 *
 *   forum | 641 threads = 2.12 ms | 640 threads = 1.53 ms | ratio = 1.39x | the effect; ...
 *
 * A clause is a row. Its fields are a label, named figures, and then any remarks. A clause of one
 * field is a sentence. */
#ifndef LB_VIEW_CLAIMS_REASON_H
#define LB_VIEW_CLAIMS_REASON_H

#include "view/document.h"

#define LB_CLAUSE "; "
#define LB_FIELD " | "
#define LB_IS " = "

/* Neighbouring clauses whose figures have the same names share a table. */
void lb_put_reason(lb_document *document, int depth, const char *reason);

#endif
