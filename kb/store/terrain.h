/* Terrain is stored once, by a hash of its tiles. A game without any borrows that of a stored game
 * whose map has the same size and the same resources. */
#ifndef KB_STORE_TERRAIN_H
#define KB_STORE_TERRAIN_H

#include "store/database.h"
#include "store/tiles.h"

struct stored_terrain {
    int64_t id; /* or BWKB_UNSET if there is none */
    int32_t frame;
    struct tile_rows rows;
};

/* Stores the terrain among a viewpoint's events, if there is any. */
INTERNAL int32_t terrain_save(struct store *store, int64_t viewpoint, const bwkb_event *events,
                              int32_t count);
/* Adds the terrain of another store's viewpoint, if it has any. */
INTERNAL int32_t terrain_copy(struct store *store, struct store *other, int64_t viewpoint);

/* In these two, the tiles go to `arena`. */
INTERNAL int32_t terrain_of_viewpoint(struct stored_terrain *out, struct store *store,
                                      int64_t viewpoint, struct arena *arena);
INTERNAL int32_t terrain_to_borrow(struct stored_terrain *out, struct store *store,
                                   int64_t resources, struct arena *arena);
/* The event that gives the row `y`, which the terrain must have. */
INTERNAL bwkb_event terrain_row_event(const struct stored_terrain *terrain, int32_t y);

/* What the games on one map share: a hash of its size in tiles, and of the tiles on which resources
 * were seen in frame 0. BWKB_UNSET if there is no size or no such sighting. */
INTERNAL int64_t hash_of_resources(const struct facts *facts, int32_t width, int32_t height,
                                   const bwkb_event *events, int32_t count);

#endif
