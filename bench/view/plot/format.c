#include "view/plot/format.h"

#define NAME(constant, name, seal, terminal) name,
#define SEAL(constant, name, seal, terminal) seal,
#define TERMINAL(constant, name, seal, terminal) terminal,

static const char *const formats[] = {LB_PICTURE_FORMATS(NAME)};
static const char *const styles[] = {[LB_PAGE] = "page", [LB_SLIDE] = "slide"};

const lb_vocabulary lb_picture_formats = {formats, LB_COUNT(formats)};
const lb_vocabulary lb_picture_styles = {styles, LB_COUNT(styles)};
const lb_sealed lb_picture_seals[] = {LB_PICTURE_FORMATS(SEAL)};
const char *const lb_picture_terminals[] = {LB_PICTURE_FORMATS(TERMINAL)};
