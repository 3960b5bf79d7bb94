/* Why were 20 blocks the fastest way to add 1,000,000 floats? See docs/sum.md. */
#include "sum/sum.h"
#include "sum/reference.h"

#include <launchbench/launchbench.h>

/* ---- The problem ----
 * The values are odd whole numbers from -63 to 63. Their signs cancel, so up to 2^32 of them every
 * partial sum stays under 2^24 and is exact in a float, in whatever order it was added. Hence a
 * tolerance of zero: one value dropped or added twice makes the point wrong. */

enum {
    VALUE_LIMIT = 64,
    HOST_CHECKED = 1 << 16, /* C adds up this many values, and a plain kernel any more */
};

typedef struct sum_state {
    float *values;
    float *host_values;
    float *share_scratch;
    void *tuned_scratch;
    void *cub_scratch;
    size_t cub_scratch_bytes;
    float *total;
    double *double_total;
    double expected;
} sum_state;

static const float *first_value(const lb_point *point) {
    const sum_state *state = lb_state(point);
    return state->values + lb_size(point, "offset");
}

static void prepare(lb_point *largest) {
    sum_state *state = lb_state(largest);
    const size_t n = lb_size(largest, "n");
    const size_t count = lb_size(largest, "offset") + n;
    const size_t blocks = lb_size(largest, "blocks") + lb_size(largest, "grid_threads");

    state->values = lb_random_array(largest, count, lb_seed(largest), -VALUE_LIMIT, VALUE_LIMIT);
    state->host_values = lb_host_array(largest, HOST_CHECKED, sizeof(float));
    if (blocks > 0) {
        state->share_scratch = lb_device_array(largest, blocks + n, sizeof(float));
    }
    state->tuned_scratch = lb_device_array(largest, SUM_TUNED_SCRATCH_BYTES, 1);
    lb_cuda(largest, sum_cub_scratch_bytes(n, &state->cub_scratch_bytes), "sizing CUB's scratch");
    state->cub_scratch = lb_device_array(largest, state->cub_scratch_bytes, 1);
    state->total = lb_output_array(largest, 1, sizeof(float));
    state->double_total = lb_device_array(largest, 1, sizeof(double));
    if (lb_ok(largest)) {
        lb_cuda(largest, sum_round_to_odd(state->values, count, lb_stream(largest)),
                "rounding the values");
    }
}

static void expect(lb_point *point) {
    sum_state *state = lb_state(point);
    const float *values = first_value(point);
    const size_t n = lb_size(point, "n");
    const size_t head = n < HOST_CHECKED ? n : HOST_CHECKED;
    double rest = 0;

    lb_cuda(point, sum_in_double(values + head, n - head, state->double_total, lb_stream(point)),
            "adding in double precision");
    lb_download(point, &rest, state->double_total, sizeof rest);
    lb_download(point, state->host_values, values, head * sizeof(float));
    state->expected = sum_reference(state->host_values, head) + rest;
}

static double check(lb_point *point) {
    const sum_state *state = lb_state(point);
    float total = NAN;
    lb_download(point, &total, state->total, sizeof total);
    return lb_relative_error(total, state->expected);
}

static lb_cost cost(const lb_point *point) {
    const double n = (double)lb_size(point, "n");
    return (lb_cost){.bytes_read = n * sizeof(float),
                     .bytes_written = sizeof(float),
                     .work = n,
                     .work_unit = "additions",
                     .rate = LB_FP32_RATE};
}

static const lb_problem problem = {
    .state_bytes = sizeof(sum_state),
    .prepare = prepare,
    .expect = expect,
    .check = check,
    .tolerance = 0,
    .cost = cost,
    .pilot = "n=2^22",
    .awkward = {"n=1 blocks=1 threads=1", "n=2 offset=1 blocks=5 threads=32",
                "n=7 offset=3 blocks=2 threads=3", "n=4096 blocks=4 threads=1024",
                "n=4099 offset=2 blocks=7 threads=33", "n=16411 offset=1 blocks=200 threads=100",
                "n=100003 offset=3 blocks=20 threads=512", "n=1000000 blocks=sm+1 threads=511"},
};

/* ---- The same problem on the host, checked against integer arithmetic ---- */

typedef struct host_state {
    float *values;
    float *total;
} host_state;

static int whole_value(const lb_point *point, size_t index) {
    return 2 * (int)(lb_random_bits(lb_seed(point), index) % VALUE_LIMIT) + 1 - VALUE_LIMIT;
}

