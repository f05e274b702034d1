#include "threat/outline.h"

#include <stdlib.h>

#include "facts/distance.h"

/* Scans one row from `dx`, below which all is in range, to where no more can be. */
static bool trace_outline_row(struct outlines *outlines, int32_t start, int32_t range, int32_t dip,
                              int32_t dx, int32_t dy)
{
    while (distance_of(dx, dy) <= range)
        dx++;
    outlines->numbers.at[start + dy] = (int16_t)(dx - 1);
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
    enum { USUAL_RANGES = 1024, USUAL_NUMBERS = 16384 };
    if (!ARRAY_RESERVE(outlines->by_range, max32(range + 1, USUAL_RANGES)))
        return false;
    if (outlines->by_range.at[range].end)
        return true;
    int32_t start = outlines->numbers.count;
    if (!ARRAY_RESERVE(outlines->numbers, max32(start + range + 2, USUAL_NUMBERS)))
        return false;
    outlines->numbers.count += range + 2;
    outlines->numbers.at[start + range + 1] = -1;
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
