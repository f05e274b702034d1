#include "threat/outline.h"

#include <stdlib.h>

#include "facts/distance.h"

/* `gap` runs from the first of the full rows to the last of the empty ones. */
static void set_outline_width(int16_t *tables, int32_t length, int32_t gap, int32_t width)
{
    int32_t phase = (gap + SLOPE_PAD * SLOPE_PHASES) % SLOPE_PHASES;
    int32_t row = (gap + SLOPE_PAD * SLOPE_PHASES) / SLOPE_PHASES;
    tables[phase * length + row] = (int16_t)width;
    tables[(SLOPE_PHASES + phase + 1) * length - 1 - row] = (int16_t)width;
}

/* Scans one row from `dx`, below which all is in range, to where no more can be. */
static bool trace_outline_row(struct outlines *outlines, int32_t start, int32_t range, int32_t dip,
                              int32_t dx, int32_t dy)
{
    while (distance_of(dx, dy) <= range)
        dx++;
    set_outline_width(outlines->numbers.at + start, slope_length(range), dy, dx - 1);
    for (int32_t distance = 0; distance <= range + dip; dx++) {
        distance = distance_of(dx, dy);
        if (distance > range)
            continue;
        if (!ARRAY_RESERVE(outlines->numbers, outlines->numbers.count + 2))
            return false;
        outlines->numbers.at[outlines->numbers.count++] = (int16_t)dx;
        outlines->numbers.at[outlines->numbers.count++] = (int16_t)dy;
    }
    return true;
}

bool outlines_prepare(struct outlines *outlines, int32_t range)
{
    enum { USUAL_RANGES = 1024, USUAL_NUMBERS = 65536 };
    if (!ARRAY_RESERVE(outlines->by_range, max32(range + 1, USUAL_RANGES)))
        return false;
    if (outlines->by_range.at[range].end)
        return true;
    int32_t start = outlines->numbers.count;
    int32_t length = slope_length(range);
    int32_t end = start + 2 * SLOPE_PHASES * length;
    if (!ARRAY_RESERVE(outlines->numbers, max32(end, USUAL_NUMBERS)))
        return false;
    outlines->numbers.count = end;
    for (int32_t gap = -SLOPE_PAD * SLOPE_PHASES; gap < (length - SLOPE_PAD) * SLOPE_PHASES; gap++)
        set_outline_width(outlines->numbers.at + start, length, gap,
                          gap < 0 ? range : OUTLINE_NOTHING);
    int32_t dip = range / 48 + 3; /* Along a row the distance never falls back by more. */
    int32_t dx = range;
    for (int32_t dy = 0; dy <= range; dy++) {
        while (dx > 0 && distance_of(dx, dy) > range - dip)
            dx--;
        if (!trace_outline_row(outlines, start, range, dip, dx, dy)) {
            outlines->numbers.count = start;
            return false;
        }
    }
    outlines->by_range.at[range] = (struct outline_entry){start, outlines->numbers.count};
    return true;
}

void outlines_free(struct outlines *outlines)
{
    free(outlines->by_range.at);
    free(outlines->numbers.at);
}
