/* A game's history, for the parts that learn from it. */
#ifndef KB_API_HISTORY_H
#define KB_API_HISTORY_H

#include "api/handles.h"
#include "learn/history.h"

/* Each loads on its first call, which belongs in a `start` hook as it reads the disk. The history
 * lives until the store's `free` hook, and is empty with BWKB_GAME_NO_HISTORY. */

/* This bot's games against everybody, with choices, uses, tallies, and the plans and labels that
 * were BWKB_YES; without timings or bases. */
INTERNAL int32_t api_own_history(const struct history **out, bwkb_game *game);

/* Games with events, whoever played them: this opponent's in any race, and the matchup's (every
 * race's if the enemy's is not known). With rules, timings and bases; without choices or uses. */
INTERNAL int32_t api_enemy_history(const struct history **out, bwkb_game *game);

#endif
