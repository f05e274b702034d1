#include "store/shrink.h"

#include "store/viewpoint.h"

/* In this order, and each as far as it takes. The newest games are spared. */
static const struct {
    enum detail keep;
    int32_t spared;
} shrinking_steps[] = {{KEEP_DERIVED, 8}, {KEEP_HISTORY, 8}, {KEEP_DERIVED, 2}, {KEEP_CHOICES, 64}};

static int32_t count_bytes(int64_t *out, struct sql *sql, bool with_free_pages)
{
    return sql_number(out, sql, "database/bytes",
                      SQL_WITH(sql_int("with_free_pages", with_free_pages)));
}

static int32_t shrink_oldest(struct sql *sql, int64_t bytes)
{
    int64_t used = 0;
    TRY(count_bytes(&used, sql, false));
    for (int32_t i = 0; i < COUNT_OF(shrinking_steps) && used > bytes; i++) {
        struct sql_value keep = sql_int("keep", shrinking_steps[i].keep);
        struct rows rows = sql_query(sql, "shrink/oldest",
                                     SQL_WITH(keep, sql_int("spared", shrinking_steps[i].spared)));
        while (used > bytes && rows_next(&rows)) {
            rows.status = sql_run(sql, "shrink/drop_detail",
                                  SQL_WITH(keep, sql_int("viewpoint", rows_long(&rows))));
            if (rows.status == BWKB_OK)
                rows.status = count_bytes(&used, sql, false);
        }
        TRY(rows_end(&rows));
    }
    return BWKB_OK;
}

int32_t store_shrink(struct store *store, int64_t bytes)
{
    struct transaction transaction;
    TRY(transaction_begin(&transaction, store));
    TRY(transaction_end(&transaction, shrink_oldest(&store->sql, bytes)));
    /* The next games use the freed pages, so it takes many at once to be worth a rewrite. */
    int64_t used = 0;
    int64_t held = 0;
    TRY(count_bytes(&used, &store->sql, false));
    TRY(count_bytes(&held, &store->sql, true));
    return held - used > bytes / 8 ? sql_script(&store->sql, "VACUUM") : BWKB_OK;
}
