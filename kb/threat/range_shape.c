#include "threat/range_shape.h"

#include <stdlib.h>

#include "facts/distance.h"

/* `gap` runs from the first of the full rows to the last of the empty ones. */
static void set_shape_width(int16_t *tables, int32_t length, int32_t gap, int32_t width)
{
    int32_t phase = (gap + SLOPE_PAD * SLOPE_PHASES) % SLOPE_PHASES;
    int32_t row = (gap + SLOPE_PAD * SLOPE_PHASES) / SLOPE_PHASES;
    tables[phase * length + row] = (int16_t)width;
    tables[(SLOPE_PHASES + phase + 1) * length - 1 - row] = (int16_t)width;
}

/* Scans one row from `dx`, below which all is in range, to where no more can be. */
static bool trace_shape_row(struct range_shapes *shapes, int32_t start, int32_t range, int32_t dip,
                            int32_t dx, int32_t dy)
{
    while (distance_of(dx, dy) <= range)
        dx++;
    set_shape_width(shapes->numbers.at + start, slope_length(range), dy, dx - 1);
    for (int32_t distance = 0; distance <= range + dip; dx++) {
        distance = distance_of(dx, dy);
        if (distance > range)
            continue;
        if (!ARRAY_RESERVE(shapes->numbers, shapes->numbers.count + 2))
            return false;
        shapes->numbers.at[shapes->numbers.count++] = (int16_t)dx;
        shapes->numbers.at[shapes->numbers.count++] = (int16_t)dy;
    }
    return true;
}

bool range_shapes_prepare(struct range_shapes *shapes, int32_t range)
{
    enum { USUAL_RANGES = 1024, USUAL_NUMBERS = 65536 };
    if (!ARRAY_RESERVE(shapes->by_range, max32(range + 1, USUAL_RANGES)))
        return false;
    if (shapes->by_range.at[range].end)
        return true;
    int32_t start = shapes->numbers.count;
    int32_t length = slope_length(range);
    int32_t end = start + 2 * SLOPE_PHASES * length;
    if (!ARRAY_RESERVE(shapes->numbers, max32(end, USUAL_NUMBERS)))
        return false;
    shapes->numbers.count = end;
    for (int32_t gap = -SLOPE_PAD * SLOPE_PHASES; gap < (length - SLOPE_PAD) * SLOPE_PHASES; gap++)
        set_shape_width(shapes->numbers.at + start, length, gap,
                        gap < 0 ? range : RANGE_SHAPE_NOTHING);
    int32_t dip = range / 48 + 3; /* Along a row the distance never falls back by more. */
    int32_t dx = range;
    for (int32_t dy = 0; dy <= range; dy++) {
        while (dx > 0 && distance_of(dx, dy) > range - dip)
            dx--;
        if (!trace_shape_row(shapes, start, range, dip, dx, dy)) {
            shapes->numbers.count = start;
            return false;
        }
    }
    shapes->by_range.at[range] = (struct range_shape_entry){start, shapes->numbers.count};
    return true;
}

void range_shapes_free(struct range_shapes *shapes)
{
    free(shapes->by_range.at);
    free(shapes->numbers.at);
}
