#include "support/files.h"

#include "base/file.h"
#include "store/read.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

int enter_scratch_folder(void **state) {
    lb_path *const folder = malloc(sizeof *folder);
    lb_error error;
    *state = folder;
    const bool entered =
        folder != NULL &&
        lb_path_format(folder, &error, "%s/launchbench-XXXXXX", lb_or(getenv("TMPDIR"), "/tmp")) &&
        mkdtemp(folder->text) != NULL && chdir(folder->text) == 0;
    if (!entered) {
        free(folder);
        *state = NULL;
    }
    return entered ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

int leave_scratch_folder(void **state) {
    lb_path *const folder = *state;
    const bool removed = folder != NULL && chdir("/") == 0 &&
                         nftw(folder->text, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0;
    free(folder);
    return removed ? 0 : -1;
}

void put_bytes(const char *path, const char *bytes, size_t length) {
    const char *const slash = strrchr(path, '/');
    lb_path folder;
    lb_error error;
    if (slash != NULL) {
        assert_true(lb_path_format(&folder, &error, "%.*s", (int)(slash - path), path));
        assert_true(lb_make_folder(folder.text, &error));
    }
    FILE *const stream = fopen(path, "wb");
    if (stream == NULL) {
        fail_msg("cannot create %s", path);
        return;
    }
    assert_int_equal(fwrite(bytes, 1, length, stream), length);
    assert_int_equal(fclose(stream), 0);
}

void put_file(const char *path, const char *contents) {
    put_bytes(path, contents, strlen(contents));
}

lb_text get_file(const char *path) {
    lb_text text = {0};
    FILE *const stream = fopen(path, "rb");
    if (stream == NULL) {
        fail_msg("there is no %s", path);
        return text;
    }
    char block[4096];
    for (size_t length = sizeof block; length == sizeof block;) {
        length = fread(block, 1, sizeof block, stream);
        lb_text_add_bytes(&text, block, length);
    }
    fclose(stream);
    return text;
}

lb_run get_run(const char *path) {
    lb_run run = {0};
    lb_error error;
    if (!lb_run_read(&run, path, &error)) {
        fail_msg("%s", error.message);
    }
    return run;
}

void assert_contains(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("'%s' is not in: %s", part, text);
    }
}
