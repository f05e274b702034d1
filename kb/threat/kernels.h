/* The inner loops, once for each instruction set. All give the same results. */
#ifndef KB_THREAT_KERNELS_H
#define KB_THREAT_KERNELS_H

#include "base/internal.h"
#include "bwkb/threat.h"

#if (defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)) &&           \
    !defined(_M_ARM64EC) && (defined(__GNUC__) || defined(_MSC_VER))
#define KERNELS_X86 1
#else
#define KERNELS_X86 0
#endif

/* MSVC lets any function use any instruction. A 32-bit caller may align the stack to 4 bytes. */
#if (defined(__GNUC__) || defined(__clang__)) && defined(__i386__)
#define KERNEL_USES(set) __attribute__((target(set)))
#define KERNEL_ENTRY(set) __attribute__((target(set), force_align_arg_pointer))
#elif defined(__GNUC__) || defined(__clang__)
#define KERNEL_USES(set) __attribute__((target(set)))
#define KERNEL_ENTRY(set) __attribute__((target(set)))
#else
#define KERNEL_USES(set)
#define KERNEL_ENTRY(set)
#endif

enum { LANES = 16, CELL_CENTRE = BWKB_CELL_PIXELS / 2 };

struct box_lanes {
    int16_t left[LANES], top[LANES], right[LANES], bottom[LANES];
};

/* Zones that lie close together. An unused lane has no amount. */
struct zone_block {
    struct box_lanes boxes;
    int16_t range[LANES], amount[LANES];
    int16_t sign[LANES]; /* of the amount, by which the margin is multiplied */
    int16_t unused[LANES];
};

/* Lane i of bounds[n] holds all that blocks[n * LANES + i] reaches without a margin. */
struct point_job {
    const struct zone_block *blocks;
    const struct box_lanes *bounds;
    int32_t block_count;
    int32_t margin;
    int32_t width, height; /* of the map, in pixels */
};

/* One zone at one place. A pixel is inside if its gap from the box in x is at most widths[gap in
 * y]; `widths` has `range` + 2 entries, of which the last is -1. */
struct painted_zone {
    int32_t left, top, right, bottom;
    int32_t range;
    const int16_t *widths;
};

/* Adds `amount` to the cells inside `to`, and takes it from those inside `from`. */
struct paint_job {
    uint16_t *cells;
    int32_t stride;
    int32_t first_column, end_column; /* multiples of LANES */
    int32_t first_row, end_row;
    int32_t amount;
    struct painted_zone from, to;
};

static inline int32_t gap_to(int32_t at, int32_t low, int32_t high)
{
    return max32(at, low) - min32(at, high);
}

static inline int16_t painted_width(const struct painted_zone *zone, int32_t row)
{
    int32_t gap = gap_to(row * BWKB_CELL_PIXELS + CELL_CENTRE, zone->top, zone->bottom);
    return zone->widths[min32(gap, zone->range + 1)];
}

static inline bool job_covers(const struct point_job *job, int32_t x, int32_t y)
{
    return ((uint32_t)x < (uint32_t)job->width) & ((uint32_t)y < (uint32_t)job->height);
}

enum kernel_level { KERNELS_SCALAR, KERNELS_SSE2, KERNELS_AVX2 };

struct kernels {
    enum kernel_level level;
    /* Sums the zones at each of `count` points, given as x and y in turn. */
    void (*sum_points)(int32_t *out, const struct point_job *job, const int32_t *xy, int32_t count);
    void (*paint)(const struct paint_job *job);
};

/* The best that this processor runs, but none above `most`. */
INTERNAL const struct kernels *kernels_up_to(enum kernel_level most);

#if KERNELS_X86
INTERNAL const struct kernels *kernels_sse2(void);
INTERNAL const struct kernels *kernels_avx2(void);
#endif

#endif
