/* What the enemy is likely to have, including the units that we have not seen.
 *
 * The army is the enemy's finished units that take supply, without workers. Each estimate has an
 * interval from `low` to `high` that holds the truth about 9 times in 10.
 *
 * Every call takes a frame. BWKB_UNSET is the current one. For a later frame the answer assumes
 * that the enemy loses nothing more until then. An earlier frame gives BWKB_EINVAL. No call
 * allocates or touches the disk. The estimates rest on figures from games of Brood War, so with any
 * other facts each call returns BWKB_ENOTFOUND. */
#ifndef BWKB_ARMY_H
#define BWKB_ARMY_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** How many frames ahead a call can ask: 10 minutes. A later frame gives BWKB_ELIMIT. */
enum { BWKB_MAX_ARMY_AHEAD = 14400 };

/** The enemy's army and workers in all. */
typedef struct bwkb_army {
    uint32_t size;
    int32_t past_games; /**< How many earlier games of this opponent the estimate uses. */
    double supply, supply_low, supply_high; /**< As players count it: a marine is 1. */
    double value, value_low, value_high;    /**< What the army cost, in minerals plus gas. */
    double workers, workers_low, workers_high;
} bwkb_army;

/** The enemy's finished units of one type. Sieged tanks count as Terran_Siege_Tank_Tank_Mode. */
typedef struct bwkb_army_type {
    uint32_t size;
    int32_t type; /**< BWAPI's UnitType id. */
    double estimate;
    int32_t low, high;
    int32_t remembered; /**< Those that we have seen and do not know to be gone. */
    int32_t at_most;    /**< Certain: the enemy cannot have more. */
} bwkb_army_type;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_army_init(bwkb_army *out, uint32_t size);
BWKB_API void bwkb_army_type_init(bwkb_army_type *out, uint32_t size);

/** Estimates the army's supply and value, and the number of workers. */
BWKB_API int32_t bwkb_army_get(bwkb_army *out, bwkb_game *game, int32_t frame);

/** Estimates the number of one type of the army. Returns BWKB_EINVAL for any other type, such as a
 *  worker or a building. */
BWKB_API int32_t bwkb_army_count(bwkb_army_type *out, bwkb_game *game, int32_t type, int32_t frame);

/** The most types that bwkb_army_types() gives. */
enum { BWKB_MAX_ARMY_TYPES = 48 };

/** Writes the types that the army can hold, and their number. The one with the most estimated
 * supply comes first, and together they add up to the army's supply. Initialise only the first of
 * `out`.
 */
BWKB_API int32_t bwkb_army_types(int32_t *out_count, bwkb_army_type *out, int32_t capacity,
                                 bwkb_game *game, int32_t frame);

#ifdef __cplusplus
}
#endif
#endif
