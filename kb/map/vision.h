/* When each part of the map was last in sight. A cell is 2 by 2 tiles and is judged by its first
 * tile: no building is small enough to hide between those. */
#ifndef KB_MAP_VISION_H
#define KB_MAP_VISION_H

#include "map/bases.h"

enum { VISION_CELL_PIXELS = 64 };

struct vision {
    int32_t width, height; /* in tiles */
    int32_t columns, rows; /* in cells */
    int32_t *seen_after;   /* by cell: the last frame plus 1; NULL until tiles are given */
    uint8_t *first_tiles;  /* as first given, for where nothing can be built */
    const struct terrain *terrain;
};

INTERNAL int32_t vision_start(struct vision *vision, int32_t width, int32_t height,
                              const uint8_t *tiles, struct error *error);
INTERNAL void vision_update(struct vision *vision, const uint8_t *tiles, int32_t frame);
INTERNAL void vision_free(struct vision *vision);

/* True where nothing is known, false off the map. */
INTERNAL bool vision_buildable(const struct vision *vision, int32_t tile_x, int32_t tile_y);

/* The flags of the tile under a point; 0 off the map. */
INTERNAL uint8_t vision_tile(const struct vision *vision, const uint8_t *tiles, int32_t x,
                             int32_t y);

/* Whether we would see this hidden unit if it were still at its last place. */
INTERNAL bool vision_shows_empty(const struct vision *vision, const uint8_t *tiles,
                                 const struct memory *memory, const struct unit *unit);

/* If nearly all ground to build on around a base has been seen since `frame`, the frame of the
 * oldest of those looks; otherwise NONE. */
INTERNAL int32_t vision_covered_since(const struct vision *vision, const struct base *base,
                                      int32_t frame);

#endif
