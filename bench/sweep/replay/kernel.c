#include "sweep/replay/kernel.h"

#include "sweep/common/cubin.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* As cuda.h numbers them, from CUDA 12.8 and 13.2. */
enum {
    PREFERRED_CLUSTER_DIMENSION = 11,
    PORTABLE_CLUSTER_SIZE_MODE = 17,
    ALLOW_NON_PORTABLE = 2,
};

FILE *lb_part_open(const char *folder, lb_capture_part part, lb_error *error) {
    lb_path path;
    if (!lb_path_format(&path, error, "%s/%s", folder, lb_capture_files[part])) {
        return NULL;
    }
    FILE *const file = fopen(path.text, "rb");
    if (file == NULL) {
        lb_error_set(error, "cannot read %s: %s", path.text, strerror(errno));
    }
    return file;
}

bool lb_part_read(FILE *file, lb_capture_part part, void *bytes, size_t length, lb_error *error) {
    return fread(bytes, 1, length, file) == length ||
           LB_FAIL(error, "cannot read all of the capture's %s", lb_capture_files[part]);
}

static bool read_whole(const lb_capture *capture, const char *folder, lb_capture_part part,
                       unsigned char **bytes, lb_error *error) {
    const size_t length = capture->part_bytes[part];
    *bytes = calloc(length + 1, 1);
    if (*bytes == NULL) {
        return LB_FAIL(error, "the host has no memory for the %s of %s",
                       lb_show_bytes((double)length).text, lb_capture_files[part]);
    }
    FILE *const file = lb_part_open(folder, part, error);
    if (file == NULL) {
        return false;
    }
    const bool ok = lb_part_read(file, part, *bytes, length, error);
    fclose(file);
    return ok;
}

/* The runtime numbers its limits as the driver does. Only what differs is set, here and below,
 * since not every card or kernel lets all of it be set. */
static bool set_limits(const lb_attributes *limits, lb_error *error) {
    for (const lb_attribute *limit = limits->items; limit < limits->items + limits->count;
         limit++) {
        size_t now = 0;
        if ((cudaDeviceGetLimit(&now, (enum cudaLimit)limit->id) != cudaSuccess ||
             now != limit->value[0]) &&
            !lb_cuda_succeeded(cudaDeviceSetLimit((enum cudaLimit)limit->id, limit->value[0]),
                               "setting a limit as the program had it", error)) {
            return false;
        }
    }
    return true;
}

static int attribute_of(const lb_kernel *kernel, CUfunction_attribute which) {
    int value = 0;
    return lb_cu.cuFuncGetAttribute(&value, which, kernel->function) == CUDA_SUCCESS ? value : 0;
}

static bool set_attributes(const lb_kernel *kernel, lb_error *error) {
    const lb_capture *const capture = kernel->capture;
    CUresult result = CUDA_SUCCESS;
    for (size_t i = 0; result == CUDA_SUCCESS && i < capture->function_attributes.count; i++) {
        const CUfunction_attribute which =
            (CUfunction_attribute)capture->function_attributes.items[i].id;
        int value = 0;
        memcpy(&value, capture->function_attributes.items[i].value, sizeof value);
        if (attribute_of(kernel, which) != value) {
            result = lb_cu.cuFuncSetAttribute(kernel->function, which, value);
        }
    }
    if (result == CUDA_SUCCESS && capture->cache_config != CU_FUNC_CACHE_PREFER_NONE) {
        result = lb_cu.cuFuncSetCacheConfig(kernel->function, (CUfunc_cache)capture->cache_config);
    }
    return lb_cuda_succeeded((cudaError_t)result,
                             "setting the kernel's attributes as the program had them", error);
}

