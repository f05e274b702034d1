#include "store/transaction.h"

#include "store/fact_tables.h"
#include "store/game_mark.h"

struct source_row live_source(void)
{
    return (struct source_row){1, "live", "bwkb"};
}

int32_t transaction_check(const struct transaction *transaction)
{
    const struct sql *sql = &transaction->store->sql;
    if (sqlite3_get_autocommit(sql->db))
        return FAIL(sql->error, BWKB_EIO, "%s: an earlier failure has undone this import",
                    sql->name);
    return BWKB_OK;
}

int32_t transaction_begin(struct transaction *out, struct store *store)
{
    struct sql *sql = &store->sql;
    *out = (struct transaction){.store = store, .pairs.store = store, .source = live_source()};
    if (store->read_only)
        return FAIL(sql->error, BWKB_ESTATE, "%s is open for reading only", sql->name);
    int32_t status = store_write_begin(store);
    if (status == BWKB_OK)
        status = game_mark_set(store);
    if (status == BWKB_OK && store->has_views)
        status = fact_tables_update(sql, store->facts);
    if (status == BWKB_OK)
        status = store_last_row(&out->pairs.linked.last_old_report, store);
    if (status != BWKB_OK)
        store_roll_back(store);
    return status;
}

int32_t transaction_end(struct transaction *transaction, int32_t status)
{
    struct store *store = transaction->store;
    if (status == BWKB_OK || status == DISCARDED) {
        int32_t settled = transaction_check(transaction);
        if (settled == BWKB_OK)
            settled = pairs_settle(&transaction->pairs);
        status = settled == BWKB_OK ? status : settled;
    }
    sql_reset(&store->sql);
    if (status == BWKB_OK)
        status = sql_script(&store->sql, "COMMIT");
    if (status != BWKB_OK)
        store_roll_back(store);
    pairs_free(&transaction->pairs);
    return status;
}

int32_t savepoint_begin(struct savepoint *out, struct transaction *transaction)
{
    TRY(transaction_check(transaction));
    *out = (struct savepoint){transaction->counts, transaction->pairs.serial};
    return sql_script(&transaction->store->sql, "SAVEPOINT part");
}

int32_t savepoint_end(const struct savepoint *savepoint, struct transaction *transaction,
                      int32_t status)
{
    struct sql *sql = &transaction->store->sql;
    if (status == BWKB_OK)
        status = transaction_check(transaction);
    if (status == BWKB_OK)
        status = sql_script(sql, "RELEASE part");
    if (status == BWKB_OK)
        return BWKB_OK;
    pairs_forget_after(&transaction->pairs, savepoint->serial);
    transaction->counts = savepoint->counts;
    sql_reset(sql);
    if (sqlite3_exec(sql->db, "ROLLBACK TO part; RELEASE part", NULL, NULL, NULL))
        store_roll_back(transaction->store);
    return status;
}
