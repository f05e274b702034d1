/* The ground: distances on foot, areas, entrances and walls. Places and distances are in pixels.
 *
 * Give the terrain, the start locations and all resources before the first frame. The first
 * question or frame after that works out the map, which takes some milliseconds and allocates.
 * The calls do no I/O and keep no pointer. They return BWKB_OK, BWKB_EINVAL for a value out of
 * range, or BWKB_ENOTFOUND if the game has no terrain. */
#ifndef BWKB_TERRAIN_H
#define BWKB_TERRAIN_H

#include "bwkb/map.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most entrances of one base. */
#define BWKB_MAX_ENTRANCES 6

/** The narrowest place on a way into a main or a natural. */
typedef struct bwkb_entrance {
    uint32_t size;
    int32_t x, y;           /**< Its middle. */
    int32_t x1, y1, x2, y2; /**< Its two ends. */
    int32_t width;
} bwkb_entrance;

/** One piece of a wall. It has no `size`, and will not grow. */
typedef struct bwkb_building {
    int32_t type; /**< BWAPI's UnitType id. A unit that plugs a gap may be given too. */
    int32_t x, y; /**< Its centre. */
} bwkb_building;

/** Fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_entrance_init(bwkb_entrance *out, uint32_t size);

/** Gives the terrain: `width` times `height` tiles, row by row. They must be the sizes that the
 *  game was started with, if it was given any. It can also fail as the calls of game.h do. */
BWKB_API int32_t bwkb_set_terrain(bwkb_game *game, const bwkb_tile *tiles, int32_t width,
                                  int32_t height);

/** Gives the terrain back. `*out` lives as long as the game. */
BWKB_API int32_t bwkb_terrain_get(const bwkb_tile **out, int32_t *out_width, int32_t *out_height,
                                  bwkb_game *game);

/** Gives the length of the shortest way on foot, or BWKB_NEVER if there is none. It goes around
 *  resources and neutral buildings, and through players' buildings. It may be off by a tile at each
 *  end, and up to 8% too long. Takes about 0.2 ms, and next to no time if one end is a base's place
 *  or `to_x`, `to_y` are those of the call before. */
BWKB_API int32_t bwkb_ground_distance(int32_t *out, bwkb_game *game, int32_t from_x, int32_t from_y,
                                      int32_t to_x, int32_t to_y);

/** Gives the id of the base that a point lies in, or BWKB_UNSET. A main reaches to its entrances.
 *  This call also works without terrain: a base is then a circle. */
BWKB_API int32_t bwkb_base_at(int32_t *out, bwkb_game *game, int32_t x, int32_t y);

/** Writes the first `capacity` entrances of a base, and their number. Only start locations and
 *  their naturals have any. A main's first entrance leads to its natural, and a natural's first
 *  towards the other start locations. Only `out[0]` needs bwkb_entrance_init(). */
BWKB_API int32_t bwkb_entrances(int32_t *out_count, bwkb_entrance *out, int32_t capacity,
                                bwkb_game *game, int32_t base);

/** Gives 1 if these buildings keep a ground unit of `type` from walking in through an entrance of
 *  the base, and otherwise 0. `entrance` is an index, or BWKB_UNSET for all of them. The buildings
 *  may stand up to 8 tiles before or behind the entrance. Every size is exact to the pixel.
 *  BWKB_ENOTFOUND if there is no such entrance. Takes about half a millisecond for each. */
BWKB_API int32_t bwkb_wall_closes(int32_t *out, bwkb_game *game, int32_t base, int32_t entrance,
                                  int32_t type, const bwkb_building *buildings, int32_t count);

/** The same for the enemy's buildings that we remember. 0 also means that we have not seen enough
 *  of their wall. */
BWKB_API int32_t bwkb_enemy_wall_closes(int32_t *out, bwkb_game *game, int32_t base,
                                        int32_t entrance, int32_t type);

#ifdef __cplusplus
}
#endif
#endif
