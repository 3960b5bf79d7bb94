/* Kinship over all pairs of individuals, in tiles of 16 x 16 to 32 x 32 threads. */
#include "tile/tile.h"
#include "tile/families.h"
#include "tile/verify.h"

#include <launchbench/launchbench.h>

/* k0 and k1 lie between 0 and 1, and errors are absolute. Rounding costs a few 1e-6 a pass in the
 * longest float sums, and a pass hands most of its error on to the next. For scale, sampling noise
 * at the forum's 26,096 SNPs is about 1e-2. */
#define TOLERANCE 1e-4

enum {
    EVERY_SNP,
    COUNTED,
};

/* The right answer to one job. */
typedef struct answer {
    const struct answer *next;
    tile_job job;
    double error; /* of the device's double-precision answer, against the C reference */
    double ibd[];
} answer;

typedef struct state {
    size_t pitch;
    const uint8_t *host_genotypes;
    double *host_frequencies;
    float *host_ibd;

    const uint8_t *genotypes;
    float *ibd;
    tile_forum_plan plan;
    void *workspace;

    double *exact_frequencies;
    double *exact;
    const answer *answers; /* to every job so far */
} state;

/* ---- The job ---- */

static tile_job job_on(const lb_point *point, const uint8_t *genotypes) {
    const state *s = lb_state(point);
    return (tile_job){.genotypes = genotypes,
                      .pitch = s->pitch,
                      .individuals = lb_int(point, "individuals"),
                      .snps = lb_int(point, "snps"),
                      .passes = lb_int(point, "passes")};
}

static size_t output_count(const lb_point *point) {
    return 2 * lb_size(point, "individuals") * lb_size(point, "individuals");
}

static lb_cost cost(const lb_point *point) {
    const double individuals = lb_int(point, "individuals");
    const double snps = lb_int(point, "snps");
    return (lb_cost){.bytes_read = individuals * snps,
                     .bytes_written = (double)output_count(point) * sizeof(float),
                     .work = individuals * (individuals + 1) / 2 * snps * lb_int(point, "passes"),
                     .work_unit = "reciprocals",
                     .rate = LB_RECIPROCAL_RATE};
}

/* That many reciprocals bound only a method that visits every SNP in every pass. */
static lb_cost cost_without_scratch(const lb_point *point) {
    const lb_cost all = cost(point);
    const lb_cost bytes = {.bytes_read = all.bytes_read, .bytes_written = all.bytes_written};
    return lb_variant_option(point) == COUNTED ? bytes : all;
}

/* ---- Inputs ---- */

static void prepare_host(lb_point *largest) {
    state *s = lb_state(largest);
    const size_t individuals = lb_size(largest, "individuals");
    s->pitch = lb_size(largest, "snps");
    s->host_frequencies = lb_host_array(largest, s->pitch, sizeof(double));
    s->host_ibd = lb_host_array(largest, output_count(largest), sizeof(float));
    uint8_t *genotypes = lb_host_array(largest, individuals, s->pitch);
    if (lb_ok(largest)) {
        tile_simulate_families(genotypes, individuals, s->pitch, lb_seed(largest));
        s->host_genotypes = genotypes;
    }
}

static void prepare_device(lb_point *largest) {
    state *s = lb_state(largest);
    s->ibd = lb_output_array(largest, output_count(largest), sizeof(float));
    s->exact = lb_device_array(largest, output_count(largest) / 2 * 3, sizeof(double));
    prepare_host(largest);
    s->exact_frequencies = lb_device_array(largest, s->pitch, sizeof(double));
    s->genotypes = lb_upload(largest, s->host_genotypes, lb_size(largest, "individuals"), s->pitch);
}

/* malloc hands out large arrays in units of about 30 MB, and needs room to spare. The last 128 MB
 * serve every self-test. */
static size_t heap_bytes_for(const tile_job *job, int tile, int batch) {
    const double unit_bytes = 0x1p25;
    const double block_bytes = (double)tile_scratch_floats(job, tile, 1) * sizeof(float);
    const double blocks =
        (double)tile_scratch_floats(job, tile, batch) * sizeof(float) / block_bytes;
    const double room_bytes =
        fmin(2 * block_bytes, ceil(block_bytes * 9 / 8 / unit_bytes) * unit_bytes);
    return (size_t)((floor(blocks * room_bytes / unit_bytes) + 4) * unit_bytes);
}

