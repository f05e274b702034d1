/* What the vector kernels of every instruction set share. */
#ifndef KB_THREAT_SIMD_H
#define KB_THREAT_SIMD_H

#include "threat/kernels.h"

#if KERNELS_X86
#ifdef _MSC_VER
#include <intrin.h>
#endif

/* MSVC lets any function use any instruction. A 32-bit caller may align the stack to 4 bytes. */
#if defined(__GNUC__) || defined(__clang__)
#define KERNEL_USES(set) __attribute__((target(set)))
#else
#define KERNEL_USES(set)
#endif
#if (defined(__GNUC__) || defined(__clang__)) && defined(__i386__)
#define KERNEL_ENTRY(set) __attribute__((target(set), force_align_arg_pointer))
#else
#define KERNEL_ENTRY(set) KERNEL_USES(set)
#endif

enum { BATCH_LEAST_POINTS = 64, BATCH_MOST_POINTS = 1024, PAINT_ROWS = 128 };

struct point_batch {
    /* The picked points: a vector of x, one of y and one of sums, in turn. */
    _Alignas(32) int16_t lanes[3 * (BATCH_MOST_POINTS + LANES)];
    uint32_t points[BATCH_MOST_POINTS + LANES]; /* packed, and followed by some off the map */
    uint32_t picked[BATCH_MOST_POINTS + LANES];
    int32_t sums[BATCH_MOST_POINTS + LANES];
    uint16_t picks[BATCH_MOST_POINTS + LANES];
    int32_t count;
};

struct paint_edges {
    int16_t first[PAINT_ROWS], end[PAINT_ROWS];
};

/* The cells that change at the left edge of each row, then those at the right. */
struct paint_runs {
    int16_t first[2 * PAINT_ROWS], length[2 * PAINT_ROWS], amount[2 * PAINT_ROWS];
    /* The runs of one cell, which are most, and the longer ones. */
    uint16_t singles[2 * PAINT_ROWS + LANES], longer[2 * PAINT_ROWS + LANES];
};

static inline uint32_t packed_point(int32_t x, int32_t y)
{
    return (uint16_t)x | (uint32_t)(uint16_t)y << 16;
}

static inline int32_t lowest_bit(uint32_t bits)
{
#ifdef _MSC_VER
    unsigned long place = 0;
    _BitScanForward(&place, bits);
    return (int32_t)place;
#else
    return __builtin_ctz(bits);
#endif
}
#endif

#endif
