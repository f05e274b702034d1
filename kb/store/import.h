/* An import: one transaction, with a savepoint for each of its files, which are called sources. */
#ifndef KB_STORE_IMPORT_H
#define KB_STORE_IMPORT_H

#include "store/queue.h"

/* Room for the index of a million reports, which is written at random. */
enum { IMPORT_CACHE_KB = 48000 };

struct import {
    struct transaction transaction;
    int64_t id;
    bool source_is_open; /* and then the rest is in use */
    struct savepoint source_start;
    struct report_queue queue;
    struct arena source_texts;
};

/* `*out` is NULL after a failure. */
INTERNAL int32_t begin_import(struct import **out, struct store *store, const char *note);
/* Frees the import. `status` is as for transaction_end(), and `changes` may be NULL. */
INTERNAL int32_t finish_import(bwkb_changes *changes, struct import *import, int32_t status);

/* These two work on the handle's import. */
INTERNAL int32_t source_begin(bwkb *kb, const char *path, const char *format);
INTERNAL int32_t source_end(bwkb *kb, bool keep);

/* One change to a handle's store: a part of its open import, or else a transaction of its own. */
struct change {
    struct transaction *transaction;
    struct transaction own;
    struct savepoint savepoint;
    bool is_a_bots; /* set it after change_begin() */
};

/* What a change asks of an import, if one is open. */
enum in_import { IMPORT_ALLOWED, IMPORT_WITH_SOURCE, IMPORT_REFUSED };

/* After a failure there is nothing to end. */
INTERNAL int32_t change_begin(struct change *out, bwkb *kb, enum in_import in_import);
INTERNAL int32_t change_end(struct change *change, int32_t status);

/* Fails at a tournament, where only games are stored. */
INTERNAL int32_t check_not_at_tournament(bwkb *kb);

#endif
