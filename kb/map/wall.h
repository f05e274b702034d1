/* Whether buildings close a base's entrance, to the pixel. */
#ifndef KB_MAP_WALL_H
#define KB_MAP_WALL_H

#include "map/survey.h"

enum { WALL_WINDOW_TILES = 80 };

/* The numbers that a check needs in the survey's `room`: a bit for each pixel of its window. */
static inline size_t wall_room(const struct ground *ground)
{
    return (size_t)min32(ground->width, WALL_WINDOW_TILES) *
           (size_t)min32(ground->height, WALL_WINDOW_TILES) * TILE_PIXELS;
}

/* Whether a unit of the item `walker` cannot get in through an entrance of the base, or with NONE
 * through any of them. With `buildings` NULL, they are those that we remember of the enemy's. False
 * without terrain, and for a base without entrances. Takes about 0.3 ms for each entrance. */
INTERNAL bool wall_closes(struct survey *survey, int32_t base, int32_t entrance, int32_t walker,
                          const bwkb_building *buildings, int32_t count);

#endif
