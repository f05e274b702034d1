/* Transactions, and the imports and sources that are made of them. */
#include <time.h>

#include "store/tables.h"

/* Not an error: a dry run, or a file that the caller takes back. */
enum { DISCARDED = 1 };

static const struct store_source live_source = {LIVE_SOURCE, "live", "bwkb"};

int32_t store_check_transaction(struct store *store)
{
    if (store->depth > 0 && sqlite3_get_autocommit(store->sql.db))
        return FAIL(store->sql.error, BWKB_EIO, "%s: an earlier failure has undone this import",
                    store->sql.name);
    return BWKB_OK;
}

/* Keeps the message of the failure that led here. */
static void roll_back_all(struct store *store)
{
    sql_rest(&store->sql);
    for (int32_t tries = 0; tries < 2 && !sqlite3_get_autocommit(store->sql.db); tries++)
        sqlite3_exec(store->sql.db, "ROLLBACK", NULL, NULL, NULL);
}

static int32_t begin_transaction(struct store *store)
{
    struct sql *sql = &store->sql;
    if (store->read_only)
        return FAIL(sql->error, BWKB_ESTATE, "%s is open for reading only", sql->name);
    store->counts = (struct store_counts){0};
    store->changes = (bwkb_changes){.size = sizeof(bwkb_changes), .number = BWKB_UNSET};
    store->source = live_source;
    int32_t status = sql_run(sql, "BEGIN IMMEDIATE", "");
    if (status == BWKB_OK)
        status = store_mirror_facts(store);
    if (status == BWKB_OK)
        status = sql_number(&store->last_old_report, sql, "SELECT max(id) FROM report", "");
    if (status != BWKB_OK)
        roll_back_all(store);
    return status;
}

static int32_t end_transaction(struct store *store, int32_t status)
{
    bwkb_changes *changes = &store->changes;
    if (status == BWKB_OK || status == DISCARDED) {
        int32_t settled = pairs_settle(store);
        status = settled == BWKB_OK ? status : settled;
    }
    changes->known = max32(store->counts.offered - changes->added - changes->corrected, 0);
    changes->tallies_added = store->counts.tallies_added;
    changes->tallies_known = store->counts.tallies_known;
    sql_rest(&store->sql);
    if (status == BWKB_OK)
        status = sql_run(&store->sql, "COMMIT", "");
    if (status != BWKB_OK)
        roll_back_all(store);
    name_set_free(&store->pair_keys);
    name_set_free(&store->writers);
    store->pairs.count = 0;
    return status;
}

static void roll_back_to_mark(const struct store_counts *mark, struct store *store)
{
    for (int32_t i = 0; i < store->pairs.count; i++) {
        if (store->pairs.at[i].serial > mark->serial)
            store->pairs.at[i] = (struct touched_pair){0};
    }
    store->counts = *mark;
    sql_rest(&store->sql);
    if (sqlite3_exec(store->sql.db, "ROLLBACK TO part; RELEASE part", NULL, NULL, NULL))
        roll_back_all(store);
}

int32_t store_enter(struct store_counts *mark, struct store *store)
{
    TRY(store_check_transaction(store));
    TRY(queue_flush(store));
    TRY(store->depth ? sql_run(&store->sql, "SAVEPOINT part", "") : begin_transaction(store));
    *mark = store->counts;
    store->depth++;
    return BWKB_OK;
}

int32_t store_enter_alone(struct store_counts *mark, struct store *store)
{
    if (store->import)
        return FAIL(store->sql.error, BWKB_ESTATE,
                    "an import is open: end it first, or begin a source for what you add");
    return store_enter(mark, store);
}

int32_t store_leave(const struct store_counts *mark, struct store *store, int32_t status)
{
    if (status == BWKB_OK)
        status = store_check_transaction(store);
    if (--store->depth == 0)
        return end_transaction(store, status);
    if (status == BWKB_OK)
        status = sql_run(&store->sql, "RELEASE part", "");
    if (status != BWKB_OK)
        roll_back_to_mark(mark, store);
    return status;
}

