#include "sweep/inject/modules.h"

#include "sweep/common/cubin.h"
#include "sweep/inject/order.h"
#include "sweep/inject/output.h"
#include "sweep/inject/recovery.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct saved_module {
    lb_path path;
    CUcontext context; /* NULL once it is unloaded */
    uint32_t id;
    CUmodule handle; /* NULL if unknown */
    size_t bytes;
    uint64_t digest;
    struct saved_module *next;
} saved_module;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static lb_arena memory;
static saved_module *saved;
static size_t saved_count;
static lb_error why_unsaved;

/* During the call that this thread is in. */
static _Thread_local size_t loads;
static _Thread_local saved_module *just_saved;

/* The kernel called `symbol`, or for NULL any that was ordered. */
static bool holds_kernel(const void *image, size_t bytes, const char *symbol) {
    lb_symbol each;
    for (lb_symbols rest = lb_cubin_symbols(image, bytes); lb_symbols_next(&rest, &each);) {
        if (each.kind == LB_KERNEL_SYMBOL &&
            (symbol != NULL ? lb_same(each.name, symbol) : lb_order_matches(each.name))) {
            return true;
        }
    }
    return false;
}

void lb_modules_loaded(CUcontext context, const CUpti_ModuleResourceData *module) {
    loads++;
    if (!holds_kernel(module->pCubin, module->cubinSize, NULL)) {
        return;
    }
    lb_mutex_lock(&lock);
    const char *const name =
        lb_arena_printf(&memory, "module.%ld.%zu", (long)getpid(), saved_count++);
    saved_module *const added = lb_arena_array(&memory, 1, sizeof *added);
    if (lb_path_format(&added->path, &why_unsaved, "%s/%s", lb_ordered.work, name) &&
        lb_output_make_room(module->cubinSize, NULL, &why_unsaved) &&
        lb_output_save(lb_ordered.work, name, module->pCubin, module->cubinSize, &why_unsaved)) {
        added->context = context;
        added->id = module->moduleId;
        added->bytes = module->cubinSize;
        added->digest = lb_capture_digest(0, module->pCubin, module->cubinSize);
        added->next = saved;
        saved = just_saved = added;
    }
    lb_mutex_unlock(&lock);
}

void lb_modules_unloading(CUcontext context, const CUpti_ModuleResourceData *module) {
    lb_mutex_lock(&lock);
    for (saved_module *each = saved; each != NULL; each = each->next) {
        if (each->context == context && each->id == module->moduleId) {
            each->context = NULL;
            unlink(each->path.text);
        }
    }
    lb_mutex_unlock(&lock);
}

static CUmodule module_of_function(CUfunction handle) {
    CUmodule module = NULL;
    return lb_call.cuFuncGetModule(&module, lb_function_of(handle)) == CUDA_SUCCESS ? module : NULL;
}

static CUmodule module_of_library(CUlibrary library) {
    CUmodule module = NULL;
    return lb_call.cuLibraryGetModule(&module, library) == CUDA_SUCCESS ? module : NULL;
}

static CUmodule module_of_call(CUpti_CallbackId id, const void *given) {
    switch (id) {
    case ID(cuModuleLoad):
    case ID(cuModuleLoadData):
    case ID(cuModuleLoadDataEx):
    case ID(cuModuleLoadFatBinary):
    case ID(cuLibraryGetModule):
        return **(CUmodule *const *)given; /* the first parameter of each */
    case ID(cuLibraryLoadData):
    case ID(cuLibraryLoadFromFile):
        return module_of_library(**(CUlibrary *const *)given);
    case ID(cuLibraryGetGlobal):
        return module_of_library(GIVEN(cuLibraryGetGlobal)->library);
    case ID(cuLibraryGetKernel):
        return module_of_library(GIVEN(cuLibraryGetKernel)->library);
    case ID(cuKernelGetFunction):
        return module_of_function(*GIVEN(cuKernelGetFunction)->pFunc);
    case ID(cuModuleGetFunction):
        return GIVEN(cuModuleGetFunction)->hmod;
    default:
        return NULL;
    }
}

void lb_modules_call_begins(void) {
    loads = 0;
    just_saved = NULL;
}

static bool saved_just_one(void) {
    return loads == 1 && just_saved != NULL;
}

static void name_the_saved(CUmodule handle) {
    lb_mutex_lock(&lock);
    just_saved->handle = handle;
    lb_mutex_unlock(&lock);
    just_saved = NULL;
}

void lb_modules_call_ended(CUpti_CallbackId id, const CUpti_CallbackData *data,
                           CUfunction launched) {
    if (saved_just_one() && *(const CUresult *)data->functionReturnValue == CUDA_SUCCESS) {
        name_the_saved(launched != NULL ? module_of_function(launched)
                                        : module_of_call(id, data->functionParams));
    }
}

static bool map(const saved_module *module, lb_code *code) {
    const int file = open(module->path.text, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    void *const image = mmap(NULL, module->bytes, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    code->image = image != MAP_FAILED ? image : NULL;
    code->bytes = module->bytes;
    return code->image != NULL;
}

void lb_code_release(lb_code *code) {
    if (code->image != NULL) {
        munmap(code->image, code->bytes);
        code->image = NULL;
    }
}

static bool defines(const saved_module *module, const char *symbol) {
    lb_code code = {0};
    const bool found = map(module, &code) && holds_kernel(code.image, code.bytes, symbol);
    lb_code_release(&code);
    return found;
}

/* Without its handle, a module is known only by the name of the kernel. */
static bool choose(lb_code *code, CUcontext context, const char *symbol, lb_error *error) {
    const saved_module *chosen = NULL;
    bool ambiguous = false;
    for (const saved_module *each = saved; each != NULL; each = each->next) {
        if (each->context != context || (each->handle != NULL && each->handle != code->module) ||
            !defines(each, symbol)) {
            continue;
        }
        if (each->handle == code->module) {
            return map(each, code) || LB_FAIL(error, "its code is gone from the work folder");
        }
        ambiguous = ambiguous || (chosen != NULL && chosen->digest != each->digest);
        chosen = each;
    }
    if (why_unsaved.message[0] != '\0') {
        return LB_FAIL(error, "%s", why_unsaved.message);
    }
    if (ambiguous) {
        return LB_FAIL(error, "several modules have a kernel of that name, and the driver does not "
                              "tell which code is this one's");
    }
    return (chosen != NULL && map(chosen, code)) ||
           LB_FAIL(error, "the driver did not show its code when it loaded it");
}

bool lb_code_find(lb_code *code, CUcontext context, CUfunction handle, const char *symbol,
                  lb_error *error) {
    lb_modules_call_begins();
    *code = (lb_code){.function = lb_function_of(handle)};
    if (!lb_driver_ok(lb_call.cuFuncGetModule(&code->module, code->function), "finding its module",
                      error)) {
        return false;
    }
    if (saved_just_one()) {
        name_the_saved(code->module);
    }
    lb_mutex_lock(&lock);
    const bool found = choose(code, context, symbol, error);
    lb_mutex_unlock(&lock);
    return found;
}
