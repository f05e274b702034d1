/* What the files of the venue share among themselves. */
#ifndef KB_VENUE_FILES_H
#define KB_VENUE_FILES_H

#include "venue/venue.h"

/* Opponents are spread over shelves by a hash of their names. These can never change. */
enum { SHELF_COUNT = 32 };
#define ARCHIVE_NAME "games-%02d-%u.bwkb"
#define RECENT_NAME "recent-%02d-%08x.bwkb"
#define PARTIAL_NAME "recent-%02d-%08x.tmp"
#define PARALLEL_NAME "parallel.bwkb"

/* With a recent file for each shelf, the archives stay within a venue's 100 MB. */
enum { ARCHIVE_BYTES = 2200 * 1024 };

/* The earlier games that a recent file has in outline, and that games on other shelves read. */
enum { CARRIED_GAMES = 32 };

/* A game that started this long ago and has not ended never will. */
enum { LONGEST_GAME_SECONDS = 3 * 3600 };

/* When the game of a recent file started, until it has ended. */
#define PLAYING_SETTING "playing"

enum { FOLDER_WRITE, FOLDER_READ, FOLDER_AI };

enum file_role {
    ROLE_SHIPPED, /* a database of any other name */
    ROLE_ARCHIVE, /* a shelf's games, up to the last game's start */
    ROLE_RECENT,  /* one game, and the outline of those before it */
    ROLE_PARTIAL,
    ROLE_PARALLEL /* says that games have been seen to overlap */
};

struct venue_file {
    const char *name, *path;
    enum file_role role;
    int32_t folder, shelf;
    uint32_t number; /* an archive's generation, or what tells recent files apart */
    int64_t bytes;
    bool shadowed;   /* write/ has the name too, and will replace it */
    bool unreadable; /* so its name must not be written */
    bool playing;    /* its game may still be going on */
};

/* The folders as one game's start finds them. */
struct visit {
    struct venue *venue;
    ARRAY(struct venue_file) files; /* by role, shelf, number and folder */
    bool blind;                     /* a folder could not be listed */
    struct arena arena;
};

/* folders.c */
INTERNAL int32_t shelf_of(const char *opponent);
INTERNAL int32_t visit_begin(struct visit *visit);
INTERNAL void visit_end(struct visit *visit);
/* Turns any failure but a lack of memory into a warning, which ends with `consequence`. */
INTERNAL int32_t venue_tolerate(struct venue *venue, int32_t status, const char *consequence);
/* The same for the reading of a file, which it marks. */
INTERNAL int32_t visit_tolerate(struct visit *visit, struct venue_file *file, int32_t status);

/* fold.c. Merges a shelf's files in memory. Close `*out` even on failure. */
struct folded {
    struct store *store;
    int32_t shelf;
    int64_t last_archived; /* the last row that the first archive had */
    int32_t ended_games;   /* recent files whose game has ended */
    bool has_recent;
};

INTERNAL int32_t fold_shelf(struct folded *out, struct visit *visit, const bwkb_start *start);

/* outbox.c */
INTERNAL int32_t outbox_prepare(struct outbox **out, struct visit *visit, struct folded *folded,
                                const bwkb_start *start);

#endif