int32_t store_read_begin(struct store *store)
{
    return store->depth ? BWKB_OK : sql_run(&store->sql, "BEGIN", "");
}

int32_t store_read_end(struct store *store, int32_t status)
{
    if (!store->depth)
        roll_back_all(store);
    return status;
}

int32_t store_import_begin(struct store *store, const char *note)
{
    struct sql *sql = &store->sql;
    if (store->depth)
        return FAIL(sql->error, BWKB_ESTATE, "an import is open already");
    TRY(store_enter(&store->import_mark, store));
    /* Room for the index of a million reports, which is written at random. */
    int32_t status = sql_script(sql, "PRAGMA cache_size = -48000");
    if (status == BWKB_OK)
        status = sql_run(sql, "INSERT INTO import (time, note) VALUES (?, ?)", "lt",
                         (int64_t)time(NULL), note);
    if (status != BWKB_OK)
        return store_leave(&store->import_mark, store, status);
    store->import = sqlite3_last_insert_rowid(sql->db);
    return BWKB_OK;
}

int32_t store_import_end(struct store *store, bool keep)
{
    struct sql *sql = &store->sql;
    if (!store->import)
        return FAIL(sql->error, BWKB_ESTATE, "no import is open");
    if (store->source_open)
        store_source_end(store, false);
    int64_t import = store->import;
    store->import = 0;
    /* An import that stored nothing leaves no trace. */
    keep = keep && store->counts.stored > 0;
    int32_t status = store_check_transaction(store);
    status = store_leave(&store->import_mark, store, status || keep ? status : DISCARDED);
    if (status == BWKB_OK)
        store->changes.number = (int32_t)import;
    sqlite3_exec(sql->db, "PRAGMA cache_size = -16000", NULL, NULL, NULL);
    return status == DISCARDED ? BWKB_OK : status;
}

static int32_t insert_source(struct store *store, const char *path, const char *format)
{
    arena_free(&store->source_arena);
    struct store_source source = {0, arena_copy(&store->source_arena, path),
                                  arena_copy(&store->source_arena, format)};
    if (!source.path || !source.format)
        return FAIL_MEMORY(store->sql.error);
    TRY(sql_run(&store->sql, "INSERT INTO source (import, path, format) VALUES (?, ?, ?)", "ltt",
                store->import, path, format));
    source.id = sqlite3_last_insert_rowid(store->sql.db);
    store->source = source;
    return BWKB_OK;
}

int32_t store_source_begin(struct store *store, const char *path, const char *format)
{
    if (!store->import || store->source_open)
        return FAIL(store->sql.error, BWKB_ESTATE,
                    "a source begins inside an import, after the last one has ended");
    TRY(store_enter(&store->source_mark, store));
    int32_t status = insert_source(store, path, format);
    if (status != BWKB_OK)
        return store_leave(&store->source_mark, store, status);
    store->source_open = true;
    store->source_failed = false;
    return BWKB_OK;
}

int32_t store_source_end(struct store *store, bool keep)
{
    struct sql *sql = &store->sql;
    if (!store->source_open)
        return FAIL(sql->error, BWKB_ESTATE, "no source is open");
    int32_t status = keep ? store_check_transaction(store) : DISCARDED;
    if (status == BWKB_OK)
        status = queue_flush(store);
    queue_drop(store);
    if (status == BWKB_OK && store->source_failed)
        status =
            FAIL(sql->error, BWKB_EIO, "%s: a part of it could not be stored", store->source.path);
    /* A file that is imported again unchanged is not recorded again. */
    if (status == BWKB_OK && store->counts.stored == store->source_mark.stored)
        status = sql_run(sql, "ROLLBACK TO part", "");
    store->source_open = false;
    store->source = live_source;
    status = store_leave(&store->source_mark, store, status);
    return status == DISCARDED ? BWKB_OK : status;
}