static void prepare_host(lb_point *largest) {
    host_state *state = lb_state(largest);
    const size_t n = lb_size(largest, "n");
    state->values = lb_host_array(largest, n, sizeof(float));
    state->total = lb_output_array(largest, 1, sizeof(float));
    if (lb_ok(largest)) {
        for (size_t i = 0; i < n; i++) {
            state->values[i] = (float)whole_value(largest, i);
        }
    }
}

static double check_host(lb_point *point) {
    const host_state *state = lb_state(point);
    const size_t n = lb_size(point, "n");
    int64_t total = 0;
    for (size_t i = 0; i < n; i++) {
        total += whole_value(point, i);
    }
    return lb_relative_error(*state->total, (double)total);
}

static const lb_problem host_problem = {
    .state_bytes = sizeof(host_state),
    .prepare = prepare_host,
    .check = check_host,
    .tolerance = 0,
    .cost = cost,
    .pilot = "n=2^18",
    .awkward = {"n=1", "n=4099"},
};

/* ---- Variants ---- */

static int block_count(const lb_point *point) {
    const int grid_threads = lb_int(point, "grid_threads");
    return grid_threads > 0 ? (grid_threads - 1) / lb_int(point, "threads") + 1
                            : lb_int(point, "blocks");
}

static cudaError_t launch_shares(const lb_point *point) {
    const sum_state *state = lb_state(point);
    return sum_by_shares((sum_method)lb_variant_option(point), block_count(point),
                         lb_int(point, "threads"), first_value(point), lb_size(point, "n"),
                         state->share_scratch, state->total, lb_stream(point));
}

static size_t count_trips(const lb_point *point) {
    return sum_loop_trips((sum_method)lb_variant_option(point), (size_t)block_count(point),
                          lb_size(point, "threads"), lb_size(point, "n"));
}

static cudaError_t launch_tuned(const lb_point *point) {
    const sum_state *state = lb_state(point);
    return sum_tuned(first_value(point), lb_size(point, "n"), state->tuned_scratch, state->total,
                     lb_sm_count(point), lb_stream(point));
}

static cudaError_t launch_cub(const lb_point *point) {
    const sum_state *state = lb_state(point);
    return sum_cub(first_value(point), lb_size(point, "n"), state->cub_scratch,
                   state->cub_scratch_bytes, state->total, lb_stream(point));
}

static cudaError_t launch_reference(const lb_point *point) {
    const host_state *state = lb_state(point);
    *state->total = (float)sum_reference(state->values, lb_size(point, "n"));
    return cudaSuccess;
}

#define BY_SHARES(method) .launch = launch_shares, .option = (method), .main_kernel = "sum_shares"
#define INTERLEAVED(method) BY_SHARES(method), .loop_trips = count_trips

static const lb_variant variants[] = {
    {.name = "forum",
     .summary = "a contiguous share a block, its threads interleaved, unrolled by four",
     .role = LB_FORUM,
     INTERLEAVED(SUM_FORUM)},
    {.name = "aligned",
     .summary = "each share starts on a 64-byte boundary",
     INTERLEAVED(SUM_ALIGNED)},
    {.name = "balanced",
     .summary = "aligned, with the shares dealt out so that every block has work",
     INTERLEAVED(SUM_BALANCED)},
    {.name = "chunked", .summary = "a contiguous run a thread", BY_SHARES(SUM_CHUNKED)},
    {.name = "folded", .summary = "pairwise passes through global memory", BY_SHARES(SUM_FOLDED)},
    {.name = "tuned",
     .summary = "one launch, 16-byte loads, block sums collected in a fixed order",
     .role = LB_TUNED,
     .launch = launch_tuned},
    {.name = "cub",
     .summary = "cub::DeviceReduce::Sum",
     .role = LB_LIBRARY,
     .launch = launch_cub,
     .uses = ""},
    {.name = "reference",
     .summary = "a C loop in double precision",
     .role = LB_REFERENCE,
     .launch = launch_reference,
     .problem = &host_problem},
};

/* ---- Experiments ---- */

static const lb_parameter parameters[] = {
    {.name = "n", .label = "floats", .kind = LB_PROBLEM_SIZE, .max = INT64_C(1) << 32},
    {.name = "offset",
     .label = "floats past an aligned address",
     .kind = LB_PROBLEM_SIZE,
     .may_be_zero = true},
    {.name = "blocks"},
    {.name = "threads", .label = "threads per block"},
    {.name = "grid_threads", .label = "threads in the grid"},
};

