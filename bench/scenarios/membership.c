/* Why did a fuzzy-membership kernel double its time at 128 clusters? See docs/membership.md. */
#include "membership/membership.h"
#include "membership/reference.h"

#include <launchbench/launchbench.h>

/* ---- The problem ---- */

enum {
    /* 256 bytes, one memory partition of a C1060: each row starts on the next partition. */
    PADDING_FLOATS = 64,
    SAMPLED_OUTPUTS = 32,
    MAX_CLUSTERS = 8192,
};

/* A variant's option: a grid order, and these. */
enum {
    ORDER_MASK = 3,
    WITH_POW = 4,
    LOADS_ONLY = 8,
    PADDED = 16,
    COPY = 32,
};

static const float NEAREST = 0.5F;
static const float FARTHEST = 20.0F;

typedef struct membership_state {
    float *distances;
    float *out;
    float *error;
    float *column; /* one event's distances, on the host */
} membership_state;

static bool has(const lb_point *point, unsigned option) {
    return ((unsigned)lb_variant_option(point) & option) != 0;
}

static membership_job job_of(const lb_point *point) {
    const membership_state *state = lb_state(point);
    const size_t events = lb_size(point, "events");
    return (membership_job){.distances = state->distances,
                            .out = state->out,
                            .clusters = lb_int(point, "clusters"),
                            .events = events,
                            .pitch = events + (has(point, PADDED) ? PADDING_FLOATS : 0)};
}

static void prepare(lb_point *largest) {
    membership_state *state = lb_state(largest);
    const size_t clusters = lb_size(largest, "clusters");
    const size_t count = clusters * (lb_size(largest, "events") + PADDING_FLOATS);
    state->distances = lb_random_array(largest, count, lb_seed(largest), NEAREST, FARTHEST);
    state->out = lb_output_array(largest, count, sizeof(float));
    state->error = lb_device_array(largest, 1, sizeof(float));
    state->column = lb_host_array(largest, clusters, sizeof(float));
}

/* The error of a seeded run of one cluster's outputs against the C reference. */
static double sampled_error(lb_point *point) {
    const membership_state *state = lb_state(point);
    const membership_job job = job_of(point);
    const uint64_t bits = lb_random_bits(lb_seed(point) + 1, (uint64_t)job.clusters * job.pitch);
    const size_t count = job.events < SAMPLED_OUTPUTS ? job.events : SAMPLED_OUTPUTS;
    const size_t first = bits / MAX_CLUSTERS % (job.events - count + 1);
    const size_t cluster = bits % (size_t)job.clusters;
    float got[SAMPLED_OUTPUTS];
    if (!lb_download(point, got, job.out + cluster * job.pitch + first, count * sizeof *got)) {
        return NAN;
    }
    double error = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t c = 0; c < (size_t)job.clusters; c++) {
            state->column[c] =
                lb_random_float(lb_seed(point), c * job.pitch + first + i, NEAREST, FARTHEST);
        }
        const double right = membership_reference(state->column, 1, job.clusters, (int)cluster);
        error = lb_worse(error, lb_relative_error(got[i], right));
    }
    return error;
}

static membership_answer answer_of(const lb_point *point) {
    if (has(point, COPY)) {
        return MEMBERSHIP_OF_COPY;
    }
    return has(point, LOADS_ONLY) ? MEMBERSHIP_OF_SUMS : MEMBERSHIP_OF_SQUARES;
}

static double check(lb_point *point) {
    const membership_state *state = lb_state(point);
    const membership_answer answer = answer_of(point);
    float on_device = NAN;
    lb_cuda(point, membership_check(job_of(point), answer, state->error, lb_stream(point)),
            "checking in double precision");
    lb_download(point, &on_device, state->error, sizeof on_device);
    return answer == MEMBERSHIP_OF_SQUARES ? lb_worse(on_device, sampled_error(point)) : on_device;
}

static lb_cost cost(const lb_point *point) {
    const double memberships =
        (double)lb_size(point, "clusters") * (double)lb_size(point, "events");
    return (lb_cost){.bytes_read = memberships * sizeof(float),
                     .bytes_written = memberships * sizeof(float),
                     .work = memberships,
                     .work_unit = "memberships",
                     .rate = LB_RECIPROCAL_RATE};
}

static const lb_problem problem = {
    .state_bytes = sizeof(membership_state),
    .prepare = prepare,
    .check = check,
    /* A float sum of 260 positive terms is off by at most 260 * 2^-24, and squaring doubles that to
     * 3e-5. Errors of either sign keep the longest sums under the same figure in practice. */
    .tolerance = 5e-5,
    .cost = cost,
    .pilot = "events=2^14",
    .awkward = {"clusters=1 events=1", "clusters=3 events=4", "clusters=16 events=1024",
                "clusters=17 events=1021", "clusters=65 events=516", "clusters=128 events=257",
                "clusters=260 events=132", "clusters=601 events=7"},
};

