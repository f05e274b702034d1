/* Bases, vision and resources. Places and distances are in pixels, and times in frames.
 *
 * The calls do no I/O and keep no pointer. They return BWKB_OK, or BWKB_EINVAL for a value out of
 * range. Those that tell the game something can also fail as the calls of game.h do. */
#ifndef BWKB_MAP_H
#define BWKB_MAP_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The most bases on a map. */
#define BWKB_MAX_BASES 64

/** Roles of a base. */
enum {
    BWKB_BASE_START = 1 << 0, /**< A start location. */
    BWKB_BASE_OUR_MAIN = 1 << 1,
    BWKB_BASE_OUR_NATURAL = 1 << 2,
    BWKB_BASE_ENEMY_MAIN = 1 << 3,
    BWKB_BASE_ENEMY_NATURAL = 1 << 4,
    BWKB_BASE_ISLAND = 1 << 5,
    BWKB_BASE_OURS = 1 << 6 /**< We have a depot there. */
};

/** Flags of bwkb_scout() and BWKB_EVENT_SCOUT. */
enum { BWKB_SCOUT_WHOLE = 1 };

/** Flags of a tile, for bwkb_see_tiles(). Leave the other bits 0: they are not checked. */
enum {
    BWKB_TILE_VISIBLE = 1,
    BWKB_TILE_DETECTED = 2,   /**< One of our detectors covers it. */
    BWKB_TILE_UNBUILDABLE = 4 /**< No building is looked for there. Needless with terrain. */
};

/** The owner of a base that is neither BWKB_SELF nor BWKB_ENEMY. */
enum { BWKB_NOBODY = 2 };

/** A base location. bwkb_set_base() reads the fields up to `deduced_roles`. */
typedef struct bwkb_base {
    uint32_t size;
    int32_t id;              /**< Yours to choose, below BWKB_MAX_BASES. */
    int32_t x, y;            /**< The centre of a depot in its best place. */
    uint32_t roles;          /**< BWKB_BASE_ flags; default 0. */
    int32_t radius;          /**< Of its area. Default 768 for a start location, otherwise 384. */
    int32_t ground_distance; /**< From our main. Default BWKB_UNSET: the terrain then gives it. */
    uint32_t deduced_roles;  /**< Those of `roles` that bwkb worked out, and may take back.
                                  bwkb_set_base() leaves them out; default 0. */
    int32_t owner;           /**< BWKB_SELF, BWKB_ENEMY or BWKB_NOBODY, or BWKB_UNSET if unknown. */
    int32_t taken_by_frame;  /**< When an enemy depot was first seen there, or BWKB_UNSET. */
    int32_t last_scouted;    /**< When its depot's place was last in sight, or BWKB_UNSET. */
    int32_t mineral_fields, geysers; /**< Those that we know of and that still exist. */
    int32_t minerals, gas;           /**< What they held when last seen, or BWKB_UNSET. */
    int32_t mined_out;               /**< 1 if it had minerals and all are gone. */
    int32_t natural; /**< Of a start location: its natural's id. BWKB_UNSET without terrain. */
} bwkb_base;

/** What bwkb_places_rank() ranks places for. */
enum {
    BWKB_NEXT_EXPANSION = 1, /**< Free bases; the scores are probabilities. */
    BWKB_WORTH_SCOUTING = 2, /**< Bases, by what may have changed there since we looked. */
    BWKB_LAST_BUILDINGS = 3  /**< Remembered buildings, then the areas longest unseen. */
};

typedef struct bwkb_place {
    uint32_t size;
    int32_t x, y;
    int32_t base;      /**< The base that it lies in, or BWKB_UNSET. */
    int32_t unit;      /**< The id of the building that was seen there, or BWKB_UNSET. */
    int32_t last_seen; /**< Or BWKB_UNSET. */
    double score;      /**< From 0 to 1. */
} bwkb_place;

/** Where to put a blocker, and what it does to a depot. */
typedef struct bwkb_block {
    uint32_t size;
    int32_t x, y; /**< The blocker's centre. */
    /** The centre of the best place left for a depot. These and `extra_distance` are BWKB_UNSET if
     *  there is none within 8 tiles. */
    int32_t depot_x, depot_y;
    int32_t extra_distance; /**< What that adds to a worker's mean way to the resources. */
} bwkb_block;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_base_init(bwkb_base *out, uint32_t size);
BWKB_API void bwkb_place_init(bwkb_place *out, uint32_t size);
BWKB_API void bwkb_block_init(bwkb_block *out, uint32_t size);

/** Gives a base location, or changes one, such as one from bwkb_base_get(). Give at least the start
 *  locations, and the resources with bwkb_see(). Resources that belong to none of your bases get
 *  bases of their own, with the lowest free ids. Unless you mark them, the enemy's main is found
 *  from what you scout, and the naturals and islands from the terrain. */
BWKB_API int32_t bwkb_set_base(bwkb_game *game, const bwkb_base *base);

/** Tells the game which tiles we see: `count` = width times height bytes of BWKB_TILE_ flags, row
 *  by row. Call it after the frame's sightings; every 8 frames is enough. It scouts the bases in
 *  sight and vacates the places that are seen empty. A unit can show later than its tile, so a tile
 *  counts once it has been visible in all calls over at least 4 frames, and for a burrowed or
 *  cloaked unit once it has been detected over 64. Terrain is taken from the first call. Reads
 *  a quarter of the tiles, and makes one pass over the units. */
BWKB_API int32_t bwkb_see_tiles(bwkb_game *game, const uint8_t *tiles, int32_t count);

/** For a bot that gives no tiles: records that we see a base's depot place or, with
 *  BWKB_SCOUT_WHOLE in `flags`, that we have just looked over all of it. */
BWKB_API int32_t bwkb_scout(bwkb_game *game, int32_t base, uint32_t flags);

/** For a bot that gives no tiles: records that a unit is not where it was last seen. */
BWKB_API int32_t bwkb_vacate(bwkb_game *game, int32_t id);

/** One more than the highest id of a base: the bound for bwkb_base_get(). */
BWKB_API int32_t bwkb_base_count(const bwkb_game *game);

/** Gives a base, or BWKB_ENOTFOUND. One pass over the map's resources. */
BWKB_API int32_t bwkb_base_get(bwkb_base *out, bwkb_game *game, int32_t id);

/** Writes the best `capacity` places (from 1; it finds 64 at most), best first, and their number.
 *  Only `out[0]` needs bwkb_place_init(). Takes some microseconds; BWKB_LAST_BUILDINGS up to a
 *  hundred. */
BWKB_API int32_t bwkb_places_rank(int32_t *out_count, bwkb_place *out, int32_t capacity,
                                  bwkb_game *game, int32_t purpose);

/** Finds where a burrowed unit, mine or building of `type` forces a displaced depot farthest from
 *  the base's minerals and gas. BWKB_EINVAL for a type that flies; BWKB_ENOTFOUND if the base or
 *  its resources are not known. Takes about a tenth of a millisecond: ask once for each base. */
BWKB_API int32_t bwkb_block_find(bwkb_block *out, bwkb_game *game, int32_t base, int32_t type);

#ifdef __cplusplus
}
#endif
#endif
