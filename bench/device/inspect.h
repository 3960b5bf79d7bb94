#ifndef LB_DEVICE_INSPECT_H
#define LB_DEVICE_INSPECT_H

#include "device/device.h"

/* Fills the row's columns from `blocks` to `waves`, from a launch that was seen. */
void lb_inspect(const lb_device *device, const lb_kernel_launch *launch, lb_row *row);

#endif
