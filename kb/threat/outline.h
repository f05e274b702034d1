/* The exact shape of a range in the game's distance, kept for each range that a grid has used. */
#ifndef KB_THREAT_OUTLINE_H
#define KB_THREAT_OUTLINE_H

#include "base/array.h"

/* The distance is not monotonic, so past a row's first miss a few more gaps can be in range. */
struct outline {
    const int16_t *widths;  /* by gap in y, the last gap in x before a miss; -1 after `range` */
    const int16_t *islands; /* those few, as a gap in x and a gap in y in turn */
    int32_t island_count;
};

struct outline_entry {
    int32_t start, end; /* in `numbers`; both 0 if it was not traced */
};

struct outlines {
    ARRAY(struct outline_entry) by_range;
    ARRAY(int16_t) numbers;
};

/* Traces the outline unless it is known. Gives false if memory ran out. */
INTERNAL bool outlines_prepare(struct outlines *outlines, int32_t range);

/* Of a prepared range. It lives until the next is prepared. */
static inline struct outline outline_of(const struct outlines *outlines, int32_t range)
{
    struct outline_entry entry = outlines->by_range.at[range];
    const int16_t *widths = outlines->numbers.at + entry.start;
    return (struct outline){widths, widths + range + 2, (entry.end - entry.start - range - 2) / 2};
}

INTERNAL void outlines_free(struct outlines *outlines);

#endif
