/* Distance as the game measures it. */
#ifndef KB_FACTS_DISTANCE_H
#define KB_FACTS_DISTANCE_H

#include "facts/facts.h"

enum { TILE_PIXELS = 32, MAP_MAX_TILES = 256, MAP_MAX_PIXELS = MAP_MAX_TILES * TILE_PIXELS };

/* The tiles of a map's side, as a game's start gives them or does not. */
static inline int32_t map_side(int32_t tiles)
{
    return tiles == BWKB_UNSET ? MAP_MAX_TILES : tiles;
}

/* The right and bottom edges lie just outside the unit. A point is a box of no size. */
struct box {
    int32_t left, top, right, bottom;
};

/* The game's approximation. It is not monotonic: (31, 8) gives 33, and (32, 8) gives 32. */
static inline int32_t distance_of(int32_t dx, int32_t dy)
{
    dx = dx < 0 ? -dx : dx;
    dy = dy < 0 ? -dy : dy;
    int32_t larger = max32(dx, dy);
    int32_t smaller = min32(dx, dy);
    if (smaller <= larger >> 2)
        return larger;
    int32_t part = (3 * smaller) >> 3;
    return larger - (larger >> 4) - (larger >> 6) + part + (part >> 5);
}

static inline struct box box_of(const struct unit_facts *unit, int32_t x, int32_t y)
{
    return (struct box){x - unit->left, y - unit->up, x + unit->right + 1, y + unit->down + 1};
}

static inline int32_t box_distance(struct box a, struct box b)
{
    return distance_of(max32(0, max32(a.left - b.right, b.left - a.right)),
                       max32(0, max32(a.top - b.bottom, b.top - a.bottom)));
}

#endif
