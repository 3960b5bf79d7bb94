#include "device/driver.h"

#include "base/text.h"
#include "device/library.h"

#include <dlfcn.h>
#include <limits.h>
#include <string.h>

enum {
    OLDEST_RELEASE = 12000,
};

// NOLINTBEGIN(readability-redundant-parentheses): it takes those of typeof for redundant
static struct {
    __typeof__(cuModuleLoadData) *load;
    __typeof__(cuModuleGetFunction) *get_function;
    __typeof__(cuModuleGetGlobal) *get_global;
    __typeof__(cuModuleUnload) *unload;
    __typeof__(cuFuncGetAttribute) *get_attribute;
    __typeof__(cuFuncSetAttribute) *set_attribute;
    __typeof__(cuOccupancyMaxActiveBlocksPerMultiprocessor) *resident_blocks;
    __typeof__(cuOccupancyMaxActiveClusters) *resident_clusters;
    __typeof__(cuLaunchKernelEx) *launch;
} driver;
// NOLINTEND(readability-redundant-parentheses)

bool lb_cuda_succeeded(cudaError_t result, const char *doing, lb_error *error) {
    return result == cudaSuccess || LB_FAIL(error, "%s: %s (%s)", doing, cudaGetErrorString(result),
                                            cudaGetErrorName(result));
}

bool lb_driver_function(const char *name, unsigned release, void *function_pointer) {
    void **const address = (void **)function_pointer;
#if CUDART_VERSION >= 12050
    return cudaGetDriverEntryPointByVersion(name, address, release, 0, NULL) == cudaSuccess &&
           *address != NULL;
#else
    /* This runtime can ask only for its own release, which an older driver refuses. */
    CUresult (*look_up)(const char *, void **, int, cuuint64_t, void *) = NULL;
    int cards = 0;
    return cudaGetDeviceCount(&cards) == cudaSuccess && /* which starts the driver */
           lb_library_function(dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL), "cuGetProcAddress_v2",
                               (void *)&look_up) &&
           look_up(name, address, (int)release, 0, NULL) == CUDA_SUCCESS && *address != NULL;
#endif
}

static bool find(const char *name, void *function_pointer) {
    return lb_driver_function(name, OLDEST_RELEASE, function_pointer);
}

static bool has_driver(void) {
    return driver.launch != NULL ||
           (find("cuModuleLoadData", (void *)&driver.load) &&
            find("cuModuleGetFunction", (void *)&driver.get_function) &&
            find("cuModuleGetGlobal", (void *)&driver.get_global) &&
            find("cuModuleUnload", (void *)&driver.unload) &&
            find("cuFuncGetAttribute", (void *)&driver.get_attribute) &&
            find("cuFuncSetAttribute", (void *)&driver.set_attribute) &&
            find("cuOccupancyMaxActiveBlocksPerMultiprocessor", (void *)&driver.resident_blocks) &&
            find("cuOccupancyMaxActiveClusters", (void *)&driver.resident_clusters) &&
            find("cuLaunchKernelEx", (void *)&driver.launch));
}

cudaError_t lb_module_load(const void *image, const char *name, CUmodule *module,
                           CUfunction *function) {
    if (!has_driver()) {
        return cudaErrorInsufficientDriver;
    }
    CUmodule loaded = NULL;
    CUresult result = driver.load(&loaded, image);
    if (result == CUDA_SUCCESS) {
        result = driver.get_function(function, loaded, name);
    }
    *module = result == CUDA_SUCCESS ? loaded : NULL;
    if (result != CUDA_SUCCESS) {
        lb_module_unload(loaded);
    }
    return (cudaError_t)result;
}

void lb_module_unload(CUmodule module) {
    if (module != NULL) {
        (void)driver.unload(module);
    }
}

/* A variable's symbol is its name, but in a namespace a::bc becomes _ZN1a2bcE. */
static void add_symbol(lb_text *symbol, const char *name) {
    name += strspn(name, ":");
    if (strchr(name, ':') == NULL) {
        lb_text_add(symbol, name);
        return;
    }
    lb_text_add(symbol, "_ZN");
    while (*name != '\0') {
        const int length = (int)strcspn(name, ":");
        lb_text_addf(symbol, "%d%.*s", length, length, name);
        name += length + (int)strspn(name + length, ":");
    }
    lb_text_add(symbol, "E");
}

