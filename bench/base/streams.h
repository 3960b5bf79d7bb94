/* The standard streams, from a program's start to its end. */
#ifndef LB_BASE_STREAMS_H
#define LB_BASE_STREAMS_H

/* Call it before any file is opened. A stream that is closed would otherwise lend its number to
 * that file, and what is printed would go there. Writes to such a stream still fail. */
void lb_streams_begin(void);

/* Returns `code`. If any standard output was lost, it says so, and success becomes failure. */
int lb_streams_end(const char *program, int code);

#endif
