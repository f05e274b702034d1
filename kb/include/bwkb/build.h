/* What the enemy is playing: its opener, its tech choice and its current plan.
 *
 * Each of these three slots holds one plan at a time. The answer weighs the plans' rules, what
 * players usually do in the matchup, what this opponent did before, and what has been seen and
 * missed so far. docs/builds.md explains it. */
#ifndef BWKB_BUILD_H
#define BWKB_BUILD_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { BWKB_SLOT_OPENER = 0, BWKB_SLOT_TECH = 1, BWKB_SLOT_CURRENT = 2 };

/** Room for the best answer and three runners-up in each slot. */
enum { BWKB_MAX_BUILDS = 12 };

/** One answer for one slot. */
typedef struct bwkb_build {
    uint32_t size;
    int32_t slot;       /**< A BWKB_SLOT_ value. */
    int32_t rank;       /**< 0 for the slot's best answer, 1 for the first runner-up, and so on. */
    int32_t rule;       /**< The plan's index, as bwkb_rule_find() gives it. */
    double probability; /**< Those of a slot add up to at most 1; the rest is for other play. */
    const char *name;   /**< The plan's name. Lives until bwkb_close(). */
} bwkb_build;

/** Fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_build_init(bwkb_build *out, uint32_t size);

/** Writes the answers into `out`, which has room for `capacity`, and their number into
 *  `*out_count`. Only `out[0]` needs its init call. They are ordered by slot, then by rank. A slot
 *  has no answer while none of its plans reaches 5%. Takes microseconds and does not allocate. */
BWKB_API int32_t bwkb_builds(int32_t *out_count, bwkb_build *out, int32_t capacity,
                             bwkb_game *game);

#ifdef __cplusplus
}
#endif
#endif
