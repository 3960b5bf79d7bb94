#include "sim/doubling.h"

static void prepare(lb_point *largest) {
    doubling_arrays *const arrays = lb_state(largest);
    arrays->in = lb_random_array(largest, DOUBLING_ELEMENTS, lb_seed(largest), 1, 2);
    arrays->out = lb_output_array(largest, DOUBLING_ELEMENTS, sizeof(float));
    arrays->scratch = lb_device_array(largest, 4, sizeof(unsigned));
    lb_reserve(largest, lb_size(largest, "n"), 2 * sizeof(float));
    sim_register(&doubler);
}

static double doubled(const lb_point *point, size_t index) {
    return 2.0 * (double)lb_random_float(lb_seed(point), index, 1, 2);
}

static double check(lb_point *point) {
    const doubling_arrays *const arrays = lb_state(point);
    return lb_compare(point, arrays->out, DOUBLING_ELEMENTS, doubled);
}

static lb_cost cost(const lb_point *point) {
    const double bytes = (double)lb_size(point, "n") * sizeof(float);
    return (lb_cost){.bytes_read = bytes, .bytes_written = bytes};
}

const lb_problem doubling = {.state_bytes = sizeof(doubling_arrays),
                             .prepare = prepare,
                             .check = check,
                             .cost = cost,
                             .awkward = {"n=3 threads=2"}};

static double run_doubler(const sim_launch *launch) {
    const float *const in = launch->arguments[0].pointer;
    float *const out = launch->arguments[1].pointer;
    for (size_t i = 0; i < DOUBLING_ELEMENTS; i++) {
        out[i] = 2 * in[i];
    }
    const double extra_us[] = {0, [SIM_EVICTED] = EVICTED_US,
                               [SIM_FULL_OF_WRITES] = FULL_OF_WRITES_US};
    const double time_us = (double)launch->arguments[2].real + extra_us[sim.cache];
    sim.cache = SIM_HOLDS_THE_JOB;
    return time_us;
}

const sim_kernel doubler = {"doubler", "884", run_doubler, 40, 2048, 8};

cudaError_t double_on(const lb_point *point, cudaStream_t stream, double time_us) {
    doubling_arrays *const arrays = lb_state(point);
    const unsigned threads = (unsigned)lb_int(point, "threads");
    const unsigned blocks = (unsigned)((lb_size(point, "n") + threads - 1) / threads);
    float own_us = (float)time_us;
    return cudaLaunchKernel(&doubler, (dim3){blocks, 1, 1}, (dim3){threads, 1, 1},
                            (void *[]){(void *)&arrays->in, (void *)&arrays->out, &own_us}, 0,
                            stream);
}

cudaError_t double_plainly(const lb_point *point) {
    return double_on(point, lb_stream(point), 20);
}

doubling_scenario *doubling_with(cudaError_t (*subject)(const lb_point *point)) {
    static const lb_parameter parameters[] = {
        {.name = "n", .kind = LB_PROBLEM_SIZE, .max = INT64_C(1) << 50},
        {.name = "threads"},
    };
    static doubling_scenario made;
    made = (doubling_scenario){
        .scenario = {.name = "doubling",
                     .problem = &made.problem,
                     .parameters = LB_TABLE(parameters),
                     .variants = LB_TABLE(made.variants),
                     .experiments = {made.experiments, 1}},
        .problem = doubling,
        .variants = {{.name = "plain", .launch = double_plainly},
                     {.name = "subject", .launch = subject}},
        .experiments = {{.name = "sweep", .axis = "threads", .values = "256", .settings = "n=10^6"},
                        {.name = "later", .axis = "threads", .values = "64", .settings = "n=10^6"}},
    };
    return &made;
}

int run_doubling(cudaError_t (*subject)(const lb_point *point), const char *options) {
    return run_program(&doubling_with(subject)->scenario, options);
}
