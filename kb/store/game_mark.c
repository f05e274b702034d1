#include "store/game_mark.h"

#include <stdio.h>
#include <string.h>

/* A store without a mark is Brood War's. */
static int32_t read_game_mark(bool *differs, struct store *store)
{
    struct rows rows = sql_query(&store->sql, "database/game", NULL);
    const char *marked = rows_next(&rows) ? rows_text(&rows) : NULL;
    marked = marked ? marked : BROOD_WAR_NAME;
    *differs = strcmp(marked, store->facts->name) != 0;
    bool refused = rows.status == BWKB_OK && *differs && rows_long(&rows);
    snprintf(store->other_game, sizeof store->other_game, "%s", refused ? marked : "");
    TRY(rows_end(&rows));
    if (refused)
        return FAIL(store->sql.error, BWKB_EFORMAT,
                    "%s: its games were played with the facts \"%s\", not with \"%s\" (%s); each "
                    "game needs a database of its own",
                    store->name, store->other_game, store->facts->name, store->facts->title);
    return BWKB_OK;
}

int32_t game_mark_check(struct store *store)
{
    bool differs = false;
    return read_game_mark(&differs, store);
}

int32_t game_mark_set(struct store *store)
{
    bool differs = false;
    TRY(read_game_mark(&differs, store));
    if (!differs)
        return BWKB_OK;
    return sql_run(&store->sql, "database/set_game",
                   SQL_WITH(sql_text("game", store->facts->name),
                            sql_int("frames_per_minute", store->facts->frames_per_minute)));
}
