#include "store/alias.h"

#include <string.h>

#include "base/handles.h"
#include "store/import.h"

int32_t alias_match_map(const char **map, struct rows rows, struct arena *arena)
{
    char wanted[TEXT_KEY_SIZE];
    map_key_of(wanted, *map);
    while (*wanted && rows_next(&rows)) {
        char key[TEXT_KEY_SIZE];
        const char *name = rows_text(&rows);
        map_key_of(key, name ? name : "");
        if (strcmp(key, wanted) == 0) {
            *map = rows_name(&rows, arena);
            break;
        }
    }
    return rows_end(&rows);
}

int32_t alias_resolve(const char **out, struct store *store, int32_t kind, const char *name,
                      struct arena *arena)
{
    struct rows rows = sql_query(&store->sql, "alias/main_name",
                                 SQL_WITH(sql_int("kind", kind), sql_text("name", name)));
    bool is_alias = rows_next(&rows);
    *out = is_alias ? rows_name(&rows, arena) : name;
    TRY(rows_end(&rows));
    if (is_alias || kind != BWKB_ALIAS_MAP)
        return BWKB_OK;
    /* The map of a game that is starting may be spelled as no stored report spells it. */
    return alias_match_map(
        out, sql_query(&store->sql, "alias/all", SQL_WITH(sql_int("kind", kind))), arena);
}

int32_t alias_names_of(struct name_set *out, struct store *store, const char *player)
{
    return name_set_add_all(
        out, sql_query(&store->sql, "alias/names_of_player", SQL_WITH(sql_text("player", player))));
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

static int32_t declare_alias(struct transaction *transaction, int32_t kind, const char *name,
                             const char *same_as)
{
    struct sql *sql = &transaction->store->sql;
    const struct sql_value *alias =
        SQL_WITH(sql_int("kind", kind), sql_text("name", name), sql_text("same_as", same_as),
                 sql_int("source", transaction->source.id));
    TRY(check_alias(sql->error, kind, name, same_as));
    TRY(sql_run(sql, "alias/withdraw", alias));
    if (!same_as && sqlite3_changes(sql->db) == 0)
        return FAIL(sql->error, BWKB_ENOTFOUND, "'%s' is not an alias", name);
    if (same_as) {
        TRY(sql_run(sql, "alias/withdraw_opposite", alias));
        TRY(sql_run(sql, "alias/declare", alias));
    }
    transaction->counts.stored++;
    return pairs_apply_aliases(&transaction->pairs, kind);
}

int32_t bwkb_alias(bwkb *kb, int32_t kind, const char *name, const char *same_as)
{
    TRY(api_check(kb, name != NULL));
    struct change change;
    TRY(change_begin(&change, kb, IMPORT_ALLOWED));
    return change_end(&change, declare_alias(change.transaction, kind, name, same_as));
}
