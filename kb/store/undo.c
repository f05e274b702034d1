/* Taking an import back. */
#include "store/tables.h"

#define UNDONE_SOURCES "(SELECT id FROM source WHERE import = ?1)"

static int32_t count_stored_games(int64_t *out, struct sql *sql)
{
    return sql_number(out, sql,
                      "SELECT (SELECT count(*) FROM report) - "
                      "(SELECT count(*) FROM report WHERE part_of IS NOT NULL)",
                      "");
}

/* A report that another source holds too passes to that one. */
static int32_t hand_reports_over(struct sql *sql, int64_t import)
{
    TRY(sql_run(sql, "DELETE FROM copy WHERE source IN " UNDONE_SOURCES, "l", import));
    TRY(sql_run(sql,
                "UPDATE report SET source = (SELECT min(source) FROM copy WHERE report = id) "
                "WHERE id IN (SELECT report FROM copy) AND source IN " UNDONE_SOURCES,
                "l", import));
    return sql_run(
        sql, "DELETE FROM copy WHERE source = (SELECT source FROM report WHERE id = copy.report)",
        "");
}

static int32_t delete_import(struct store *store, int64_t import)
{
    struct sql *sql = &store->sql;
    int64_t has_aliases = 0;
    TRY(sql_number(&has_aliases, sql,
                   "SELECT count(*) FROM declaration WHERE source IN " UNDONE_SOURCES, "l",
                   import));
    TRY(hand_reports_over(sql, import));
    struct rows rows =
        sql_query(sql,
                  "SELECT name0, name1 FROM pair WHERE id IN ("
                  "SELECT pair FROM report WHERE source IN " UNDONE_SOURCES
                  " UNION SELECT pair FROM tally WHERE source IN " UNDONE_SOURCES ")",
                  "l", import);
    TRY(pairs_touch_all(store, &rows));
    TRY(sql_run(sql, "DELETE FROM report WHERE source IN " UNDONE_SOURCES, "l", import));
    TRY(sql_run(sql, "DELETE FROM import WHERE id = ?", "l", import));
    if (!has_aliases)
        return BWKB_OK;
    TRY(aliases_apply(store, BWKB_ALIAS_PLAYER));
    return aliases_apply(store, BWKB_ALIAS_MAP);
}

int32_t store_undo(struct store *store, int64_t import)
{
    struct sql *sql = &store->sql;
    int64_t found = BWKB_UNSET;
    TRY(sql_number(&found, sql, "SELECT max(id) FROM import WHERE ?1 = -1 OR id = ?1", "l",
                   import));
    if (found == BWKB_UNSET && import == BWKB_UNSET)
        return FAIL(sql->error, BWKB_ENOTFOUND, "%s: there is no import to undo", sql->name);
    if (found == BWKB_UNSET)
        return FAIL(sql->error, BWKB_ENOTFOUND, "%s: there is no import %d", sql->name,
                    (int)import);
    int64_t before = 0;
    int64_t after = 0;
    TRY(count_stored_games(&before, sql));
    TRY(delete_import(store, found));
    TRY(pairs_settle(store));
    TRY(count_stored_games(&after, sql));
    store->changes.number = (int32_t)found;
    store->changes.removed = max32((int32_t)(before - after), 0);
    return BWKB_OK;
}
