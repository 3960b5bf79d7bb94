/* The harness's own reads and writes of a workspace's arrays. An error fails the point. */
#ifndef LB_HARNESS_MEMORY_ACCESS_H
#define LB_HARNESS_MEMORY_ACCESS_H

#include "harness/state/point.h"

/* Copies between host and device, in either direction. */
bool lb_workspace_transfer(lb_point *point, void *to, const void *from, size_t bytes);

/* Whether some bytes at this address may be read: fails the point for NULL, and for a range that
 * runs past the end of an array. */
bool lb_workspace_holds(lb_point *point, const void *device, size_t count, size_t element_bytes);

/* The same, and notes that a check reads the array. */
bool lb_workspace_read(lb_point *point, const void *device, size_t count, size_t element_bytes);

/* Adds every array of that use to a checksum in device memory. */
void lb_workspace_checksum(lb_point *point, lb_array_use use, lb_checksum *checksum);

void lb_fill_array(lb_point *point, const lb_allocation *array, int byte);

/* Fills each output with its `poison`, or with one byte. */
void lb_workspace_poison(lb_point *point);
void lb_workspace_fill_outputs(lb_point *point, int byte);

/* Gives zeroed device memory for the harness's own kernels to report in, and afterwards a host
 * copy of it. Each is NULL if the point has failed. */
void *lb_readback_begin(lb_point *point, size_t bytes);
const void *lb_readback_end(lb_point *point, size_t bytes);

#endif
