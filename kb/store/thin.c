/* Keeping a store small. Results and choices always stay. */
#include "store/tables.h"

/* In this order, and each as far as it takes. The newest games are spared. */
static const struct {
    enum thinning to;
    int32_t spared;
} thinning_steps[] = {{THINNED_TO_DERIVED, 8},
                      {THINNED_TO_HISTORY, 8},
                      {THINNED_TO_DERIVED, 2},
                      {THINNED_TO_CHOICES, 64}};

static int32_t thin_viewpoint(struct sql *sql, int64_t viewpoint, enum thinning to)
{
    static const struct {
        enum thinning from;
        const char *text;
    } deletions[] = {
        {THINNED_TO_DERIVED, "DELETE FROM event WHERE viewpoint = ?"},
        {THINNED_TO_DERIVED, "DELETE FROM unit WHERE viewpoint = ?"},
        {THINNED_TO_HISTORY, "DELETE FROM timing WHERE viewpoint = ?"},
        {THINNED_TO_HISTORY, "DELETE FROM counsel WHERE viewpoint = ?"},
        {THINNED_TO_HISTORY, "DELETE FROM verdict WHERE viewpoint = ? AND NOT " HISTORY_VERDICT},
        {THINNED_TO_HISTORY, "DELETE FROM base WHERE viewpoint = ? AND NOT " HISTORY_BASE},
        {THINNED_TO_CHOICES, "DELETE FROM verdict WHERE viewpoint = ?"},
        {THINNED_TO_CHOICES, "DELETE FROM base WHERE viewpoint = ?"},
        {THINNED_TO_CHOICES, "DELETE FROM sketch WHERE viewpoint = ?"}};
    for (int32_t i = 0; i < COUNT_OF(deletions) && deletions[i].from <= to; i++)
        TRY(sql_run(sql, deletions[i].text, "l", viewpoint));
    return sql_run(sql, "UPDATE viewpoint SET thinned = ? WHERE id = ?", "il", (int32_t)to,
                   viewpoint);
}

static int32_t count_bytes(int64_t *out, struct sql *sql, bool with_free_pages)
{
    return sql_number(out, sql,
                      "SELECT page_size * (page_count - iif(?, 0, freelist_count)) "
                      "FROM pragma_page_size, pragma_page_count, pragma_freelist_count",
                      "i", (int32_t)with_free_pages);
}

static int32_t thin_oldest(struct sql *sql, int64_t bytes)
{
    int64_t used = 0;
    TRY(count_bytes(&used, sql, false));
    for (int32_t i = 0; i < COUNT_OF(thinning_steps) && used > bytes; i++) {
        /* The sort has read every row before the first is changed. */
        struct rows rows = sql_query(
            sql,
            "SELECT id FROM (SELECT id, recency, thinned FROM viewpoint ORDER BY recency DESC "
            "LIMIT -1 OFFSET ?) WHERE thinned < ? ORDER BY recency",
            "ii", thinning_steps[i].spared, (int32_t)thinning_steps[i].to);
        while (used > bytes && rows_next(&rows)) {
            rows.status = thin_viewpoint(sql, rows_long(&rows), thinning_steps[i].to);
            if (rows.status == BWKB_OK)
                rows.status = count_bytes(&used, sql, false);
        }
        TRY(rows_end(&rows));
    }
    return BWKB_OK;
}

int32_t store_thin(struct store *store, int64_t bytes)
{
    struct store_counts mark;
    TRY(store_enter(&mark, store));
    TRY(store_leave(&mark, store, thin_oldest(&store->sql, bytes)));
    /* The next games use the freed pages, so it takes many at once to be worth a rewrite. */
    int64_t used = 0;
    int64_t held = 0;
    TRY(count_bytes(&used, &store->sql, false));
    TRY(count_bytes(&held, &store->sql, true));
    return held - used > bytes / 8 ? sql_script(&store->sql, "VACUUM") : BWKB_OK;
}
