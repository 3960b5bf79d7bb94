/* Kernels 1 to 3: the forum's kinship program, rebuilt from its trace, and two controls.
 *
 * A thread takes one pair of individuals, and a block takes one square tile of pairs. The thread
 * stores three chances for each SNP in scratch memory, and reads them back in every pass. All that
 * scratch limits a launch to a few tiles. The three kernels differ only in where it lies. */
#include "chances.cuh"
#include "tile.h"

#include <algorithm>
#include <cstdlib>

namespace {

/* One thread's floats: for each SNP, the chance of its genotypes at 0, 1 and 2 shared alleles. */
struct Scratch {
    float *first;
    size_t stride;

    __device__ float &at(int snp, int alleles) const {
        return first[(3 * static_cast<size_t>(snp) + alleles) * stride];
    }
};

template <tile_scratch Kind> __device__ Scratch take_scratch(float *pool, size_t floats) {
    const size_t threads = static_cast<size_t>(blockDim.x) * blockDim.y;
    const size_t thread = threadIdx.y * blockDim.x + threadIdx.x;
    if constexpr (Kind == TILE_HEAP) {
        /* Kernel 1, forum: each thread mallocs an array. The 32 lanes of a load then touch 32 cache
         * lines, which L1 looks up one by one, so more threads only wait longer. */
        return {static_cast<float *>(malloc(floats * sizeof(float))), 1};
    } else if constexpr (Kind == TILE_POOL) {
        /* Kernel 2, pool: the same arrays, allocated before the launch. It shows how much of the
         * time is malloc's. */
        return {pool + (blockIdx.x * threads + thread) * floats, 1};
    } else {
        /* Kernel 3, interleaved: each float lies beside the next thread's, so a load touches one
         * line. What is left is latency, which more threads hide. */
        return {pool + blockIdx.x * threads * floats + thread, threads};
    }
}

template <tile_scratch Kind> __device__ void release_scratch(const Scratch &scratch) {
    if constexpr (Kind == TILE_HEAP) {
        free(scratch.first);
    }
}

/* ---- What the three have in common ---- */

constexpr int square(int side) {
    return side * side;
}

__host__ __device__ size_t tiles_across(int individuals, int tile) {
    return (static_cast<size_t>(individuals) + tile - 1) / tile;
}

/* A thread for each SNP counts the copies of allele A in the sample. */
__global__ void allele_frequencies(tile_job job, float *frequencies) {
    const size_t snp = static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x;
    if (snp >= static_cast<size_t>(job.snps)) {
        return;
    }
    int copies = 0;
    for (int individual = 0; individual < job.individuals; individual++) {
        copies += job.genotypes[individual * job.pitch + snp];
    }
    frequencies[snp] = static_cast<float>(copies) / static_cast<float>(2 * job.individuals);
}

/* The poster padded the sample to whole tiles, and the padding did its share of the work. */
__device__ char padded_genotype(const tile_job &job, int individual, int snp) {
    const bool inside = individual < job.individuals && snp < job.snps;
    return static_cast<char>(inside ? job.genotypes[individual * job.pitch + snp] : 0);
}

/* Stores the chances of the thread's pair at each polymorphic SNP, and returns their number. */
template <int Tile>
__device__ int store_chances(const tile_job &job, const float *frequencies, int top, int left,
                             const Scratch &scratch) {
    __shared__ char rows[Tile][Tile];
    __shared__ char columns[Tile][Tile];
    const int x = static_cast<int>(threadIdx.x);
    const int y = static_cast<int>(threadIdx.y);
    int stored = 0;
    for (int start = 0; start < job.snps; start += Tile) {
        rows[y][x] = padded_genotype(job, top + y, start + x);
        columns[y][x] = padded_genotype(job, left + y, start + x);
        __syncthreads();
        for (int i = 0; i < Tile && start + i < job.snps; i++) {
            const float p = frequencies[start + i];
            if (p > 0 && p < 1 && scratch.first != nullptr) {
                const Chances<float> chances = chances_of(rows[y][i], columns[x][i], p);
                scratch.at(stored, 0) = chances.none;
                scratch.at(stored, 1) = chances.one;
                scratch.at(stored, 2) = chances.both;
                stored++;
            }
        }
        __syncthreads();
    }
    return stored;
}

/* One pass. Summing a tile's worth at a time keeps small terms from vanishing in a float. */
template <int Tile> __device__ float3 improve(float3 k, const Scratch &scratch, int snps) {
    float3 sum = {0, 0, 0};
    for (int start = 0; start < snps; start += Tile) {
        float3 part = {0, 0, 0};
        for (int snp = start; snp < min(start + Tile, snps); snp++) {
            const float none = k.x * scratch.at(snp, 0);
            const float one = k.y * scratch.at(snp, 1);
            const float both = k.z * scratch.at(snp, 2);
            const float scale = 1 / (none + one + both);
            part = {part.x + none * scale, part.y + one * scale, part.z + both * scale};
        }
        sum = {sum.x + part.x, sum.y + part.y, sum.z + part.z};
    }
    const auto count = static_cast<float>(snps);
    return {sum.x / count, sum.y / count, sum.z / count};
}

/* Find the tile, store the chances, improve the estimate pass by pass, and write it out. */
template <int Tile, tile_scratch Kind>
__global__ void __launch_bounds__(square(Tile), 1)
    kinship(tile_job job, tile_forum_plan plan, size_t first_tile, float *ibd) {
    const size_t across = tiles_across(job.individuals, Tile);
    const int top = static_cast<int>((first_tile + blockIdx.x) / across) * Tile;
    const int left = static_cast<int>((first_tile + blockIdx.x) % across) * Tile;

    const Scratch scratch = take_scratch<Kind>(plan.pool, 3 * static_cast<size_t>(job.snps));
    const int snps = store_chances<Tile>(job, plan.frequencies, top, left, scratch);
    if (scratch.first == nullptr) {
        atomicExch(plan.heap_ran_out, 1);
        return;
    }
    float3 k = {1.0F / 3, 1.0F / 3, 1.0F / 3};
    for (int pass = 0; pass < job.passes && snps > 0; pass++) {
        k = improve<Tile>(k, scratch, snps);
    }
    release_scratch<Kind>(scratch);

    const size_t n = job.individuals;
    const size_t a = top + threadIdx.y;
    const size_t b = left + threadIdx.x;
    if (a < n && b < n) {
        ibd[a * n + b] = k.x;
        ibd[(n + a) * n + b] = k.y;
    }
}

/* One launch for each batch of tiles. They run one after another, and reuse the same scratch. */
template <int Tile>
cudaError_t launch(const tile_job &job, const tile_forum_plan &plan, float *ibd,
                   cudaStream_t stream) {
    auto *kernel = kinship<Tile, TILE_HEAP>;
    if (plan.scratch != TILE_HEAP) {
        kernel =
            plan.scratch == TILE_POOL ? kinship<Tile, TILE_POOL> : kinship<Tile, TILE_INTERLEAVED>;
    }
    allele_frequencies<<<(job.snps + Tile - 1) / Tile, Tile, 0, stream>>>(job, plan.frequencies);
    const size_t across = tiles_across(job.individuals, Tile);
    for (size_t first = 0; first < across * across; first += plan.batch) {
        const size_t blocks = std::min<size_t>(plan.batch, across * across - first);
        kernel<<<blocks, dim3(Tile, Tile), 0, stream>>>(job, plan, first, ibd);
    }
    return cudaGetLastError();
}

} // namespace

size_t tile_scratch_floats(const tile_job *job, int tile, int batch) {
    const int side = tile <= 16 ? 16 : 32;
    const size_t across = tiles_across(job->individuals, side);
    return std::min<size_t>(batch, across * across) * side * side * 3 * job->snps;
}

cudaError_t tile_forum(const tile_job *job, const tile_forum_plan *plan, float *ibd,
                       cudaStream_t stream) {
    if (plan->batch < 1) {
        return cudaErrorInvalidValue;
    }
    switch (plan->tile) {
    case 16:
        return launch<16>(*job, *plan, ibd, stream);
    case 32:
        return launch<32>(*job, *plan, ibd, stream);
    default:
        return cudaErrorNotSupported;
    }
}
