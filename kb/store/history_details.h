/* The choices, plans, timings and bases of the games in a history. */
#ifndef KB_STORE_HISTORY_DETAILS_H
#define KB_STORE_HISTORY_DETAILS_H

#include "forecast/history.h"
#include "store/database.h"
#include "store/names.h"

struct loaded_history {
    struct history history;
    struct name_set names;
    bool is_own; /* the bot's own games, and not the enemy's */
};

/* The index of a name in the history, or NONE for NULL. Running out of memory ends the rows. */
INTERNAL int32_t past_name(struct loaded_history *loaded, struct rows *rows, const char *name);

/* Gives a game its runs. `opening` is a name; it and `viewpoint` may be NONE. */
INTERNAL int32_t past_load_details(struct past_game *game, struct loaded_history *loaded,
                                   struct store *store, int64_t viewpoint, int32_t opening);
INTERNAL int32_t past_load_tallies(struct loaded_history *loaded, struct store *store,
                                   const char *player);

#endif