cudaError_t lb_module_variable(CUmodule module, const char *name, lb_variable *variable) {
    lb_text symbol = {0};
    add_symbol(&symbol, name);
    CUdeviceptr address = 0;
    const CUresult result =
        driver.get_global(&address, &variable->bytes, module, lb_text_string(&symbol));
    variable->address = (void *)(uintptr_t)address; // NOLINT(performance-no-int-to-ptr)
    lb_text_free(&symbol);
    return (cudaError_t)result;
}

/* Past 48 KB a kernel has to ask. Where the card has not that much, the launch is refused. */
static void allow_shared_bytes(CUfunction function, int bytes) {
    const CUfunction_attribute limit = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
    int allowed = 0;
    if (bytes > 0 && driver.get_attribute(&allowed, limit, function) == CUDA_SUCCESS &&
        bytes > allowed) {
        (void)driver.set_attribute(function, limit, bytes);
    }
}

static CUlaunchConfig config_of(const lb_kernel_launch *launch, cudaStream_t stream,
                                CUlaunchAttribute *attributes, unsigned attribute_count) {
    return (CUlaunchConfig){.gridDimX = launch->grid.x,
                            .gridDimY = launch->grid.y,
                            .gridDimZ = launch->grid.z,
                            .blockDimX = launch->block.x,
                            .blockDimY = launch->block.y,
                            .blockDimZ = launch->block.z,
                            .sharedMemBytes = (unsigned)launch->shared_bytes,
                            .hStream = stream,
                            .attrs = attributes,
                            .numAttrs = attribute_count};
}

cudaError_t lb_function_launch(const lb_function_call *call, cudaStream_t stream) {
    if (!has_driver()) {
        return cudaErrorInsufficientDriver;
    }
    if (call->shared_bytes > INT_MAX) {
        return cudaErrorInvalidValue;
    }
    lb_kernel_launch launch = {.driver_function = call->function,
                               .name = call->name,
                               .grid = call->grid,
                               .block = call->block,
                               .shared_bytes = call->shared_bytes};
    for (unsigned i = 0; i < call->attribute_count; i++) {
        const CUlaunchAttributeValue *const value = &call->attributes[i].value;
        if (call->attributes[i].id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION) {
            launch.cluster = (dim3){value->clusterDim.x, value->clusterDim.y, value->clusterDim.z};
        }
    }
    allow_shared_bytes(call->function, (int)call->shared_bytes);
    const CUlaunchConfig config =
        config_of(&launch, stream, call->attributes, call->attribute_count);
    return lb_launches_add(
        &launch, stream,
        (cudaError_t)driver.launch(&config, call->function, call->arguments, NULL));
}

cudaError_t lb_function_attributes(const lb_kernel_launch *launch,
                                   struct cudaFuncAttributes *attributes) {
    *attributes = (struct cudaFuncAttributes){0};
    int shared_bytes = 0;
    int local_bytes = 0;
    const struct {
        CUfunction_attribute which;
        int *value;
    } wanted[] = {
        {CU_FUNC_ATTRIBUTE_NUM_REGS, &attributes->numRegs},
        {CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, &shared_bytes},
        {CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, &local_bytes},
        {CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, &attributes->maxThreadsPerBlock},
        {CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, &attributes->maxDynamicSharedSizeBytes},
        {CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT, &attributes->preferredShmemCarveout},
        {CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH, &attributes->requiredClusterWidth},
        {CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT, &attributes->requiredClusterHeight},
        {CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH, &attributes->requiredClusterDepth},
    };
    for (size_t i = 0; i < LB_COUNT(wanted); i++) {
        const CUresult result =
            driver.get_attribute(wanted[i].value, wanted[i].which, launch->driver_function);
        /* A card with no clusters need not answer for them. */
        if (result != CUDA_SUCCESS && wanted[i].which < CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH) {
            return (cudaError_t)result;
        }
    }
    attributes->sharedSizeBytes = (size_t)shared_bytes;
    attributes->localSizeBytes = (size_t)local_bytes;
    return cudaSuccess;
}

cudaError_t lb_function_resident_blocks(const lb_kernel_launch *launch, int *blocks) {
    return (cudaError_t)driver.resident_blocks(blocks, launch->driver_function,
                                               (int)lb_volume(launch->block), launch->shared_bytes);
}

cudaError_t lb_function_resident_clusters(const lb_kernel_launch *launch, dim3 cluster,
                                          cudaStream_t stream, int *clusters) {
    CUlaunchAttribute shape = {.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
                               .value.clusterDim = {cluster.x, cluster.y, cluster.z}};
    const CUlaunchConfig config = config_of(launch, stream, &shape, 1);
    return (cudaError_t)driver.resident_clusters(clusters, launch->driver_function, &config);
}
