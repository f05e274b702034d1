#include "cli/players.h"

#include <string.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/views.h"

static const char known_sql[] = "SELECT name FROM (SELECT coalesce((SELECT same_as FROM aliases "
                                "    WHERE kind = 'player' AND name = ?1), ?1) AS name) AS main "
                                "WHERE EXISTS (SELECT 1 FROM matchups WHERE player = main.name) "
                                "    OR EXISTS (SELECT 1 FROM results WHERE player = main.name)";

/* Only ever a suggestion: names that look alike may be different bots. */
static const char similar_sql[] =
    "SELECT player AS name FROM standings WHERE player <> '' AND (instr(lower(player), lower(?1)) "
    "    OR lower(substr(player, 1, 3)) = lower(substr(?1, 1, 3))) "
    "ORDER BY lower(player) = lower(?1) DESC, instr(lower(player), lower(?1)) > 0 DESC, "
    "    games DESC, player LIMIT 1";

static const char alike_sql[] =
    "SELECT group_concat(quote(player), ' and ') AS names "
    "FROM (SELECT player FROM players ORDER BY player) "
    "GROUP BY lower(replace(replace(player, ' ', ''), '_', '')) HAVING count(*) > 1";

static const char *first_name(const json_t *rows)
{
    return text_in(json_array_get(rows, 0), "name");
}

static void fail_unknown_player(sqlite3 *db, const char *name)
{
    json_t *similar = views_query(db, similar_sql, &name);
    if (first_name(similar))
        fail("no game has a player \"%s\"; did you mean %s?", name, first_name(similar));
    else
        fail("no game has a player \"%s\"; the view standings lists them", name);
    json_decref(similar);
}

void suggest_aliases(bwkb *kb)
{
    static const struct column columns[] = {{"names", "names", CELL_TEXT}, {0}};
    sqlite3 *db = views_of(kb);
    json_t *rows = db ? views_query(db, alike_sql, NULL) : NULL;
    if (json_array_size(rows) > 0) {
        print_heading("Counted apart until 'bwkb alias' joins them");
        print_table(rows, columns);
    }
    json_decref(rows);
}

bool find_player(char **out, sqlite3 *db, const char *name)
{
    *out = NULL;
    if (!name)
        return true;
    /* Not through JSON, which would change bytes that are not UTF-8. */
    sqlite3_stmt *query = NULL;
    int status = sqlite3_prepare_v2(db, known_sql, -1, &query, NULL);
    if (status == SQLITE_OK)
        status = sqlite3_bind_text(query, 1, name, -1, SQLITE_STATIC);
    if (status == SQLITE_OK)
        status = sqlite3_step(query);
    if (status == SQLITE_ROW)
        *out = strdup((const char *)sqlite3_column_text(query, 0));
    else if (status == SQLITE_DONE)
        fail_unknown_player(db, name);
    else
        fail("%s: %s", sqlite3_db_filename(db, "main"), sqlite3_errmsg(db));
    sqlite3_finalize(query);
    return *out != NULL;
}
