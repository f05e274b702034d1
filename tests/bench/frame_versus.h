/* The columns that frame_versus prints after a scene's units and tiles. Each of ours includes the
 * sightings, and each of the peer's its updates. */
#ifndef TESTS_BENCH_FRAME_VERSUS_H
#define TESTS_BENCH_FRAME_VERSUS_H

#include <stdbool.h>

enum timing {
    OURS_SIGHTINGS,
    OURS_QUERIES,
    OURS_ONE_BY_ONE, /* the queries, with a call for each */
    OURS_WINDOW,     /* the queries, and the ground grid within a window */
    OURS_WHOLE_MAP,  /* the queries, and all three grids over the whole map */
    PEER_UPDATES,
    PEER_QUERIES,
    PEER_GRID,
    COARSE_UPDATES, /* the peer with cells of 32 pixels */
    COARSE_QUERIES,
    TIMING_COUNT
};

#endif
