/* The columns that frame_versus prints. Each of ours includes the sightings, and each of the peer's
 * its updates. */
#ifndef TESTS_BENCH_FRAME_VERSUS_H
#define TESTS_BENCH_FRAME_VERSUS_H

#include <stdbool.h>

enum timing {
    OURS_ONE_BY_ONE, /* the queries, with a call for each */
    OURS_QUERIES,    /* with a call for each layer */
    OURS_WINDOW,     /* the queries, and the ground grid within a window */
    OURS_WHOLE_MAP,  /* the queries, and all three grids over the whole map */
    OURS_SIGHTINGS,
    PEER_QUERIES,
    PEER_GRID,
    PEER_UPDATES,
    COARSE_QUERIES, /* the peer with cells of 32 pixels */
    TIMING_COUNT
};

#endif
