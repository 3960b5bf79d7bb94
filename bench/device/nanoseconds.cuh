#ifndef LB_DEVICE_NANOSECONDS_CUH
#define LB_DEVICE_NANOSECONDS_CUH

#include <cstdint>

// The card's wall clock. It ticks every 32 ns on Hopper, and every microsecond on most before it.
__device__ inline uint64_t nanoseconds() {
    uint64_t now = 0; // NOLINT(misc-const-correctness): the assembly writes it
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

// Spins until the clock has moved on by at least `wait_ns` from `since_ns`, and returns its
// reading.
__device__ inline uint64_t spin_from(uint64_t since_ns, uint64_t wait_ns) {
    uint64_t now = nanoseconds();
    while (now - since_ns < wait_ns) {
        now = nanoseconds();
    }
    return now;
}

#endif
