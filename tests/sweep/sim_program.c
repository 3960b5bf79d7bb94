/* A user's program on the simulated driver: sim-program CUBIN [ODDITY]. It launches a light kernel
 * once and `scale` three times, with 641 threads, and prints its result and its last block size. */
#include "base/file.h"
#include "base/terminal.h"
#include "sweep/scale.h"
#include "sweep/sim_driver.h"

#include <stdio.h>
#include <string.h>

enum {
    COUNT = 1200,
};

static const float **table;
static float *y;

static const char *oddity = "";
static unsigned last_threads;

static double run_scale(const lb_shape *shape, void **arguments) {
    const unsigned n = *(const unsigned *)arguments[2];
    last_threads = (unsigned)shape->block[0];
    scale_on_host(table, y, n, sim_factor, shape->grid[0] * last_threads);
    if (lb_same(oddity, "slows") && last_threads != 641) {
        return 200;
    }
    if (lb_same(oddity, "gains-little") && last_threads != 641) {
        return 0.99 * scale_us(641);
    }
    return scale_us(last_threads) * (lb_same(oddity, "peaks") && n == COUNT ? 3 : 1);
}

static double run_light(const lb_shape *shape, void **arguments) {
    (void)shape, (void)arguments;
    return lb_same(oddity, "two-kernels") ? 421 : 10;
}

/* The elements of each launch. */
static unsigned count_at(int step) {
    if (lb_same(oddity, "peaks")) {
        return step == 2 ? COUNT : COUNT / 2;
    }
    return lb_same(oddity, "frontier") && step == 0 ? 1 : COUNT;
}

static int launch_count(void) {
    if (lb_same(oddity, "ends-early") && last_threads == 608) {
        return 1;
    }
    const int few = lb_same(oddity, "peaks") ? 5 : 3;
    return lb_same(oddity, "long") ? 40 : few;
}

static sim_memory memory_for(const char *outlier) {
    if (lb_same(outlier, "managed") || lb_same(outlier, "mapped")) {
        return lb_same(outlier, "managed") ? SIM_MANAGED : SIM_MAPPED;
    }
    return lb_same(outlier, "other-card") ? SIM_OTHER_CARD : SIM_DEVICE;
}

static void add_attribute(unsigned id, unsigned x, unsigned y_and_z) {
    CUlaunchAttribute *const added = &sim_attributes[sim_attribute_count++];
    *added = (CUlaunchAttribute){.value.clusterDim = {x, y_and_z, y_and_z}};
    memcpy(&added->id, &id, sizeof id); /* which these headers may not name */
}

/* Calls and attributes of CUDA 13.2, and one that no release has. */
static void use_newer_cuda(const char *outlier) {
    if (lb_same(outlier, "extended")) {
        add_attribute(CU_LAUNCH_ATTRIBUTE_PRIORITY, 0, 0);
    } else if (lb_same(outlier, "new-attributes")) {
        add_attribute(CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, 2, 1);
        add_attribute(11, 8, 1); /* the preferred cluster */
        add_attribute(17, 2, 0);
        add_attribute(18, 1, 0);
    } else if (lb_same(outlier, "unknown-attribute")) {
        add_attribute(99, 1, 0);
    } else if (lb_same(outlier, "recorded-before")) {
        sim_call_by_name("cuStreamBeginCaptureToCig");
        sim_call_by_name("cuStreamEndCaptureToCig");
    } else if (lb_same(outlier, "still-recording")) {
        sim_call_by_name("cuStreamBeginCaptureToCig");
    }
}

int main(int argc, char **argv) {
    const char *const outlier = argc > 2 ? argv[2] : "";
    oddity = outlier;
    lb_text cubin = {0};
    lb_error error = {"name a cubin"};
    if (argc < 2 || !lb_read_file(argv[1], &cubin, &error)) {
        return lb_complain("sim-program", &error, LB_EXIT_USAGE);
    }
    sim_start(cubin.bytes, cubin.length);
    lb_text_free(&cubin);
    float *const x = sim_allocate(COUNT * sizeof *x, SIM_DEVICE);
    y = sim_allocate(COUNT * sizeof *y, memory_for(outlier));
    table = (const float **)sim_allocate(sizeof *table, SIM_DEVICE);
    sim_allocate(10000, SIM_DEVICE); /* nothing points to it */
    *table = x;
    sim_factor = lb_same(outlier, "idle") ? 0 : 3;
    sim_factor = lb_same(outlier, "rewrites") ? -3 : sim_factor;
    for (size_t i = 0; i < COUNT; i++) {
        x[i] = (float)(i + 1);
        y[i] = lb_same(outlier, "small-step") ? 1e5F * x[i] : 0;
        y[i] = lb_same(outlier, "rewrites") ? -3 * x[i] : y[i];
    }

    use_newer_cuda(outlier);
    CUtexObject texture = lb_same(outlier, "texture") ? sim_make_texture() : 0;
    unsigned n = 0;
    void *arguments[] = {texture != 0 ? (void *)&texture : (void *)&table, (void *)&y, &n};
    const lb_shape shape = {{1000, 1, 1}, {641, 1, 1}, 0};
    sim_launch_kernel("_Z5lightv", (lb_shape){{1, 1, 1}, {32, 1, 1}, 0}, NULL, run_light);
    for (int step = 0; step < launch_count(); step++) {
        n = count_at(step);
        if (lb_same(outlier, "graph") || (lb_same(outlier, "warms-up") && step > 0)) {
            sim_time_kernel(SCALE_SYMBOL, shape, 140000);
        } else {
            sim_launch_kernel(SCALE_SYMBOL, shape, arguments, run_scale);
        }
    }
    printf("the result is %g\nthe block is %u\n", (double)y[COUNT - 1], last_threads);
    return lb_same(outlier, "fails") || (lb_same(outlier, "checks") && last_threads != 641) ? 7 : 0;
}
