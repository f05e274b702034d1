/* Aliases. Declarations are kept as they were made and the main names follow from all of them, so
 * that databases which disagree merge to the same names in any order. */
#include <string.h>

#include "store/tables.h"

int32_t alias_resolve(const char **out, struct store *store, int32_t kind, const char *name,
                      struct arena *arena)
{
    struct rows rows = sql_query(
        &store->sql, "SELECT same_as FROM alias WHERE kind = ? AND name = ?", "it", kind, name);
    *out = rows_next(&rows) ? rows_name(&rows, arena) : name;
    return rows_end(&rows);
}

/* Of the names that declarations connect, the main one is the first that is no alias itself. */
static int32_t choose_main_names(struct sql *sql, int32_t kind)
{
    TRY(sql_run(sql, "DELETE FROM alias WHERE kind = ?", "i", kind));
    return sql_run(
        sql,
        "WITH RECURSIVE link (name, other) AS (SELECT name, same_as FROM declaration "
        "WHERE kind = ?1 UNION SELECT same_as, name FROM declaration WHERE kind = ?1), "
        "reach (name, other) AS (SELECT name, name FROM link UNION "
        "SELECT r.name, l.other FROM reach r JOIN link l ON l.name = r.other) "
        "INSERT INTO alias SELECT ?1, name, other FROM (SELECT name, other, row_number() OVER "
        "(PARTITION BY name ORDER BY other IN (SELECT name FROM declaration WHERE kind = ?1), "
        "other) AS place FROM reach) WHERE place = 1 AND name <> other",
        "i", kind);
}

/* Each seat with the names that it should have, where it has others. */
#define MOVING_SEATS                                                                               \
    "WITH moving AS MATERIALIZED (SELECT pair, side, player, opponent, "                           \
    "coalesce(a.same_as, iif(side, name1, name0)) AS new_player, "                                 \
    "coalesce(b.same_as, iif(side, name0, name1)) AS new_opponent "                                \
    "FROM seat JOIN pair ON id = pair "                                                            \
    "LEFT JOIN alias a ON a.kind = 1 AND a.name = iif(side, name1, name0) "                        \
    "LEFT JOIN alias b ON b.kind = 1 AND b.name = iif(side, name0, name1) "                        \
    "WHERE player <> new_player OR opponent <> new_opponent) "

static int32_t move_seats(struct store *store)
{
    struct sql *sql = &store->sql;
    struct rows rows = sql_query(sql,
                                 MOVING_SEATS "SELECT name0, name1 FROM moving CROSS JOIN seat s "
                                              "USING (player, opponent) JOIN pair ON id = s.pair",
                                 "");
    TRY(pairs_touch_all(store, &rows));
    TRY(sql_run(sql,
                MOVING_SEATS "DELETE FROM total "
                             "WHERE (player, opponent) IN (SELECT player, opponent FROM moving)",
                ""));
    return sql_run(sql,
                   MOVING_SEATS "REPLACE INTO seat SELECT pair, side, new_player, new_opponent "
                                "FROM moving",
                   "");
}

static int32_t touch_aliased_maps(struct store *store)
{
    struct rows rows = sql_query(&store->sql,
                                 "SELECT name0, name1 FROM pair WHERE id IN (SELECT pair FROM "
                                 "report WHERE map IN (SELECT name FROM alias WHERE kind = 2)) "
                                 "AND EXISTS (SELECT 1 FROM alias WHERE kind = 2)",
                                 "");
    return pairs_touch_all(store, &rows);
}

int32_t aliases_apply(struct store *store, int32_t kind)
{
    if (kind == BWKB_ALIAS_MAP)
        TRY(touch_aliased_maps(store));
    TRY(choose_main_names(&store->sql, kind));
    return kind == BWKB_ALIAS_MAP ? touch_aliased_maps(store) : move_seats(store);
}

static int32_t withdraw_alias(struct sql *sql, int32_t kind, const char *name)
{
    return sql_run(sql, "DELETE FROM declaration WHERE kind = ? AND name = ?", "it", kind, name);
}

static int32_t check_alias(struct error *error, int32_t kind, const char *name, const char *same_as)
{
    if (kind != BWKB_ALIAS_PLAYER && kind != BWKB_ALIAS_MAP)
        return FAIL(error, BWKB_EINVAL, "%d is no kind of alias", (int)kind);
    if (!*name || (same_as && !*same_as))
        return FAIL(error, BWKB_EINVAL, "an alias cannot have an empty name");
    if (strlen(name) > BWKB_MAX_NAME || (same_as && strlen(same_as) > BWKB_MAX_NAME))
        return FAIL(error, BWKB_ELIMIT, "a name is longer than the limit of %d bytes",
                    BWKB_MAX_NAME);
    if (same_as && strcmp(name, same_as) == 0)
        return FAIL(error, BWKB_EINVAL, "'%s' cannot be an alias of itself", name);
    return BWKB_OK;
}

int32_t store_alias(struct store *store, int32_t kind, const char *name, const char *same_as)
{
    struct sql *sql = &store->sql;
    TRY(check_alias(sql->error, kind, name, same_as));
    TRY(withdraw_alias(sql, kind, name));
    if (!same_as && sqlite3_changes(sql->db) == 0)
        return FAIL(sql->error, BWKB_ENOTFOUND, "'%s' is not an alias", name);
    if (same_as) {
        /* Declared the other way round, it swaps the two. */
        TRY(sql_run(sql,
                    "DELETE FROM declaration WHERE kind = ?1 AND name = ?3 AND ?2 = "
                    "(SELECT same_as FROM alias WHERE kind = ?1 AND name = ?3)",
                    "itt", kind, name, same_as));
        TRY(sql_run(sql, "INSERT INTO declaration VALUES (?, ?, ?, ?)", "ittl", kind, name, same_as,
                    store->source.id));
    }
    store->counts.stored++;
    return aliases_apply(store, kind);
}
