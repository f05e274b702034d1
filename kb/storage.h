/* A handle's database or tournament folder, and a game's use of it. */
#ifndef KB_STORAGE_H
#define KB_STORAGE_H

#include "base/handles.h"

/* Call storage_close() even after a failure. */
INTERNAL int32_t storage_open(bwkb *kb, const bwkb_config *config);
INTERNAL void storage_close(bwkb *kb);

/* Reads the game's two histories, before any module starts. At a tournament it also tidies the
 * earlier games' files. Call storage_free_game() even after a failure. */
INTERNAL int32_t storage_load_history(bwkb_game *game);
INTERNAL void storage_free_game(bwkb_game *game);

#endif
