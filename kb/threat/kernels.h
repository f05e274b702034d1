/* The inner loops, once for each instruction set. All give the same results. */
#ifndef KB_THREAT_KERNELS_H
#define KB_THREAT_KERNELS_H

#include "bwkb/threat.h"
#include "threat/range_shape.h"

#if (defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)) &&           \
    !defined(_M_ARM64EC) && (defined(__GNUC__) || defined(_MSC_VER))
#define KERNELS_X86 1
#else
#define KERNELS_X86 0
#endif

enum { LANES = 32, PACK_LANES = 16, CELL_CENTRE = BWKB_CELL_PIXELS / 2 };

struct box_lanes {
    int16_t left[LANES], top[LANES], right[LANES], bottom[LANES];
};

/* Zones that lie close together. An unused lane has no amount. */
struct zone_block {
    struct box_lanes boxes;
    int16_t range[LANES], amount[LANES];
    int16_t sign[LANES]; /* of the amount, by which the margin is multiplied */
    int32_t count;
    int32_t padding[7]; /* to whole vectors */
};

/* Zones from anywhere, with a margin in their ranges. A table is quicker than adding up lanes. */
struct zone_pack {
    int16_t left[PACK_LANES], top[PACK_LANES], right[PACK_LANES], bottom[PACK_LANES];
    int16_t range[PACK_LANES];
    int16_t sums[2][256]; /* of eight amounts each, by the bits of the zones that miss */
};

/* For each mask of eight bits, the places of those that are set. */
struct bit_lists {
    uint16_t places[256][8];
    uint8_t counts[256];
};

/* Lane i of bounds[n] holds all that blocks[n * LANES + i] reaches without a margin. */
struct point_job {
    const struct bit_lists *bit_lists;
    const struct zone_block *blocks;
    const struct box_lanes *bounds;
    int32_t block_count;
    int32_t margin;
    int32_t width, height;                     /* of the map, in pixels */
    const struct zone_pack *packs, *packs_end; /* for the kernels that read packs */
};

/* One zone at one place: in each row, the box grown by the shape's width to both sides. */
struct painted_zone {
    int32_t left, right;
    struct slope rising, falling; /* above and below the box; the narrower counts */
};

/* Adds `amount` to the cells inside `to`, and takes it from those inside `from`. Only the cells
 * between their edges change. Up to SLOPE_PAD rows past `end_row` may be written. */
struct paint_job {
    const struct bit_lists *bit_lists;
    uint16_t *cells;
    int32_t stride, columns;
    int32_t first_row, end_row;
    int32_t amount;
    struct painted_zone from, to;
};

static inline int32_t gap_to(int32_t at, int32_t low, int32_t high)
{
    return max32(at, low) - min32(at, high);
}

/* The number of cells whose centre lies before `pixel`, at most `most`. */
static inline int32_t cells_before(int32_t pixel, int32_t most)
{
    return min32(max32(pixel + CELL_CENTRE - 1, 0) / BWKB_CELL_PIXELS, most);
}

/* The column at which a zone's empty rows start and end. No other row starts after it. */
static inline int32_t idle_column(const struct paint_job *job)
{
    return cells_before(max32(job->from.left, job->to.left), job->columns);
}

static inline bool job_covers(const struct point_job *job, int32_t x, int32_t y)
{
    return ((uint32_t)x < (uint32_t)job->width) & ((uint32_t)y < (uint32_t)job->height);
}

enum kernel_level { KERNELS_SCALAR, KERNELS_SSE2, KERNELS_AVX2 };

/* Sums the zones at a point on the map. Gives BWKB_OK, so that a public call can end in a jump. */
typedef int32_t point_kernel(int32_t *out, const struct point_job *job, int32_t x, int32_t y);

struct kernels {
    enum kernel_level level;
    point_kernel *sum_near_blocks; /* those whose bounds hold the point */
    /* These try every zone, so no branch depends on the point. NULL without vectors. */
    point_kernel *sum_one_pack, *sum_packs;
    /* Sums the zones at each of `count` points, given as x and y in turn. */
    void (*sum_points)(int32_t *out, const struct point_job *job, const int32_t *xy, int32_t count);
    void (*paint)(const struct paint_job *job);
};

INTERNAL void bit_lists_fill(struct bit_lists *lists);

/* The best that this processor runs, but none above `most`. */
INTERNAL const struct kernels *kernels_up_to(enum kernel_level most);

#if KERNELS_X86
INTERNAL const struct kernels *kernels_sse2(void);
INTERNAL const struct kernels *kernels_avx2(void);
#endif

#endif
