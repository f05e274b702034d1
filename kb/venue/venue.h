/* Storage in a tournament's folders, which the venue copies over each other and never clears.
 * docs/tournaments.md describes the files. */
#ifndef KB_VENUE_VENUE_H
#define KB_VENUE_VENUE_H

#include "store/store.h"

struct venue {
    struct store *store; /* in memory: what has been loaded */
    const char *folders[3];
    bool read_only;
    struct name_set warnings;
    struct arena arena;
};

/* A game's own file, as it will next be published. */
struct outbox {
    struct store *store;
    const char *path, *temporary;
    int64_t last_carried; /* the last row that is not of this game */
    struct arena arena;
};

/* folders.c. Close `*out` even on failure. */
INTERNAL int32_t venue_open(struct venue **out, struct store *store, const char *folder,
                            uint32_t flags);
INTERNAL void venue_close(struct venue *venue);
/* Whether the name is one of a venue's own, and one whose file may be empty by design. */
INTERNAL bool venue_writes(const char *path);
INTERNAL bool venue_leaves_empty(const char *path);

/* load.c. Loads the game's histories if it has any. With `outbox`, also readies the game's file and
 * tidies those of earlier games; free `*outbox` even on failure. Fails only for lack of memory. */
INTERNAL int32_t venue_visit(struct outbox **outbox, struct venue *venue, const bwkb_start *start);
/* Loads every game whole, or with a name at least those against that opponent. */
INTERNAL int32_t venue_load_all(struct venue *venue, const char *opponent);

/* outbox.c. Publishes the file, after the game has been stored in it. */
INTERNAL int32_t outbox_send(struct outbox *outbox, struct venue *venue, bool ended);
INTERNAL void outbox_free(struct outbox *outbox);

#endif
