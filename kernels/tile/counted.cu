/* Kernel 5, counted: the same estimate from far fewer terms.
 *
 * A SNP's term depends only on the pair's genotypes, which fall into six classes, and on its
 * frequency. Among n individuals the rarer allele has 1 to n copies, so a pair has at most 6n
 * different terms, however many SNPs there are. Count each once, 32 SNPs to a word, and let the
 * passes run over the counts. This pays while 6n is well below the number of SNPs. */
#include "chances.cuh"
#include "tile.h"
#include "warp.cuh"

namespace {

constexpr int classes = 6;
constexpr int block_threads = 128;

/* ---- Sorting the SNPs into bins of one frequency, as bits ---- */

/* Bin c - 1 holds the SNPs whose rarer allele has c copies. Each bin starts a new word. */
struct Bins {
    uint2 *bits;     /* [individual][word]: one copy of the rarer allele in x, two in y */
    int *sizes;      /* [bin] */
    int *first_word; /* [bin] */
    int *copies;     /* [snp], of allele A */
    int *rank;       /* [snp], within its bin */
    size_t words;
};

size_t most_words(const tile_job &job) {
    return static_cast<size_t>(job.snps) / warp_size + job.individuals;
}

/* Negative for a monomorphic SNP. */
__device__ int bin_of(int copies, int individuals) {
    return min(copies, 2 * individuals - copies) - 1;
}

/* A thread for each SNP takes the next place in its bin. The order within a bin differs from run to
 * run, and no count depends on it. */
__global__ void rank_snps(tile_job job, Bins bins) {
    const int snp = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
    if (snp >= job.snps) {
        return;
    }
    int copies = 0;
#pragma unroll 16
    for (int individual = 0; individual < job.individuals; individual++) {
        copies += job.genotypes[individual * job.pitch + snp];
    }
    bins.copies[snp] = copies;
    const int bin = bin_of(copies, job.individuals);
    if (bin >= 0) {
        bins.rank[snp] = atomicAdd(&bins.sizes[bin], 1);
    }
}

/* A warp for each bin adds up the words of those before it. */
__global__ void place_bins(Bins bins) {
    int words = 0;
    for (unsigned bin = threadIdx.x; bin < blockIdx.x; bin += warp_size) {
        words += (bins.sizes[bin] + warp_size - 1) / warp_size;
    }
    words = warp_sum(words);
    if (threadIdx.x == 0) {
        bins.first_word[blockIdx.x] = words;
    }
}

/* A thread for each SNP writes a few individuals' genotypes at that SNP's place. */
__global__ void set_bits(tile_job job, Bins bins) {
    const int snp = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
    const int bin = snp < job.snps ? bin_of(bins.copies[snp], job.individuals) : -1;
    if (bin < 0) {
        return;
    }
    const bool a_is_rarer = bins.copies[snp] <= job.individuals;
    const int word = bins.first_word[bin] + bins.rank[snp] / warp_size;
    const unsigned bit = 1U << (bins.rank[snp] % warp_size);
    for (size_t individual = blockIdx.y; individual < static_cast<size_t>(job.individuals);
         individual += gridDim.y) {
        const int genotype = job.genotypes[individual * job.pitch + snp];
        const int rarer = a_is_rarer ? genotype : 2 - genotype;
        uint2 &bits = bins.bits[individual * bins.words + word];
        if (rarer > 0) {
            atomicOr(rarer == 1 ? &bits.x : &bits.y, bit);
        }
    }
}

/* ---- Counting once, and making the passes over the counts ---- */

/* How many of a bin's SNPs show the genotypes 0,0; 0,1; 0,2; 1,1; 1,2 and 2,2, in either order. */
struct Counts {
    float of[classes];
};

__device__ Counts count_classes(const uint2 *a, const uint2 *b, int snps) {
    int ones = 0;
    int twos = 0;
    int one_and_two = 0;
    int lone_one = 0;
    int lone_two = 0;
    for (int word = 0; word * warp_size < snps; word++) {
        const uint2 u = a[word];
        const uint2 v = b[word];
        ones += __popc(u.x & v.x);
        twos += __popc(u.y & v.y);
        one_and_two += __popc((u.x & v.y) | (u.y & v.x));
        lone_one += __popc((u.x ^ v.x) & ~(u.y | v.y));
        lone_two += __popc((u.y ^ v.y) & ~(u.x | v.x));
    }
    const int neither = snps - ones - twos - one_and_two - lone_one - lone_two;
    return {{__int2float_rn(neither), __int2float_rn(lone_one), __int2float_rn(lone_two),
             __int2float_rn(ones), __int2float_rn(one_and_two), __int2float_rn(twos)}};
}

/* Adds a bin's six terms to a pass, each weighted by its count. */
__device__ void add_bin(const Counts &counts, float p, float3 k, float3 &sum) {
    int index = 0;
#pragma unroll
    for (int a = 0; a < 3; a++) {
#pragma unroll
        for (int b = a; b < 3; b++) {
            const Chances<float> chances = chances_of(a, b, p);
            const float total = k.x * chances.none + k.y * chances.one + k.z * chances.both;
            /* A class that never occurs may have no chance left at all. */
            const float weight = __fdividef(counts.of[index++], fmaxf(total, 0x1p-100F));
            sum = {sum.x + weight * chances.none, sum.y + weight * chances.one,
                   sum.z + weight * chances.both};
        }
    }
}

/* One warp a pair. Each lane has every 32nd bin, and reads back only the counts that it wrote. */
__global__ void kinship_from_counts(tile_job job, Bins bins, float *ibd) {
    extern __shared__ Counts counts[];
    const size_t a = blockIdx.y;
    const size_t b = blockIdx.x;
    if (a > b) {
        return;
    }
    const int lane = static_cast<int>(threadIdx.x);
    int snps = 0;
    for (int bin = lane; bin < job.individuals; bin += warp_size) {
        const uint2 *bits = bins.bits + bins.first_word[bin];
        counts[bin] = count_classes(bits + a * bins.words, bits + b * bins.words, bins.sizes[bin]);
        snps += bins.sizes[bin];
    }
    snps = warp_sum(snps);

    const float per_snp = 1 / static_cast<float>(snps);
    const float per_copy = 1 / static_cast<float>(2 * job.individuals);
    float3 k = {1.0F / 3, 1.0F / 3, 1.0F / 3};
    for (int pass = 0; pass < job.passes && snps > 0; pass++) {
        float3 sum = {0, 0, 0};
        for (int bin = lane; bin < job.individuals; bin += warp_size) {
            add_bin(counts[bin], static_cast<float>(bin + 1) * per_copy, k, sum);
        }
        k = {k.x * warp_sum(sum.x) * per_snp, k.y * warp_sum(sum.y) * per_snp,
             k.z * warp_sum(sum.z) * per_snp};
    }
    if (lane == 0) {
        const size_t n = job.individuals;
        ibd[a * n + b] = ibd[b * n + a] = k.x;
        ibd[(n + a) * n + b] = ibd[(n + b) * n + a] = k.y;
    }
}

} // namespace