/* The counts that the claims name, whatever the card. */
#define AROUND_THE_SMS "2*sm/3,sm:4*sm:sm,sm+1:4*sm+1:sm"
/* The blocks of 512 threads that fill the card's thread slots, and fractions and multiples of that.
 */
#define HALF_A_WAVE "sm_threads*sm/1024"
#define ONE_WAVE "sm_threads/512*sm"
#define FOUR_WAVES "sm_threads/128*sm"
#define DOUBLED_WAVES ONE_WAVE ":sm_threads/32*sm:*2"
/* 90 and 200 blocks on a GTX 285's 30 SMs, for this card's. */
#define FROM_90 "3*sm"
#define TO_200 "20*sm/3"
/* From 8 SMs up, the forum's job is brief enough as it is. */
#define FEWER_FLOATS "n=125000*sm"

static const lb_experiment experiments[] = {
    {.name = "blocks",
     .title = "Block count",
     .question = "How many blocks add 1,000,000 floats fastest?",
     .axis = "blocks",
     .values = "1:200,8:4*sm+8:8,16:" TO_200 ":16," TO_200 "," AROUND_THE_SMS,
     .quick = "1:32,40:200:10,sm:6*sm:sm," TO_200 "," AROUND_THE_SMS,
     .full = "1:200,1:" TO_200,
     .settings = "n=1000000 threads=512",
     .small = FEWER_FLOATS,
     .cache = "hot,cold",
     .curves = {{.variant = "forum"},
                {.variant = "aligned"},
                {.variant = "balanced", .values = "1:sm:*2,8:4*sm+8:8," AROUND_THE_SMS}},
     .mark = "blocks=20",
     .mark_label = "as posted",
     .seconds = 3.1,
     .log_x = true,
     .log_y = true},
    {.name = "threads",
     .title = "Block size",
     .question = "Is 512 the best block size, and what slows small blocks?",
     .axis = "threads",
     .values = "32:1024:32",
     .quick = "32:1024:*2",
     .settings = "n=1000000",
     .small = FEWER_FLOATS,
     .cache = "cold",
     .curves = {{.variant = "forum", .settings = "blocks=20"},
                {.variant = "forum", .settings = "grid_threads=10240"}},
     .mark = "threads=512",
     .mark_label = "as posted",
     .seconds = 0.3,
     .log_y = true},
    {.name = "access",
     .title = "Three ways to read a share",
     .question = "Do interleaving and unrolling pay?",
     .axis = "blocks",
     .values = "4:512:*2,20",
     .quick = "4,20,128",
     .settings = "n=1000000 threads=512",
     .small = FEWER_FLOATS,
     .cache = "cold",
     .curves = {{.variant = "forum"}, {.variant = "chunked"}, {.variant = "folded"}},
     .mark = "blocks=20",
     .mark_label = "as posted",
     .seconds = 0.15,
     .log_x = true,
     .log_y = true},
    {.name = "oversubscribed",
     .title = "More threads than fit",
     .question = "Do threads beyond what the card holds cost anything?",
     .axis = "blocks",
     .values = "sm:64*sm:*2," HALF_A_WAVE "," ONE_WAVE "," FOUR_WAVES,
     .settings = "n=1000000 threads=512",
     .small = FEWER_FLOATS,
     .cache = "cold",
     .curves = {{.variant = "aligned"}},
     .seconds = 0.1,
     .log_x = true},
    {.name = "large",
     .title = "Block count for a long sum",
     .question = "Does the SM count matter once the launch no longer does?",
     .axis = "blocks",
     .values = AROUND_THE_SMS ",sm:8*sm:sm,sm+sm/2:8*sm:sm,sm+1:8*sm+1:sm,sm:64*sm:*2," HALF_A_WAVE
                              "," DOUBLED_WAVES,
     .quick = AROUND_THE_SMS "," HALF_A_WAVE "," DOUBLED_WAVES,
     .settings = "n=2^26 threads=512",
     .small = "n=2^21*sm",
     .cache = "cold",
     .curves = {{.variant = "aligned"}},
     .seconds = 0.3,
     .log_x = true},
    {.name = "size",
     .title = "The tuned sum and CUB",
     .question = "How fast can a sum of n floats go?",
     .axis = "n",
     .values = "1000:10^8:*10,2^11:2^28:*2,3*2^20:15*2^20:2^20,24*2^20",
     .quick = "1000:10^7:*10,2^25",
     .small = "n=2^26",
     .cache = "hot,cold",
     .curves = {{.variant = "tuned"}, {.variant = "cub"}},
     .seconds = 0.5,
     .log_x = true,
     .log_y = true},
    {.name = "grid",
     .title = "Blocks by threads",
     .question = "Which block count and block size are fastest together?",
     .axis = "blocks",
     .values = "4:2048:*2,20,sm:4*sm:*2",
     .quick = "8:2048:*4,sm",
     .space = "threads=32:1024:*2",
     .quick_space = "threads=64:1024:*4",
     .settings = "n=1000000",
     .small = FEWER_FLOATS,
     .cache = "cold",
     .curves = {{.variant = "forum"}, {.variant = "cub"}},
     .mark = "blocks=20 threads=512",
     .mark_label = "as posted",
     .seconds = 0.25,
     .log_x = true,
     .log_y = true},
    {.name = "reference",
     .title = "The sum on the host",
     .question = "How long does one core take?",
     .axis = "n",
     .values = "1000:10^7:*10",
     .quick = "1000:10^6:*10",
     .small = "n=10^6",
     .curves = {{.variant = "reference"}},
     .seconds = 0.8,
     .log_x = true,
     .log_y = true},
};

