/* Learns about cards from a child, so that this process never holds a CUDA context. */
#ifndef LB_CLI_PROBE_H
#define LB_CLI_PROBE_H

#include "base/process.h"
#include "model/run.h"

/* A probe prints nothing by itself, so that a mistake in the options can be reported alone. */
typedef struct lb_probe {
    int code; /* LB_EXIT_OK, LB_EXIT_USAGE or LB_EXIT_NO_DEVICE */
    lb_error error;
    lb_run facts;
    lb_child child;
} lb_probe;

/* With the mode --probe, the facts of one device as the run's options make it; NULL is the default
 * device. With --devices, the visible cards: each fact's key is an index. */
void lb_probe_ask(lb_probe *probe, const char *program, const char *mode, const char *device,
                  const lb_run *settings);

/* Prints the warnings or the error, and returns the exit code. */
int lb_probe_tell(const lb_probe *probe);

void lb_probe_free(lb_probe *probe);

#endif
