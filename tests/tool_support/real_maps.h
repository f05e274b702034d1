/* Real maps, from traces, and how well their naturals are found. */
#ifndef TESTS_TOOL_SUPPORT_REAL_MAPS_H
#define TESTS_TOOL_SUPPORT_REAL_MAPS_H

#include "bwkb/bwkb.h"

struct natural_score {
    int32_t starts;
    int32_t found;
    int32_t found_by_air; /* by taking the nearest base with gas */
};

/* Starts a game with a trace's terrain, resources and start locations, and with no other base. It
 * has not been asked anything yet. */
bwkb_game *real_map_open(bwkb *kb, const char *path);

/* Counts whether the start location at `start` has its natural within 4 tiles of `natural`. */
void real_map_score(struct natural_score *score, bwkb_game *game, const int32_t start[2],
                    const int32_t natural[2]);

/* Scores the maps of BWKB_SHARED against their table of naturals. */
struct natural_score real_maps_score(bwkb *kb);

#endif
