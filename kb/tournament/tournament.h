/* Storage in a tournament's folders, whose files the organisers overwrite but never delete.
 *
 * Three rules make the order of their copying harmless. A name always stands for the same games.
 * An archive lists the files that it replaces. A file is emptied only once read/ has a sound
 * archive that lists it. */
#ifndef KB_TOURNAMENT_TOURNAMENT_H
#define KB_TOURNAMENT_TOURNAMENT_H

#include "store/history.h"

struct tournament {
    struct store *store; /* in memory: what has been loaded */
    const char *folders[3];
    int64_t archive_bytes; /* an archive of this size takes no more games */
    int64_t folder_bytes;  /* from this size of the folder on, old games lose their detail */
    bool read_only;
    bool is_loaded; /* the store has every game, and the files are not read again */
    struct name_set warnings;
    struct arena arena;
};

enum { TOURNAMENT_NAME_SIZE = 64 };

/* What a game keeps between its saves. */
struct game_file {
    int32_t sequence;                /* its place among the games that started in its second */
    char name[TOURNAMENT_NAME_SIZE]; /* of its last save, or "" */
};

/* folders.c. Close `*out` even on failure. */
INTERNAL int32_t tournament_open(struct tournament **out, struct store *store, const char *folder,
                                 uint32_t flags);
INTERNAL void tournament_close(struct tournament *tournament);
/* Whether the file has one of the names that bwkb gives. Such a file may be empty by design. */
INTERNAL bool tournament_writes(const char *path);

/* load.c. With `file`, tidies the files of earlier games. With `histories`, loads them. Fails only
 * for lack of memory. */
INTERNAL int32_t tournament_start_game(struct game_file *file, struct histories *histories,
                                       struct tournament *tournament, const bwkb_start *start);
/* Loads every game whole. */
INTERNAL int32_t tournament_load_all(struct tournament *tournament);
/* The same, for a reader that takes the folder for one database. */
INTERNAL int32_t tournament_load_for_good(struct tournament *tournament);

/* write.c. Writes a store that holds the game under a new name, and removes its earlier save. */
INTERNAL int32_t tournament_save_game(struct game_file *file, struct tournament *tournament,
                                      struct store *store, int64_t time);

#endif
