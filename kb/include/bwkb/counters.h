/* Which of our units beat the army that the enemy is likely to have. See docs/advice.md. */
#ifndef BWKB_COUNTERS_H
#define BWKB_COUNTERS_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** One type of ours against the enemy's estimated army. */
typedef struct bwkb_counter {
    uint32_t size;
    int32_t type; /**< BWAPI's UnitType id. */
    /** From 0 to 1: how an army of this type alone does against theirs at the same cost. An even
     *  fight is 0.5. */
    double strength;
    double score;   /**< The strength, lowered the longer we must wait for the first one. */
    double can_hit; /**< The share of their army, by cost, that its weapons can reach. */
    /** The frames until we can have one more, with the prerequisites that we lack. */
    int32_t ready_in;
    int32_t minerals, gas; /**< Still to pay for that one, prerequisites included. */
    /** The detector to get as well, if their army hides and we own none; else BWKB_UNSET. */
    int32_t detector;
} bwkb_counter;

/** Fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_counter_init(bwkb_counter *out, uint32_t size);

/** The most types that bwkb_counters() gives. */
enum { BWKB_MAX_COUNTERS = 32 };

/** Writes the armed types that we can get, with the best score first, and their number. It leaves
 *  out those that can hit under a fifth of the army, and gives none while the enemy is unlikely to
 * have an army. Initialise only the first of `out`.
 *
 *  `frame` is the time of the enemy's army, and the call fails as bwkb_army_get() does. It
 *  allocates nothing and does not touch the disk. */
BWKB_API int32_t bwkb_counters(int32_t *out_count, bwkb_counter *out, int32_t capacity,
                               bwkb_game *game, int32_t frame);

#ifdef __cplusplus
}
#endif
#endif