/* ---- The same problem on the host, checked by its invariants ---- */

static void prepare_host(lb_point *largest) {
    membership_state *state = lb_state(largest);
    const size_t count = lb_size(largest, "clusters") * lb_size(largest, "events");
    state->distances = lb_random_array(largest, count, lb_seed(largest), NEAREST, FARTHEST);
    state->out = lb_output_array(largest, count, sizeof(float));
}

/* An event's memberships sum to 1, and u * d^2 is the same for all its clusters. */
static double check_host(lb_point *point) {
    const membership_job job = job_of(point);
    double error = 0;
    for (size_t event = 0; event < job.events; event++) {
        const double first = sqrt((double)job.out[event]) * pow(job.distances[event], 2);
        double sum = 0;
        for (size_t i = event; i < (size_t)job.clusters * job.pitch; i += job.pitch) {
            const double u = sqrt((double)job.out[i]);
            error = lb_worse(error, lb_relative_error(u * pow(job.distances[i], 2), first));
            sum += u;
        }
        error = lb_worse(error, lb_relative_error(sum, 1));
    }
    return error;
}

static const lb_problem host_problem = {
    .state_bytes = sizeof(membership_state),
    .prepare = prepare_host,
    .check = check_host,
    .tolerance = 0x1p-23, /* the outputs' rounding to floats */
    .cost = cost,
    .pilot = "events=50",
    .awkward = {"clusters=1 events=1", "clusters=17 events=33"},
};

/* ---- Variants ---- */

static membership_term term_of(const lb_point *point) {
    if (has(point, LOADS_ONLY)) {
        return MEMBERSHIP_LOADS_ONLY;
    }
    return has(point, WITH_POW) ? MEMBERSHIP_POW : MEMBERSHIP_SQUARE;
}

static cudaError_t launch_forum(const lb_point *point) {
    const unsigned order = (unsigned)lb_variant_option(point) & ORDER_MASK;
    return membership_forum(job_of(point), (membership_order)order, term_of(point),
                            lb_stream(point));
}

static cudaError_t launch_two_pass(const lb_point *point) {
    return membership_two_pass(job_of(point), lb_stream(point));
}

static cudaError_t launch_tuned(const lb_point *point) {
    return membership_tuned(job_of(point), lb_stream(point));
}

static cudaError_t launch_copy(const lb_point *point) {
    const membership_job job = job_of(point);
    return cudaMemcpyAsync(job.out, job.distances, (size_t)job.clusters * job.pitch * sizeof(float),
                           cudaMemcpyDeviceToDevice, lb_stream(point));
}

static cudaError_t launch_reference(const lb_point *point) {
    const membership_job job = job_of(point);
    for (size_t event = 0; event < job.events; event++) {
        for (int c = 0; c < job.clusters; c++) {
            job.out[(size_t)c * job.pitch + event] =
                (float)membership_reference(job.distances + event, job.pitch, job.clusters, c);
        }
    }
    return cudaSuccess;
}

#define CONTROL(options) .launch = launch_forum, .option = (options)

static const lb_variant variants[] = {
    {.name = "forum",
     .summary = "the posted kernel and grid, with a product in place of its pow call",
     .role = LB_BASELINE,
     .launch = launch_forum,
     .algorithm = "the quadratic form"},
    {.name = "swapped",
     .summary =
         "the old remedy: the grid's x and y exchanged, so that neighbouring blocks share no data",
     CONTROL(MEMBERSHIP_SWAPPED)},
    {.name = "diagonal", .summary = "blocks in diagonal order", CONTROL(MEMBERSHIP_DIAGONAL)},
    {.name = "padded", .summary = "rows 256 bytes longer", CONTROL(PADDED)},
    {.name = "loads-only", .summary = "the same loads, and no division", CONTROL(LOADS_ONLY)},
    {.name = "pow", .summary = "as posted, with pow in double precision", CONTROL(WITH_POW)},
    {.name = "pow-swapped",
     .summary = "pow, the grid's dimensions exchanged",
     CONTROL(WITH_POW + MEMBERSHIP_SWAPPED)},
    {.name = "two-pass",
     .summary = "one thread an event, linear in the clusters",
     .role = LB_ALTERNATIVE,
     .launch = launch_two_pass,
     .algorithm = "the linear form"},
    {.name = "tuned",
     .summary = "each distance read once and kept in a register",
     .role = LB_TUNED,
     .launch = launch_tuned,
     .algorithm = "the linear form"},
    {.name = "copy",
     .summary = "cudaMemcpyAsync of the same bytes",
     .role = LB_CEILING,
     .launch = launch_copy,
     .option = COPY},
    {.name = "reference",
     .summary = "the definition in C, in double precision",
     .role = LB_REFERENCE,
     .launch = launch_reference,
     .problem = &host_problem},
};

