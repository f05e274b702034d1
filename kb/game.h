/* The life of a game. Each call is as its public twin. */
#ifndef KB_GAME_H
#define KB_GAME_H

#include "base/handles.h"

INTERNAL int32_t game_start(bwkb_game **out, bwkb *kb, const bwkb_start *start);
INTERNAL int32_t game_end(bwkb_game *game, int32_t result);
INTERNAL void game_free(bwkb_game *game);

#endif