static void read_launch_attributes(lb_kernel *kernel) {
    const lb_attributes *const list = &kernel->capture->launch_attributes;
    unsigned cluster[] = {(unsigned)attribute_of(kernel, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH),
                          (unsigned)attribute_of(kernel, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT),
                          (unsigned)attribute_of(kernel, CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH)};
    unsigned preferred[LB_COUNT(cluster)] = {0};
    for (size_t i = 0; i < list->count; i++) {
        CUlaunchAttribute *const attribute = &kernel->attributes[i];
        attribute->id = (CUlaunchAttributeID)list->items[i].id;
        memcpy(&attribute->value, list->items[i].value, sizeof list->items[i].value);
        if (attribute->id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION) {
            memcpy(cluster, &attribute->value, sizeof cluster);
        } else if (list->items[i].id == PREFERRED_CLUSTER_DIMENSION) {
            memcpy(preferred, &attribute->value, sizeof preferred);
        } else if (list->items[i].id == PORTABLE_CLUSTER_SIZE_MODE &&
                   list->items[i].value[0] == ALLOW_NON_PORTABLE) {
            /* For the query of resident clusters, which does not see a launch's attributes. */
            (void)lb_cu.cuFuncSetAttribute(kernel->function,
                                           CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1);
        }
    }
    /* A preferred cluster counts only beside a regular one, and is a multiple of that. */
    for (size_t d = 0; d < LB_COUNT(cluster); d++) {
        const unsigned largest = preferred[d] > cluster[d] ? preferred[d] : cluster[d];
        kernel->cluster[d] = cluster[d] > 0 ? largest : 1;
    }
    kernel->most_threads = (uint64_t)attribute_of(kernel, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
    kernel->static_shared_bytes =
        (uint64_t)attribute_of(kernel, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
}

static bool find_variables(lb_kernel *kernel, lb_error *error) {
    const lb_capture *const capture = kernel->capture;
    kernel->addresses = lb_arena_array(&kernel->memory, capture->region_count, sizeof(uint64_t));
    for (size_t i = 0; i < capture->region_count; i++) {
        const lb_region *const region = &capture->regions[i];
        CUdeviceptr address = region->address;
        size_t bytes = region->bytes;
        if (region->variable[0] != '\0' &&
            (lb_cu.cuModuleGetGlobal(&address, &bytes, kernel->module, region->variable) !=
                 CUDA_SUCCESS ||
             bytes != region->bytes)) {
            return LB_FAIL(error, "the captured code lacks the variable %s", region->variable);
        }
        kernel->addresses[i] = address;
    }
    return true;
}

static int by_place(const void *word, const void *candidate) {
    const uint64_t address = *(const uint64_t *)word;
    const lb_region *const region = candidate;
    return (address >= region->address + region->bytes) - (address < region->address);
}

/* An address just past the end of a variable belongs to it, unless the next begins there. */
void lb_kernel_relocate(const lb_kernel *kernel, void *bytes, size_t length) {
    const lb_capture *const capture = kernel->capture;
    for (size_t at = 0; at + sizeof(uint64_t) <= length; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (char *)bytes + at, sizeof word);
        const lb_region *region =
            bsearch(&word, capture->regions, capture->region_count, sizeof *region, by_place);
        if (region == NULL) {
            region = bsearch(&(uint64_t){word - 1}, capture->regions, capture->region_count,
                             sizeof *region, by_place);
        }
        if (region != NULL) {
            word += kernel->addresses[region - capture->regions] - region->address;
            memcpy((char *)bytes + at, &word, sizeof word);
        }
    }
}

static bool read_arguments(lb_kernel *kernel, const char *folder, lb_error *error) {
    const size_t length = kernel->capture->part_bytes[LB_ARGUMENTS];
    if (!read_whole(kernel->capture, folder, LB_ARGUMENTS, &kernel->argument_bytes, error)) {
        return false;
    }
    kernel->arguments = (void **)lb_arena_array(&kernel->memory, length + 1, sizeof(void *));
    kernel->argument_sizes = lb_arena_array(&kernel->memory, length + 1, sizeof(size_t));
    lb_kernel_relocate(kernel, kernel->argument_bytes, length);
    size_t offset = 0;
    size_t bytes = 0;
    for (size_t i = 0;
         lb_cu.cuFuncGetParamInfo(kernel->function, i, &offset, &bytes) == CUDA_SUCCESS; i++) {
        if (i > length || offset + bytes > length) {
            return LB_FAIL(error, "the kernel takes more arguments than were captured");
        }
        kernel->arguments[i] = kernel->argument_bytes + offset;
        kernel->argument_sizes[kernel->argument_count++] = bytes;
    }
    return true;
}

bool lb_kernel_load(lb_kernel *kernel, const lb_capture *capture, const char *folder,
                    lb_error *error) {
    *kernel = (lb_kernel){.capture = capture};
    if (!read_whole(capture, folder, LB_CODE, &kernel->image, error) ||
        !set_limits(&capture->limits, error) ||
        !lb_cuda_succeeded(
            lb_module_load(kernel->image, capture->symbol, &kernel->module, &kernel->function),
            "loading the captured code", error) ||
        !set_attributes(kernel, error)) {
        return false;
    }
    read_launch_attributes(kernel);
    kernel->adds_no_reals = lb_cubin_adds_no_reals(kernel->image, capture->part_bytes[LB_CODE],
                                                   capture->symbol, (int)capture->architecture);
    return find_variables(kernel, error) && read_arguments(kernel, folder, error);
}

/* False unless it could be a whole number. */
static bool read_number(const lb_kernel *kernel, uint64_t number, int64_t *value) {
    const size_t bytes = number <= kernel->argument_count ? kernel->argument_sizes[number - 1] : 0;
    *value = 0;
    if (bytes != 2 && bytes != 4 && bytes != 8) {
        return false;
    }
    memcpy(value, kernel->arguments[number - 1], bytes);
    return true;
}

lb_followers lb_kernel_guess_followers(const lb_kernel *kernel) {
    static const lb_formula formulas[] = {{"threads*blocks"},     {"threads"},   {"blocks"},
                                          {"threads_x*blocks_x"}, {"threads_x"}, {"blocks_x"},
                                          {"threads_y*blocks_y"}, {"threads_y"}, {"blocks_y"}};
    lb_followers found = {0};
    for (uint64_t number = 1; number <= kernel->argument_count; number++) {
        for (size_t i = 0; i < LB_COUNT(formulas) && found.count < LB_MOST_FOLLOWERS; i++) {
            int64_t passed = 0;
            int64_t value = 0;
            lb_error cannot_fail;
            if (read_number(kernel, number, &passed) && passed > 1 &&
                lb_formula_value(&formulas[i], &kernel->capture->shape, &(lb_card_traits){0},
                                 &value, &cannot_fail) &&
                passed == value) {
                found.numbers[found.count] = number;
                found.formulas[found.count++] = formulas[i];
                break;
            }
        }
    }
    return found;
}

bool lb_kernel_follows(const lb_kernel *kernel, const lb_followers *followers,
                       const lb_card_traits *card, lb_error *error) {
    for (size_t i = 0; i < followers->count; i++) {
        const uint64_t number = followers->numbers[i];
        int64_t passed = 0;
        int64_t value = 0;
        if (!read_number(kernel, number, &passed)) {
            return LB_FAIL(error, "the kernel has no argument %" PRIu64 " that is a whole number",
                           number);
        }
        if (!lb_formula_value(&followers->formulas[i], &kernel->capture->shape, card, &value,
                              error)) {
            return false;
        }
        if (passed != value) {
            return LB_FAIL(
                error,
                "argument %" PRIu64 " is %" PRId64 " in launch %" PRIu64 ", where %s is %" PRId64,
                number, passed, kernel->capture->launch, followers->formulas[i].text, value);
        }
    }
    return true;
}

static dim3 dim3_of(const uint64_t extent[3]) {
    return (dim3){(unsigned)extent[0], (unsigned)extent[1], (unsigned)extent[2]};
}

/* Twice over, it puts all back as it was. */
static void swap_arguments(lb_kernel *kernel, const lb_relaunch *launch, void **others) {
    for (size_t i = 0; i < launch->count; i++) {
        void **const place = &kernel->arguments[launch->numbers[i] - 1];
        void *const held = *place;
        *place = others[i];
        others[i] = held;
    }
}

cudaError_t lb_kernel_queue(lb_kernel *kernel, const lb_relaunch *launch, cudaStream_t stream) {
    const lb_shape *const shape = &launch->shape;
    if (shape->grid[0] > INT32_MAX || shape->grid[1] > INT32_MAX) {
        return cudaErrorInvalidConfiguration;
    }
    lb_relaunch values = *launch;
    void *others[LB_MOST_FOLLOWERS];
    for (size_t i = 0; i < launch->count; i++) {
        others[i] = &values.values[i];
    }
    const lb_function_call call = {.function = kernel->function,
                                   .name = kernel->capture->symbol,
                                   .grid = dim3_of(shape->grid),
                                   .block = dim3_of(shape->block),
                                   .shared_bytes = shape->shared_bytes,
                                   .arguments = kernel->arguments,
                                   .attributes = kernel->attributes,
                                   .attribute_count =
                                       (unsigned)kernel->capture->launch_attributes.count};
    swap_arguments(kernel, launch, others);
    const cudaError_t result = lb_function_launch(&call, stream);
    swap_arguments(kernel, launch, others);
    return result;
}