/* ---- Claims ----
 * All are judged cold, since the poster's cards had no data cache. Those about the SM count use
 * aligned shares, so that one more block changes nothing else. */

#define COLD(experiment, variant, ...) LB_ROWS(experiment, variant, __VA_ARGS__, .cache = "cold")
#define RATIO(...) {.kind = LB_RATIO, __VA_ARGS__} /* of, over */
#define BLOCKS_RATIO(experiment, of_blocks, over_blocks)                                           \
    RATIO(COLD(experiment, "aligned", of_blocks), COLD(experiment, "aligned", over_blocks))
#define BEST_MULTIPLE_OVER_BEST(experiment, variant)                                               \
    RATIO(COLD(experiment, variant, "sm:64*sm:sm", .pick = LB_FASTEST),                            \
          COLD(experiment, variant, NULL, .pick = LB_FASTEST))
#define THREADS(settings, ...) COLD("threads", "forum", __VA_ARGS__, .with = (settings))
/* The counts that the thread names, and those between the two that it argues about. */
#define ACROSS_GRIDS(variant, column)                                                              \
    {.kind = LB_COUNTER_SPREAD, COLD("blocks", variant, "4,20:30,50,90,200"), .counter = (column)}

#define LONG_SUM "the long sum, because the launch takes much of the poster's"

static const char *about_20_blocks(const lb_card_traits *card) {
    return card->sm_count <= 20 ? "on this card, 20 blocks leave no SM idle" : NULL;
}

static const char *about_one_block(const lb_card_traits *card) {
    return card->sm_count <= 64
               ? "with as few SMs as this card has, one block on each cannot keep the memory busy"
               : NULL;
}

