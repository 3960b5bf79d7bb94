/* The reference's estimate for every pair, in double precision: on the host the forum's job would
 * take half a minute. Written to be plainly right, and never timed. */
#include "chances.cuh"
#include "pairs.h"
#include "tile.h"
#include "warp.cuh"

#include <algorithm>

namespace {

/* A term takes some 35 double-precision instructions. An SM that does two a cycle needs 0.1 s for
 * this many, which keeps a launch far from a display's watchdog. */
constexpr size_t terms_per_sm = size_t{1} << 23U;

/* One pass. One warp a pair, with its lanes spread over the SNPs. */
__global__ void exact_pass(tile_job job, const double *frequencies, int pass, size_t first_pair,
                           double *ibd) {
    const size_t n = job.individuals;
    const auto [a, b] = tile_nth_pair(first_pair + blockIdx.x, n);
    double3 k = {1.0 / 3, 1.0 / 3, 1.0 / 3};
    if (pass > 0) {
        k = {ibd[a * n + b], ibd[(n + a) * n + b], ibd[(2 * n + a) * n + b]};
    }
    double3 sum = {0, 0, 0};
    int used = 0;
    for (int snp = static_cast<int>(threadIdx.x); snp < job.snps; snp += warp_size) {
        const double p = frequencies[snp];
        const Chances<double> chances =
            chances_of(job.genotypes[a * job.pitch + snp], job.genotypes[b * job.pitch + snp], p);
        if (p > 0 && p < 1) {
            const double3 term = {k.x * chances.none, k.y * chances.one, k.z * chances.both};
            const double scale = 1 / (term.x + term.y + term.z);
            sum = {sum.x + term.x * scale, sum.y + term.y * scale, sum.z + term.z * scale};
            used++;
        }
    }
    used = warp_sum(used);
    if (used > 0) {
        k = {warp_sum(sum.x) / used, warp_sum(sum.y) / used, warp_sum(sum.z) / used};
    }
    if (threadIdx.x == 0) {
        ibd[a * n + b] = ibd[b * n + a] = k.x;
        ibd[(n + a) * n + b] = ibd[(n + b) * n + a] = k.y;
        ibd[(2 * n + a) * n + b] = ibd[(2 * n + b) * n + a] = k.z;
    }
}

} // namespace

cudaError_t tile_exact(const tile_job *job, const double *frequencies, double *ibd, int sm_count,
                       cudaStream_t stream) {
    const size_t pairs = tile_pair_count(job->individuals);
    /* Starting and ending a pair costs about as much as eight trips of its loop. */
    const size_t terms = job->snps + 8 * warp_size;
    const size_t per_launch = std::max<size_t>(terms_per_sm / terms, 1) * sm_count;
    for (int pass = 0; pass < job->passes; pass++) {
        for (size_t first = 0; first < pairs; first += per_launch) {
            const size_t blocks = std::min(per_launch, pairs - first);
            exact_pass<<<blocks, warp_size, 0, stream>>>(*job, frequencies, pass, first, ibd);
        }
    }
    return cudaGetLastError();
}
