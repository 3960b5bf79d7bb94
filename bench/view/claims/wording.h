/* A claim's rows and measures in words. */
#ifndef LB_VIEW_CLAIMS_WORDING_H
#define LB_VIEW_CLAIMS_WORDING_H

#include "analysis/claims/reading.h"
#include "model/place.h"

/* Adds the choice as it comes out on this card: "the fastest forum (blocks=132) at 32, 64". */
void lb_add_choice(lb_text *text, const lb_selection *selection);

/* Adds the variant and what tells its curve from others, on this card: "forum (blocks=132)". */
void lb_add_curve_name(lb_text *text, const lb_selection *selection);

bool lb_named_alike(const lb_selection *a, const lb_selection *b);

/* From its first row to its last: "4 to 200 blocks". */
lb_place lb_show_selection(const lb_selection *selection);

/* Adds why a reading has no figure. */
void lb_add_lack(lb_text *text, const lb_reading *reading);

/* ---- Measures ---- */

/* Adds what a well-formed measure is, in words that no run changes. */
void lb_add_measure(lb_text *text, const lb_reading *reading);

/* Adds the figures behind a reading, or what the run lacks for it, in the form of reason.h. */
void lb_add_reading(lb_text *text, const lb_reading *reading);

#endif
