/* The statistics that every p-value kernel shares. */
#ifndef KERNELS_ATOMIC_WELCH_CUH
#define KERNELS_ATOMIC_WELCH_CUH

#include "block.cuh"
#include "reference.h"

#include <algorithm>

struct Class {
    double mean;
    double variance;
    int n;
};

/* The two-sided p-value is the integral of u^(a-1) / sqrt(1 - u) from 0 to x, over B(a, 1/2). */
struct Integral {
    double a; /* half the degrees of freedom; NaN when neither class varies */
    double x;

    __device__ double integrand(double u) const {
        return pow(u, a - 1) / sqrt(1 - u);
    }

    /* Simpson's rule, from the integrand's sums over the steps' midpoints and lower ends. */
    __device__ double simpson(double h, double midpoints, double nodes) const {
        constexpr double log_gamma_half = 0.57236494292470008707;
        const double beta = exp(lgamma(a) + log_gamma_half - lgamma(a + 0.5));
        return h / 6 * (integrand(x) + 4 * midpoints + 2 * nodes) / beta;
    }

    /* x^a / B(a, 1/2), to nine digits, for kernels so short that two lgamma() calls would show.
     * Gamma(z + 1/2) / Gamma(z) has a short asymptotic series once its recurrence has raised z. */
    __device__ double front_factor() const {
        constexpr double pi = 3.14159265358979323846;
        double z = a;
        double lowered = 1;
        while (z < 8) {
            lowered *= z / (z + 0.5);
            z++;
        }
        const double w = 1 / z;
        const double series = w * (-1.0 / 8 + w * w * (1.0 / 192 - w * w * (1.0 / 640)));
        return lowered * sqrt(z * (1 / pi)) * exp(a * log(x) + series);
    }
};

__device__ inline Integral welch_integral(Class first, Class second) {
    const double v1 = first.variance / first.n;
    const double v2 = second.variance / second.n;
    const double t = (first.mean - second.mean) / sqrt(v1 + v2);
    const double nu = (v1 + v2) * (v1 + v2) / (v1 * v1 / (first.n - 1) + v2 * v2 / (second.n - 1));
    return {nu / 2, nu / (t * t + nu)};
}

/* The rule overshoots as t nears 0, where the integrand has a pole; a degenerate test gives NaN. */
__device__ inline double probability(double p) {
    return p <= 1 ? p : 1;
}

/* At most `count` of a table's features, from `first` on. */
inline welch_table features_from(const welch_table &table, size_t first, size_t count) {
    return {table.samples + first * (static_cast<size_t>(table.n1) + table.n2),
            std::min(count, table.features - first), table.n1, table.n2};
}

/* One block a feature. */
__device__ inline const uint8_t *my_row(const welch_table &table) {
    return table.samples + blockIdx.x * (static_cast<size_t>(table.n1) + table.n2);
}

/* The sum of this thread's samples in the low half, and of their squares in the high half. */
__device__ inline uint64_t my_moments(const uint8_t *samples, unsigned n) {
    constexpr unsigned in_flight = 4;
    uint64_t moments = 0;
    for (unsigned first = threadIdx.x; first < n; first += in_flight * blockDim.x) {
        for (unsigned k = 0; k < in_flight; k++) {
            const unsigned i = first + k * blockDim.x;
            const uint64_t sample = i < n ? samples[i] : 0;
            moments += (sample * sample << 32U) + sample;
        }
    }
    return moments;
}

/* Whole numbers add exactly, so one pass gives the variance without cancellation. */
__device__ inline Class class_of(uint64_t moments, int n) {
    const double sum = static_cast<uint32_t>(moments);
    const double squares = static_cast<uint32_t>(moments >> 32U);
    return {sum / n, (n * squares - sum * sum) / (n * (n - 1.0)), n};
}

/* The integral of this block's feature, in thread 0. Every thread must call it. */
__device__ inline Integral exact_integral(const welch_table &table) {
    const uint8_t *row = my_row(table);
    const uint64_t first = block_sum(my_moments(row, table.n1));
    const uint64_t second = block_sum(my_moments(row + table.n1, table.n2));
    if (threadIdx.x != 0) {
        return {};
    }
    return welch_integral(class_of(first, table.n1), class_of(second, table.n2));
}

#endif
