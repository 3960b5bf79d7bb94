/* The kernels that a program launched. Each of its processes keeps a file of its own. */
#ifndef LB_SWEEP_COMMON_KERNEL_LIST_H
#define LB_SWEEP_COMMON_KERNEL_LIST_H

#include "base/memory.h"
#include "sweep/common/shape.h"

#define LB_LIST_PREFIX "kernels-"
#define LB_CAPTURE_PREFIX "launch-" /* of the folders beside the lists */

/* For FNM_EXTMATCH. The user's program may write files of its own into a folder that is kept. */
#define LB_LIST_NAMES LB_LIST_PREFIX "+([0-9]).+([0-9]).csv"
#define LB_CAPTURE_NAMES LB_CAPTURE_PREFIX "+([0-9]).+([0-9])-+([0-9])"

/* Launches of one kernel with one block size, that took about equally long. */
typedef struct lb_listed_launches {
    const char *symbol;
    const char *kernel;  /* demangled */
    const char *capture; /* the folder of a launch that was captured, and is still kept */
    const char *refusal; /* why the last attempt to capture such a launch failed */
    lb_shape shape;      /* the grid and the shared memory are examples */
    uint64_t grid_divisor[2];
    uint64_t is_wanted; /* 1 unless --kernel leaves it out */
    uint64_t direct;    /* launches that no graph made, whether timed or not */
    uint64_t timed;
    uint64_t time_ns;
    uint64_t place;    /* of one captured launch, among its kernel's, from 1; otherwise 0 */
    uint64_t is_named; /* by --launch */
} lb_listed_launches;

/* Start from {0}. */
typedef struct lb_kernel_list {
    lb_listed_launches *items; /* by symbol, then by block, then with later captures first */
    size_t count;
    size_t capacity;
    lb_arena strings;
} lb_kernel_list;

extern const char lb_kernel_list_header[];
void lb_kernel_list_format(lb_text *text, const lb_listed_launches *launches);

/* Reads the lists in a folder, which may have none. A capture disturbs the cache, so a captured
 * launch is given the time of others like it, if there are any. Free the list after a failure too.
 */
bool lb_kernel_list_read(lb_kernel_list *list, const char *folder, lb_error *error);
void lb_kernel_list_free(lb_kernel_list *list);

/* Neighbouring items. */
typedef struct lb_launch_group {
    const lb_listed_launches *items;
    size_t count;
    double time_us;
    uint64_t direct;
    uint64_t timed;
} lb_launch_group;

lb_launch_group lb_all_launches(const lb_kernel_list *list);

/* Moves the first kernel's items out of `rest`, or only those with its first block size. False when
 * none is left. */
bool lb_next_launches(lb_launch_group *rest, bool by_block, lb_launch_group *group);

#endif
