/* A captured kernel launch: a folder of one description and four data files. docs/sweep.md gives
 * the format. */
#ifndef LB_SWEEP_COMMON_CAPTURE_H
#define LB_SWEEP_COMMON_CAPTURE_H

#include "base/file.h"
#include "base/memory.h"
#include "sweep/common/shape.h"

#define LB_CAPTURE_DESCRIPTION "capture.csv"

enum {
    LB_CAPTURE_FORMAT = 2, /* 1 is the same, without regions on the host */
    LB_MOST_REGIONS = 8000,
    LB_MOST_FOREIGN = 64,
    LB_MOST_ATTRIBUTES = 16,
    LB_MOST_ARGUMENT_BYTES = 32768,
    LB_CAPTURE_CHUNK = 4 * 1024 * 1024, /* memory goes to and from the files in pieces this large */
};

typedef enum lb_capture_part {
    LB_CODE,      /* the module, as a cubin */
    LB_ARGUMENTS, /* laid out as the kernel takes them */
    LB_BEFORE,    /* every region in turn, each padded with zeros to a multiple of 8 bytes */
    LB_AFTER,     /* the changed part of each, likewise */
    LB_CAPTURE_PARTS,
} lb_capture_part;

extern const char *const lb_capture_files[LB_CAPTURE_PARTS];

/* An allocation, or a variable of the module. */
typedef struct lb_region {
    uint64_t address;
    uint64_t bytes;
    uint64_t changed_from; /* the launch changed nothing outside this part */
    uint64_t changed_bytes;
    const char *variable; /* its symbol; "" for an allocation */
    bool is_on_host;      /* mapped host memory */
} lb_region;

/* One of the driver's settings, by its number in cuda.h. */
typedef struct lb_attribute {
    uint64_t id;
    uint64_t value[4];
} lb_attribute;

typedef struct lb_attributes {
    lb_attribute items[LB_MOST_ATTRIBUTES];
    uint64_t count;
} lb_attributes;

/* Start from {0}. */
typedef struct lb_capture {
    const char *symbol;
    const char *kernel; /* demangled */
    const char *program;
    const char *device;
    const char *uuid;
    const char *doubts; /* what may keep it from being replayed, in words */

    uint64_t launch;       /* among the kernel's launches, from 1 */
    uint64_t architecture; /* 90 for sm_90 */
    lb_shape shape;
    uint64_t cache_config;
    lb_attributes launch_attributes;
    lb_attributes function_attributes;
    lb_attributes limits;

    lb_region *regions; /* in the order of their addresses */
    uint64_t region_count;

    /* Addresses of memory that was not captured. The replay keeps them empty, so that a kernel
     * which follows a pointer there faults. */
    uint64_t foreign[LB_MOST_FOREIGN];
    uint64_t foreign_count;

    uint64_t part_bytes[LB_CAPTURE_PARTS];
    uint64_t part_digests[LB_CAPTURE_PARTS];
    lb_arena memory; /* of a capture that was read */
} lb_capture;

/* Continues the digest `before`, which starts at 0. Every piece of a file but the last must be a
 * multiple of 8 bytes. It notices damage, and is no defence against forgery. */
uint64_t lb_capture_digest(uint64_t before, const void *bytes, size_t length);

/* A digest of all that a replay depends on. It is of the values, and not of the file's bytes, so
 * it survives a spreadsheet. */
uint64_t lb_capture_checksum(const lb_capture *capture);

uint64_t lb_padded(uint64_t bytes);
size_t lb_next_chunk(uint64_t bytes_left);

/* Adds the text of capture.csv. */
void lb_capture_format(lb_text *text, const lb_capture *capture);

/* Reads the description, and checks it and the other files' sizes. Free it after a failure too. */
bool lb_capture_read(lb_capture *capture, const char *folder, lb_error *error);

/* Reads every byte of the other files, and checks their digests. */
bool lb_capture_verify(const lb_capture *capture, const char *folder, lb_error *error);

/* Fails unless the captured machine code is for that card. */
bool lb_capture_suits(const lb_capture *capture, int architecture, const char *card,
                      lb_error *error);

typedef struct lb_capture_name {
    char text[48];
} lb_capture_name;

/* The kernel's name without its scopes, template arguments and parameters: "saxpy". */
lb_capture_name lb_kernel_short_name(const char *kernel);

/* Removes a folder with all that is in it. */
void lb_remove_tree(const char *folder);

void lb_capture_free(lb_capture *capture);

#endif
