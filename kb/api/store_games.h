/* What the files behind bwkb/store.h share. */
#ifndef KB_API_STORE_GAMES_H
#define KB_API_STORE_GAMES_H

#include "api/handles.h"
#include "store/viewpoint.h"

/* store_save.c. Stores a game as it stands, as a report of that origin. */
INTERNAL int32_t api_save_game(bwkb_game *game, int32_t origin);
/* The same, into the handle's store wherever that is. */
INTERNAL int32_t api_store_game(bwkb_game *game, int32_t origin);

/* store_derive.c. Replaces a viewpoint's derived rows with what the game knows now. */
INTERNAL int32_t api_write_derived(bwkb_game *game, int64_t viewpoint);

/* store_venue.c. Reads what a game needs from a tournament's folders, once. Elsewhere, nothing. */
INTERNAL int32_t api_visit_venue(bwkb_game *game);
INTERNAL int32_t api_save_at_venue(bwkb_game *game, int32_t origin);
/* Fails at a venue, where only games are stored. */
INTERNAL int32_t api_check_at_home(bwkb *kb);

#endif
