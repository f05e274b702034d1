/* Storing what follows from a game's events, and deriving it again. */
#ifndef KB_DERIVE_H
#define KB_DERIVE_H

#include "base/handles.h"
#include "store/database.h"

/* Replaces a viewpoint's derived rows with what the game knows now. Needs an open transaction. */
INTERNAL int32_t derive_rows(struct store *store, int64_t viewpoint, bwkb_game *game);

#endif
