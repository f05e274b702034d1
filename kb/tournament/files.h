/* What the source files of this folder share. */
#ifndef KB_TOURNAMENT_FILES_H
#define KB_TOURNAMENT_FILES_H

#include "tournament/tournament.h"

enum { FOLDER_READ, FOLDER_WRITE, FOLDER_AI };

/* Games are merged in whole batches, so that most starts write nothing. */
enum { BATCH_GAMES = 8 };

/* A setting that marks an archive in which games have lost their detail. */
#define SHRUNK_SETTING "shrunk"

enum file_role {
    ROLE_SHIPPED, /* a database of any other name, or in AI/ */
    ROLE_ARCHIVE,
    /* Format 1 wrote these two names again with other games. A late upload of that release may
     * bring a game under a recent file's name, so those are never emptied. It may also move recent
     * files into an archive, so they are merged before any such archive can be emptied. */
    ROLE_OLD_RECENT,
    ROLE_OLD_ARCHIVE,
    ROLE_GAME,
    ROLE_PARTIAL /* what a kill has left half written */
};

/* A file that is not empty. */
struct tournament_file {
    const char *name, *path;
    const char *key;     /* by which an archive lists it: its name, and in format 1 a hash too */
    struct store *store; /* NULL if it is replaced, unreadable, or open from another folder */
    enum file_role role;
    int32_t folder;
    int32_t number; /* of an archive; games in parallel can write several versions of one */
    int64_t bytes;
    bool is_checked;     /* its store is a copy in memory, and sound */
    bool replaced_in[2]; /* by an archive in read/, in write/ */
};

/* The folders as one game's start finds them. */
struct visit {
    struct tournament *tournament;
    ARRAY(struct tournament_file) files; /* by role, name and folder */
    int64_t other_bytes[3]; /* of each folder, beside the files that bwkb has written */
    bool is_outdated;       /* another game in the same folder has removed a file */
    struct arena arena;
};

/* folders.c */
INTERNAL int32_t visit_list(struct visit *visit);
/* Turns any failure but a lack of memory into a warning, which ends with `consequence`. */
INTERNAL int32_t tournament_tolerate(struct tournament *tournament, int32_t status,
                                     const char *consequence);

/* visit.c. Lists the files, and opens those that no archive replaces. End it even on failure. */
INTERNAL int32_t visit_begin(struct visit *visit);
INTERNAL void visit_end(struct visit *visit);
/* Reads an open file whole and checks it. One that fails gets a warning, and is closed. */
INTERNAL int32_t visit_check(struct visit *visit, struct tournament_file *file);
/* The same outcome for any other use of a file that has failed with `status`. */
INTERNAL int32_t visit_tolerate(struct visit *visit, struct tournament_file *file, int32_t status);
INTERNAL void visit_close(struct tournament_file *file);

/* archive.c. Merges games into an archive, and near the limit drops the oldest detail. */
INTERNAL int32_t update_archives(struct visit *visit);

/* write.c */
INTERNAL int32_t write_to_tournament(struct tournament *tournament, const char *name,
                                     struct store *store);
INTERNAL int32_t clear_replaced_files(struct visit *visit);

#endif