/* The heap cannot grow once a kernel has used it. So the first experiment makes room for
 * `whole-job`, which needs the most, or for its smaller job where memory is short. */
static size_t later_heap_bytes(const lb_point *point) {
    const tile_job posted = {.individuals = 176, .snps = 26096};
    const tile_job smaller = {.individuals = 176, .snps = 1024};
    const size_t bytes = heap_bytes_for(&posted, 16, lb_sm_count(point));
    size_t free_bytes = 0;
    size_t total_bytes = 0;
    return cudaMemGetInfo(&free_bytes, &total_bytes) == cudaSuccess && bytes < free_bytes / 8 * 7
               ? bytes
               : heap_bytes_for(&smaller, 16, lb_sm_count(point));
}

static void reserve_heap(lb_point *largest) {
    const tile_job job = job_on(largest, NULL);
    size_t wanted_bytes = heap_bytes_for(&job, lb_int(largest, "tile"), lb_int(largest, "batch"));
    size_t heap_bytes = 0;
    if (!lb_ok(largest) ||
        !lb_cuda(largest, cudaDeviceGetLimit(&heap_bytes, cudaLimitMallocHeapSize),
                 "reading the heap's size") ||
        heap_bytes >= wanted_bytes) {
        return;
    }
    const bool is_self_test_size = lb_int(largest, "individuals") < 64;
    const size_t later_bytes = is_self_test_size ? 0 : later_heap_bytes(largest);
    wanted_bytes = later_bytes > wanted_bytes ? later_bytes : wanted_bytes;
    /* If this is refused the heap may still be large enough; check_forum() sees when it is not. */
    if (lb_reserve(largest, wanted_bytes - heap_bytes, 1) &&
        cudaDeviceSetLimit(cudaLimitMallocHeapSize, wanted_bytes) != cudaSuccess) {
        (void)cudaGetLastError();
    }
}

static void prepare_plan(lb_point *largest) {
    state *s = lb_state(largest);
    s->plan.frequencies = lb_device_array(largest, lb_size(largest, "snps"), sizeof(float));
    s->plan.heap_ran_out = lb_output_array(largest, 1, sizeof(int));
    prepare_device(largest);
}

static void prepare_heap(lb_point *largest) {
    prepare_plan(largest);
    reserve_heap(largest); /* last, so that a job that does not fit leaves it alone */
}

static void prepare_pool(lb_point *largest) {
    state *s = lb_state(largest);
    const tile_job job = job_on(largest, NULL);
    const size_t floats =
        tile_scratch_floats(&job, lb_int(largest, "tile"), lb_int(largest, "batch"));
    s->plan.pool = lb_device_array(largest, floats, sizeof(float));
    prepare_plan(largest);
}

static void prepare_without_scratch(lb_point *largest) {
    state *s = lb_state(largest);
    const tile_job job = job_on(largest, NULL);
    const size_t tuned = tile_tuned_workspace_bytes(&job);
    const size_t counted = tile_counted_workspace_bytes(&job);
    s->workspace = lb_output_array(largest, tuned > counted ? tuned : counted, 1);
    prepare_device(largest);
}

/* ---- Checking ---- */

/* NULL until expect() has seen this point's job. */
static const answer *answer_to(const lb_point *point) {
    const state *s = lb_state(point);
    const tile_job job = job_on(point, NULL);
    const answer *known = s->answers;
    while (known != NULL && (known->job.individuals != job.individuals ||
                             known->job.snps != job.snps || known->job.passes != job.passes)) {
        known = known->next;
    }
    return known;
}

/* Every pair in double precision on the device, and a few of those again in C. */
static void expect(lb_point *point) {
    if (answer_to(point) != NULL) {
        return;
    }
    state *s = lb_state(point);
    const tile_job host = job_on(point, s->host_genotypes);
    const tile_job device = job_on(point, s->genotypes);
    const size_t bytes = output_count(point) * sizeof(double);
    answer *right = lb_host_array(point, 1, sizeof *right + bytes);
    if (right == NULL) {
        return;
    }
    tile_frequencies(&host, s->host_frequencies);
    lb_cuda(point,
            cudaMemcpyAsync(s->exact_frequencies, s->host_frequencies,
                            (size_t)host.snps * sizeof(double), cudaMemcpyHostToDevice,
                            lb_stream(point)),
            "copying the allele frequencies");
    lb_cuda(
        point,
        tile_exact(&device, s->exact_frequencies, s->exact, lb_sm_count(point), lb_stream(point)),
        "computing the right answer");
    if (lb_download(point, right->ibd, s->exact, bytes)) {
        right->error = tile_sampled_error(&host, s->host_frequencies, right->ibd, lb_seed(point));
        right->job = host;
        right->next = s->answers;
        s->answers = right;
    }
}

