/* The enemy's units as last seen, and as they are likely to be now. Places and distances are in
 * pixels, and times in frames.
 *
 * The calls do no I/O, allocate nothing and keep no pointer. They return BWKB_OK, or BWKB_EINVAL
 * for a value out of range. */
#ifndef BWKB_MEMORY_H
#define BWKB_MEMORY_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What became of a unit. To tell whether it still counts, read `enemy`. */
enum {
    BWKB_VISIBLE = 1,
    BWKB_HIDDEN = 2, /**< Out of sight. */
    BWKB_MOVED = 3,  /**< Its last place was seen empty. An add-on may then be nobody's, and an
 unfinished zerg building a drone again. Also an interceptor after the last known carrier died. */
    BWKB_DESTROYED = 4,
    BWKB_TAKEN = 5,   /**< We captured it. */
    BWKB_VANISHED = 6 /**< It expired, or it cannot move and its place was seen empty. */
};

/** A remembered enemy unit, mineral field or geyser. What was never seen is BWKB_UNSET. */
typedef struct bwkb_unit {
    uint32_t size;
    int32_t id, type;
    int32_t presence; /**< BWKB_VISIBLE and the like. */
    int32_t enemy;    /**< 1 if it is the enemy's and not known to be gone. */
    int32_t captured; /**< 1 if the enemy took it from us. */
    int32_t first_seen, last_seen;
    int32_t x, y, hp, shields, energy, resources; /**< As last seen. */
    uint32_t flags;                               /**< Of the last sighting. */
    /** Estimates for this frame, from regeneration, burning and construction. Hit points and
     *  shields that were never read count as full. Repair and healing are not guessed at. */
    int32_t hp_now, shields_now, energy_now;
    int32_t finish_frame; /**< A guess; BWKB_UNSET unless it was last seen unfinished. */
    int32_t reach;        /**< How far from `x`, `y` it can have got, at its best possible speed. */
    double confidence;    /**< From 1 down to 0: how much to trust that it is still there. */
    int32_t crew;         /**< As given to bwkb_set_crew(). */
    uint32_t reserved;    /**< Always 0. */
} bwkb_unit;

/** Flags of a query. */
enum {
    BWKB_QUERY_BUILDINGS = 1, /**< Only buildings. */
    BWKB_QUERY_ARMY = 2,      /**< Only finished, real units that take supply and are no workers. */
    BWKB_QUERY_VISIBLE = 4,   /**< Only units in sight. */
    BWKB_QUERY_REACH = 8      /**< Also units that can have flown or walked into the radius. With
 terrain, a new point or radius takes about 0.2 ms. */
};

/** Picks among the enemy's units that are not known to be gone. The defaults pick all. */
typedef struct bwkb_query {
    uint32_t size;
    uint32_t flags;        /**< BWKB_QUERY_ flags; default 0. */
    double min_confidence; /**< From 0, the default, to 1. */
    int32_t type;          /**< Exactly this type, so a lair is no hatchery; default BWKB_UNSET. */
    int32_t x, y, radius;  /**< From the point to the unit's edge. All three or none; default
                                BWKB_UNSET. */
    int32_t base;          /**< Only those last seen in this base, and not seen to have left;
                              default BWKB_UNSET. */
    int32_t frame; /**< With BWKB_QUERY_REACH: by this frame; default BWKB_UNSET, for now. */
} bwkb_query;

/** Sums over units. A morphed unit's price includes what it was made from. */
typedef struct bwkb_total {
    uint32_t size;
    int32_t units, minerals, gas;
    int32_t supply; /**< Doubled, as in BWAPI. */
} bwkb_total;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_unit_init(bwkb_unit *out, uint32_t size);
BWKB_API void bwkb_query_init(bwkb_query *out, uint32_t size);
BWKB_API void bwkb_total_init(bwkb_total *out, uint32_t size);

/** The number of units ever met, gone ones and resources included, for bwkb_unit_at(). */
BWKB_API int32_t bwkb_unit_count(const bwkb_game *game);

/** Gives a unit by its index, which never changes, or BWKB_ENOTFOUND. Constant time. */
BWKB_API int32_t bwkb_unit_at(bwkb_unit *out, bwkb_game *game, int32_t index);

/** Gives the last unit that had this id, or BWKB_ENOTFOUND. Constant time. */
BWKB_API int32_t bwkb_unit_get(bwkb_unit *out, bwkb_game *game, int32_t id);

/** Counts the units that match, and writes the first `capacity` of their ids. `out_ids` may be
 *  NULL if `capacity` is 0. One pass over all units ever met. */
BWKB_API int32_t bwkb_units_find(int32_t *out_count, int32_t *out_ids, int32_t capacity,
                                 bwkb_game *game, const bwkb_query *query);

/** Sums the units that match: with BWKB_QUERY_ARMY, the army's value and supply. One pass. */
BWKB_API int32_t bwkb_units_total(bwkb_total *out, bwkb_game *game, const bwkb_query *query);

#ifdef __cplusplus
}
#endif
#endif
