#include "base/streams.h"

#include "base/terminal.h"

#include <fcntl.h>
#include <unistd.h>

void lb_streams_begin(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            (void)open("/dev/null", O_RDONLY); /* takes the lowest free number */
        }
    }
}

int lb_streams_end(const char *program, int code) {
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return code;
    }
    lb_print_line(stderr, "%s: cannot write to standard output", program);
    return code == LB_EXIT_OK ? LB_EXIT_FAILED : code;
}