static double check(lb_point *point) {
    const state *s = lb_state(point);
    const answer *right = answer_to(point);
    if (right == NULL ||
        !lb_download(point, s->host_ibd, s->ibd, output_count(point) * sizeof(float))) {
        return NAN;
    }
    return lb_worse(right->error, tile_error(&right->job, s->host_ibd, right->ibd));
}

static double check_forum(lb_point *point) {
    const state *s = lb_state(point);
    int ran_out = 0;
    if (lb_download(point, &ran_out, s->plan.heap_ran_out, sizeof ran_out) && ran_out == 1) {
        lb_skip(point, "malloc ran out of device heap, which cannot grow once used; "
                       "run this experiment alone, or with a smaller batch");
    }
    return check(point);
}

static double check_reference(lb_point *point) {
    const state *s = lb_state(point);
    const tile_job job = job_on(point, s->host_genotypes);
    return tile_error_by_scores(&job, s->host_frequencies, s->ibd);
}

static void prepare_reference(lb_point *largest) {
    state *s = lb_state(largest);
    s->ibd = lb_output_array(largest, output_count(largest), sizeof(float));
    prepare_host(largest);
}

#define WITH_SCRATCH(prepare_function)                                                             \
    {.state_bytes = sizeof(state),                                                                 \
     .prepare = (prepare_function),                                                                \
     .expect = expect,                                                                             \
     .check = check_forum,                                                                         \
     .tolerance = TOLERANCE,                                                                       \
     .cost = cost,                                                                                 \
     .pilot = "individuals=176 snps=48 passes=10",                                                 \
     .awkward = {"individuals=37 snps=101 passes=3 tile=16 batch=4",                               \
                 "individuals=47 snps=101 passes=3 tile=21 batch=4",                               \
                 "individuals=37 snps=101 passes=3 tile=32 batch=3",                               \
                 "individuals=1 snps=1 passes=1 tile=16 batch=1",                                  \
                 "individuals=6 snps=45 passes=40 tile=32 batch=15"}}

static const lb_problem on_the_heap = WITH_SCRATCH(prepare_heap);
static const lb_problem in_the_pool = WITH_SCRATCH(prepare_pool);

static const lb_problem without_scratch = {
    .state_bytes = sizeof(state),
    .prepare = prepare_without_scratch,
    .expect = expect,
    .check = check,
    .tolerance = TOLERANCE,
    .cost = cost_without_scratch,
    .pilot = "individuals=176 snps=26096 passes=10",
    .awkward = {"individuals=37 snps=1001 passes=3", "individuals=1 snps=1 passes=1",
                "individuals=2 snps=31 passes=10", "individuals=9 snps=513 passes=100",
                "individuals=6 snps=33001 passes=20", "individuals=601 snps=70 passes=2"},
};

static const lb_problem on_the_host = {
    .state_bytes = sizeof(state),
    .prepare = prepare_reference,
    .check = check_reference,
    .tolerance = 1e-6, /* two routes in double precision, one of them rounded to float */
    .cost = cost,
    .pilot = "individuals=12 snps=512 passes=10",
    .awkward = {"individuals=7 snps=101 passes=3", "individuals=1 snps=1 passes=1"},
};

/* ---- Variants ---- */

static cudaError_t launch_forum(const lb_point *point) {
    const state *s = lb_state(point);
    const tile_job job = job_on(point, s->genotypes);
    tile_forum_plan plan = s->plan;
    plan.scratch = (tile_scratch)lb_variant_option(point);
    plan.tile = lb_int(point, "tile");
    plan.batch = lb_int(point, "batch");
    return tile_forum(&job, &plan, s->ibd, lb_stream(point));
}

