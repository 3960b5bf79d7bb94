#include "sweep/command/kernels.h"

#include <ctype.h>
#include <dirent.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double least_share = 0.05;

/* Launches whose times are within this factor count as alike. */
static const double alike = 1.3;

static const lb_listed_launches *end_of(lb_launch_group group) {
    return group.items + group.count;
}

static const lb_listed_launches *named_in(lb_launch_group group) {
    for (const lb_listed_launches *each = group.items; each < end_of(group); each++) {
        if (each->is_named) {
            return each;
        }
    }
    return NULL;
}

/* Advice is for one block size, since another is usually another line of the source. */
static lb_launch_group main_site(lb_launch_group kernel) {
    lb_launch_group best = {.items = kernel.items};
    for (lb_launch_group site; lb_next_launches(&kernel, true, &site);) {
        if (named_in(site) != NULL) {
            return site;
        }
        best = best.count == 0 || site.time_us > best.time_us ? site : best;
    }
    return best;
}

static double distance(const lb_job_capture *capture, double time_us) {
    return capture->program_us > 0 ? fabs(log(capture->program_us / time_us)) : 1e9;
}

/* Later captures come first, and take the launches that they are about as near to as any. */
static void share_out(lb_sweep_job *job, lb_launch_group site, double kernel_us) {
    for (const lb_listed_launches *each = site.items; each < end_of(site); each++) {
        if (each->timed == 0 || each->time_ns == 0) {
            continue;
        }
        const double mean_us = 1e-3 * (double)each->time_ns / (double)each->timed;
        lb_job_capture *nearest = job->captures;
        for (lb_job_capture *other = nearest; other < job->captures + job->count; other++) {
            if (distance(other, mean_us) < distance(nearest, mean_us) - log(alike)) {
                nearest = other;
            }
        }
        nearest->share += 1e-3 * (double)each->time_ns / kernel_us;
    }
}

static double missed_us(const lb_sweep_job *job, lb_launch_group site) {
    double captured_us = 0;
    double longest_us = 0;
    for (size_t i = 0; i < job->count; i++) {
        captured_us = fmax(captured_us, job->captures[i].program_us);
    }
    for (const lb_listed_launches *each = site.items; each < end_of(site); each++) {
        longest_us = fmax(longest_us, 1e-3 * (double)each->time_ns / fmax((double)each->timed, 1));
    }
    return longest_us > 2 * captured_us ? longest_us : 0;
}

static void swap_captures(lb_sweep_job *job, const lb_listed_launches **lines, size_t other) {
    const lb_job_capture capture = job->captures[0];
    const lb_listed_launches *const line = lines[0];
    job->captures[0] = job->captures[other];
    job->captures[other] = capture;
    lines[0] = lines[other];
    lines[other] = line;
}

static void make_job(lb_swept_kernel *kernel, lb_launch_group site, const char *folder) {
    lb_sweep_job *const job = &kernel->job;
    const lb_listed_launches *lines[LB_MOST_CAPTURES] = {0};
    for (const lb_listed_launches *each = site.items; each < end_of(site); each++) {
        lb_job_capture capture = {.launch = each->place,
                                  .program_us = 1e-3 * (double)each->time_ns};
        lb_error too_long;
        for (size_t d = 0; d < 2; d++) {
            job->grid_divisor[d] = lb_common_divisor(each->grid_divisor[d], job->grid_divisor[d]);
        }
        /* With many processes there are more, and the earliest takes the last place. */
        if (each->capture[0] != '\0' &&
            lb_path_format(&capture.folder, &too_long, "%s/%s", folder, each->capture) &&
            lb_is_folder(capture.folder.text)) {
            job->count -= job->count == LB_MOST_CAPTURES ? 1 : 0;
            lines[job->count] = each;
            job->captures[job->count++] = capture;
            if (each->is_named) {
                swap_captures(job, lines, job->count - 1);
            }
        }
    }
    if (job->count == 0) {
        return;
    }
    share_out(job, site, kernel->time_us);
    for (size_t i = 1; i < job->count && !lines[0]->is_named; i++) {
        if (job->captures[i].share > job->captures[0].share) {
            swap_captures(job, lines, i);
        }
    }
    kernel->shape = lines[0]->shape;
    kernel->missed_us = missed_us(job, site);
}

static void refuse(lb_swept_kernel *kernel, const char *reason) {
    kernel->job.count = 0;
    kernel->finding = (lb_kernel_finding){.verdict = LB_KERNEL_UNSWEPT, .exit_code = LB_EXIT_USAGE};
    lb_error_set(&kernel->finding.reason, "%s", reason);
}

