/* The row that stands for a game with several reports. */
#ifndef KB_STORE_COMBINE_H
#define KB_STORE_COMBINE_H

#include "store/database.h"
#include "store/match.h"

/* The claims of one game, the most trusted first, and after them its spent checkpoints. */
struct linked_game {
    const struct claim *claims;
    int32_t count, with_spent;
    int64_t digest;
};

/* Writes the row, and points the reports and their viewpoints at it. */
INTERNAL int32_t write_combined(struct store *store, struct linked_game game);

#endif