static cudaError_t launch_without_scratch(const lb_point *point) {
    const state *s = lb_state(point);
    const tile_job job = job_on(point, s->genotypes);
    return lb_variant_option(point) == COUNTED
               ? tile_counted(&job, s->workspace, s->ibd, lb_stream(point))
               : tile_tuned(&job, s->workspace, s->ibd, lb_stream(point));
}

static cudaError_t launch_reference(const lb_point *point) {
    const state *s = lb_state(point);
    const tile_job job = job_on(point, s->host_genotypes);
    tile_reference(&job, s->host_frequencies, s->ibd);
    return cudaSuccess;
}

static const lb_parameter parameters[] = {
    {.name = "tile", .label = "tile width and height", .unit = "threads", .min = 16, .max = 32},
    {.name = "batch", .label = "tiles per launch"},
    {.name = "individuals", .kind = LB_PROBLEM_SIZE, .max = 65535},
    {.name = "snps", .label = "SNPs", .kind = LB_PROBLEM_SIZE, .max = 1 << 24},
    {.name = "passes", .kind = LB_PROBLEM_SIZE, .max = 1000},
};

static const lb_variant variants[] = {
    {.name = "forum",
     .summary =
         "our reconstruction: each thread takes a pair of people, and mallocs three scratch arrays",
     .role = LB_BASELINE,
     .launch = launch_forum,
     .option = TILE_HEAP,
     .problem = &on_the_heap,
     .main_kernel = "kinship",
     .algorithm = "per-SNP passes"},
    {.name = "pool",
     .summary = "the same three arrays, allocated before the launch",
     .launch = launch_forum,
     .option = TILE_POOL,
     .main_kernel = "kinship"},
    {.name = "triples",
     .summary = "scratch as one array of triples: still uncoalesced, but a third of the cache "
                "lines in use",
     .launch = launch_forum,
     .option = TILE_TRIPLES,
     .main_kernel = "kinship"},
    {.name = "interleaved",
     .summary = "scratch interleaved across threads, so that access is coalesced",
     .launch = launch_forum,
     .option = TILE_INTERLEAVED,
     .main_kernel = "kinship"},
    {.name = "tuned",
     .summary = "no scratch, the upper triangle only, 32 pairs in each thread's registers",
     .role = LB_TUNED,
     .launch = launch_without_scratch,
     .option = EVERY_SNP,
     .problem = &without_scratch,
     .main_kernel = "kinship",
     .algorithm = "per-SNP passes"},
    {.name = "counted",
     .summary = "counts the SNPs that give the same term, and makes its passes over the counts",
     .role = LB_ALTERNATIVE,
     .launch = launch_without_scratch,
     .option = COUNTED,
     .problem = &without_scratch,
     .main_kernel = "kinship",
     .algorithm = "counted terms"},
    {.name = "reference",
     .summary = "plain C in double precision",
     .role = LB_REFERENCE,
     .launch = launch_reference,
     .problem = &on_the_host},
};

/* ---- Experiments ---- */

/* What crowds the cache is the number of threads, whatever the length of their arrays, so these are
 * short. 512 individuals make 256 tiles of 32 x 32. The smaller job still has a tile for each SM.
 */
#define SHORT_ARRAYS "snps=504 passes=10"
#define SHORTER_ARRAYS "snps=248"
#define PART_FILLED "2*sm/5+1"

