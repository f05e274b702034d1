/* Taking a part of another store, for those who work in memory. */
#include "learn/history.h"
#include "store/tables.h"

#define MAIN_NAME(parameter)                                                                       \
    "coalesce((SELECT same_as FROM alias WHERE kind = 1 AND name = " parameter "), " parameter ")"

/* Ends the transaction of `mark`. */
static int32_t take_rows(const struct store_counts *mark, struct store *store, struct store *other,
                         struct rows rows)
{
    while (rows_next(&rows))
        rows.status = store_merge_report(store, other, rows_long(&rows), THINNED_TO_HISTORY);
    return store_leave(mark, store, rows_end(&rows));
}

int32_t store_take_recent(struct store *store, struct store *other, struct recent_rows recent)
{
    struct store_counts mark;
    TRY(store_enter(&mark, store));
    return take_rows(
        &mark, store, other,
        sql_query(&other->sql,
                  "SELECT id FROM (SELECT id, time, row_number() OVER (ORDER BY id DESC) AS place "
                  "FROM report WHERE +revision >= 0 AND id > min(?1, (SELECT max(id) FROM report) "
                  "- 4 * ?4)) WHERE id > ?1 OR place <= iif(time >= ?2, ?4, ?3) ORDER BY id",
                  "llii", recent.after, recent.since, recent.last, recent.most));
}

int32_t store_take_opponent(struct store *store, struct store *other, const char *player,
                            const char *opponent)
{
    struct store_counts mark;
    TRY(store_enter(&mark, store));
    int32_t status = store_merge_tallies(store, other);
    if (status != BWKB_OK)
        return store_leave(&mark, store, status);
    /* A game may have two reports, and the bot's own games go before what others saw. */
    return take_rows(
        &mark, store, other,
        sql_query(&other->sql,
                  "SELECT DISTINCT r.id FROM seat s CROSS JOIN report r ON r.pair = s.pair "
                  "WHERE s.opponent = " MAIN_NAME(
                      "?2") " AND +revision >= 0 AND origin <> 6 "
                            "AND (event_sides > 0 OR s.player = " MAIN_NAME(
                                "?1") ") "
                                      "ORDER BY s.player = " MAIN_NAME(
                                          "?1") " DESC, time DESC, sequence DESC LIMIT ?3",
                  "tti", player, opponent, 2 * HISTORY_OWN_GAMES + HISTORY_OPPONENT_GAMES));
}

int32_t store_take_aliases(struct store *store, struct store *other)
{
    struct store_counts mark;
    TRY(store_enter(&mark, store));
    return store_leave(&mark, store, store_merge_aliases(store, other));
}

int32_t store_take_all(struct store *store, struct store *other)
{
    struct store_counts mark;
    TRY(store_enter(&mark, store));
    return store_leave(&mark, store, store_merge(store, other));
}

int32_t store_setting(int64_t *out, struct store *store, const char *name)
{
    return sql_number(out, &store->sql, "SELECT value FROM setting WHERE name = ?", "t", name);
}

int32_t store_set(struct store *store, const char *name, int64_t value)
{
    return sql_run(&store->sql, "REPLACE INTO setting VALUES (?, ?)", "tL", name, value);
}

int32_t store_last_row(int64_t *out, struct store *store)
{
    return sql_number(out, &store->sql, "SELECT coalesce(max(id), 0) FROM report", "");
}

int32_t store_names_of(struct name_set *out, struct store *store, const char *name)
{
    struct rows rows =
        sql_query(&store->sql,
                  "SELECT " MAIN_NAME("?1") " UNION SELECT name FROM alias "
                                            "WHERE kind = 1 AND same_as = " MAIN_NAME("?1"),
                  "t", name);
    while (rows_next(&rows)) {
        const char *other = rows_text(&rows);
        if (other && name_set_add(out, other) == NONE)
            rows.status = FAIL_MEMORY(store->sql.error);
    }
    return rows_end(&rows);
}
