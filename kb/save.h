/* Saving games and reports. */
#ifndef KB_SAVE_H
#define KB_SAVE_H

#include "base/handles.h"

/* Saves a game that has ended, unless it was started with BWKB_GAME_UNSAVED. */
INTERNAL int32_t save_ended_game(bwkb_game *game);

#endif
