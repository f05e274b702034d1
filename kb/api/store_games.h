/* What the files behind bwkb/store.h share. */
#ifndef KB_API_STORE_GAMES_H
#define KB_API_STORE_GAMES_H

#include "api/handles.h"
#include "store/viewpoint.h"

/* store_save.c. Stores a game as it stands, as a report of that origin. */
INTERNAL int32_t api_save_game(bwkb_game *game, int32_t origin);

/* store_derive.c. Replaces a viewpoint's derived rows with what the game knows now. */
INTERNAL int32_t api_write_derived(bwkb_game *game, int64_t viewpoint);

#endif