/* ---- Experiments ---- */

static const lb_parameter parameters[] = {
    {.name = "clusters", .kind = LB_PROBLEM_SIZE, .max = MAX_CLUSTERS},
    {.name = "events", .kind = LB_PROBLEM_SIZE},
};

/* The two counts for which the poster gave times, and a neighbour of the second spike. */
#define POSTED_COUNTS "124,128"
#define SECOND_SPIKE "255,256"
/* The tuned kernel is at its slowest where one more cluster starts a new strip. */
#define AROUND_STRIPS "16:256:16,17:257:16"
/* Rows stay a multiple of 2,048 bytes, a C1060's eight partitions, whatever the SM count. */
#define FEWER_EVENTS "events=min(2^16,2^11*sm)"

static const lb_experiment experiments[] = {
    {.name = "clusters",
     .title = "Cluster count and grid order, with a product in place of pow",
     .question = "Do 128 and 256 clusters stand out, and which grid order is fastest?",
     .axis = "clusters",
     .values = "16,32:256:32," POSTED_COUNTS "," SECOND_SPIKE,
     .quick = "32," POSTED_COUNTS,
     .full = "8:260:4," SECOND_SPIKE,
     .settings = "events=2^19",
     .small = FEWER_EVENTS,
     .curves = {{.variant = "forum"},
                {.variant = "swapped", .values = "32:96:32," POSTED_COUNTS},
                {.variant = "diagonal", .values = "32:128:*2", .quick = "32,128"},
                {.variant = "padded", .values = "32,64," POSTED_COUNTS},
                {.variant = "loads-only", .values = "32:128:*2", .quick = "32,128"},
                {.variant = "two-pass"},
                {.variant = "tuned", .values = AROUND_STRIPS},
                {.variant = "copy", .values = AROUND_STRIPS}},
     .mark = "clusters=128",
     .mark_label = "poster's spike",
     .featured = "forum,swapped,tuned",
     .cause = "dram_bytes",
     .seconds = 0.7,
     .log_y = true,
     .quick_keeps_job = true},
    /* The smaller job is for cards whose doubles run at 1/32 or 1/64 of the rate of floats. */
    {.name = "pow",
     .title = "Grid order with the posted pow call, which forum leaves out",
     .question = "Does the grid order matter in the code as today's compiler reads it?",
     .axis = "clusters",
     .values = "128",
     .full = "32,64,124,128",
     .settings = "events=2^19",
     .small = "events=2^7*sm",
     .curves = {{.variant = "forum"}, {.variant = "pow"}, {.variant = "pow-swapped"}},
     .seconds = 0.4},
    {.name = "events",
     .title = "Misaligned rows",
     .question = "What does an event count that misaligns the rows cost?",
     .axis = "events",
     .values = "2^19,2^19+1,2^19+4,2^19+8,2^19+32",
     .quick = "2^19,2^19+1",
     .settings = "clusters=128",
     .small = "clusters=32",
     .curves = {{.variant = "forum", .values = "2^19,2^19+1"}, {.variant = "tuned"}},
     .seconds = 0.06,
     .log_y = true},
    {.name = "reference",
     .title = "Memberships on the host",
     .question = "How long does one core take?",
     .axis = "clusters",
     .values = "8:128:*2",
     .settings = "events=1000",
     .small = "events=200",
     .curves = {{.variant = "reference"}},
     .seconds = 0.8,
     .log_x = true,
     .log_y = true},
};

/* ---- Claims ---- */

#define RATIO(experiment, of_variant, over_variant)                                                \
    {.kind = LB_RATIO,                                                                             \
     .of = LB_ROWS(experiment, of_variant, "128"),                                                 \
     .over = LB_ROWS(experiment, over_variant, "128")}

/* One count against its neighbours, with the quadratic growth taken out. */
#define SPIKE(variant, at, neighbours)                                                             \
    {.kind = LB_RATIO,                                                                             \
     .of = LB_ROWS("clusters", variant, at),                                                       \
     .over = LB_ROWS("clusters", variant, neighbours),                                             \
     .growth = 2}

#define AT_128(variant) SPIKE(variant, "128", "124")

#define MISALIGNED                                                                                 \
    .of = LB_ROWS("events", "forum", "2^19+1"), .over = LB_ROWS("events", "forum", "2^19")

