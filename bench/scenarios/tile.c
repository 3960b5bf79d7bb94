/* Kinship over all pairs of individuals, in tiles of 16 x 16 or 32 x 32 threads. */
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

/* The heap's size is fixed once a kernel has used it, so it must be right the first time. malloc
 * needs room to spare, most of all for small arrays, and one unit serves every self-test. */
static void reserve_heap(lb_point *point, size_t floats) {
    const size_t unit_bytes = (size_t)128 << 20U;
    const double scratch_bytes = (double)floats * sizeof(float);
    const double spare_bytes = fmax(scratch_bytes / 8, fmin(scratch_bytes, 1e9));
    const size_t wanted_bytes =
        ((size_t)(scratch_bytes + spare_bytes) / unit_bytes + 1) * unit_bytes;
    size_t heap_bytes = 0;
    if (!lb_ok(point) ||
        !lb_cuda(point, cudaDeviceGetLimit(&heap_bytes, cudaLimitMallocHeapSize),
                 "reading the heap's size") ||
        heap_bytes >= wanted_bytes || !lb_reserve(point, wanted_bytes - heap_bytes, 1)) {
        return;
    }
    /* If this is refused the heap may still be large enough; check_forum() sees when it is not. */
    if (cudaDeviceSetLimit(cudaLimitMallocHeapSize, wanted_bytes) != cudaSuccess) {
        (void)cudaGetLastError();
    }
}

static void prepare_forum(lb_point *largest) {
    state *s = lb_state(largest);
    const tile_job job = job_on(largest, NULL);
    const size_t floats =
        tile_scratch_floats(&job, lb_int(largest, "tile"), lb_int(largest, "batch"));
    s->plan.pool = lb_device_array(largest, floats, sizeof(float));
    s->plan.frequencies = lb_device_array(largest, (size_t)job.snps, sizeof(float));
    s->plan.heap_ran_out = lb_output_array(largest, 1, sizeof(int));
    prepare_device(largest);
    reserve_heap(largest, floats); /* last, so that a job that does not fit leaves it alone */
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
    const double error = check(point);
    lb_keep_output(point, s->host_ibd, output_count(point));
    return error;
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

static const lb_problem with_scratch = {
    .state_bytes = sizeof(state),
    .prepare = prepare_forum,
    .expect = expect,
    .check = check_forum,
    .tolerance = TOLERANCE,
    .cost = cost,
    .pilot = "individuals=176 snps=256 passes=10",
    .awkward = {"individuals=37 snps=101 passes=3 tile=16 batch=4",
                "individuals=37 snps=101 passes=3 tile=32 batch=3",
                "individuals=1 snps=1 passes=1 tile=16 batch=1",
                "individuals=6 snps=45 passes=40 tile=32 batch=15"},
};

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
                "individuals=6 snps=33001 passes=20"},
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
     .summary = "a thread a pair, each with a scratch array from in-kernel malloc",
     .role = LB_FORUM,
     .launch = launch_forum,
     .option = TILE_HEAP,
     .main_kernel = "kinship"},
    {.name = "pool",
     .summary = "the same scratch arrays, allocated beforehand",
     .launch = launch_forum,
     .option = TILE_POOL,
     .main_kernel = "kinship"},
    {.name = "interleaved",
     .summary = "the pool, interleaved across threads so that access is coalesced",
     .launch = launch_forum,
     .option = TILE_INTERLEAVED,
     .main_kernel = "kinship"},
    {.name = "tuned",
     .summary = "no scratch, the upper triangle only, 32 pairs in each thread's registers",
     .role = LB_TUNED,
     .launch = launch_without_scratch,
     .option = EVERY_SNP,
     .problem = &without_scratch,
     .main_kernel = "kinship"},
    {.name = "counted",
     .summary = "counts the SNPs that give the same term, and makes its passes over the counts",
     .role = LB_ALTERNATIVE,
     .launch = launch_without_scratch,
     .option = COUNTED,
     .problem = &without_scratch,
     .main_kernel = "kinship"},
    {.name = "reference",
     .summary = "plain C in double precision",
     .role = LB_REFERENCE,
     .launch = launch_reference,
     .problem = &on_the_host},
};

/* ---- Experiments: the first to use the heap must be the one that needs most of it ---- */

