#include "base/restart.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/process.h"
#include "base/stop.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <search.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_NESTED = 4,
    MOST_FILES = 1024,
    /* What is kept travels in a file in memory, which the new process finds under this number. */
    HANDOVER_FILE = 99,
};

static const char handover_variable[] = "LAUNCHBENCH_RESTARTED";
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* Time is counted in naps, and not by the clock, so that a suspended process has not hung. */
static const double nap_s = 0.1;

/* In the handover, the key and the value follow this header. */
typedef struct record_header {
    bool is_loss;
    size_t key_bytes;
    size_t value_bytes;
} record_header;

typedef struct record {
    record_header header;
    const char *key;
    void *value;
    const struct record *earlier;
} record;

/* All that a restart needs is gathered beforehand, since it may happen in a signal handler. */
static struct restart_state {
    const char *program;
    pid_t process; /* a forked compiler must not restart the program */
    bool restarted;
    lb_words command;
    lb_words environment;
    int output;
    int signal_on_orphaning;
    struct sigaction earlier[LB_COUNT(crash_signals)];
    const record *latest;
    void *records_by_key;
    lb_arena keys;
    lb_step steps[MOST_NESTED];
} state;

static pthread_mutex_t steps_lock = PTHREAD_MUTEX_INITIALIZER;
static atomic_size_t depth;
static atomic_uint naps; /* since a step began or ended */

/* ---- What is kept ---- */

static int by_key(const void *a, const void *b) {
    const record *const left = a;
    const record *const right = b;
    const int order = LB_ORDER(left->header.is_loss, right->header.is_loss);
    return order != 0 ? order : strcmp(left->key, right->key);
}

static record *find(const char *key, bool is_loss) {
    const record wanted = {.header.is_loss = is_loss, .key = key};
    record *const *const found = (record **)tfind(&wanted, &state.records_by_key, by_key);
    return found != NULL ? *found : NULL;
}

/* Takes over the value. It is whole by now, since a crash in an allocation hands it on. */
static void put(const char *key, bool is_loss, void *value, size_t bytes) {
    record *kept = find(key, is_loss);
    if (kept == NULL) {
        kept = lb_allocate(1, sizeof *kept);
        *kept = (record){.header = {is_loss, strlen(key), bytes},
                         .value = value,
                         .key = lb_arena_string(&state.keys, key),
                         .earlier = state.latest};
        lb_allocated(tsearch(kept, &state.records_by_key, by_key));
        state.latest = kept;
        return;
    }
    void *const earlier = kept->value;
    kept->value = value;
    kept->header.value_bytes = bytes;
    free(earlier);
}

void lb_keep(const char *key, const void *value, size_t bytes) {
    put(key, false, memcpy(lb_allocate(bytes, 1), value, bytes), bytes);
}

const void *lb_kept(const char *key, size_t *bytes) {
    const record *const found = find(key, false);
    if (bytes != NULL) {
        *bytes = found != NULL ? found->header.value_bytes : 0;
    }
    return found != NULL ? found->value : NULL;
}

const lb_loss *lb_step_loss(const char *name) {
    const record *const found = state.restarted ? find(name, true) : NULL;
    return found != NULL ? found->value : NULL;
}

static bool hand_over(const record *kept) {
    const record_header *const header = &kept->header;
    return write(HANDOVER_FILE, header, sizeof *header) == sizeof *header &&
           write(HANDOVER_FILE, kept->key, header->key_bytes) == (ssize_t)header->key_bytes &&
           write(HANDOVER_FILE, kept->value, header->value_bytes) == (ssize_t)header->value_bytes;
}

static bool take_over(void) {
    bool ok = lseek(HANDOVER_FILE, 0, SEEK_SET) == 0;
    for (record_header header; ok && read(HANDOVER_FILE, &header, sizeof header) > 0;) {
        char *const key = lb_allocate(header.key_bytes + 1, 1);
        void *const value = lb_allocate(header.value_bytes, 1);
        ok = read(HANDOVER_FILE, key, header.key_bytes) == (ssize_t)header.key_bytes &&
             read(HANDOVER_FILE, value, header.value_bytes) == (ssize_t)header.value_bytes;
        put(key, header.is_loss, value, header.value_bytes);
        free(key);
    }
    return close(HANDOVER_FILE) == 0 && ok;
}

/* ---- Restarting ---- */

/* `loss` may be NULL. */
_Noreturn static void restart_with(const record *loss) {
    if (lb_stop_signal() != 0) {
        _exit(LB_EXIT_SIGNAL + lb_stop_signal());
    }
    /* The driver lets go of the card when its files are closed. */
    for (int file = STDERR_FILENO + 1; file < MOST_FILES; file++) {
        (void)fcntl(file, F_SETFD, FD_CLOEXEC);
    }
    bool ok = dup2(state.output, STDOUT_FILENO) >= 0 &&
              dup2(memfd_create("launchbench", MFD_CLOEXEC), HANDOVER_FILE) >= 0 &&
              fcntl(HANDOVER_FILE, F_SETFD, 0) == 0 && (loss == NULL || hand_over(loss));
    for (const record *kept = state.latest; ok && kept != NULL; kept = kept->earlier) {
        ok = hand_over(kept);
    }
    if (ok) {
        /* That setting belongs to a thread, and this may be another. */
        (void)prctl(PR_SET_PDEATHSIG, state.signal_on_orphaning);
        execve("/proc/self/exe", state.command.items, state.environment.items);
    }
    dprintf(STDERR_FILENO, "%s: cannot restart itself: %s\n", state.program, strerror(errno));
    _exit(LB_EXIT_FAILED);
}

