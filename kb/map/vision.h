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
    int32_t *shown_after;  /* by cell: the frame since which it has been visible plus 1, or 0 */
    uint8_t *first_tiles;  /* as first given, for where nothing can be built */
    const struct terrain *terrain;
    /* By unit: the frame since which every look has found its place empty plus 1, or 0. */
    ARRAY(int32_t) empty_after;
};

INTERNAL int32_t vision_start(struct vision *vision, int32_t width, int32_t height,
                              const uint8_t *tiles, struct error *error);
INTERNAL void vision_update(struct vision *vision, const uint8_t *tiles, int32_t frame);
INTERNAL void vision_free(struct vision *vision);

/* True where nothing is known, false off the map. */
INTERNAL bool vision_buildable(const struct vision *vision, int32_t tile_x, int32_t tile_y);

/* Whether a building at this point would show in `frame`, which is that of the last update. */
INTERNAL bool vision_shows(const struct vision *vision, int32_t x, int32_t y, int32_t frame);

/* Notes a look at the last place of a hidden unit. Gives whether we would have seen the unit by now
 * if it were still there. `empty_after` must have room for `slot`. */
INTERNAL bool vision_finds_gone(struct vision *vision, const uint8_t *tiles,
                                const struct memory *memory, int32_t slot, int32_t frame);

/* If nearly all ground to build on around a base has been seen since `frame`, the frame of the
 * oldest of those looks; otherwise NONE. */
INTERNAL int32_t vision_covered_since(const struct vision *vision, const struct base *base,
                                      int32_t frame);

#endif
