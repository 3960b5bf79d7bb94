/* The kernels that a sweep answers for. */
#ifndef LB_SWEEP_COMMAND_KERNELS_H
#define LB_SWEEP_COMMAND_KERNELS_H

#include "sweep/common/job.h"
#include "sweep/common/kernel_list.h"

typedef struct lb_swept_kernel {
    const char *symbol;
    const char *kernel;   /* demangled */
    lb_capture_name name; /* short, and unlike any other's */
    lb_shape shape;       /* of the launch that is timed */
    double time_us;       /* of all its launches; this and the next are 0 if unknown */
    uint64_t launches;    /* with that block */
    uint64_t timed;       /* launches, with any block */
    bool has_twin;        /* another has the same name but for a number */
    bool has_other_blocks;
    bool is_in_graph; /* a graph also launches it, and --confirm cannot change that */
    double missed_us; /* of launches that were far longer than any that was captured; or 0 */
    lb_sweep_job job; /* without captures if it cannot be swept */
    lb_kernel_finding finding;

    /* With the advice in place. */
    double confirmed_us;
    uint64_t confirmed_timed;
    bool was_changed;
} lb_swept_kernel;

/* Start from {0}. */
typedef struct lb_swept_program {
    lb_swept_kernel *kernels; /* the heaviest first */
    size_t count;
    size_t capacity;
    double time_us; /* of all kernels, swept or not */
    lb_kernel_list list;

    const char *status; /* "exit code 0"; NULL unless the program ran */
    bool drained_input; /* it read from a pipe, and so cannot have the same input again */
    const char *confirmed_status;
    double confirmed_us;
    lb_arena strings;
} lb_swept_program;

/* Chooses among the kernels of the program's list, whose captures are in `folder`. `launch` is that
 * of --launch, or 0; with a pattern it counts among all the kernels that match. */
void lb_choose_kernels(lb_swept_program *program, const char *folder, uint64_t launch,
                       bool has_pattern);

/* The same for a folder that --keep made, or for one capture. It checks them for damage. */
bool lb_read_kept(lb_swept_program *program, const char *folder, lb_error *error);

/* Removes the captures that no kernel's job has, and the lists too if that leaves none. */
void lb_drop_unused(const lb_swept_program *program, const char *folder);

/* Takes the times of a run with the advice in place. */
void lb_note_confirmed(lb_swept_program *program, const lb_kernel_list *list);

void lb_swept_program_free(lb_swept_program *program);

#endif
