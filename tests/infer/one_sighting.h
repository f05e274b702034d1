/* What the slow searches share: a game with one sighting, and the check of what it proves. */
#ifndef TESTS_INFER_ONE_SIGHTING_H
#define TESTS_INFER_ONE_SIGHTING_H

#include "support/engine.h"
#include "support/test.h"

enum { SEEN_AT = 100000, LONG_AGO = -1000000, OUT_OF_REACH = 1000000 };

/* A game against a random enemy in which only `seen` shows, at SEEN_AT. That must tell `race`. */
bwkb_game *game_with_sighting(bwkb *kb, int32_t race, int32_t seen, uint32_t flags);

bwkb_known known_about(bwkb *kb, bwkb_game *game, int32_t item);

/* The `started_by` of a thing without which the sighting is out of reach for `delay` frames. A
 * delay below 0 means that it is not needed. */
static inline int32_t started_by_for(int32_t delay)
{
    return delay < 0 ? BWKB_NEVER : SEEN_AT - delay;
}

/* Gives whether the game has that `started_by` for `held`, and prints it if not. */
bool proves_started_by(bwkb *kb, bwkb_game *game, int32_t seen, int32_t held, int32_t expected);

#endif
