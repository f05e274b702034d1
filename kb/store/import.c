#include "store/import.h"

#include <stdlib.h>

#include "base/handles.h"
#include "store/waiting.h"

void bwkb_changes_init(bwkb_changes *out, uint32_t size)
{
    static const bwkb_changes defaults = {.number = BWKB_UNSET};
    SIZED_INIT(out, size, defaults);
}

int32_t check_not_at_tournament(bwkb *kb)
{
    if (!kb->tournament)
        return BWKB_OK;
    return FAIL(
        &kb->error, BWKB_ESTATE,
        "a tournament's folder takes only games: do this in a database, and ship it in AI/");
}

int32_t begin_import(struct import **out, struct store *store, const char *note)
{
    struct import *import = calloc(1, sizeof *import);
    int32_t status =
        import ? transaction_begin(&import->transaction, store) : FAIL_MEMORY(store->sql.error);
    if (status != BWKB_OK) {
        free(import);
        return status;
    }
    status = sql_run(&store->sql, "import/begin", SQL_WITH(sql_text("note", note)));
    if (status != BWKB_OK)
        return finish_import(NULL, import, status);
    import->id = sqlite3_last_insert_rowid(store->sql.db);
    *out = import;
    return BWKB_OK;
}

int32_t finish_import(bwkb_changes *changes, struct import *import, int32_t status)
{
    struct transaction *transaction = &import->transaction;
    const struct write_counts *counts = &transaction->counts;
    const struct link_counts *linked = &transaction->pairs.linked;
    /* An import that stored nothing leaves no trace. */
    status = transaction_end(transaction, status || counts->stored > 0 ? status : DISCARDED);
    bwkb_changes done = {.size = sizeof done,
                         .number = status == BWKB_OK ? (int32_t)import->id : BWKB_UNSET,
                         .added = linked->added,
                         .known = max32(counts->offered - linked->added - linked->corrected, 0),
                         .corrected = linked->corrected,
                         .doubtful = linked->doubtful,
                         .tallies_added = counts->tallies_added,
                         .tallies_known = counts->tallies_known};
    status = status == DISCARDED ? BWKB_OK : status;
    if (status == BWKB_OK)
        sql_run(&transaction->store->sql, "import/end", NULL);
    if (changes && status == BWKB_OK)
        SIZED_WRITE(changes, done);
    waiting_take(transaction->store, WAITING_ALL);
    queue_free(&import->queue);
    arena_free(&import->source_texts);
    free(import);
    return status;
}

int32_t bwkb_import_begin(bwkb *kb, const char *note)
{
    TRY(api_check(kb, true));
    TRY(check_not_at_tournament(kb));
    if (kb->import)
        return FAIL(&kb->error, BWKB_ESTATE, "an import is open already");
    return begin_import(&kb->import, kb->store, note);
}

static int32_t insert_source(struct import *import, const char *path, const char *format)
{
    struct transaction *transaction = &import->transaction;
    struct sql *sql = &transaction->store->sql;
    arena_free(&import->source_texts);
    path = arena_copy(&import->source_texts, path);
    format = arena_copy(&import->source_texts, format);
    if (!path || !format)
        return FAIL_MEMORY(sql->error);
    TRY(sql_run(sql, "import/add_source",
                SQL_WITH(sql_int("import", import->id), sql_text("path", path),
                         sql_text("format", format))));
    transaction->source = (struct source_row){sqlite3_last_insert_rowid(sql->db), path, format};
    transaction->lost_a_report = false;
    transaction->queue = &import->queue;
    import->source_is_open = true;
    return BWKB_OK;
}

int32_t source_begin(bwkb *kb, const char *path, const char *format)
{
    struct import *import = kb->import;
    if (!import || import->source_is_open)
        return FAIL(&kb->error, BWKB_ESTATE,
                    "a source begins inside an import, after the last one has ended");
    TRY(savepoint_begin(&import->source_start, &import->transaction));
    int32_t status = insert_source(import, path, format);
    return status ? savepoint_end(&import->source_start, &import->transaction, status) : BWKB_OK;
}

static int32_t complete_source(struct import *import)
{
    struct transaction *transaction = &import->transaction;
    struct sql *sql = &transaction->store->sql;
    TRY(transaction_check(transaction));
    TRY(queue_flush(transaction));
    if (transaction->lost_a_report)
        return FAIL(sql->error, BWKB_EIO, "%s: a part of it could not be stored",
                    transaction->source.path);
    /* A file that is imported again unchanged is not recorded again. */
    bool is_known = transaction->counts.stored == import->source_start.counts.stored;
    return is_known ? sql_script(sql, "ROLLBACK TO part") : BWKB_OK;
}

int32_t source_end(bwkb *kb, bool keep)
{
    struct import *import = kb->import;
    if (!import || !import->source_is_open)
        return FAIL(&kb->error, BWKB_ESTATE, "no source is open");
    int32_t status = keep ? complete_source(import) : DISCARDED;
    queue_free(&import->queue);
    import->source_is_open = false;
    import->transaction.queue = NULL;
    import->transaction.source = live_source();
    status = savepoint_end(&import->source_start, &import->transaction, status);
    return status == DISCARDED ? BWKB_OK : status;
}

int32_t bwkb_source_begin(bwkb *kb, const char *path, const char *format)
{
    TRY(api_check(kb, path && format));
    return source_begin(kb, path, format);
}

int32_t bwkb_source_end(bwkb *kb, int32_t keep)
{
    TRY(api_check(kb, true));
    return source_end(kb, keep != 0);
}

int32_t change_begin(struct change *out, bwkb *kb, enum in_import in_import)
{
    struct import *import = kb->import;
    TRY(check_not_at_tournament(kb));
    out->is_a_bots = false;
    out->transaction = import ? &import->transaction : &out->own;
    if (!import)
        return transaction_begin(&out->own, kb->store);
    if (in_import == IMPORT_REFUSED || (in_import == IMPORT_WITH_SOURCE && !import->source_is_open))
        return FAIL(&kb->error, BWKB_ESTATE,
                    "an import is open: end it first, or begin a source for what you add");
    TRY(queue_flush(out->transaction));
    return savepoint_begin(&out->savepoint, out->transaction);
}

int32_t change_end(struct change *change, int32_t status)
{
    if (change->transaction != &change->own)
        return savepoint_end(&change->savepoint, change->transaction, status);
    struct store *store = change->own.store;
    status = transaction_end(&change->own, status);
    waiting_take(store, change->is_a_bots ? WAITING_FEW : WAITING_ALL);
    return status;
}

int32_t bwkb_add_tally(bwkb *kb, const bwkb_tally *tally)
{
    TRY(api_check(kb, sized_valid(tally)));
    bwkb_tally full = {.size = sizeof full};
    SIZED_READ(full, tally);
    struct change change;
    TRY(change_begin(&change, kb, IMPORT_WITH_SOURCE));
    return change_end(&change, tally_insert(change.transaction, &full));
}