static const lb_experiment experiments[] = {
    {.name = "crowding",
     .title = "Kinship, reconstructed, with one tile on every SM",
     .question = "Why does a pair cost several times more in tiles of 32 x 32?",
     .axis = "tile",
     .values = "16:32:8",
     .quick = "16,32",
     .full = "16:32",
     .settings = "individuals=512 batch=sm " SHORT_ARRAYS,
     .small = "individuals=sm/8*32+160 " SHORTER_ARRAYS,
     .curves = {{.variant = "forum", .values = "16,24:32:4"},
                {.variant = "triples"},
                {.variant = "interleaved"}},
     .mark = "tile=16 tile=32",
     .mark_label = "poster's sizes",
     .featured = "forum,triples,interleaved",
     .cause = "dram_bytes",
     .seconds = 0.9,
     /* On an H200 the smaller job is under twice as slow in 32 x 32, which reverses a verdict. */
     .quick_keeps_job = true},
    /* The trace's last launch of 32 x 32 tiles filled 2/5 of the SMs. */
    {.name = "filling",
     .title = "Kinship, reconstructed, with 32 x 32 tiles on some of the SMs",
     .question = "Why was the part-filled launch so much quicker?",
     .axis = "batch",
     .values = PART_FILLED ",2*sm/3+1,sm",
     .quick = PART_FILLED ",sm",
     .full = "sm/8+1:sm:sm/8+1," PART_FILLED ",sm",
     .settings = "individuals=512 tile=32 " SHORT_ARRAYS,
     .small = "individuals=sm/8*32+160 " SHORTER_ARRAYS,
     .curves = {{.variant = "pool"}},
     .seconds = 0.6},
    /* The poster's job, with the forum's kernel at its best. later_heap_bytes() has these sizes. */
    {.name = "whole-job",
     .title = "A job of the poster's size on the whole card",
     .question = "How much faster than the reconstructed kernel can the job go?",
     .axis = "individuals",
     .values = "176",
     .settings = "snps=26096 passes=10",
     .small = "snps=1024",
     .curves = {{.variant = "forum", .settings = "tile=16 batch=sm"},
                {.variant = "tuned"},
                {.variant = "counted"}},
     .seconds = 0.4,
     .log_y = true},
    {.name = "individuals",
     .title = "Kinship without scratch, by number of individuals",
     .question = "How fast can the job go, and how many pairs does it take to fill the card?",
     .axis = "individuals",
     .values = "22,44,88,176,560",
     .quick = "44,88,176",
     .full = "22,44,64,88,128,160,176,192,256,384,560,1024,1760",
     .settings = "snps=26096 passes=10",
     .small = "snps=6144",
     .curves = {{.variant = "tuned"}, {.variant = "counted"}},
     .seconds = 0.1,
     .log_x = true,
     .log_y = true},
    {.name = "reference",
     .title = "Kinship in C on the host",
     .question = "How long does the job take on one CPU core?",
     .axis = "individuals",
     .values = "6,12,24,36",
     .quick = "6,12,18",
     .settings = "snps=1024 passes=10",
     .small = "individuals=18",
     .curves = {{.variant = "reference"}},
     .seconds = 1,
     .log_x = true,
     .log_y = true},
};

/* ---- Claims ---- */

#define AT_32_OVER_16(variant)                                                                     \
    .of = LB_ROWS("crowding", variant, "32"), .over = LB_ROWS("crowding", variant, "16")

#define AT_16_OVER_32(variant)                                                                     \
    .of = LB_ROWS("crowding", variant, "16"), .over = LB_ROWS("crowding", variant, "32")

#define FULL_OVER_PART_FILLED                                                                      \
    .of = LB_ROWS("filling", "pool", "sm"), .over = LB_ROWS("filling", "pool", PART_FILLED)

#define SLOWER_AT_32 {.measure = {LB_RATIO, AT_32_OVER_16("forum")}, .within = LB_SLOWER}

#define THE_LAYOUT "the layout of the scratch, as the one that reproduces the trace"