/* Why a launch that was to be captured is not there; NULL if all are. */
static const char *why_incomplete(lb_launch_group site, const lb_sweep_job *job) {
    size_t listed = 0;
    for (const lb_listed_launches *each = site.items; each < end_of(site); each++) {
        if (each->refusal[0] != '\0') {
            return each->refusal;
        }
        listed += each->capture[0] != '\0' ? 1 : 0;
    }
    if (job->count == 0) {
        return site.direct == 0
                   ? "it is launched from a CUDA graph, and those launches cannot be captured"
                   : "none of its launches was captured; name it with --kernel";
    }
    return job->count < listed && job->count < LB_MOST_CAPTURES ? "one of its captures is missing"
                                                                : NULL;
}

static lb_swept_kernel kernel_of(lb_launch_group all, const char *folder) {
    const lb_launch_group site = main_site(all);
    const lb_listed_launches *const named = named_in(site);
    lb_swept_kernel kernel = {.symbol = all.items->symbol,
                              .kernel = all.items->kernel,
                              .shape = end_of(site)[-1].shape,
                              .time_us = all.time_us,
                              .launches = site.direct,
                              .timed = all.timed,
                              .is_in_graph = site.timed > site.direct,
                              .has_other_blocks = site.count < all.count};
    make_job(&kernel, site, folder);
    /* Advice must hold on all of them, unless the user has chosen one. */
    const char *const lack = why_incomplete(site, &kernel.job);
    if (named != NULL && named->capture[0] == '\0') {
        refuse(&kernel, lb_or(lack, "the launch that --launch names was not captured"));
    } else if (lack != NULL && (named == NULL || kernel.job.count == 0)) {
        refuse(&kernel, lack);
    }
    return kernel;
}

static int by_time(const void *a, const void *b) {
    return LB_ORDER(((const lb_swept_kernel *)b)->time_us, ((const lb_swept_kernel *)a)->time_us);
}

/* Instances of a template have one short name, so later ones are numbered. A scenario's name is
 * shorter, and so may need a number where the kernel's does not. */
