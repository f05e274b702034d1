/* The exact shape of a range in the game's distance, kept for each range that a grid has used. */
#ifndef KB_THREAT_RANGE_SHAPE_H
#define KB_THREAT_RANGE_SHAPE_H

#include "base/array.h"

enum {
    SLOPE_PAD = 16,
    SLOPE_PHASES = 8,            /* the pixels from one row of cells to the next */
    RANGE_SHAPE_NOTHING = -16384 /* the width of a row that is out of range */
};

/* A width is the last gap in x before a miss. For each gap in y modulo SLOPE_PHASES, a table has
 * the widths of successive rows of cells, between SLOPE_PAD full and as many empty ones.
 * The distance is not monotonic, so past a row's first miss a few more gaps can be in range. */
struct range_shape {
    const int16_t *falling, *rising; /* the tables, with the gap growing and shrinking */
    int32_t length;                  /* of one table */
    const int16_t *islands;          /* those few, as a gap in x and a gap in y in turn */
    int32_t island_count;
};

/* One table, lined up with the rows of a grid. */
struct slope {
    const int16_t *widths;
    int32_t row_zero, last;
};

/* The widths of SLOPE_PAD rows, from `row` on. */
static inline const int16_t *slope_at(const struct slope *slope, int32_t row)
{
    return slope->widths + clamp32(slope->row_zero + row, 0, slope->last);
}

/* `gap` is that of row 0 below the box, and may be negative. */
static inline struct slope slope_falling(const struct range_shape *shape, int32_t gap)
{
    int32_t phase = (int32_t)((uint32_t)gap % SLOPE_PHASES);
    return (struct slope){shape->falling + phase * shape->length,
                          (gap - phase) / SLOPE_PHASES + SLOPE_PAD, shape->length - SLOPE_PAD};
}

/* The same above the box. */
static inline struct slope slope_rising(const struct range_shape *shape, int32_t gap)
{
    struct slope mirror = slope_falling(shape, gap);
    return (struct slope){shape->rising + (mirror.widths - shape->falling),
                          shape->length - 1 - mirror.row_zero, mirror.last};
}

static inline struct slope slope_of_nothing(const struct range_shape *shape)
{
    return (struct slope){shape->rising, 0, 0};
}

static inline int32_t slope_length(int32_t range)
{
    return range / SLOPE_PHASES + 1 + 2 * SLOPE_PAD;
}

struct range_shape_entry {
    int32_t start, end; /* in `numbers`; both 0 if it was not traced */
};

struct range_shapes {
    ARRAY(struct range_shape_entry) by_range;
    ARRAY(int16_t) numbers;
};

/* Traces the shape unless it is known. Gives false if memory ran out. */
INTERNAL bool range_shapes_prepare(struct range_shapes *shapes, int32_t range);

/* Of a prepared range. It lives until the next is prepared. */
static inline struct range_shape range_shape_of(const struct range_shapes *shapes, int32_t range)
{
    struct range_shape_entry entry = shapes->by_range.at[range];
    const int16_t *numbers = shapes->numbers.at + entry.start;
    int32_t length = slope_length(range);
    int32_t half = SLOPE_PHASES * length;
    return (struct range_shape){numbers, numbers + half, length, numbers + 2 * half,
                                (entry.end - entry.start) / 2 - half};
}

INTERNAL void range_shapes_free(struct range_shapes *shapes);

#endif
