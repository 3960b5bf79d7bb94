/* Result files for the tests of reading and writing. Each function fails the test on any error. */
#ifndef LB_SUPPORT_FILES_H
#define LB_SUPPORT_FILES_H

#include "model/run.h"

/* A group's set-up and tear-down: the tests run in a new folder, which is then removed. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

/* Creates the file's folder too. */
void put_file(const char *path, const char *contents);
void put_bytes(const char *path, const char *bytes, size_t length);

/* The caller frees what these return. */
lb_text get_file(const char *path);
lb_run get_run(const char *path);

void assert_contains(const char *text, const char *part);

#endif