static void name_kernels(lb_swept_program *program) {
    for (lb_swept_kernel *each = program->kernels; each < program->kernels + program->count;
         each++) {
        const lb_capture_name name = lb_kernel_short_name(each->kernel);
        unsigned twins = 0;
        for (lb_swept_kernel *other = program->kernels; other < each; other++) {
            const lb_capture_name others = lb_kernel_short_name(other->kernel);
            twins += strncasecmp(others.text, name.text, 22) == 0;
            if (strncmp(others.text, name.text, 32) == 0) {
                other->has_twin = each->has_twin = true;
            }
        }
        char number[4] = "";
        if (twins > 0) {
            snprintf(number, sizeof number, "-%u", (twins + 1) % 100);
        }
        char *const scenario = each->job.scenario.text;
        snprintf(each->name.text, sizeof each->name.text, "%.32s%s", name.text,
                 each->has_twin ? number : "");
        snprintf(scenario, sizeof each->job.scenario.text, "sweep-%.*s%s", twins > 0 ? 22 : 25,
                 name.text, number);
        for (char *letter = scenario; *letter != '\0'; letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
    }
}

void lb_choose_kernels(lb_swept_program *program, const char *folder, uint64_t launch,
                       bool has_pattern) {
    const lb_launch_group all = lb_all_launches(&program->list);
    double wanted_us = 0;
    double heaviest_us = 0;
    uint64_t wanted_launches = 0;
    for (lb_launch_group rest = all, one; lb_next_launches(&rest, false, &one);) {
        wanted_us += one.items->is_wanted ? one.time_us : 0;
        wanted_launches += one.items->is_wanted ? one.direct : 0;
        heaviest_us = fmax(heaviest_us, one.items->is_wanted ? one.time_us : 0);
    }
    program->time_us = all.time_us;
    const bool one_is_named = has_pattern && named_in(all) != NULL;
    for (lb_launch_group rest = all, one; lb_next_launches(&rest, false, &one);) {
        const bool matters =
            one.items->is_wanted && one.time_us >= fmin(least_share * wanted_us, heaviest_us);
        if (!(one_is_named ? named_in(one) != NULL : matters)) {
            continue;
        }
        lb_swept_kernel kernel = kernel_of(one, folder);
        if (launch > 0 && named_in(one) == NULL && kernel.job.count > 0) {
            const uint64_t made = has_pattern ? wanted_launches : one.direct;
            refuse(&kernel,
                   lb_arena_printf(
                       &program->strings,
                       "there is no launch %" PRIu64 ": the program made %" PRIu64 "%s", launch,
                       made, made >= launch ? ", but each of its processes counts its own" : ""));
        }
        LB_PUSH(program->kernels, program->count, program->capacity, kernel);
    }
    if (program->count > 0) {
        qsort(program->kernels, program->count, sizeof *program->kernels, by_time);
    }
    name_kernels(program);
}

static bool read_one(lb_swept_program *program, const char *folder, lb_error *error) {
    lb_capture capture = {0};
    lb_swept_kernel kernel = {.job = {.captures[0].share = 1, .count = 1}};
    const bool ok = lb_capture_read(&capture, folder, error) &&
                    lb_path_format(&kernel.job.captures[0].folder, error, "%s", folder);
    if (ok) {
        kernel.symbol = lb_arena_string(&program->strings, capture.symbol);
        kernel.kernel = lb_arena_string(&program->strings, capture.kernel);
        kernel.shape = capture.shape;
        kernel.job.captures[0].launch = capture.launch;
        LB_PUSH(program->kernels, program->count, program->capacity, kernel);
        name_kernels(program);
    }
    lb_capture_free(&capture);
    return ok;
}

static bool verify(const char *folder, lb_error *error) {
    lb_capture capture = {0};
    const bool ok =
        lb_capture_read(&capture, folder, error) && lb_capture_verify(&capture, folder, error);
    lb_capture_free(&capture);
    return ok;
}

bool lb_read_kept(lb_swept_program *program, const char *folder, lb_error *error) {
    bool ok = !lb_is_folder(folder) || lb_kernel_list_read(&program->list, folder, error);
    if (ok && program->list.count > 0) {
        lb_choose_kernels(program, folder, 0, false);
        ok = program->count > 0 || LB_FAIL(error, "%s holds no captures", folder);
    } else {
        ok = ok && read_one(program, folder, error);
    }
    for (size_t k = 0; k < program->count; k++) {
        for (size_t i = 0; ok && i < program->kernels[k].job.count; i++) {
            ok = verify(program->kernels[k].job.captures[i].folder.text, error);
        }
    }
    return ok;
}

static bool is_used(const lb_swept_program *program, const char *path) {
    for (size_t k = 0; k < program->count; k++) {
        for (size_t i = 0; i < program->kernels[k].job.count; i++) {
            if (lb_same(program->kernels[k].job.captures[i].folder.text, path)) {
                return true;
            }
        }
    }
    return false;
}

/* By the folder and not by the list, which lacks a capture that the program did not live to finish.
 */
void lb_drop_unused(const lb_swept_program *program, const char *folder) {
    size_t used = 0;
    for (size_t k = 0; k < program->count; k++) {
        used += program->kernels[k].job.count;
    }
    DIR *const listing = opendir(folder);
    for (const struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        lb_path path;
        lb_error too_long;
        if ((fnmatch(LB_CAPTURE_NAMES, entry->d_name, FNM_EXTMATCH) == 0 ||
             (used == 0 && fnmatch(LB_LIST_NAMES, entry->d_name, FNM_EXTMATCH) == 0)) &&
            lb_path_format(&path, &too_long, "%s/%s", folder, entry->d_name) &&
            !is_used(program, path.text)) {
            lb_remove_tree(path.text);
        }
    }
    if (listing != NULL) {
        closedir(listing);
    }
}

static bool shows_advice(lb_launch_group group, const lb_swept_kernel *kernel) {
    const lb_launch_rule *const rule = &kernel->finding.rule;
    for (const lb_listed_launches *each = group.items; each < end_of(group); each++) {
        if (each->timed > 0 && lb_same_extent(each->shape.block, kernel->finding.best.block) &&
            (rule->grid != LB_GRID_CHOSEN || each->shape.grid[0] == rule->blocks)) {
            return true;
        }
    }
    return false;
}

void lb_note_confirmed(lb_swept_program *program, const lb_kernel_list *list) {
    program->confirmed_us = lb_all_launches(list).time_us;
    for (lb_launch_group rest = lb_all_launches(list), one; lb_next_launches(&rest, false, &one);) {
        for (size_t k = 0; k < program->count; k++) {
            lb_swept_kernel *const kernel = &program->kernels[k];
            if (lb_same(kernel->symbol, one.items->symbol)) {
                kernel->confirmed_us = one.time_us;
                kernel->confirmed_timed = one.timed;
                kernel->was_changed = shows_advice(one, kernel);
            }
        }
    }
}

void lb_swept_program_free(lb_swept_program *program) {
    free(program->kernels);
    lb_kernel_list_free(&program->list);
    lb_arena_free(&program->strings);
    *program = (lb_swept_program){0};
}
