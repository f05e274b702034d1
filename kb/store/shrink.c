#include "store/shrink.h"

#include "store/transaction.h"

static int32_t drop_detail(struct sql *sql, int64_t bytes)
{
    int64_t used = 0;
    TRY(sql_run(sql, "shrink/drop_events", NULL));
    TRY(sql_number(&used, sql, "shrink/used_bytes", NULL));
    return used > bytes ? sql_run(sql, "shrink/drop_summaries", NULL) : BWKB_OK;
}

int32_t store_shrink(struct store *store, int64_t bytes)
{
    struct transaction transaction;
    /* No row refers to those that go. With the check on, SQLite deletes them one by one. */
    TRY(sql_script(&store->sql, "PRAGMA foreign_keys = OFF"));
    TRY(transaction_begin(&transaction, store));
    TRY(transaction_end(&transaction, drop_detail(&store->sql, bytes)));
    return sql_script(&store->sql, "PRAGMA foreign_keys = ON; VACUUM");
}