static const lb_claim claims[] = {
    /* What the poster expected, and saw. */
    {.name = "three-times-faster",
     .text = "32x32 tiles are about 3x as fast, or better",
     .posted = "expected, since a launch should take no longer (Titan Black)",
     .tests = {{.measure = {LB_RATIO, AT_16_OVER_32("forum")}, .within = LB_AT_LEAST(0.75 * 3)}},
     .aside_label = "with scratch interleaved",
     .aside = {LB_RATIO, AT_16_OVER_32("interleaved")},
     .hindsight = THE_LAYOUT},
    {.name = "several-times-slower",
     .text = "32x32 tiles are several times slower",
     .posted = "1,822 s against 312 s, and a launch 800 s against 37 s (Titan Black)",
     .tests = {{.measure = {LB_RATIO, AT_32_OVER_16("forum")}, .within = LB_AT_LEAST(2)}},
     .aside = {LB_RATIO, AT_32_OVER_16("forum"), .per_launch = true},
     .hindsight = THE_LAYOUT ", and taking several to mean two or more"},

    /* The causes that the reply suggested. */
    {.name = "spilling",
     .text = "registers spill at 1,024 threads a block",
     .posted = "the first guess; ptxas showed 39 registers and no spills (Titan Black)",
     .tests = {{.measure = {LB_LOCAL_BYTES, .of = LB_ROWS("crowding", "forum", "32")},
                .within = LB_AT_LEAST(1)}}},
    {.name = "coalescing",
     .text = "32x32 tiles are slow because they coalesce worse",
     .posted = "the second guess; the profiler failed to collect the counters (Titan Black)",
     .effect = SLOWER_AT_32,
     .tests = {{.measure = {LB_COUNTER_RATIO, AT_32_OVER_16("forum"),
                            .counter = "sectors_per_load"},
                .within = LB_AT_LEAST(1.05)}},
     .hindsight = THE_LAYOUT},

    /* The cause that the thread did not find. `triples` also does without the heap, so the test
     * sets it against `pool`, which differs from it only in the layout. */
    {.name = "live-lines",
     .text = "32x32 tiles are slow from too many live cache lines",
     .posted = "by nobody: this is launchbench's own explanation",
     .effect = SLOWER_AT_32,
     .control = {LB_RATIO, AT_32_OVER_16("triples")},
     .tests = {{.measure = {LB_RATIO, .of = LB_ROWS("filling", "pool", "sm"),
                            .over = LB_ROWS("crowding", "triples", "32")},
                .within = LB_SLOWER}},
     .hindsight = THE_LAYOUT},
    /* Each block has its SM's L1 to itself in both launches, so only L2 is shared among more. */
    {.name = "shared-l2",
     .text = "L2 is crowded: 2/5 of the SMs halve the DRAM traffic",
     .posted = "by nobody, but 6 tiles took 213 s where 15 took 800 s (Titan Black)",
     .effect = SLOWER_AT_32,
     .tests = {{.measure = {LB_COUNTER_RATIO, FULL_OVER_PART_FILLED, .counter = "dram_bytes"},
                .within = LB_AT_LEAST(2)}},
     .aside = {LB_RATIO, FULL_OVER_PART_FILLED, .per_launch = true},
     .hindsight = THE_LAYOUT},

    /* The columns are those of the profiler's five errors. The kernels are built without -G. */
    {.name = "debug-flag",
     .text = "occupancy and the efficiencies need no debug flag",
     .posted = "asked when the Visual Profiler could not collect them, and never answered",
     .tests = {{.measure = {LB_COLLECTED, .of = LB_ROWS("crowding", "forum", "16,32"),
                            .counter = "achieved_occupancy,sectors_per_load,sectors_per_store,"
                                       "bank_conflicts,active_lanes"},
                .within = LB_AT_LEAST(1)}},
     .scope = LB_GENERAL},
};

static const lb_sentence sentences[] = {
    {.text = "In our reconstruction they take {figure} as long, since their threads' scratch "
             "overflows the cache.",
     .given = "live-lines=holds",
     .measure = {LB_RATIO, AT_32_OVER_16("forum")},
     .within = LB_SLOWER},
    {.text = "In our reconstruction they take {figure} as long, and this run does not show why.",
     .measure = {LB_RATIO, AT_32_OVER_16("forum")},
     .within = LB_SLOWER,
     .otherwise = true},
    {.text = "In our reconstruction they are no slower on this card, and take {figure} the time.",
     .measure = {LB_RATIO, AT_32_OVER_16("forum")},
     .within = LB_NO_SLOWER,
     .otherwise = true},
    {.text = "This run cannot tell whether they are slower in our reconstruction.",
     .measure = {LB_RATIO, AT_32_OVER_16("forum")},
     .otherwise = true},
    {.text = "The two sizes were not both measured.", .otherwise = true},
    {.text = "Interleaved scratch makes them {figure} as fast as 16x16.",
     .measure = {LB_RATIO, .of = LB_ROWS("crowding", "forum", "16"),
                 .over = LB_ROWS("crowding", "interleaved", "32")},
     .within = LB_SLOWER},
    {.text = "Use {of}.",
     .measure = {.of = LB_ROWS("crowding", "forum", "16,32", .pick = LB_FASTEST)},
     .otherwise = true},
};

LB_SCENARIO({
    .name = "tile",
    .question = "Why did 32x32 tiles make a kinship kernel slower than 16x16?",
    .workload = 2,
    .problem = &in_the_pool,
    .parameters = LB_TABLE(parameters),
    .variants = LB_TABLE(variants),
    .experiments = LB_TABLE(experiments),
    .claims = LB_TABLE(claims),
    .answer = LB_TABLE(sentences),
});