static const lb_experiment experiments[] = {
    /* The smaller job has half the individuals, which 15 tiles a launch cover in three launches or
     * one. At 4,096 SNPs and below, malloc itself would take most of the time. */
    {.name = "tile",
     .title = "Kinship in tiles of 16 x 16 and 32 x 32",
     .question = "Do tiles four times the size finish the job in a third of the time?",
     .axis = "tile",
     .values = "16,32",
     .settings = "individuals=176 snps=26096 passes=10 batch=min(15,sm)",
     .small = "individuals=88 snps=6144",
     .curves = {{.variant = "forum"}, {.variant = "pool"}, {.variant = "interleaved"}},
     .seconds = 17},
    /* At 4,096 SNPs a launch's scratch is either one small tile or twice any Hopper's L2. Near L2's
     * size, the time depends on which half of L2 each block's SM belongs to, and so on the chip. */
    {.name = "batch",
     .title = "Kinship by tiles per launch",
     .question = "What does it cost to launch only 15 tiles at a time?",
     .axis = "batch",
     .values = "8,15,18,36,61,121",
     .quick = "15,36,121",
     .full = "1,2,4,8,12,15,18,25,31,36,41,61,121",
     .settings = "individuals=176 snps=4096 passes=2",
     .small = "passes=1",
     .curves = {{.variant = "pool", .settings = "tile=16"},
                {.variant = "pool", .settings = "tile=32"},
                {.variant = "interleaved", .settings = "tile=16"},
                {.variant = "interleaved", .settings = "tile=32"}},
     .seconds = 1.8,
     .log_x = true,
     .log_y = true},
    {.name = "individuals",
     .title = "Kinship without scratch, by number of individuals",
     .question = "How fast can the job go, and how many pairs does it take to fill the card?",
     .axis = "individuals",
     .values = "22,44,88,128,176,256,384,560",
     .quick = "44,88,176,256",
     .full = "22,44,64,88,128,160,176,192,256,384,560,1024,1760",
     .settings = "snps=26096 passes=10",
     .small = "snps=6144",
     .curves = {{.variant = "tuned"}, {.variant = "counted"}},
     .seconds = 0.4,
     .log_x = true,
     .log_y = true},
    /* Under 100 SMs the first experiment may take its smaller job and this one not. The last curve
     * then gives that job a tuned time; on a larger card it is a point of the first curve. */
    {.name = "snps",
     .title = "Kinship without scratch, by number of SNPs",
     .question = "Does the time grow in step with the job?",
     .axis = "snps",
     .values = "1024,3072,6144,26096,81920,260960",
     .quick = "1024,3072,6144",
     .settings = "individuals=176 passes=10",
     .small = "individuals=88",
     .curves = {{.variant = "tuned"},
                {.variant = "counted"},
                {.variant = "tuned",
                 .settings = "individuals=min(176,88+sm/100*88)",
                 .values = "6144",
                 .quick = "6144"}},
     .seconds = 0.4,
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

/* Each tile of a launch has an SM to itself, so the last, part-filled launch counts as a full one.
 */
#define LAUNCH_32_OVER_16(variant)                                                                 \
    {LB_RATIO, .of = LB_ROWS("tile", variant, "32"), .over = LB_ROWS("tile", variant, "16"),       \
     .per_launch = true}

#define JOB_16_OVER_32(variant)                                                                    \
    {LB_RATIO, .of = LB_ROWS("tile", variant, "16"), .over = LB_ROWS("tile", variant, "32")}

static const char *about_the_batch(const lb_card_traits *card) {
    return card->sm_count < 15
               ? "this card has fewer than the poster's 15 SMs, so a launch has one tile for each"
               : NULL;
}

static const lb_claim claims[] = {
    {.name = "same-launch-time",
     .text = "a launch of 32x32 tiles takes as long as one of 16x16",
     .posted = "expected, but a launch took 800 s against 37 s (Titan Black)",
     .tests = {{.measure = LAUNCH_32_OVER_16("forum"), .within = LB_SAME}},
     .aside_label = "with scratch interleaved",
     .aside = LAUNCH_32_OVER_16("interleaved"),
     .on_this_card = about_the_batch},
    {.name = "three-times-faster",
     .text = "32x32 tiles make the whole job about three times faster",
     .posted = "expected, but the job took 1,822 s against 312 s (Titan Black)",
     .tests = {{.measure = JOB_16_OVER_32("forum"), .within = LB_ABOUT(3)}},
     .aside_label = "with scratch interleaved",
     .aside = JOB_16_OVER_32("interleaved"),
     .on_this_card = about_the_batch},
    {.name = "spilling",
     .text = "registers spill at 1,024 threads a block",
     .posted = "the first guess; ptxas showed 39 registers and no spills (Titan Black)",
     .tests = {{.measure = {LB_LOCAL_BYTES, .of = LB_ROWS("tile", "forum", "32"),
                            .over = LB_ROWS("tile", "forum", "16")},
                .within = LB_AT_LEAST(1)}}},
    {.name = "coalescing",
     .text = "uncoalesced access makes a launch of 32x32 tiles slower",
     .posted = "the second guess; the profiler failed to collect the counters (Titan Black)",
     .effect = {.measure = LAUNCH_32_OVER_16("pool"), .within = LB_SLOWER},
     .control = LAUNCH_32_OVER_16("interleaved")},
    {.name = "same-results",
     .text = "both tile sizes give the same answer, to four decimals",
     .posted = "both runs gave the correct result (Titan Black)",
     .tests = {{.measure = {LB_DIFFERENCE, .of = LB_ROWS("tile", "forum", "32"),
                            .over = LB_ROWS("tile", "forum", "16")},
                .within = LB_AT_MOST(0.5e-4)}}},
};

int main(int argc, char **argv) {
    const lb_scenario scenario = {
        .name = "tile",
        .question = "Why did 32x32 tiles make a kinship kernel slower than 16x16?",
        .problem = &with_scratch,
        .parameters = LB_TABLE(parameters),
        .variants = LB_TABLE(variants),
        .experiments = LB_TABLE(experiments),
        .claims = LB_TABLE(claims),
    };
    return lb_main(&scenario, argc, argv);
}
