/* Ways on foot to a place, or into range of it. Unlike a distance map, a search here spreads from
 * its goal only as far as it is asked to, so a fight costs the same on a map of any size. */
#ifndef KB_THREAT_APPROACH_H
#define KB_THREAT_APPROACH_H

#include "map/bases.h"

/* A map of more than APPROACH_USUAL_TILES keeps half as many searches, to save memory. */
enum { APPROACH_SEARCHES = 8, APPROACH_USUAL_TILES = 192 * 192 };

struct waypoint {
    int32_t x, y;
};

/* The tiles that a search has reached by one kind of step, in the order of their costs. */
struct tile_queue {
    uint16_t *tiles;
    int32_t next, count;
};

/* Dijkstra's search from all tiles that come within `range` pixels of `goal`. */
struct approach_search {
    struct box goal;
    int32_t range;               /* NONE while it is unused */
    uint16_t *distances;         /* by tile, or UNREACHED */
    struct tile_queue queues[2]; /* for straight and for diagonal steps */
};

/* All zeroes is empty. */
struct approaches {
    const struct ground *ground; /* NULL without terrain */
    int32_t map_changes;         /* the bases' count, when the searches began */
    uint16_t *room;
    struct approach_search searches[APPROACH_SEARCHES];
    int32_t search_count, oldest;
    ARRAY(int32_t) route; /* x and y in turn */
};

/* Catches up with the map. Gives false if memory ran out. The next three need a `ground`. */
INTERNAL bool approaches_update(struct approaches *approaches, const struct bases *bases);

/* Whether nothing is in the way along the first `pixels` of the straight line. */
INTERNAL bool line_is_open(const struct ground *ground, struct waypoint from, struct waypoint to,
                           int32_t pixels);

/* No walk from `from` to within `range` of `goal` is shorter than this many pixels. Gives
 * BWKB_NEVER if there is no way, or none of at most `most` pixels. */
INTERNAL int32_t approach_at_least(struct approaches *approaches, struct waypoint from,
                                   struct box goal, int32_t range, int32_t most);

/* Appends to `route` the points after `*at` of a short walk to `to`, or to the nearest ground if
 * nothing can stand there, and moves `*at` to its end. Gives BWKB_OK, BWKB_ENOTFOUND if there is
 * no way, or BWKB_ENOMEM. */
INTERNAL int32_t approach_add_leg(struct approaches *approaches, struct waypoint *at,
                                  struct waypoint to);

INTERNAL void approaches_free(struct approaches *approaches);

#endif
