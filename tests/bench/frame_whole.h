/* All that a bot does with bwkb in a frame, timed through a long game against each race. */
#ifndef TESTS_BENCH_FRAME_WHOLE_H
#define TESTS_BENCH_FRAME_WHOLE_H

#include <stdint.h>

struct heap_use {
    int64_t allocations, bytes, peak;
};

enum { MOST_GRIDS = 5 };

/* Each is that of the game for which it is worst. */
struct whole_frames {
    double median, longest; /* microseconds */
    int64_t allocations;
    double megabytes[MOST_GRIDS + 1]; /* by the number of grids */
};

/* Prints the details. The caller's allocator keeps `heap` up to date. */
struct whole_frames time_whole_frames(volatile struct heap_use *heap);

#endif
