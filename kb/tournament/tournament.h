/* Storage in a tournament's folders, which the organisers copy over each other and never clears.
 * docs/tournaments.md describes the files. */
#ifndef KB_TOURNAMENT_TOURNAMENT_H
#define KB_TOURNAMENT_TOURNAMENT_H

#include "store/history.h"

struct tournament {
    struct store *store; /* in memory: what has been loaded */
    const char *folders[3];
    bool read_only;
    bool is_loaded; /* the store has every game, and the files are not read again */
    struct name_set warnings;
    struct arena arena;
};

/* A game's own file, as it will next be published. */
struct game_file {
    struct store *store;
    const char *path, *temporary;
    int64_t last_carried; /* the last row that is not of this game */
    struct arena arena;
};

/* folders.c. Close `*out` even on failure. */
INTERNAL int32_t tournament_open(struct tournament **out, struct store *store, const char *folder,
                                 uint32_t flags);
INTERNAL void tournament_close(struct tournament *tournament);
/* Whether the name is one of a tournament's own, and one whose file may be empty by design. */
INTERNAL bool tournament_writes(const char *path);
INTERNAL bool tournament_leaves_empty(const char *path);

/* load.c. With `histories`, loads them. With `own`, readies the game's file and tidies those of
 * earlier games. Free `*own` even on failure. Fails only for lack of memory. */
INTERNAL int32_t tournament_start_game(struct game_file **own, struct histories *histories,
                                       struct tournament *tournament, const bwkb_start *start);
/* Loads every game whole, or with a name at least those against that opponent. */
INTERNAL int32_t tournament_load_all(struct tournament *tournament, const char *opponent);
/* Loads every game, for a reader that takes the folder for one database. */
INTERNAL int32_t tournament_load_for_good(struct tournament *tournament);

/* game_file.c. Publishes the file, after the game has been stored in it. */
INTERNAL int32_t game_file_publish(struct game_file *own, struct tournament *tournament,
                                   bool ended);
INTERNAL void game_file_free(struct game_file *own);

#endif