static const lb_claim claims[] = {
    {.name = "512-threads-best",
     .text = "512 threads is the best block size up to 512",
     .posted = "best on a GTX 285 and a GT 120, which allowed no more",
     .tests = {{RATIO(THREADS("blocks=20", "512"),
                      THREADS("blocks=20", "32:512", .pick = LB_FASTEST)),
                LB_NO_SLOWER}},
     .aside_label = "with the larger blocks of today",
     .aside = RATIO(THREADS("blocks=20", "512"), THREADS("blocks=20", NULL, .pick = LB_FASTEST)),
     .hindsight = "leaving out the sizes that the poster could not launch"},
    {.name = "20-blocks-best",
     .text = "20 blocks is the best count from 4 to 200",
     .posted = "best on a GTX 285 (30 SMs) and a GT 120 (4 SMs)",
     .tests = {{RATIO(COLD("blocks", "forum", "20"),
                      COLD("blocks", "forum", "4:200", .pick = LB_FASTEST)),
                LB_NO_SLOWER}},
     .on_this_card = about_20_blocks},
    {.name = "50-blocks-close",
     .text = "50 blocks take about as long as 20",
     .posted = "almost as good as 20 on a GTX 285, as were 30 once aligned",
     .tests = {{RATIO(COLD("blocks", "forum", "50"), COLD("blocks", "forum", "20")), LB_ABOUT(1)}},
     .aside_label = "for 30 blocks",
     .aside = BLOCKS_RATIO("blocks", "30", "20"),
     .on_this_card = about_20_blocks},
    /* The last test keeps a flat curve, on which any count is ideal, from passing. */
    {.name = "sm-multiple",
     .text = "a multiple of the SM count is the ideal number of blocks",
     .posted = "expected, but 20 blocks beat 30 on a GTX 285",
     .tests = {{BEST_MULTIPLE_OVER_BEST("blocks", "balanced"), LB_NO_SLOWER},
               {BEST_MULTIPLE_OVER_BEST("large", "aligned"), LB_NO_SLOWER},
               {RATIO(COLD("blocks", "balanced", ONE_WAVE "+1"),
                      COLD("blocks", "balanced", ONE_WAVE)),
                LB_SLOWER}},
     .aside_label = "for one block more than each multiple",
     .aside = {.kind = LB_PAIRED_RATIO,
               COLD("blocks", "balanced", "sm+1:4*sm+1:sm"),
               COLD("blocks", "balanced", "sm:4*sm:sm")},
     .scope = LB_GENERAL,
     .hindsight = "trying one block more only at the multiple that fills the card"},
    {.name = "idle-sms",
     .text = "fewer blocks than SMs wastes the card",
     .posted = "a reply, on 20 blocks for a GTX 285's 30 SMs",
     .tests = {{BLOCKS_RATIO("blocks", "2*sm/3", "sm"), LB_SLOWER}},
     .aside_label = "for the long sum",
     .aside = BLOCKS_RATIO("large", "2*sm/3", "sm"),
     .scope = LB_GENERAL},
    {.name = "one-block-per-sm",
     .text = "one block an SM hides latency badly",
     .posted = "a reply, not measured",
     .tests = {{BLOCKS_RATIO("large", "sm", "2*sm"), LB_SLOWER}},
     .aside_label = "for the poster's sum",
     .aside = BLOCKS_RATIO("blocks", "sm", "2*sm"),
     .on_this_card = about_one_block,
     .scope = LB_GENERAL,
     .hindsight = LONG_SUM},
    {.name = "full-occupancy",
     .text = "a grid should have at least the threads that fill every SM",
     .posted = "a reply: over 30,000 threads is the least to aim for on a GTX 280",
     .tests = {{BLOCKS_RATIO("large", HALF_A_WAVE, ONE_WAVE), LB_SLOWER}},
     .aside_label = "for the poster's sum",
     .aside = BLOCKS_RATIO("oversubscribed", HALF_A_WAVE, ONE_WAVE),
     .scope = LB_GENERAL,
     .hindsight = LONG_SUM},
    /* The cases are four doublings of a full card. One block an SM has a thread for every core. */
    {.name = "more-threads-free",
     .text = "more threads than the card has cores cost nothing, in most cases",
     .posted = "a reply, not measured",
     .tests = {{{.kind = LB_PAIRED_RATIO,
                 COLD("large", "aligned", "sm_threads/256*sm:sm_threads/32*sm:*2"),
                 COLD("large", "aligned", ONE_WAVE ":sm_threads/64*sm:*2")},
                LB_NO_SLOWER},
               {BLOCKS_RATIO("large", FOUR_WAVES, "sm"), LB_NO_SLOWER}},
     .aside_label = "for the poster's sum",
     .aside = BLOCKS_RATIO("oversubscribed", FOUR_WAVES, ONE_WAVE),
     .scope = LB_GENERAL,
     .hindsight = LONG_SUM},
    {.name = "serial-loop",
     .text = "small blocks are slow because each thread's loop grows",
     .posted = "a reply, not measured",
     .effect = {RATIO(THREADS("blocks=20", "64"), THREADS("blocks=20", "512")), LB_SLOWER},
     .control = RATIO(THREADS("grid_threads=10240", "64"), THREADS("grid_threads=10240", "512")),
     .scope = LB_GENERAL},
    {.name = "unrolled-beats-folding",
     .text = "the unrolled loop beats pairwise folding",
     .posted = "much faster on a GTX 285",
     .tests = {{RATIO(COLD("access", "folded", "20"), COLD("access", "forum", "20")), LB_SLOWER}}},
    {.name = "interleaving-tenfold",
     .text = "interleaved threads are ten times as fast as a run each",
     .posted = "an order of magnitude on a GTX 285",
     .tests = {{RATIO(COLD("access", "chunked", "20"), COLD("access", "forum", "20")), LB_TENFOLD}},
     .aside_label = "in the L1 cache",
     .aside = {.kind = LB_COUNTER, COLD("access", "chunked", "20"), .counter = "l1_hit"}},
    /* A warp's 32 floats fill four sectors. */
    {.name = "interleaving-coalesces",
     .text = "interleaving the threads made the loads coalesced",
     .posted = "the poster's belief, with no counters to check it (GTX 285)",
     .effect = {{.kind = LB_COUNTER,
                 COLD("access", "chunked", "20"),
                 .counter = "sectors_per_load"},
                LB_AT_LEAST(5)},
     .tests = {{{.kind = LB_COUNTER, COLD("access", "forum", "20"), .counter = "sectors_per_load"},
                LB_ABOUT(4)}}},
    {.name = "coalescing-by-grid",
     .text = "how well the loads coalesce depends on the block count",
     .posted = "a reply, on what the profiler would show (GTX 285)",
     .tests = {{ACROSS_GRIDS("forum", "sectors_per_load"), LB_AT_LEAST(1.05)}},
     .aside_label = "with aligned shares",
     .aside = ACROSS_GRIDS("aligned", "sectors_per_load")},
    {.name = "divergence-by-grid",
     .text = "through divergence, the share of lanes at work depends on the block count",
     .posted = "a reply, on the profiler's count of divergent branches (GTX 285)",
     .tests = {{ACROSS_GRIDS("forum", "active_lanes"), LB_AT_LEAST(1.05)}}},
    {.name = "alignment",
     .text = "misaligned shares make the time swing with the block count",
     .posted = "64-byte boundaries ended the swings on a GTX 285",
     .effect = {{.kind = LB_SWING, .of = COLD("blocks", "forum", "10:200")}, LB_STEP},
     .control = {.kind = LB_SWING, .of = COLD("blocks", "aligned", "10:200")}},
    {.name = "flat-above-90",
     .text = "the time is steady from 3 to 6.7 blocks an SM",
     .posted = "fairly constant from 90 blocks to 200 on a GTX 285 (30 SMs), once aligned",
     .tests = {{RATIO(COLD("blocks", "aligned", FROM_90 ":" TO_200, .pick = LB_SLOWEST),
                      COLD("blocks", "aligned", FROM_90 ":" TO_200, .pick = LB_FASTEST)),
                LB_NO_SLOWER}},
     .aside_label = "at the poster's own counts",
     .aside = RATIO(COLD("blocks", "aligned", "90:200", .pick = LB_SLOWEST),
                    COLD("blocks", "aligned", "90:200", .pick = LB_FASTEST)),
     .hindsight = "scaling the poster's counts by the number of SMs"},
};

