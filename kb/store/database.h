/* A connection to one database: opening it, and bringing its format up to date. */
#ifndef KB_STORE_DATABASE_H
#define KB_STORE_DATABASE_H

#include "bwkb/tool.h"
#include "facts/facts.h"
#include "store/sql.h"

enum {
    STORE_WAIT_MS = 30000, /* for another writer */
    BOT_WAIT_MS = 300,     /* the same for a bot, which has somewhere else to put its game */
    USUAL_CACHE_KB = 16000,
    KEPT_LOG_BYTES = 4 << 20,
    SMALL_PAGE_BYTES = 1024 /* for files that hold a few games */
};

struct store {
    struct sql sql;
    const struct facts *facts;
    uint32_t checksum; /* of the bytes that it was opened from, or 0 if they had none */
    int32_t wait_ms;   /* how long store_write_begin() waits */
    bool was_locked;   /* its last call gave up */
    bool read_only, in_memory;
    bool has_views; /* and the tables of facts that they use; a store in memory starts without */
    bool reading;   /* store_read_begin() has begun a transaction */
    char other_game[FACTS_NAME_SIZE]; /* whose games it holds, if it was refused for that */
    char name[];
};

/* Close `*out` even if one of these four fails. `flags` are BWKB_OPEN_ flags. */
INTERNAL int32_t store_open(struct store **out, const char *path, uint32_t flags,
                            const struct facts *facts, struct error *error);
/* Opens a file that is only ever replaced whole. Takes no lock, and makes no side file. */
INTERNAL int32_t store_open_immutable(struct store **out, const char *path,
                                      const struct facts *facts, struct error *error);
/* Opens a copy in memory of a file's bytes, or with `length` 0 a new store with small pages. */
INTERNAL int32_t store_open_bytes(struct store **out, const char *name, const void *bytes,
                                  size_t length, const struct facts *facts, struct error *error);
/* The same for the bytes of a file. */
INTERNAL int32_t store_open_copy(struct store **out, const char *path, const struct facts *facts,
                                 struct error *error);
INTERNAL void store_close(struct store *store);

/* The bytes of a store that store_open_bytes() opened, with their checksum. They live until its
 * next use. */
INTERNAL const void *store_bytes(size_t *length, struct store *store);
/* Copies the write-ahead log into the file, without waiting for others. What it cannot copy stays
 * in the log. */
INTERNAL void store_drain_log(struct store *store);
/* Reads the whole file, as damage can hide rows without making any read fail. */
INTERNAL int32_t store_check_whole(struct store *store);
/* Gives the views to a store that lacks them. A file that is only read gets them in a copy. */
INTERNAL int32_t store_add_views(struct store *store);

/* Turns a store that is only read into a copy in memory, which may be written. */
INTERNAL int32_t store_make_private(struct store *store);

/* Begins a transaction that holds the lock for writing. */
INTERNAL int32_t store_write_begin(struct store *store);
/* The reads between these two see one state of the database. The second gives `status` back. */
INTERNAL int32_t store_read_begin(struct store *store);
INTERNAL int32_t store_read_end(struct store *store, int32_t status);
/* Ends any open transaction, and keeps the message of the failure that led here. */
INTERNAL void store_roll_back(struct store *store);

/* A number that stays with the file, and out of merges; BWKB_UNSET if it was never set. */
INTERNAL int32_t store_setting(int64_t *out, struct store *store, const char *name);
INTERNAL int32_t store_set(struct store *store, const char *name, int64_t value);
/* The row of the last report, or 0. */
INTERNAL int32_t store_last_row(int64_t *out, struct store *store);

#endif
