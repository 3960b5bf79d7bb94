/* The kinds of picture that a plot can be. */
#ifndef LB_VIEW_PLOT_FORMAT_H
#define LB_VIEW_PLOT_FORMAT_H

#include "base/seal.h"
#include "model/vocabulary.h"

/* A line for each format: its constant, its name and extension, its seal, and gnuplot's terminal.
 * Each scales its type and its lines to the same number of pixels, of which a PDF has 96 an inch.
 */
#define LB_PICTURE_FORMATS(X)                                                                      \
    X(LB_SVG, "svg", LB_SEALED_SVG, "svg size width, height dynamic linewidth zoom")               \
    X(LB_PNG, "png", LB_SEALED_PNG,                                                                \
      "pngcairo size 2 * width, 2 * height fontscale 1.5 linewidth 2 * zoom pointscale 2")         \
    X(LB_PDF, "pdf", LB_SEALED_PDF,                                                                \
      "pdfcairo size width / 96., height / 96. fontscale 0.5625 linewidth 1.5 * zoom")

#define LB_PICTURE_CONSTANT(constant, ...) constant,
typedef enum lb_picture_format {
    LB_PICTURE_FORMATS(LB_PICTURE_CONSTANT)
} lb_picture_format;

typedef enum lb_picture_style {
    LB_PAGE,
    LB_SLIDE, /* 16:9, with large type, and only the panels that make the point */
} lb_picture_style;

extern const lb_vocabulary lb_picture_formats;
extern const lb_vocabulary lb_picture_styles;
extern const char *const lb_picture_terminals[]; /* by format */
extern const lb_sealed lb_picture_seals[];       /* likewise */

#endif
