/* Short made-up games for the tests of forecasts. We are Zerg, and the enemy is Protoss. */
#ifndef TESTS_FORECAST_FORECAST_GAMES_H
#define TESTS_FORECAST_FORECAST_GAMES_H

#include "support/test.h"

#define MINUTES(count) ((int32_t)((count)*60 * BWKB_FRAMES_PER_SECOND))

struct moment {
    int32_t frame;
    const char *unit; /* NULL ends a list, at the game's last frame */
};

/* Fixtures: an empty database with the plans `templar`, `air` and `robo`, each a unit that was
 * seen, and the named condition `expansion`. */
int open_forecast_kb(void **state);

bwkb_game *start_against(bwkb *kb, const char *enemy, int32_t race, uint32_t flags);

/* Sees each unit at its frame, or with BWKB_GAME_ORDERS records its order. */
void play_moments(bwkb *kb, bwkb_game *game, const struct moment *moments);

/* Plays and stores a game. */
void store_game(bwkb *kb, const char *enemy, uint32_t flags, int32_t result,
                const struct moment *moments);

#endif
