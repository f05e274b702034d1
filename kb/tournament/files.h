/* What the files of the tournament share among themselves. */
#ifndef KB_TOURNAMENT_FILES_H
#define KB_TOURNAMENT_FILES_H

#include "tournament/tournament.h"

/* Opponents are spread over buckets by a hash of their names. These can never change. */
enum { BUCKET_COUNT = 32 };
#define ARCHIVE_NAME "games-%02d-%u.bwkb"
#define RECENT_NAME "recent-%02d-%08x.bwkb"
#define PARTIAL_NAME "recent-%02d-%08x.tmp"
#define PARALLEL_NAME "parallel.bwkb"

/* With a recent file for each bucket, the archives stay within a tournament's 100 MB. */
enum { ARCHIVE_BYTES = 2200 * 1024 };

/* The earlier games that a recent file has as a summary, and that games on other buckets read. */
enum { CARRIED_GAMES = 32 };

/* A game that started this long ago and has not ended never will. */
enum { LONGEST_GAME_SECONDS = 3 * 3600 };

/* When the game of a recent file started, until it has ended. */
#define PLAYING_SETTING "playing"

enum { FOLDER_WRITE, FOLDER_READ, FOLDER_AI };

enum file_role {
    ROLE_SHIPPED, /* a database of any other name */
    ROLE_ARCHIVE, /* a bucket's games, up to the last game's start */
    ROLE_RECENT,  /* one game, and a summary of those before it */
    ROLE_PARTIAL,
    ROLE_PARALLEL /* says that games have been seen to overlap */
};

struct tournament_file {
    const char *name, *path;
    enum file_role role;
    int32_t folder, bucket;
    uint32_t number; /* an archive's generation, or what tells recent files apart */
    int64_t bytes;
    bool shadowed;   /* write/ has the name too, and will replace it */
    bool unreadable; /* so its name must not be written */
    bool playing;    /* its game may still be going on */
};

/* The folders as one game's start finds them. */
struct visit {
    struct tournament *tournament;
    ARRAY(struct tournament_file) files; /* by role, bucket, number and folder */
    bool blind;                          /* a folder could not be listed */
    struct arena arena;
};

/* folders.c */
INTERNAL int32_t bucket_of(const char *opponent);
INTERNAL int32_t visit_begin(struct visit *visit);
INTERNAL void visit_end(struct visit *visit);
/* Turns any failure but a lack of memory into a warning, which ends with `consequence`. */
INTERNAL int32_t tournament_tolerate(struct tournament *tournament, int32_t status,
                                     const char *consequence);
/* The same for the reading of a file, which it marks. */
INTERNAL int32_t visit_tolerate(struct visit *visit, struct tournament_file *file, int32_t status);

/* bucket.c. Merges a bucket's files in memory. Close `*out` even on failure. */
struct merged_bucket {
    struct store *store;
    int32_t bucket;
    int64_t last_archived; /* the last row that the first archive had */
    int32_t ended_games;   /* recent files whose game has ended */
    bool has_recent;
};

INTERNAL int32_t merge_bucket(struct merged_bucket *out, struct visit *visit,
                              const bwkb_start *start);

/* game_file.c */
INTERNAL int32_t game_file_prepare(struct game_file **out, struct visit *visit,
                                   struct merged_bucket *merged, const bwkb_start *start);

#endif
