/* Narrows a database that is only read to some of its games, in a copy in memory. */
#include "base/handles.h"
#include "store/alias.h"
#include "store/transaction.h"

/* The stored spelling of a map that has only one is no alias of anything. */
static int32_t find_stored_map(const char **map, struct store *store, struct arena *arena)
{
    TRY(alias_match_map(map, sql_query(&store->sql, "filter/map_spellings", NULL), arena));
    return alias_resolve(map, store, BWKB_ALIAS_MAP, *map, arena);
}

static int32_t drop_other_games(struct transaction *transaction, bwkb_filter filter,
                                struct arena *arena)
{
    struct store *store = transaction->store;
    if (filter.map)
        TRY(find_stored_map(&filter.map, store, arena));
    if (filter.player)
        TRY(alias_resolve(&filter.player, store, BWKB_ALIAS_PLAYER, filter.player, arena));
    TRY(pairs_touch_all(&transaction->pairs, sql_query(&store->sql, "filter/pairs", NULL)));
    return sql_run(&store->sql, "filter/drop_other_games",
                   SQL_WITH(sql_optional("since", filter.since),
                            sql_optional("until", filter.until), sql_text("map", filter.map),
                            sql_text("version", filter.version),
                            sql_text("player", filter.player)));
}

int32_t bwkb_keep_games(bwkb *kb, const bwkb_filter *filter)
{
    TRY(api_check(kb, filter != NULL));
    struct store *store = kb->store;
    struct transaction transaction;
    struct arena arena = {0};
    int64_t last_row = 0;
    TRY(store_make_private(store));
    TRY(transaction_begin(&transaction, store));
    int32_t status = transaction_end(&transaction, drop_other_games(&transaction, *filter, &arena));
    arena_free(&arena);
    TRY(status);
    TRY(store_last_row(&last_row, store));
    return last_row ? BWKB_OK : FAIL(&kb->error, BWKB_ENOTFOUND, "no game fits the filters");
}
