/* A database holds the games of one game, since the same id means another unit in each. */
#ifndef KB_STORE_GAME_MARK_H
#define KB_STORE_GAME_MARK_H

#include "store/database.h"

/* Fails with BWKB_EFORMAT, and sets `other_game`, if the store has records of another game. */
INTERNAL int32_t game_mark_check(struct store *store);

/* The same, and then marks the store as this game's. Needs an open transaction. */
INTERNAL int32_t game_mark_set(struct store *store);

#endif