#define ONLY_128 "setting 128 against 124 alone, the two counts for which the poster gave times"

static const lb_claim claims[] = {
    {.name = "quadratic",
     .text = "the time grows with the square of the clusters",
     .posted = "smooth quadratic curves on a C870 and a GTX 260",
     .tests = {{{.kind = LB_EXPONENT, .of = LB_ROWS("clusters", "forum", NULL)}, LB_ABOUT(2)}}},
    {.name = "spikes",
     .text = "the time spikes at 128 clusters",
     .posted = "from 124 to 128: 703 to 1,322 ms on a C1060, 678 to 722 on a GTX 260",
     .tests = {{AT_128("forum"), LB_STEP}},
     .aside_label = "at the poster's other spike",
     .aside = SPIKE("forum", "256", "255"),
     .hindsight = ONLY_128},
    {.name = "camping",
     .text = "partition camping causes the spike",
     .posted = "a reply's diagnosis for the C1060, which the poster accepted",
     .effect = {AT_128("forum"), LB_STEP},
     .control = AT_128("padded"),
     .aside = RATIO("clusters", "forum", "padded"),
     .hindsight = ONLY_128},
    {.name = "diagonal-no-gain",
     .text = "diagonal block order gains nothing",
     .posted = "no improvement on a C1060",
     .tests = {{RATIO("clusters", "forum", "diagonal"), LB_NO_SLOWER}}},
    {.name = "swap-helps",
     .text = "swapping the grid's dimensions alleviates the spike",
     .posted = "it seemed to on a C1060; no figures",
     .effect = {AT_128("forum"), LB_STEP},
     .control = AT_128("swapped"),
     .aside_label = "what the swap costs",
     .aside = RATIO("clusters", "swapped", "forum"),
     .hindsight = "the rule, written when an H100 had shown no spike"},
    {.name = "memory-bound",
     .text = "the time depends heavily on global memory access",
     .posted = "the poster's description, not measured",
     .tests = {{RATIO("clusters", "loads-only", "forum"), LB_AT_LEAST(0.5)}},
     .aside_label = "what the swap costs with the posted pow call",
     .aside = RATIO("pow", "pow-swapped", "pow"),
     .hindsight = "taking heavily to mean that the loads alone take half the time"},
    {.name = "misalignment",
     .text = "misaligned rows would about double the time",
     .posted = "the poster's first suspicion, dropped since the profiler showed no more loads",
     .tests = {{{.kind = LB_RATIO, MISALIGNED}, LB_ABOUT(2)}},
     .aside_label = "by the counters",
     .aside = {.kind = LB_COUNTER_RATIO, MISALIGNED, .counter = "sectors_per_load"}},
};

static const lb_sentence sentences[] = {
    {.text = "The forum blamed partition camping: on the poster's card, blocks queued for a few "
             "memory channels."},
    {.text = "That adds {percent} at 128 here too: pad the rows.",
     .given = "camping=holds",
     .measure = AT_128("forum"),
     .within = LB_STEP},
    {.text = "This card takes {percent} longer at 128, and the run does not show why.",
     .measure = AT_128("forum"),
     .within = LB_STEP,
     .otherwise = true},
    {.text = "This card has no such spike.",
     .given = "camping=no-effect",
     .measure = AT_128("forum"),
     .otherwise = true},
    {.text = "This run cannot tell a spike from noise.",
     .measure = AT_128("forum"),
     .otherwise = true},
    {.text = "The spike was not measured.", .otherwise = true},
    /* With the call to pow(), arithmetic hides what the order costs. */
    {.text = "The posted pow call costs {figure}.",
     .measure = RATIO("pow", "pow", "forum"),
     .within = LB_SLOWER},
    {.text = "Without pow, the old remedy of swapping the grid costs {figure}.",
     .measure = RATIO("clusters", "swapped", "forum"),
     .within = LB_SLOWER},
    {.text = "Without pow, swapping the grid is {figure} as fast.",
     .measure = RATIO("clusters", "forum", "swapped"),
     .within = LB_SLOWER,
     .otherwise = true},
    {.text = "Either order of the grid will do.",
     .measure = RATIO("clusters", "swapped", "forum"),
     .within = LB_SAME,
     .otherwise = true},
};

LB_SCENARIO({
    .name = "membership",
    .question = "Why did a fuzzy-membership kernel double its time at 128 clusters?",
    .problem = &problem,
    .parameters = LB_TABLE(parameters),
    .variants = LB_TABLE(variants),
    .experiments = LB_TABLE(experiments),
    .claims = LB_TABLE(claims),
    .answer = LB_TABLE(sentences),
});
