/* What the two files that load a history share. */
#ifndef KB_STORE_PAST_LOADER_H
#define KB_STORE_PAST_LOADER_H

#include "store/past.h"
#include "store/tables.h"

struct loaded_history {
    struct history history;
    struct name_set names;
    const bwkb_start *start;
    enum past_kind kind;
    struct loaded_history *next;
};

/* The index of a name in the history, or NONE for NULL. Running out of memory ends the rows. */
static inline int32_t past_name(struct loaded_history *loaded, struct rows *rows, const char *name)
{
    int32_t index = name ? name_set_add(&loaded->names, name) : NONE;
    if (name && index == NONE)
        rows->status = FAIL_MEMORY(rows->sql->error);
    return index;
}

/* past_details.c. Gives a game its runs. `opening` is a name; it and `viewpoint` may be NONE. */
INTERNAL int32_t past_load_details(struct past_game *game, struct loaded_history *loaded,
                                   struct store *store, int64_t viewpoint, int32_t opening);
INTERNAL int32_t past_load_tallies(struct loaded_history *loaded, struct store *store,
                                   const char *player);

#endif