void lb_restart(void) {
    fflush(NULL);
    restart_with(NULL);
}

void lb_step_lose(const char *cause, int kind) {
    const lb_step *const step = &state.steps[depth - 1];
    lb_loss loss = {.kind = kind, .seconds = nap_s * naps};
    char name[1024];
    snprintf(name, sizeof name, "%s", step->name);
    snprintf(loss.cause, sizeof loss.cause, "%s", lb_or(step->trouble, cause));
    dprintf(STDERR_FILENO, "%s%s: restarting without %s\n", isatty(STDERR_FILENO) ? "\r\033[K" : "",
            state.program, name);
    restart_with(&(record){{true, strlen(name), sizeof loss}, name, &loss, NULL});
}

/* ---- Watching ---- */

void lb_step_begin(lb_step step) {
    pthread_mutex_lock(&steps_lock);
    state.steps[depth] = step;
    depth++;
    naps = 0;
    pthread_mutex_unlock(&steps_lock);
}

void lb_step_end(void) {
    pthread_mutex_lock(&steps_lock);
    depth--;
    naps = 0;
    pthread_mutex_unlock(&steps_lock);
}

static bool is_within_step(void) {
    return depth > 0 && getpid() == state.process;
}

_Noreturn static void *watch_for_hangs(void *unused) {
    (void)unused;
    for (;;) {
        nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * nap_s)}, NULL);
        pthread_mutex_lock(&steps_lock);
        /* The first nap had begun before the step did. */
        if (is_within_step() && nap_s * naps++ >= state.steps[depth - 1].limit_s) {
            char cause[128];
            snprintf(cause, sizeof cause,
                     "it did not end within %g s; if it is slow and not hung, raise --timeout",
                     state.steps[depth - 1].limit_s);
            lb_step_lose(cause, 0);
        }
        pthread_mutex_unlock(&steps_lock);
    }
}

static void on_crash(int number) {
    if (is_within_step()) {
        char cause[128];
        snprintf(cause, sizeof cause, "it crashed with signal %d (%s)", number, strsignal(number));
        lb_step_lose(cause, 0);
    }
    (void)raise(number);
}

static void on_exiting(int code, void *unused) {
    (void)unused;
    if (is_within_step()) {
        char cause[128];
        snprintf(cause, sizeof cause, "it called exit(%d)", code);
        fflush(NULL);
        lb_step_lose(cause, 0);
    }
}

static bool start_watching(void) {
    static bool started;
    static char spare_stack[1 << 16]; /* for a crash that overflowed the usual one */
    const struct sigaction action = {.sa_handler = on_crash,
                                     .sa_flags = (int)(SA_ONSTACK | SA_NODEFER | SA_RESETHAND)};
    for (size_t i = 0; i < LB_COUNT(crash_signals); i++) {
        sigaction(crash_signals[i], &action, &state.earlier[i]);
    }
    pthread_t watcher;
    started =
        started ||
        (sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL) == 0 &&
         on_exit(on_exiting, NULL) == 0 &&
         pthread_create(&watcher, NULL, watch_for_hangs, NULL) == 0);
    return started;
}

/* The command line is the system's, since main() may have taken words of its own from argv. */
static bool note_command(lb_error *error) {
    lb_text line = {0};
    const bool ok = lb_read_file("/proc/self/cmdline", &line, error);
    for (size_t at = 0; at < line.length; at += strlen(line.bytes + at) + 1) {
        lb_words_addf(&state.command, "%s", line.bytes + at);
    }
    lb_text_free(&line);
    for (char *const *variable = environ; *variable != NULL; variable++) {
        lb_words_addf(&state.environment, "%s", *variable);
    }
    lb_words_addf(&state.environment, "%s=1", handover_variable);
    return ok;
}

bool lb_restarts_begin(const char *program, lb_error *error) {
    depth = 0;
    state = (struct restart_state){.program = program,
                                   .process = getpid(),
                                   .restarted = getenv(handover_variable) != NULL,
                                   .output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)};
    unsetenv(handover_variable);
    (void)prctl(PR_GET_PDEATHSIG, &state.signal_on_orphaning);
    if (state.restarted) {
        (void)prctl(PR_SET_NAME, program); /* or ps would show "exe" */
    }
    return (start_watching() || LB_FAIL(error, "cannot start a thread")) && note_command(error) &&
           (!state.restarted || take_over() ||
            LB_FAIL(error, "%s is set, and no earlier process handed anything over",
                    handover_variable));
}

static void free_record(void *kept) {
    free(((record *)kept)->value);
    free(kept);
}

void lb_restarts_end(void) {
    for (size_t i = 0; i < LB_COUNT(crash_signals); i++) {
        sigaction(crash_signals[i], &state.earlier[i], NULL);
    }
    tdestroy(state.records_by_key, free_record);
    lb_arena_free(&state.keys);
    close(state.output);
    lb_words_free(&state.command);
    lb_words_free(&state.environment);
    state = (struct restart_state){0};
}

bool lb_is_restarted(void) {
    return state.restarted;
}
