/* The map's tiles, as the bot gave them. */
#ifndef KB_MAP_TERRAIN_H
#define KB_MAP_TERRAIN_H

#include "bwkb/game.h"
#include "facts/distance.h"

/* A tile has 4 by 4 walk cells. */
enum { CELL_PIXELS = 8, TILE_CELLS = TILE_PIXELS / CELL_PIXELS };

/* All zeroes is a map of which nothing is known. */
struct terrain {
    int32_t width, height; /* in tiles */
    bwkb_tile *tiles;      /* row by row */
    int32_t row_count;
    bool has_row[MAP_MAX_TILES];
};

/* Refuses a row that does not fit the map of `start` or the earlier rows, or makes room for it. */
INTERNAL int32_t terrain_reserve(struct terrain *terrain, const bwkb_start *start,
                                 const bwkb_event *row, struct error *error);
/* Takes the row, points it at the terrain's own copy, and gives whether it is a new one. */
INTERNAL bool terrain_take_row(struct terrain *terrain, bwkb_event *row);

/* A terrain counts only once it has every row. */
static inline bool terrain_is_known(const struct terrain *terrain)
{
    return terrain->row_count && terrain->row_count == terrain->height;
}

/* The tile under a point of a known terrain. Off the map, nothing can walk or be built. */
static inline bwkb_tile terrain_at(const struct terrain *terrain, int32_t x, int32_t y)
{
    if (x < 0 || y < 0 || x >= terrain->width * TILE_PIXELS || y >= terrain->height * TILE_PIXELS)
        return (bwkb_tile){0, 0, 0};
    return terrain->tiles[y / TILE_PIXELS * terrain->width + x / TILE_PIXELS];
}

static inline bool terrain_is_walkable(const struct terrain *terrain, int32_t x, int32_t y)
{
    uint32_t cell = (uint32_t)y / CELL_PIXELS % TILE_CELLS * TILE_CELLS +
                    (uint32_t)x / CELL_PIXELS % TILE_CELLS;
    return (terrain_at(terrain, x, y).walkable >> cell) & 1U;
}

#endif
