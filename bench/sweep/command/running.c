#include "sweep/command/running.h"

#include "base/process.h"
#include "base/stop.h"
#include "base/terminal.h"
#include "model/run_options.h"
#include "sweep/command/kernel_table.h"
#include "sweep/common/injection.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

static const char injection[] = "CUDA_INJECTION64_PATH";

static bool check_pattern(const char *pattern, lb_error *error) {
    lb_text regex = {0};
    const bool ok = lb_add_kernel_pattern(&regex, pattern, error);
    lb_text_free(&regex);
    return ok;
}

bool lb_sweep_request_read(lb_sweep_request *request, const lb_arguments *arguments,
                           bool has_program, lb_error *error) {
    *request = (lb_sweep_request){arguments, lb_argument(arguments, "--kernel"), .limit_gb = 16,
                                  .wait_s = 60, .input = lseek(STDIN_FILENO, 0, SEEK_CUR)};
    return (request->pattern == NULL || check_pattern(request->pattern, error)) &&
           lb_argument_integer(arguments, "--launch", 1, INT32_MAX, &request->launch, error) &&
           lb_argument_real(arguments, "--limit", 1e-6, 1e6, &request->limit_gb, error) &&
           lb_argument_real(arguments, "--timeout", 0.1, LB_MOST_TIMEOUT_S, &request->wait_s,
                            error) &&
           (!has_program || lb_or(getenv(injection), NULL) == NULL ||
            LB_FAIL(error, "%s is set already, and the driver loads only one such tool; unset it",
                    injection));
}

static bool set_variable(const char *name, const char *value, lb_error *error) {
    return (value != NULL ? setenv(name, value, 1) : unsetenv(name)) == 0 ||
           LB_FAIL(error, "cannot set %s: %s", name, strerror(errno));
}

static bool give_order(const lb_sweep_request *request, const lb_path *folder, size_t advised,
                       lb_error *error) {
    const lb_order order = {.folder = *folder,
                            .advised = advised,
                            .launch = (uint64_t)request->launch,
                            .limit_bytes = (uint64_t)round(1e9 * request->limit_gb),
                            .wait_s = request->wait_s,
                            .all_memory = lb_given(request->arguments, "--all-memory")};
    lb_text regex = {0};
    const bool ok =
        (request->pattern == NULL || lb_add_kernel_pattern(&regex, request->pattern, error)) &&
        lb_record_save(request->work.text, LB_WORK_ORDER, &order, sizeof order, error) &&
        set_variable(LB_ENV_PATTERN, regex.bytes, error) &&
        set_variable(LB_ENV_WORK, request->work.text, error) &&
        set_variable(injection, request->library.text, error);
    lb_text_free(&regex);
    return ok;
}

/* Gives how it ended, or NULL. */
static const char *run_program(const lb_sweep_request *request, const lb_path *folder,
                               size_t advised, lb_arena *strings, lb_error *error) {
    lb_words words = {0};
    lb_child child = {0};
    for (size_t i = 0; lb_argument_at(request->arguments, NULL, i) != NULL; i++) {
        lb_words_addf(&words, "%s", lb_argument_at(request->arguments, NULL, i));
    }
    const bool ran = give_order(request, folder, advised, error) &&
                     (lb_stop_signal() == 0 || LB_FAIL(error, "stopped")) &&
                     lb_child_run(&child, &words, LB_SHARE_TERMINAL, HUGE_VAL, error);
    unsetenv(injection);
    lb_words_free(&words);
    const char *const status =
        child.signal != 0
            ? lb_arena_printf(strings, "signal %d (%s)", child.signal, strsignal(child.signal))
            : lb_arena_printf(strings, "exit code %d", child.exit_code);
    lb_child_free(&child);
    return ran ? status : NULL;
}

/* Shares of a time that was seen only in part would mislead. */
static bool check_watched(const lb_sweep_request *request, lb_error *error) {
    lb_path path;
    lb_text refusal = {0};
    const bool ok = lb_path_format(&path, error, "%s/" LB_WORK_REFUSAL, request->work.text) &&
                    (!lb_is_file(path.text) || (lb_read_file(path.text, &refusal, error) &&
                                                LB_FAIL(error, "%s", lb_text_string(&refusal))));
    lb_text_free(&refusal);
    return ok;
}

/* Becomes readable once something has read from standard input. */
static int watch_input(void) {
    const int watch = inotify_init1(IN_CLOEXEC);
    (void)inotify_add_watch(watch, "/proc/self/fd/0", IN_ACCESS);
    return watch;
}

bool lb_run_and_capture(const lb_sweep_request *request, lb_swept_program *program,
                        lb_error *error) {
    const char *const name = lb_argument(request->arguments, NULL);
    const char *const folder = request->captures.text;
    struct pollfd reads = {.fd = watch_input(), .events = POLLIN};
    program->status = run_program(request, &request->captures, 0, &program->strings, error);
    program->drained_input = request->input < 0 && !isatty(STDIN_FILENO) && poll(&reads, 1, 0) > 0;
    close(reads.fd);
    if (program->status == NULL || !check_watched(request, error) ||
        !lb_kernel_list_read(&program->list, folder, error)) {
        return false;
    }
    if (program->list.count == 0) {
        return LB_FAIL(error,
                       "%s launched no kernel, so there is nothing to sweep; it ended with %s",
                       name, program->status);
    }
    lb_choose_kernels(program, folder, (uint64_t)request->launch, request->pattern != NULL);
    if (program->count == 0) {
        lb_print_kernels(stderr, &program->list);
        return LB_FAIL(error, "no kernel's name matches '%.200s'", request->pattern);
    }
    return true;
}

bool lb_run_with_advice(const lb_sweep_request *request, lb_swept_program *program,
                        lb_error *error) {
    lb_kernel_advice *const advice =
        lb_arena_array(&program->strings, program->count, sizeof *advice);
    size_t count = 0;
    for (const lb_swept_kernel *each = program->kernels; each < program->kernels + program->count;
         each++) {
        const uint64_t *const block = each->shape.block;
        if (each->finding.verdict == LB_KERNEL_GAINS) {
            advice[count++] = (lb_kernel_advice){
                lb_symbol_digest(each->symbol), {block[0], block[1], block[2]}, each->finding.rule};
        }
    }
    if (count == 0) {
        return true;
    }
    if (program->drained_input) {
        return LB_FAIL(error,
                       "--confirm cannot give the program the input that it read from a pipe; "
                       "redirect that from a file, with <FILE");
    }
    lb_print_line(stderr, "Running the program again, with the advice in place");
    (void)lseek(STDIN_FILENO, request->input, SEEK_SET);
    const char *const work = request->work.text;
    lb_kernel_list list = {0};
    const char *const status =
        lb_record_save(work, LB_WORK_ADVICE, advice, count * sizeof *advice, error)
            ? run_program(request, &request->work, count, &program->strings, error)
            : NULL;
    const bool ok =
        status != NULL && check_watched(request, error) && lb_kernel_list_read(&list, work, error);
    if (ok && lb_stop_signal() == 0) {
        program->confirmed_status = status;
        lb_note_confirmed(program, &list);
    }
    lb_kernel_list_free(&list);
    return ok;
}