#define BEST_COUNT COLD("blocks", "forum", NULL, .pick = LB_FASTEST)
#define TWENTY_OVER_BEST RATIO(COLD("blocks", "forum", "20"), BEST_COUNT)

static const lb_sentence sentences[] = {
    {.text = "Here 20 blocks take {figure} the best time.",
     .measure = TWENTY_OVER_BEST,
     .within = LB_SLOWER},
    {.text = "Here too, 20 blocks are within 5% of the best time.",
     .measure = TWENTY_OVER_BEST,
     .within = LB_NO_SLOWER,
     .otherwise = true},
    {.text = "This run cannot tell whether 20 blocks are the best here.",
     .measure = TWENTY_OVER_BEST,
     .otherwise = true},
    {.text = "That count was not measured.", .otherwise = true},
    {.text = "Fewer than {over} leave SMs idle.",
     .measure = BLOCKS_RATIO("blocks", "20", "sm"),
     .within = LB_SLOWER},
    {.text = "Misaligned shares make the time swing.", .given = "alignment=holds"},
    {.text = "Use {of}, for {of.median_us} from a cold cache.", .measure = {.of = BEST_COUNT}},
};

static const lb_scenario scenario = {
    .name = "sum",
    .question = "Why were 20 blocks the fastest way to add 1,000,000 floats?",
    .problem = &problem,
    .parameters = LB_TABLE(parameters),
    .variants = LB_TABLE(variants),
    .experiments = LB_TABLE(experiments),
    .claims = LB_TABLE(claims),
    .answer = LB_TABLE(sentences),
};

int main(int argc, char **argv) {
    return lb_main(&scenario, argc, argv);
}