size_t tile_counted_workspace_bytes(const tile_job *job) {
    const size_t n = job->individuals;
    return n * most_words(*job) * sizeof(uint2) + 2 * (n + job->snps) * sizeof(int);
}

cudaError_t tile_counted(const tile_job *job, void *workspace, float *ibd, cudaStream_t stream) {
    const int n = job->individuals;
    Bins bins = {};
    bins.words = most_words(*job);
    bins.bits = static_cast<uint2 *>(workspace);
    bins.sizes = reinterpret_cast<int *>(bins.bits + n * bins.words);
    bins.first_word = bins.sizes + n;
    bins.copies = bins.first_word + n;
    bins.rank = bins.copies + job->snps;

    const size_t bits_and_sizes = n * (bins.words * sizeof(uint2) + sizeof(int));
    const cudaError_t cleared = cudaMemsetAsync(workspace, 0, bits_and_sizes, stream);
    if (cleared != cudaSuccess) {
        return cleared;
    }
    const int blocks = (job->snps + block_threads - 1) / block_threads;
    rank_snps<<<blocks, block_threads, 0, stream>>>(*job, bins);
    place_bins<<<n, warp_size, 0, stream>>>(bins);
    set_bits<<<dim3(blocks, (n + 7) / 8), block_threads, 0, stream>>>(*job, bins);
    kinship_from_counts<<<dim3(n, n), warp_size, n * sizeof(Counts), stream>>>(*job, bins, ibd);
    return cudaGetLastError();
}
